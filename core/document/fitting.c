#include "core/document/fitting.h"

#include "core/document/edit/parameters.h"
#include "core/figure/layers.h"
#include "core/view/panels.h"

void
vg_view_init_for_game (VgView *view, const VgGame *game)
{
  vg_view_init (view);
  view->axes = VG_AXES_PLAIN;
  if (vg_layer_check (VG_LAYER_LOSING, game, NULL))
    view->layers = VG_LAYER_BIT (VG_LAYER_LOSING) | VG_LAYER_BIT (VG_LAYER_VECTOGRAMS);
  if (vg_game_has_tokens (game))
    view->layers = VG_LAYER_BIT (VG_LAYER_VALUES) | VG_LAYER_BIT (VG_LAYER_REGIONS)
                   | VG_LAYER_BIT (VG_LAYER_VECTOGRAMS);
  vg_view_suit_default_layers (view, game);
}

void
vg_view_complete_overlay (VgView *view, const VgGame *game)
{
  if (!vg_view_shows (view, VG_LAYER_OVERLAY) || view->varied != NULL || game->parameters->len == 0)
    return;

  const VgParameter *first = vg_game_get_parameter (game, 0);
  int64_t low, high;
  vg_parameter_get_slider (first, &low, &high);
  g_autofree char *text = vg_settings_suggest (low, high, VG_USUAL_OVERLAY_CURVES);
  g_autoptr (VgSettings) settings = vg_settings_parse (first->name, text, NULL);
  vg_view_set_overlay (view, settings);
}

VgView
vg_view_trim (const VgView *view, const VgGame *game)
{
  VgView trimmed = *view;

  vg_view_set_overlay (&trimmed, NULL);
  VgView implied = trimmed;
  vg_view_complete_overlay (&implied, game);
  return vg_view_shows (view, VG_LAYER_OVERLAY) && !vg_view_equal (view, &implied) ? *view
                                                                                   : trimmed;
}

void
vg_view_follow_edit (VgView *view, const VgGame *before, const VgGame *after)
{
  vg_view_follow_coordinates (view, before, after);
  if (view->varied != NULL)
    vg_view_replace_parameter (view, view->varied,
                               vg_game_find_successor (before, after, view->varied));
}

void
vg_view_settle (VgView *view, const VgGame *game)
{
  vg_view_set_state (view, game, vg_view_get_state (view, game, VG_E));
}
