/* All optimal trajectories from one state. See cache.h for widening, ownership and threads. */
#pragma once

#include "core/analysis/cache.h"

typedef struct VgPaths VgPaths;

/* A move that is proved optimal, or the pass or ending of a stuck player. */
typedef struct
{
  VgState from;
  VgMove move;
  VgCount length; /* this move and all that follow; may be VG_COUNT_INFINITE or VG_COUNT_UNKNOWN */
  VgVerdict best; /* whether it attains the length of `from` */
  gboolean runs_off; /* see vg_paths_run_off() */
} VgPathMove;

#define VG_PATHS_MOST_MOVES 2000000

/* Which of the optimal moves are listed. With chance it is always the one move of best play at each
 * state that this can come to, with an entry for each outcome. No lengths are then known, and
 * `best` says whether the move is proved to earn the value. */
typedef enum
{
  VG_BREADTH_ALL,
  /* All, but more than VG_PATHS_MOST_MOVES are VG_ERROR_LIMIT. The turns of several tokens can
   * reach most of the states, and no picture could show them: with tokens this is the next. */
  VG_BREADTH_PICTURE,
  VG_BREADTH_LINE,  /* those that the solver plays; with tokens, all at the states of that line */
  VG_BREADTH_START, /* those at the start */
} VgBreadth;

/* @start may be any playable node of the world; any other is VG_ERROR_REQUEST. Off the lattice it
 * may take a solve of its own. @used, unless NULL, gets a solution that settles as much as the
 * paths do; the caller unrefs it. */
VgPaths *vg_paths_find (VgCache *cache, VgState start, VgBreadth breadth, VgSolution **used,
                        const VgContext *context, GError **error);

/* A cache in which to find paths: that of @game with a lattice grown to hold @start, which is
 * checked before anything is solved. */
VgCache *vg_paths_solve (const VgGame *game, VgVec start, VgSheet sheet,
                         const VgSolveOptions *options, const VgContext *context, GError **error);

VG_DECLARE_SHARED (VgPaths, vg_paths)

const VgObjective *vg_paths_get_objective (const VgPaths *paths);
VgState vg_paths_get_start (const VgPaths *paths);

VgBreadth vg_paths_get_breadth (const VgPaths *paths);

/* Of the start. */
VgBounds vg_paths_get_value (const VgPaths *paths);
VgCount vg_paths_get_length (const VgPaths *paths);

/* Lends the moves, in the order of their states and then of their steps. */
const VgPathMove *vg_paths_get_moves (const VgPaths *paths, gsize *count);

/* Lends those of them that are made at @state. Logarithmic time. */
const VgPathMove *vg_paths_get_moves_at (const VgPaths *paths, VgState state, gsize *count);

/* Lends the one of those that the solver plays: the first best one, or else the first that may be
 * best. With tokens, P takes the best turn that ends nearest to E, and E the furthest. NULL if no
 * move is proved optimal at @state. With chance it is the first outcome. */
const VgPathMove *vg_paths_choose (const VgPaths *paths, VgState state);

/* Whether play can leave the lattice for a haven, and wander there for ever. It is then followed
 * only until it does so: the last move has an infinite length, and none comes after it. */
gboolean vg_paths_run_off (const VgPaths *paths);

/* Holds the start, every landing and every terminal reached. With tokens it is the lattice. */
VgRect vg_paths_get_extent (const VgPaths *paths);

/* The greatest size of a step's dx or dy: a move further than this from a view cannot cross it. */
int64_t vg_paths_get_longest_step (const VgPaths *paths);

/* NULL if every move and length is settled. */
const char *vg_paths_get_warning (const VgPaths *paths);

/* Why the margin was not widened to settle them; may be NULL. */
const char *vg_paths_get_stop_reason (const VgPaths *paths);
