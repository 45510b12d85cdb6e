#include "core/figure/heat-map.h"
#include "core/figure/layer.h"
#include "core/figure/zeros.h"

#include <glib/gi18n.h>

static void
tint (const VgPainting *painting)
{
  vg_heat_paint (painting, vg_heat_get_strength (painting));
  vg_zeros_hatch (painting, VG_LAYER_HEAT);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  vg_heat_explain (painting, keys, vg_heat_get_strength (painting));
  vg_zeros_explain (painting, VG_LAYER_HEAT, keys);
}

const VgLayerSpec vg_layer_heat = {
  .layer = VG_LAYER_HEAT,
  .title = N_ ("Heat map"),
  .description = N_ ("The values as colours"),
  .traits = VG_TRAIT_VALUES | VG_TRAIT_ZEROS | VG_TRAIT_TINTS,
  .tint = tint,
  .explain = explain,
  .rank = 2,
};
