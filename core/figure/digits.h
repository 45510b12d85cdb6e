/* The values of a game with chance, all written with one number of decimals. Any thread. */
#pragma once

#include "core/text/label.h"

typedef struct
{
  int places;
  gboolean of_chances; /* the values are chances of winning */
} VgDigits;

/* The decimals that give three digits to the largest value of @range, which may be missing. */
int vg_digits_count_places (VgBounds range);

/* Only a whole value is written without decimals. One that would round to 0 keeps its sign, as in
 * "+0.00", and a chance that would round to 0 or 1 is "<.001" or ">.999". An interval is rounded
 * outward. */
VgLabel vg_digits_spell (VgDigits digits, VgBounds bounds);

/* The nearest number with two significant digits that is no nearer to 0 than @value. */
VgValue vg_digits_round_out (VgValue value);
