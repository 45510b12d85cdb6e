#include "core/document/fitting.h"

#include "core/figure/layers.h"
#include "core/view/panels.h"

#include <math.h>

/* In nodes: how far a piece looks for ground. */
#define FARTHEST_FOOTING 32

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
  g_autofree char *text = vg_settings_suggest (first, VG_USUAL_OVERLAY_CURVES);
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

gboolean
vg_board_find_footing (const VgBoard *board, int token, double x, double y, VgVec *node)
{
  const VgBoard *map = vg_board_get_map (board, token);
  VgRect lattice = vg_board_get_game (board)->lattice;
  double least = INFINITY;

  x = CLAMP (x, (double) lattice.x0, (double) lattice.x1);
  y = CLAMP (y, (double) lattice.y0, (double) lattice.y1);
  VgVec middle = { llround (x), llround (y) };
  VgRect seen = VG_RECT_EMPTY;
  for (int64_t reach = 0; reach <= FARTHEST_FOOTING && (double) reach - 0.5 < least; reach++)
    {
      VgRect square =
          vg_rect_intersect (vg_rect_grow (vg_rect_spanning (middle, middle), reach), lattice);

      VG_FOR_NODES (tried, square)
        {
          double distance = hypot ((double) tried.x - x, (double) tried.y - y);

          if (distance < least && !vg_rect_contains (seen, tried)
              && vg_board_check_start (map, tried, VG_FLAT, NULL))
            {
              least = distance;
              *node = tried;
            }
        }
      seen = square;
    }
  return least < INFINITY;
}

void
vg_view_step_aside (VgView *view, const VgBoard *board)
{
  const VgGame *game = vg_board_get_game (board);
  VgState state = vg_view_get_state (view, game, VG_E);

  for (int i = 0; i < game->n_tokens; i++)
    {
      VgVec node = vg_state_get_token (state, i);

      if (!(view->has_selection && i == vg_view_get_token (view, game))
          && vg_board_find_footing (board, i, (double) node.x, (double) node.y, &node))
        vg_state_put_token (&state, i, node);
    }
  vg_view_set_state (view, game, state);
}
