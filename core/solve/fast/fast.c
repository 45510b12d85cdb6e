#include "core/solve/fast/fast.h"
#include "core/game/reach.h"
#include "core/solve/fast/backward.h"
#include "core/solve/fast/wave.h"

#include <math.h>

/* A state costs the plain solver about eight times what it costs the graph. So a wave is tried
 * only if no more than this share of the blocks goes against the flow, and given up if more turns
 * out to. */
#define STRAY_SHARE 0.125
/* So few states that nothing is lost by letting the plain solver finish them. */
#define SPARE_STATES 32768

typedef struct
{
  double in_blocks;
  gboolean repeats;
} Census;

static Census
take_census (const VgBoard *board, const VgPlan *plan)
{
  Census census = { 0 };
  for (int p = 0; p < 2; p++)
    for (guint i = 0; i < plan->blocks[p]->patterns->len; i++)
      {
        const VgPattern *pattern = g_ptr_array_index (plan->blocks[p]->patterns, i);
        census.in_blocks += pattern != NULL ? pattern->nodes : 0;
        census.repeats |= pattern != NULL && vg_board_has_repeats (board, pattern->vectogram);
      }
  return census;
}

/* It leaves the solution NULL where it has nothing better than the plain solver. */
static gboolean
try_engines (VgSolver *solver, const VgBoard *board, VgRect area)
{
  const VgGame *game = vg_board_get_game (board);

  if (solver->order.bundle > 1)
    return TRUE;
  /* The first sheets are often unlike the rest, so one from the middle chooses the frame. */
  g_autoptr (VgPlan) plan =
      vg_plan_new (board, area, vg_order_get (&solver->order, solver->order.count / 2), NULL,
                   solver->context, solver->error);
  if (plan == NULL)
    return FALSE;

  Census census = take_census (board, plan);
  double between_blocks = 2 * vg_rect_size (area) - census.in_blocks;

  /* The graph would have to spell out every multiple of a repeating move, and knows neither sheets
   * nor costs. With any of them a wave is the best there is, however little goes with its flow. */
  gboolean has_choice = !census.repeats && game->sheets.count == 0 && !game->objective->has_costs;
  if (!has_choice || plan->flow.share >= 1 - STRAY_SHARE)
    {
      double allowance =
          has_choice ? between_blocks + STRAY_SHARE * census.in_blocks + SPARE_STATES : INFINITY;
      if (!vg_solver_begin (solver, board, plan->flow.frame))
        return FALSE;
      VgPlainResult result = vg_wave_run (solver, plan, allowance);
      if (result != VG_PLAIN_GAVE_UP)
        return result == VG_PLAIN_SOLVED;
    }
  return vg_solver_begin (solver, board, vg_frame_make (area, FALSE, 0, 1))
         && vg_backward_run (solver, plan->blocks);
}

gboolean
vg_fast_run (VgSolver *solver, const VgBoard *board, VgRect area)
{
  g_autoptr (GError) failure = NULL;
  GError **error = solver->error;

  solver->error = &failure;
  gboolean solved = try_engines (solver, board, area);
  solver->error = error;
  if (solved)
    return TRUE;
  g_clear_pointer (&solver->solution, vg_solution_unref);
  if (g_error_matches (failure, VG_ERROR, VG_ERROR_MEMORY))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
