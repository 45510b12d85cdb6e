/* The loop that every job runs: try at this margin, and widen while the result is unsettled.
 *
 *   g_auto (VgWidener) widener = vg_widener_start (solution, options, cancellable);
 *   do
 *     keep the result of attempt (&widener, &widener.error), if there is one;
 *   while (vg_widener_go_on (&widener, whether it is settled));
 *   if (!vg_widener_finish (&widener, error)) ...
 */
#pragma once

#include "core/analysis/start.h"
#include "core/base/memory.h"

typedef struct
{
  VgSolution **solution;
  VgSolveOptions options;
  GCancellable *cancellable;
  VgBudget budget; /* for the attempt under way; the solution and the last result are counted */
  GError *error;   /* of the attempt */
  double base;     /* what was counted before the attempt began */
  gboolean has_result;
  char *refusal; /* why an attempt at a wider margin was given up */
} VgWidener;

VgWidener vg_widener_start (VgSolution **solution, const VgSolveOptions *options,
                            GCancellable *cancellable);
void vg_widener_clear (VgWidener *widener);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgWidener, vg_widener_clear)

/* The part of the lattice that was asked for. */
VgRect vg_widener_get_area (const VgWidener *widener);

/* Tells the options' progress function that the attempt has reached column @x of the area. */
void vg_widener_report (const VgWidener *widener, int64_t x);

/* Whether there is a wider solution to try. */
gboolean vg_widener_go_on (VgWidener *widener, gboolean settled);

/* FALSE if the job has failed. Running out of memory after a first result only ends the widening.
 */
gboolean vg_widener_finish (VgWidener *widener, GError **error);

/* The sentence that @what, such as "3 lengths are not settled", and why. */
char *vg_widener_explain (const VgWidener *widener, const char *what);
