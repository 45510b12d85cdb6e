#include "tests/edit/random-edit.h"

#include "core/document/edit/bands.h"
#include "core/document/edit/captures.h"
#include "core/document/edit/chase.h"
#include "core/document/edit/coordinates.h"
#include "core/document/edit/definitions.h"
#include "core/document/edit/game.h"
#include "core/document/edit/outcomes.h"
#include "core/document/edit/paint.h"
#include "core/document/edit/parameters.h"
#include "core/document/edit/regions.h"
#include "core/document/edit/tokens.h"
#include "core/document/edit/vectograms.h"
#include "tests/support/support.h"

VgGame *
vg_wide_game_new (void)
{
  return vg_test_read_game (
      "<game version='2'><parameter name='n' value='6'/>"
      "<define name='upkeep' of='a' as='a * x + t'/><table name='toll'>1 2 3</table>"
      "<rules objective='cost'/><lattice x='0..n' y='0..5'/>"
      "<coordinate name='t' range='-1..n-4'/><coordinate name='h' range='0..2' wrap='true'/>"
      "<terminal t='-1' payoff='y - x'/><terminal x='n' h='1..2'/><wall x='2..3' y='2' t='0..n-5'/>"
      "<wall where='x + t == 5 and y > h'/>"
      "<vectogram name='E' player='E'><move dx='-1' dt='-1' cost='2'/></vectogram>"
      "<vectogram name='P' player='P'><move dy='-1' dt='-1' cost='upkeep(toll(h))'/>"
      "<move dh='1' again='true'/></vectogram>"
      "<zone vectogram='E' y='..n-4'/><zone vectogram='E' y='n-3..' h='..1'/>"
      "<zone vectogram='P' t='-1..n' where='x > 3 or y > 1'/><zone vectogram='P' x='..1'/></game>");
}

VgGame *
vg_chase_game_new (void)
{
  return vg_test_read_game (
      "<game version='2'><parameter name='n' value='3'/><parameter name='a' value='0'/>"
      "<define name='gap' as='abs(cat.x - mouse.x)'/><rules objective='time'/>"
      "<lattice x='0..n' y='0..2'/><token name='cat' player='P'/><token name='mouse' player='E'/>"
      "<token name='dog' player='P'/><capture where='gap == 3 and cat.y > a + 1' "
      "payoff='1'/><capture/>"
      "<terminal x='n' y='0' payoff='1' token='mouse'/><wall x='1' y='1' token='dog'/>"
      "<vectogram name='Walk' player='both'><move dx='k' from='-1' to='1'/><move dy='1'/>"
      "<move dy='-1'/></vectogram><vectogram name='Leap' player='P'><move dx='2'/></vectogram>"
      "<zone vectogram='Walk'/><zone vectogram='Leap' y='2..' token='cat'/></game>");
}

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

const VgSheet *
vg_random_sheet (GRand *rand, const VgGame *game, VgSheet *sheet)
{
  *sheet = VG_FLAT;
  if (vg_game_has_tokens (game))
    return NULL;
  *sheet = vg_sheets_get (&game->sheets, below (rand, (int64_t) vg_sheets_size (&game->sheets)));
  return below (rand, 3) > 0 ? sheet : NULL;
}

static const char *
random_range (GRand *rand)
{
  static const char *const ranges[] = { "0..3", "-2..1", "0..n", "n-2..n+1", "1..a", "2", "1.." };
  return ranges[below (rand, G_N_ELEMENTS (ranges))];
}

/* A number, or a formula with one of the names that @game gives. */
static VgFormula *
random_formula (GRand *rand, const VgGame *game)
{
  int kind = below (rand, 4);

  if (kind == 0 && vg_game_count_coordinates (game) > 0)
    return vg_formula_parse (game->coordinates[below (rand, vg_game_count_coordinates (game))].name,
                             NULL);
  if (kind == 1 && game->parameters->len > 0)
    return vg_formula_parse (vg_game_get_parameter (game, 0)->name, NULL);
  if (kind != 2 || game->definitions->len == 0)
    return vg_formula_new_number (below (rand, 3) - 1);

  const VgDefinition *used = vg_game_get_definition (game, below (rand, game->definitions->len));
  g_autofree char *call = g_strconcat (used->name,
                                       used->table != NULL        ? "(0, 0)"
                                       : *used->arguments != NULL ? "(y)"
                                                                  : "",
                                       NULL);
  return vg_formula_parse (call, NULL);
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
  if (vg_game_has_tokens (game) && g_rand_boolean (rand))
    ink->token = g_strdup (game->tokens[below (rand, game->n_tokens)].name);
  return ink;
}

