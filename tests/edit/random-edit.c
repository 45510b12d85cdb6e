#include "tests/edit/random-edit.h"

#include "core/document/edit/bands.h"
#include "core/document/edit/game.h"
#include "core/document/edit/moves.h"
#include "core/document/edit/paint.h"
#include "core/document/edit/parameters.h"
#include "core/document/edit/regions.h"
#include "core/document/edit/vectograms.h"

static int
below (GRand *rand, int64_t count)
{
  return g_rand_int_range (rand, 0, (int) count);
}

static VgVec
random_node (GRand *rand, const VgGame *game)
{
  int64_t x = game->lattice.x0 + below (rand, vg_rect_width (game->lattice));
  return (VgVec){ x, game->lattice.y0 + below (rand, vg_rect_height (game->lattice)) };
}

static VgVec
random_step (GRand *rand)
{
  int64_t x = below (rand, 7) - 3;
  return (VgVec){ x, below (rand, 7) - 3 };
}

VgShape *
vg_random_shape (GRand *rand, const VgGame *game, gboolean bands)
{
  VgVec a = random_node (rand, game);
  VgVec b = random_node (rand, game);
  int form = below (rand, bands ? 6 : 4);

  if (form == 4)
    return vg_shape_new (vg_edit_make_band (game, VG_REGION_ZONE, VG_BANDS_OF_ROWS, a.y, b.y));
  if (form == 5)
    return vg_shape_new (vg_edit_make_band (game, VG_REGION_WALL, VG_BANDS_OF_COLUMNS, a.x, b.x));

  VgShape *shape = vg_shape_new (vg_rect_spanning (a, form == 0 ? b : a));
  if (form >= 2)
    vg_shape_add_line (shape, a, b);
  if (form == 3)
    vg_shape_add_line (shape, b, random_node (rand, game));
  return shape;
}

VgRegion *
vg_random_ink (GRand *rand, const VgGame *game)
{
  static const char *const payoffs[] = { "1", "-2", "x - y" };
  VgRegion *ink = vg_region_new (below (rand, game->vectograms->len > 0 ? 4 : 3), VG_RECT_ALL);

  if (ink->kind == VG_REGION_TERMINAL)
    ink->payoff = vg_formula_parse (payoffs[below (rand, G_N_ELEMENTS (payoffs))], NULL);
  if (ink->kind == VG_REGION_ZONE)
    ink->vectogram =
        g_strdup (vg_game_get_vectogram (game, below (rand, game->vectograms->len))->name);
  return ink;
}

static const char *
random_text (GRand *rand)
{
  static const char *const texts[] = {
    "", "Battle", " a < b & \"c\" ", "Вектограмма", "two\nlines", "bell\a", "x", "rate"
  };
  return texts[below (rand, G_N_ELEMENTS (texts))];
}

static VgGame *
edit_whole (GRand *rand, const VgGame *game)
{
  VgVec by = random_step (rand);
  VgRect lattice = { game->lattice.x0, game->lattice.x1 + by.x, game->lattice.y0 + by.y,
                     game->lattice.y1 };
  int rules = below (rand, 12);

  switch (below (rand, 7))
    {
    case 0:
      return vg_edit_set_lattice (game, lattice, NULL);
    case 1:
      return vg_edit_set_open (game, below (rand, 16), NULL);
    case 2:
      return vg_edit_set_title (game, random_text (rand), NULL);
    case 3:
      return vg_edit_set_about (game, random_text (rand), NULL);
    case 4:
      return vg_edit_set_rules (game, rules % 2, rules % 3, &vg_objectives[rules / 6], NULL);
    case 5:
      return vg_edit_add_parameter (game, NULL);
    default:
      return vg_edit_add_vectogram (game, 1 + below (rand, 3), NULL);
    }
}

static VgGame *
edit_regions (GRand *rand, const VgGame *game)
{
  g_autoptr (VgShape) shape = vg_random_shape (rand, game, TRUE);
  g_autoptr (VgRegion) ink = vg_random_ink (rand, game);
  guint index = below (rand, MAX (game->regions->len, 1));
  VgVec node = random_node (rand, game);
  VgVec by = random_step (rand);

  ink->rect = vg_shape_get_bounds (shape);
  switch (below (rand, game->regions->len > 0 ? 9 : 1))
    {
    case 0:
      return vg_edit_add_region (game, ink, NULL);
    case 1:
      return vg_edit_set_region (game, index, ink, NULL);
    case 2:
      return vg_edit_remove_region (game, index, NULL);
    case 3:
      return vg_edit_reorder_region (game, index, below (rand, game->regions->len), NULL);
    case 4:
      return vg_edit_erase_zones (game, shape, NULL, 1 + below (rand, 3), NULL);
    case 5:
      return vg_edit_move_border (game, VG_FLAT, VG_E, VG_BANDS_OF_ROWS, node.y, node.y + by.y,
                                  NULL);
    default:
      return vg_edit_paint (game, shape, NULL, ink, NULL);
    }
}

static VgGame *
edit_vectogram (GRand *rand, const VgGame *game, guint index)
{
  guint moves = vg_game_get_vectogram (game, index)->moves->len;
  guint move = below (rand, MAX (moves, 1));
  g_autoptr (VgMoveRule) rule = vg_move_rule_new (random_step (rand));

  rule->repeat = below (rand, 5) == 0;
  if (game->parameters->len > 0 && below (rand, 2) == 0)
    rule->formulas[VG_RULE_WHERE] = vg_formula_parse (vg_game_get_parameter (game, 0)->name, NULL);
  switch (below (rand, moves > 0 ? 11 : 7))
    {
    case 0:
      return vg_edit_duplicate_vectogram (game, index, NULL);
    case 1:
      return vg_edit_mirror_vectogram (game, index, NULL);
    case 2:
      return vg_edit_rename_vectogram (game, index, random_text (rand), NULL);
    case 3:
      return vg_edit_remove_vectogram (game, index, NULL);
    case 4:
      return vg_edit_set_owner (game, index, 1 + below (rand, 3), NULL);
    case 7:
      return vg_edit_set_move (game, index, move, rule, NULL);
    case 8:
      return vg_edit_remove_move (game, index, move, NULL);
    case 9:
      return vg_edit_shift_move (game, index, move, random_step (rand), NULL);
    case 10:
      return vg_edit_set_family (game, index, move, g_rand_boolean (rand), NULL);
    default:
      return vg_edit_add_move (game, index, rule, NULL);
    }
}

static VgGame *
edit_parameter (GRand *rand, const VgGame *game, guint index)
{
  VgVec numbers = random_step (rand);

  switch (below (rand, 4))
    {
    case 0:
      return vg_edit_rename_parameter (game, index, random_text (rand), NULL);
    case 1:
      return vg_edit_remove_parameter (game, index, NULL);
    case 2:
      return vg_edit_set_slider (game, index, numbers.x, numbers.y, NULL);
    default:
      return vg_game_with_value (game, vg_game_get_parameter (game, index)->name, numbers.x, NULL);
    }
}

VgGame *
vg_random_edit (GRand *rand, const VgGame *game)
{
  int kind = below (rand, 8);

  if (kind < 2)
    return edit_whole (rand, game);
  if (kind < 5)
    return edit_regions (rand, game);
  if (kind < 7)
    return game->vectograms->len > 0
               ? edit_vectogram (rand, game, below (rand, game->vectograms->len))
               : NULL;
  return game->parameters->len > 0
             ? edit_parameter (rand, game, below (rand, game->parameters->len))
             : NULL;
}
