/* Freedom of choice: how many optimal moves the players have. Any thread. */
#pragma once

#include "core/analysis/paths.h"

/* The least and the most optimal moves that @state can have: 0 for a stuck player, unknown where
 * the value is missing. @scratch is an array of VgOption. */
VgCountBounds vg_choices_count (const VgSolution *solution, VgState state, GArray *scratch);

typedef struct
{
  int64_t turns;       /* states at which the player has a move */
  int64_t with_choice; /* those with more than one optimal move */
  int64_t moves;       /* optimal moves at all of them */
} VgFreedom;

typedef struct
{
  VgFreedom of[VG_N_AHEAD][2]; /* by who is ahead, then by player */
} VgChoiceTotals;

/* The totals along @count sets of trajectories; a state that several share counts once. The time
 * follows their size. */
VgChoiceTotals vg_choices_total (const VgPaths *const *paths, guint count);
