#include "app/command.h"
#include "core/analysis/barrier/direct.h"
#include "core/format/tables.h"
#include "core/game/reach.h"

/* A direct barrier is checked against the exact one where that costs next to nothing. */
#define MOST_MOVES_TO_CHECK 1e6

static gboolean wants_direct;

static VgBarrier *
find_exact (const VgCommand *command, GError **error)
{
  g_autoptr (VgCache) cache =
      vg_cache_solve (command->game, &command->solve, &command->context, error);
  return cache != NULL
             ? vg_barrier_find (cache, &command->area, command->first, &command->context, error)
             : NULL;
}

static void
check_direct (const VgCommand *command, const VgBoard *board, const VgBarrier *direct)
{
  VgRect lattice = command->game->lattice;
  if (vg_rect_size (lattice) * MAX (vg_board_estimate_moves (board, lattice), 1)
      > MOST_MOVES_TO_CHECK)
    return;

  g_autoptr (VgBarrier) exact = find_exact (command, NULL);
  if (exact == NULL)
    return;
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
  if (!vg_barrier_check_game (command->game, error))
    return FALSE;
  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  if (output == NULL)
    return FALSE;

  g_autoptr (VgBoard) board = wants_direct ? vg_board_new (command->game) : NULL;
  vg_command_set_task (command, "Building the barrier");
  g_autoptr (VgBarrier) barrier =
      wants_direct
          ? vg_direct_build (board, command->first, &command->solve, &command->context, error)
          : find_exact (command, error);
  if (barrier == NULL
      || !vg_barrier_write_csv (barrier, &command->area, output, &command->context, error)
      || !vg_output_commit (output, error))
    return FALSE;
  for (const char *const *warning = vg_barrier_get_warnings (barrier); *warning != NULL; warning++)
    vg_command_warn (command, 0, "%s", *warning);
  if (wants_direct)
    check_direct (command, board, barrier);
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
      "it so. The direct method suits lattices too large to solve, but can be wrong.",
  .flags = VG_COMMAND_FIRST,
  .options = options,
  .run = run_barrier,
};
