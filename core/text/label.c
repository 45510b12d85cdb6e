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
vg_label_value (VgValue value)
{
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
spell_node (VgVec node, VgNodeForm form, const char *minus)
{
  static const char *const marks[][3] = {
    [VG_FORM_PAIR] = { "(", ", ", ")" },
    [VG_FORM_UNBROKEN] = { "(", ",\u00a0", ")" },
    [VG_FORM_BARE] = { "", ",", "" },
  };
  VgLabel label;

  g_snprintf (label.text, sizeof label.text, "%s%s%s%s%s", marks[form][0],
              spell_number (node.x, minus).text, marks[form][1], spell_number (node.y, minus).text,
              marks[form][2]);
  return label;
}

VgLabel
vg_label_node (VgVec node, VgNodeForm form)
{
  return spell_node (node, form, "−");
}

VgLabel
vg_label_ascii_node (VgVec node, VgNodeForm form)
{
  return spell_node (node, form, "-");
}

VgLabel
vg_axes_name_node (VgAxes axes, VgVec node, VgNodeForm form)
{
  return vg_label_node (axes == VG_AXES_BOOK ? (VgVec){ node.y, -node.x } : node, form);
}

VgVec
vg_axes_find_node (VgAxes axes, VgVec name)
{
  return axes == VG_AXES_BOOK ? (VgVec){ -name.y, name.x } : name;
}
