/* The results of analyses and sweeps as CSV, the same from the commands and from the window. The
 * caller commits the output. Any thread. */
#pragma once

#include "core/analysis/barrier/barrier.h"
#include "core/analysis/heap.h"
#include "core/analysis/line.h"
#include "core/analysis/odds.h"
#include "core/base/output.h"
#include "core/study/sweep.h"

/* What the tables have in common. */
typedef struct
{
  const VgGame *game;
  const VgFilter *filter; /* of the rows, by their nodes; may be NULL */
  VgOutput *output;
  const VgContext *context;
} VgCsvTable;

/* The columns of a node, mover, those of a step, again if the game has such moves, payoff and
 * length. */
gboolean vg_paths_write_csv (const VgPaths *paths, const VgCsvTable *table, GError **error);

/* The same columns, for one line after another, each in the order of play. */
gboolean vg_lines_write_csv (const VgLine *const *lines, guint count, const VgCsvTable *table,
                             GError **error);

/* The columns of a node and safe, for the nodes of @barriers (of VgBarrier, in the order of their
 * sheets) that lie in @area. */
gboolean vg_barriers_write_csv (const GPtrArray *barriers, VgRect area, const VgCsvTable *table,
                                GError **error);

/* The columns of a node. */
gboolean vg_losing_positions_write_csv (const VgLosingPositions *positions, const VgCsvTable *table,
                                        GError **error);

/* Writes the file @path, or standard output if it is NULL: a column for each parameter, then
 * value_E,value_P,low_E,high_E,low_P,high_P, and a row for each run. */
gboolean vg_sweep_save_csv (const VgSweep *sweep, const char *path, GError **error);

/* "(0, 0), (1, 2)" in ASCII. The caller unrefs it. */
GBytes *vg_losing_positions_to_text (const VgLosingPositions *positions);

/* payoff,probability; and a last row for endless play, if that can happen. */
gboolean vg_odds_write_csv (const VgOdds *odds, const VgCsvTable *table, GError **error);
