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
} VgSolveJob;

/* Drops any solution that the job has, and starts on an unsolved one. */
static inline gboolean
vg_solve_job_begin (VgSolveJob *job, const VgBoard *board, int64_t margin, VgFrame frame)
{
  g_clear_pointer (&job->solution, vg_solution_unref);
  job->budget = (VgBudget){ job->options->memory, job->held };
  job->reported = 0;
  job->solution = vg_solution_new (board, margin, frame, &job->budget, job->error);
  return job->solution != NULL;
}

/* FALSE with the error set once the job is cancelled. It costs little enough to ask at every state
 * that goes through the move rule, whose work has no bound worth counting on. */
static inline gboolean
vg_solve_job_goes_on (const VgSolveJob *job)
{
  return !g_cancellable_set_error_if_cancelled (job->cancellable, job->error);
}

/* Tells the caller of vg_solve(), unless @fraction is hardly more than it was told last. */
static inline void
vg_solve_job_report (VgSolveJob *job, double fraction)
{
  if (job->options->progress == NULL || fraction < job->reported + 1.0 / 128 || fraction >= 1)
    return;
  job->reported = fraction;
  job->options->progress (job->solution, fraction, job->options->progress_data);
}

static inline guint
vg_solve_job_count_threads (const VgSolveJob *job)
{
  return job->options->threads > 0 ? job->options->threads : g_get_num_processors ();
}
