#include "core/text/label.h"

#include "core/text/field.h"

static VgLabel
spell_number (int64_t number, const char *minus)
{
  VgLabel label;
  char *digits = g_stpcpy (label.text, number < 0 ? minus : "");

  *vg_put_magnitude (digits, number) = '\0';
  return label;
}

VgLabel
vg_label_number (int64_t number)
{
  return spell_number (number, "−");
}

VgLabel
vg_label_setting (VgNumber number)
{
  VgLabel label = { "" };

  g_snprintf (label.text, sizeof label.text, "%s%s", number.units < 0 ? "−" : "",
              vg_number_spell (number).text + (number.units < 0));
  return label;
}

VgLabel
vg_label_signed (int64_t number)
{
  VgLabel label = { "+" };

  if (number <= 0)
    return vg_label_number (number);
  *vg_put_magnitude (label.text + 1, number) = '\0';
  return label;
}

VgLabel
vg_label_value (VgValue value)
{
  if (ABS (value) == VG_HUGE)
    return value > 0 ? (VgLabel){ "> 2·10⁹" } : (VgLabel){ "< −2·10⁹" };
  if (value == VG_INFINITY)
    return (VgLabel){ "∞" };
  return value == -VG_INFINITY ? (VgLabel){ "−∞" } : vg_label_number (value);
}

VgLabel
vg_label_bounds (VgBounds bounds)
{
  gboolean has_low = bounds.low != -VG_INFINITY, has_high = bounds.high != VG_INFINITY;
  VgLabel label = { "?" };

  if (vg_bounds_are_exact (bounds))
    return vg_label_value (bounds.low);
  if (bounds.low > bounds.high)
    return label;
  if (has_low && has_high)
    g_snprintf (label.text, sizeof label.text, "%s…%s", vg_label_value (bounds.low).text,
                vg_label_value (bounds.high).text);
  else if (has_low || has_high)
    g_snprintf (label.text, sizeof label.text, "%s %s", has_low ? "≥" : "≤",
                vg_label_value (has_low ? bounds.low : bounds.high).text);
  return label;
}

static VgLabel
spell_step (VgStep step, VgNodeForm form, const char *minus)
{
  static const char *const marks[][3] = {
    [VG_FORM_PAIR] = { "(", ", ", ")" },
    [VG_FORM_UNBROKEN] = { "(", ",\u00a0", ")" },
    [VG_FORM_BARE] = { "", ",", "" },
  };
  VgLabel label = { "" };

  for (int i = 0; i < 2 + step.more.count; i++)
    {
      int64_t number = i == 0 ? step.x : i == 1 ? step.y : step.more.at[i - 2];
      g_strlcat (label.text, marks[form][i > 0], sizeof label.text);
      g_strlcat (label.text, spell_number (number, minus).text, sizeof label.text);
    }
  g_strlcat (label.text, marks[form][2], sizeof label.text);
  g_strlcat (label.text, step.again ? "+" : "", sizeof label.text);
  return label;
}

VgLabel
vg_label_step (VgStep step, VgNodeForm form)
{
  return spell_step (step, form, "−");
}

VgLabel
vg_label_ascii_step (VgStep step, VgNodeForm form)
{
  return spell_step (step, form, "-");
}

VgLabel
vg_label_node (VgVec node, VgSheet sheet, VgNodeForm form)
{
  return vg_label_step ((VgStep){ node.x, node.y, sheet }, form);
}

VgLabel
vg_label_ascii_node (VgVec node, VgSheet sheet, VgNodeForm form)
{
  return vg_label_ascii_step ((VgStep){ node.x, node.y, sheet }, form);
}

VgLabel
vg_label_ascii_sheet (VgSheet sheet)
{
  VgLabel label = { "" };

  for (int i = 0; i < sheet.count; i++)
    {
      g_strlcat (label.text, i > 0 ? "," : "", sizeof label.text);
      g_strlcat (label.text, spell_number (sheet.at[i], "-").text, sizeof label.text);
    }
  return label;
}

VgLabel
vg_axes_name_node (VgAxes axes, VgVec node, VgSheet sheet, VgNodeForm form)
{
  return vg_label_node (axes == VG_AXES_BOOK ? (VgVec){ node.y, -node.x } : node, sheet, form);
}

VgVec
vg_axes_find_node (VgAxes axes, VgVec name)
{
  return axes == VG_AXES_BOOK ? (VgVec){ -name.y, name.x } : name;
}
