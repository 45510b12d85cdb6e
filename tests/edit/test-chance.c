/* Edits of chance moves, what other edits do to outcomes, and the hints of games with chance. */
#include "core/analysis/hints/hints.h"
#include "core/document/edit/coordinates.h"
#include "core/document/edit/definitions.h"
#include "core/document/edit/game.h"
#include "core/document/edit/outcomes.h"
#include "core/document/edit/parameters.h"
#include "core/document/edit/tokens.h"
#include "core/document/edit/vectograms.h"
#include "tests/edit/checks.h"

static const VgMovePath move = { 0, 0, -1 }, first = { 0, 0, 0 }, second = { 0, 0, 1 };

/* Has every part that an outcome can have. */
static const char rich[] =
    "<parameter name='p' value='0.25'/><define name='d' as='y + 1'/><rules objective='cost'/>"
    "<lattice x='0..5' y='0..5'/><coordinate name='t' range='0..3'/>"
    "<coordinate name='u' range='0..3'/><vectogram name='E' player='E'>"
    "<move name='shot' where='x > 0' cost='2'><outcome dx='-1' dt='-1' du='1' weight='p * x'/>"
    "<outcome dy='-j' dt='-1' from='2' to='3' where='t > j' cost='j' weight='1 - p' again='true'/>"
    "</move></vectogram>";

/* Takes @game. */
static void
assert_gives (VgGame *game, const char *part)
{
  vg_assert_saved (game, part);
  vg_game_unref (game);
}

static void
test_split (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..5' y='0..5'/><coordinate name='t' range='0..3'/>"
      "<vectogram name='E' player='E'><move dx='-k' dy='0' dt='-1' from='1' to='2' again='true'/>"
      "<move dy='1' dt='-1'/><move dx='1' dt='-1' repeat='true'/></vectogram>");
  g_autoptr (GBytes) before = vg_vgame_write (game, NULL);
  g_autoptr (VgGame) split = vg_edit_add_outcome (game, move, NULL, NULL);
  g_autoptr (VgGame) both =
      vg_edit_add_outcome (split, (VgMovePath){ 0, 1, -1 }, &(VgVec){ 2, 3 }, NULL);
  g_autoptr (VgGame) plain = vg_edit_make_plain (split, move, NULL);
  g_autoptr (GBytes) after = vg_vgame_write (plain, NULL);
  g_autoptr (VgGame) one = vg_edit_remove_move (split, first, NULL);
  g_autoptr (VgGame) none = vg_edit_remove_move (one, first, NULL);
  g_autoptr (GError) error = NULL;

  vg_assert_saved (split, "<move name=\"roll\" from=\"1\" to=\"2\">");
  vg_assert_saved (split, "<outcome dx=\"-k\" dy=\"0\" dt=\"-1\" again=\"true\"/>");
  vg_assert_saved (split, "<outcome dx=\"0\" dy=\"0\" dt=\"-1\" again=\"true\"/>");
  vg_assert_saved (both, "<move name=\"roll2\">");
  vg_assert_saved (both, "<outcome dx=\"2\" dy=\"3\" dt=\"-1\"/>");
  assert_gives (vg_edit_add_outcome (split, second, NULL, NULL), "<outcome dx=\"-1\" dy=\"0\"");
  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpuint (vg_move_rule_count_outcomes (vg_edit_get_move (one, move)), ==, 1);
  g_assert_cmpuint (vg_edit_count_moves (none), ==, 2);
  assert_gives (vg_edit_rename_move (split, second, " volley ", NULL), "name=\"volley\"");
  vg_assert_refused (vg_edit_rename_move (both, move, "roll2", &error), &error, "already has");
  vg_assert_refused (vg_edit_rename_move (both, move, " ", &error), &error, "needs a name");
  vg_assert_refused (vg_edit_add_outcome (game, (VgMovePath){ 0, 2, -1 }, NULL, &error), &error,
                     "repeating");
  vg_assert_refused (vg_edit_set_open (split, VG_SIDE_TOP, &error), &error, "closed sides");
}

static void
test_outcomes (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (rich);
  g_autoptr (VgGame) all = vg_edit_shift_move (game, move, (VgVec){ 0, 1 }, NULL);
  g_autoptr (VgGame) one = vg_edit_shift_move (game, first, (VgVec){ 0, 1 }, NULL);
  g_autoptr (VgGame) family = vg_edit_set_family (game, move, TRUE, NULL);
  g_autoptr (VgGame) plain = vg_edit_make_plain (game, second, NULL);
  g_autoptr (VgGame) hiding = vg_test_read_game (
      "<parameter name='j' value='1'/><lattice x='0..5' y='0..5'/><vectogram name='E' player='E'>"
      "<move name='m'><outcome dx='j'/><outcome dy='j' from='3' to='4'/></move></vectogram>");
  g_autoptr (GError) error = NULL;

  vg_assert_saved (all, "dx=\"-1\" dy=\"1\"");
  vg_assert_saved (all, "dy=\"-j + 1\"");
  vg_assert_saved (one, "dx=\"-1\" dy=\"1\"");
  vg_assert_saved (one, "dy=\"-j\"");
  vg_assert_saved (family, "dx=\"-k\" dt=\"-k\" du=\"k\"");
  assert_gives (vg_edit_set_family (family, move, FALSE, NULL), "dx=\"-1\" dt=\"-1\" du=\"1\"");
  assert_gives (vg_edit_set_family (game, first, TRUE, NULL), "dx=\"-j\" dt=\"-j\" du=\"j\"");
  vg_assert_saved (plain, "<move dy=\"-2\" dt=\"-1\"");
  vg_assert_saved (plain, "where=\"(x &gt; 0) and (t &gt; (2))\"");
  vg_assert_saved (plain, "cost=\"4\"");
  g_assert_true (vg_edit_get_move (plain, move)->again && !vg_game_has_chance (plain));
  vg_assert_refused (vg_edit_set_family (hiding, first, TRUE, &error), &error, "rename");
  assert_gives (vg_edit_set_family (hiding, second, FALSE, NULL), "<outcome dy=\"j\"/>");
}

