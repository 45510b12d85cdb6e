#include "core/figure/preset.h"

#include "core/analysis/stakes.h"
#include "core/base/parse.h"
#include "core/view/panels.h"

#include <glib/gi18n.h>

#define LAYER(name) VG_LAYER_BIT (VG_LAYER_##name)

static const char *const names[VG_N_PRESETS + 1] = { "rules",        "first-stage", "values",
                                                     "trajectories", "barrier",     "exercise",
                                                     "key",          NULL };

static const struct
{
  const char *title;
  VgLayers layers;
  VgBlanks blanks;
} presets[VG_N_PRESETS] = {
  [VG_PRESET_RULES] = { N_ ("The rules"), LAYER (VECTOGRAMS) },
  [VG_PRESET_FIRST_STAGE] = { N_ ("The first stage"),
                              LAYER (VALUES) | LAYER (STAGES) | LAYER (MOVES) },
  [VG_PRESET_VALUES] = { N_ ("All values"), LAYER (VALUES) },
  [VG_PRESET_TRAJECTORIES] = { N_ ("Optimal trajectories"), LAYER (PATHS) },
  [VG_PRESET_BARRIER] = { N_ ("The barrier"), LAYER (BARRIER) | LAYER (REGIONS) },
  [VG_PRESET_EXERCISE] = { N_ ("Exercise sheet"), LAYER (VECTOGRAMS), VG_BLANKS_EMPTY },
  [VG_PRESET_KEY] = { N_ ("Answer key"), LAYER (VECTOGRAMS), VG_BLANKS_FILLED },
};

const char *
vg_preset_get_name (VgPreset preset)
{
  return names[preset];
}

const char *
vg_preset_get_title (VgPreset preset, const VgGame *game)
{
  if (game->objective->has_costs && preset == VG_PRESET_VALUES)
    return _ ("All total costs");
  if (game->objective->has_costs && preset == VG_PRESET_BARRIER)
    return _ ("Where P can end the game");
  if ((vg_game_has_tokens (game) || vg_game_is_all_or_nothing (game))
      && preset == VG_PRESET_BARRIER)
    return vg_layer_get_title (VG_LAYER_REGIONS);
  return _ (presets[preset].title);
}

gboolean
vg_preset_applies (VgPreset preset, const VgGame *game)
{
  return !vg_game_has_chance (game)
         || (preset != VG_PRESET_FIRST_STAGE && presets[preset].blanks == VG_BLANKS_NONE);
}

gboolean
vg_preset_parse (const char *text, VgPreset *preset, GError **error)
{
  int index = 0;

  if (!vg_parse_keyword (text, names, &index, error))
    return FALSE;
  *preset = (VgPreset) index;
  return TRUE;
}

void
vg_preset_apply (VgPreset preset, const VgGame *game, VgDiagramOptions *options)
{
  VgView *view = &options->view;

  view->layers = presets[preset].layers;
  if (preset == VG_PRESET_BARRIER && vg_layer_check (VG_LAYER_LOSING, game, NULL))
    view->layers = LAYER (LOSING);
  else if (!vg_layer_check (VG_LAYER_BARRIER, game, NULL) || vg_game_is_all_or_nothing (game))
    vg_view_set_layer (view, VG_LAYER_BARRIER, FALSE);
  if (preset == VG_PRESET_TRAJECTORIES && vg_layer_check (VG_LAYER_CLOUD, game, NULL))
    vg_view_set_layer (view, VG_LAYER_CLOUD, TRUE);
  view->stage = preset == VG_PRESET_FIRST_STAGE ? 1 : VG_STAGE_ALL;
  options->blanks = presets[preset].blanks;
  view->played = NULL;
  if (view->has_selection && vg_view_shows (view, VG_LAYER_PATHS))
    vg_view_add_pin (view, vg_view_get_state (view, game, view->first), NULL);
  view->has_pieces |= view->has_selection && vg_game_has_tokens (game);
  view->has_selection = FALSE;
}
