/* A condition that only bounds k, such as `2*k <= x and y > 0`, solved for k. */
#pragma once

#include "core/formula/program.h"

/* The slack of each of the clauses that `and` joins in @condition, in their order: a program that
 * is linear in k, and above 0 just where the clause holds. NULL unless they all have one. */
GPtrArray *vg_program_list_slacks (const VgProgram *condition);

/* Those of @range at which @start + @slope * k is above 0. Both are within ±2^62. */
static inline VgRange
vg_slack_narrow (VgRange range, int64_t start, int64_t slope)
{
  if (slope > 0)
    range.low = MAX (range.low, vg_divide_down (-start, slope) + 1);
  else if (slope < 0)
    range.high = MIN (range.high, vg_divide_down (start - 1, -slope));
  else if (start <= 0)
    range.high = range.low - 1;
  return range;
}
