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
test_everything_newer (void)
{
  static const char text[] =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<game version=\"2\" title=\"\">\n"
      "  <parameter name=\"n\" value=\"3\"/>\n"
      "  <!-- before -->\n"
      "  <table name=\"toll\">\n"
      "     1,  -2;\t3\n"
      "    10, 200;\t0\n"
      "  </table> <!-- beside -->\n"
      "  <table name=\"row\">1  2 3</table>\n"
      "  <define name=\"near\" of=\"a, b\" as=\"abs(a - b) &lt;= 2^n\"/> <!-- close -->\n"
      "  <define name=\"last\" as=\"n - 1\"/>\n"
      "  <rules objective=\"cost\" stuck=\"lose\"/>\n"
      "  <lattice x=\"-n..last\" y=\"n\"/>\n"
      "  <!-- the clock -->\n"
      "  <coordinate name=\"t\" range=\"0..8-1\"/>\n"
      "  <coordinate name=\"курс\" range=\"-1..row(1)\" wrap=\"true\"/> <!-- round -->\n"
      "  <terminal x=\"..min(n, 1)\" t=\"last..\" курс=\"0\" where=\"near(t, x)\"/>\n"
      "  <vectogram name=\"v\" player=\"both\">\n"
      "    <move dt=\"-k\" dкурс=\"1\" from=\"1\" to=\"2\" cost=\"toll(1, k)\" again=\"true\"/>\n"
      "  </vectogram>\n"
      "  <zone vectogram=\"v\" курс=\"..1\"/>\n"
      "  <view sheet=\"2,-1\" panels=\"t=1, 3..5\"/>\n"
      "</game>\n";
  assert_saved_as (text, text);

  static const char chase[] =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<game version=\"2\" title=\"\">\n"
      "  <define name=\"gap\" as=\"abs(кот.x - or.x)\"/>\n"
      "  <lattice x=\"0..3\" y=\"0..3\"/>\n"
      "  <!-- the pursuer -->\n"
      "  <token name=\"кот\" player=\"P\"/>\n"
      "  <token name=\"or\" player=\"E\"/> <!-- no operator -->\n"
      "  <capture/>\n"
      "  <capture where=\"gap &lt; 2 or or.y == 3\" payoff=\"mover*кот.y\"/> <!-- later -->\n"
      "  <wall x=\"1\" token=\"кот\"/>\n"
      "  <view pieces=\"0,1,3,2\" token=\"кот\"/>\n"
      "</game>\n";
  assert_saved_as (chase, chase);
}

static void
test_any_order (void)
{
  assert_saved_as (
      "<game version='2'><wall t='f'/><vectogram name='v' player='E'><move dt='1'/></vectogram>"
      "<coordinate name='t' range='0..f'/><define name='f' as='n'/><lattice x='0' y='0'/>"
      "<parameter name='n' value='2'/></game>",
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<game version=\"2\" title=\"\">\n"
      "  <parameter name=\"n\" value=\"2\"/>\n  <define name=\"f\" as=\"n\"/>\n"
      "  <lattice x=\"0\" y=\"0\"/>\n  <coordinate name=\"t\" range=\"0..f\"/>\n  <wall t=\"f\"/>\n"
      "  <vectogram name=\"v\" player=\"E\">\n    <move dt=\"1\"/>\n  </vectogram>\n</game>\n");
}

/* Each is read as version 2. */
static void
test_lowest_version (void)
{
  static const struct
  {
    const char *parts;
    gboolean newer;
  } cases[] = {
    { "<vectogram name='v' player='E'><move again='false'/></vectogram>", FALSE },
    { "<parameter name='sign' value='1'/><wall x='-2..+3' where='sign'/>", FALSE },
    { "<vectogram name='v' player='E'><move again='true'/></vectogram>", TRUE },
    { "<vectogram name='v' player='E'><move from='0' to='2^x'/></vectogram>", TRUE },
    { "<terminal payoff='sign(x)'/>", TRUE },
    { "<wall y='..2*3'/>", TRUE },
    { "<rules objective='cost'/>", TRUE },
    { "<table name='unused'>1</table>", TRUE },
    { "<coordinate name='t' range='0'/>", TRUE },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat ("<lattice x='0' y='0'/>", cases[i].parts, NULL);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autofree char *written = dup_written (game, NULL);
      vg_test_assert_contains (written,
                               cases[i].newer ? "<game version=\"2\"" : "<game version=\"1\"");
      assert_saved_as (written, written);
    }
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
      g_assert_true (m->repeat == n->repeat && m->again == n->again);
    }
}

