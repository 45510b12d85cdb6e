/* Edits of games with tokens. */
#include "core/analysis/hints/hints.h"
#include "core/base/slice.h"
#include "core/document/edit/captures.h"
#include "core/document/edit/chase.h"
#include "core/document/edit/coordinates.h"
#include "core/document/edit/game.h"
#include "core/document/edit/parameters.h"
#include "core/document/edit/tokens.h"
#include "core/document/edit/vectograms.h"
#include "core/game/capture.h"
#include "core/solve/solve.h"
#include "tests/edit/checks.h"
#include "tests/edit/random-edit.h"

static void
replace (VgGame **game, VgGame *edited)
{
  g_assert_nonnull (edited);
  vg_game_unref (*game);
  *game = edited;
}

static VgGame *
reopen (const VgGame *game)
{
  g_autoptr (GBytes) bytes = vg_vgame_write (game, NULL);
  VgGame *reopened = vg_vgame_read (bytes, NULL, NULL);

  g_assert_nonnull (reopened);
  return reopened;
}

/* Returns whether they could be solved at all. */
static gboolean
assert_solve_alike (const VgGame *a, const VgGame *b)
{
  g_autoptr (VgSolution) first = vg_solve (a, NULL, NULL, NULL);
  g_autoptr (VgSolution) second = vg_solve (b, NULL, NULL, NULL);
  g_autoptr (GArray) states = vg_test_list_states (a, a->lattice);

  g_assert_true ((first == NULL) == (second == NULL));
  for (guint i = 0; first != NULL && i < states->len; i++)
    {
      VgBounds one = vg_solution_get (first, g_array_index (states, VgState, i));
      VgBounds other = vg_solution_get (second, g_array_index (states, VgState, i));

      g_assert_true (one.low == other.low && one.high == other.high);
    }
  return first != NULL;
}

static void
test_new (void)
{
  g_autoptr (VgGame) game = vg_edit_new_chase ();
  g_autoptr (GPtrArray) hints = vg_hints_find (game, VG_AXES_PLAIN, NULL, NULL);
  g_autoptr (VgSolution) solution = vg_solve (game, NULL, NULL, NULL);
  VgState apart = { { 0, 0 }, { 2, { 11, 8 } }, VG_E };

  g_assert_cmpuint (hints->len, ==, 0);
  /* In the open the cat wins, so that the first walls make a difference. */
  g_assert_cmpfloat (vg_solution_get (solution, apart).high, <, VG_INFINITY);
}

static void
test_random_edits (void)
{
  guint solved = 0;

  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (VgGame) game = vg_chase_game_new ();

      for (int i = 0; i < 25; i++)
        {
          VgGame *edited = vg_random_edit (rand, game);

          if (edited == NULL)
            continue;
          replace (&game, edited);
          g_autoptr (VgGame) reopened = reopen (game);
          g_autoptr (GPtrArray) hints = vg_hints_find (game, VG_AXES_PLAIN, NULL, NULL);
          g_assert_nonnull (hints);
          solved += vg_game_count_nodes (game) < 2000 && assert_solve_alike (game, reopened);
        }
    }
  g_assert_cmpuint (solved, >, 100);
}

/* What one token sees at a node, as interned strings. */
typedef struct
{
  const char *ground, *zone;
} Sight;

static void
stamp (Sight *sight, const VgRegion *region)
{
  if (region->kind == VG_REGION_ZONE)
    sight->zone = g_intern_string (region->vectogram);
  else if (region->kind == VG_REGION_TERMINAL)
    sight->ground = g_intern_string (vg_formula_get_text (region->payoff));
  else
    sight->ground = region->kind == VG_REGION_WALL ? g_intern_string ("wall") : NULL;
}

static Sight
look (const VgGame *game, GHashTable *owners, int token, VgVec node)
{
  Sight sight = { 0 };

  for (guint i = 0; i < game->regions->len; i++)
    if (vg_rect_contains (vg_game_get_region (game, i)->rect, node)
        && vg_region_applies_to (vg_game_get_region (game, i), &game->tokens[token], owners))
      stamp (&sight, vg_game_get_region (game, i));
  return sight;
}

/* A NULL @ink erased the zones. */
static void
assert_painted (const VgGame *before, const VgGame *after, const VgShape *shape,
                const VgRegion *ink, guint tokens)
{
  g_autoptr (GHashTable) owners = vg_game_index_owners (after);

  for (int token = 0; token < after->n_tokens; token++)
    VG_FOR_NODES (node, after->lattice)
      {
        Sight expected = look (before, owners, token, node),
              seen = look (after, owners, token, node);
        gboolean hit =
            (tokens & 1U << token) != 0 && vg_shape_meets (shape, vg_rect_spanning (node, node));

        if (hit && ink == NULL)
          expected.zone = NULL;
        else if (hit && vg_region_applies_to (ink, &after->tokens[token], owners))
          stamp (&expected, ink);
        g_assert_cmpstr (seen.ground, ==, expected.ground);
        g_assert_cmpstr (seen.zone, ==, expected.zone);
      }
}

