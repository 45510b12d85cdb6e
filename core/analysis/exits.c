#include "core/analysis/exits.h"
#include "core/game/reach.h"
#include "core/solve/score.h"

static VgWayOut
no_way_out (VgPlayer mover)
{
  return (VgWayOut){ .outcome = vg_score_worst (mover) };
}

static void
consider (VgWayOut *way, VgState from, const VgOption *option)
{
  VgBounds best = vg_score_choose (from.mover, way->outcome, option->outcome);
  if (!way->exists
      || (from.mover == VG_E ? best.high != way->outcome.high : best.low != way->outcome.low))
    *way = (VgWayOut){ TRUE, from, option->move };
  way->outcome = best;
}

gboolean
vg_state_can_return (const VgSolution *solution, VgState state, const VgContext *context,
                     GError **error)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autoptr (GArray) replies = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect reach =
      vg_board_estimate_reach (vg_solution_get_board (solution), vg_solution_get_area (solution));

  vg_solution_list_options (solution, state, options, context, error);
  for (guint i = 0; i < options->len; i++)
    {
      const VgMove *move = &g_array_index (options, VgOption, i).move;
      if (!vg_move_goes_on (move)
          || !vg_rect_contains (reach, (VgVec){ -move->step.x, -move->step.y }))
        continue;
      if (vg_context_is_stopped (context, error)
          || !vg_solution_list_options (solution, vg_move_get_next (move, state.mover), replies,
                                        context, error))
        return FALSE;
      for (guint r = 0; r < replies->len; r++)
        {
          const VgMove *reply = &g_array_index (replies, VgOption, r).move;
          if (vg_move_goes_on (reply)
              && vg_state_equal (
                  vg_move_get_next (reply, vg_step_get_next (move->step, state.mover)), state))
            return TRUE;
        }
    }
  return FALSE;
}

gboolean
vg_pair_find (const VgSolution *solution, const VgStages *stages, VgState state, VgPair *pair,
              const VgContext *context, GError **error)
{
  const VgCriticalSet *set = vg_stages_get_critical (stages, state);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));

  if (set == NULL || !set->is_pair || !vg_solution_get_game (solution)->objective->is_signed)
    return FALSE;
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      pair->states[mover] = set->first[mover];
      pair->ways[mover] = no_way_out (mover);
      vg_solution_list_options (solution, set->first[mover], options, context, error);
      if (options->len == 0)
        return FALSE;
      VG_FOR_EACH (const VgOption, option, options)
        if (!vg_move_goes_on (&option->move)
            || !vg_state_equal (vg_move_get_next (&option->move, mover),
                                set->first[vg_player_other (mover)]))
          consider (&pair->ways[mover], set->first[mover], option);
    }
  return TRUE;
}

VgBounds
vg_pair_get_value (const VgPair *pair, VgPlayer mover)
{
  VgPlayer other = vg_player_other (mover);
  return vg_score_choose (mover, pair->ways[mover].outcome,
                          vg_score_choose (other, pair->ways[other].outcome, (VgBounds){ 0, 0 }));
}

/* The first of the optimal moves from @move up to @end that keeps play endless, or else @end. */
static const VgPathMove *
find_endless (const VgPathMove *move, const VgPathMove *end)
{
  while (move < end && move->length != VG_COUNT_INFINITE)
    move++;
  return move;
}

gboolean
vg_deadlock_find (const VgSolution *solution, const VgPaths *paths, VgDeadlock *deadlock,
                  const VgContext *context, GError **error)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  gsize n_moves, here;
  const VgPathMove *moves = vg_paths_get_moves (paths, &n_moves);

  *deadlock = (VgDeadlock){ 0, { no_way_out (VG_E), no_way_out (VG_P) } };
  if (vg_paths_get_length (paths) != VG_COUNT_INFINITE)
    return FALSE;
  for (gsize first = 0; first < n_moves; first += here)
    {
      VgState state = moves[first].from;
      vg_paths_get_moves_at (paths, state, &here);
      const VgPathMove *end = &moves[first + here], *endless = find_endless (&moves[first], end);
      if (endless == end)
        continue;
      deadlock->n_states++;
      if (vg_context_is_stopped (context, error)
          || !vg_solution_list_options (solution, state, options, context, error))
        return FALSE;
      /* Both lists are in the same order. */
      VG_FOR_EACH (const VgOption, option, options)
        if (endless < end && vg_step_equal (endless->move.step, option->move.step))
          endless = find_endless (endless + 1, end);
        else
          consider (&deadlock->ways[state.mover], state, option);
    }
  deadlock->is_partial = vg_paths_run_off (paths) || deadlock->n_states == 0;
  return TRUE;
}
