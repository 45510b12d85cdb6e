/* Counts that follow from those of the states moved to: lengths, stages and Grundy values, for the
 * states from which play meets no cycle, at four bytes a state. Tokens and chance are not for it.
 *
 * It takes the nodes against the flow of play, and searches in depth where that is not enough. Each
 * line of the lattice keeps what its nodes so far come to, so a repeating move or a straight family
 * costs about what one move does. */
#pragma once

#include "core/solve/solution.h"

typedef enum
{
  VG_FOLD_LENGTHS,
  VG_FOLD_STAGES,
  VG_FOLD_GRUNDY, /* of an impartial game */
} VgFoldKind;

/* In place of a count. */
#define VG_FOLD_OPEN (-1)   /* play can leave the margin; of a length, the bounds leave a doubt */
#define VG_FOLD_CYCLE (-2)  /* play may come back to a node; of a Grundy value, it can */
#define VG_FOLD_UNSEEN (-4) /* it was not asked for, or is no state */

typedef struct VgFold VgFold;

/* With every state unseen. It keeps nothing of @solution. If the game @is_impartial, which is that
 * nothing but the sign of a payoff tells the players apart, a node has one count for both. */
VgFold *vg_fold_new (const VgSolution *solution, VgFoldKind kind, gboolean is_impartial,
                     const VgContext *context, GError **error);

/* Accepts NULL. */
void vg_fold_free (VgFold *fold);

/* Sees to the states of @rect on @sheets, which are solved, and to those that they need. Threads
 * take turns at it. It fails as a meter does, and keeps what it has found. */
gboolean vg_fold_settle (VgFold *fold, const VgSolution *solution, VgRect rect,
                         const VgSheets *sheets, const VgContext *context, GError **error);

/* Any thread, at any time. */
VgCount vg_fold_get (const VgFold *fold, VgState state);

/* Lends the one fold of lengths of @solution, which all its readers add to; NULL if it has none. */
VgFold *vg_solution_get_fold (const VgSolution *solution);

/* The same, but it is made if need be and memory allows. */
VgFold *vg_solution_make_fold (const VgSolution *solution, gboolean is_impartial,
                               const VgContext *context);
