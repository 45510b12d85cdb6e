#include "app/command.h"
#include "core/analysis/barrier/direct.h"
#include "core/game/reach.h"

/* A direct barrier is checked against the exact one where that costs next to nothing. */
#define MOST_MOVES_TO_CHECK 1e6
#define MOST_SHEETS_TOLD 8

static gboolean wants_direct;

/* One for each sheet. */
static GPtrArray *
find_exact (const VgCommand *command, GError **error)
{
  VgRect area = vg_filter_clip_rect (command->filter, command->area);
  g_autoptr (VgCache) cache =
      vg_cache_solve (command->game, &command->solve, &command->context, error);
  return cache != NULL ? vg_barriers_find (cache, &area, command->filter, command->first,
                                           &command->context, error)
                       : NULL;
}

static GPtrArray *
build_direct (const VgCommand *command, const VgBoard *board, GError **error)
{
  VgBarrier *direct =
      vg_direct_build (board, command->first, &command->solve, &command->context, error);
  if (direct == NULL)
    return NULL;

  GPtrArray *barriers = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_barrier_unref);
  g_ptr_array_add (barriers, direct);
  return barriers;
}

static void
warn_of_sheets (const VgCommand *command, const GPtrArray *barriers)
{
  guint told = 0;

  for (guint i = 0; i < barriers->len; i++)
    {
      const char *const *warning = vg_barrier_get_warnings (barriers->pdata[i]);
      if (*warning == NULL || told++ >= MOST_SHEETS_TOLD)
        continue;
      g_autofree char *sheet =
          vg_game_dup_sheet_name (command->game, vg_barrier_get_sheet (barriers->pdata[i]));
      for (; *warning != NULL; warning++)
        vg_command_warn (command, 0, "%s%s%s", sheet, *sheet != '\0' ? ": " : "", *warning);
    }
  if (told > MOST_SHEETS_TOLD)
    vg_command_warn (command, 0, "%u sheets in all have warnings; choose one with --at", told);
}

static void
check_direct (const VgCommand *command, const VgBoard *board, const VgBarrier *direct)
{
  VgRect lattice = command->game->lattice;
  if (vg_rect_size (lattice) * MAX (vg_board_estimate_moves (board, lattice), 1)
      > MOST_MOVES_TO_CHECK)
    return;

  g_autoptr (GPtrArray) found = find_exact (command, NULL);
  if (found == NULL)
    return;
  const VgBarrier *exact = found->pdata[0];
  VgAgreement agreement = vg_direct_compare (direct, exact);
  if (agreement.differing > 0 || agreement.wrong > 0)
    {
      g_autofree char *verdict = vg_direct_describe_agreement (direct, exact);
      vg_command_warn (command, 0, "%s", verdict);
    }
}

static gboolean
run_barrier (VgCommand *command, GError **error)
{
  if (!(wants_direct ? vg_direct_check_game : vg_barrier_check_game) (command->game, error))
    return FALSE;
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  if (output == NULL)
    return FALSE;

  g_autoptr (VgBoard) board = wants_direct ? vg_board_new (command->game) : NULL;
  vg_command_set_task (command, "Building the barrier");
  g_autoptr (GPtrArray) barriers =
      wants_direct ? build_direct (command, board, error) : find_exact (command, error);
  VgCsvTable table = vg_command_get_table (command, output);
  if (barriers == NULL || !vg_barriers_write_csv (barriers, command->area, &table, error)
      || !vg_output_commit (output, error))
    return FALSE;
  warn_of_sheets (command, barriers);
  if (wants_direct)
    check_direct (command, board, barriers->pdata[0]);
  return TRUE;
}

static const GOptionEntry options[] = {
  { "direct", 0, 0, G_OPTION_ARG_NONE, &wants_direct, "Build it column by column, with no values" },
  G_OPTION_ENTRY_NULL,
};

const VgCommandSpec vg_command_barrier = {
  .name = "barrier",
  .summary = "Print the barrier between winning and losing",
  .description =
      "The table is CSV: x,y,safe. With E first, each column has its lowest node at which E\n"
      "does not lose; with P first, its highest at which P does not. The moves listed keep\n"
      "it so. The direct method suits lattices too large to solve, but can be wrong.\n"
      "Any other coordinates follow x,y, and each of their sheets has its own barrier.",
  .flags = VG_COMMAND_FIRST | VG_COMMAND_AT,
  .options = options,
  .run = run_barrier,
};
