#include "app/command.h"
#include "core/analysis/hints/hints.h"

static gboolean
run_check (VgCommand *command, GError **error)
{
  g_autoptr (VgBoard) board = vg_board_new (command->game);
  gboolean whole;
  if (!vg_board_check_briefly (board, &whole, &command->context, error))
    return FALSE;
  if (!whole)
    vg_command_warn (
        command, 0,
        "the lattice is too large to solve, and its formulas were tried on only a part of it");

  g_autoptr (GPtrArray) hints =
      vg_hints_find (command->game, VG_AXES_PLAIN, &command->context, error);
  if (hints == NULL)
    return FALSE;
  for (guint i = 0; i < hints->len; i++)
    {
      const VgHint *hint = g_ptr_array_index (hints, i);
      vg_command_warn (command, hint->line, "%s", hint->message);
    }

  /* The result is empty, and a Makefile can use it as a mark that the check has passed. */
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  return output != NULL && vg_output_commit (output, error);
}

const VgCommandSpec vg_command_check = {
  .name = "check",
  .summary = "Check a game file, and warn of likely mistakes",
  .description = "A sound file, whose formulas work all over the lattice, prints nothing but "
                 "warnings.",
  .run = run_check,
};
