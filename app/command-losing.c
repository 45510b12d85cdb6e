#include "app/command.h"

static gboolean
run_losing (VgCommand *command, GError **error)
{
  if (!vg_heap_check_game (command->game, error))
    return FALSE;
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  g_autoptr (VgSolution) solution =
      output != NULL ? vg_solve (command->game, &command->solve, &command->context, error) : NULL;
  if (solution == NULL)
    return FALSE;

  g_autoptr (VgCache) cache = vg_cache_new (solution, &command->solve);
  VgRect area = vg_filter_clip_rect (command->filter, command->area);
  VgSheets sheets = vg_filter_clip_sheets (command->filter, &command->game->sheets);
  VgCsvTable table = vg_command_get_table (command, output);
  g_autoptr (VgLosingPositions) positions =
      vg_losing_positions_find (cache, &area, &sheets, &command->context, error);
  if (positions == NULL || !vg_losing_positions_write_csv (positions, &table, error)
      || !vg_output_commit (output, error))
    return FALSE;

  g_autofree char *what =
      g_strdup_printf ("%" PRId64 " %s not settled, and left out", positions->unsettled,
                       positions->unsettled == 1 ? "node is" : "nodes are");
  if (positions->unsettled > 0)
    vg_command_warn_unsettled (command, solution, what);
  return TRUE;
}

const VgCommandSpec vg_command_losing = {
  .name = "losing",
  .summary = "Print the nodes of a heap game at which the mover loses",
  .description =
      "The table is CSV: x,y and any other coordinates. A terminal that wins for whoever\n"
      "reaches it is among them.",
  .flags = VG_COMMAND_AT,
  .run = run_losing,
};
