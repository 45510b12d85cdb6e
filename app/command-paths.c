#include "app/command.h"

static gboolean
run_paths (VgCommand *command, GError **error)
{
  g_set_error (error, VG_ERROR, VG_ERROR_REQUEST, "this command is not built yet");
  return FALSE;
}

const VgCommandSpec vg_command_paths = { .name = "paths", .summary = "", .run = run_paths };
