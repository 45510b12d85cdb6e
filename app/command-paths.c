#include "app/command.h"
#include "core/format/tables.h"

static gboolean
run_paths (VgCommand *command, GError **error)
{
  VgState start = vg_state_make (g_array_index (command->from, VgVec, 0), command->first);
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  if (output == NULL)
    return FALSE;

  g_autoptr (VgCache) cache =
      vg_paths_solve (command->game, start.node, &command->solve, &command->context, error);
  if (cache == NULL)
    return FALSE;
  g_autoptr (VgPaths) paths = vg_paths_find (cache, start, NULL, &command->context, error);
  if (paths == NULL || !vg_paths_write_csv (paths, output, &command->context, error)
      || !vg_output_commit (output, error))
    return FALSE;
  if (vg_paths_get_warning (paths) != NULL)
    vg_command_warn (command, 0, "%s", vg_paths_get_warning (paths));
  return TRUE;
}

const VgCommandSpec vg_command_paths = {
  .name = "paths",
  .summary = "Print all optimal trajectories from a node",
  .description =
      "The table is CSV: x,y,mover,dx,dy,payoff,length, with a row for each optimal move\n"
      "that optimal play can reach, on the lattice or off it. The payoff is filled where\n"
      "the game ends. The length counts the move and all that follow it.",
  .flags = VG_COMMAND_FIRST | VG_COMMAND_ONE_FROM,
  .run = run_paths,
};
