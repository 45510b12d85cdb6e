/* Solving a game: the one door to the plain solver, the fast one and the widening of the margin.
 * These calls block, so the window makes them on a worker. */
#pragma once

#include "core/solve/solution.h"

/* What the margin is widened for. */
typedef enum
{
  VG_GOAL_VALUES, /* every value in the area is exact */
  VG_GOAL_MOVES,  /* and every move there is proved optimal or ruled out */
  VG_GOAL_NONE,   /* stop at the first margin: the caller widens for a goal of its own */
} VgGoal;

typedef enum
{
  VG_METHOD_FASTEST,
  VG_METHOD_PORTABLE, /* the fast solver without the processor's wider vectors */
  VG_METHOD_BACKWARD, /* the fast solver with no wave, wherever it can do without */
  VG_METHOD_PLAIN,    /* with chance, it iterates where it could eliminate */
} VgMethod;

#define VG_TOLERANCE 1e-9

/* Called on a solving thread, just before progress is reported, as the finished part of @solution
 * grows or work goes on. Each margin has a solution of its own, and its last call is made when it
 * is complete. While the bounds of a game with chance are closing, each call has a solution of its
 * own too, which is never completed. The callee may keep a reference. */
typedef void (*VgWatchFunc) (const VgSolution *solution, gpointer user_data);

/* All zero is the default. */
typedef struct
{
  VgGoal goal;
  const VgRect *area;     /* where the goal must be met; NULL: the lattice */
  const VgFilter *filter; /* and at which of its nodes and sheets; NULL: all */
  gboolean fixed_margin;  /* use `margin`, and never widen */
  int64_t margin;
  VgMethod method;
  double tolerance;   /* with chance; 0: VG_TOLERANCE */
  double work_budget; /* with chance, the operations to be spent on cycles; 0: the usual number */
  VgWatchFunc watch;
  gpointer watch_data;
} VgSolveOptions;

/* Solves @game and widens the margin until the goal is met or it can go no further: a result that
 * is not settled is no error. NULL with @error set on VG_ERROR_FORMULA, VG_ERROR_MEMORY or
 * cancellation; and under costs, on a cycle with a negative one or a value past the limit. @options
 * may be NULL. */
VgSolution *vg_solve (const VgGame *game, const VgSolveOptions *options, const VgContext *context,
                      GError **error);

typedef enum
{
  VG_WIDEN_FAILED, /* cancelled; the error is set */
  VG_WIDEN_DONE,   /* the solution was replaced by that of the next margin */
  VG_WIDEN_SPENT,  /* there is no next margin, and the solution stays */
} VgWidening;

/* One step of widening, for analyses with a goal of their own. It drops the reference in
 * *@solution, which must be complete, and puts a new one there. */
VgWidening vg_solution_widen (VgSolution **solution, const VgSolveOptions *options,
                              const VgContext *context, GError **error);

/* Why the margin of @solution was not widened, or its bounds closed, any further: as a clause that
 * can follow "12 values are not settled: ". NULL if no widening has been refused. The caller frees
 * it. */
char *vg_solution_dup_stop_reason (const VgSolution *solution);

/* Whether that reason is a lack of memory, so that a larger budget might settle more. */
gboolean vg_solution_lacked_memory (const VgSolution *solution);
