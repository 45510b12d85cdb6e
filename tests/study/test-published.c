/* Results from the literature, which the solver must give. */
#include "core/analysis/heap.h"
#include "core/analysis/placement.h"
#include "core/solve/solve.h"
#include "tests/support/support.h"

#include <math.h>

/* Whether whoever moves at (@x, @y) loses; otherwise he must win. */
static gboolean
is_losing (const VgSolution *solution, int64_t x, int64_t y)
{
  VgBounds of_e = vg_solution_get (solution, vg_state_make ((VgVec){ x, y }, VG_FLAT, VG_E));
  VgBounds of_p = vg_solution_get (solution, vg_state_make ((VgVec){ x, y }, VG_FLAT, VG_P));

  g_assert_true (vg_bounds_are_exact (of_e) && vg_bounds_are_exact (of_p));
  g_assert_true (ABS (of_e.low) == 1 && of_p.low == -of_e.low);
  return of_e.low < 0;
}

/* OEIS A000201 and A001950. */
static void
test_wythoff (void)
{
  enum
  {
    SIZE = 1000
  };
  g_autoptr (VgGame) small = vg_test_load_game ("wythoff");
  g_autoptr (VgGame) game = vg_game_with_area (small, (VgRect){ 0, SIZE, 0, SIZE });
  g_autoptr (VgSolution) solution = vg_test_solve (game, NULL);
  g_autoptr (VgCache) cache = vg_cache_new (solution, NULL);
  g_autoptr (VgLosingPositions) listed = vg_losing_positions_find (cache, NULL, NULL, NULL, NULL);
  double phi = (1 + sqrt (5)) / 2;
  int64_t partner[3 * SIZE] = { 0 };
  gsize count = 0;

  for (int n = 0; n <= SIZE; n++)
    {
      int64_t lower = (int64_t) (n * phi), upper = (int64_t) (n * phi * phi);

      partner[lower] = upper;
      partner[upper] = lower;
    }

  for (int64_t x = 0; x <= SIZE; x++)
    for (int64_t y = 0; y <= SIZE; y++)
      {
        g_assert_cmpint (is_losing (solution, x, y), ==, partner[x] == y);
        if (partner[x] == y)
          g_assert_true (count < listed->count
                         && vg_vec_equal (listed->states[count++].node, (VgVec){ x, y }));
      }
  g_assert_cmpuint (count, ==, listed->count);
}

/* The heap game on 0..@size in which either player subtracts one of @steps. */
static VgSolution *
solve_subtraction (const VgVec *steps, guint count, int size)
{
  g_autoptr (GString) xml = g_string_new (NULL);

  g_string_printf (xml,
                   "<rules stuck='lose'/><lattice x='0..%d' y='0..%d'/>"
                   "<zone vectogram='S'/><vectogram name='S' player='both'>",
                   size, size);
  for (guint i = 0; i < count; i++)
    g_string_append_printf (xml, "<move dx='%" PRId64 "' dy='%" PRId64 "'/>", -steps[i].x,
                            -steps[i].y);
  g_string_append (xml, "</vectogram>");

  g_autoptr (VgGame) game = vg_test_read_game (xml->str);
  return vg_test_solve (game, NULL);
}

/* arXiv 2605.23213, Proposition 1.1. */
static void
test_king (void)
{
  static const VgVec steps[] = { { 1, 0 }, { 0, 1 }, { 1, 1 } };
  g_autoptr (VgSolution) solution = solve_subtraction (steps, G_N_ELEMENTS (steps), 100);

  for (int64_t x = 0; x <= 100; x++)
    for (int64_t y = 0; y <= 100; y++)
      g_assert_cmpint (is_losing (solution, x, y), ==, x % 2 == 0 && y % 2 == 0);
}

/* Larsson, Saha and Yokoo, arXiv 2307.12458: for every pair of moves with components up to 4. */
static void
test_two_moves (void)
{
  enum
  {
    SPAN = 5,
    SIZE = 24
  };

  for (int a = 1; a < SPAN * SPAN; a++)
    for (int b = a + 1; b < SPAN * SPAN; b++)
      {
        VgVec steps[] = { { a / SPAN, a % SPAN }, { b / SPAN, b % SPAN } };
        VgVec period = vg_vec_add (steps[0], steps[1]);
        g_autoptr (VgSolution) solution = solve_subtraction (steps, 2, SIZE);

        for (int64_t x = 0; x + period.x <= SIZE; x++)
          for (int64_t y = 0; y + period.y <= SIZE; y++)
            g_assert_cmpint (is_losing (solution, x, y), ==,
                             is_losing (solution, x + period.x, y + period.y));
      }
}

/* Lanchester, Aircraft in Warfare, section 42, at ten times his forces of 46 and 40. */
static void
test_lanchester (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("lanchester");
  g_autoptr (VgSolution) solution = vg_test_solve (game, NULL);
  VgBounds of_e = vg_solution_get (solution, vg_state_make ((VgVec){ 400, 460 }, VG_FLAT, VG_E));
  VgBounds of_p = vg_solution_get (solution, vg_state_make ((VgVec){ 400, 460 }, VG_FLAT, VG_P));
  double law = sqrt (460 * 460 - 400 * 400);

  g_assert_true (vg_bounds_are_exact (of_e) && vg_bounds_are_exact (of_p));
  g_assert_cmpfloat (of_e.low, ==, 239);
  g_assert_cmpfloat (of_p.low, ==, 210);
  g_assert_true (of_p.low < law && law < of_e.low);
}

/* No printed solution was at hand: these two numbers come from an independent computation. */
static void
test_squad_car (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("squad-car");
  g_autoptr (VgSolution) solution = vg_test_solve (game, NULL);
  int caught = 0, longest = 0;

  for (int64_t x = game->lattice.x0; x <= game->lattice.x1; x++)
    for (int64_t y = game->lattice.y0; y <= game->lattice.y1; y++)
      {
        VgBounds time = vg_solution_get (solution, vg_state_make ((VgVec){ x, y }, VG_FLAT, VG_P));

        if (vg_bounds_are_exact (time) && time.low != VG_INFINITY)
          {
            caught++;
            longest = MAX (longest, (int) time.low);
          }
      }
  g_assert_cmpint (caught, ==, 61);
  g_assert_cmpint (longest, ==, 11);
}

/* Mehrabian, arXiv 1008.4424: the capture time of an m × n grid for two cops. */
static void
test_two_cops (void)
{
  g_autoptr (VgGame) file = vg_test_load_game ("two-cops");

  for (int m = 2; m <= 7; m++)
    for (int n = 2; n <= 6; n++)
      {
        g_autoptr (VgGame) wide = vg_game_with_value (file, "m", VG_WHOLE (m), NULL);
        g_autoptr (VgGame) game = vg_game_with_value (wide, "n", VG_WHOLE (n), NULL);
        g_autoptr (VgCache) cache = vg_cache_solve (game, NULL, NULL, NULL);
        VgPlacement best;

        g_assert_true (vg_placement_find (cache, VG_P, VG_P, &best, NULL, NULL));
        g_assert_cmpfloat (best.value, ==, floor ((m + n) / 2.0) - 1);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/published/king", test_king);
  g_test_add_func ("/published/two-moves", test_two_moves);
  g_test_add_func ("/published/lanchester", test_lanchester);
  g_test_add_func ("/published/squad-car", test_squad_car);
  g_test_add_func ("/published/wythoff", test_wythoff);
  g_test_add_func ("/published/two-cops", test_two_cops);
  return g_test_run ();
}