static const char *
random_text (GRand *rand)
{
  static const char *const texts[] = {
    "",  "Battle", " a < b & \"c\" ", "Вектограмма", "two\nlines", "bell\a", "x", "rate",
    "a", "время"
  };
  return texts[below (rand, G_N_ELEMENTS (texts))];
}

static VgGame *
edit_whole (GRand *rand, const VgGame *game)
{
  VgVec by = random_step (rand);
  VgRect lattice = { game->lattice.x0, game->lattice.x1 + by.x, game->lattice.y0 + by.y,
                     game->lattice.y1 };
  int rules = below (rand, (int64_t) 6 * VG_N_OBJECTIVES);

  switch (below (rand, 10))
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
    case 6:
      return vg_edit_add_coordinate (game, NULL);
    case 7:
      return vg_edit_add_definition (game, g_rand_boolean (rand), NULL);
    case 8:
      return vg_edit_set_range (game, rules % vg_game_count_axes (game), random_range (rand), NULL);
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
  VgSheet shown;
  const VgSheet *sheet = vg_random_sheet (rand, game, &shown);
  g_auto (VgExtent) extent = { 0 };

  ink->rect = vg_shape_get_bounds (shape);
  g_assert_true (vg_extent_parse (random_range (rand), &extent, NULL));
  vg_region_set_extent (ink, below (rand, vg_game_count_axes (game)), extent);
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
      return vg_edit_erase_zones (game, shape, sheet, (VgEraser){ 1 + below (rand, 3) }, NULL);
    case 5:
      return vg_edit_move_border (game, shown, (int) index % MAX (game->n_tokens, 1), VG_E,
                                  VG_BANDS_OF_ROWS, node.y, node.y + by.y, NULL);
    default:
      return vg_edit_paint (game, shape, sheet, ink, NULL);
    }
}

static VgGame *
edit_vectogram (GRand *rand, const VgGame *game, guint index)
{
  guint moves = vg_game_get_vectogram (game, index)->moves->len;
  guint move = below (rand, MAX (moves, 1));
  g_autoptr (VgMoveRule) rule = vg_edit_new_move (game, index, random_step (rand));

  rule->repeat = below (rand, 5) == 0;
  rule->again = below (rand, 5) == 0;
  if (game->objective->has_costs)
    rule->formulas[VG_RULE_COST] = random_formula (rand, game);
  if (game->parameters->len > 0 && below (rand, 2) == 0)
    rule->formulas[VG_RULE_WHERE] = vg_formula_parse (vg_game_get_parameter (game, 0)->name, NULL);

  VgMovePath path = { (int) index, (int) move, -1 };
  guint outcomes = moves > 0 ? vg_move_rule_count_outcomes (vg_edit_get_move (game, path)) : 0;
  path.outcome += outcomes > 0 ? (int) below (rand, outcomes + 1) : 0;
  switch (below (rand, moves > 0 ? 13 : 7))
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
      return vg_edit_set_move (game, path, rule, NULL);
    case 8:
      return vg_edit_remove_move (game, path, NULL);
    case 9:
      return vg_edit_shift_move (game, path, random_step (rand), NULL);
    case 10:
      return vg_edit_set_family (game, path, g_rand_boolean (rand), NULL);
    case 11:
      return vg_edit_add_outcome (game, path, NULL, NULL);
    case 12:
      return outcomes > 0 ? vg_edit_make_plain (game, path, NULL) : NULL;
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
      return vg_edit_set_slider (game, index, VG_WHOLE (numbers.x), VG_WHOLE (numbers.y), NULL);
    default:
      return vg_game_with_value (game, vg_game_get_parameter (game, index)->name,
                                 VG_WHOLE (numbers.x), NULL);
    }
}

