/* Edits of coordinates, definitions and ranges, and the names that they must follow. */
#include "core/document/edit/bands.h"
#include "core/document/edit/coordinates.h"
#include "core/document/edit/definitions.h"
#include "core/document/edit/game.h"
#include "core/document/edit/moves.h"
#include "core/document/edit/paint.h"
#include "core/document/edit/parameters.h"
#include "core/document/edit/vectograms.h"
#include "tests/edit/checks.h"
#include "tests/edit/random-edit.h"

/* It takes the result of an edit. */
static void
assert_gives (VgGame *edited, const char *part)
{
  g_autoptr (VgGame) game = edited;
  vg_assert_saved (game, part);
}

static void
test_coordinates (void)
{
  g_autoptr (VgGame) game = vg_wide_game_new ();
  g_autoptr (VgGame) renamed = vg_edit_rename_coordinate (game, 0, "time", NULL);
  g_autoptr (VgGame) removed = vg_edit_remove_coordinate (game, 0, -1, NULL);
  g_autoptr (VgGame) added = vg_edit_add_coordinate (game, NULL);
  g_autoptr (VgGame) full = vg_edit_add_coordinate (added, NULL);
  g_autoptr (GError) error = NULL;

  vg_assert_saved (renamed, "as=\"a * x + time\"");
  vg_assert_saved (renamed, "dtime=\"-1\"");
  vg_assert_saved (renamed, "<wall x=\"2..3\" y=\"2\" time=\"0..n-5\"");
  vg_assert_saved (removed, "as=\"a * x + (-1)\"");
  vg_assert_saved (removed, "<coordinate name=\"h\" range=\"0..2\" wrap=\"true\"/>");
  vg_assert_saved (removed, "<move dh=\"1\" again=\"true\"/>");
  vg_assert_saved (removed, "h=\"1..2\"");
  g_assert_cmpuint (removed->regions->len, ==, game->regions->len - 1);
  g_assert_true (vg_edit_is_coordinate_used (added, 1));
  g_assert_false (vg_edit_is_coordinate_used (added, 2));

  vg_assert_refused (vg_edit_add_coordinate (full, &error), &error, "up to 4");
  vg_assert_refused (vg_edit_rename_coordinate (game, 0, "cost", &error), &error, "cannot be");
  vg_assert_refused (vg_edit_rename_coordinate (game, 0, "toll", &error), &error, "is called");
  vg_assert_refused (vg_edit_rename_coordinate (game, 0, "a", &error), &error, "would hide");
}

static void
test_clock (void)
{
  g_autoptr (VgGame) battle = vg_test_load_game ("extinction");
  g_autoptr (VgGame) added = vg_edit_add_coordinate (battle, NULL);
  g_autoptr (VgFormula) tick = vg_formula_new_number (-1);
  g_autoptr (VgGame) clock = vg_edit_set_every_step (added, 0, tick, NULL);
  g_autoptr (VgGame) grown = vg_edit_add_vectogram (clock, VG_OWNER_E, NULL);

  for (guint v = 0; v < grown->vectograms->len; v++)
    {
      g_autoptr (VgMoveRule) rule = vg_edit_new_move (grown, v, (VgVec){ 1, 1 });
      g_assert_true (vg_formula_equal (rule->formulas[VG_RULE_MORE], tick));
    }
  g_autoptr (VgGame) back = vg_edit_remove_coordinate (clock, 0, 10, NULL);
  g_autoptr (GBytes) before = vg_vgame_write (battle, NULL), after = vg_vgame_write (back, NULL);
  g_assert_true (g_bytes_equal (before, after));

  g_autoptr (VgGame) wide = vg_wide_game_new ();
  g_autoptr (VgMoveRule) odd = vg_edit_new_move (wide, 1, (VgVec){ 1, 1 });
  g_assert_null (odd->formulas[VG_RULE_MORE]);
}

