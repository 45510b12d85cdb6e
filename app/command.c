#include "app/command.h"

#include "app/interrupt.h"
#include "app/options.h"
#include "app/terminal.h"

gboolean
vg_command_refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

gboolean
vg_command_blame_option (const char *option, GError **error)
{
  if (error == NULL || *error == NULL)
    return FALSE;
  g_autoptr (GError) cause = g_steal_pointer (error);
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "%s: %s", option, cause->message);
  return FALSE;
}

void
vg_command_warn (const VgCommand *command, int line, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  const char *file = command->operand != NULL ? command->operand : "vectogram";
  if (line > 0)
    vg_terminal_say ("%s:%d: warning: %s", file, line, message);
  else
    vg_terminal_say ("%s: warning: %s", file, message);
}

void
vg_command_warn_unsettled (const VgCommand *command, const VgSolution *solution, const char *what)
{
  g_autofree char *reason = vg_solution_dup_stop_reason (solution);
  if (reason != NULL)
    vg_command_warn (command, 0, "%s: %s", what, reason);
  else
    vg_command_warn (command, 0, "%s", what);
}

VgCsvTable
vg_command_get_table (const VgCommand *command, VgOutput *output)
{
  return (VgCsvTable){ command->game, command->filter, output, &command->context };
}

void
vg_command_set_task (VgCommand *command, const char *task)
{
  g_strlcpy (command->task, task != NULL ? task : "", sizeof command->task);
}

static void
show_progress (double fraction, gpointer data)
{
  const VgCommand *command = data;
  if (*command->task != '\0')
    vg_terminal_show_progress (command->task, fraction);
}

static void
name_solving (const VgSolution *solution, gpointer data)
{
  VgCommand *command = data;

  vg_command_set_task (command, "Solving");
  if (vg_solution_get_margin (solution) > 0)
    g_snprintf (command->task, sizeof command->task, "Solving with a margin of %" PRId64,
                vg_solution_get_margin (solution));
}

/* Prints @error, which is about @file if that is not NULL, and returns the exit status. */
static int
report (const GError *error, const char *file)
{
  /* Whoever closed the pipe has all that they wanted. */
  if (error == NULL || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_BROKEN_PIPE))
    return VG_STATUS_DONE;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return VG_STATUS_FAILED;
  if (error->domain == G_OPTION_ERROR)
    {
      vg_terminal_say ("%s: %s\nTry “%s --help”.", g_get_prgname (), error->message,
                       g_get_prgname ());
      return VG_STATUS_WRONG_CALL;
    }
  g_autofree char *message = vg_vgame_describe_error (file != NULL ? file : "vectogram", error);
  vg_terminal_say ("%s", message);
  return VG_STATUS_FAILED;
}

int
vg_command_print (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  vg_output_save (NULL, bytes, NULL, NULL, &error);
  return report (error, NULL);
}

static gboolean
chooses_nothing (const VgCommand *command)
{
  if (command->filter == NULL)
    return FALSE;

  VgSheets sheets = vg_filter_clip_sheets (command->filter, &command->game->sheets);
  return vg_sheets_size (&sheets) == 0
         || vg_rect_is_empty (vg_filter_clip_rect (command->filter, command->area));
}

static int
run (const VgCommandSpec *spec, const VgOptions *options, VgCommand *command)
{
  g_autoptr (GError) error = NULL;
  if (!vg_options_prepare (options, spec, command, &error)
      || (spec->prepare != NULL && !spec->prepare (command, &error)))
    {
      g_autoptr (GError) wrong_call =
          g_error_new_literal (G_OPTION_ERROR, G_OPTION_ERROR_FAILED, error->message);
      return report (wrong_call, NULL);
    }

  gboolean reads_game = (spec->flags & VG_COMMAND_NO_GAME) == 0;
  if (reads_game)
    {
      if (!vg_contents_read_file (command->file, command->operand, &error)
          || !vg_options_apply (command, NULL, &error))
        return report (error, command->operand);
    }

  vg_interrupt_watch (command->context.cancellable, command->output != NULL);
  vg_terminal_start_progress ();
  if (spec->run (command, &error) && chooses_nothing (command))
    vg_command_warn (command, 0, "--at chooses no node of the lattice.");
  vg_terminal_stop_progress ();
  gboolean about_game = reads_game && error != NULL && error->domain == VG_ERROR;
  return report (error, about_game ? command->operand : NULL);
}

int
vg_command_main (const VgCommandSpec *spec, int argc, char **argv)
{
  g_autofree char *name = g_strconcat ("vectogram ", spec->name, NULL);
  g_set_prgname (name);

  g_autoptr (GError) error = NULL;
  g_auto (VgOptions) options = { 0 };
  if (!vg_options_parse (&options, spec, argc, argv, &error))
    return report (error, NULL);
  if (options.help != NULL)
    return vg_command_print (options.help);

  g_auto (VgContents) file = { 0 };
  VgCommand command = {
    .file = &file,
    .from = g_array_new (FALSE, FALSE, sizeof (VgState)),
    .solve = { .watch = name_solving, .watch_data = &command },
    .context = { g_cancellable_new (), show_progress, &command },
  };
  int status = run (spec, &options, &command);
  vg_interrupt_pass_on ();

  g_clear_pointer (&command.game, vg_game_unref);
  g_clear_pointer (&command.filter, vg_filter_free);
  g_free (command.output);
  g_array_unref (command.from);
  g_object_unref (command.context.cancellable);
  return status;
}
