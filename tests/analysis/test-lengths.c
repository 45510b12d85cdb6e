/* Lengths, paths and stages, against the reference and at their limits. */
#include "tests/analysis/analysis.h"

#include <gio/gio.h>

/* One forced line, as long as the lattice. */
#define CORRIDOR                                                                                   \
  "<lattice x='0..%d' y='0..0'/><terminal x='0' payoff='1'/>"                                      \
  "<vectogram name='v' player='both'><move dx='-1'/></vectogram><zone vectogram='v'/>"

/* The only move leads away for ever. */
#define DRIFT                                                                                      \
  "<lattice x='0..3' y='0..0' open='right'/>"                                                      \
  "<vectogram name='v' player='both'><move dx='1'/></vectogram><zone vectogram='v'/>"

/* Play runs to a goal far past the first margin. */
#define FAR_GOAL DRIFT "<terminal x='300' payoff='7'/>"
/* And past every margin. */
#define LOST_GOAL DRIFT "<terminal x='900000000' payoff='7'/>"

static void
test_against_reference (VgRandomFeatures features)
{
  int n_finite = 0, n_endless = 0, n_unknown = 0, n_critical = 0;

  for (guint32 seed = 0; seed < vg_test_count_seeds (250); seed++)
    {
      g_auto (Solved) solved = solved_new (solvable_game (seed, features, 7), seed % 3);
      g_autoptr (VgReference) reference = solved_dup_reference (&solved);
      g_autoptr (VgLengths) lengths = solved_find_lengths (&solved, VG_LENGTHS_ALL);
      g_autoptr (VgLengths) endings = solved_find_lengths (&solved, VG_LENGTHS_ENDINGS);
      g_autoptr (VgStages) stages = solved_find_stages (&solved);
      g_autoptr (GArray) states = solved_list_states (&solved);
      int64_t staged = 0;

      for (guint i = 0; i < states->len; i++)
        {
          VgState state = g_array_index (states, VgState, i);
          int length = vg_reference_get_length (reference, state);
          if (length != VG_REFERENCE_UNKNOWN)
            g_assert_cmpint (vg_lengths_get (lengths, state), ==, length);
          g_assert_cmpint (vg_lengths_get_fate (endings, state), ==,
                           vg_lengths_get_fate (lengths, state));
          g_assert_cmpint (vg_stages_get (stages, state), ==,
                           MAX (vg_reference_get_stage (reference, state), 0));
          g_assert_cmpint (vg_stages_get_critical (stages, state) != NULL, ==,
                           vg_reference_is_critical (reference, state));
          n_unknown += length == VG_REFERENCE_UNKNOWN;
          n_endless += length == VG_REFERENCE_ENDLESS;
          n_finite += length >= 0 && length != VG_REFERENCE_ENDLESS;
          n_critical += vg_reference_is_critical (reference, state);
        }
      for (int64_t stage = 0; stage <= vg_stages_get_last (stages); stage++)
        staged += vg_stages_count (stages, stage);
      g_assert_cmpint (staged, ==, states->len);
    }
  g_assert_cmpint (MIN (MIN (n_finite, n_endless), MIN (n_unknown, n_critical)), >, 500);
}

/* The reference proves fewer lengths than the product, so the rest are held to a wider margin. */
static void
test_proved_lengths_stay (VgRandomFeatures features)
{
  int n_proved = 0;

  for (guint32 seed = 1000; seed < 1000 + vg_test_count_seeds (150); seed++)
    {
      g_auto (Solved) narrow =
          solved_new (solvable_game (seed, features & ~VG_RANDOM_REFUNDS, 7), 1);
      if (narrow.game->open == 0)
        continue;
      g_auto (Solved) wide =
          solved_new (vg_game_ref (narrow.game), features == VG_RANDOM_ALL ? 6 : 2);
      g_autoptr (VgLengths) early = solved_find_lengths (&narrow, VG_LENGTHS_ALL);
      g_autoptr (VgLengths) late = solved_find_lengths (&wide, VG_LENGTHS_ALL);
      g_autoptr (GArray) states = solved_list_states (&narrow);
      for (guint i = 0; i < states->len; i++)
        {
          VgState state = g_array_index (states, VgState, i);
          if (vg_lengths_get (early, state) == VG_COUNT_UNKNOWN)
            continue;
          g_assert_cmpint (vg_lengths_get (early, state), ==, vg_lengths_get (late, state));
          n_proved++;
        }
    }
  g_assert_cmpint (n_proved, >, 1000);
}

