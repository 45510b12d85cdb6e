/* Round numbers, for ticks and for suggested settings. */
#pragma once

#include <stdint.h>

/* The first of 1, 2, 5, 10, 20, ... that is at least @least. */
static inline int64_t
vg_round_step (double least)
{
  for (int64_t power = 1;; power *= 10)
    for (int64_t factor = 1; factor <= 5; factor = factor * factor + 1)
      if ((double) (factor * power) >= least)
        return factor * power;
}

/* The nearest multiples of @step on either side of @value. */
static inline int64_t
vg_round_down (int64_t value, int64_t step)
{
  return value - (value % step + step) % step;
}

static inline int64_t
vg_round_up (int64_t value, int64_t step)
{
  return -vg_round_down (-value, step);
}
