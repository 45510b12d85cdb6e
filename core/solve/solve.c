#include "core/solve/solve.h"
#include "core/solve/chance/chance.h"
#include "core/solve/chase/chase.h"
#include "core/solve/fast/fast.h"
#include "core/solve/margin.h"
#include "core/solve/plain.h"

#include <glib/gi18n.h>

static const VgSolveOptions defaults = { 0 };

/* Looking a game over takes time, so one whose cells cannot be had is refused before that. */
static gboolean
check_room (const VgBoard *board, VgRect area, const VgContext *context, GError **error)
{
  const VgGame *game = vg_board_get_game (board);
  double sheets = vg_sheets_size (&game->sheets);

  if (vg_game_has_tokens (game))
    return vg_chase_check_room (game, context, error);
  return vg_memory_check (
      context,
      2 * vg_rect_size (area) * sheets
          * (double) (vg_game_has_chance (game) ? VG_CHANCE_STATE_BYTES : sizeof (VgCell)),
      error);
}

static gboolean
run_solvers (VgSolver *solver, const VgBoard *board, VgRect area)
{
  if (!vg_solver_goes_on (solver) || !check_room (board, area, solver->context, solver->error))
    return FALSE;
  solver->order = vg_order_find (board, area);
  if (vg_game_has_chance (vg_board_get_game (board)))
    return vg_chance_run (solver, board);
  if (solver->options->method != VG_METHOD_PLAIN
      && !(vg_game_has_tokens (vg_board_get_game (board)) ? vg_chase_run (solver, board)
                                                          : vg_fast_run (solver, board, area)))
    return FALSE;
  return solver->solution != NULL
         || (vg_solver_begin (solver, board, vg_frame_make (area, FALSE, 0, 1))
             && vg_plain_run (solver));
}

static VgSolution *
solve_area (const VgBoard *board, VgRect area, const VgSolution *earlier,
            const VgSolveOptions *options, const VgContext *context, GError **error)
{
  VgSolver solver = { .options = options, .earlier = earlier, .context = context, .error = error };

  if (!run_solvers (&solver, board, area))
    {
      g_clear_pointer (&solver.solution, vg_solution_unref);
      return NULL;
    }
  atomic_store (&solver.solution->complete, TRUE);
  vg_solver_report (&solver, 1);
  return solver.solution;
}

static VgSolution *
solve_margin (const VgBoard *board, int64_t margin, const VgSolveOptions *options,
              const VgContext *context, GError **error)
{
  return solve_area (board, vg_margin_get_area (vg_board_get_game (board), margin), NULL, options,
                     context, error);
}

/* Takes @reason. The first one stays. */
static VgWidening
stop_widening (VgSolution *solution, char *reason)
{
  char *none = NULL;
  if (!atomic_compare_exchange_strong (&solution->stop_reason, &none, reason))
    g_free (reason);
  return VG_WIDEN_SPENT;
}

static char *
explain_failure (const GError *failure, int64_t margin)
{
  if (failure->code == VG_ERROR_MEMORY)
    return g_strdup_printf (_ ("memory ran out at a margin of %" PRId64 ": %s"), margin,
                            failure->message);
  if (vg_error_get_line (failure) > 0)
    return g_strdup_printf (_ ("widening the margin to %" PRId64 " met an error in line %d: %s"),
                            margin, vg_error_get_line (failure), failure->message);
  return g_strdup_printf (_ ("widening the margin to %" PRId64 " met an error: %s"), margin,
                          failure->message);
}

/* The solution of the next area after that of @last. NULL with no error if there is none.
 * *@margin becomes the widest margin of the area that was tried last. */