static void
test_arguments_hide (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<game version='2'><parameter name='a' value='3'/><define name='own' of='a' as='a + 1'/>"
      "<define name='inner' as='2 * a'/><define name='outer' of='a' as='inner + a'/>"
      "<define name='other' of='b' as='gcd(b, inner)'/><lattice x='0..a' y='0..own(a)'/></game>");
  g_autoptr (VgGame) renamed = vg_edit_rename_parameter (game, 0, "r", NULL);
  g_autoptr (VgGame) simpler = vg_edit_remove_definition (game, 2, NULL);
  g_autoptr (GError) error = NULL;

  vg_assert_saved (renamed, "of=\"a\" as=\"a + 1\"");
  vg_assert_saved (renamed, "of=\"r\" as=\"inner + r\"");
  vg_assert_saved (renamed, "as=\"2 * r\"");
  vg_assert_saved (renamed, "x=\"0..r\" y=\"0..own(r)\"");
  assert_gives (vg_edit_remove_parameter (simpler, 0, NULL), "x=\"0..3\" y=\"0..own(3)\"");
  vg_assert_refused (vg_edit_remove_parameter (game, 0, &error), &error, "“outer” passes");
  vg_assert_refused (vg_edit_rename_parameter (game, 0, "b", &error), &error, "would hide");
  vg_assert_refused (vg_edit_set_heading (game, 0, "gcd(a)", &error), &error, "already use");

  assert_gives (vg_edit_set_heading (game, 0, " next ( v ) ", NULL), "of=\"v\" as=\"v + 1\"");
  assert_gives (vg_edit_set_heading (game, 0, "next(a)", NULL), "y=\"0..next(a)\"");
  assert_gives (vg_edit_set_heading (game, 1, "twice()", NULL), "gcd(b, twice)");
  assert_gives (vg_edit_remove_definition (game, 1, NULL), "gcd(b, (2 * a))");
  vg_assert_refused (vg_edit_set_heading (game, 0, "own(a", &error), &error, "near(a, b)");
  vg_assert_refused (vg_edit_set_heading (game, 0, "own(a,,b)", &error), &error, "called");
  vg_assert_refused (vg_edit_set_heading (game, 0, "own(a, b)", &error), &error, "own(a, b)");
  vg_assert_refused (vg_edit_remove_definition (game, 0, &error), &error, "still use");
  vg_assert_refused (vg_edit_reorder_definition (game, 3, 0, &error), &error, "defined later");
}

static void
test_pasted_tables (void)
{
  static const char *const refused[][2] = {
    { "1\t\t3\n4\t\t6", "row 0, column 1 is empty" },
    { "\t2\n\t4", "row 0, column 0 is empty" },
    { "1\t2\n3\t\n", "length of 1" },
    { "1\r\n\r\n3\r\n", "row 1 is empty" },
    { "1,5\t2,5\n3,5\t4,5", "“1,5”" },
    { "1 000\t2", "“1 000”" },
    { "", "empty" },
  };
  g_autoptr (VgGame) empty = vg_edit_new_empty ();
  g_autoptr (VgGame) game = vg_edit_add_definition (empty, TRUE, NULL);
  g_autoptr (VgGame) pasted = vg_edit_set_definition (game, 0, "1\t−2\t3\r\n4\t5\t6\r\n", NULL);
  g_autoptr (VgTable) aligned = vg_table_parse ("1\t\t2\n\t3\t4", NULL);
  g_autofree char *cells = vg_table_dup_cells (aligned);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (vg_game_get_definition (pasted, 0)->table->rows, ==, 2);
  g_assert_cmpint (vg_game_get_definition (pasted, 0)->table->entries[1], ==, -2);
  g_assert_cmpstr (cells, ==, "1\t2\n3\t4");
  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    vg_assert_refused (vg_edit_set_definition (game, 0, refused[i][0], &error), &error,
                       refused[i][1]);
}