static void
test_strokes (void)
{
  for (guint32 seed = 0; seed < 30; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (VgGame) game = vg_chase_game_new ();

      replace (&game, vg_edit_set_lattice (game, (VgRect){ -2, 4, 0, 5 }, NULL));
      for (int i = 0; i < 50; i++)
        {
          g_autoptr (VgShape) shape = vg_random_shape (rand, game, TRUE);
          g_autoptr (VgRegion) ink = vg_random_ink (rand, game);
          guint tokens = MIN ((guint) g_rand_int_range (rand, 1, 11), 7);
          gboolean erases = i % 10 == 9;

          g_clear_pointer (&ink->token, g_free);
          VgGame *edited = erases ? vg_edit_erase_zones_for (
                               game, shape, NULL, (VgEraser){ VG_OWNER_BOTH }, tokens, NULL)
                                  : vg_edit_paint_for (game, shape, NULL, ink, tokens, NULL);
          assert_painted (game, edited, shape, erases ? NULL : ink, tokens);
          replace (&game, edited);
        }
    }
}

static void
test_eraser_leaves_no_trace (void)
{
  g_autoptr (VgGame) game = vg_edit_new_chase ();
  g_autoptr (VgShape) all = vg_shape_new (VG_RECT_ALL);
  g_autoptr (VgShape) left = vg_shape_new ((VgRect){ 1, 2, 1, 1 });
  g_autoptr (VgShape) right = vg_shape_new ((VgRect){ 2, 3, 1, 1 });
  g_autoptr (VgRegion) wall = vg_region_new (VG_REGION_WALL, VG_RECT_ALL);

  replace (&game, vg_edit_paint_for (game, left, NULL, wall, 2, NULL));
  replace (&game, vg_edit_paint_slow (game, left, 3, NULL));
  replace (&game, vg_edit_clear_ground (game, right, 3, NULL));
  vg_assert_saved (game, "<wall x=\"1\" y=\"1\" token=\"cat\"/>");
  g_assert_cmpuint (game->regions->len, ==, 4);

  /* Even slow ground all over keeps the tokens' own moves under it. */
  replace (&game, vg_edit_paint_slow (game, all, 3, NULL));
  replace (&game, vg_edit_clear_ground (game, all, 3, NULL));
  g_assert_cmpuint (game->regions->len, ==, 2);
  vg_assert_saved (game, "<zone vectogram=\"Pounce\"/>");
}

static gboolean
is_within (VgMetric metric, VgVec a, VgVec b, int64_t distance)
{
  int64_t dx = ABS (a.x - b.x), dy = ABS (a.y - b.y);

  if (metric == VG_METRIC_STRAIGHT)
    return dx * dx + dy * dy <= distance * distance;
  return (metric == VG_METRIC_KING ? MAX (dx, dy) : dx + dy) <= distance;
}

/* That the saved game still has the words, and that they are true. */
static void
assert_within (const VgGame *edited, VgMetric metric)
{
  g_autoptr (VgGame) game = reopen (edited);
  g_auto (VgCaptureWords) words = vg_edit_read_capture (game, 0);
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (GArray) states = vg_test_list_states (game, game->lattice);

  g_assert_cmpint (words.kind, ==, VG_CAPTURE_WITHIN);
  g_assert_cmpint (words.metric, ==, metric);
  VG_FOR_EACH (const VgState, state, states)
    {
      gboolean near = FALSE;
      int capture = 0;

      for (int a = 0; a < game->n_tokens; a++)
        for (int b = 0; b < a; b++)
          near |= game->tokens[a].player != game->tokens[b].player
                  && is_within (metric, vg_state_get_token (*state, a),
                                vg_state_get_token (*state, b), 3);
      g_assert_true (vg_board_find_capture (board, *state, &capture, NULL, NULL));
      g_assert_cmpint (capture == 0, ==, near);
    }
}

static void
test_words_stay_true (void)
{
  g_autoptr (VgFormula) distance = vg_formula_parse ("a + 2", NULL);

  for (VgMetric metric = 0; metric < VG_N_METRICS; metric++)
    {
      g_autoptr (VgGame) game = vg_edit_new_chase ();

      replace (&game, vg_edit_set_lattice (game, (VgRect){ 0, 3, 0, 3 }, NULL));
      replace (&game, vg_edit_add_parameter (game, NULL));
      replace (&game, vg_edit_set_capture_within (game, 0, metric, distance, NULL));
      assert_within (game, metric);
      replace (&game, vg_edit_set_token_player (game, 0, VG_P, NULL));
      assert_within (game, metric);
      replace (&game, vg_edit_add_token (game, VG_E, NULL));
      replace (&game, vg_edit_rename_token (game, 1, "кот", NULL));
      replace (&game, vg_edit_rename_parameter (game, 0, "reach", NULL));
      assert_within (game, metric);
      replace (&game, vg_edit_remove_parameter (game, 0, NULL));
      replace (&game, vg_edit_remove_token (game, 0, NULL));
      assert_within (game, metric);
    }
}

