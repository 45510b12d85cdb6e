/* Solves a state with chance and all that it can lead to, by the move rule. It finds the strongly
 * connected sets on the way (Tarjan's method), and keeps only the moves of the states still open.
 */
#pragma once

#include "core/solve/solver.h"

typedef struct VgSearch VgSearch;

VgSearch *vg_search_new (VgSolver *solver);
void vg_search_free (VgSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgSearch, vg_search_free)

/* @root is playable and unsolved. */
gboolean vg_search_solve (VgSearch *search, VgState root);

/* Whether some bounds were left open because the budget of work ran out. */
gboolean vg_search_ran_out (const VgSearch *search);
