/* Saving and reloading loses nothing. */
#include "tests/reference/random-game.h"
#include "tests/support/support.h"

static char *
dup_written (const VgGame *game, const VgView *view)
{
  g_autoptr (GBytes) bytes = vg_vgame_write (game, view);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_saved_as (const char *text, const char *expected)
{
  VgView view;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (VgGame) game = vg_vgame_read (bytes, &view, &error);
  g_assert_no_error (error);
  g_autofree char *written = dup_written (game, &view);
  vg_test_assert_same_text (written, expected);
}

static void
test_examples (void)
{
  static const char *const names[] = { "extinction", "lanchester", "squad-car", "wythoff" };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *text = vg_test_dup_game_text (names[i]);
      assert_saved_as (text, text);
    }
}

static void
test_everything (void)
{
  static const char text[] =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<!-- licence -->\n"
      "<!--- second\n   of two lines -->\n"
      "<game version=\"1\" title=\"Бой &lt;&amp;#38;&gt; &quot;1&quot;&#10;2\">\n"
      "  <!-- about -->\n"
      "  <about>a &lt; b &amp; ]]&gt;\n\n  $c$</about>\n"
      "  <parameter name=\"n\" value=\"-3\" min=\"-5\"/> <!-- beside -->\n"
      "  <!-- rules -->\n"
      "  <rules ending=\"land\" stuck=\"win\"/>\n"
      "  <!-- lattice -->\n"
      "  <lattice x=\"-2..5\" y=\"0\" open=\"left top\"/>\n"
      "  <!---->\n"
      "  <terminal x=\"..-1\" where=\"y &lt; n\" payoff=\"+2.0 * mover\"/>\n"
      "  <vectogram name=\"empty\" player=\"P\"/>\n"
      "  <!-- before -->\n"
      "  <vectogram name=\"v\u00a0w\" player=\"both\">\n"
      "    <move/> <!-- stay -->\n"
      "    <!-- a family -->\n"
      "    <move dx=\"\u2212k\" repeat=\"true\" from=\"1\" to=\"n\" where=\"k % 2\"/>\n"
      "    <!-- <move dx=\"9\"/> -->\n"
      "  </vectogram> <!-- end -->\n"
      "  <zone vectogram=\"v\u00a0w\" y=\"1..\"/>\n"
      "  <wall x=\"1\"/>\n"
      "  <zone vectogram=\"empty\"/>\n"
      "  <playable x=\"1\" y=\"0\"/>\n"
      "  <!-- view -->\n"
      "  <view show=\"paths heat\" first=\"P\"/>\n"
      "  <!-- last -->\n"
      "</game>\n"
      "<!-- after -->\n";
  assert_saved_as (text, text);
}

static void
test_comments_outlive_defaults (void)
{
  assert_saved_as ("<game version='1'><lattice x='0' y='0'/> <!--a-->\n"
                   "<!--b--><rules/>\n<!--c--><view/><about><!--d--></about></game>",
                   "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<game version=\"1\" title=\"\">\n"
                   "  <!--d-->\n  <!--b-->\n  <!--a-->\n  <lattice x=\"0\" y=\"0\"/>\n  <!--c-->\n"
                   "</game>\n");
}

/* Whatever is pasted into a field, the saved file must open again. */
static void
test_unwritable_text (void)
{
  g_autoptr (VgGame) game = vg_game_new ((VgRect){ 0, 1, 0, 1 });
  g_free (game->title);
  g_free (game->about);
  game->title = g_strdup ("a\x01\tb\xff");
  game->about = g_strdup ("c\r\n\xef\xbf\xbf");
  game->comment = g_strdup ("x -- y -");
  VgRegion *wall = vg_region_new (VG_REGION_WALL, VG_RECT_ALL);
  wall->where = vg_formula_parse ("x\f>\n1", NULL);
  g_ptr_array_add (game->regions, wall);

  g_autofree char *written = dup_written (game, NULL);
  g_autoptr (VgGame) again = vg_test_read_game (written);
  g_assert_cmpstr (again->title, ==, "a\uFFFD\tb\uFFFD");
  g_assert_cmpstr (again->about, ==, "c\r\n\uFFFD");
  g_assert_cmpstr (vg_formula_get_text (vg_game_get_region (again, 0)->where), ==, "x >\n1");
}

