/* One margin being solved: what the solvers share while they work on it. */
#pragma once

#include "core/solve/solution-private.h"
#include "core/solve/solve.h"

typedef struct
{
  VgSolution *solution;
  const VgSolveOptions *options;

  const VgContext *context;
  GError **error;
  double reported; /* the last fraction that was passed on */
} VgSolver;

/* Drops any solution that the solver has, and starts on an unsolved one. */
static inline gboolean
vg_solver_begin (VgSolver *solver, const VgBoard *board, int64_t margin, VgFrame frame)
{
  g_clear_pointer (&solver->solution, vg_solution_unref);

  solver->reported = 0;
  solver->solution = vg_solution_new (board, margin, frame, solver->context, solver->error);
  return solver->solution != NULL;
}

/* FALSE with the error set once the work is cancelled. */
static inline gboolean
vg_solver_goes_on (const VgSolver *solver)
{
  return !vg_context_is_stopped (solver->context, solver->error);
}

/* Tells the caller of vg_solve(), unless @fraction is hardly more than it was told last. */
static inline void
vg_solver_report (VgSolver *solver, double fraction)
{
  if (!solver->solution->complete && (fraction < solver->reported + 1.0 / 128 || fraction >= 1))
    return;
  solver->reported = fraction;
  if (solver->options->watch != NULL)
    solver->options->watch (solver->solution, solver->options->watch_data);
  vg_context_report (solver->context, fraction);
}
