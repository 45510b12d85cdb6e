/* Each example loads, solves and exports, and shows what its description says. */
#include "core/analysis/heap.h"
#include "core/analysis/placement.h"
#include "core/figure/layers.h"
#include "core/format/examples.h"
#include "core/game/tokens.h"
#include "tests/support/support.h"

#include <string.h>

static VgSolution *
solve_example (const char *name)
{
  g_autoptr (VgGame) game = vg_example_load (name, NULL, NULL);

  return vg_test_solve (game, NULL);
}

static VgValue
get_value (const VgSolution *solution, int64_t x, int64_t y, VgPlayer mover)
{
  VgBounds bounds = vg_solution_get (solution, vg_state_make ((VgVec){ x, y }, VG_FLAT, mover));

  g_assert_true (vg_bounds_are_exact (bounds));
  return bounds.low;
}

/* The output of the command @words, with the example @name on its standard input. */
static char *
run_on_example (const char *name, const char *words)
{
  g_autofree char *script = g_strdup_printf ("vectogram examples %s | vectogram %s", name, words);
  g_autoptr (VgTestRun) run = vg_test_run_script (script);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  return g_steal_pointer (&run->out);
}

static void
test_example (gconstpointer data)
{
  const char *name = data;
  g_autoptr (GError) error = NULL;
  VgView view;
  g_autoptr (VgGame) game = vg_example_load (name, &view, &error);

  g_assert_no_error (error);

  g_auto (GStrv) sentences = g_regex_split_simple ("\\. (?=[A-Z0-9])", game->about, 0, 0);
  g_assert_cmpuint (g_strv_length (sentences), ==, 2);

  g_autoptr (VgSolution) solution = vg_test_solve (game, NULL);
  VgSummary summary = vg_solution_summarize (solution, game->lattice, NULL);
  g_assert_cmpint (summary.states, >, 0);
  g_assert_cmpint (summary.exact, ==, summary.states);

  g_free (run_on_example (name, "check -"));
  g_free (run_on_example (name, "export - --view -o example.svg"));

  g_autofree char *path = vg_test_dup_scratch_path ("example.svg");
  g_autofree char *svg = vg_test_read_file (path);
  g_assert_cmpuint (view.layers, !=, 0);
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      g_autofree char *group = g_strdup_printf ("<g id=\"%s\"", vg_layer_get_name (layer));

      g_assert_cmpint (strstr (svg, group) != NULL, ==, vg_view_shows (&view, layer));
    }
}

static void
test_command (void)
{
  g_autoptr (VgTestRun) list = vg_test_run ("examples", NULL);
  g_autoptr (VgTestRun) slip = vg_test_run ("examples", "withoff", NULL);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (list->out), "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 19);
  g_assert_true (g_str_has_prefix (lines[0], "extinction "));
  vg_test_assert_contains (lines[0], "reconstruction");
  g_assert_cmpint (slip->status, ==, 1);
  vg_test_assert_contains (slip->err, "did you mean “wythoff”?");
}

/* The file of @game, less its title, description and comments. */
static char *
dup_rules (const VgGame *game)
{
  g_autoptr (GBytes) bytes = vg_vgame_write (game, NULL);
  g_autoptr (GRegex) words =
      g_regex_new (" title=\".*?\"|<about>.*?</about>|\\s*<!--.*?-->", G_REGEX_DOTALL, 0, NULL);

  return g_regex_replace_literal (words, g_bytes_get_data (bytes, NULL),
                                  (gssize) g_bytes_get_size (bytes), 0, "", 0, NULL);
}

/* The other tests speak for these examples only if the rules are the same. */
static void
test_same_as_test_data (void)
{
  static const char *const names[] = { "extinction", "lanchester", "squad-car", "standoff",
                                       "wythoff" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (VgGame) example = vg_example_load (names[i], NULL, NULL);
      g_autoptr (VgGame) data = vg_test_load_game (names[i]);
      g_autofree char *of_example = dup_rules (example);
      g_autofree char *of_data = dup_rules (data);

      vg_test_assert_same_text (of_example, of_data);
    }
}

/* In each column the nodes that are safe for E are all those from some height up. */
static void
test_extinction (void)
{
  g_autoptr (VgSolution) solution = solve_example ("extinction");

  for (int64_t x = 1; x <= 16; x++)
    for (int64_t y = 1; y < 14; y++)
      g_assert_true (get_value (solution, x, y, VG_E) < 0
                     || get_value (solution, x, y + 1, VG_E) >= 0);
}

