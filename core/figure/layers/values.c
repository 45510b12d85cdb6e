#include "core/figure/heat-map.h"
#include "core/figure/layer.h"
#include "core/figure/zeros.h"

#include <glib/gi18n.h>

/* A settled value that may be whole is written so. */
static VgBounds
read_number (const VgPainting *painting, VgState state, VgBounds value)
{
  if (!painting->has_chance || !vg_bounds_are_exact (value))
    return value;

  VgBounds proof = vg_solution_get_proof (painting->solution, state);
  VgValue whole = round (value.low);
  return proof.low <= whole && whole <= proof.high ? vg_bounds_exactly (whole) : value;
}

static void
tint (const VgPainting *painting)
{
  vg_heat_paint (painting, vg_values_get_heat (painting));
  vg_zeros_hatch (painting, VG_LAYER_VALUES);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  VgSummary summary = vg_painting_summarize (painting);

  if (painting->label_size == 0)
    {
      if (vg_values_get_heat (painting) > 0)
        vg_heat_explain (painting, keys, vg_values_get_heat (painting));
      vg_zeros_explain (painting, VG_LAYER_VALUES, keys);
      return;
    }
  vg_keys_add_phrase (keys, painting, (VgKey){ VG_KEY_ABOVE, { VG_ROLE_E } },
                      vg_keys_get_words (painting)->value_of_e);
  vg_keys_add (keys, (VgKey){ VG_KEY_BELOW, { VG_ROLE_P } }, _ ("P to move"));
  vg_zeros_explain (painting, VG_LAYER_VALUES, keys);
  if (summary.infinite > 0)
    vg_keys_add (keys, (VgKey){ VG_KEY_TEXT, { VG_ROLE_E_SOFT }, .sample = "∞" }, "%s",
                 _ (vg_keys_get_words (painting)->infinite));
  if (summary.exact < summary.states)
    vg_keys_add (keys,
                 (VgKey){ VG_KEY_TEXT,
                          { VG_ROLE_MUTED },
                          .sample = vg_keys_get_words (painting)->bounds,
                          .italic = TRUE },
                 _ ("only bounds are proved"));
}

const VgLayerSpec vg_layer_values = {
  .layer = VG_LAYER_VALUES,
  .title = N_ ("Values"),
  .description = N_ ("The value with E to move above right of each node, and with P below left"),
  .traits = VG_TRAIT_VALUES | VG_TRAIT_ZEROS,
  .read_number = read_number,
  .tint = tint,
  .explain = explain,
  .rank = 1,
};
