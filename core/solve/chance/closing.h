/* Closing the bounds of a knot whose values are finite. */
#pragma once

#include "core/solve/chance/proof.h"

typedef struct VgClosing VgClosing;

/* Start with all zero but the first five, and of the knot what it asks for. */
struct VgClosing
{
  void (*show) (VgClosing *closing); /* called now and then, as the bounds close */
  double work_budget;                /* of all the knots; 0: the usual one */
  double n_cells;                    /* of the whole game */
  VgKnot knot;
  double share; /* of the budget, for the work since the knot's count was 0 */

  gboolean ran_out;   /* some knot was given up for lack of work */
  gboolean was_blind; /* or because no proof could be found */
  double granted;     /* what the knots so far have added to the budget */
  double shown_at;
  VgProof proof;
};

void vg_closing_clear (VgClosing *closing);

/* Gives each state of the knot true bounds, as close as can be had, and a choice. FALSE only if the
 * knot has failed. */
gboolean vg_closing_run (VgClosing *closing);
