#include "core/game/slider.h"

#include <math.h>

/* A step that is made up is the largest power of ten that gives this many. */
#define LEAST_STEPS 50

/* The least power of ten, from @least on, that is no smaller than @value without its sign. */
static int64_t
round_up (VgNumber value, int64_t least)
{
  double size = fabs (vg_number_to_real (value));
  int64_t round = least;

  while ((double) round < size && round <= INT64_MAX / 10)
    round *= 10;
  return (double) round < size ? ABS (MAX (value.units, -INT64_MAX)) : round;
}

VgSlider
vg_parameter_get_slider (const VgParameter *parameter)
{
  VgNumber low = parameter->value, high = parameter->value;
  gboolean is_whole = parameter->step.units != 0
                          ? vg_number_is_whole (parameter->step)
                          : vg_number_is_whole (low) && vg_number_is_whole (parameter->min)
                                && vg_number_is_whole (parameter->max);
  int64_t least = is_whole ? 10 : 1;

  if (parameter->has_max && vg_number_compare (parameter->max, low) < 0)
    low = parameter->max;
  if (parameter->has_min && vg_number_compare (parameter->min, high) > 0)
    high = parameter->min;

  VgSlider slider = {
    parameter->has_min ? parameter->min : VG_WHOLE (low.units < 0 ? -round_up (low, least) : 0),
    parameter->has_max ? parameter->max
                       : VG_WHOLE (high.units > 0 ? round_up (high, least) : least),
    parameter->step.units != 0 ? parameter->step : (VgNumber){ 1, is_whole ? 0 : 1 },
  };
  double length = vg_number_to_real (slider.max) - vg_number_to_real (slider.min);

  if (!is_whole && parameter->step.units == 0 && length > 0)
    while (slider.step.places < VG_MAX_PLACES
           && length < LEAST_STEPS * vg_number_to_real (slider.step))
      slider.step.places++;
  return slider;
}

VgNumber
vg_slider_snap (VgSlider slider, double position)
{
  int places = MAX (slider.min.places, slider.step.places);
  double low = vg_number_to_real (slider.min), high = vg_number_to_real (slider.max);
  double stride = vg_number_to_real (slider.step);
  /* Single units are counted from 0, so that a slider with vast ends is still exact near it. */
  int64_t origin = 0, step = 1, units = 0;

  if (position >= high || position <= low)
    return position >= high ? slider.max : slider.min;
  if (!vg_number_count_units (slider.step, places, &step)
      || (step != 1 && !vg_number_count_units (slider.min, places, &origin)))
    return slider.min;

  double steps = round ((position - (step != 1 ? low : 0)) / stride);
  if (fabs (steps) >= (double) INT64_MAX || __builtin_mul_overflow ((int64_t) steps, step, &units)
      || __builtin_add_overflow (units, origin, &units))
    return steps < 0 ? slider.min : slider.max;

  VgNumber value = vg_number_make (units, places);
  return vg_number_compare (value, slider.max) > 0 ? slider.max : value;
}
