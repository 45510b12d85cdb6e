#include "app/command.h"

static gboolean
run_odds (VgCommand *command, GError **error)
{
  const VgGame *game = command->game;
  VgState start = g_array_index (command->from, VgState, 0);

  if (game->objective != VG_OBJECTIVE_PAYOFF)
    return vg_fail (
        error, VG_ERROR_REQUEST, game->rules_line,
        "odds are for games with objective=\"payoff\", and this one has \"%s\"; use solve "
        "for its expected value",
        game->objective->name);

  g_autoptr (VgOutput) output = vg_output_open (command->output, error);
  g_autoptr (VgCache) cache = output != NULL
                                  ? vg_paths_solve (game, start.node, start.sheet, &command->solve,
                                                    &command->context, error)
                                  : NULL;
  g_autoptr (VgOdds) odds =
      cache != NULL ? vg_odds_find (cache, start, &command->context, error) : NULL;
  VgCsvTable table = vg_command_get_table (command, output);

  if (odds == NULL || !vg_odds_write_csv (odds, &table, error) || !vg_output_commit (output, error))
    return FALSE;
  if (odds->warning != NULL)
    vg_command_warn (command, 0, "%s", odds->warning);
  return TRUE;
}

const VgCommandSpec vg_command_odds = {
  .name = "odds",
  .summary = "Print how likely best play from a node is to end with each payoff",
  .description =
      "The table is CSV: payoff,probability, by rising payoff. Endless play is a last row\n"
      "with the payoff never. The game must have the objective payoff.",
  .flags = VG_COMMAND_FIRST | VG_COMMAND_ONE_FROM,
  .run = run_odds,
};
