/* The optimal moves of many states at once, for tables and analyses: what
 * vg_solution_list_options() would tell of each, several times as fast. A reader belongs to one
 * thread at a time. */
#pragma once

#include "core/solve/solution.h"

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

/* The moves at @state, in the order of their steps, lent until the next call. A stuck player and a
 * missing state have none. It is fastest when each player's states are read up a column of one
 * sheet, one after another; the two players may be interleaved. */
const VgOptimal *vg_optimal_reader_read (VgOptimalReader *reader, VgState state, guint *count,
                                         GError **error);

/* For states in any order: at least those of vg_solution_list_options() (of VgOption) that are not
 * ruled out, lent until the next call. @state must not be missing from an unfinished solution.
 *
 * A repeating move has as many multiples as the lattice is wide, and few of them are optimal. So
 * with @remember, while there is memory to spare, each node remembers what the ray from it is worth
 * at best and how far away that is. A ray is then followed once, however many states look along it.
 */
const GArray *vg_optimal_reader_list (VgOptimalReader *reader, VgState state, gboolean remember,
                                      GError **error);
