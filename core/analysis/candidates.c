#include "core/analysis/candidates.h"
#include "core/game/reach.h"
#include "core/solve/score.h"

/* In a ray's entry the result is its best outcome, and the mark the first multiple to have it. The
 * result is missing if no multiple is allowed, and this if some outcome is not exact. */
#define UNSETTLED ((VgBounds){ -VG_INFINITY, VG_INFINITY })

void
vg_candidates_init (VgCandidates *candidates, const VgSolution *solution, VgBudget *budget)
{
  *candidates =
      (VgCandidates){ solution, budget, FALSE, g_array_new (FALSE, FALSE, sizeof (VgOption)),
                      g_array_new (FALSE, FALSE, sizeof (VgStep)) };
  for (guint i = 0; i < vg_solution_get_game (solution)->vectograms->len; i++)
    candidates->has_repeats |= vg_board_has_repeats (vg_solution_get_board (solution), (int) i);
}

/* The rays are only a shortcut, so they are dropped for good if they do not fit in memory. */
static void
drop_rays (VgCandidates *candidates)
{
  while (candidates->n_rays > 0)
    {
      VgStateMap *map = &candidates->rays[--candidates->n_rays];
      vg_budget_give_back (candidates->budget, vg_state_map_get_size (map));
      vg_state_map_clear (map);
    }
  candidates->has_repeats = FALSE;
}

void
vg_candidates_clear (VgCandidates *candidates)
{
  drop_rays (candidates);
  g_clear_pointer (&candidates->options, g_array_unref);
  g_clear_pointer (&candidates->steps, g_array_unref);
}

/* The outcome is missing if @step is not allowed. */
static VgOption
judge (const VgCandidates *candidates, VgState state, VgVec step)
{
  const VgObjective *objective = vg_solution_get_game (candidates->solution)->objective;
  VgOption option = { .outcome = UNSETTLED, .optimal = VG_VERDICT_YES };

  if (!vg_board_judge (vg_solution_get_board (candidates->solution), state, step, &option.move,
                       NULL))
    return option;
  if (vg_move_is_forbidden (&option.move))
    option.outcome = VG_BOUNDS_MISSING;
  else
    {
      VgBounds worth =
          vg_move_goes_on (&option.move)
              ? vg_solution_get (candidates->solution, vg_move_get_next (&option.move, state.mover))
              : vg_score_ending (objective, option.move.payoff);
      if (vg_bounds_are_exact (worth))
        option.outcome = vg_score_outcome (objective, state.mover, worth);
    }
  return option;
}

static gboolean
is_unsettled (VgBounds outcome)
{
  return outcome.low < outcome.high;
}

static VgStateMap *
find_map (VgCandidates *candidates, VgVec direction)
{
  for (guint i = 0; i < candidates->n_rays; i++)
    if (vg_vec_equal (candidates->directions[i], direction))
      return &candidates->rays[i];
  if (candidates->n_rays == VG_MAX_RAYS
      || !vg_state_map_init (&candidates->rays[candidates->n_rays],
                             vg_solution_get_area (candidates->solution), candidates->budget, NULL))
    return NULL;
  candidates->directions[candidates->n_rays] = direction;
  return &candidates->rays[candidates->n_rays++];
}

/* Goes out along the ray to a node that knows the rest of it, or to its end, noting each node's
 * first multiple; and takes the better of that and the rest on the way back. */
static const VgEntry *
learn_ray (VgCandidates *candidates, VgStateMap *map, VgState start, VgVec direction)
{
  VgState at = start;
  const VgEntry *rest;

  while ((rest = vg_state_map_look_up (map, at)) == NULL)
    {
      VgOption first = judge (candidates, at, direction);
      VgEntry *entry =
          vg_state_map_touch (map, vg_state_map_number (map, at), candidates->budget, NULL);
      if (entry == NULL)
        {
          drop_rays (candidates);
          return NULL;
        }
      *entry = (VgEntry){ 1, first.outcome };
      /* Where the ray ends, `at` stays, and the loop stops at the entry just made. */
      if (first.move.kind == VG_MOVE_LANDS && !is_unsettled (first.outcome))
        at.node = first.move.node;
    }
  while (!vg_vec_equal (at.node, start.node))
    {
      at.node = (VgVec){ at.node.x - direction.x, at.node.y - direction.y };
      VgEntry *entry = vg_state_map_look_up (map, at);
      if (is_unsettled (rest->result)
          || (vg_bounds_are_exact (rest->result)
              && vg_score_choose (at.mover, entry->result, rest->result).low != entry->result.low))
        *entry = (VgEntry){ rest->mark + 1, rest->result };
      rest = entry;
    }
  return rest;
}

/* These add the moves whose outcome is @value. FALSE if they cannot tell. */

static gboolean
add_multiples (VgCandidates *candidates, VgState state, VgVec direction, VgValue value)
{
  VgStateMap *map = find_map (candidates, direction);
  const VgEntry *entry = map != NULL ? learn_ray (candidates, map, state, direction) : NULL;

  if (entry == NULL || is_unsettled (entry->result))
    return FALSE;
  for (int64_t k = 0; vg_bounds_are_exact (entry->result) && entry->result.low == value;)
    {
      k += entry->mark;
      VgOption option = judge (candidates, state, (VgVec){ k * direction.x, k * direction.y });
      g_array_append_val (candidates->options, option);
      if (option.move.kind != VG_MOVE_LANDS)
        break;
      entry = vg_state_map_look_up (map, vg_state_make (option.move.node, state.mover));
    }
  return TRUE;
}

static gboolean
add_step (VgCandidates *candidates, VgState state, VgStep step, VgValue value)
{
  if (step.repeat && !vg_vec_equal (step.step, (VgVec){ 0, 0 }))
    return add_multiples (candidates, state, step.step, value);

  VgOption option = judge (candidates, state, step.step);
  if (vg_bounds_are_exact (option.outcome) && option.outcome.low == value)
    g_array_append_val (candidates->options, option);
  return !is_unsettled (option.outcome);
}

static int
compare_options (gconstpointer a, gconstpointer b)
{
  return vg_vec_compare (((const VgOption *) a)->move.step, ((const VgOption *) b)->move.step);
}

static gboolean
list_along_rays (VgCandidates *candidates, VgState state)
{
  const VgBoard *board = vg_solution_get_board (candidates->solution);
  VgBounds value = vg_solution_get (candidates->solution, state);
  GArray *options = g_array_set_size (candidates->options, 0);
  guint kept = 0;
  VgRun run;

  if (!vg_bounds_are_exact (value) || !vg_board_get_node (board, state.node, &run, NULL)
      || !vg_board_list_steps (board, run.vectogram[state.mover], state, candidates->steps, NULL))
    return FALSE;
  for (guint i = 0; i < candidates->steps->len; i++)
    if (!add_step (candidates, state, g_array_index (candidates->steps, VgStep, i), value.low))
      return FALSE;

  g_array_sort (options, compare_options);
  for (guint i = 0; i < options->len; i++)
    if (kept == 0
        || compare_options (&g_array_index (options, VgOption, i),
                            &g_array_index (options, VgOption, kept - 1))
               != 0)
      g_array_index (options, VgOption, kept++) = g_array_index (options, VgOption, i);
  g_array_set_size (options, kept);
  /* With none, the player is stuck. */
  return kept > 0;
}

void
vg_candidates_list (VgCandidates *candidates, VgState state)
{
  if (!candidates->has_repeats || !list_along_rays (candidates, state))
    vg_solution_list_options (candidates->solution, state, candidates->options);
}
