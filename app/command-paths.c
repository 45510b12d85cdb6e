#include "app/command.h"
#include "core/text/label.h"

static gboolean wants_one;

static const GOptionEntry options[] = {
  { "one", 0, 0, G_OPTION_ARG_NONE, &wants_one,
    "Print one line of best moves, in the order of play", NULL },
  G_OPTION_ENTRY_NULL,
};

static gboolean
prepare_paths (VgCommand *command, GError **error)
{
  return command->from->len == 1 || (wants_one && command->from->len > 0)
         || vg_command_refuse (error, wants_one
                                          ? "give --from X,Y for the node where play starts"
                                          : "give --from X,Y once, for the node where play starts");
}

static VgPaths *
find_paths (VgCommand *command, VgCache *cache, guint index, GError **error)
{
  VgState start = g_array_index (command->from, VgState, index);

  return vg_paths_find (cache, start, wants_one ? VG_BREADTH_LINE : VG_BREADTH_ALL, NULL,
                        &command->context, error);
}

static gboolean
write_paths (VgCommand *command, VgCache *cache, VgOutput *output, GError **error)
{
  g_autoptr (VgPaths) paths = find_paths (command, cache, 0, error);
  VgCsvTable table = vg_command_get_table (command, output);

  if (paths == NULL || !vg_paths_write_csv (paths, &table, error)
      || !vg_output_commit (output, error))
    return FALSE;
  if (vg_paths_get_warning (paths) != NULL)
    vg_command_warn (command, 0, "%s", vg_paths_get_warning (paths));
  if (vg_paths_run_off (paths))
    vg_command_warn (command, 0,
                     "play can go on for ever past the lattice, and is not followed there");
  return TRUE;
}

static void
warn_of_line (const VgCommand *command, const VgLine *line)
{
  g_autofree char *cycle = vg_line_describe_cycle (line);
  VgLabel start = vg_label_ascii_node (line->start.node, line->start.sheet, VG_FORM_BARE);

  if (cycle != NULL)
    vg_command_warn (command, 0, "from %s: %s", start.text, cycle);
  if (line->warning != NULL)
    vg_command_warn (command, 0, "from %s: %s", start.text, line->warning);
}

static gboolean
write_lines (VgCommand *command, VgCache *cache, VgOutput *output, GError **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_line_unref);
  VgCsvTable table = vg_command_get_table (command, output);

  for (guint i = 0; i < command->from->len; i++)
    {
      g_autoptr (VgPaths) paths = find_paths (command, cache, i, error);
      VgLine *line = paths != NULL ? vg_line_find (paths, &command->context, error) : NULL;

      if (line == NULL)
        return FALSE;
      g_ptr_array_add (lines, line);
    }
  if (!vg_lines_write_csv ((const VgLine *const *) lines->pdata, lines->len, &table, error)
      || !vg_output_commit (output, error))
    return FALSE;
  for (guint i = 0; i < lines->len; i++)
    warn_of_line (command, g_ptr_array_index (lines, i));
  return TRUE;
}

static gboolean
run_paths (VgCommand *command, GError **error)
{
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  if (output == NULL)
    return FALSE;

  VgState start = g_array_index (command->from, VgState, 0);
  g_autoptr (VgCache) cache = vg_paths_solve (command->game, start.node, start.sheet,
                                              &command->solve, &command->context, error);
  return cache != NULL && (wants_one ? write_lines : write_paths) (command, cache, output, error);
}

const VgCommandSpec vg_command_paths = {
  .name = "paths",
  .summary = "Print all optimal trajectories from a node",
  .description =
      "The table is CSV: x,y,mover,dx,dy,payoff,length, with a row for each optimal move\n"
      "that optimal play can reach, on the lattice or off it. The payoff is filled where\n"
      "the game ends. The length counts the move and all that follow it. Any other\n"
      "coordinates follow x,y and dx,dy, and then come again and name if some move has\n"
      "them. With chance it follows one best move at each state, with a row for each outcome.\n"
      "\n"
      "--from is required. Only with --one may it be repeated: one line then follows\n"
      "another. Endless play is printed until a state comes round again. With chance a line\n"
      "is one sample of best play, rolled from a fixed seed.",
  .flags = VG_COMMAND_FIRST | VG_COMMAND_ANY_FROM | VG_COMMAND_AT,
  .options = options,
  .prepare = prepare_paths,
  .run = run_paths,
};
