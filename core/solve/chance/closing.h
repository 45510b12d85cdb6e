/* Closing the bounds of a knot whose values are finite. */
#pragma once

#include "core/solve/chance/proof.h"

typedef struct VgClosing VgClosing;

/* Start with all zero but the first three, and what the knot asks for. */
struct VgClosing
{
  void (*show) (VgClosing *closing); /* called now and then, as the bounds close */
  double work_budget;                /* of all the knots; 0: the usual one */
  double show_interval;              /* the least work between two calls */
  VgKnot knot;

  gboolean ran_out; /* some knot was given up for lack of work */
  double granted;   /* what the knots so far have added to the budget */
  double shown_at;
  VgProof proof;
};

void vg_closing_clear (VgClosing *closing);

/* Gives each state of the knot true bounds, as close as can be had, and a choice. FALSE only if the
 * knot has failed. */
gboolean vg_closing_run (VgClosing *closing);