static VgSolution *
solve_next (const VgSolution *last, int64_t *margin, const VgSolveOptions *options,
            const VgContext *context, GError **error)
{
  const VgGame *game = vg_solution_get_game (last);
  const VgSolution *shaped = last->earlier != NULL ? last->earlier : last;
  VgRect area = last == shaped ? vg_margin_grow (last, context) : last->frame.area;
  g_autoptr (GError) failure = NULL;

  *margin = MAX (vg_margin_measure (game, area), shaped->margin);
  if (!vg_rect_equal (area, last->frame.area))
    {
      VgSolution *wider = solve_area (last->board, area, NULL, options, context, &failure);

      if (wider != NULL)
        return wider;
    }

  int64_t from = last != shaped ? last->margin : 0;
  int64_t even = vg_margin_even_out (shaped, from, context);
  if (even > from && (failure == NULL || !vg_rect_holds (vg_margin_get_area (game, even), area)))
    {
      *margin = even;
      return solve_area (last->board, vg_margin_get_area (game, even), shaped, options, context,
                         error);
    }
  if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  else
    vg_context_is_stopped (context, error);
  return NULL;
}

VgWidening
vg_solution_widen (VgSolution **solution, const VgSolveOptions *options, const VgContext *context,
                   GError **error)
{
  VgSolution *last = *solution;
  g_autoptr (GError) failure = NULL;

  options = options != NULL ? options : &defaults;
  if (vg_context_is_stopped (context, error))
    return VG_WIDEN_FAILED;
  if (vg_solution_has_chance (last))
    return VG_WIDEN_SPENT;
  if (options->fixed_margin)
    return stop_widening (last,
                          g_strdup_printf (_ ("the margin is fixed at %" PRId64), last->margin));

  int64_t margin;
  VgSolution *wider = solve_next (last, &margin, options, context, &failure);
  if (wider == NULL && failure == NULL)
    return stop_widening (
        last, g_strdup_printf (_ ("play can run past the widest margin tried, %" PRId64), margin));
  if (wider != NULL)
    {
      *solution = wider;
      vg_solution_unref (last);
      return VG_WIDEN_DONE;
    }
  if (g_error_matches (failure, VG_ERROR, VG_ERROR_MEMORY))
    atomic_store (&last->lacked_memory, TRUE);
  if (failure->domain == VG_ERROR)
    return stop_widening (last, explain_failure (failure, margin));
  g_propagate_error (error, g_steal_pointer (&failure));
  return VG_WIDEN_FAILED;
}

char *
vg_solution_dup_stop_reason (const VgSolution *solution)
{
  return g_strdup (atomic_load (&solution->stop_reason));
}

gboolean
vg_solution_lacked_memory (const VgSolution *solution)
{
  return atomic_load (&solution->lacked_memory);
}

static VgSolution *
solve_first_margin (const VgBoard *board, const VgSolveOptions *options, const VgContext *context,
                    GError **error)
{
  if (!check_room (board, vg_board_get_game (board)->lattice, context, error)
      || !vg_board_check_for_solving (board, context, error))
    return NULL;
  if (options->fixed_margin)
    return solve_margin (board, options->margin, options, context, error);

  /* Whatever spoils a margin need not spoil the lattice, so the last word is with no margin. */
  int64_t margin = vg_margin_get_first (board);
  VgSolution *solution = margin > 0 ? solve_margin (board, margin, options, context, NULL) : NULL;
  return solution != NULL ? solution : solve_margin (board, 0, options, context, error);
}

VgSolution *
vg_solve (const VgGame *game, const VgSolveOptions *options, const VgContext *context,
          GError **error)
{
  options = options != NULL ? options : &defaults;
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (VgSolution) solution = solve_first_margin (board, options, context, error);
  VgRect area = options->area != NULL ? *options->area : game->lattice;
  VgWidening widening = solution != NULL ? VG_WIDEN_DONE : VG_WIDEN_FAILED;

  while (widening == VG_WIDEN_DONE
         && !vg_margin_is_enough (solution, options->goal, area, options->filter, context))
    widening = vg_solution_widen (&solution, options, context, error);
  return widening != VG_WIDEN_FAILED ? g_steal_pointer (&solution) : NULL;
}
