/* The results of analyses and sweeps as CSV, the same from the commands and from the window. The
 * caller commits
 * @output. Any thread. */
#pragma once

#include "core/analysis/barrier/barrier.h"
#include "core/analysis/heap.h"
#include "core/analysis/line.h"
#include "core/base/output.h"
#include "core/study/sweep.h"

/* x,y,mover,dx,dy,payoff,length */
gboolean vg_paths_write_csv (const VgPaths *paths, VgOutput *output, const VgContext *context,
                             GError **error);

/* The same columns, for one line after another, each in the order of play. */
gboolean vg_lines_write_csv (const VgLine *const *lines, guint count, VgOutput *output,
                             const VgContext *context, GError **error);

/* x,y,safe, for the barrier nodes that lie in @area; NULL: all of them. */
gboolean vg_barrier_write_csv (const VgBarrier *barrier, const VgRect *area, VgOutput *output,
                               const VgContext *context, GError **error);

/* Writes the file @path, or standard output if it is NULL: a column for each parameter, then
 * value_E,value_P,low_E,high_E,low_P,high_P, and a row for each run. */
gboolean vg_sweep_save_csv (const VgSweep *sweep, const char *path, GError **error);

/* "(0, 0), (1, 2)" in ASCII; or, @as_csv, a table with the columns x and y. The caller unrefs it.
 */
GBytes *vg_losing_positions_to_text (const VgLosingPositions *positions, gboolean as_csv);
