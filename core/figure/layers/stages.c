#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>

#define N_LEVELS 127

static gboolean
work_out (const VgWork *work, GError **error)
{
  VgStages *stages = vg_stages_find (work->cache, work->area, NULL, work->context, error);

  if (stages != NULL)
    vg_workings_add_note (work->workings, VG_LAYER_STAGES, VG_NOTE_WARNING,
                          vg_stages_get_warning (stages));
  work->workings->stages = stages;
  return stages != NULL;
}

static VgBounds
read_number (const VgPainting *painting, VgState state, VgBounds value)
{
  int64_t stage =
      painting->workings->stages != NULL ? vg_stages_get (painting->workings->stages, state) : 0;

  return stage != 0 ? vg_bounds_exactly ((VgValue) stage) : VG_BOUNDS_MISSING;
}

static VgColour
get_colour (const VgPainting *painting, const VgKey *key, double share)
{
  VgPalette palette = painting->draw->palette;

  return vg_colour_mix (vg_palette_get_colour (palette, VG_ROLE_PAPER),
                        vg_palette_get_colour (palette, VG_ROLE_MANY), 0.1 + 0.9 * share);
}

static VgShade
shade_stage (const VgPainting *painting, VgState state, gpointer data)
{
  const VgShade *levels = data;
  int64_t stage = vg_stages_get (painting->workings->stages, state), shown = painting->view->stage;
  int64_t last = vg_stages_get_last (painting->workings->stages);

  if (stage == 0)
    return VG_ROLE_NONE;
  if (shown == VG_STAGE_ALL)
    return levels[MIN ((stage - 1) * N_LEVELS / MAX (last - 1, 1), N_LEVELS)];
  return stage == shown ? VG_ROLE_HIGHLIGHT : stage < shown ? VG_ROLE_FEW : VG_ROLE_NONE;
}

static void
tint (const VgPainting *painting)
{
  VgShade levels[N_LEVELS + 1];

  if (painting->workings->stages == NULL)
    return;
  for (int level = 0; level <= N_LEVELS; level++)
    levels[level] = VG_SHADE_OF_COLOUR (get_colour (painting, NULL, (double) level / N_LEVELS));
  vg_grid_shade (painting, VG_LAYER_STAGES, 0, VG_GRID_HALVES, shade_stage, levels);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  int64_t stage = painting->view->stage;

  if (painting->workings->stages == NULL || stage == 0)
    return;
  if (stage == VG_STAGE_ALL)
    vg_keys_add (keys,
                 (VgKey){ VG_KEY_BAR, .colour = get_colour,
                          .scale = { 1, (VgValue) MAX (
                                            1, vg_stages_get_last (painting->workings->stages)) } },
                 _ ("stage"));
  else
    vg_keys_add (keys, (VgKey){ VG_KEY_TINT, { VG_ROLE_HIGHLIGHT } }, _ ("stage %s"),
                 vg_label_number (stage).text);
  if (stage > 1)
    vg_keys_add_tint (keys, VG_ROLE_FEW, _ ("earlier stages"));
  vg_keys_add_halves (keys, painting);
}

const VgLayerSpec vg_layer_stages = {
  .layer = VG_LAYER_STAGES,
  .title = N_ ("Stages"),
  .description = N_ ("The order in which the values can be filled in"),
  .traits = VG_TRAIT_TINTS,
  .not_with_chance = N_ ("A game with chance has no stages: its values are means, and are not "
                         "filled in one after another."),
  .work_out = work_out,
  .read_number = read_number,
  .tint = tint,
  .explain = explain,
  .rank = 9,
};
