/* Grundy values and losing positions. */
#include "core/analysis/grundy.h"
#include "core/analysis/heap.h"
#include "tests/analysis/analysis.h"

static VgGrundy *
find_grundy (const Solved *solved)
{
  g_autoptr (GError) error = NULL;
  VgGrundy *grundy = vg_grundy_find (solved->cache, NULL, NULL, NULL, &error);
  g_assert_no_error (error);
  return grundy;
}

/* A terminal counts as losing, and the reference has no state there. */
static void
assert_losing_positions (const Solved *solved, const VgReference *reference)
{
  g_autoptr (VgLosingPositions) losing =
      vg_losing_positions_find (solved->cache, NULL, NULL, NULL, NULL);
  g_autoptr (GArray) states = solved_list_states (solved);
  gsize n_lost = 0;

  for (gsize i = 0; i < losing->count; i++)
    {
      VgBounds value = vg_reference_get_bounds (reference, losing->states[i]);
      g_assert_true (i == 0 || vg_state_compare (losing->states[i - 1], losing->states[i]) < 0);
      g_assert_cmpfloat (value.high, <, 0);
      n_lost += !vg_bounds_are_missing (value);
    }
  VG_FOR_EACH (const VgState, state, states)
    n_lost -= state->mover == VG_E && vg_reference_get_bounds (reference, *state).high < 0;
  g_assert_cmpuint (n_lost, ==, 0);
}

static void
test_against_reference (void)
{
  int n_empty = 0, n_large = 0;

  for (guint32 seed = 0; seed < vg_test_count_seeds (250); seed++)
    {
      VgRandomFeatures features = (VG_RANDOM_WIDER | VG_RANDOM_HEAP)
                                  & ~(seed % 2 == 0 ? VG_RANDOM_CYCLES | VG_RANDOM_OPEN : 0);
      g_auto (Solved) solved = solved_new (random_game (seed, features, 6), seed % 3);
      /* A game with no moves at all is none. */
      if (!vg_game_is_heap_game (solved.game))
        continue;
      g_autoptr (VgReference) reference = solved_dup_reference (&solved);
      g_autoptr (VgGrundy) grundy = find_grundy (&solved);
      g_autoptr (GArray) states = solved_list_states (&solved);
      VgCountBounds range = { VG_COUNT_INFINITE, VG_COUNT_UNKNOWN };

      VG_FOR_EACH (const VgState, state, states)
        {
          int number = vg_reference_get_grundy (reference, *state);
          g_assert_cmpint (vg_grundy_get (grundy, state->node, state->sheet), ==, number);
          range = (VgCountBounds){ MIN (range.low, number), MAX (range.high, number) };
        }
      g_assert_cmpint (vg_grundy_get_greatest (grundy), ==, range.high);
      g_assert_cmpint (vg_grundy_get_warning (grundy) != NULL, ==,
                       range.low == VG_REFERENCE_UNKNOWN);
      assert_losing_positions (&solved, reference);
      n_empty += range.low == VG_REFERENCE_UNKNOWN;
      n_large += range.high > 3;
    }
  g_assert_cmpint (MIN (n_empty, n_large), >, 15);
}

/* OEIS A004481. */
static void
test_wythoff (void)
{
  static const VgCount row[] = { 3, 4, 5, 6, 2, 0, 1, 9, 10, 12 };
  g_auto (Solved) solved = solved_new (vg_test_load_game ("wythoff"), -1);
  g_autoptr (VgGrundy) grundy = find_grundy (&solved);

  for (int64_t x = 0; x < (int64_t) G_N_ELEMENTS (row); x++)
    g_assert_cmpint (vg_grundy_get (grundy, (VgVec){ x, 3 }, VG_FLAT), ==, row[x]);
}

/* Bouton; Sprague; Grundy. */
static void
test_three_heaps (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("three-heaps");
  g_auto (Solved) solved = solved_new (vg_game_with_value (small, "n", VG_WHOLE (17), NULL), -1);
  g_autoptr (VgGrundy) grundy = find_grundy (&solved);
  g_autoptr (GArray) states = solved_list_states (&solved);

  g_assert_cmpuint (states->len, ==, 2UL * 18 * 18 * 18);
  VG_FOR_EACH (const VgState, state, states)
    g_assert_cmpint (vg_grundy_get (grundy, state->node, state->sheet), ==,
                     state->node.x ^ state->node.y ^ state->sheet.at[0]);
}

void
add_heap_tests (void)
{
  g_test_add_func ("/heap/against-reference", test_against_reference);
  g_test_add_func ("/heap/wythoff", test_wythoff);
  g_test_add_func ("/heap/three-heaps", test_three_heaps);
}
