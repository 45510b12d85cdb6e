#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>

/* That of the chosen token, or if it is the other player's, of one of this player's. */
static const VgBoard *
get_map (const VgPainting *painting)
{
  for (int i = 0; i < painting->game->n_tokens; i++)
    {
      int token = (painting->token + i) % painting->game->n_tokens;

      if (painting->game->tokens[token].player == painting->view->zone_player)
        return vg_board_get_map (painting->figure->board, token);
    }
  return painting->map;
}

static VgShade
shade_zone (const VgPainting *painting, VgState state, gpointer data)
{
  const VgRole *tints = data;
  VgRun run;

  if (!vg_board_get_node (get_map (painting), vg_painting_get_node (painting, state),
                          painting->ground, &run, NULL)
      || run.vectogram[painting->view->zone_player] < 0)
    return VG_ROLE_NONE;
  return tints[run.vectogram[painting->view->zone_player]];
}

static void
tint (const VgPainting *painting)
{
  g_autofree VgRole *tints = g_new0 (VgRole, painting->game->vectograms->len);
  guint rank = 0;

  for (guint i = 0; i < painting->game->vectograms->len; i++)
    if (vg_owner_includes (vg_game_get_vectogram (painting->game, i)->owner,
                           painting->view->zone_player))
      tints[i] = vg_role_of_zone (painting->view->zone_player, rank++);
  /* Asking the board is slower than reading a value. */
  vg_grid_shade (painting, VG_LAYER_ZONES, painting->viewport->on_screen ? 4 : 0, VG_GRID_PLAIN,
                 shade_zone, tints);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  for (guint i = 0, rank = 0; i < painting->game->vectograms->len && rank < VG_MAX_NAMED_KEYS; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (painting->game, i);

      if (vg_owner_includes (vectogram->owner, painting->view->zone_player))
        vg_keys_add_tint (keys, vg_role_of_zone (painting->view->zone_player, rank++),
                          vectogram->name);
    }
}

const VgLayerSpec vg_layer_zones = {
  .layer = VG_LAYER_ZONES,
  .title = N_ ("Zones"),
  .description = N_ ("Which vectogram a player has where"),
  .traits = VG_TRAIT_RULES | VG_TRAIT_TINTS,
  .tint = tint,
  .explain = explain,
  .rank = 13,
};