static void
test_even_battle (void)
{
  g_autoptr (VgSolution) solution = solve_example ("even-battle");
  g_autofree char *paths = run_on_example ("even-battle", "paths - --from 13,12");

  for (int64_t x = 4; x <= 14; x++)
    {
      g_assert_cmpfloat (get_value (solution, x, x, VG_E), >, 0);
      g_assert_cmpfloat (get_value (solution, x, x - 1, VG_E), ==, 0);
      g_assert_cmpfloat (get_value (solution, x, x - 2, VG_E), <, 0);
    }
  g_assert_null (strstr (paths, "inf"));
}

static void
test_standoff (void)
{
  g_autofree char *paths = run_on_example ("standoff", "paths - --from 8,5");

  vg_test_assert_contains (paths, ",,inf\n");
  g_assert_false (g_regex_match_simple ("[0-9]$", paths, G_REGEX_MULTILINE, 0));
}

/* E's one optimal step at (@x, @y). */
static VgVec
get_only_step (const VgSolution *solution, int64_t x, int64_t y)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));

  vg_solution_list_options (solution, vg_state_make ((VgVec){ x, y }, VG_FLAT, VG_E), options, NULL,
                            NULL);
  g_assert_cmpuint (options->len, ==, 2);

  const VgOption *both = &g_array_index (options, VgOption, 0);
  g_assert_cmpint (both[0].optimal, !=, both[1].optimal);
  return vg_step_get_vec (both[both[1].optimal == VG_VERDICT_YES].move.step);
}

static void
test_rebuild (void)
{
  g_autoptr (VgSolution) solution = solve_example ("rebuild");

  for (int64_t y = 7; y <= 14; y++)
    {
      g_assert_cmpint (get_only_step (solution, 4, y).y, >, 0);
      g_assert_cmpint (get_only_step (solution, y + 3, y + 3).x, <, 0);
    }
}

static void
test_nim (void)
{
  g_autoptr (VgGame) game = vg_example_load ("nim", NULL, NULL);

  g_assert_true (vg_game_is_heap_game (game));
  for (int64_t limit = 0; limit <= 4; limit++)
    {
      g_autoptr (VgGame) limited = vg_game_with_value (game, "limit", VG_WHOLE (limit), NULL);
      g_autoptr (VgSolution) solution = vg_test_solve (limited, NULL);

      for (int64_t x = 0; x <= game->lattice.x1; x++)
        for (int64_t y = 0; y <= game->lattice.y1; y++)
          g_assert_cmpint (vg_heap_get_position (solution, (VgVec){ x, y }, VG_FLAT)
                               == VG_POSITION_LOSING,
                           ==, limit == 0 ? x == y : (x - y) % (limit + 1) == 0);
    }
}

static void
test_maze (void)
{
  g_autoptr (VgSolution) solution = solve_example ("maze");

  g_assert_cmpfloat (get_value (solution, 11, 6, VG_P), ==, 1);
  g_assert_cmpfloat (get_value (solution, 1, 11, VG_P), ==, 18);
  for (int64_t y = 2; y <= 12; y++)
    g_assert_cmpfloat (get_value (solution, 18, y, VG_P), ==, VG_INFINITY);
}

static void
test_deadline (void)
{
  g_autofree char *brief = run_on_example ("deadline", "barrier - --at t=3 --at x=16");
  g_autofree char *ample = run_on_example ("deadline", "barrier - --at t=10 --at x=16");

  vg_test_assert_contains (brief, "\n16,11,3,");
  vg_test_assert_contains (ample, "\n16,9,10,");
}

static void
test_truck (void)
{
  g_autofree char *line = run_on_example ("truck", "paths - --from 4,5,0 --first P --one");

  for (int heading = 0; heading < 4; heading++)
    {
      g_autofree char *turn = g_strdup_printf (",%d,P,", heading);
      vg_test_assert_contains (line, turn);
    }
  vg_test_assert_contains (line, ",E,1,0,0,");
}

static void
test_campaign (void)
{
  g_autoptr (VgSolution) solution = solve_example ("campaign");

  g_assert_cmpfloat (get_value (solution, 8, 12, VG_P), <, get_value (solution, 1, 12, VG_P));
  g_assert_cmpfloat (get_value (solution, 8, 12, VG_P), <, get_value (solution, 20, 12, VG_P));
}

