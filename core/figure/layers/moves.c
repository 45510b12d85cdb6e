#include "core/figure/arrows.h"
#include "core/figure/forks.h"
#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"
#include "core/figure/listing.h"
#include "core/figure/turns.h"

#include <glib/gi18n.h>

/* In a heap game the two players' moves are the same, and are drawn once. */
static gboolean
is_shared (const VgPainting *painting)
{
  return vg_painting_shows (painting, VG_LAYER_LOSING);
}

static gboolean
has_room (const VgPainting *painting)
{
  return vg_listing_has_room (painting) && painting->lists_moves;
}

static gboolean
is_tinted (const VgPainting *painting)
{
  return painting->lists_moves && !has_room (painting)
         && vg_listing_can_tint (painting->game, painting->view);
}

static gboolean
is_crowded (VgPainting *painting)
{
  return !has_room (painting) && !is_tinted (painting);
}

static VgShade
shade_kind (const VgPainting *painting, VgState state, gpointer data)
{
  const GArray *options = vg_listing_get (painting, state);
  gboolean may_be_best[2] = { FALSE, FALSE };

  if (options == NULL)
    return VG_ROLE_NONE;
  VG_FOR_EACH (const VgOption, option, options)
    if (option->optimal != VG_VERDICT_NO && !vg_move_is_stuck (&option->move))
      may_be_best[vg_move_is_outcome (&option->move)] = TRUE;
  if (may_be_best[TRUE] == may_be_best[FALSE])
    return VG_ROLE_NONE;
  return may_be_best[TRUE] ? VG_ROLE_FEW : VG_ROLE_MANY;
}

static void
tint (const VgPainting *painting)
{
  vg_grid_shade (painting, VG_LAYER_MOVES, 0, VG_GRID_PLAIN, shade_kind, NULL);
}

static VgPen
get_pen (const VgPainting *painting, VgPlayer player, gboolean proved)
{
  /* The thin branches of a pale fork would be lost in a tint. */
  gboolean soft = vg_painting_has_numbers (painting) && !(painting->has_chance && painting->tinted);
  VgPen pen = vg_painting_get_move_pen (painting, player, !proved || soft, 0.7);

  pen.dash = proved ? pen.dash : VG_DASH_DOTTED;
  pen.role = is_shared (painting) ? VG_ROLE_GRID : pen.role;
  return pen;
}

static gboolean
has_vectogram (const VgGame *game, VgPlayer player)
{
  for (guint i = 0; i < game->vectograms->len; i++)
    if (vg_owner_includes (vg_game_get_vectogram (game, i)->owner, player))
      return TRUE;
  return FALSE;
}

/* The other player's pieces are not at the nodes, so his moves have no place there. */
static gboolean
shows_player (const VgPainting *painting, VgPlayer player)
{
  if (vg_painting_has_tokens (painting))
    return player == painting->game->tokens[painting->token].player;
  /* The passes of one who never moves would only clutter the other's forks. */
  if (painting->has_chance)
    return has_vectogram (painting->game, player);
  return player == VG_E || !is_shared (painting);
}

static void
add_optimal (VgPainting *painting, VgVec node)
{
  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      VgState state = vg_painting_get_state (painting, node, player);
      gsize last =
          painting->arrows->len + painting->forks->len + vg_painting_get_arrow_budget (painting);
      const GArray *options =
          shows_player (painting, player) ? vg_listing_get (painting, state) : NULL;

      for (guint i = 0; options != NULL && i < options->len
                        && painting->arrows->len + painting->forks->len < last;
           i += vg_forks_count_entries (options, i))
        {
          const VgOption *option = &g_array_index (options, VgOption, i);

          VgPen pen = get_pen (painting, player, option->optimal == VG_VERDICT_YES);

          if (option->optimal == VG_VERDICT_NO)
            continue;
          if (vg_painting_has_tokens (painting))
            vg_turns_add (painting, VG_LAYER_MOVES, 0, state, &option->move, painting->token, pen);
          else if (vg_move_is_outcome (&option->move))
            vg_forks_add_small (painting, VG_LAYER_MOVES, state, options, i, pen);
          else
            vg_arrows_add (painting, VG_LAYER_MOVES, 0, state, &option->move, pen);
        }
    }
}

static void
plan (VgPainting *painting)
{
  VgRect nodes = vg_painting_get_sources (painting);

  if (has_room (painting))
    VG_FOR_NODES (node, nodes)
      add_optimal (painting, node);
}

static VgKey
get_key (const VgPainting *painting, VgPlayer player, gboolean proved)
{
  return (VgKey){ VG_KEY_ARROW, vg_painting_dim_pen (painting, VG_LAYER_MOVES,
                                                     get_pen (painting, player, proved)) };
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  if (is_tinted (painting))
    {
      vg_keys_add_phrase (keys, painting, (VgKey){ VG_KEY_TINT, { VG_ROLE_FEW } },
                          N_ ("a chance move is best for %s"));
      vg_keys_add_tint (keys, VG_ROLE_MANY, _ ("a sure move is best"));
    }
  if (!has_room (painting))
    return;

  gboolean shared = is_shared (painting);
  VgSummary summary = vg_painting_summarize (painting);

  for (VgPlayer player = VG_E; player <= VG_P; player++)
    if (shows_player (painting, player) && vg_painting_has_tokens (painting))
      /* Translators: %s is the name of a token. */
      vg_keys_add (keys, get_key (painting, player, TRUE), _ ("optimal move if %s stood there"),
                   painting->game->tokens[painting->token].name);
    else if (shows_player (painting, player))
      vg_keys_add (keys, get_key (painting, player, TRUE),
                   shared ? _ ("optimal move") : _ ("%s’s optimal move"), vg_player_name (player));
  if (summary.exact < summary.states)
    vg_keys_add (keys, get_key (painting, VG_E, FALSE), _ ("may be optimal"));
}

const VgLayerSpec vg_layer_moves = {
  .layer = VG_LAYER_MOVES,
  .title = N_ ("Optimal moves"),
  .description = N_ ("Both players’ optimal moves at every node"),
  .traits = VG_TRAIT_VALUES | VG_TRAIT_MOVES,
  .plan = plan,
  .tint = tint,
  .tint_group = "move-kinds",
  .has_tint = is_tinted,
  .is_crowded = is_crowded,
  .explain = explain,
};