static void
assert_same_vectogram (const VgVectogram *a, const VgVectogram *b)
{
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_true (a->owner == b->owner && a->moves->len == b->moves->len);
  for (guint i = 0; i < a->moves->len; i++)
    {
      const VgMoveRule *m = vg_vectogram_get_move (a, i);
      const VgMoveRule *n = vg_vectogram_get_move (b, i);
      for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
        g_assert_true (vg_formula_equal (m->formulas[part], n->formulas[part]));
      g_assert_true (m->repeat == n->repeat);
    }
}

static void
assert_same_game (const VgGame *a, const VgGame *b)
{
  g_assert_true (a->ending == b->ending && a->stuck == b->stuck && a->objective == b->objective);
  g_assert_true (vg_rect_equal (a->lattice, b->lattice) && a->open == b->open);
  g_assert_cmpuint (a->parameters->len, ==, b->parameters->len);
  g_assert_cmpuint (a->vectograms->len, ==, b->vectograms->len);
  g_assert_cmpuint (a->regions->len, ==, b->regions->len);
  for (guint i = 0; i < a->parameters->len; i++)
    g_assert_cmpint (vg_game_get_parameter (a, i)->value, ==, vg_game_get_parameter (b, i)->value);
  for (guint i = 0; i < a->vectograms->len; i++)
    assert_same_vectogram (vg_game_get_vectogram (a, i), vg_game_get_vectogram (b, i));
  for (guint i = 0; i < a->regions->len; i++)
    {
      const VgRegion *r = vg_game_get_region (a, i);
      const VgRegion *s = vg_game_get_region (b, i);
      g_assert_true (r->kind == s->kind && vg_rect_equal (r->rect, s->rect));
      g_assert_true (vg_formula_equal (r->where, s->where));
      g_assert_true (vg_formula_equal (r->payoff, s->payoff));
      g_assert_cmpstr (r->vectogram, ==, s->vectogram);
    }
}

static void
test_random_games (void)
{
  for (guint32 seed = 0; seed < 300; seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, VG_RANDOM_ALL, 12);
      g_autofree char *written = dup_written (game, NULL);
      g_autoptr (VgGame) again = vg_test_read_game (written);
      assert_same_game (game, again);
      assert_saved_as (written, written);
    }
}

static void
test_reference (void)
{
  g_auto (VgContents) contents = { vg_test_load_game ("extinction") };
  g_auto (VgContents) again = { 0 };

  vg_view_init (&contents.view);
  contents.reference = vg_test_load_game ("standoff");
  g_autoptr (GBytes) bytes = vg_contents_write (&contents);
  g_assert_true (vg_contents_read (&again, bytes, NULL));

  g_autoptr (GBytes) rewritten = vg_contents_write (&again);
  g_autoptr (GBytes) kept = vg_vgame_write (contents.reference, NULL);
  g_autoptr (GBytes) found = vg_vgame_write (again.reference, NULL);
  g_assert_true (g_bytes_equal (bytes, rewritten));
  g_assert_true (g_bytes_equal (kept, found));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/write/examples", test_examples);
  g_test_add_func ("/write/everything", test_everything);
  g_test_add_func ("/write/comments-outlive-defaults", test_comments_outlive_defaults);
  g_test_add_func ("/write/unwritable-text", test_unwritable_text);
  g_test_add_func ("/write/random-games", test_random_games);
  g_test_add_func ("/write/reference", test_reference);
  return g_test_run ();
}
