/* Games with chance whose values are known: the examples, published results, and the games on which
 * plain value iteration goes wrong. */

#include "core/analysis/odds.h"
#include "core/solve/solve.h"
#include "tests/reference/self-play.h"
#include "tests/support/support.h"

static const VgMethod METHODS[] = { VG_METHOD_FASTEST, VG_METHOD_PORTABLE, VG_METHOD_PLAIN };

static VgSolution *
solve (const VgGame *game, VgMethod method)
{
  return vg_test_solve (game, &(VgSolveOptions){ .method = method });
}

static VgState
at (int64_t x, int64_t y, VgPlayer mover)
{
  return vg_state_make ((VgVec){ x, y }, VG_FLAT, mover);
}

/* That the bounds at @state hold a number within @doubt of @value. */
static void
assert_holds (const VgSolution *solution, VgState state, double value, double doubt)
{
  VgBounds proof = vg_solution_get_proof (solution, state);

  g_assert_cmpfloat (proof.low, <=, value + doubt);
  g_assert_cmpfloat (proof.high, >=, value - doubt);
}

/* The same, and that they are settled. */
static void
assert_value (const VgSolution *solution, VgState state, double value, double doubt)
{
  VgBounds proof = vg_solution_get_proof (solution, state);

  assert_holds (solution, state, value, doubt);
  g_assert_cmpfloat (proof.high - proof.low, <=, 1e-9 * MAX (1, fabs (value)));
  g_assert_true (vg_bounds_are_exact (vg_solution_get (solution, state)));
}

static VgOdds *
find_odds (const VgSolution *solution, VgState start)
{
  g_autoptr (VgCache) cache = vg_cache_new (solution, NULL);
  g_autoptr (GError) error = NULL;
  VgOdds *odds = vg_odds_find (cache, start, NULL, &error);

  g_assert_no_error (error);
  g_assert_null (odds->warning);
  return odds;
}

/* The file has the columns of a node, the mover and the value to 12 digits. */
static void
test_example (gconstpointer name)
{
  g_autoptr (VgGame) game = vg_test_load_game (name);
  g_autofree char *file = g_strconcat (name, ".values.csv", NULL);
  g_autofree char *text = vg_test_dup_expected (file);
  g_auto (GStrv) rows = g_strsplit (g_strchomp (text), "\n", -1);

  for (gsize m = 0; m < G_N_ELEMENTS (METHODS); m++)
    {
      g_autoptr (VgSolution) solution = solve (game, METHODS[m]);

      g_assert_cmpint (vg_solution_summarize (solution, game->lattice, NULL).states, ==,
                       g_strv_length (rows) - 1);
      for (char **row = rows + 1; *row != NULL; row++)
        {
          g_auto (GStrv) cells = g_strsplit (*row, ",", -1);
          char **rest = cells + 2 + game->sheets.count;
          VgState state = at (g_ascii_strtoll (cells[0], NULL, 10),
                              g_ascii_strtoll (cells[1], NULL, 10), *rest[0] == 'E' ? VG_E : VG_P);
          double value = g_ascii_strtod (rest[1], NULL);

          while (state.sheet.count < game->sheets.count)
            {
              state.sheet.at[state.sheet.count] =
                  (int32_t) g_ascii_strtoll (cells[2 + state.sheet.count], NULL, 10);
              state.sheet.count++;
            }
          assert_value (solution, state, value, 1e-11 * MAX (1, fabs (value)));
        }
    }
}

