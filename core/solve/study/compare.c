#include "core/solve/study/compare.h"

#include <glib/gi18n.h>

/* The result that @value stands for, in the order that E prefers. */
static int
get_result (VgObjective objective, VgValue value)
{
  if (objective == VG_OBJECTIVE_TIME)
    return value == VG_INFINITY;
  return (value > 0) - (value < 0);
}

static gboolean
is_number (VgBounds bounds)
{
  return vg_bounds_are_exact (bounds) && ABS (bounds.low) != VG_INFINITY;
}

VgChange
vg_change_between (VgObjective objective, VgBounds before, VgBounds after)
{
  VgChange change = { .kind = VG_CHANGE_ABSENT };

  if (vg_bounds_are_missing (before) || vg_bounds_are_missing (after))
    return change;

  if (after.low > before.high)
    change.kind = VG_CHANGE_RAISED;
  else if (after.high < before.low)
    change.kind = VG_CHANGE_LOWERED;
  else if (vg_bounds_are_exact (before) && vg_bounds_are_exact (after))
    change.kind = VG_CHANGE_SAME;
  else
    change.kind = VG_CHANGE_UNSETTLED;

  change.winner_changed =
      get_result (objective, after.low) > get_result (objective, before.high)
      || get_result (objective, after.high) < get_result (objective, before.low);
  change.has_difference = is_number (before) && is_number (after);
  if (change.has_difference)
    change.difference = (int64_t) after.low - before.low;
  return change;
}

const char *
vg_compare_get_obstacle (const VgGame *reference, const VgGame *game)
{
  if (reference->objective != game->objective)
    return _ ("The reference has another objective, and payoffs cannot be compared with times.");
  if (vg_rect_is_empty (vg_rect_intersect (reference->lattice, game->lattice)))
    return _ ("The lattice has no node in common with that of the reference.");
  return NULL;
}
