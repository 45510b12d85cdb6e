/* Freedom of choice: how many optimal moves the players have. Any thread. */
#pragma once

#include "core/analysis/paths.h"

/* The least and the most optimal moves that @state can have: 0 for a stuck player, missing where
 * the solution is. @scratch is an array of VgOption. */
VgBounds vg_choices_count (const VgSolution *solution, VgState state, GArray *scratch);

typedef enum
{
  VG_AHEAD_E,     /* the value is positive; in a pursuit, E escapes */
  VG_AHEAD_P,     /* negative; in a pursuit, P captures */
  VG_AHEAD_LEVEL, /* a draw */
  VG_AHEAD_UNKNOWN,
  VG_N_AHEAD,
} VgAhead;

VgAhead vg_bounds_get_ahead (VgBounds value, VgObjective objective);

/* Whether @player is proved to want the game over: he is ahead, and does not merely escape. */
gboolean vg_player_hurries (VgPlayer player, VgBounds value, VgObjective objective);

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