static void
test_self_play (void)
{
  static const struct
  {
    const char *name;
    VgState start;
  } games[] = {
    { "duel", { { 12, 10 } } },  { "pig", { { 0, 0 }, { 1 } } },
    { "risk", { { 9, 10 } } },   { "slippery", { { 1, 1 }, .mover = VG_P } },
    { "volleys", { { 8, 8 } } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (VgGame) game = vg_test_load_game (games[i].name);
      g_autoptr (VgSolution) solution = solve (game, VG_METHOD_FASTEST);
      VgSample sample =
          vg_self_play (solution, games[i].start, 1, (int) vg_test_count_seeds (1000));

      g_assert_false (sample.is_cut);
      g_assert_cmpfloat_with_epsilon (sample.mean, vg_solution_get (solution, games[i].start).low,
                                      4 * sample.error);
    }
}

/* Osborne, Mathematics Magazine 76 (2003). */
static void
test_risk (void)
{
  static const double wins[] = { .417, .363, .470, .477, .506, .521, .536, .547, .558, .568 };
  g_autoptr (VgGame) game = vg_test_load_game ("risk");
  g_autoptr (VgSolution) solution = solve (game, VG_METHOD_FASTEST);

  for (int n = 1; n <= 10; n++)
    {
      g_autoptr (VgOdds) odds = find_odds (solution, at (n, n, VG_E));

      assert_value (solution, at (n, n, VG_E), wins[n - 1], 0.0005);
      g_assert_cmpfloat_with_epsilon (vg_odds_add_up (odds, 1), wins[n - 1], 0.0005);
    }
}

/* Neller and Presser, UMAP Journal 25 (2004), give 53.06%. */
static void
test_pig (void)
{
  if (g_getenv ("VG_TEST_FULL") == NULL)
    {
      g_test_skip ("two million states are for the full run");
      return;
    }

  g_autoptr (VgGame) small = vg_test_load_game ("pig");
  g_autoptr (VgGame) game = vg_game_with_value (small, "goal", VG_WHOLE (100), NULL);
  g_autoptr (VgSolution) solution = solve (game, VG_METHOD_FASTEST);

  assert_value (solution, (VgState){ { 0, 0 }, { 1 }, VG_E }, 0.530592725, 1e-9);
  assert_value (solution, (VgState){ { 0, 0 }, { 1 }, VG_P }, 1 - 0.530592725, 1e-9);
}

/* Russell and Norvig, Artificial Intelligence: A Modern Approach, figure 17.3. */
static void
test_slippery_floor (void)
{
  static const double top[] = { 81.2, 86.8, 91.8 }, bottom[] = { 70.5, 65.5, 61.1, 38.8 };
  g_autoptr (VgGame) game = vg_test_load_game ("slippery");
  g_autoptr (VgSolution) solution = solve (game, VG_METHOD_FASTEST);

  for (int x = 1; x <= 3; x++)
    assert_value (solution, at (x, 3, VG_P), -top[x - 1], 0.05);
  for (int x = 1; x <= 4; x++)
    assert_value (solution, at (x, 1, VG_P), -bottom[x - 1], 0.05);
}

/* The chain of Haddad and Monmege. From the middle, play starts left with chance @first. Each step
 * then goes on with chance @left or @right, or else back to the middle. */
static void
assert_chain (int half, const char *first, const char *left, const char *right)
{
  g_autofree char *text =
      g_strdup_printf ("<rules ending='land'/><lattice x='-%d..%d' y='0'/>"
                       "<terminal x='-%d' payoff='1'/><terminal x='%d' payoff='0'/>"
                       "<define name='on' as='if(x == 0, %s, if(x > 0, %s, %s))'/>"
                       "<vectogram name='Chain' player='both'><move name='step'>"
                       "<outcome dx='if(x > 0, 1, -1)' weight='on'/>"
                       "<outcome dx='if(x == 0, 1, -x)' weight='1 - on'/>"
                       "</move></vectogram><zone vectogram='Chain'/>",
                       half, half, half, half, first, right, left);
  g_autoptr (VgGame) game = vg_test_read_game (text);
  double start = g_ascii_strtod (first, NULL);
  double ratio = g_ascii_strtod (right, NULL) / g_ascii_strtod (left, NULL);
  double value = start / (start + (1 - start) * pow (ratio, half - 1));
  g_autoptr (VgSolution) solution =
      vg_solve (game, &(VgSolveOptions){ .work_budget = 1e6 }, NULL, NULL);
  g_autoptr (VgSolution) iterated = vg_solve (
      game, &(VgSolveOptions){ .method = VG_METHOD_PLAIN, .work_budget = 1e5 }, NULL, NULL);
  g_autoptr (VgOdds) odds = find_odds (solution, at (0, 0, VG_E));
  g_autofree char *reason = vg_solution_dup_stop_reason (iterated);

  g_test_message ("%d states, %s, %s and %s", 2 * half + 1, first, left, right);
  assert_value (solution, at (0, 0, VG_E), value, 1e-14);
  g_assert_cmpint (vg_solution_summarize (solution, game->lattice, NULL).exact, ==, 4L * half - 2);
  g_assert_cmpfloat_with_epsilon (vg_odds_add_up (odds, 1), value, 1e-9);
  g_assert_cmpfloat (odds->never, ==, 0);

  /* Iterating gets nowhere here, and has to say so. */
  assert_holds (iterated, at (0, 0, VG_E), value, 1e-14);
  g_assert_nonnull (reason);
}

static void
test_small_changes (void)
{
  for (int half = 20; half <= 50; half += 10)
    {
      assert_chain (half, "0.7", "0.5", "0.5");
      assert_chain (half, "0.25", "0.1", "0.1");
      assert_chain (half, "0.9", "0.3", "0.31");
    }
}

/* Every fixed horizon values the gamble at 1/2, as its loss comes later than its gain. */
static void
test_both_signs (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("bluff");

  for (gsize m = 0; m < G_N_ELEMENTS (METHODS); m++)
    {
      g_autoptr (VgSolution) solution = solve (game, METHODS[m]);

      assert_value (solution, at (1, 0, VG_E), 0, 0);
    }
}

/* At 2 P picks 3 or 4, where E goes back or leaves with 0.8 or 0.3. */
static void
test_set_that_cannot_be_merged (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<rules ending='land'/><lattice x='0..4' y='0'/><terminal x='0..1' payoff='x'/>"
      "<vectogram name='Pick' player='P'><move dx='1'/><move dx='2'/></vectogram>"
      "<vectogram name='Leave' player='E'><move dx='2 - x'/><move name='leave'>"
      "<outcome dx='1 - x' weight='if(x == 3, 8, 3)'/><outcome dx='-x' weight='if(x == 3, 2, 7)'/>"
      "</move></vectogram><zone vectogram='Pick' x='2'/><zone vectogram='Leave' x='3..4'/>");

  for (gsize m = 0; m < G_N_ELEMENTS (METHODS); m++)
    {
      g_autoptr (VgSolution) solution = solve (game, METHODS[m]);

      assert_value (solution, at (2, 0, VG_P), 0.3, 1e-16);
      assert_value (solution, at (3, 0, VG_E), 0.8, 1e-16);
      assert_value (solution, at (4, 0, VG_E), 0.3, 1e-16);
    }
}

