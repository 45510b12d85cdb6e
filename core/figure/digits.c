#include "core/figure/digits.h"

#define MOST_PLACES 7

int
vg_digits_count_places (VgBounds range)
{
  double most = vg_bounds_are_missing (range) ? 0 : MAX (fabs (range.low), fabs (range.high));

  if (most == 0)
    return 3;
  return (int) CLAMP (3 - ceil (log10 (most) - 1e-6), 1, MOST_PLACES);
}

/* @units are of the last decimal. */
static VgLabel
spell_units (double units, int places, const char *sign)
{
  int64_t power = llround (pow (10, places)), size = llround (fabs (units));
  VgLabel label;

  g_snprintf (label.text, sizeof label.text, "%s%" PRId64 ".%0*" PRId64, sign, size / power,
              CLAMP (places, 1, 18), size % power);
  return label;
}

static gboolean
is_plain (VgValue value, int places)
{
  return vg_value_is_whole (value) || !(fabs (value) * pow (10, places) < 1e15);
}

static VgLabel
spell_end (VgValue value, int places, VgRounding rounding)
{
  double units = (rounding == VG_ROUND_DOWN ? floor : ceil) (value * pow (10, places));

  if (is_plain (value, places))
    return vg_label_rounded (value, VG_TABLE_DIGITS, rounding);
  return spell_units (units, places, units < 0 ? "−" : "");
}

static VgLabel
spell_value (VgDigits digits, VgValue value)
{
  double power = pow (10, digits.places), units = round (value * power);

  if (is_plain (value, digits.places))
    return vg_label_value (value);
  if (digits.of_chances && value > 0 && value < 1 && (units == 0 || units == power))
    {
      VgLabel label = spell_units (units == 0 ? 1 : power - 1, digits.places, "");

      label.text[0] = units == 0 ? '<' : '>';
      return label;
    }
  return spell_units (units, digits.places, value < 0 ? "−" : units == 0 ? "+" : "");
}

VgLabel
vg_digits_spell (VgDigits digits, VgBounds bounds)
{
  if (vg_bounds_are_exact (bounds))
    return spell_value (digits, bounds.low);
  if (vg_bounds_are_missing (bounds) || (isinf (bounds.low) && isinf (bounds.high)))
    return vg_label_bounds (bounds);

  /* Two numbers share the room of one. */
  int places =
      isinf (bounds.low) || isinf (bounds.high) ? digits.places : MAX (digits.places - 1, 1);
  VgLabel low = spell_end (bounds.low, places, VG_ROUND_DOWN);
  VgLabel high = spell_end (bounds.high, places, VG_ROUND_UP), label;
  g_snprintf (label.text, sizeof label.text, "%.40s%s%.40s",
              isinf (bounds.low)    ? "≤"
              : isinf (bounds.high) ? "≥"
                                    : low.text,
              isinf (bounds.low) || isinf (bounds.high) ? " " : "…",
              isinf (bounds.high) ? low.text : high.text);
  return label;
}

VgValue
vg_digits_round_out (VgValue value)
{
  if (fabs (value) < 1e-300)
    return 0;

  double unit = pow (10, floor (log10 (fabs (value))) - 1);
  return copysign (ceil (fabs (value) / unit - 1e-6) * unit, value);
}
