/* Games with open sides whose result a person can see at a glance. */

#include "core/analysis/lengths.h"
#include "core/analysis/line.h"
#include "core/game/outlook.h"
#include "tests/support/support.h"

#define PLANE "<lattice x='-4..4' y='-4..4' open='left right bottom top'/>"
#define QUADRANT "<lattice x='0..8' y='0..8' open='right top'/>"
#define STRIP "<lattice x='0..8' y='0..8' open='right'/>"
#define TIME "<rules objective='time'/>"
#define EDGE "<terminal x='0'/>"
#define SPOT "<terminal x='0' y='0'/>"
#define MOVES(player, moves)                                                                       \
  "<vectogram name='" player "' player='" player "'>" moves "</vectogram><zone vectogram='" player \
  "'/>"
#define CROSS(n) "<move dx='" n "'/><move dx='-" n "'/><move dy='" n "'/><move dy='-" n "'/>"
#define SLOW_P MOVES ("P", CROSS ("1"))
#define FAST_E MOVES ("E", CROSS ("2"))

static VgBounds
get_value (const VgSolution *solution, int64_t x, int64_t y)
{
  VgSheet sheet = vg_sheets_get_first (&vg_solution_get_game (solution)->sheets);

  return vg_solution_get (solution, vg_state_make ((VgVec){ x, y }, sheet, VG_E));
}

static int64_t
count_open (const VgSolution *solution)
{
  VgSummary summary =
      vg_solution_summarize (solution, vg_solution_get_game (solution)->lattice, NULL);

  return summary.states - summary.exact;
}

static void
test_payoffs_bound_the_unknown (void)
{
  static const struct
  {
    const char *parts;
    VgBounds values;
  } cases[] = {
    { QUADRANT "<terminal x='0' payoff='1'/><terminal y='0' payoff='-1'/>", { -1, 1 } },
    { QUADRANT "<terminal x='0' payoff='y'/>", { 0, VG_INFINITY } },
    { STRIP "<terminal x='0' payoff='y - 2'/>", { -2, 6 } },
    { QUADRANT "<terminal x='0' payoff='y / 1000000'/>", { 0, VG_INFINITY } },
    { QUADRANT "<terminal x='0' payoff='min(y * y, 7) * mover'/>", { -7, 7 } },
    { QUADRANT "<terminal where='x + y &lt;= 3' payoff='x - y'/>", { -3, 3 } },
    { STRIP "<coordinate name='t' range='0..5'/><terminal x='0' payoff='-t'/>", { -5, 0 } },
    { PLANE "<rules stuck='lose'/><terminal x='0' payoff='5'/>" SLOW_P, { -1, 5 } },
    { PLANE "<rules stuck='lose'/><terminal x='0' payoff='5'/>" FAST_E SLOW_P, { 0, 5 } },
    { PLANE "<rules objective='cost'/><terminal x='0' payoff='5'/>", { 5, VG_INFINITY } },
    { PLANE TIME "<terminal x='0' payoff='1'/>", { VG_INFINITY, VG_INFINITY } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VgGame) game = vg_test_read_game (cases[i].parts);
      g_autoptr (VgBoard) board = vg_board_new (game);

      g_test_message ("%s", cases[i].parts);
      g_assert_cmpfloat (vg_board_get_outlook (board)->values.low, ==, cases[i].values.low);
      g_assert_cmpfloat (vg_board_get_outlook (board)->values.high, ==, cases[i].values.high);
    }
}

