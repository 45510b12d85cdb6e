/* The exact barrier. */
#include "tests/analysis/analysis.h"

static void
assert_safe_moves (VgColumn column, const VgReference *reference, VgState state)
{
  const GArray *moves = vg_reference_get_moves (reference, state);
  guint next = 0;

  for (guint i = 0; i < moves->len; i++)
    {
      const VgReferenceMove *move = &g_array_index (moves, VgReferenceMove, i);
      VgVerdict safe = vg_reference_is_safe (move->outcome, state.mover);
      safe = move->stands_for_more ? MIN (safe, VG_VERDICT_MAYBE) : safe;
      if (safe == VG_VERDICT_NO || move->kind == VG_MOVE_PASS || move->kind == VG_MOVE_STUCK)
        continue;
      g_assert_cmpuint (next, <, column.n_moves);
      g_assert_true (vg_step_equal (column.moves[next].step, move->step));
      g_assert_cmpint (column.moves[next++].safe, ==, safe);
    }
  g_assert_cmpuint (next, ==, column.n_moves);
}

static void
assert_wrong_side (const VgBarrier *barrier, const VgReference *reference, VgSheet sheet, int64_t x)
{
  VgColumn column = vg_barrier_get_column (barrier, x);
  VgPlayer first = vg_barrier_get_first (barrier);
  int64_t count = 0;

  for (int64_t y = vg_barrier_get_area (barrier).y0; y <= vg_barrier_get_area (barrier).y1; y++)
    {
      VgBounds value =
          vg_reference_get_bounds (reference, vg_state_make ((VgVec){ x, y }, sheet, first));
      gboolean wrong = !vg_bounds_are_missing (value)
                       && vg_reference_is_safe (value, first) == VG_VERDICT_NO
                       && (first == VG_E ? y > column.y : y < column.y);
      g_assert_cmpint (vg_barrier_is_wrong_side (barrier, (VgVec){ x, y }, value), ==, wrong);
      count += wrong;
    }
  g_assert_cmpint (column.n_wrong, ==, count);
}

static void
test_against_reference (VgRandomFeatures features)
{
  int seen[VG_N_COLUMN_KINDS] = { 0 };

  for (guint32 seed = 0; seed < vg_test_count_seeds (180); seed++)
    {
      VgPlayer first = seed % 2 == 0 ? VG_E : VG_P;
      g_auto (Solved) solved = solved_new (
          solvable_game (seed, features & ~VG_RANDOM_TIME & ~VG_RANDOM_COSTS, 7), seed % 3);
      g_autoptr (VgReference) reference = solved_dup_reference (&solved);
      const VgSheets *sheets = &solved.game->sheets;

      /* The cache must not take one sheet's barrier for another's. */
      vg_barrier_unref (solved_find_barrier (&solved, first));
      solved.sheet = vg_sheets_get (sheets, seed / 2 % (int64_t) vg_sheets_size (sheets));
      g_autoptr (VgBarrier) barrier = solved_find_barrier (&solved, first);

      for (int64_t x = solved.game->lattice.x0, y; x <= solved.game->lattice.x1; x++)
        {
          VgColumn column = vg_barrier_get_column (barrier, x);
          VgVerdict found = vg_reference_find_barrier (reference, solved.sheet, first, x, &y);
          seen[column.kind]++;
          g_assert_cmpint (column.kind == VG_COLUMN_FOUND, ==, found == VG_VERDICT_YES);
          g_assert_cmpint (column.kind == VG_COLUMN_UNDECIDED, ==, found == VG_VERDICT_MAYBE);
          if (found != VG_VERDICT_YES)
            continue;
          g_assert_cmpint (column.y, ==, y);
          assert_safe_moves (column, reference,
                             vg_state_make ((VgVec){ x, y }, solved.sheet, first));
          assert_wrong_side (barrier, reference, solved.sheet, x);
        }
    }
  for (int kind = VG_COLUMN_FOUND; kind < VG_N_COLUMN_KINDS; kind++)
    g_assert_cmpint (seen[kind], >, 10);
}

typedef struct
{
  const VgBarrier *final;
  VgBarrier *so_far;
  int n_partial;
} Watch;

static void
watch_solver (const VgSolution *solution, gpointer data)
{
  Watch *watch = data;
  VgBarrier *barrier = vg_barrier_peek (solution, VG_FLAT, VG_E, watch->so_far, NULL, NULL);

  g_clear_pointer (&watch->so_far, vg_barrier_unref);
  watch->so_far = barrier;
  watch->n_partial += vg_barrier_count_columns (barrier, VG_COLUMN_FOUND) > 0
                      && vg_barrier_count_columns (barrier, VG_COLUMN_PENDING) > 0;
  for (int64_t x = 0; x <= vg_barrier_get_area (barrier).x1; x++)
    {
      VgColumn column = vg_barrier_get_column (barrier, x),
               final = vg_barrier_get_column (watch->final, x);
      if (column.kind != VG_COLUMN_FOUND)
        continue;
      g_assert_cmpint (column.y, ==, final.y);
      g_assert_cmpuint (column.n_moves, ==, final.n_moves);
    }
}

static void
test_streams (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("extinction");
  g_auto (Solved) solved = solved_new (vg_game_with_area (small, (VgRect){ 0, 150, 0, 150 }), -1);
  g_autoptr (VgBarrier) final = solved_find_barrier (&solved, VG_E);

  for (VgMethod method = VG_METHOD_PORTABLE; method <= VG_METHOD_PLAIN; method++)
    {
      Watch watch = { final };
      VgSolveOptions options = { .method = method, .watch = watch_solver, .watch_data = &watch };
      vg_solution_unref (vg_solve (solved.game, &options, NULL, NULL));
      g_autoptr (VgBarrier) last = watch.so_far;
      g_assert_true (watch.n_partial > 0 || method != VG_METHOD_PLAIN);
      g_assert_cmpint (vg_barrier_count_columns (last, VG_COLUMN_FOUND), ==, 150);
      g_assert_cmpint (vg_barrier_count_regions (last).won, ==,
                       vg_barrier_count_regions (final).won);
      g_assert_cmpint (vg_barrier_count_regions (last).lost, ==,
                       vg_barrier_count_regions (final).lost);
    }
}

static void
test_scattered (void)
{
  g_auto (Solved) wythoff = solved_new (vg_test_load_game ("wythoff"), -1);
  g_auto (Solved) extinction = solved_new (vg_test_load_game ("extinction"), -1);
  g_autoptr (VgBarrier) scattered = solved_find_barrier (&wythoff, VG_E);
  g_autoptr (VgBarrier) clean = solved_find_barrier (&extinction, VG_E);
  VgRegionCounts regions = vg_barrier_count_regions (scattered);

  /* Of Wythoff's 19 losing positions up to 24, only the origin lies below the barrier. */
  g_assert_cmpint (regions.lost, ==, 19);
  g_assert_cmpint (regions.wrong, ==, 18);
  g_assert_cmpint (regions.won, ==, 25 * 25 - 19);
  vg_test_assert_contains (vg_barrier_get_warnings (scattered)[0], "No curve divides the regions");
  g_assert_false (vg_barrier_is_scattered (clean));
  g_assert_null (vg_barrier_get_warnings (clean)[0]);
}

void
add_barrier_tests (void)
{
  add_random_test ("/barrier/against-reference", test_against_reference);
  g_test_add_func ("/barrier/streams", test_streams);
  g_test_add_func ("/barrier/scattered", test_scattered);
}