static void
test_other_edits (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (rich);
  g_autoptr (GBytes) before = vg_vgame_write (game, NULL);
  g_autoptr (VgGame) mirrored = vg_edit_mirror_vectogram (game, 0, NULL);
  g_autoptr (VgGame) unpaid =
      vg_edit_set_rules (game, game->ending, game->stuck, vg_objectives, NULL);
  g_autoptr (VgGame) flatter = vg_edit_remove_coordinate (game, 0, 3, NULL);
  g_autoptr (VgFormula) two = vg_formula_new_number (2);
  g_autoptr (VgGame) stepped = vg_edit_set_every_step (game, 1, two, NULL);
  g_autoptr (VgGame) defined = vg_test_read_game (
      "<define name='d' as='y / 2'/><lattice x='0..5' y='0..5'/><vectogram name='E' player='E'>"
      "<move name='m'><outcome dx='1' weight='d'/></move></vectogram>");
  g_autoptr (GError) error = NULL;
  const VgFormula *shared = NULL;

  assert_gives (vg_edit_rename_parameter (game, 0, "hit", NULL), "weight=\"1 - hit\"");
  assert_gives (vg_edit_remove_parameter (game, 0, NULL), "weight=\"0.25 * x\"");
  vg_assert_refused (vg_edit_rename_parameter (game, 0, "j", &error), &error, "already use");
  assert_gives (vg_edit_rename_coordinate (game, 0, "z", NULL), "where=\"z &gt; j\"");
  vg_assert_saved (flatter, "<outcome dx=\"-1\" du=\"1\"");
  vg_assert_saved (flatter, "where=\"3 &gt; j\"");
  vg_assert_saved (mirrored, "<outcome dy=\"-1\" dt=\"-1\" du=\"1\" weight=\"p * y\"/>");
  vg_assert_saved (mirrored, "<outcome dx=\"-j\"");
  g_assert_null (vg_edit_get_move (unpaid, second)->formulas[VG_RULE_COST]);
  g_assert_true (vg_edit_find_shared (game, -1, VG_RULE_MORE, &shared) && shared != NULL);
  g_assert_false (vg_edit_find_shared (game, -1, VG_RULE_MORE + 1, &shared));
  g_assert_true (vg_edit_find_shared (stepped, -1, VG_RULE_MORE + 1, &shared) && shared == two);
  assert_gives (vg_edit_remove_definition (defined, 0, NULL), "weight=\"(y / 2)\"");
  vg_assert_refused (vg_edit_mirror_vectogram (defined, 0, &error), &error, "definition “d”");
  vg_assert_refused (vg_edit_add_tokens (defined, &error), &error, "chance");

  g_autoptr (VgGame) twice = vg_edit_duplicate_vectogram (game, 0, NULL);
  g_assert_cmpstr (vg_formula_get_text (
                       vg_edit_get_move (twice, (VgMovePath){ 1, 0, 1 })->formulas[VG_RULE_WEIGHT]),
                   ==, "1 - p");

  /* None of that has touched the parts that the games share. */
  g_autoptr (GBytes) after = vg_vgame_write (game, NULL);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_hints (void)
{
  static const struct
  {
    const char *parts, *outcomes, *hint;
  } cases[] = {
    /* A miss, a player alone, and a side at which every outcome is blocked. */
    { "<terminal x='0'/>", "<outcome dx='-j' from='0' to='1'/>", NULL },
    { "<terminal y='5'/>", "<outcome dx='1' dy='1'/>", NULL },
    { "<terminal x='0'/><coordinate name='t' range='0..1'/>", "<outcome dx='-1' dt='1'/>", NULL },
    { "<terminal x='0'/><coordinate name='t' range='0..1'/>", "<outcome dx='-1'/>", "changes “t”" },
    { "<terminal x='0'/>", "<outcome dx='-1' weight='0'/><outcome dy='1'/>", "no way to end" },
    { "<terminal x='0'/>", "<outcome dx='-1' weight='y'/>", "E has no move at (1, 0)" },
    { "<terminal x='2' y='2'/>", "<outcome dx='-2'/>", "“m” with the outcome (-2, 0) from (3, 2)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text =
          g_strdup_printf ("<lattice x='0..5' y='0..5'/>%s<vectogram name='E' player='E'>"
                           "<move name='m'>%s</move></vectogram><zone vectogram='E'/>",
                           cases[i].parts, cases[i].outcomes);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autoptr (GPtrArray) hints = vg_hints_find (game, VG_AXES_PLAIN, NULL, NULL);

      g_assert_cmpuint (hints->len, ==, cases[i].hint != NULL);
      if (cases[i].hint != NULL)
        vg_test_assert_contains (((const VgHint *) hints->pdata[0])->message, cases[i].hint);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chance/split", test_split);
  g_test_add_func ("/chance/outcomes", test_outcomes);
  g_test_add_func ("/chance/other-edits", test_other_edits);
  g_test_add_func ("/chance/hints", test_hints);
  return g_test_run ();
}
