/* What the book's text states of stages, choices and endings, held against the reconstruction. */
#include "core/analysis/choices.h"
#include "core/analysis/exits.h"
#include "tests/analysis/analysis.h"

static void
test_stages (void)
{
  g_auto (Solved) solved = solved_new (vg_test_load_game ("extinction"), -1);
  g_autoptr (VgStages) stages = solved_find_stages (&solved);

  g_assert_cmpint (vg_stages_get (stages, vg_state_make ((VgVec){ 1, 1 }, VG_FLAT, VG_E)), ==, 1);
  g_assert_cmpint (vg_stages_get (stages, vg_state_make ((VgVec){ 1, 1 }, VG_FLAT, VG_P)), ==, 1);
  g_assert_cmpint (vg_stages_get (stages, vg_state_make ((VgVec){ 2, 3 }, VG_FLAT, VG_E)), >, 1);
  g_assert_cmpint (vg_stages_get (stages, vg_state_make ((VgVec){ 2, 3 }, VG_FLAT, VG_E)), ==,
                   vg_stages_get (stages, vg_state_make ((VgVec){ 1, 5 }, VG_FLAT, VG_P)) + 1);
  g_assert_null (vg_stages_get_warning (stages));
}

static void
test_freedom_changes_sides (void)
{
  g_auto (Solved) solved = solved_new (vg_test_load_game ("extinction"), -1);
  g_autoptr (VgPaths) won =
      solved_find_paths (&solved, vg_state_make ((VgVec){ 14, 11 }, VG_FLAT, VG_E));
  g_autoptr (VgPaths) lost =
      solved_find_paths (&solved, vg_state_make ((VgVec){ 14, 10 }, VG_FLAT, VG_E));
  g_autoptr (GArray) scratch = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgChoiceTotals totals = vg_choices_total ((const VgPaths *[]){ won, lost, won }, 3);

  g_assert_cmpfloat (vg_paths_get_value (won).low, ==, 4);
  g_assert_cmpint (totals.of[VG_AHEAD_E][VG_E].turns, ==, 8);
  g_assert_cmpint (totals.of[VG_AHEAD_E][VG_E].with_choice, ==, 0);
  g_assert_cmpint (totals.of[VG_AHEAD_E][VG_P].with_choice, ==, 2);

  g_assert_cmpfloat (vg_paths_get_value (lost).low, ==, -3);
  g_assert_cmpint (totals.of[VG_AHEAD_P][VG_E].turns, ==, 6);
  g_assert_cmpint (totals.of[VG_AHEAD_P][VG_E].with_choice, ==, 4);
  g_assert_cmpint (totals.of[VG_AHEAD_P][VG_P].turns, ==, 9);
  g_assert_cmpint (totals.of[VG_AHEAD_P][VG_P].with_choice, ==, 3);
  vg_solution_list_options (solved.solution, vg_state_make ((VgVec){ 14, 10 }, VG_FLAT, VG_E),
                            scratch, NULL, NULL);
  g_assert_cmpint (vg_choices_count (scratch).low, ==, 2);
}

/* E's lowest vectogram and P's rightmost hold opposite moves, so there are cycles to stall on. */
static void
test_play_always_ends (void)
{
  g_auto (Solved) solved = solved_new (vg_test_load_game ("extinction"), -1);
  g_autoptr (VgStages) stages = solved_find_stages (&solved);
  g_autoptr (VgLengths) lengths = solved_find_lengths (&solved, VG_LENGTHS_ENDINGS);
  VgPair pair;

  g_assert_true (vg_pair_find (solved.solution, stages,
                               vg_state_make ((VgVec){ 10, 1 }, VG_FLAT, VG_E), &pair, NULL, NULL));
  g_assert_true (vg_vec_equal (pair.states[VG_P].node, (VgVec){ 9, 3 }));
  g_assert_cmpint (vg_lengths_always_end (lengths), ==, VG_VERDICT_YES);
  g_assert_cmpint (vg_lengths_count (lengths, VG_FATE_DECISIVE)
                       + vg_lengths_count (lengths, VG_FATE_DRAW),
                   ==, 448);
}

static void
test_best_moves (void)
{
  g_auto (Solved) solved = solved_new (vg_test_load_game ("extinction"), -1);
  g_autoptr (VgPaths) paths =
      solved_find_paths (&solved, vg_state_make ((VgVec){ 14, 10 }, VG_FLAT, VG_E));
  gsize count;

  /* E is behind and delays; P hurries. */
  const VgPathMove *moves =
      vg_paths_get_moves_at (paths, vg_state_make ((VgVec){ 14, 10 }, VG_FLAT, VG_E), &count);
  g_assert_cmpint (vg_paths_get_length (paths), ==, 8);
  g_assert_true (count == 2 && moves[0].best == VG_VERDICT_NO && moves[1].best == VG_VERDICT_YES);
  moves = vg_paths_get_moves_at (paths, vg_state_make ((VgVec){ 4, 4 }, VG_FLAT, VG_P), &count);
  g_assert_true (count == 2 && moves[0].best == VG_VERDICT_YES && moves[1].best == VG_VERDICT_NO);
}

void
add_book_tests (void)
{
  g_test_add_func ("/book/stages", test_stages);
  g_test_add_func ("/book/freedom-changes-sides", test_freedom_changes_sides);
  g_test_add_func ("/book/play-always-ends", test_play_always_ends);
  g_test_add_func ("/book/best-moves", test_best_moves);
}
