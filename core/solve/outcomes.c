/* The moves at a solved state, and which of them are optimal. */
#include "core/solve/chance/chance.h"

/* A thread does not hold on to room for more moves than this. */
#define MOST_KEPT 16384

VgBounds
vg_solution_look_beyond (const VgSolution *solution, const VgMove *move, VgPlayer mover)
{
  VgBounds known = solution->earlier != NULL && !move->stands_for_more
                       ? vg_solution_get (solution->earlier, vg_move_get_next (move, mover))
                       : VG_BOUNDS_MISSING;

  return vg_bounds_are_missing (known) ? vg_outlook_weigh (solution->outlook, move, mover) : known;
}

gboolean
vg_solution_never_ends (const VgSolution *solution, VgState state)
{
  if (solution->outlook->havens->len == 0)
    return FALSE;

  VgMove arrival = { .node = state.node, .sheet = state.sheet };
  return vg_outlook_never_ends (
      solution->outlook, state,
      vg_rect_contains (solution->frame.area, state.node)
          ? vg_solution_get (solution, state)
          : vg_solution_look_beyond (solution, &arrival, vg_player_other (state.mover)));
}

/* What @move leads to and costs, before the mover's turn is counted. */
static VgBounds
get_worth (const VgSolution *solution, const VgMove *move, VgPlayer mover)
{
  if (!vg_solution_follows (solution, move))
    return vg_score_charge (vg_solution_weigh_exit (solution, move, mover), move->cost);
  VgCell cell = solution->cells[vg_solution_index (solution, vg_move_get_next (move, mover))];
  return vg_score_charge (vg_solution_decode (solution, cell), move->cost);
}

static void
judge_options (const VgSolution *solution, VgState state, VgOption *options, guint count)
{
  VgPlayer mover = state.mover;
  /* The best of the worst cases, and the two best of the best cases. */
  VgValue assured = -VG_INFINITY, best = -VG_INFINITY, second = -VG_INFINITY;

  for (guint i = 0; i < count; i++)
    {
      options[i].outcome = options[i].worth = vg_score_outcome (
          solution->objective, mover, get_worth (solution, &options[i].move, mover));
      options[i].chosen = VG_VERDICT_NO;

      VgBounds gain = vg_score_as_gain (options[i].outcome, mover);
      assured = MAX (assured, gain.low);
      second = MAX (second, options[i].move.stands_for_more ? gain.high : MIN (best, gain.high));
      best = MAX (best, gain.high);
    }
  for (guint i = 0; i < count; i++)
    {
      VgBounds gain = vg_score_as_gain (options[i].outcome, mover);
      /* Of the multiples that one move stands for, some may be optimal and others not. */
      if (gain.low >= (gain.high == best ? second : best) && !options[i].move.stands_for_more)
        options[i].optimal = VG_VERDICT_YES;
      else
        options[i].optimal = assured > gain.high ? VG_VERDICT_NO : VG_VERDICT_MAYBE;
    }
}

gboolean
vg_solution_list_options (const VgSolution *solution, VgState state, GArray *options,
                          const VgContext *context, GError **error)
{
  /* Callers ask for millions of states, so each thread keeps its list. */
  static GPrivate scratch = G_PRIVATE_INIT ((GDestroyNotify) g_array_unref);
  GArray *moves = g_private_get (&scratch);
  if (moves == NULL)
    {
      moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
      g_private_set (&scratch, moves);
    }

  gboolean missing = vg_bounds_are_missing (vg_solution_get (solution, state));
  gboolean listed =
      missing
      || vg_board_list_moves (solution->board, state, solution->frame.area, moves, context, error);
  g_array_set_size (options, listed && !missing ? moves->len : 0);
  for (guint i = 0; i < options->len; i++)
    g_array_index (options, VgOption, i).move = g_array_index (moves, VgMove, i);
  if (options->len > 0)
    (vg_solution_has_chance (solution) ? vg_chance_judge_options : judge_options) (
        solution, state, &g_array_index (options, VgOption, 0), options->len);
  if (moves->len > MOST_KEPT)
    g_private_replace (&scratch, NULL);
  return listed;
}
