#include "core/document/edit/private.h"

VgGame *
vg_edit_finish (VgGame *game, GError **error)
{
  if (vg_game_finish (game, error))
    return game;
  vg_game_unref (game);
  return NULL;
}

void
vg_edit_put_region (VgGame *game, guint index, VgRegion *region)
{
  vg_region_unref (game->regions->pdata[index]);
  game->regions->pdata[index] = region;
}

VgParameter *
vg_edit_unshare_parameter (VgGame *game, guint index)
{
  g_autoptr (VgParameter) shared = game->parameters->pdata[index];
  return game->parameters->pdata[index] = vg_parameter_copy (shared);
}

VgVectogram *
vg_edit_unshare_vectogram (VgGame *game, guint index)
{
  g_autoptr (VgVectogram) shared = game->vectograms->pdata[index];
  return game->vectograms->pdata[index] = vg_vectogram_copy (shared);
}

VgMoveRule *
vg_edit_unshare_move (VgVectogram *vectogram, guint index)
{
  g_autoptr (VgMoveRule) shared = vectogram->moves->pdata[index];
  return vectogram->moves->pdata[index] = vg_move_rule_copy (shared);
}

void
vg_edit_put_formula (VgFormula **holder, VgFormula *formula)
{
  vg_formula_unref (*holder);
  *holder = formula;
}

gboolean
vg_edit_replace_name (VgFormula **holder, const char *name, const char *replacement, GError **error)
{
  if (!vg_formula_uses (*holder, name))
    return TRUE;
  VgFormula *replaced = vg_formula_replace (*holder, name, replacement, error);
  if (replaced != NULL)
    vg_edit_put_formula (holder, replaced);
  return replaced != NULL;
}

gboolean
vg_edit_replace_in_move (VgMoveRule *rule, const char *name, const char *replacement,
                         GError **error)
{
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (!vg_edit_replace_name (&rule->formulas[part], name, replacement, error))
      return FALSE;
  return TRUE;
}

char *
vg_edit_clean_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *clean = g_string_new (NULL);
  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);
      if ((c >= ' ' || c == '\n' || c == '\t') && c != 0xFFFE && c != 0xFFFF)
        g_string_append_unichar (clean, c);
    }
  return g_strstrip (g_string_free (clean, FALSE));
}
