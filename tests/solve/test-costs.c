/* Costs at their edges, by every method: the limit, and formulas that fail. */
#include "core/solve/solve.h"
#include "tests/support/support.h"

/* Both walk to x = 0, on a lattice large enough for the fast solver. */
static VgGame *
new_walk (int payoff, const char *moves)
{
  g_autofree char *text = g_strdup_printf (
      "<rules objective='cost'/><lattice x='0..100' y='0..99'/><terminal x='0' payoff='%d'/>"
      "<vectogram name='v' player='both'>\n%s</vectogram><zone vectogram='v'/>",
      payoff, moves);
  return vg_test_read_game (text);
}

static void
test_values (void)
{
  static const struct
  {
    int payoff;
    const char *moves;
    VgValue to_e, to_p; /* at (100, 50) */
  } cases[] = {
    { 0, "<move dx='-1' cost='10000000'/>", VG_MAX_PAYOFF, VG_MAX_PAYOFF },
    { 0, "<move dx='-1' cost='-10000000' repeat='true'/>", -VG_MAX_PAYOFF, -VG_MAX_PAYOFF },
    /* Only values have a limit, and not the outcomes of moves that nobody makes. */
    { 7, "<move dx='-100'/><move dx='-1' cost='-mover * 1000000000' repeat='true'/>", 7, 7 },
    /* Each keeps the better of two equal moves. */
    { 1, "<move dx='-1' cost='2'/><move dx='-1' cost='5'/>", 351, 351 },
    { 0, "<move dx='-100' cost='1'/><move dx='-50' cost='3' repeat='true' where='x == 100'/>", 6,
      1 },
    /* A cost is worked out only where its move is allowed. */
    { 0, "<move dx='-1' dy='1' cost='0 / (99 - y)'/><move dx='-1'/>", 0, 0 },
    /* Endless play is worth infinity even if it is free, and only E can force it. */
    { 4, "<move again='true' where='mover == -1'/><move dx='-1' cost='1'/>", 104, 104 },
    { 4, "<move again='true' where='x == 100'/><move dx='-1' cost='1'/>", VG_INFINITY, 104 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (VgMethod method = VG_METHOD_FASTEST; method <= VG_METHOD_PLAIN; method++)
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (VgGame) game = new_walk (cases[i].payoff, cases[i].moves);
        g_autoptr (VgSolution) solution =
            vg_solve (game, &(VgSolveOptions){ .method = method }, NULL, &error);

        g_test_message ("method %d: %s", method, cases[i].moves);
        g_assert_no_error (error);
        g_assert_true (vg_board_check (vg_solution_get_board (solution), NULL, NULL));
        for (VgState state = { { 100, 50 } }; state.mover <= VG_P; state.mover++)
          {
            VgBounds value = vg_solution_get (solution, state);
            g_assert_true (vg_bounds_are_exact (value));
            g_assert_cmpfloat (value.low, ==, state.mover == VG_E ? cases[i].to_e : cases[i].to_p);
          }
      }
}

static void
test_errors (void)
{
  static const struct
  {
    int payoff;
    const char *moves, *words;
    int line;
    int64_t x;
  } cases[] = {
    { 1, "<move dx='-1' cost='10000000'/>", "past the limit", 1, 100 },
    { -1, "<move dx='-1' cost='-10000000' repeat='true'/>", "past the limit", 1, 100 },
    { 0, "<move dx='-1' cost='0 / (x - 60)'/>", "division by zero", 2, 60 },
    { 0, "<move dx='-1' cost='0 / (abs(x - 60) + abs(y - 50))'/>", "division by zero", 2, 60 },
    { 0, "<move dx='-1'/>\n<move dx='-2' cost='(x == 60) * mover * -1000000001'/>",
      "past the limit", 3, 60 },
    /* The cycle as a whole is dear, and nobody would enter it. */
    { 0, "<move dx='-1' cost='9'/>\n<move dx='1' cost='-1' where='x == 60 and mover == 1'/>",
      "move (1, 0) from (60, ", 3, 60 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (VgMethod method = VG_METHOD_FASTEST; method <= VG_METHOD_PLAIN; method++)
      {
        g_autoptr (GError) error = NULL;
        g_autoptr (VgGame) game = new_walk (cases[i].payoff, cases[i].moves);
        VgState state;

        g_test_message ("method %d: %s", method, cases[i].moves);
        g_assert_null (vg_solve (game, &(VgSolveOptions){ .method = method }, NULL, &error));
        vg_test_assert_contains (error->message, cases[i].words);
        g_assert_cmpint (vg_error_get_line (error), ==, cases[i].line);
        g_assert_true (vg_error_get_node (error, &state.node, &state.sheet));
        g_assert_cmpint (state.node.x, ==, cases[i].x);
      }
}

/* Within the lattice P has only a way that costs too much, and the cheap one lies past the margin.
 */
static void
test_bound_past_limit (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<rules objective='cost'/><lattice x='0..3' y='0' open='right'/><terminal x='0'/>"
      "<terminal x='9'/><vectogram name='v' player='P'><move dx='-1' cost='600000000'/>"
      "<move dx='1' cost='1'/></vectogram><zone vectogram='v'/>");
  VgState state = { { 3, 0 }, .mover = VG_P };
  g_autoptr (GError) error = NULL;
  g_autoptr (VgSolution) narrow =
      vg_solve (game, &(VgSolveOptions){ .fixed_margin = TRUE }, NULL, &error);
  g_assert_no_error (error);
  g_autoptr (VgSolution) wide = vg_solve (game, NULL, NULL, &error);
  g_assert_no_error (error);

  g_assert_cmpfloat (vg_solution_get (narrow, state).high, ==, VG_INFINITY);
  g_assert_cmpfloat (vg_solution_get (wide, state).low, ==, 6);
  g_assert_cmpfloat (vg_solution_get (wide, state).high, ==, 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/costs/values", test_values);
  g_test_add_func ("/costs/errors", test_errors);
  g_test_add_func ("/costs/bound-past-limit", test_bound_past_limit);
  return g_test_run ();
}
