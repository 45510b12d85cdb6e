#include "core/base/number.h"

#include "core/base/round.h"

#include <inttypes.h>

static int64_t
power_of_ten (int exponent)
{
  int64_t power = 1;

  for (int i = 0; i < exponent; i++)
    power *= 10;
  return power;
}

VgNumber
vg_number_make (int64_t units, int places)
{
  for (; places > 0 && units % 10 == 0; places--)
    units /= 10;
  return (VgNumber){ units, places };
}

int
vg_number_compare (VgNumber a, VgNumber b)
{
  int64_t one_a = power_of_ten (a.places), one_b = power_of_ten (b.places);
  int64_t of_a = a.units / one_a, of_b = b.units / one_b;

  if (of_a == of_b)
    {
      of_a = a.units % one_a * power_of_ten (VG_MAX_PLACES - a.places);
      of_b = b.units % one_b * power_of_ten (VG_MAX_PLACES - b.places);
    }
  return (of_a > of_b) - (of_a < of_b);
}

gboolean
vg_number_count_units (VgNumber number, int places, int64_t *units)
{
  return places >= number.places
         && !__builtin_mul_overflow (number.units, power_of_ten (places - number.places), units);
}

double
vg_number_to_real (VgNumber number)
{
  /* A quotient of two exact doubles is rounded once. */
  if (number.places == 0
      || (number.units < INT64_C (1) << 53 && number.units > -(INT64_C (1) << 53)))
    return (double) number.units / (double) power_of_ten (number.places);
  return g_ascii_strtod (vg_number_spell (number).text, NULL);
}

VgNumber
vg_number_round_step (double least, int places)
{
  int used = 0;

  while (used < places && least * (double) power_of_ten (used) < 1)
    used++;
  return vg_number_make (vg_round_step (least * (double) power_of_ten (used)), used);
}

VgNumeral
vg_number_spell (VgNumber number)
{
  guint64 magnitude = number.units < 0 ? -(guint64) number.units : (guint64) number.units;
  guint64 one = (guint64) power_of_ten (number.places);
  VgNumeral numeral;

  g_snprintf (numeral.text, sizeof numeral.text, "%s%" PRIu64 "%s%.*" PRIu64,
              number.units < 0 ? "-" : "", magnitude / one, number.places > 0 ? "." : "",
              number.places, magnitude % one);
  return numeral;
}
