/* The fields of a table, spelt without printf, which would cost ten times the solve.
 *
 * Each function writes at @at and returns the end. It needs one byte more than it takes, and
 * VG_FIELD_SIZE is enough for any. */
#pragma once

#include "core/base/types.h"

#define VG_FIELD_SIZE 96

static inline char *
vg_put_magnitude (char *at, int64_t integer)
{
  uint64_t rest = integer < 0 ? -(uint64_t) integer : (uint64_t) integer;

  if (rest < 10)
    {
      *at = (char) ('0' + rest);
      return at + 1;
    }
  for (uint64_t power = 10; power <= rest; power *= 10)
    at++;
  char *end = at + 1;
  do
    *at-- = (char) ('0' + rest % 10);
  while ((rest /= 10) != 0);
  return end;
}

static inline char *
vg_put_integer (char *at, int64_t integer)
{
  *at = '-';
  return vg_put_magnitude (at + (integer < 0), integer);
}

typedef enum
{
  VG_ROUND_DOWN = -1,
  VG_ROUND_NEAREST,
  VG_ROUND_UP,
} VgRounding;

/* The significant digits of a number in a table. */
#define VG_TABLE_DIGITS 12

/* The finite @value to at most @digits significant digits, from 1 to VG_TABLE_DIGITS: 0.25, 1200 or
 * 1.5e-07. */
char *vg_put_decimal (char *at, double value, int digits, VgRounding rounding);

static inline char *
vg_put_value (char *at, VgValue value, VgRounding rounding)
{
  if (fabs (value) < 1e12 && vg_value_is_whole (value))
    return vg_put_integer (at, (int64_t) value);
  if (isinf (value))
    return g_stpcpy (at, value > 0 ? "inf" : "-inf");
  return vg_put_decimal (at, value, VG_TABLE_DIGITS, rounding);
}

static inline char *
vg_put_move (char *at, const VgStep *step, VgVerdict verdict)
{
  *at++ = '(';
  at = vg_put_integer (at, step->x);
  *at++ = ' ';
  at = vg_put_integer (at, step->y);
  for (int i = 0; i < step->more.count; i++)
    {
      *at++ = ' ';
      at = vg_put_integer (at, step->more.at[i]);
    }
  *at++ = ')';
  *at = '+';
  at += step->again;
  *at = '?';
  return at + (verdict == VG_VERDICT_MAYBE);
}

/* The same for a chance move. It needs the length of the name besides. */
static inline char *
vg_put_chance (char *at, const VgChance *chance, VgVerdict verdict)
{
  at = g_stpcpy (at, chance->name);
  if (chance->in_family)
    at = g_stpcpy (vg_put_integer (g_stpcpy (at, "["), chance->k), "]");
  *at = '?';
  return at + (verdict == VG_VERDICT_MAYBE);
}
