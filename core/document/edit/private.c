#include "core/document/edit/private.h"

VgGame *
vg_edit_finish (VgGame *game, GError **error)
{
  if (vg_game_validate (game, error))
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
vg_edit_put_formula (VgFormula **slot, VgFormula *formula)
{
  vg_formula_unref (*slot);
  *slot = formula;
}

gboolean
vg_edit_replace_name (VgFormula **slot, const char *name, const char *replacement, GError **error)
{
  if (!vg_formula_uses (*slot, name))
    return TRUE;
  VgFormula *replaced = vg_formula_replace (*slot, name, replacement, error);
  if (replaced != NULL)
    vg_edit_put_formula (slot, replaced);
  return replaced != NULL;
}

gboolean
vg_edit_replace_in_move (VgMoveRule *rule, const char *name, const char *replacement,
                         GError **error)
{
  VgFormula **slots[] = { &rule->dx, &rule->dy, &rule->from, &rule->to, &rule->where };
  for (guint i = 0; i < G_N_ELEMENTS (slots); i++)
    if (!vg_edit_replace_name (slots[i], name, replacement, error))
      return FALSE;
  return TRUE;
}

GHashTable *
vg_edit_index_owners (const VgGame *game)
{
  GHashTable *owners = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < game->vectograms->len; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, i);
      g_hash_table_insert (owners, vectogram->name, GUINT_TO_POINTER (vectogram->owner));
    }
  return owners;
}

VgOwner
vg_edit_get_players (GHashTable *owners, const VgRegion *region)
{
  if (region->kind != VG_REGION_ZONE)
    return 0;
  return GPOINTER_TO_UINT (g_hash_table_lookup (owners, region->vectogram));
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
