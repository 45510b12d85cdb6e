/* Decimal numbers, held exactly: the values of parameters. Any thread. */
#pragma once

#include <glib.h>
#include <stdint.h>

#define VG_MAX_PLACES 18

/* units / 10^places. A fraction never ends in 0, so equal numbers have equal fields. */
typedef struct
{
  int64_t units;
  int places;
} VgNumber;

#define VG_WHOLE(integer) ((VgNumber){ (integer), 0 })

/* @places is from 0 to VG_MAX_PLACES. */
VgNumber vg_number_make (int64_t units, int places);

static inline gboolean
vg_number_is_whole (VgNumber number)
{
  return number.places == 0;
}

static inline gboolean
vg_number_equal (VgNumber a, VgNumber b)
{
  return a.units == b.units && a.places == b.places;
}

/* -1, 0 or 1 */
int vg_number_compare (VgNumber a, VgNumber b);

/* @number as a count of 10^-@places. FALSE if that is not whole, or is too large. */
gboolean vg_number_count_units (VgNumber number, int places, int64_t *units);

/* The nearest double. */
double vg_number_to_real (VgNumber number);

/* The first of ..., 0.1, 0.2, 0.5, 1, 2, 5, 10, ... that is at least @least and has at most
 * @places. */
VgNumber vg_number_round_step (double least, int places);

typedef struct
{
  char text[24];
} VgNumeral;

/* "-0.25", as files, flags and messages have it. */
VgNumeral vg_number_spell (VgNumber number);
