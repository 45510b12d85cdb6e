/* What a game has that version 1 of the format lacks. */
#include "core/game/game.h"

#include <glib/gi18n.h>

static char *
dup_of_formula (const VgFormula *formula)
{
  g_autofree char *word = vg_formula_dup_newer_word (formula);
  return word != NULL ? g_strdup_printf (_ ("“%s” in a formula"), word) : NULL;
}

static char *
dup_of_ends (const VgEnds *ends)
{
  return vg_ends_are_numbers (ends) ? NULL : g_strdup (_ ("a formula in a range"));
}

static char *
dup_of_parameter (const VgParameter *parameter)
{
  if (!vg_number_is_whole (parameter->value) || !vg_number_is_whole (parameter->min)
      || !vg_number_is_whole (parameter->max))
    return g_strdup (_ ("a parameter with a fraction"));
  return parameter->step.units != 0 ? g_strdup ("<parameter step>") : NULL;
}

static char *
dup_of_region (const VgRegion *region)
{
  char *feature = dup_of_ends (&region->ends);

  feature = feature != NULL ? feature : dup_of_formula (region->where);
  return feature != NULL ? feature : dup_of_formula (region->payoff);
}

static char *
dup_of_move (const VgMoveRule *rule)
{
  char *feature = g_strdup (rule->outcomes != NULL ? "<outcome>"
                            : rule->again          ? "<move again>"
                                                   : NULL);

  for (VgRulePart part = 0; feature == NULL && part < VG_N_RULE_PARTS; part++)
    feature = dup_of_formula (rule->formulas[part]);
  return feature;
}

char *
vg_game_dup_newer_feature (const VgGame *game, int *line)
{
  char *feature = dup_of_ends (&game->ends);

  *line = game->lattice_line;
  if (feature == NULL && vg_game_has_tokens (game))
    {
      *line = game->tokens[0].line;
      return g_strdup ("<token>");
    }
  if (feature == NULL && game->sheets.count > 0)
    {
      *line = game->coordinates[0].line;
      return g_strdup ("<coordinate>");
    }
  if (feature == NULL && game->definitions->len > 0)
    {
      *line = vg_game_get_definition (game, 0)->line;
      return g_strdup (vg_game_get_definition (game, 0)->table != NULL ? "<table>" : "<define>");
    }
  if (feature == NULL && game->objective->version > 1)
    {
      *line = game->rules_line;
      return g_strdup_printf ("objective=\"%s\"", game->objective->name);
    }
  for (guint i = 0; feature == NULL && i < game->parameters->len; i++)
    {
      *line = vg_game_get_parameter (game, i)->line;
      feature = dup_of_parameter (vg_game_get_parameter (game, i));
    }
  for (guint i = 0; feature == NULL && i < game->regions->len; i++)
    {
      *line = vg_game_get_region (game, i)->line;
      feature = dup_of_region (vg_game_get_region (game, i));
    }
  for (guint v = 0; v < game->vectograms->len; v++)
    for (guint i = 0; feature == NULL && i < vg_game_get_vectogram (game, v)->moves->len; i++)
      {
        const VgMoveRule *rule = vg_vectogram_get_move (vg_game_get_vectogram (game, v), i);
        *line = rule->line;
        feature = dup_of_move (rule);
      }
  return feature;
}
