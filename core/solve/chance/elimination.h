/* Solves the equations of a Markov chain by taking out one state after another. A state's chance of
 * going anywhere else is added up, and never taken from 1 (W. Grassmann, M. Taksar and D. Heyman,
 * 1985). So nothing is subtracted, and a way out is not lost however unlikely it is. */
#pragma once

#include "core/solve/chance/chain.h"

/* A state, as it is taken out. */
typedef struct
{
  gsize first, middle; /* its entries for those before it, and then for those after */
  double total;        /* its chance of going anywhere else; 0 if play goes round for ever */
  double leak;
} VgPivot;

/* Start with all zero but the first. */
typedef struct
{
  const VgContext *context;
  double work;   /* all the operations so far */
  double effort; /* those of the last elimination */
  /* The rounding of the last elimination and of one solve changes no result by more than this
   * share of what the sizes of the gains would give. */
  double error;

  guint32 n_states;
  guint32 *order, *ranks; /* the states in turn, and the turn of each */
  VgPivot *pivots;        /* by turn */
  guint32 *columns;       /* by entry: a turn */
  double *entries;
  double *row; /* by turn */
  guint32 *seen, *earlier, *later;
} VgElimination;

void vg_elimination_clear (VgElimination *elimination);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgElimination, vg_elimination_clear)

/* The order that served the last chain is tried first, unless this has been called since. */
static inline void
vg_elimination_forget (VgElimination *elimination)
{
  elimination->n_states = 0;
}

/* FALSE if that would cost more than iterating, or for lack of memory or cancellation. */
gboolean vg_elimination_run (VgElimination *self, const VgChain *chain);

/* Turns what is gained at each visit to a state into what is gained in all from there on. */
void vg_elimination_solve (VgElimination *self, double *gains);

/* Turns the probability of entering the chain at each state into the mean number of visits. */
void vg_elimination_spread (VgElimination *self, double *masses);
