/* Edits of vectograms, moves and parameters. */
#include "core/document/edit/game.h"
#include "core/document/edit/moves.h"
#include "core/document/edit/parameters.h"
#include "core/document/edit/vectograms.h"
#include "tests/edit/checks.h"

static VgGame *
read_move (const char *attributes)
{
  g_autofree char *xml = g_strdup_printf (
      "<parameter name='a' value='-3'/><parameter name='z' value='2'/><lattice x='0..9' y='0..9'/>"
      "<vectogram name='E one' player='E'><move %s/></vectogram>",
      attributes);
  return vg_test_read_game (xml);
}

static const VgMoveRule *
get_move (const VgGame *game, guint vectogram)
{
  return vg_vectogram_get_move (vg_game_get_vectogram (game, vectogram), 0);
}

static void
test_shift (void)
{
  static const char *const cases[][2] = {
    { "-2", "0" },
    { "y / 4", "y / 4 + 2" },
    { "x - 2", "x" },
    { "x-5", "x - 3" },
    { "x * -2", "x * -2 + 2" },
    { "x > 1", "(x > 1) + 2" },
    { "x and y - 1", "(x and y - 1) + 2" },
    { "(x > 1) + 2", "(x > 1) + 4" },
    { "if(x > 1, 2, y - 1)", "if(x > 1, 2, y - 1) + 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *attributes = g_strdup_printf ("dx='%s' dy='y'", cases[i][0]);
      g_autoptr (VgGame) game = read_move (attributes);
      g_autoptr (VgGame) shifted =
          vg_edit_shift_move (game, (VgMovePath){ 0, 0, -1 }, (VgVec){ 2, 0 }, NULL);
      g_assert_cmpstr (vg_formula_get_text (get_move (shifted, 0)->formulas[VG_RULE_DX]), ==,
                       cases[i][1]);
      g_assert_cmpstr (vg_formula_get_text (get_move (shifted, 0)->formulas[VG_RULE_DY]), ==, "y");
    }

  g_autoptr (VgGame) longest = read_move ("dx='1000000'");
  g_autoptr (GError) error = NULL;
  g_assert_null (vg_edit_shift_move (longest, (VgMovePath){ 0, 0, -1 }, (VgVec){ 1, 0 }, &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_LIMIT);
}

static void
test_family (void)
{
  g_autoptr (VgGame) game = read_move ("dx='-1' dy='2'");
  g_autoptr (VgGame) family = vg_edit_set_family (game, (VgMovePath){ 0, 0, -1 }, TRUE, NULL);
  g_autoptr (VgGame) single = vg_edit_set_family (family, (VgMovePath){ 0, 0, -1 }, FALSE, NULL);

  vg_assert_saved (family, "dx=\"-k\" dy=\"2 * k\" from=\"1\" to=\"3\"");
  vg_assert_saved (single, "<move dx=\"-1\" dy=\"2\"/>");
}

static void
test_mirror (void)
{
  g_autoptr (VgGame) game = read_move ("dx='-y / z' dy='x + mover' where='x > y'");
  g_autoptr (VgGame) mirrored = vg_edit_mirror_vectogram (game, 0, NULL);

  vg_assert_saved (mirrored, "<vectogram name=\"P one\" player=\"P\">");
  g_assert_cmpstr (vg_formula_get_text (get_move (mirrored, 1)->formulas[VG_RULE_DX]), ==,
                   "y + (-mover)");
  g_assert_cmpstr (vg_formula_get_text (get_move (mirrored, 1)->formulas[VG_RULE_DY]), ==,
                   "-x / z");
  g_assert_cmpstr (vg_formula_get_text (get_move (mirrored, 1)->formulas[VG_RULE_WHERE]), ==,
                   "y > x");
}

static void
test_mirror_zones (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..9' y='0..9'/><vectogram name='E' player='E'/><zone vectogram='E' y='2..4'/>");
  g_autoptr (VgGame) once = vg_edit_mirror_vectogram (game, 0, NULL);
  g_autoptr (VgGame) twice = vg_edit_mirror_vectogram (once, 0, NULL);

  vg_assert_saved (once, "<zone vectogram=\"P\" x=\"2..4\"/>");
  g_assert_cmpuint (twice->vectograms->len, ==, 3);
  g_assert_cmpuint (twice->regions->len, ==, 2);
}

static void
test_vectograms (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  g_autoptr (VgGame) renamed = vg_edit_rename_vectogram (game, 0, " Слабый ", NULL);
  g_autoptr (VgGame) removed = vg_edit_remove_vectogram (game, 0, NULL);
  g_autoptr (VgGame) copied = vg_edit_duplicate_vectogram (game, 0, NULL);
  g_autoptr (VgGame) again = vg_edit_duplicate_vectogram (copied, 6, NULL);
  g_autoptr (GError) error = NULL;

  vg_assert_saved (renamed, "<zone vectogram=\"Слабый\" y=\"0..3\"/>");
  g_assert_cmpuint (removed->regions->len, ==, game->regions->len - 1);
  g_assert_cmpstr (vg_game_get_vectogram (again, 7)->name, ==, "E weak 3");
  g_assert_cmpuint (vg_game_get_vectogram (again, 7)->moves->len, ==, 2);
  vg_assert_refused (vg_edit_rename_vectogram (game, 0, "P weak", &error), &error,
                     "Another vectogram");
  vg_assert_refused (vg_edit_rename_vectogram (game, 0, " ", &error), &error, "name");
}

static void
test_parameters (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<parameter name='a' value='-3'/><parameter name='aa' value='2'/><lattice x='0..9' y='0..9'/>"
      "<terminal where='x == a' payoff='abs(a) - aa'/>"
      "<vectogram name='E' player='E'><move dx='k-a' from='a' to='a*a' where='a'/></vectogram>");
  g_autoptr (VgGame) renamed = vg_edit_rename_parameter (game, 0, "rate", NULL);
  g_autoptr (VgGame) removed = vg_edit_remove_parameter (game, 0, NULL);
  g_autoptr (VgGame) added = vg_edit_add_parameter (game, NULL);
  g_autoptr (GError) error = NULL;

  vg_assert_saved (renamed, "\"x == rate\"");
  vg_assert_saved (renamed, "\"abs(rate) - aa\"");
  vg_assert_saved (renamed, "dx=\"k-rate\"");
  vg_assert_saved (renamed, "from=\"rate\" to=\"rate*rate\"");
  vg_assert_saved (removed, "dx=\"k-(-3)\"");
  vg_assert_saved (added, "<parameter name=\"b\" value=\"1\" min=\"0\" max=\"10\"/>");
  vg_assert_refused (vg_edit_rename_parameter (game, 0, "aa", &error), &error, "Another parameter");
  vg_assert_refused (vg_edit_rename_parameter (game, 0, "mover", &error), &error, "mover");
  vg_assert_refused (vg_edit_set_slider (game, 0, VG_WHOLE (5), VG_WHOLE (4), &error), &error,
                     "above its max");

  VgSlider slider = vg_parameter_get_slider (&(VgParameter){ .value = { -340 } });
  g_assert_cmpint (slider.min.units, ==, -1000);
  g_assert_cmpint (slider.max.units, ==, 10);
}

static void
test_lattice (void)
{
  g_autoptr (VgGame) game = vg_edit_new_quadrant ();
  g_autoptr (GError) error = NULL;

  vg_assert_saved (game, "open=\"right top\"");
  vg_assert_saved (game, "<terminal y=\"0\" payoff=\"-x\"/>");
  g_assert_null (vg_edit_set_lattice (game, (VgRect){ 0, VG_MAX_COORDINATE + 1, 0, 5 }, &error));
  g_assert_nonnull (error);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/moves/shift", test_shift);
  g_test_add_func ("/edit/moves/family", test_family);
  g_test_add_func ("/edit/vectograms/mirror", test_mirror);
  g_test_add_func ("/edit/vectograms/mirror-zones", test_mirror_zones);
  g_test_add_func ("/edit/vectograms/list", test_vectograms);
  g_test_add_func ("/edit/parameters", test_parameters);
  g_test_add_func ("/edit/lattice", test_lattice);
  return g_test_run ();
}