/* Waiting and wandering keep the value, and are listed first. Only the gamble at 4 earns it. */
static void
assert_gambles (const char *objective, VgPlayer player, int prize)
{
  g_autofree char *text = g_strdup_printf (
      "<rules objective='%s' ending='land'/><lattice x='0..4' y='0'/>"
      "<terminal x='0..1' payoff='%d * x'/>"
      "<vectogram name='Dither' player='%s'><move/><move dx='-1' where='x > 2'/>"
      "<move name='wander'><outcome/><outcome dx='1'/></move>"
      "<move name='gamble' where='x == 4'><outcome dx='-3' weight='3'/><outcome dx='-4'/></move>"
      "</vectogram><zone vectogram='Dither'/>",
      objective, prize, vg_player_name (player));
  g_autoptr (VgGame) game = vg_test_read_game (text);

  for (gsize m = 0; m < G_N_ELEMENTS (METHODS); m++)
    {
      g_autoptr (VgSolution) solution = solve (game, METHODS[m]);
      g_autoptr (VgOdds) odds = find_odds (solution, at (2, 0, player));
      VgSample sample = vg_self_play (solution, at (2, 0, player), 1, 400);

      assert_value (solution, at (2, 0, player), 0.75 * prize, 0);
      g_assert_cmpfloat (odds->never, ==, 0);
      g_assert_false (sample.is_cut);
      g_assert_cmpfloat_with_epsilon (sample.mean, 0.75 * prize, 4 * sample.error);
    }
}

