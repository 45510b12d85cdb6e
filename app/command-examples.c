#include "app/command.h"

#include "core/format/examples.h"

static gboolean
list_examples (VgOutput *output, GError **error)
{
  for (const char *const *name = vg_example_list_names (); *name != NULL; name++)
    {
      g_autoptr (VgGame) game = vg_example_load (*name, NULL, error);

      if (game == NULL || !vg_output_printf (output, error, "%-12s %s\n", *name, game->title))
        return FALSE;
    }
  return TRUE;
}

static gboolean
run_examples (VgCommand *command, GError **error)
{
  if (command->operand != NULL)
    {
      g_autoptr (GBytes) text = vg_example_dup_bytes (command->operand, error);

      return text != NULL && vg_output_save (command->output, text, NULL, NULL, error);
    }

  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  return output != NULL && list_examples (output, error) && vg_output_commit (output, error);
}

const VgCommandSpec vg_command_examples = {
  .name = "examples",
  .summary = "List the built-in games, or print one",
  .description = "With no NAME it lists the names and titles. With one it prints that game file:\n"
                 "  vectogram examples wythoff -o wythoff.vgame\n"
                 "  vectogram examples extinction | vectogram barrier -\n",
  .flags = VG_COMMAND_NO_GAME,
  .run = run_examples,
};
