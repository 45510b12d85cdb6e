#include "app/command.h"
#include "core/analysis/grundy.h"
#include "core/analysis/lengths.h"
#include "core/analysis/stages.h"
#include "core/base/parse.h"
#include "core/format/csv.h"

#include <unistd.h>

typedef enum
{
  COLUMN_LENGTH,
  COLUMN_STAGE,
  COLUMN_GRUNDY,
  N_COLUMNS,
} Column;

static const char *const column_names[] = { "length", "stage", "grundy", NULL };

static char **with_lists;
static gboolean wants_summary;
static Column added[N_COLUMNS];
static guint n_added;

static gboolean
is_added (Column column)
{
  for (guint i = 0; i < n_added; i++)
    if (added[i] == column)
      return TRUE;
  return FALSE;
}

static gboolean
prepare_solve (VgCommand *command, GError **error)
{
  g_auto (GStrv) lists = g_steal_pointer (&with_lists);
  if (lists == NULL)
    return TRUE;
  if (wants_summary)
    return vg_command_refuse (
        error, "--with adds columns to the table, and --summary prints none; choose one");

  g_autofree char *joined = g_strjoinv (",", lists);
  g_auto (GStrv) names = vg_parse_list (joined);
  for (char **name = names; *name != NULL; name++)
    {
      int column = 0;
      if (!vg_parse_keyword (*name, column_names, &column, error))
        return vg_command_blame_option ("--with", error);
      if (!is_added ((Column) column))
        added[n_added++] = (Column) column;
    }
  return TRUE;
}

static void
warn_unsettled (const VgCommand *command, const VgSolution *solution, VgCsvUnsettled unsettled)
{
  g_autoptr (GString) what = g_string_new (NULL);
  if (unsettled.values > 0)
    g_string_append_printf (what, "%" PRId64 " %s not settled", unsettled.values,
                            unsettled.values == 1 ? "value is" : "values are");
  if (unsettled.moves > 0)
    g_string_append_printf (what, "%s%" PRId64 " %s unsettled moves, marked “?”",
                            what->len > 0 ? ", and " : "", unsettled.moves,
                            unsettled.moves == 1 ? "state has" : "states have");
  if (what->len > 0)
    vg_command_warn_unsettled (command, solution, what->str);
}

static gboolean
print_summary (const VgCommand *command, const VgSolution *solution, VgOutput *output,
               GError **error)
{
  VgSummary summary = vg_solution_summarize (solution, command->area, command->filter);
  g_autoptr (GString) sum = g_string_new (NULL);

  if (vg_solution_has_chance (solution))
    vg_csv_append_value (sum, summary.real_sum, VG_ROUND_NEAREST);
  else
    vg_csv_append_integer (sum, summary.sum);
  vg_output_printf (output, NULL,
                    "states: %" PRId64 "\nexact: %" PRId64 "\nsum: %s\ninfinite: %" PRId64
                    "\nmargin: %" PRId64 "\n",
                    summary.states, summary.exact, sum->str, summary.infinite,
                    vg_solution_get_margin (solution));
  if (!vg_output_commit (output, error))
    return FALSE;
  warn_unsettled (command, solution, (VgCsvUnsettled){ .values = summary.states - summary.exact });
  return TRUE;
}

static void
append_length (GString *row, VgState state, gconstpointer lengths)
{
  vg_csv_append_count (row, vg_lengths_get (lengths, state));
}

static void
append_stage (GString *row, VgState state, gconstpointer stages)
{
  int64_t stage = vg_stages_get (stages, state);
  if (stage > 0)
    vg_csv_append_integer (row, stage);
}

static void
append_grundy (GString *row, VgState state, gconstpointer grundy)
{
  vg_csv_append_count (row, vg_grundy_get (grundy, state.node, state.sheet));
}

