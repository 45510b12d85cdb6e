/* Results as CSV, the same from the commands and from the window. Any thread. */
#pragma once

#include "core/base/output.h"
#include "core/solve/solution.h"
#include "core/text/field.h"

/* The pieces of a row. A value is a decimal, inf or -inf. A move is (dx dy …) or a name, with a
 * question mark if @verdict is VG_VERDICT_MAYBE. */
void vg_csv_append_integer (GString *row, int64_t integer);
void vg_csv_append_value (GString *row, VgValue value, VgRounding rounding);
void vg_csv_append_count (GString *row, VgCount count); /* nothing if it is unknown */
void vg_csv_append_move (GString *row, VgStep step, VgVerdict verdict);
void vg_csv_append_chance (GString *row, const VgChance *chance, VgVerdict verdict);

/* Each column of a node, and a comma after it. */
void vg_csv_append_node (GString *row, VgVec node, VgSheet sheet);

/* A column added to the table of values. @append adds the cell of @state to @row, or nothing for an
 * empty one; several threads call it at once. */
typedef struct
{
  const char *name;
  void (*append) (GString *row, VgState state, gconstpointer data);
  gconstpointer data;
} VgCsvColumn;

/* All zero is the default. */
typedef struct
{
  const VgRect *area; /* NULL: the lattice */
  const VgCsvColumn *columns;
  guint n_columns;
  const VgFilter *filter; /* NULL: every row */
} VgCsvOptions;

/* How much of a table the bounds left open. */
typedef struct
{
  int64_t values; /* rows with no value */
  int64_t moves;  /* rows with a move that is neither proved nor ruled out */
} VgCsvUnsettled;

/* Streams the columns of a node and mover,value,low,high,optimal for a complete @solution, in
 * memory that does not grow with the lattice. The caller commits @output. @options and @unsettled
 * may be NULL. */
gboolean vg_csv_write_values (VgOutput *output, const VgSolution *solution,
                              const VgCsvOptions *options, VgCsvUnsettled *unsettled,
                              const VgContext *context, GError **error);
