#include "app/command.h"

#include "app/page-flags.h"
#include "core/figure/histogram.h"

static gboolean
prepare_odds (VgCommand *command, GError **error)
{
  return !vg_page_flags_name_format (command) || vg_page_flags_prepare (command, error);
}

static gboolean
write_histogram (const VgCommand *command, const VgOdds *odds, VgOutput *output, GError **error)
{
  VgHistogram histogram = { odds, command->game, .axes = VG_AXES_PLAIN };
  VgArtwork artwork = vg_histogram_get_artwork (&histogram);
  VgPageOptions options;

  vg_page_options_init (&options);
  vg_page_flags_apply (&options);
  histogram.bare = !options.legend;
  g_autoptr (VgPage) page = vg_page_new (&artwork, &options, &command->context, error);

  return page != NULL && vg_command_write_page (command, page, output, error);
}

static gboolean
write_table (const VgCommand *command, const VgOdds *odds, VgOutput *output, GError **error)
{
  VgCsvTable table = vg_command_get_table (command, output);

  return vg_odds_write_csv (odds, &table, error) && vg_output_commit (output, error);
}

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

  if (odds == NULL
      || !(vg_page_flags_name_format (command) ? write_histogram : write_table) (command, odds,
                                                                                 output, error))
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
      "with the payoff never. The game must have the objective payoff. If OUT ends in .svg,\n"
      ".pdf, .png or .tex, a histogram is drawn instead.",
  .flags = VG_COMMAND_FIRST | VG_COMMAND_ONE_FROM | VG_COMMAND_PAGE,
  .prepare = prepare_odds,
  .run = run_odds,
};
