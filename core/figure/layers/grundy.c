#include "core/analysis/grundy.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>

const VgLayerSpec vg_layer_grundy = {
  .layer = VG_LAYER_GRUNDY,
  .title = N_ ("Grundy values"),
  .description = N_ ("The least number that no move leads to."),
  .applies = vg_grundy_check_game,
};
