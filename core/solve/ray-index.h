/* Finds the multiples of a step that lead to a given value, without looking at the others.
 *
 * A line of the lattice is read when it is first asked about, and kept as its stretches of equal
 * value, sorted by that value. Any threads may share an index. */
#pragma once

#include "core/solve/solution.h"

/* No index takes more combinations of a step, a player and a cost than this. */
#define VG_RAY_INDEX_MOST_COURSES 64

typedef struct VgRayIndex VgRayIndex;

/* It borrows @solution. To be looked at, that must be complete and have no tokens or chance. */
VgRayIndex *vg_ray_index_new (const VgSolution *solution);
VG_DECLARE_SHARED (VgRayIndex, vg_ray_index)

/* The multiples of a step from one state. Good for as long as the index. */
typedef struct
{
  const struct VgIndexedLine *line; /* NULL if the index does not take that step */
  int64_t place, cost;
} VgRayView;

/* For @step from @from, with a @cost for each step. A step that does not vg_board_chains() is taken
 * to meet no fence on the way. FALSE if memory is short or the work is stopped. */
gboolean vg_ray_index_look (VgRayIndex *index, const VgState *from, const VgStep *step,
                            int64_t cost, const VgContext *context, VgRayView *view);

/* The least multiple from @first on whose last step does not land on a state with an exact value.
 */
int64_t vg_ray_view_find_stop (const VgRayView *view, int64_t first);

/* Sets *@found to the earliest stretch of the multiples @among at which the value and the cost add
 * up to @wanted. FALSE if there is none. */
gboolean vg_ray_view_find (const VgRayView *view, VgValue wanted, VgRange among, VgRange *found);
