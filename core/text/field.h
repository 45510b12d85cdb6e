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

static inline char *
vg_put_value (char *at, VgValue value)
{
  if (value == VG_INFINITY || value == -VG_INFINITY)
    return g_stpcpy (at, value > 0 ? "inf" : "-inf");
  return vg_put_integer (at, value);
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
