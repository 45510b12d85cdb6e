#include "core/analysis/choices.h"

VgBounds
vg_choices_count (const VgSolution *solution, VgState state, GArray *scratch)
{
  VgBounds count = { 0, 0 };

  vg_solution_list_options (solution, state, scratch);
  if (scratch->len == 0)
    return VG_BOUNDS_MISSING;
  for (guint i = 0; i < scratch->len; i++)
    {
      const VgOption *option = &g_array_index (scratch, VgOption, i);
      if (vg_move_is_stuck (&option->move))
        return count;
      count.low += option->optimal == VG_VERDICT_YES;
      if (option->optimal != VG_VERDICT_NO && count.high < VG_INFINITY)
        count.high = option->move.stands_for_more ? VG_INFINITY : count.high + 1;
    }
  /* Some move is optimal, even if the bounds do not say which. */
  count.low = MAX (count.low, 1);
  return count;
}

VgAhead
vg_bounds_get_ahead (VgBounds value, VgObjective objective)
{
  if (vg_bounds_are_missing (value))
    return VG_AHEAD_UNKNOWN;
  if (objective == VG_OBJECTIVE_TIME)
    {
      if (value.low == VG_INFINITY)
        return VG_AHEAD_E;
      return value.high < VG_INFINITY ? VG_AHEAD_P : VG_AHEAD_UNKNOWN;
    }
  if (value.low > 0 || value.high < 0)
    return value.low > 0 ? VG_AHEAD_E : VG_AHEAD_P;
  return vg_bounds_are_exact (value) ? VG_AHEAD_LEVEL : VG_AHEAD_UNKNOWN;
}

gboolean
vg_player_hurries (VgPlayer player, VgBounds value, VgObjective objective)
{
  VgAhead ahead = vg_bounds_get_ahead (value, objective);
  if (player == VG_P)
    return ahead == VG_AHEAD_P;
  return ahead == VG_AHEAD_E && objective == VG_OBJECTIVE_PAYOFF;
}

static gboolean
is_in_any (const VgPaths *const *paths, guint count, VgState state)
{
  gsize n_moves = 0;
  for (guint i = 0; i < count && n_moves == 0; i++)
    vg_paths_get_moves_at (paths[i], state, &n_moves);
  return n_moves > 0;
}

VgChoiceTotals
vg_choices_total (const VgPaths *const *paths, guint count)
{
  VgChoiceTotals totals = { 0 };

  for (guint p = 0; p < count; p++)
    {
      /* Optimal moves keep the value, so the same player is ahead all along. */
      VgAhead ahead =
          vg_bounds_get_ahead (vg_paths_get_value (paths[p]), vg_paths_get_objective (paths[p]));
      gsize n_moves, here;
      const VgPathMove *moves = vg_paths_get_moves (paths[p], &n_moves);
      for (gsize i = 0; i < n_moves; i += here)
        {
          vg_paths_get_moves_at (paths[p], moves[i].from, &here);
          if (vg_move_is_stuck (&moves[i].move) || is_in_any (paths, p, moves[i].from))
            continue;
          VgFreedom *freedom = &totals.of[ahead][moves[i].from.mover];
          freedom->turns++;
          freedom->with_choice += here > 1;
          freedom->moves += (int64_t) here;
        }
    }
  return totals;
}