static void
test_play_gets_somewhere (void)
{
  assert_gambles ("payoff", VG_E, 2);
  assert_gambles ("payoff", VG_P, -2);
  assert_gambles ("cost", VG_P, 2);
}

#define SLIPPING(player, cost)                                                                     \
  "<table name='way'>0 1 0 -1\n1 0 -1 0</table><vectogram name='v' player='" player "'>"           \
  "<move name='go' from='0' to='3' " cost "><outcome from='-1' to='1' dx='way(0, (k + j) % 4)'"    \
  " dy='way(1, (k + j) % 4)' weight='if(j == 0, 98, 1)'/></move></vectogram><zone vectogram='v'/>"

/* P can keep off the two lines that cost, for some 10^24 moves but not for ever. So all the states
 * before them are worth the same, to more digits than can be kept. He pays for at least one step.
 */
static void
test_plateau (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<rules objective='cost' ending='land'/><lattice x='0..17' y='0..17'/><terminal x='17' "
      "y='17'/>" SLIPPING ("P", "cost='x == 14 or y == 14'"));
  g_autoptr (VgSolution) solution = solve (game, VG_METHOD_FASTEST);
  VgSummary summary = vg_solution_summarize (solution, game->lattice, NULL);
  VgBounds corner = vg_solution_get (solution, at (0, 0, VG_P));

  g_assert_cmpint (summary.exact, ==, summary.states);
  g_assert_cmpfloat (corner.low, >, 1);
  assert_value (solution, at (5, 3, VG_P), corner.low, 1e-9);
}

/* One cycle, large enough for the players to rehearse. Swapping them and the axes negates a value.
 */
static void
test_tug_of_war (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<rules ending='land'/><lattice x='0..24' y='0..24'/><terminal x='0' payoff='y'/>"
      "<terminal y='0' payoff='-x'/>" SLIPPING ("both", ""));
  g_autoptr (VgSolution) solution = solve (game, VG_METHOD_FASTEST);

  VG_FOR_NODES (node, ((VgRect){ 1, 24, 1, 24 }))
    assert_value (solution, at (node.x, node.y, VG_E),
                  -vg_solution_get (solution, at (node.y, node.x, VG_P)).low, 3e-8);
}

int
main (int argc, char **argv)
{
  static const char *const examples[] = { "bluff", "duel", "pig", "risk", "slippery", "volleys" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autofree char *path = g_strconcat ("/chance/examples/", examples[i], NULL);

      g_test_add_data_func (path, examples[i], test_example);
    }
  g_test_add_func ("/chance/examples/self-play", test_self_play);
  g_test_add_func ("/chance/published/risk", test_risk);
  g_test_add_func ("/chance/published/pig", test_pig);
  g_test_add_func ("/chance/published/slippery-floor", test_slippery_floor);
  g_test_add_func ("/chance/traps/small-changes", test_small_changes);
  g_test_add_func ("/chance/traps/both-signs", test_both_signs);
  g_test_add_func ("/chance/traps/set-that-cannot-be-merged", test_set_that_cannot_be_merged);
  g_test_add_func ("/chance/traps/play-gets-somewhere", test_play_gets_somewhere);
  g_test_add_func ("/chance/plateau", test_plateau);
  g_test_add_func ("/chance/tug-of-war", test_tug_of_war);
  return g_test_run ();
}