static void
test_formulas_are_not_words (void)
{
  static const char *const texts[] = {
    "abs(mouse.x - cat.x) + abs(mouse.y - cat.y) <= 1 and 0",
    "abs(mouse.x - cat.x) + abs(mouse.y - cat.y) <= cat.x",
    "abs(mouse.x - cat.x) - abs(mouse.y - cat.y) <= 1",
    "(mouse.x - cat.x)^2 + (mouse.y - cat.y)^2 <= 1 + 2^2",
  };
  g_autoptr (VgGame) game = vg_edit_new_chase ();

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (VgFormula) where = vg_formula_parse (texts[i], NULL);

      replace (&game, vg_edit_set_capture_where (game, 0, where, NULL));
      g_auto (VgCaptureWords) words = vg_edit_read_capture (game, 0);
      g_assert_cmpint (words.kind, ==, VG_CAPTURE_FORMULA);
    }
}

static void
test_names (void)
{
  g_autoptr (VgGame) first = vg_chase_game_new ();
  g_autoptr (VgGame) game = vg_edit_rename_token (first, 0, "tom", NULL);
  g_autoptr (GError) error = NULL;

  vg_assert_saved (game, "abs(tom.x - mouse.x)");
  vg_assert_saved (game, "token=\"tom\"");
  replace (&game, vg_edit_remove_parameter (game, 1, NULL));
  replace (&game, vg_edit_give_own_vectogram (game, 0, 2, NULL));
  g_assert_cmpuint (vg_edit_find_users (game, 0), ==, 3);
  g_assert_cmpuint (vg_edit_find_users (game, 2), ==, 4);
  g_assert_true (assert_solve_alike (first, game));

  vg_assert_refused (vg_edit_rename_token (game, 0, "dog", &error), &error, "already a token");
  vg_assert_refused (vg_edit_rename_token (game, 0, "a b", &error), &error, "“a b”");
  vg_assert_refused (vg_edit_remove_token (game, 0, &error), &error, "still use “tom.x”");
  vg_assert_refused (vg_edit_add_token (game, VG_E, &error), &error, "up to 3");
}

static void
test_tokens_come_and_go (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("cat-and-mouse");
  g_autoptr (VgGame) quadrant = vg_edit_new_quadrant ();
  g_autoptr (VgGame) wide = vg_wide_game_new ();
  g_autoptr (GError) error = NULL;

  vg_assert_refused (vg_edit_add_tokens (quadrant, &error), &error, "open sides");
  vg_assert_refused (vg_edit_add_tokens (wide, &error), &error, "coordinate “t”");
  vg_assert_refused (vg_edit_add_coordinate (game, &error), &error, "tokens");

  replace (&game, vg_edit_add_token (game, VG_P, NULL));
  vg_assert_saved (game, "<wall x=\"6\" y=\"4\" token=\"dog\"/>");
  replace (&game, vg_edit_remove_token (game, 1, NULL));
  g_assert_cmpuint (game->regions->len, ==, 6);
  replace (&game, vg_edit_remove_token (game, 1, NULL));
  g_assert_false (vg_game_has_tokens (game));
  g_assert_cmpuint (game->regions->len, ==, 5);
  vg_assert_saved (game, "<terminal x=\"6\" y=\"4\" payoff=\"1\"/>");
  replace (&game, vg_edit_add_tokens (game, NULL));
  vg_assert_saved (game, "<capture/>");
}

static void
test_mirror (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..3' y='0..3'/><token name='a' player='E'/><token name='b' player='P'/>"
      "<vectogram name='E' player='E'><move dx='1'/></vectogram><zone vectogram='E' x='1' "
      "token='a'/>");
  g_autoptr (VgGame) mirrored = vg_edit_mirror_vectogram (game, 0, NULL);
  g_autoptr (GError) error = NULL;

  vg_assert_saved (mirrored, "y=\"1\" token=\"b\"");
  replace (&game, vg_edit_add_token (game, VG_P, NULL));
  vg_assert_refused (vg_edit_mirror_vectogram (game, 0, &error), &error, "only for “a”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/chase/new", test_new);
  g_test_add_func ("/edit/chase/random-edits", test_random_edits);
  g_test_add_func ("/edit/chase/strokes", test_strokes);
  g_test_add_func ("/edit/chase/eraser-leaves-no-trace", test_eraser_leaves_no_trace);
  g_test_add_func ("/edit/chase/words-stay-true", test_words_stay_true);
  g_test_add_func ("/edit/chase/formulas-are-not-words", test_formulas_are_not_words);
  g_test_add_func ("/edit/chase/names", test_names);
  g_test_add_func ("/edit/chase/tokens-come-and-go", test_tokens_come_and_go);
  g_test_add_func ("/edit/chase/mirror", test_mirror);
  return g_test_run ();
}