static void
test_ranges_stay_formulas (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<game version='2'><parameter name='n' value='8'/><lattice x='0..n-1' y='0..n'/>"
      "<coordinate name='t' range='0..3'/><vectogram name='E' player='E'/>"
      "<zone vectogram='E' y='..n-5' t='1..'/><zone vectogram='E' y='n-4..' t='1..'/></game>");
  g_autoptr (VgShape) dot = vg_shape_new ((VgRect){ 2, 2, 1, 2 });
  g_autoptr (VgShape) column = vg_shape_new ((VgRect){ 0, 0, -VG_UNBOUNDED, VG_UNBOUNDED });
  g_autoptr (GError) error = NULL;
  VgSheet sheet = { 1, { 2 } };

  assert_gives (vg_edit_set_lattice (game, (VgRect){ 0, 8, 1, 6 }, NULL),
                "x=\"0..n\" y=\"1..n - 2\"");
  assert_gives (vg_edit_move_border (game, sheet, 0, VG_E, VG_BANDS_OF_ROWS, 4, 6, NULL),
                "y=\"n - 2..\"");
  assert_gives (
      vg_edit_erase_zones (game, dot, &sheet, (VgEraser){ VG_OWNER_E }, NULL),
      "y=\"..n-5\" t=\"1..\" where=\"not (x == 2 and y &gt;= 1 and y &lt;= 2 and t == 2)\"");
  assert_gives (vg_edit_erase_zones (game, column, &sheet, (VgEraser){ VG_OWNER_E }, NULL),
                "x=\"1..\" y=\"n-4..\" t=\"2\"");
  assert_gives (vg_edit_mirror_vectogram (game, 0, NULL), "\"P\" x=\"n-4..\" t=\"1..\"");
  assert_gives (vg_edit_set_range (game, 2, "-n..n", NULL), "range=\"-n..n\"");
  assert_gives (vg_edit_set_range (game, 2, "-1..6-4", NULL), "range=\"-1..6-4\"");
  assert_gives (vg_edit_remove_parameter (game, 0, NULL), "x=\"0..7\" y=\"0..8\"");
  vg_assert_refused (vg_edit_set_range (game, 2, "3-7", &error), &error, "two dots");
  vg_assert_refused (vg_edit_set_range (game, 2, "n..3", &error), &error, "comes to 8..3");
  vg_assert_refused (vg_edit_set_range (game, 2, "3..", &error), &error, "both ends");
  vg_assert_refused (vg_edit_set_range (game, 0, "0..t", &error), &error, "not “t”");
}

static void
test_moves_keep_their_parts (void)
{
  g_autoptr (VgGame) game = vg_wide_game_new ();
  g_autoptr (VgGame) family = vg_edit_set_family (game, (VgMovePath){ 0, 0, -1 }, TRUE, NULL);
  g_autoptr (GError) error = NULL;

  assert_gives (vg_edit_shift_move (game, (VgMovePath){ 0, 0, -1 }, (VgVec){ 0, 2 }, NULL),
                "dx=\"-1\" dy=\"2\" dt=\"-1\" cost=\"2\"");
  vg_assert_saved (family, "dt=\"-k\" from=\"1\" to=\"3\" cost=\"2 * k\"");
  assert_gives (vg_edit_set_family (family, (VgMovePath){ 0, 0, -1 }, FALSE, NULL),
                "dt=\"-1\" cost=\"2\"/>");
  assert_gives (vg_edit_set_rules (game, game->ending, game->stuck, VG_OBJECTIVE_TIME, NULL),
                "dx=\"-1\" dt=\"-1\"/>");
  vg_assert_refused (vg_edit_mirror_vectogram (game, 1, &error), &error, "“upkeep” uses “x”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/coordinates/list", test_coordinates);
  g_test_add_func ("/edit/coordinates/clock", test_clock);
  g_test_add_func ("/edit/definitions/arguments-hide", test_arguments_hide);
  g_test_add_func ("/edit/definitions/pasted-tables", test_pasted_tables);
  g_test_add_func ("/edit/ranges/stay-formulas", test_ranges_stay_formulas);
  g_test_add_func ("/edit/moves/keep-their-parts", test_moves_keep_their_parts);
  return g_test_run ();
}
