#include "core/text/field.h"

/* The last power of ten that a double holds exactly. */
#define EXACT_POWERS 22

static const double powers[EXACT_POWERS + 1] = { 1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                 1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                                 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22 };

/* @size * 10^@shift, rounded to a whole number. Where the product cannot be had exactly, rounding
 * down or up errs on its own side. */
static double
scale (double size, int shift, VgRounding rounding)
{
  double scaled = size, excess; /* the sign of what @scaled lacks */

  if (shift >= 0 && shift <= EXACT_POWERS)
    excess = fma (size, powers[shift], -(scaled = size * powers[shift]));
  else if (shift < 0 && -shift <= EXACT_POWERS)
    excess = fma (-(scaled = size / powers[-shift]), powers[-shift], size);
  else
    {
      for (int step; shift != 0; shift -= step)
        {
          step = CLAMP (shift, -EXACT_POWERS, EXACT_POWERS);
          scaled = step > 0 ? scaled * powers[step] : scaled / powers[-step];
        }
      scaled *= 1 + (int) rounding * 0x1p-48;
      excess = 0;
    }
  if (rounding == VG_ROUND_NEAREST)
    return round (scaled);
  if (rounding == VG_ROUND_UP)
    return ceil (scaled) + (ceil (scaled) == scaled && excess > 0);
  return floor (scaled) - (floor (scaled) == scaled && excess < 0);
}

static char *
put_exponent (char *at, int exponent)
{
  at = g_stpcpy (at, exponent < 0 ? "e-" : "e+");
  *at = '0';
  return vg_put_magnitude (at + (ABS (exponent) < 10), exponent);
}

char *
vg_put_decimal (char *at, double value, int digits, VgRounding rounding)
{
  char figures[VG_FIELD_SIZE] = "";

  if (value == 0)
    return vg_put_integer (at, 0);
  *at = '-';
  at += value < 0;
  rounding = value < 0 ? -rounding : rounding;

  /* The exponent of the first digit is this, or one more. */
  int exponent = (int) floor (ilogb (value) * G_LOG_2_BASE_10);
  double whole = scale (fabs (value), digits - 1 - exponent, rounding);
  if (whole > powers[digits])
    whole = scale (fabs (value), digits - 1 - ++exponent, rounding);
  int count = (int) (vg_put_magnitude (figures, (int64_t) whole) - figures);
  exponent += count - digits;
  while (count > 1 && figures[count - 1] == '0')
    count--;

  gboolean is_plain = exponent >= -4 && exponent < VG_TABLE_DIGITS;
  int units = is_plain ? exponent : 0; /* the index of the figure before the point */
  for (int i = MIN (units, 0); i < MAX (count, units + 1); i++)
    {
      *at = '.';
      at += i == units + 1;
      *at++ = (char) (i >= 0 && i < count ? figures[i] : '0');
    }
  return is_plain ? at : put_exponent (at, exponent);
}
