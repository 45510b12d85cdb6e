#include "core/document/edit/regions.h"

#include "core/document/edit/private.h"
#include "core/game/tokens.h"

VgGame *
vg_edit_add_region (const VgGame *game, const VgRegion *region, GError **error)
{
  VgGame *edited = vg_game_copy (game);
  g_ptr_array_add (edited->regions, vg_region_ref (region));
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_region (const VgGame *game, guint index, const VgRegion *region, GError **error)
{
  g_return_val_if_fail (index < game->regions->len, NULL);

  VgGame *edited = vg_game_copy (game);
  vg_edit_put_region (edited, index, vg_region_ref (region));
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_remove_region (const VgGame *game, guint index, GError **error)
{
  g_return_val_if_fail (index < game->regions->len, NULL);

  VgGame *edited = vg_game_copy (game);
  g_ptr_array_remove_index (edited->regions, index);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_reorder_region (const VgGame *game, guint index, guint to, GError **error)
{
  g_return_val_if_fail (index < game->regions->len && to < game->regions->len, NULL);

  VgGame *edited = vg_game_copy (game);
  g_ptr_array_insert (edited->regions, (int) to, g_ptr_array_steal_index (edited->regions, index));
  return vg_edit_finish (edited, error);
}

guint
vg_edit_get_tokens (const VgGame *game, const VgRegion *region)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (game);
  guint tokens = 0;

  for (int i = 0; i < game->n_tokens; i++)
    tokens |= vg_region_applies_to (region, &game->tokens[i], owners) ? 1U << i : 0;
  return tokens;
}
