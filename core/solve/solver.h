/* One margin being solved: what the solvers share while they work on it. */
#pragma once

#include "core/solve/solution-private.h"
#include "core/solve/solve.h"

typedef struct
{
  VgSolution *solution;
  const VgSolveOptions *options;
  double held; /* bytes that the caller keeps meanwhile */
  VgBudget budget;
  GCancellable *cancellable;
  GError **error;
  double reported; /* the last fraction that was passed on */
} VgSolver;

/* Drops any solution that the solver has, and starts on an unsolved one. */
static inline gboolean
vg_solver_begin (VgSolver *solver, const VgBoard *board, int64_t margin, VgFrame frame)
{
  g_clear_pointer (&solver->solution, vg_solution_unref);
  solver->budget = (VgBudget){ solver->options->memory, solver->held };
  solver->reported = 0;
  solver->solution = vg_solution_new (board, margin, frame, &solver->budget, solver->error);
  return solver->solution != NULL;
}

/* FALSE with the error set once the solver is cancelled. It costs little enough to ask at every
 * state that goes through the move rule, whose work has no bound worth counting on. */
static inline gboolean
vg_solver_goes_on (const VgSolver *solver)
{
  return !g_cancellable_set_error_if_cancelled (solver->cancellable, solver->error);
}

/* Tells the caller of vg_solve(), unless @fraction is hardly more than it was told last. */
static inline void
vg_solver_report (VgSolver *solver, double fraction)
{
  if (solver->options->progress == NULL || fraction < solver->reported + 1.0 / 128 || fraction >= 1)
    return;
  solver->reported = fraction;
  solver->options->progress (solver->solution, fraction, solver->options->progress_data);
}

static inline guint
vg_solver_count_threads (const VgSolver *solver)
{
  return solver->options->threads > 0 ? solver->options->threads : g_get_num_processors ();
}
