/* Bounds on the lengths of states, worked out on demand and kept in a map.
 *
 * Length is the value of a second game, played along the optimal moves. A move that the bounds
 * leave open counts for the lower bound if its player hurries and for the upper if he delays, so
 * the bounds are true whichever way it turns out. */
#pragma once

#include "core/analysis/cache-private.h"
#include "core/analysis/walk.h"
#include "core/solve/graph.h"
#include "core/solve/optimal.h"

#define VG_LENGTH_OPEN ((VgCountBounds){ 0, VG_COUNT_INFINITE })

typedef struct
{
  VgWalk walk;
  const VgSolution *solution;
  VgOptimalReader *reader;
  VgGraph graph;
  gboolean is_timed;      /* the value counts P's turns, and turns alternate */
  gboolean lacks_lengths; /* the solver was asked for them in vain */
} VgMeasure;

/* Starts on the attempt's solution, and sets up @map, which is the caller's to clear. An entry's
 * result, from vg_walk_visit(), is the bounds of its length. Clear @measure even on failure. */
gboolean vg_measure_init (VgMeasure *measure, VgStateMap *map, const VgAttempt *attempt,
                          GError **error);
void vg_measure_clear (VgMeasure *measure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgMeasure, vg_measure_clear)

static inline VgCount
vg_length_add_move (VgCount length)
{
  return length == VG_COUNT_INFINITE || length == VG_COUNT_UNKNOWN ? length : length + 1;
}

/* The length in @entry, which may be NULL, if it is proved. */
static inline VgCount
vg_entry_get_length (const VgEntry *entry)
{
  return entry != NULL && entry->result.low == entry->result.high ? entry->result.low
                                                                  : VG_COUNT_UNKNOWN;
}
