#include "core/document/edit/tokens.h"

#include "core/document/edit/captures.h"
#include "core/document/edit/names.h"
#include "core/document/edit/private.h"

#include <glib/gi18n.h>

static gboolean
is_own (const VgRegion *region, const VgToken *token)
{
  return g_strcmp0 (region->token, token->name) == 0;
}

/* Adds a token with a name that is free. */
static VgToken *
append (VgGame *game, VgPlayer player, GError **error)
{
  /* Translators: the names of new tokens, each one word of letters. */
  static const char *const names[2][VG_MAX_TOKENS] = {
    [VG_E] = { N_ ("mouse"), N_ ("rat"), N_ ("hare") },
    [VG_P] = { N_ ("cat"), N_ ("dog"), N_ ("fox") },
  };
  int i = 0;

  while (i < VG_MAX_TOKENS - 1 && vg_game_find_token (game, _ (names[player][i])) >= 0)
    i++;
  return vg_game_add_token (game, _ (names[player][i]), player, 0, error);
}

VgGame *
vg_edit_add_tokens (const VgGame *game, GError **error)
{
  g_return_val_if_fail (!vg_game_has_tokens (game), NULL);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  if (append (edited, VG_E, error) == NULL || append (edited, VG_P, error) == NULL)
    return NULL;
  return vg_edit_add_capture (edited, error);
}

/* Each copy stands right after its original, so that the same regions win on both maps. */
static void
copy_map (VgGame *edited, const VgGame *game, const VgToken *from, const VgToken *to)
{
  g_ptr_array_set_size (edited->regions, 0);
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);

      g_ptr_array_add (edited->regions, vg_region_ref (region));
      if (is_own (region, from))
        g_ptr_array_add (edited->regions, vg_edit_copy_for (region, to->name));
    }
}

VgGame *
vg_edit_add_token (const VgGame *game, VgPlayer player, GError **error)
{
  g_return_val_if_fail (vg_game_has_tokens (game), NULL);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  const VgToken *token = append (edited, player, error);
  int mate = 0;

  if (token == NULL || !vg_edit_respell_captures (edited, game, error))
    return NULL;
  while (edited->tokens[mate].player != player)
    mate++;
  copy_map (edited, game, &edited->tokens[mate], token);
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_rename_token (const VgGame *game, int index, const char *name, GError **error)
{
  g_return_val_if_fail (index >= 0 && index < game->n_tokens, NULL);

  const VgToken *old = &game->tokens[index];
  g_autofree char *clean = vg_edit_clean_text (name);
  g_autoptr (VgGame) edited = vg_game_copy (game);

  if (g_str_equal (clean, old->name))
    return vg_game_ref (game);
  if (!vg_formula_check_spelling (clean, error))
    return NULL;
  vg_token_set_name (&edited->tokens[index], clean);
  for (int axis = 0; axis < 2; axis++)
    if (!vg_edit_write_out (edited, old->columns[axis], edited->tokens[index].columns[axis], error))
      return NULL;
  for (guint i = 0; i < game->regions->len; i++)
    if (is_own (vg_game_get_region (game, i), old))
      vg_edit_put_text (&vg_edit_unshare_region (edited, i)->token, clean);
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_set_token_player (const VgGame *game, int index, VgPlayer player, GError **error)
{
  g_return_val_if_fail (index >= 0 && index < game->n_tokens, NULL);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  if (game->tokens[index].player == player)
    return vg_game_ref (game);
  edited->tokens[index].player = player;
  if (!vg_edit_respell_captures (edited, game, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

/* Leaves out the regions of the token @gone. Those that serve @heir, if any, come to be for all. */
static void
keep_regions (VgGame *edited, const VgGame *game, const VgToken *gone, const VgToken *heir)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);

  g_ptr_array_set_size (edited->regions, 0);
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      gboolean inherited = heir != NULL && is_own (region, heir);

      if (is_own (region, gone) || (inherited && !vg_region_applies_to (region, heir, owners)))
        continue;
      g_ptr_array_add (edited->regions, vg_region_ref (region));
      if (inherited)
        g_clear_pointer (&vg_edit_unshare_region (edited, edited->regions->len - 1)->token, g_free);
    }
}

static gboolean
check_unnamed (const VgGame *game, const VgToken *token, GError **error)
{
  for (int axis = 0; token != NULL && axis < 2; axis++)
    if (vg_edit_is_name_used (game, token->columns[axis]))
      return vg_fail (error, VG_ERROR_INVALID, 0,
                      _ ("formulas still use “%s”; take it out of them first"),
                      token->columns[axis]);
  return TRUE;
}

VgGame *
vg_edit_remove_token (const VgGame *game, int index, GError **error)
{
  g_return_val_if_fail (index >= 0 && index < game->n_tokens, NULL);

  const VgToken *heir = game->n_tokens == 2 ? &game->tokens[1 - index] : NULL;
  g_autoptr (VgGame) edited = vg_game_copy (game);

  vg_game_remove_token (edited, index);
  if (heir != NULL)
    {
      vg_game_remove_token (edited, 0);
      g_ptr_array_set_size (edited->captures, 0);
    }
  keep_regions (edited, game, &game->tokens[index], heir);
  if (!vg_edit_respell_captures (edited, game, error)
      || !check_unnamed (edited, &game->tokens[index], error)
      || !check_unnamed (edited, heir, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

guint
vg_edit_count_own_regions (const VgGame *game, int index)
{
  guint count = 0;

  for (guint i = 0; i < game->regions->len; i++)
    count += is_own (vg_game_get_region (game, i), &game->tokens[index]);
  return count;
}