static gboolean
print_table (VgCommand *command, VgCache *cache, VgOutput *output, GError **error)
{
  const VgContext *context = &command->context;
  VgRect area = vg_filter_clip_rect (command->filter, command->area);
  VgSheets sheets = vg_filter_get_sheets (command->filter, command->game, command->area);
  g_autoptr (VgLengths) lengths = NULL;
  g_autoptr (VgStages) stages = NULL;
  g_autoptr (VgGrundy) grundy = NULL;
  VgCsvColumn columns[N_COLUMNS];

  for (guint i = 0; i < n_added; i++)
    {
      const char *name = column_names[added[i]];
      if (added[i] == COLUMN_LENGTH)
        {
          lengths = vg_lengths_find (cache, &area, &sheets, VG_LENGTHS_ALL, context, error);
          columns[i] = (VgCsvColumn){ name, append_length, lengths };
        }
      else if (added[i] == COLUMN_STAGE)
        {
          stages = vg_stages_find (cache, &area, &sheets, context, error);
          columns[i] = (VgCsvColumn){ name, append_stage, stages };
        }
      else
        {
          grundy = vg_grundy_find (cache, &area, &sheets, context, error);
          columns[i] = (VgCsvColumn){ name, append_grundy, grundy };
        }
      if (columns[i].data == NULL)
        return FALSE;
    }

  VgCsvOptions options = { &command->area, columns, n_added, command->filter };
  /* Rows that scroll by are their own progress. */
  vg_command_set_task (command,
                       command->output != NULL || !isatty (STDOUT_FILENO) ? "Writing" : NULL);

  /* The added columns may have widened the margin. */
  g_autoptr (VgSolution) solution = vg_cache_dup_widest (cache);

  VgCsvUnsettled unsettled;
  if (!vg_csv_write_values (output, solution, &options, &unsettled, &command->context, error)
      || !vg_output_commit (output, error))
    return FALSE;
  warn_unsettled (command, solution, unsettled);
  const char *warnings[] = { lengths != NULL ? vg_lengths_get_warning (lengths) : NULL,
                             stages != NULL ? vg_stages_get_warning (stages) : NULL,
                             grundy != NULL ? vg_grundy_get_warning (grundy) : NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (warnings); i++)
    if (warnings[i] != NULL)
      vg_command_warn (command, 0, "%s", warnings[i]);
  return TRUE;
}

static gboolean
run_solve (VgCommand *command, GError **error)
{
  /* Opened first, so that a wrong name is not found out after a long solve. */
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  if (output == NULL || (is_added (COLUMN_GRUNDY) && !vg_grundy_check_game (command->game, error)))
    return FALSE;
  command->solve.goal = wants_summary ? VG_GOAL_VALUES : VG_GOAL_MOVES;
  g_autoptr (VgSolution) solution =
      vg_solve (command->game, &command->solve, &command->context, error);
  if (solution == NULL)
    return FALSE;
  if (wants_summary)
    return print_summary (command, solution, output, error);

  g_autoptr (VgCache) cache = vg_cache_new (solution, &command->solve);
  g_clear_pointer (&solution, vg_solution_unref);
  return print_table (command, cache, output, error);
}

static const GOptionEntry options[] = {
  { "with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &with_lists, "Add these columns, in the order given",
    "length,stage,grundy" },
  { "summary", 0, 0, G_OPTION_ARG_NONE, &wants_summary, "Print totals in place of the table" },
  G_OPTION_ENTRY_NULL,
};

const VgCommandSpec vg_command_solve = {
  .name = "solve",
  .summary = "Print the value and the optimal moves of every state",
  .description = "The table is CSV: x,y,mover,value,low,high,optimal. A value is empty unless its\n"
                 "bounds meet, and a move that they neither prove nor rule out is marked \"?\".\n"
                 "Any other coordinates follow x,y. With chance, the numbers are decimals, and\n"
                 "bounds within the tolerance count as meeting.",
  .flags = VG_COMMAND_AT,
  .options = options,
  .prepare = prepare_solve,
  .run = run_solve,
};