static void
assert_same_definition (const VgDefinition *a, const VgDefinition *b)
{
  g_assert_cmpstr (a->name, ==, b->name);
  g_assert_cmpstr (a->comment, ==, b->comment);
  g_assert_cmpstrv (a->arguments, b->arguments);
  g_assert_true (vg_formula_equal (a->formula, b->formula));
  if (a->table != NULL)
    g_assert_cmpstr (a->table->text, ==, b->table->text);
}

static void
assert_same_game (const VgGame *a, const VgGame *b)
{
  g_assert_true (a->ending == b->ending && a->stuck == b->stuck && a->objective == b->objective);
  g_assert_true (vg_rect_equal (a->lattice, b->lattice) && a->open == b->open);
  g_assert_true (a->sheets.count == b->sheets.count && a->sheets.wraps == b->sheets.wraps);
  for (int i = 0; i < vg_game_count_columns (a); i++)
    {
      g_assert_cmpstr (vg_game_get_column_name (a, i), ==, vg_game_get_column_name (b, i));
      g_assert_true (vg_extent_equal (vg_game_get_extent (a, i), vg_game_get_extent (b, i)));
    }
  g_assert_cmpuint (a->definitions->len, ==, b->definitions->len);
  for (guint i = 0; i < a->definitions->len; i++)
    assert_same_definition (vg_game_get_definition (a, i), vg_game_get_definition (b, i));
  g_assert_cmpuint (a->parameters->len, ==, b->parameters->len);
  g_assert_cmpuint (a->vectograms->len, ==, b->vectograms->len);
  g_assert_cmpuint (a->regions->len, ==, b->regions->len);
  for (guint i = 0; i < a->parameters->len; i++)
    g_assert_cmpint (vg_game_get_parameter (a, i)->value.units, ==,
                     vg_game_get_parameter (b, i)->value.units);
  for (guint i = 0; i < a->vectograms->len; i++)
    assert_same_vectogram (vg_game_get_vectogram (a, i), vg_game_get_vectogram (b, i));
  for (guint i = 0; i < a->regions->len; i++)
    {
      const VgRegion *r = vg_game_get_region (a, i);
      const VgRegion *s = vg_game_get_region (b, i);
      g_assert_true (r->kind == s->kind);
      for (int column = 0; column < vg_game_count_columns (a); column++)
        g_assert_true (
            vg_extent_equal (vg_region_get_extent (r, column), vg_region_get_extent (s, column)));
      g_assert_true (vg_formula_equal (r->where, s->where));
      g_assert_true (vg_formula_equal (r->payoff, s->payoff));
      g_assert_cmpstr (r->vectogram, ==, s->vectogram);
    }
}

static void
test_random_games (void)
{
  for (guint32 seed = 0; seed < 600; seed++)
    {
      g_autoptr (VgGame) game =
          vg_random_game_new (seed, seed < 300 ? VG_RANDOM_ALL : VG_RANDOM_WIDER, 12);
      g_autofree char *written = dup_written (game, NULL);
      g_autoptr (VgGame) again = vg_test_read_game (written);
      assert_same_game (game, again);
      assert_saved_as (written, written);
      if (seed < 300)
        vg_test_assert_contains (written, "<game version=\"1\"");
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
  g_test_add_func ("/write/everything-newer", test_everything_newer);
  g_test_add_func ("/write/any-order", test_any_order);
  g_test_add_func ("/write/lowest-version", test_lowest_version);
  g_test_add_func ("/write/comments-outlive-defaults", test_comments_outlive_defaults);
  g_test_add_func ("/write/unwritable-text", test_unwritable_text);
  g_test_add_func ("/write/random-games", test_random_games);
  g_test_add_func ("/write/reference", test_reference);
  return g_test_run ();
}
