#include "tests/export/examples.h"

#include "core/format/examples.h"
#include "core/game/tokens.h"

void
add_example_tests (const char *prefix, GTestDataFunc test)
{
  for (const char *const *name = vg_example_list_names (); *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (prefix, "/", *name, NULL);
      g_test_add_data_func (path, *name, test);
    }
}

VgGame *
load_example (const char *name, int64_t side, VgDiagramOptions *diagram)
{
  g_autoptr (VgGame) whole = vg_example_load (name, NULL, NULL);
  VgGame *game = vg_game_copy (whole);

  /* Each token multiplies the states. */
  side = vg_game_has_tokens (game) ? MIN (side, game->n_tokens > 2 ? 5 : 12) : side;

  int64_t x = MAX (game->lattice.x0, -side / 2), y = MAX (game->lattice.y0, -side / 2);

  game->lattice = vg_rect_intersect (game->lattice, (VgRect){ x, x + side - 1, y, y + side - 1 });
  if (vg_game_has_tokens (game))
    vg_game_spread_tokens (game);
  *diagram = (VgDiagramOptions){ .area = game->lattice };
  vg_view_init (&diagram->view);
  diagram->view.layers = 0;
  return game;
}

gboolean
has_layer (const VgGame *game, VgLayer layer)
{
  return layer != VG_LAYER_COMPARE && layer != VG_LAYER_OVERLAY
         && vg_layer_check (layer, game, NULL);
}

VgPage *
lay_out_game (const VgGame *game, const VgDiagramOptions *diagram, const VgPageOptions *page)
{
  g_autoptr (GError) error = NULL;
  /* On many sheets, a search that never settles would widen the margin for long. */
  VgSolveOptions solve = { .fixed_margin = game->sheets.count > 0, .margin = 16 };
  g_autoptr (VgDiagram) made = vg_diagram_new (
      &(VgDiagramRequest){ game, diagram, .solve = solve.fixed_margin ? &solve : NULL,
                           .required = diagram->view.layers },
      NULL, &error);

  g_assert_no_error (error);
  VgPage *laid_out = vg_diagram_lay_out (made, page, NULL, &error);
  g_assert_no_error (error);
  return laid_out;
}
