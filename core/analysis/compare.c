#include "core/analysis/compare.h"

#include "core/game/tokens.h"

#include <glib/gi18n.h>

#define POLL_INTERVAL 65536

static gboolean
is_number (VgBounds bounds)
{
  return vg_bounds_are_exact (bounds) && ABS (bounds.low) != VG_INFINITY;
}

VgChange
vg_change_between (const VgObjective *objective, VgBounds before, VgBounds after)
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

  change.winner_changed = vg_objective_get_result (objective, after.low)
                              > vg_objective_get_result (objective, before.high)
                          || vg_objective_get_result (objective, after.high)
                                 < vg_objective_get_result (objective, before.low);
  change.has_difference = is_number (before) && is_number (after);
  if (change.has_difference)
    change.difference = after.low - before.low;
  return change;
}

const char *
vg_compare_get_obstacle (const VgGame *reference, const VgGame *game)
{
  if (reference->objective != game->objective)
    return _ ("The reference has another objective, so its values measure something else.");
  if (!vg_game_has_same_sides (reference, game))
    return _ ("The reference has other tokens, so its states are not those of this game.");
  for (int i = 0; i < vg_game_count_coordinates (reference); i++)
    if (vg_game_find_coordinate (game, reference->coordinates[i].name) < 0)
      return _ ("The reference has a coordinate that this game lacks.");
  if (!vg_rect_meets (reference->lattice, game->lattice))
    return _ ("The lattice has no node in common with that of the reference.");
  return NULL;
}

VgBounds
vg_compare_get_before (const VgSolution *reference, const VgSolution *solution, VgState state)
{
  const VgGame *before = vg_solution_get_game (reference), *game = vg_solution_get_game (solution);
  VgSheet sheet = { before->sheets.count };

  /* The reference's margin is no part of what the user kept. */
  if (!vg_rect_contains (before->lattice, state.node))
    return VG_BOUNDS_MISSING;
  if (vg_game_has_tokens (before) || vg_game_has_tokens (game))
    return vg_game_has_same_sides (before, game) ? vg_solution_get (reference, state)
                                                 : VG_BOUNDS_MISSING;
  for (int i = 0; i < sheet.count; i++)
    {
      int index = vg_game_find_coordinate (game, before->coordinates[i].name);
      if (index < 0)
        return VG_BOUNDS_MISSING;
      sheet.at[i] = state.sheet.at[index];
    }
  return vg_solution_get (reference, vg_state_make (state.node, sheet, state.mover));
}

VgChange
vg_compare_state (const VgSolution *reference, const VgSolution *solution, VgState state)
{
  const VgObjective *objective = vg_solution_get_game (solution)->objective;
  VgBounds before = vg_compare_get_before (reference, solution, state),
           after = vg_solution_get (solution, state);
  double tolerance =
      MAX (vg_solution_get_tolerance (reference), vg_solution_get_tolerance (solution));

  if (tolerance > 0 && is_number (before) && is_number (after)
      && fabs (after.low - before.low) <= tolerance * MAX (1, fabs (before.low)))
    after = before;

  VgChange change = vg_change_between (objective, before, after);
  change.winner_changed &= tolerance == 0;
  return change;
}

static void
count_change (VgComparison *comparison, VgChange change, VgState state)
{
  if (change.kind == VG_CHANGE_ABSENT)
    return;

  comparison->states++;
  comparison->raised += change.kind == VG_CHANGE_RAISED;
  comparison->lowered += change.kind == VG_CHANGE_LOWERED;
  comparison->unsettled += change.kind == VG_CHANGE_UNSETTLED;
  comparison->won_by_e += change.winner_changed && change.kind == VG_CHANGE_RAISED;
  comparison->won_by_p += change.winner_changed && change.kind == VG_CHANGE_LOWERED;
  if (ABS (change.difference) > ABS (comparison->largest))
    {
      comparison->largest = change.difference;
      comparison->largest_at = state;
    }
}

static int64_t
count_states (const VgSolution *solution)
{
  return vg_solution_summarize (solution, vg_solution_get_game (solution)->lattice, NULL).states;
}

gboolean
vg_compare (const VgSolution *reference, const VgSolution *solution, VgComparison *comparison,
            const VgContext *context, GError **error)
{
  const VgGame *before = vg_solution_get_game (reference);
  const VgGame *after = vg_solution_get_game (solution);
  const char *obstacle = vg_compare_get_obstacle (before, after);
  VgRect common = vg_rect_intersect (before->lattice, after->lattice);

  if (obstacle != NULL)
    return vg_fail (error, VG_ERROR_REQUEST, 0, "%s", obstacle);

  *comparison = (VgComparison){ .has_chance = vg_solution_has_chance (reference)
                                              || vg_solution_has_chance (solution) };
  VG_FOR_SHEETS (sheet, &after->sheets)
    VG_FOR_NODES (node, common)
      {
        if ((node.y - common.y0) % POLL_INTERVAL == 0 && vg_context_is_stopped (context, error))
          return FALSE;
        for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
          {
            VgState state = vg_state_make (node, sheet, mover);
            count_change (comparison, vg_compare_state (reference, solution, state), state);
          }
      }
  comparison->unmatched = count_states (solution) - comparison->states;
  if (before->sheets.count == after->sheets.count)
    comparison->unmatched += count_states (reference) - comparison->states;
  return TRUE;
}
