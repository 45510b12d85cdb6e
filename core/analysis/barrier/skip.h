/* Skipping nodes whose moves are formulas, which no two nodes need share.
 *
 * Bounds on the formulas give a rectangle that holds every landing, two turns on, from a stretch of
 * a column. If all of it lies on the unsafe side of the barrier, and every ending on the way is
 * unsafe, then every node of the stretch fails. */
#pragma once

#include "core/analysis/barrier/trial.h"

/* The least rank of the barrier over any range of its columns: a segment tree. */
typedef struct
{
  int64_t *ranks;
  gsize n_columns;
} VgFloor;

gboolean vg_floor_init (VgFloor *floor, VgRect area, const VgContext *context, GError **error);

/* Takes in the column @x of @direct, just built. */
void vg_floor_add (VgFloor *floor, const VgBarrier *direct, int64_t x);

/* How many nodes of column @x, of the ranks @first to @last and from the first on, provably fail.
 */
int64_t vg_court_skip (VgCourt *court, const VgFloor *floor, int64_t x, int64_t first,
                       int64_t last);
