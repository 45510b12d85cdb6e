#include "core/analysis/barrier/barrier.h"
#include "core/study/overlay.h"
#include "core/study/sweep.h"
#include "tests/support/support.h"

#include <gio/gio.h>

#define AXES "<terminal x='0' payoff='y'/><terminal y='0' payoff='-x'/>"
#define ZONES "<zone vectogram='E'/><zone vectogram='P'/>"

/* Open sides, moves that lead past them, and a wall that one setting puts on the node (9, 8). */
static const char battle[] =
    "<parameter name='a' value='2'/><parameter name='b' value='3'/>"
    "<lattice x='0..12' y='0..12' open='right top'/>" AXES "<wall x='9' y='8' where='a == 5'/>"
    "<vectogram name='E' player='E'><move dx='-a - 1' dy='1'/><move dx='-a' dy='-1'/></vectogram>"
    "<vectogram name='P' player='P'><move dx='1' dy='-b - 1'/><move dx='-1' "
    "dy='-b'/></vectogram>" ZONES;

static VgSettings *
parse (const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  VgSettings *settings = vg_settings_parse (name, text, &error);

  g_assert_no_error (error);
  return settings;
}

static VgSolution *
solve_with (const VgGame *game, int64_t a, int64_t b)
{
  g_autoptr (VgGame) with_a = vg_game_with_value (game, "a", VG_WHOLE (a), NULL);
  g_autoptr (VgGame) with_both = vg_game_with_value (with_a, "b", VG_WHOLE (b), NULL);

  return vg_solve (with_both, NULL, NULL, NULL);
}

static char *
suggest (int64_t min, int64_t max, guint most)
{
  VgParameter parameter = { .has_min = TRUE, .has_max = TRUE, .min = { min }, .max = { max } };
  return vg_settings_suggest (&parameter, most);
}

static void
test_settings (void)
{
  static const int64_t expected[] = { 7, -2, -1, 0, 10, 14, 18 };
  static const char *const wrong[] = { "",       "1,",    "3-7", "7..3",   "1..",
                                       "1..9:0", "1..9:", ":2",  "0..0.5", "x" };
  g_autoptr (VgSettings) settings = parse ("a", " 7, −2..0, 10..20:4");
  g_autofree char *few = suggest (1, 20, 4);
  g_autofree char *many = suggest (-7, 100, 41);
  g_autofree char *all = suggest (1, 20, 20);

  g_assert_cmpuint (vg_settings_count (settings), ==, G_N_ELEMENTS (expected));
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpint (vg_settings_get (settings, i).units, ==, expected[i]);
  for (guint i = 0; i < G_N_ELEMENTS (wrong); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (vg_settings_parse ("a", wrong[i], &error));
      g_assert_nonnull (error);
    }
  g_assert_cmpstr (few, ==, "5, 10, 15, 20");
  g_assert_cmpstr (many, ==, "-5..100:5");
  g_assert_cmpstr (all, ==, "1..20");
}

static void
test_same_study (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (battle);
  g_autoptr (VgGame) other_a = vg_game_with_value (game, "a", VG_WHOLE (9), NULL);
  g_autoptr (VgGame) other_b = vg_game_with_value (game, "b", VG_WHOLE (9), NULL);
  g_autoptr (VgGame) no_wall = vg_game_copy (game);
  g_autoptr (VgSettings) settings = parse ("a", "1..3");

  g_ptr_array_remove_index (no_wall->regions, 2);
  g_assert_true (vg_settings_give_same (settings, game, other_a));
  g_assert_false (vg_settings_give_same (settings, game, other_b));
  g_assert_false (vg_settings_give_same (settings, game, no_wall));
}

static VgSweep *
sweep_battle (const VgGame *game, VgVec node, VgContext context, GError **error)
{
  g_autoptr (VgSettings) a = parse ("a", "1..5");
  g_autoptr (VgSettings) b = parse ("b", "4,1,2");
  VgSweepRequest request = { game, (VgSettings *[]){ a, b }, 2, node };

  return vg_sweep_solve (&request, &context, error);
}

