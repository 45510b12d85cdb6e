/* Freedom of choice: how many optimal moves the players have. Any thread. */
#pragma once

#include "core/analysis/paths.h"

/* The least and the most optimal moves that a state with @options (of VgOption) can have: 0 for a
 * stuck player, and unknown if there are no options or no list. */
VgCountBounds vg_choices_count (const GArray *options);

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

/* The numbers of optimal moves at every stride-th node of a sheet, for views too wide to count them
 * afresh. */
typedef struct
{
  VgRect area;
  int64_t stride, rows;
  guint8 counts[]; /* by column, row and player; 0 where it is not proved; at most 255 */
} VgChoiceMap;

/* See cache.h, but it never widens. Drop it with g_atomic_rc_box_release(). */
VgChoiceMap *vg_choice_map_find (VgCache *cache, const VgRect *area, VgSheet sheet,
                                 const VgContext *context, GError **error);
guint vg_choice_map_get (const VgChoiceMap *map, VgState state);
