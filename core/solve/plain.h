/* The plain solver, which takes any game. It asks the move rule about each state once, and follows
 * the unsolved successors depth first, on a stack of its own (Tarjan's search). A state on no cycle
 * is then the best of its moves, and each strongly connected set is solved as a graph whose exits
 * are known. Both bounds are found together, so a value is final as soon as it is stored. */
#pragma once

#include "core/solve/solver.h"

typedef struct VgPlain VgPlain;

VgPlain *vg_plain_new (VgSolver *solver);
void vg_plain_free (VgPlain *plain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgPlain, vg_plain_free)

typedef enum
{
  VG_PLAIN_FAILED, /* the solver's error is set */
  VG_PLAIN_SOLVED,
  VG_PLAIN_GAVE_UP, /* it has used up its allowance; cells are left half done */
} VgPlainResult;

/* Solves the unsolved @state and every state that play can reach from it in the area. */
VgPlainResult vg_plain_solve (VgPlain *plain, VgState state);

/* Starts to note the lines that it writes in, and to give up rather than visit more than @states in
 * all. */
void vg_plain_begin_sheet (VgPlain *plain, double states);

/* The lines in which it has written cells. */
VgSpan vg_plain_get_lines (const VgPlain *plain);

/* Solves the solver's whole area, sheet by sheet and line by line. */
gboolean vg_plain_run (VgSolver *solver);
