#include "core/analysis/compare.h"
#include "core/solve/solve.h"
#include "tests/support/support.h"

#define INF VG_INFINITY

static void
test_changes (void)
{
  static const struct
  {
    const VgObjective *objective;
    VgBounds before, after;
    VgChange change;
  } cases[] = {
    { VG_OBJECTIVE_PAYOFF, { 3, 3 }, { 3, 3 }, { VG_CHANGE_SAME, FALSE, TRUE, 0 } },
    { VG_OBJECTIVE_PAYOFF, { 3, 3 }, { 1, 1 }, { VG_CHANGE_LOWERED, FALSE, TRUE, -2 } },
    { VG_OBJECTIVE_PAYOFF, { -3, -3 }, { 0, 0 }, { VG_CHANGE_RAISED, TRUE, TRUE, 3 } },
    { VG_OBJECTIVE_PAYOFF, { 1, 5 }, { 1, 5 }, { VG_CHANGE_UNSETTLED } },
    { VG_OBJECTIVE_PAYOFF, { -1, 2 }, { 4, INF }, { VG_CHANGE_RAISED } },
    { VG_OBJECTIVE_PAYOFF, { 1, 2 }, { -INF, 0 }, { VG_CHANGE_LOWERED, TRUE } },
    { VG_OBJECTIVE_PAYOFF, { INF, -INF }, { 1, 1 }, { VG_CHANGE_ABSENT } },
    { VG_OBJECTIVE_TIME, { 0, 0 }, { 4, 4 }, { VG_CHANGE_RAISED, FALSE, TRUE, 4 } },
    { VG_OBJECTIVE_TIME, { INF, INF }, { 4, 4 }, { VG_CHANGE_LOWERED, TRUE } },
    { VG_OBJECTIVE_TIME, { 4, 4 }, { 37, INF }, { VG_CHANGE_RAISED } },
    { VG_OBJECTIVE_TIME, { INF, INF }, { INF, INF }, { VG_CHANGE_SAME } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      VgChange change = vg_change_between (cases[i].objective, cases[i].before, cases[i].after);

      g_assert_cmpint (change.kind, ==, cases[i].change.kind);
      g_assert_cmpint (change.winner_changed, ==, cases[i].change.winner_changed);
      g_assert_cmpint (change.has_difference, ==, cases[i].change.has_difference);
      g_assert_cmpint (change.difference, ==, cases[i].change.difference);
    }
}

/* A row from 0 to @last whose ends pay -2 and 5. Both players step left, and E has @extra too. */
static VgSolution *
solve_row (int last, const char *extra)
{
  g_autofree char *xml = g_strdup_printf (
      "<lattice x='-1..%d' y='0..0'/><terminal x='0' payoff='-2'/><terminal x='4' "
      "payoff='5'/><wall x='-1'/>"
      "<vectogram name='E' player='E'><move dx='-1'/>%s</vectogram><zone vectogram='E'/>"
      "<vectogram name='P' player='P'><move dx='-1'/></vectogram><zone vectogram='P'/>",
      last, extra);
  g_autoptr (VgGame) game = vg_test_read_game (xml);

  return vg_solve (game, NULL, NULL, NULL);
}

/* The step (2, 0) wins for E from 2 and 3 at once, and from 1 by way of P at 3. P is safe at 1
 * alone. */
static void
test_extra_move (void)
{
  g_autoptr (VgSolution) reference = solve_row (4, "");
  g_autoptr (VgSolution) solution = solve_row (5, "<move dx='2'/>");
  g_autofree char *changed = vg_compare_describe_state (
      reference, solution, vg_state_make ((VgVec){ 2, 0 }, VG_FLAT, VG_E));
  g_autofree char *same = vg_compare_describe_state (
      reference, solution, vg_state_make ((VgVec){ 1, 0 }, VG_FLAT, VG_P));
  VgComparison comparison;

  g_assert_true (vg_compare (reference, solution, &comparison, NULL, NULL));
  g_assert_cmpstr (changed, ==, "E to move: −2 → 5 (+7), E now wins");
  g_assert_cmpstr (same, ==, "P to move: still −2");
  g_assert_null (vg_compare_describe_state (reference, solution,
                                            vg_state_make ((VgVec){ 5, 0 }, VG_FLAT, VG_E)));

  g_autofree char *text = vg_comparison_describe (&comparison, VG_OBJECTIVE_PAYOFF, VG_AXES_PLAIN);
  vg_test_assert_same_text (text, "5 values of 6 have changed.\n"
                                  "Better for E: 5. Better for P: 0.\n"
                                  "The winner changes in E’s favour in 5 states.\n"
                                  "The largest change is +7, at (1,\u00a00).\n"
                                  "2 states belong to only one of the two games.");
}

static void
test_other_objective (void)
{
  g_autoptr (VgGame) pursuit = vg_test_load_game ("squad-car");
  g_autoptr (VgSolution) reference = vg_solve (pursuit, NULL, NULL, NULL);
  g_autoptr (VgSolution) solution = solve_row (4, "");
  g_autoptr (GError) error = NULL;
  VgComparison comparison;

  g_assert_false (vg_compare (reference, solution, &comparison, NULL, &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_REQUEST);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/compare/changes", test_changes);
  g_test_add_func ("/compare/extra-move", test_extra_move);
  g_test_add_func ("/compare/other-objective", test_other_objective);
  return g_test_run ();
}
