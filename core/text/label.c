#include "core/text/label.h"

/* Of the name of a move, so that any k fits after it. */
#define MOST_NAME_BYTES 72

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
vg_label_signed (VgValue value)
{
  VgLabel label;

  g_stpcpy (g_stpcpy (label.text, value > 0 ? "+" : ""), vg_label_value (value).text);
  return label;
}

/* "·10⁻⁷" */
static void
append_power (VgLabel *label, int64_t exponent)
{
  static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹" };
  VgLabel plain = spell_number (exponent, "-");

  g_strlcat (label->text, "·10", sizeof label->text);
  for (const char *p = plain.text; *p != '\0'; p++)
    g_strlcat (label->text, *p == '-' ? "⁻" : raised[*p - '0'], sizeof label->text);
}

VgLabel
vg_label_rounded (VgValue value, int digits, VgRounding rounding)
{
  char plain[VG_FIELD_SIZE];
  VgLabel label;

  if (isinf (value))
    return value > 0 ? (VgLabel){ "∞" } : (VgLabel){ "−∞" };
  if (vg_value_is_whole (value))
    return vg_label_number ((int64_t) value);
  if (fabs (value) >= 1 && fabs (value) < 1e12)
    digits = MAX (digits, (int) log10 (fabs (value)) + 1);
  *vg_put_decimal (plain, value, CLAMP (digits, 1, VG_TABLE_DIGITS), rounding) = '\0';

  char *power = strchr (plain, 'e');
  if (power != NULL)
    *power = '\0';
  g_stpcpy (g_stpcpy (label.text, value < 0 ? "−" : ""), plain + (value < 0));
  if (power != NULL)
    append_power (&label, g_ascii_strtoll (power + 1, NULL, 10));
  return label;
}

VgLabel
vg_label_rounded_bounds (VgBounds bounds, int digits)
{
  gboolean has_low = bounds.low != -VG_INFINITY, has_high = bounds.high != VG_INFINITY;
  VgLabel label = { "?" };

  if (vg_bounds_are_exact (bounds))
    return vg_label_rounded (bounds.low, digits, VG_ROUND_NEAREST);
  if (bounds.low > bounds.high)
    return label;

  VgLabel low = vg_label_rounded (bounds.low, digits, VG_ROUND_DOWN);
  VgLabel high = vg_label_rounded (bounds.high, digits, VG_ROUND_UP);
  if (has_low && has_high)
    g_snprintf (label.text, sizeof label.text, "%s…%s", low.text, high.text);
  else if (has_low || has_high)
    g_snprintf (label.text, sizeof label.text, "%s %s", has_low ? "≥" : "≤",
                has_low ? low.text : high.text);
  return label;
}

VgLabel
vg_label_percent (double probability)
{
  VgLabel label;

  if (probability > 0 && probability < 0.0001)
    return (VgLabel){ "< 0.01%" };
  if (probability >= 0.9995 && probability < 1)
    return (VgLabel){ "> 99.9%" };
  g_stpcpy (vg_put_decimal (label.text, 100 * probability, 3, VG_ROUND_NEAREST), "%");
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
vg_label_chance (const VgChance *chance)
{
  VgLabel label = { "" };
  const char *end = chance->name + strlen (chance->name);

  while (end - chance->name > MOST_NAME_BYTES)
    end = g_utf8_prev_char (end);
  g_snprintf (label.text, sizeof label.text, "%.*s%s%s%s%s", (int) (end - chance->name),
              chance->name, *end != '\0' ? "…" : "", chance->in_family ? "[" : "",
              chance->in_family ? vg_label_number (chance->k).text : "",
              chance->in_family ? "]" : "");
  return label;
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

char *
vg_deed_to_string (const VgDeed *deed, VgNodeForm form)
{
  GString *text = g_string_new (deed->chance.name);

  if (deed->chance.in_family)
    g_string_append_printf (text, "[%" PRId64 "]", deed->chance.k);
  g_string_append (
      text, vg_label_ascii_step (deed->step, deed->chance.name != NULL ? VG_FORM_PAIR : form).text);
  return g_string_free (text, FALSE);
}
