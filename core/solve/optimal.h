/* The optimal moves of many states at once, for tables and analyses: what
 * vg_solution_list_options() would tell of each, several times as fast. A reader belongs to one
 * thread at a time. */
#pragma once

#include "core/solve/ray-index.h"

typedef struct VgOptimalReader VgOptimalReader;

/* A move that is optimal, or that the bounds cannot rule out. */
typedef struct
{
  VgStep step;
  gboolean proved;
  const VgChance *chance; /* NULL unless it is one outcome of a chance move, which has them all */
} VgOptimal;

/* It borrows both. A reading fails, with NULL, only as a meter does. */
VgOptimalReader *vg_optimal_reader_new (const VgSolution *solution, const VgContext *context);
void vg_optimal_reader_free (VgOptimalReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgOptimalReader, vg_optimal_reader_free)

/* A repeating move or a straight family has as many members as the lattice is wide, and few of them
 * are optimal. So while memory lasts, a reader looks those up in an index. It makes its own, unless
 * it is given one to share with other threads before it reads. */
void vg_optimal_reader_share (VgOptimalReader *reader, VgRayIndex *index);

/* The moves at @state, in the order of their steps, lent until the next call. A stuck player and a
 * missing state have none. It is fastest when each player's states are read up a column of one
 * sheet, one after another; the two players may be interleaved. */
const VgOptimal *vg_optimal_reader_read (VgOptimalReader *reader, VgState state, guint *count,
                                         GError **error);

/* For states in any order: at least those of vg_solution_list_options() (of VgOption) that are not
 * ruled out, lent until the next call. @state must not be missing from an unfinished solution.
 * Only with @remember does it use the index, which needs a complete solution. */
const GArray *vg_optimal_reader_list (VgOptimalReader *reader, VgState state, gboolean remember,
                                      GError **error);

/* The multiples of `step` from `from`, each step at a further `cost`. */
typedef struct
{
  VgState from;
  VgStep step;
  int64_t cost;
  VgValue value; /* the outcome of the best */
} VgRay;

/* As vg_optimal_reader_list() when it remembers, but with no costs in the moves, and of a ray it
 * may list only the first optimal multiple. If there are more, the ray from that one's tip is then
 * among the @rests (of VgRay). Those have at most VG_RAY_INDEX_MOST_COURSES pairs of a step and a
 * cost. */
const GArray *vg_optimal_reader_list_heads (VgOptimalReader *reader, VgState state, GArray *rests,
                                            GError **error);

/* The same for one of those rests. */
const GArray *vg_optimal_reader_list_rest (VgOptimalReader *reader, const VgRay *rest,
                                           GArray *rests, GError **error);
