/* Solves a state with chance and all that it can lead to, by the move rule. It finds the strongly
 * connected sets on the way (Tarjan's method), and keeps only the moves of the states still open.
 */
#pragma once

#include "core/solve/solver.h"

typedef struct VgSearch VgSearch;

VgSearch *vg_search_new (VgSolver *solver);
void vg_search_free (VgSearch *search);

/* Gives what follows this @share of the budget of work, whatever has been spent. */
void vg_search_allot (VgSearch *search, double share);

/* @root is playable and unsolved. */
gboolean vg_search_solve (VgSearch *search, VgState root);

/* Why some knot was given up, as vg_solution_dup_stop_reason() has it; or NULL. */
const char *vg_search_explain (const VgSearch *search);