/* In each, play from (4, 3) never ends. */
static void
test_escapes (void)
{
  static const char *const cases[] = {
    TIME PLANE SPOT FAST_E SLOW_P,
    TIME PLANE SPOT MOVES ("E", CROSS ("1")) SLOW_P,
    "<rules objective='cost'/>" PLANE SPOT FAST_E MOVES ("P", "<move dx='-1' cost='3'/>"),
    PLANE "<terminal x='0' y='0' payoff='-1'/>" FAST_E SLOW_P,
    PLANE "<terminal x='0' y='0' payoff='1'/>" MOVES ("E", CROSS ("1")) MOVES ("P", CROSS ("2")),
    TIME PLANE "<terminal where='x*x + y*y &lt;= 4'/>" FAST_E SLOW_P,
    TIME PLANE "<terminal where='(x - 1)^2 + (y + 1)^2 &lt;= 4'/>" FAST_E SLOW_P,
    TIME PLANE "<terminal where='x + y &lt;= 0'/>" FAST_E SLOW_P,
    TIME PLANE "<terminal where='x == y - 2'/>" FAST_E SLOW_P,
    TIME PLANE SPOT MOVES ("E", "<move dx='3' dy='4'/>")
        MOVES ("P", "<move dx='-7'/><move dy='-7'/>"),
    TIME PLANE SPOT MOVES ("E", "<move dx='1' dy='1'/>")
        MOVES ("P", "<move dx='-6' dy='3'/><move dx='4' dy='-5'/>"),
    TIME QUADRANT "<terminal x='0'/><terminal y='0'/>" FAST_E SLOW_P,
    TIME STRIP "<terminal x='0'/>" MOVES ("E", "<move dx='2' dy='1'/><move dx='2' dy='-1'/>")
        SLOW_P,
    TIME QUADRANT
    "<terminal x='0'/><wall y='6'/>" MOVES ("E", "<move dx='2' dy='1'/><move dx='2' dy='-1'/>")
        SLOW_P,
    TIME PLANE SPOT MOVES ("E", "<move dx='1' repeat='true'/>") MOVES ("P", "<move dx='-50'/>"),
    TIME PLANE SPOT MOVES ("E", "<move dx='k' from='0' to='1000'/>")
        MOVES ("P", "<move dx='-k' from='1' to='900'/>"),
    TIME PLANE SPOT MOVES ("E", "<move dx='2 + y % 2'/>") SLOW_P,
    TIME PLANE SPOT MOVES ("E", "<move dx='1' again='true'/>")
        MOVES ("P", "<move dx='-1' repeat='true'/>"),
    TIME PLANE SPOT SLOW_P
    "<vectogram name='low' player='E'><move dx='2' dy='1'/></vectogram><zone vectogram='low'/>"
    "<vectogram name='high' player='E'><move dx='3'/></vectogram><zone vectogram='high' y='9..'/>",
    TIME PLANE
    "<coordinate name='t' range='0..3' wrap='true'/>" SPOT MOVES ("E", "<move dx='1 + t' dt='1'/>")
        SLOW_P,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VgSolution) solution =
          vg_test_solve_text (cases[i], &(VgSolveOptions){ .fixed_margin = TRUE, .margin = 8 });
      VgValue endless = vg_solution_get_game (solution)->objective->endless;

      g_test_message ("%s", cases[i]);
      g_assert_cmpfloat (get_value (solution, 4, 3).low, ==, endless);
      g_assert_cmpfloat (get_value (solution, 4, 3).high, ==, endless);
    }
}

/* In each, something far past any margin ends the flight. */
static void
test_no_false_escapes (void)
{
#define RUNNER TIME STRIP EDGE MOVES ("E", "<move dx='2'/>") MOVES ("P", "<move dx='-1'/>")
  static const char *const cases[] = {
    RUNNER "<terminal x='900000000'/>",
    RUNNER "<terminal where='x * x > 10^18'/>",
    RUNNER "<terminal where='x % 5000000 == 4999999'/>",
    RUNNER "<vectogram name='fast' player='P'><move dx='-1' repeat='true'/></vectogram>"
           "<zone vectogram='fast' x='70000000..'/>",
    TIME STRIP EDGE MOVES ("E", "<move dx='2'/>") MOVES ("P", "<move dx='-x / 1000000'/>"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VgSolution) solution =
          vg_test_solve_text (cases[i], &(VgSolveOptions){ VG_GOAL_NONE });

      g_test_message ("%s", cases[i]);
      g_assert_cmpfloat (get_value (solution, 4, 3).low, <, VG_INFINITY);
    }
}

static void
test_plain_results_are_settled (void)
{
  g_autoptr (VgTestRun) won =
      vg_test_run_script ("vectogram solve $GAMES/win-in-one-unproved.vgame --summary");

  vg_test_assert_contains (won->out, "states: 200\nexact: 200\n");
  vg_test_assert_prints (vg_test_run_script ("vectogram solve $GAMES/flee.vgame --summary"),
                         "states: 240\nexact: 240\nsum: 2\ninfinite: 238\nmargin: 32\n");
}

