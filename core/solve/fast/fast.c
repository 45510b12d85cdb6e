#include "core/solve/fast/fast.h"
#include "core/game/reach.h"
#include "core/solve/backward/backward.h"
#include "core/solve/fast/forecast.h"
#include "core/solve/fast/wave.h"

#include <math.h>

/* A wave shows its lines as they are finished, which is worth this many nanoseconds more in all. */
#define SPARE_TIME 5e6
/* And it is tried only if this share of its blocks goes with the flow. */
#define LEAST_FLOW 0.875

typedef struct
{
  VgSolver *solver;
  const VgBoard *board;
  VgRect area;
} Task;

static double
count_in_blocks (const VgPlan *plan)
{
  double states = 0;

  for (int p = 0; p < 2; p++)
    for (guint i = 0; i < plan->blocks[p]->patterns->len; i++)
      {
        const VgPattern *pattern = g_ptr_array_index (plan->blocks[p]->patterns, i);
        states += pattern != NULL ? pattern->nodes : 0;
      }
  return states;
}

/* It gives up once more than @strays states go against the flow. */
static VgPlainResult
try_wave (const Task *task, double strays)
{
  VgSolver *solver = task->solver;
  double sheets = (double) solver->order.count;

  if (solver->order.bundle > 1)
    return VG_PLAIN_GAVE_UP;
  /* The first sheets are often unlike the rest, so one from the middle chooses the frame. */
  g_autoptr (VgPlan) plan =
      vg_plan_new (task->board, task->area, vg_order_get (&solver->order, solver->order.count / 2),
                   NULL, solver->context, solver->error);
  if (plan == NULL)
    return VG_PLAIN_FAILED;

  double in_blocks = sheets * count_in_blocks (plan);
  if (strays < INFINITY
      && (plan->flow.share < LEAST_FLOW || (1 - plan->flow.share) * in_blocks > strays))
    return VG_PLAIN_GAVE_UP;
  /* The nodes between the blocks go to the plain solver too, unless the wave has rays. */
  if (!vg_board_has_any_repeats (task->board))
    strays += 2 * sheets * vg_rect_size (task->area) - in_blocks;
  return vg_solver_begin (solver, task->board, plan->flow.frame)
             ? vg_wave_run (solver, plan, strays)
             : VG_PLAIN_FAILED;
}

static VgPlainResult
try_backward (const Task *task)
{
  VgSolver *solver = task->solver;

  if (vg_solver_begin (solver, task->board, vg_frame_make (task->area, FALSE, 0, 1))
      && vg_backward_run (solver))
    return VG_PLAIN_SOLVED;
  g_clear_error (solver->error);
  return vg_solver_goes_on (solver) ? VG_PLAIN_GAVE_UP : VG_PLAIN_FAILED;
}

static VgPlainResult
try_engines (const Task *task)
{
  VgForecast cost = vg_forecast_make (task->board, task->area);
  double states = 2 * vg_rect_size (task->area) * (double) task->solver->order.count;
  double lead = (cost.backward - cost.wave) * states + SPARE_TIME;
  gboolean is_forced = task->solver->options->method == VG_METHOD_BACKWARD;
  VgPlainResult result = VG_PLAIN_GAVE_UP;

  if (!is_forced && cost.backward < INFINITY && lead > 0)
    result = try_wave (task, lead / cost.plain);
  if ((is_forced || cost.backward < INFINITY) && result == VG_PLAIN_GAVE_UP)
    result = try_backward (task);
  /* A wave is then the best there is, however little goes with its flow. It makes its plan anew,
   * so that the backward solver does not have to share the memory with one. */
  return result == VG_PLAIN_GAVE_UP ? try_wave (task, INFINITY) : result;
}

gboolean
vg_fast_run (VgSolver *solver, const VgBoard *board, VgRect area)
{
  g_autoptr (GError) failure = NULL;
  GError **error = solver->error;

  solver->error = &failure;
  VgPlainResult result = try_engines (&(Task){ solver, board, area });
  solver->error = error;
  if (result == VG_PLAIN_SOLVED)
    return TRUE;
  g_clear_pointer (&solver->solution, vg_solution_unref);
  if (result == VG_PLAIN_GAVE_UP || g_error_matches (failure, VG_ERROR, VG_ERROR_MEMORY))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}
