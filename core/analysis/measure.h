/* Bounds on the lengths of states, worked out on demand and kept in a map.
 *
 * Length is the value of a second game, played along the optimal moves. A move that the bounds
 * leave open counts for the lower bound if its player hurries and for the upper if he delays, so
 * the bounds are true whichever way it turns out.
 *
 * The walk goes only where optimal play does. Once that proves to be far, the solution's fold takes
 * all that play could reach, at a fraction of the cost a state, and leaves the walk the cycles. */
#pragma once

#include "core/analysis/cache-private.h"
#include "core/analysis/walk.h"
#include "core/solve/fold.h"
#include "core/solve/graph.h"
#include "core/solve/optimal.h"

#define VG_LENGTH_OPEN ((VgCountBounds){ 0, VG_COUNT_INFINITE })

typedef struct
{
  VgWalk walk;
  const VgAttempt *attempt;
  const VgSolution *solution;
  VgOptimalReader *reader;
  VgGraph graph;
  GArray *moves, *rests;
  const VgFold *fold; /* NULL until the solution has one */
  double patience;    /* the work left before it is called in */
  double toll;        /* the least work that a state is, till then */
  gboolean has_folded;
  int64_t credit;         /* of steps, for trying whether play comes round */
  gboolean is_timed;      /* the value counts P's turns, and turns alternate */
  gboolean lacks_lengths; /* the solver was asked for them in vain */
} VgMeasure;

/* Starts on the attempt's solution, and sets up @map, which is the caller's to clear. An entry's
 * result, from vg_walk_visit(), is the bounds of its length. Clear @measure even on failure. */
gboolean vg_measure_init (VgMeasure *measure, VgStateMap *map, const VgAttempt *attempt,
                          GError **error);
void vg_measure_clear (VgMeasure *measure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgMeasure, vg_measure_clear)

/* The bounds of the length of @state, which lies in the map. Unlike vg_walk_visit(), it may make no
 * entry for one that is finite. */
gboolean vg_measure_take (VgMeasure *measure, VgState state, VgCountBounds *length, GError **error);

static inline VgCount
vg_length_add_move (VgCount length)
{
  return length == VG_COUNT_INFINITE || length == VG_COUNT_UNKNOWN ? length : length + 1;
}

/* VG_COUNT_UNKNOWN unless it is proved. */
static inline VgCount
vg_length_from_bounds (VgCountBounds bounds)
{
  return bounds.low == bounds.high ? bounds.low : VG_COUNT_UNKNOWN;
}

/* What is known of @state to a measure's @map, or to a @fold, which may be NULL. */
static inline VgCountBounds
vg_length_recall (const VgStateMap *map, const VgFold *fold, VgState state)
{
  VgCount length = fold != NULL ? vg_fold_get (fold, state) : VG_FOLD_UNSEEN;
  const VgEntry *entry = length < 0 ? vg_state_map_look_up (map, state) : NULL;

  return length >= 0     ? (VgCountBounds){ length, length }
         : entry != NULL ? entry->result
                         : VG_LENGTH_OPEN;
}
