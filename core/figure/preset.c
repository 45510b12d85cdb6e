#include "core/figure/preset.h"

#include "core/base/parse.h"

#include <glib/gi18n.h>
#include <math.h>

#define LAYER(name) VG_LAYER_BIT (VG_LAYER_##name)

/* Nodes tried along each side of the area, in search of a start. */
#define SAMPLES 64

static const char *const names[VG_N_PRESETS + 1] = {
  "rules", "first-stage", "values", "trajectories", "barrier", "exercise", NULL
};

static const struct
{
  const char *title;
  VgLayers layers;
} presets[VG_N_PRESETS] = {
  [VG_PRESET_RULES] = { N_ ("The rules"), LAYER (VECTOGRAMS) },
  [VG_PRESET_FIRST_STAGE] = { N_ ("The first stage"),
                              LAYER (VALUES) | LAYER (STAGES) | LAYER (MOVES) },
  [VG_PRESET_VALUES] = { N_ ("All values"), LAYER (VALUES) },
  [VG_PRESET_TRAJECTORIES] = { N_ ("Optimal trajectories"), LAYER (PATHS) },
  [VG_PRESET_BARRIER] = { N_ ("The barrier"), LAYER (BARRIER) | LAYER (REGIONS) },
  [VG_PRESET_EXERCISE] = { N_ ("Exercise sheet"), LAYER (VECTOGRAMS) },
};

const char *
vg_preset_get_name (VgPreset preset)
{
  return names[preset];
}

const char *
vg_preset_get_title (VgPreset preset)
{
  return _ (presets[preset].title);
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
vg_preset_drop_selection (VgView *view)
{
  if (view->has_selection && vg_view_shows (view, VG_LAYER_PATHS))
    vg_view_add_pin (view, vg_state_make (view->selection, view->first), NULL);
  view->has_selection = FALSE;
}

void
vg_preset_apply (VgPreset preset, const VgGame *game, VgDiagramOptions *options)
{
  VgView *view = &options->view;

  view->layers = presets[preset].layers;
  if (preset == VG_PRESET_BARRIER && vg_layer_check (VG_LAYER_LOSING, game, NULL))
    view->layers = LAYER (LOSING);
  else if (!vg_layer_check (VG_LAYER_BARRIER, game, NULL))
    vg_view_set_layer (view, VG_LAYER_BARRIER, FALSE);
  view->stage = preset == VG_PRESET_FIRST_STAGE ? 1 : VG_STAGE_ALL;
  options->blanks = preset == VG_PRESET_EXERCISE;
  vg_preset_drop_selection (view);
}

/* Higher is better. Nearness to the goal, which is below 1, breaks ties. */
static double
rate_start (const VgObjective *objective, VgBounds value, VgVec node, VgRect area)
{
  double across = (double) (node.x - area.x0) / (double) vg_rect_width (area);
  double up = (double) (node.y - area.y0) / (double) vg_rect_height (area);
  double nearness = 0.99 - (fabs (across - 0.82) + fabs (up - 0.75)) / 2;

  if (!vg_bounds_are_exact (value))
    return nearness;
  return 1 + nearness + (objective->counts_turns && value.low < VG_INFINITY ? value.low + 1.0 : 0);
}

gboolean
vg_preset_choose_start (const VgSolution *solution, VgRect area, VgPlayer first, VgState *start)
{
  const VgObjective *objective = vg_solution_get_game (solution)->objective;
  double best = 0;

  for (int64_t x = area.x0; x <= area.x1; x += 1 + vg_rect_width (area) / SAMPLES)
    for (int64_t y = area.y0; y <= area.y1; y += 1 + vg_rect_height (area) / SAMPLES)
      {
        VgState state = vg_state_make ((VgVec){ x, y }, first);
        VgBounds value = vg_solution_get (solution, state);
        double rating =
            vg_bounds_are_missing (value) ? 0 : rate_start (objective, value, state.node, area);

        if (rating > best)
          {
            best = rating;
            *start = state;
          }
      }
  return best > 0;
}
