#include "app/command.h"

static gboolean
run_examples (VgCommand *command, GError **error)
{
  g_set_error (error, VG_ERROR, VG_ERROR_REQUEST, "this command is not built yet");
  return FALSE;
}

const VgCommandSpec vg_command_examples = { .name = "examples", .summary = "", .run = run_examples };
