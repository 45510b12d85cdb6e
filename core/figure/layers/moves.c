#include "core/figure/arrows.h"
#include "core/figure/layer.h"
#include "core/figure/listing.h"

#include <glib/gi18n.h>

static gboolean
prepare (VgPainting *painting)
{
  painting->arrow_kinds |=
      vg_painting_shows (painting, VG_LAYER_LOSING) ? VG_ARROWS_SHARED : VG_ARROWS_BOTH;
  return TRUE;
}

static gboolean
is_crowded (VgPainting *painting)
{
  return !vg_listing_has_room (painting) || !painting->lists_moves;
}

static void
add_optimal (VgPainting *painting, VgVec node)
{
  /* In a heap game the two players' moves are the same, and are drawn once. */
  gboolean shared = vg_painting_shows (painting, VG_LAYER_LOSING);

  for (VgPlayer player = VG_E; player <= (shared ? VG_E : VG_P); player++)
    {
      VgState state = vg_state_make (node, player);
      gsize last = painting->arrows->len + vg_painting_get_arrow_budget (painting);
      const GArray *options = vg_listing_get (painting, state);

      for (guint i = 0; options != NULL && i < options->len && painting->arrows->len < last; i++)
        {
          const VgOption *option = &g_array_index (options, VgOption, i);
          gboolean proved = option->optimal == VG_VERDICT_YES;
          VgPen pen = vg_painting_get_move_pen (painting, player,
                                                !proved || vg_painting_has_numbers (painting), 0.7);

          pen.dash = proved ? pen.dash : VG_DASH_DOTTED;
          pen.role = shared ? VG_ROLE_GRID : pen.role;
          if (option->optimal != VG_VERDICT_NO)
            vg_arrows_add (painting, VG_LAYER_MOVES, 0, state, &option->move, pen);
        }
    }
}

static void
plan (VgPainting *painting)
{
  VgRect nodes = vg_painting_get_sources (painting);

  if (!is_crowded (painting))
    VG_FOR_NODES (node, nodes)
      add_optimal (painting, node);
}

const VgLayerSpec vg_layer_moves = {
  .layer = VG_LAYER_MOVES,
  .title = N_ ("Optimal moves"),
  .description = N_ ("Both players’ optimal moves at every node"),
  .traits = VG_TRAIT_VALUES | VG_TRAIT_MOVES,
  .prepare = prepare,
  .plan = plan,
  .is_crowded = is_crowded,
};
