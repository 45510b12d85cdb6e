/* The moves at a state that the bounds do not rule out.
 *
 * A repeating move has as many multiples as the lattice is wide, and few of them are optimal. So
 * each node remembers, for each direction, what the ray from it is worth at best and how far away
 * that is. A ray is then followed once, however many states look along it. */
#pragma once

#include "core/analysis/state-map.h"
#include "core/solve/solution.h"

#define VG_MAX_RAYS 16

typedef struct
{
  const VgSolution *solution;
  VgBudget *budget;
  gboolean has_repeats;
  GArray *options; /* of VgOption: the result */
  GArray *steps;
  guint n_rays;
  VgVec directions[VG_MAX_RAYS];
  VgStateMap rays[VG_MAX_RAYS];
} VgCandidates;

/* It borrows @solution, which is complete, and @budget. */
void vg_candidates_init (VgCandidates *candidates, const VgSolution *solution, VgBudget *budget);
void vg_candidates_clear (VgCandidates *candidates);

/* Fills `options` with at least those of vg_solution_list_options() that are not ruled out. */
void vg_candidates_list (VgCandidates *candidates, VgState state);
