/* The values that a parameter's slider offers. Any thread. */
#pragma once

#include "core/game/parts.h"

typedef struct
{
  VgNumber min, max, step;
} VgSlider;

/* What @parameter leaves out is made up: round ends that hold its value, and a step of 1, or of
 * about a hundredth of the way if it has a fraction anywhere. */
VgSlider vg_parameter_get_slider (const VgParameter *parameter);

/* The value nearest to @position that is a whole number of steps from the left end, or else is the
 * right end. */
VgNumber vg_slider_snap (VgSlider slider, double position);