static VgGame *
edit_coordinate (GRand *rand, const VgGame *game, int index)
{
  g_autoptr (VgFormula) step = random_formula (rand, game);

  switch (below (rand, 5))
    {
    case 0:
      return vg_edit_remove_coordinate (game, index, game->sheets.ranges[index].high, NULL);
    case 1:
      return vg_edit_set_wrap (game, index, g_rand_boolean (rand), NULL);
    case 2:
      return vg_edit_set_every_step (game, index, step, NULL);
    default:
      return vg_edit_rename_coordinate (game, index, random_text (rand), NULL);
    }
}

static VgGame *
edit_definition (GRand *rand, const VgGame *game, guint index)
{
  static const char *const headings[] = { "f(a)", "g(n)", "rate", "h(t)", "Дань", "T" };
  g_autoptr (VgFormula) formula = random_formula (rand, game);
  gboolean is_table = vg_game_get_definition (game, index)->table != NULL;

  switch (below (rand, 4))
    {
    case 0:
      return vg_edit_set_heading (game, index, headings[below (rand, G_N_ELEMENTS (headings))],
                                  NULL);
    case 1:
      return vg_edit_reorder_definition (game, index, below (rand, game->definitions->len), NULL);
    case 2:
      return vg_edit_remove_definition (game, index, NULL);
    default:
      return vg_edit_set_definition (
          game, index, is_table ? "7\t-8\t9\r\n" : vg_formula_get_text (formula), NULL);
    }
}

static VgGame *
edit_capture (GRand *rand, const VgGame *game, guint index)
{
  g_autoptr (VgFormula) formula = random_formula (rand, game);
  g_autoptr (VgFormula) column = vg_formula_parse (
      vg_game_get_column_name (game, below (rand, vg_game_count_columns (game))), NULL);

  switch (below (rand, 5))
    {
    case 0:
      return vg_edit_remove_capture (game, index, NULL);
    case 1:
      return vg_edit_set_capture_where (game, index, g_rand_boolean (rand) ? column : NULL, NULL);
    case 2:
      return vg_edit_set_capture_payoff (game, index, formula, NULL);
    default:
      return vg_edit_set_capture_within (game, index, below (rand, VG_N_METRICS), formula, NULL);
    }
}

static VgGame *
edit_chase (GRand *rand, const VgGame *game)
{
  g_autoptr (VgShape) shape = vg_random_shape (rand, game, TRUE);
  int token = below (rand, game->n_tokens);
  guint tokens = 1 + below (rand, (1 << game->n_tokens) - 1);

  switch (below (rand, 10))
    {
    case 0:
      return vg_edit_add_token (game, below (rand, 2), NULL);
    case 1:
      return game->n_tokens > 2 ? vg_edit_remove_token (game, token, NULL) : NULL;
    case 2:
      return vg_edit_rename_token (game, token, random_text (rand), NULL);
    case 3:
      return vg_edit_set_token_player (game, token, below (rand, 2), NULL);
    case 4:
      return vg_edit_paint_slow (game, shape, tokens, NULL);
    case 5:
      return vg_edit_clear_ground (game, shape, tokens, NULL);
    case 6:
      return game->vectograms->len > 0 ? vg_edit_give_own_vectogram (
                 game, below (rand, game->vectograms->len), token, NULL)
                                       : NULL;
    default:
      return game->captures->len > (guint) below (rand, 2)
                 ? edit_capture (rand, game, below (rand, game->captures->len))
                 : vg_edit_add_capture (game, NULL);
    }
}

VgGame *
vg_random_edit (GRand *rand, const VgGame *game)
{
  if (vg_game_has_tokens (game) && below (rand, 3) == 0)
    return edit_chase (rand, game);

  int kind = below (rand, 10);

  if (kind == 8 && vg_game_count_coordinates (game) > 0)
    return edit_coordinate (rand, game, below (rand, vg_game_count_coordinates (game)));
  if (kind == 9 && game->definitions->len > 0)
    return edit_definition (rand, game, below (rand, game->definitions->len));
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
