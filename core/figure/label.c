#include "core/figure/label.h"

VgLabel
vg_label_number (int64_t number)
{
  VgLabel label = { "−" };
  char digits[20];
  int count = 0;
  guint64 rest = number < 0 ? -(guint64) number : (guint64) number;
  char *end = label.text + (number < 0 ? strlen ("−") : 0);

  /* A frame writes thousands of these, and printf would be most of its cost. */
  do
    digits[count++] = (char) ('0' + rest % 10);
  while ((rest /= 10) > 0);
  while (count > 0)
    *end++ = digits[--count];
  *end = '\0';
  return label;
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
