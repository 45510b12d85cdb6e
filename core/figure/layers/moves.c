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
plan (VgPainting *painting)
{
  VgRect nodes = vg_painting_get_sources (painting);

  if (!is_crowded (painting))
    VG_FOR_NODES (node, nodes)
      vg_arrows_add_optimal (painting, VG_LAYER_MOVES, node);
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
