/* The trajectories from one start, with ever coarser outlines of them, so that millions of moves
 * can be drawn from afar at the cost of a few thousand. Immutable; any thread. */
#pragma once

#include "core/analysis/line.h"
#include "core/analysis/odds.h"

/* Fewer moves than this need no outline. */
#define VG_TRACK_FEW 1500
#define VG_TRACK_MAX_LEVELS 42

typedef struct
{
  VgVec from, to;
  VgPlayer mover;
} VgSegment;

/* The moves with both ends rounded to multiples of `grain`, each once, by from.x. Rounding keeps a
 * connected figure connected. */
typedef struct
{
  int64_t grain;
  VgSegment *segments;
  gsize count;
} VgOutline;

/* A move of a game with chance, or one outcome of it, and how often a game has it on average. */
typedef struct
{
  const VgPathMove *move;
  double times;
} VgFlow;

typedef struct
{
  VgPaths *paths;
  VgLine *line;                            /* the one of them that the solver plays */
  VgRect followed;                         /* the part of their extent that a page makes room for */
  gboolean has_slow_moves;                 /* optimal, but not best */
  VgOutline outlines[VG_TRACK_MAX_LEVELS]; /* finest first */
  guint n_outlines;
  /* With chance, in place of the outlines: the moves that are worth drawing, in their order. Those
   * that stay put are not. */
  VgFlow *flows;
  guint n_flows;
  double least_flow; /* those that are rarer are left out; 0 if none are */
} VgTrack;

/* @odds are those of the same start, or NULL without chance. Fails on cancellation, or for lack of
 * memory. */
VgTrack *vg_track_new (const VgPaths *paths, const VgOdds *odds, VgRect lattice,
                       const VgContext *context, GError **error);
VG_DECLARE_SHARED (VgTrack, vg_track)

/* Lend what may cross the columns of @nodes. */
const VgPathMove *vg_track_get_moves_near (const VgTrack *track, VgRect nodes, gsize *count);
const VgSegment *vg_track_get_segments_near (const VgTrack *track, guint level, VgRect nodes,
                                             gsize *count);