static void
assert_equals_single_solves (const VgGame *game, VgVec node, VgContext context)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VgSweep) sweep = sweep_battle (game, node, context, &error);
  g_autoptr (VgGame) grown = vg_game_with_area (game, vg_rect_spanning (node, node));

  g_assert_no_error (error);
  g_assert_cmpuint (vg_sweep_count_runs (sweep), ==, 15);
  for (guint run = 0; run < 15; run++)
    {
      int64_t a = 1 + run / 3, b = (int64_t[]){ 4, 1, 2 }[run % 3];
      g_autoptr (VgSolution) solution = solve_with (grown, a, b);

      g_assert_cmpint (vg_sweep_get_setting (sweep, run, 0).units, ==, a);
      g_assert_cmpint (vg_sweep_get_setting (sweep, run, 1).units, ==, b);
      for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
        {
          VgBounds single = vg_solution_get (solution, vg_state_make (node, VG_FLAT, mover));

          g_assert_cmpfloat (vg_sweep_get_bounds (sweep, run, mover).low, ==, single.low);
          g_assert_cmpfloat (vg_sweep_get_bounds (sweep, run, mover).high, ==, single.high);
        }
    }
}

static void
test_equals_single_solves (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (battle);

  assert_equals_single_solves (game, (VgVec){ 9, 8 }, (VgContext){ .threads = 1 });
  assert_equals_single_solves (game, (VgVec){ 12, 12 }, (VgContext){ .threads = 4 });
  assert_equals_single_solves (game, (VgVec){ 20, 17 }, (VgContext){ .threads = 3 });
}

/* A budget that just holds one run at a time serves any number of threads. */
static void
test_shares_memory (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (battle);
  VgVec node = { 12, 12 };
  guint64 memory = 1024;

  for (;; memory *= 2)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (VgSweep) sweep = sweep_battle (
          game, node, (VgContext){ .budget = &(VgBudget){ memory }, .threads = 1 }, &error);

      if (sweep == NULL)
        g_assert_error (error, VG_ERROR, VG_ERROR_MEMORY);
      else if (vg_sweep_count_unsettled (sweep) == 0)
        break;
    }
  g_assert_cmpuint (memory, >, 1024);
  assert_equals_single_solves (game, node,
                               (VgContext){ .budget = &(VgBudget){ memory }, .threads = 8 });
}

static void
cancel (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (battle);
  g_autoptr (VgSettings) settings = parse ("a", "1..1000");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  VgSweepRequest request = { game, &settings, 1, { 3, 3 } };

  g_assert_null (vg_sweep_solve (
      &request, &(VgContext){ cancellable, cancel, cancellable, .threads = 2 }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_overlay (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (battle);
  g_autoptr (VgSettings) settings = parse ("a", "1,4");
  g_autoptr (VgSettings) many = parse ("a", "1..9");
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) curves =
      vg_overlay_find (game, settings, VG_FLAT, VG_P, NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (curves->len, ==, 2);
  g_assert_cmpstr (g_array_index (curves, VgCurve, 1).label, ==, "a = 4");
  for (guint i = 0; i < curves->len; i++)
    {
      const GArray *nodes = g_array_index (curves, VgCurve, i).nodes;
      g_autoptr (VgSolution) solution = solve_with (game, vg_settings_get (settings, i).units, 3);
      g_autoptr (VgCache) cache = vg_cache_new (solution, NULL);
      g_autoptr (VgBarrier) barrier = vg_barrier_find (cache, NULL, VG_FLAT, VG_P, NULL, NULL);

      g_assert_cmpuint (nodes->len, >, 0);
      g_assert_cmpint (nodes->len, ==, vg_barrier_count_columns (barrier, VG_COLUMN_FOUND));
      for (guint j = 0; j < nodes->len; j++)
        {
          VgVec node = g_array_index (nodes, VgVec, j);

          g_assert_cmpint (vg_barrier_get_column (barrier, node.x).y, ==, node.y);
        }
    }

  g_assert_null (vg_overlay_find (game, many, VG_FLAT, VG_E, NULL, NULL, NULL, &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep/settings", test_settings);
  g_test_add_func ("/sweep/same-study", test_same_study);
  g_test_add_func ("/sweep/equals-single-solves", test_equals_single_solves);
  g_test_add_func ("/sweep/shares-memory", test_shares_memory);
  g_test_add_func ("/sweep/cancel", test_cancel);
  g_test_add_func ("/sweep/overlay", test_overlay);
  return g_test_run ();
}
