/* One margin being solved: what the solvers share while they work on it. */
#pragma once

#include "core/solve/order.h"
#include "core/solve/solution-private.h"
#include "core/solve/solve.h"

typedef struct
{
  VgSolution *solution;
  const VgSolveOptions *options;
  const VgSolution *earlier; /* for the solution; may be NULL */
  VgOrder order;
  int64_t position; /* in that order, of the sheet at hand */
  VgSheet sheet;
  VgCell *cells; /* of that sheet */

  const VgContext *context;
  GError **error;
  double reported; /* the last fraction that was passed on */
} VgSolver;

/* Turns to the sheet at @position in the order. FALSE past the last. */
static inline gboolean
vg_solver_turn (VgSolver *solver, int64_t position)
{
  if (position == solver->order.count)
    return FALSE;
  solver->position = position;
  solver->sheet = vg_order_get (&solver->order, position);
  solver->cells = vg_solution_get_cells (solver->solution, solver->sheet);
  return TRUE;
}

/* Drops any solution that the solver has, and starts on the first sheet of an unsolved one. */
static inline gboolean
vg_solver_begin (VgSolver *solver, const VgBoard *board, VgFrame frame)
{
  g_clear_pointer (&solver->solution, vg_solution_unref);

  solver->reported = 0;
  solver->solution = vg_solution_new (board, frame, solver->context, solver->error);
  if (solver->solution != NULL && solver->earlier != NULL)
    solver->solution->earlier = vg_solution_ref (solver->earlier);
  return solver->solution != NULL && vg_solver_turn (solver, 0);
}

/* FALSE with the error set once the work is cancelled. */
static inline gboolean
vg_solver_goes_on (const VgSolver *solver)
{
  return !vg_context_is_stopped (solver->context, solver->error);
}

/* Adds the solved @line of the sheet at hand to the summary. */
static inline void
vg_solver_tally (VgSolver *solver, int64_t line)
{
  vg_solution_tally (solver->solution, solver->sheet, line,
                     vg_solution_get_game (solver->solution)->lattice, &solver->solution->summary);
}

/* Hands the first @lines of the sheet at hand over to the readers. */
static inline void
vg_solver_publish (VgSolver *solver, int64_t lines)
{
  VgSolution *solution = solver->solution;
  atomic_store_explicit (&solution->lines_done[vg_sheets_find (&solution->sheets, solver->sheet)],
                         lines, memory_order_release);
}

/* Tells the caller of vg_solve() that @share of the sheet at hand is done, unless that is hardly
 * more than it was told last. */
static inline void
vg_solver_report (VgSolver *solver, double share)
{
  double fraction = ((double) solver->position + share) / (double) solver->order.count;

  if (!solver->solution->complete && (fraction < solver->reported + 1.0 / 128 || fraction >= 1))
    return;
  solver->reported = fraction;
  if (solver->options->watch != NULL)
    solver->options->watch (solver->solution, solver->options->watch_data);
  vg_context_report (solver->context, fraction);
}