static void
test_flight_is_followed_off_the_lattice (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("flee");
  g_autoptr (VgCache) cache = vg_cache_solve (game, NULL, NULL, NULL);
  g_autoptr (VgLengths) lengths = vg_lengths_find (cache, NULL, NULL, VG_LENGTHS_ALL, NULL, NULL);

  g_assert_null (vg_lengths_get_warning (lengths));
  g_assert_cmpint (vg_lengths_count (lengths, VG_FATE_ENDLESS), ==, 238);
  for (int64_t x = 5; x < 1000; x *= 5)
    {
      VgState start = vg_state_make ((VgVec){ x, 5 }, VG_FLAT, VG_E);
      g_autoptr (VgPaths) paths =
          vg_paths_find (cache, start, VG_BREADTH_PICTURE, NULL, NULL, NULL);
      g_autoptr (VgLine) line = vg_line_find (paths, NULL, NULL);

      g_assert_null (vg_paths_get_warning (paths));
      g_assert_cmpint (vg_paths_get_length (paths), ==, VG_COUNT_INFINITE);
      g_assert_cmpint (vg_paths_get_extent (paths).x1, ==, MAX (x, 10) + 2);
      g_assert_true (line->runs_off);
      g_assert_null (line->warning);
    }

  g_autoptr (VgSolution) widest = vg_cache_dup_widest (cache);
  g_assert_cmpint (vg_solution_get_margin (widest), ==, 32);
}

/* Each goal lies past the widest square that the budget allows. */
static void
test_sides_grow_as_needed (void)
{
  g_autoptr (VgSolution) level =
      vg_test_solve_text (QUADRANT "<terminal x='1800' payoff='1'/>" MOVES ("E", "<move dx='1'/>")
                              MOVES ("P", "<move dy='1' where='y &lt; 20'/>"),
                          NULL);
  g_autoptr (VgSolution) stretched =
      vg_test_solve_text (QUADRANT "<terminal x='1800' payoff='1'/>" MOVES ("E", "<move dx='100'/>")
                              MOVES ("P", "<move dy='1'/><move dy='1' again='true'/>"),
                          &(VgSolveOptions){ VG_GOAL_NONE });

  g_assert_cmpint (count_open (level), ==, 0);
  g_assert_cmpfloat (get_value (level, 0, 0).low, ==, 1);
  g_assert_true (vg_rect_equal (vg_solution_get_area (level), (VgRect){ 0, 8 + 2048, 0, 8 + 32 }));
  for (int i = 0; i < 3; i++)
    g_assert_cmpint (vg_solution_widen (&stretched, NULL, NULL, NULL), ==, VG_WIDEN_DONE);
  g_assert_true (vg_rect_equal (vg_solution_get_area (stretched), vg_solution_get_area (level)));
}

/* The rows up to 3 need a long margin, which ends at a fault, and the others a tall one. */
static void
test_even_margins_have_their_turn (void)
{
  g_autoptr (VgSolution) solution = vg_test_solve_text (
      QUADRANT
      "<terminal x='400' y='0..3' payoff='1'/><terminal y='100' payoff='2'/>"
      "<wall x='1000' where='1 / (x - 1000)'/>" MOVES (
          "E", "<move dx='100' where='y &lt;= 3 or y == 20'/><move dy='1' where='y > 3'/>"),
      NULL);

  g_assert_true (vg_rect_equal (vg_solution_get_area (solution), (VgRect){ 0, 136, 0, 136 }));
  g_assert_cmpint (count_open (solution), ==, 0);
  g_assert_cmpfloat (get_value (solution, 0, 0).low, ==, 1);
  g_assert_cmpfloat (get_value (solution, 0, 4).low, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/open/payoffs-bound-the-unknown", test_payoffs_bound_the_unknown);
  g_test_add_func ("/open/escapes", test_escapes);
  g_test_add_func ("/open/no-false-escapes", test_no_false_escapes);
  g_test_add_func ("/open/plain-results-are-settled", test_plain_results_are_settled);
  g_test_add_func ("/open/flight-is-followed", test_flight_is_followed_off_the_lattice);
  g_test_add_func ("/open/sides-grow-as-needed", test_sides_grow_as_needed);
  g_test_add_func ("/open/even-margins-have-their-turn", test_even_margins_have_their_turn);
  return g_test_run ();
}