static void
assert_moves_are_the_proved_ones (const VgPaths *paths, const VgReference *reference, VgState state)
{
  const GArray *moves = vg_reference_get_moves (reference, state);
  gsize count, next = 0;
  const VgPathMove *listed = vg_paths_get_moves_at (paths, state, &count);

  for (guint i = 0; moves != NULL && i < moves->len; i++)
    if (g_array_index (moves, VgReferenceMove, i).optimal == VG_VERDICT_YES)
      {
        g_assert_cmpuint (next, <, count);
        g_assert_true (vg_step_equal (listed[next++].move.step,
                                      g_array_index (moves, VgReferenceMove, i).step));
      }
  g_assert_cmpuint (next, ==, count);
}

static void
test_paths_are_closed (VgRandomFeatures features)
{
  gsize total = 0;

  for (guint32 seed = 2000; seed < 2000 + vg_test_count_seeds (300); seed++)
    {
      g_auto (Solved) solved = solved_new (solvable_game (seed, features, 7), 2);
      g_autoptr (VgReference) reference = solved_dup_reference (&solved);
      g_autoptr (GArray) states = solved_list_states (&solved);
      if (states->len == 0)
        continue;
      VgState start = g_array_index (states, VgState, seed % states->len);
      g_autoptr (VgPaths) paths = solved_find_paths (&solved, start);
      gsize count;
      const VgPathMove *moves = vg_paths_get_moves (paths, &count);

      assert_moves_are_the_proved_ones (paths, reference, start);
      for (gsize i = 0; i < count; i++)
        {
          if (moves[i].runs_off)
            g_assert_false (vg_rect_contains (solved.game->lattice, moves[i].move.node));
          else if (vg_move_goes_on (&moves[i].move))
            assert_moves_are_the_proved_ones (
                paths, reference, vg_move_get_next (&moves[i].move, moves[i].from.mover));
          if (moves[i].length == VG_COUNT_UNKNOWN)
            g_assert_nonnull (vg_paths_get_warning (paths));
        }
      total += count;
    }
  g_assert_cmpuint (total, >, 500);
}

static void
test_cycle_is_one (VgRandomFeatures features)
{
  int n_cycles = 0;

  for (guint32 seed = 3000; seed < 3000 + vg_test_count_seeds (120); seed++)
    {
      g_auto (Solved) solved = solved_new (solvable_game (seed, features, 7), 1);
      g_autoptr (VgLengths) lengths = solved_find_lengths (&solved, VG_LENGTHS_ENDINGS);
      VgState state;
      gboolean returns = FALSE;
      gsize count;

      if (!vg_lengths_get_cycle (lengths, &state)
          || !vg_rect_contains (solved.game->lattice, state.node))
        continue;
      g_autoptr (VgPaths) paths = solved_find_paths (&solved, state);
      const VgPathMove *moves = vg_paths_get_moves (paths, &count);
      for (gsize i = 0; i < count; i++)
        returns |=
            vg_move_goes_on (&moves[i].move)
            && vg_state_equal (vg_move_get_next (&moves[i].move, moves[i].from.mover), state);
      g_assert_true (returns);
      g_assert_cmpint (vg_lengths_always_end (lengths), ==, VG_VERDICT_NO);
      n_cycles++;
    }
  g_assert_cmpint (n_cycles, >, 30);
}

static void
test_each_job_widens (void)
{
  VgState start = vg_state_make ((VgVec){ 0, 0 }, VG_FLAT, VG_E);
  g_auto (Solved) for_paths = solved_new (vg_test_read_game (FAR_GOAL), -1);
  g_auto (Solved) for_lengths = solved_new (vg_test_read_game (FAR_GOAL), -1);
  g_auto (Solved) for_stages = solved_new (vg_test_read_game (FAR_GOAL), -1);
  g_auto (Solved) for_barrier = solved_new (vg_test_read_game (FAR_GOAL), -1);

  g_assert_cmpint (vg_solution_get_margin (for_paths.solution), <, 290);
  g_autoptr (VgPaths) paths = solved_find_paths (&for_paths, start);
  g_autoptr (VgLengths) lengths = solved_find_lengths (&for_lengths, VG_LENGTHS_ALL);
  g_autoptr (VgStages) stages = solved_find_stages (&for_stages);
  g_autoptr (VgBarrier) barrier = solved_find_barrier (&for_barrier, VG_E);
  g_assert_cmpint (vg_paths_get_length (paths), ==, 300);
  g_assert_null (vg_paths_get_warning (paths));
  g_assert_cmpint (vg_lengths_get (lengths, start), ==, 300);
  g_assert_cmpint (vg_stages_get (stages, start), ==, 300);
  g_assert_cmpint (vg_barrier_count_columns (barrier, VG_COLUMN_FOUND), ==, 4);
}

