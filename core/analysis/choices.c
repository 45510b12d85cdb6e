#include "core/analysis/choices.h"

VgCountBounds
vg_choices_count (const GArray *options)
{
  VgCountBounds count = { 0, 0 };

  if (options == NULL || options->len == 0)
    return (VgCountBounds){ VG_COUNT_UNKNOWN, VG_COUNT_UNKNOWN };
  VG_FOR_EACH (const VgOption, option, options)
    {
      if (vg_move_is_stuck (&option->move))
        return count;
      /* A chance move counts once. */
      if (option->move.chance.index > 0)
        continue;
      count.low += option->optimal == VG_VERDICT_YES;
      if (option->optimal != VG_VERDICT_NO && count.high < VG_COUNT_INFINITE)
        count.high = option->move.stands_for_more ? VG_COUNT_INFINITE : count.high + 1;
    }
  /* Some move is optimal, even if the bounds do not say which. */
  count.low = MAX (count.low, 1);
  return count;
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
