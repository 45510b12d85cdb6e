/* The book's numbers, and how the margin is widened. */
#include "core/base/memory.h"
#include "core/solve/solve.h"
#include "tests/support/support.h"

/* An ending that no margin reaches, and that may pay anything. */
#define FOG "<terminal x='900000000..' payoff='x * mover'/>"

/* E can only go right, and is paid at a terminal past the open side; P passes. */
#define CORRIDOR(rest)                                                                             \
  "<lattice x='0..3' y='0' open='right'/><vectogram name='v' player='E'><move "                    \
  "dx='1'/></vectogram><zone vectogram='v'/>" FOG rest

static void
assert_bounds (const VgSolution *solution, int64_t x, int64_t y, VgPlayer mover, VgValue low,
               VgValue high)
{
  VgBounds bounds = vg_solution_get (solution, vg_state_make ((VgVec){ x, y }, VG_FLAT, mover));
  g_assert_cmpfloat (bounds.low, ==, low);
  g_assert_cmpfloat (bounds.high, ==, high);
}

/* @expected has each outcome's low bound, then ! if the move is optimal or ? if it may be. */
static void
assert_options (const VgSolution *solution, int64_t x, int64_t y, VgPlayer mover,
                const char *expected)
{
  static const char *const marks[] = { "", "?", "!" };
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autoptr (GString) text = g_string_new (NULL);

  vg_solution_list_options (solution, vg_state_make ((VgVec){ x, y }, VG_FLAT, mover), options,
                            NULL, NULL);
  for (guint i = 0; i < options->len; i++)
    {
      const VgOption *option = &g_array_index (options, VgOption, i);
      g_string_append_printf (text, "%s%d%s", i > 0 ? " " : "",
                              (int) MAX (option->outcome.low, -99), marks[option->optimal]);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_stopped (const VgSolution *solution, const char *part)
{
  g_autofree char *reason = vg_solution_dup_stop_reason (solution);
  g_assert_nonnull (reason);
  vg_test_assert_contains (reason, part);
}

static void
test_book (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  g_autoptr (VgSolution) solution = vg_solve (game, NULL, NULL, NULL);

  assert_options (solution, 1, 1, VG_E, "1 3!");
  assert_options (solution, 1, 1, VG_P, "-1 -2!");
  assert_options (solution, 1, 5, VG_P, "3! 6");
  assert_bounds (solution, 1, 1, VG_E, 3, 3);
  assert_bounds (solution, 1, 1, VG_P, -2, -2);
  assert_bounds (solution, 1, 5, VG_P, 3, 3);
  assert_options (solution, 2, 3, VG_E, "2 3!");
  assert_bounds (solution, 14, 11, VG_E, 4, 4);
  assert_bounds (solution, 14, 10, VG_E, -3, -3);
  g_assert_true (vg_bounds_are_missing (
      vg_solution_get (solution, vg_state_make ((VgVec){ 0, 4 }, VG_FLAT, VG_E))));
  g_assert_null (vg_solution_dup_stop_reason (solution));
}

static void
test_fixed_margins (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  g_autoptr (VgSolution) none =
      vg_solve (game, &(VgSolveOptions){ .fixed_margin = TRUE }, NULL, NULL);
  g_autoptr (VgSolution) two =
      vg_solve (game, &(VgSolveOptions){ .fixed_margin = TRUE, .margin = 2 }, NULL, NULL);

  g_assert_cmpint (vg_solution_summarize (none, game->lattice, NULL).exact, ==, 448 - 38);
  g_assert_cmpint (vg_solution_summarize (two, game->lattice, NULL).exact, ==, 448);
  assert_stopped (none, "fixed at 0");
}

static void
test_widening (void)
{
  g_autoptr (VgSolution) far =
      vg_test_solve_text (CORRIDOR ("<terminal x='5000' payoff='7'/>"), NULL);
  g_autoptr (VgSolution) first = vg_test_solve_text (CORRIDOR ("<terminal x='5000' payoff='7'/>"),
                                                     &(VgSolveOptions){ .goal = VG_GOAL_NONE });
  g_autoptr (VgSolution) timed =
      vg_test_solve_text (CORRIDOR ("<rules objective='time'/>"),
                          &(VgSolveOptions){ .fixed_margin = TRUE, .margin = 10 });

  assert_bounds (far, 0, 0, VG_E, 7, 7);
  assert_bounds (first, 0, 0, VG_E, -VG_INFINITY, VG_INFINITY);
  assert_bounds (timed, 0, 0, VG_P, 14, VG_INFINITY);
}

static void
test_budget (void)
{
  g_autoptr (VgSolution) endless =
      vg_test_solve_text (CORRIDOR ("<vectogram name='far' player='E'><move dx='1' "
                                    "repeat='true'/></vectogram><zone vectogram='far' x='0'/>"),
                          NULL);
  assert_bounds (endless, 0, 0, VG_E, -VG_INFINITY, VG_INFINITY);
  assert_stopped (endless, "widest margin");
  g_assert_false (vg_solution_lacked_memory (endless));
}

/* The value is settled at once by the exit of 5; whether the other move is as good takes a wider
 * margin. */
static void
test_goals (void)
{
  static const char game[] =
      "<lattice x='0..1' y='0' open='right'/><terminal x='0' payoff='5'/><terminal x='100' "
      "payoff='2'/>"
      "<vectogram name='on' player='both'><move dx='1'/></vectogram><vectogram name='either' "
      "player='E'><move dx='-1'/><move dx='1'/></vectogram>"
      "<vectogram name='quit' player='P'><move dx='-2'/><move dx='1'/></vectogram><vectogram "
      "name='back' player='P'><move dx='-1'/></vectogram>"
      "<zone vectogram='on'/><zone vectogram='either' x='1'/><zone vectogram='back' x='1'/><zone "
      "vectogram='quit' x='2'/>" FOG;
  g_autoptr (VgSolution) values = vg_test_solve_text (game, NULL);
  g_autoptr (VgSolution) moves =
      vg_test_solve_text (game, &(VgSolveOptions){ .goal = VG_GOAL_MOVES });

  assert_options (values, 1, 0, VG_E, "5! -99?");
  assert_options (moves, 1, 0, VG_E, "5! 2");
}

static void
test_ray_has_rivals (void)
{
  g_autoptr (VgSolution) solution = vg_test_solve_text (
      "<lattice x='0' y='0' open='right'/><vectogram name='v' player='both'><move dx='1' "
      "repeat='true' where='mover == 1'/><move dx='1'/></vectogram><zone vectogram='v'/>" FOG,
      &(VgSolveOptions){ .fixed_margin = TRUE });
  assert_options (solution, 0, 0, VG_E, "-99?");
  assert_options (solution, 0, 0, VG_P, "-99!");
}

static void
test_errors_past_the_lattice (void)
{
  g_autoptr (VgSolution) unneeded = vg_test_solve_text (
      CORRIDOR ("<wall x='9..' where='1/0'/><terminal x='6' payoff='3'/>"), NULL);
  g_autoptr (VgSolution) in_the_way =
      vg_test_solve_text (CORRIDOR ("<wall x='9..' where='1/0'/>"), NULL);

  assert_bounds (unneeded, 0, 0, VG_E, 3, 3);
  g_assert_null (vg_solution_dup_stop_reason (unneeded));
  assert_bounds (in_the_way, 0, 0, VG_E, -VG_INFINITY, VG_INFINITY);
  assert_stopped (in_the_way, "division by zero");
}

static void
test_error_in_the_lattice (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (CORRIDOR ("<terminal x='0' payoff='1/x'/>"));
  g_autoptr (GError) error = NULL;
  g_assert_null (vg_solve (game, NULL, NULL, &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_FORMULA);
}

static void
test_memory (void)
{
  g_autoptr (VgGame) example = vg_test_load_game ("extinction");
  g_autoptr (VgGame) huge = vg_game_with_area (example, (VgRect){ 0, 999999, 0, 999999 });
  g_autoptr (VgGame) corridor = vg_test_read_game (CORRIDOR ("<terminal x='500000'/>"));
  g_autoptr (VgSolution) pinched = vg_solve (corridor, NULL, VG_TEST_BUDGET (100000), NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (vg_solve (huge, NULL, VG_TEST_BUDGET (1000000000), &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_MEMORY);
  vg_test_assert_contains (error->message, "7.3");
  g_assert_null (vg_solve (example, &(VgSolveOptions){ .fixed_margin = TRUE, .margin = INT64_MAX },
                           NULL, NULL));
  assert_stopped (pinched, "memory");
  g_assert_true (vg_solution_lacked_memory (pinched));
}

/* One line of play, and then one cycle, through 400,000 states. */
static void
test_no_recursion (void)
{
  VgSolveOptions plain = { .method = VG_METHOD_PLAIN, .fixed_margin = TRUE, .margin = 200000 };
  g_autoptr (VgSolution) line =
      vg_test_solve_text (CORRIDOR ("<terminal x='200000' payoff='7'/>"), &plain);
  g_autoptr (VgSolution) cycle = vg_test_solve_text (
      CORRIDOR ("<terminal x='200000' payoff='7'/><vectogram name='w' player='E'><move "
                "dx='1'/><move dx='-1'/></vectogram><zone vectogram='w'/>"),
      &plain);

  assert_bounds (line, 0, 0, VG_E, 7, 7);
  assert_bounds (cycle, 0, 0, VG_E, 7, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/book", test_book);
  g_test_add_func ("/solve/fixed-margins", test_fixed_margins);
  g_test_add_func ("/solve/widening", test_widening);
  g_test_add_func ("/solve/budget", test_budget);
  g_test_add_func ("/solve/goals", test_goals);
  g_test_add_func ("/solve/ray-has-rivals", test_ray_has_rivals);
  g_test_add_func ("/solve/errors-past-the-lattice", test_errors_past_the_lattice);
  g_test_add_func ("/solve/error-in-the-lattice", test_error_in_the_lattice);
  g_test_add_func ("/solve/memory", test_memory);
  g_test_add_func ("/solve/no-recursion", test_no_recursion);
  return g_test_run ();
}