static void
test_drift_is_unsettled (void)
{
  VgState start = vg_state_make ((VgVec){ 0, 0 }, VG_FLAT, VG_E);
  g_auto (Solved) solved = solved_new (vg_test_read_game (LOST_GOAL), 5);
  g_autoptr (VgLengths) lengths = solved_find_lengths (&solved, VG_LENGTHS_ALL);
  g_autoptr (VgStages) stages = solved_find_stages (&solved);

  g_assert_cmpint (vg_lengths_get (lengths, start), ==, VG_COUNT_UNKNOWN);
  g_assert_cmpint (vg_lengths_always_end (lengths), ==, VG_VERDICT_MAYBE);
  vg_test_assert_contains (vg_lengths_get_warning (lengths), "8 lengths are not settled");
  g_assert_cmpint (vg_stages_get (stages, start), ==, 0);
  vg_test_assert_contains (vg_stages_get_warning (stages), "8 states have no stage");
}

static void
test_long_line (void)
{
  g_autofree char *text = g_strdup_printf (CORRIDOR, 200000);
  g_auto (Solved) solved = solved_new (vg_test_read_game (text), 0);
  VgState start = vg_state_make ((VgVec){ 200000, 0 }, VG_FLAT, VG_E);
  VgRect far_end = vg_rect_spanning (start.node, start.node);

  solved.area = &far_end;
  g_autoptr (VgPaths) paths = solved_find_paths (&solved, start);
  g_autoptr (VgStages) stages = solved_find_stages (&solved);
  g_assert_cmpint (vg_paths_get_length (paths), ==, 200000);
  g_assert_cmpint (vg_stages_get (stages, start), ==, 200000);
}

static void
test_long_rays (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("wythoff");
  g_auto (Solved) solved = solved_new (vg_game_with_area (small, (VgRect){ 0, 200, 0, 200 }), 0);
  g_autoptr (VgLengths) lengths = solved_find_lengths (&solved, VG_LENGTHS_ALL);

  g_assert_cmpint (vg_lengths_get (lengths, vg_state_make ((VgVec){ 3, 5 }, VG_FLAT, VG_P)), ==, 4);
  g_assert_cmpint (vg_lengths_get (lengths, vg_state_make ((VgVec){ 200, 200 }, VG_FLAT, VG_E)), ==,
                   1);
  g_assert_null (vg_lengths_get_warning (lengths));
}

static void
assert_analyses_fail (Solved *solved, const VgContext *context, GQuark domain, int code)
{
  GError *errors[4] = { NULL };

  g_assert_null (vg_paths_find (solved->cache, vg_state_make ((VgVec){ 20000, 0 }, VG_FLAT, VG_E),
                                VG_BREADTH_PICTURE, NULL, context, &errors[0]));
  g_assert_null (vg_lengths_find (solved->cache, NULL, NULL, VG_LENGTHS_ALL, context, &errors[1]));
  g_assert_null (vg_stages_find (solved->cache, NULL, NULL, context, &errors[2]));
  g_assert_null (vg_barrier_find (solved->cache, NULL, VG_FLAT, VG_E, context, &errors[3]));
  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++)
    {
      g_assert_error (errors[i], domain, code);
      g_error_free (errors[i]);
    }
}

static void
test_cancel_and_budget (void)
{
  g_autofree char *text = g_strdup_printf (CORRIDOR, 20000);
  g_auto (Solved) solved = solved_new (vg_test_read_game (text), 0);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  assert_analyses_fail (&solved, &(VgContext){ cancellable }, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  assert_analyses_fail (&solved, VG_TEST_BUDGET (140000), VG_ERROR, VG_ERROR_MEMORY);
}

static void
test_memory_ends_widening (void)
{
  const VgContext *pinched = VG_TEST_BUDGET (1 << 20);
  g_auto (Solved) solved = solved_new (vg_test_read_game (LOST_GOAL), -1);
  solved.context = pinched;
  g_autoptr (VgPaths) paths =
      solved_find_paths (&solved, vg_state_make ((VgVec){ 0, 0 }, VG_FLAT, VG_E));
  g_assert_cmpint (vg_paths_get_length (paths), ==, VG_COUNT_UNKNOWN);
  vg_test_assert_contains (vg_paths_get_warning (paths), "memory ran out");
}

void
add_length_tests (void)
{
  add_random_test ("/lengths/against-reference", test_against_reference);
  add_random_test ("/lengths/proved-lengths-stay", test_proved_lengths_stay);
  add_random_test ("/lengths/paths-are-closed", test_paths_are_closed);
  add_random_test ("/lengths/cycle-is-one", test_cycle_is_one);
  g_test_add_func ("/lengths/each-job-widens", test_each_job_widens);
  g_test_add_func ("/lengths/drift-is-unsettled", test_drift_is_unsettled);
  g_test_add_func ("/lengths/long-line", test_long_line);
  g_test_add_func ("/lengths/long-rays", test_long_rays);
  g_test_add_func ("/lengths/cancel-and-budget", test_cancel_and_budget);
  g_test_add_func ("/lengths/memory-ends-widening", test_memory_ends_widening);
}