static void
test_three_heaps (void)
{
  g_autofree char *losing = run_on_example ("three-heaps", "losing - --at z=5 --at x=0..3");

  g_assert_cmpstr (losing, ==, "x,y,z\n0,5,5\n1,4,5\n2,7,5\n3,6,5\n");
}

/* With the cat at (3, 6), the mouse gets away from some nodes only by way of the crack. */
static void
test_cat_and_mouse (void)
{
  g_autofree char *open = run_on_example (
      "cat-and-mouse", "solve - --summary --at cat.x=3 --at cat.y=6 | grep infinite");
  g_autofree char *shut = run_on_example (
      "cat-and-mouse", "check <(sed /playable/d | tee shut.vgame) && vectogram solve shut.vgame "
                       "--summary --at cat.x=3 --at cat.y=6 | grep infinite");

  g_assert_cmpint (g_ascii_strtoll (strchr (open, ' '), NULL, 10), >,
                   g_ascii_strtoll (strchr (shut, ' '), NULL, 10) + 10);
}

static void
test_two_cops (void)
{
  g_autoptr (VgGame) game = vg_example_load ("two-cops", NULL, NULL);
  g_autoptr (VgGame) alone = vg_game_copy (game);
  VgPlacement best;

  vg_game_remove_token (alone, 2);
  g_autoptr (VgCache) of_two = vg_cache_solve (game, NULL, NULL, NULL),
                      of_one = vg_cache_solve (alone, NULL, NULL, NULL);
  g_assert_true (vg_placement_find (of_two, VG_P, VG_P, &best, NULL, NULL));
  g_assert_cmpfloat (best.value, ==, 7);
  g_assert_cmpint (best.n_ahead, ==, best.n_places);
  g_assert_true (vg_placement_find (of_one, VG_P, VG_P, &best, NULL, NULL));
  g_assert_cmpint (best.n_ahead, ==, 0);

  g_autofree char *words = vg_placement_describe (&best, alone, VG_P);
  vg_test_assert_contains (words, "One pursuer is not enough on this map.");
}

static void
test_chance (void)
{
  g_autoptr (VgSolution) risk = solve_example ("risk");
  for (int n = 1; n <= 12; n++)
    g_assert_cmpint (get_value (risk, n, n, VG_E) > 0.5, ==, n >= 5);

  vg_test_assert_prints (
      vg_test_run_script ("for p in 0.05 0.2 0.5; do vectogram examples volleys |"
                          " vectogram solve - --set p=$p | grep -c '(-1 -1)'; done | sort -cnru"),
      "");
  vg_test_assert_prints (
      vg_test_run_script ("vectogram examples volleys | vectogram solve - --set p=0.95 |"
                          " grep '(-1 -1)' | grep -cv -e '^1,[0-9]*,P' -e '^[0-9]*,1,E' | cat"),
      "0\n");
  vg_test_assert_prints (
      vg_test_run_script ("for toll in 4 10; do vectogram examples slippery | vectogram solve -"
                          " --set toll=$toll | grep '^3,1,P' | cut -d, -f7; done"),
      "go[3]\ngo[0]\n");
  vg_test_assert_prints (
      vg_test_run_script (
          "vectogram examples pig | vectogram solve - --at x=0 --at y=0 --at t=20..21 |"
          " grep ,E, | cut -d, -f8"),
      "roll\n(0 21 -21)\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const char *const *name = vg_example_list_names (); *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/gallery/each/", *name, NULL);

      g_test_add_data_func (path, *name, test_example);
    }
  g_test_add_func ("/gallery/command", test_command);
  g_test_add_func ("/gallery/same-as-test-data", test_same_as_test_data);
  g_test_add_func ("/gallery/extinction", test_extinction);
  g_test_add_func ("/gallery/even-battle", test_even_battle);
  g_test_add_func ("/gallery/standoff", test_standoff);
  g_test_add_func ("/gallery/rebuild", test_rebuild);
  g_test_add_func ("/gallery/nim", test_nim);
  g_test_add_func ("/gallery/maze", test_maze);
  g_test_add_func ("/gallery/deadline", test_deadline);
  g_test_add_func ("/gallery/truck", test_truck);
  g_test_add_func ("/gallery/campaign", test_campaign);
  g_test_add_func ("/gallery/three-heaps", test_three_heaps);
  g_test_add_func ("/gallery/cat-and-mouse", test_cat_and_mouse);
  g_test_add_func ("/gallery/two-cops", test_two_cops);
  g_test_add_func ("/gallery/chance", test_chance);
  return g_test_run ();
}
