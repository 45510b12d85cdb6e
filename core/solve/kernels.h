/* The loops that run over whole lines of cells. They are written once, in plain C that the compiler
 * turns into vector instructions, and built once for every processor and again for those with AVX2.
 */
#pragma once

#include "core/solve/cell.h"
#include "core/solve/solve.h"

typedef struct
{
  /* Puts in @cells the best for @mover of the @n_sources (1 or more) at each place, plus a turn if
   * @counts_turn; or VG_CELL_UNSOLVED where a source is not exact. No source overlaps @cells. */
  void (*choose) (VgCell *cells, const VgCell *const *sources, guint n_sources, gsize count,
                  VgPlayer mover, gboolean counts_turn);
  /* The same for one @source, with @cost added, or else the @costs at each place. Unless it is the
   * @first, the choice is between that and what @cells hold. A sum past the limit is unsolved. */
  void (*choose_priced) (VgCell *cells, const VgCell *source, int32_t cost, const int32_t *costs,
                         gsize count, VgPlayer mover, gboolean first);
  /* The first place whose cell is not exact, or @count. */
  gsize (*find_inexact) (const VgCell *cells, gsize count);
  /* Adds solved cells to @summary. */
  void (*tally) (const VgCell *cells, gsize count, VgSummary *summary);
} VgKernels;

const VgKernels *vg_kernels_get (VgMethod method);
