/* Games with chance as they are played, recorded, compared and put into words. */
#include "core/analysis/chance-words.h"
#include "core/analysis/compare.h"
#include "core/analysis/sentences.h"
#include "core/view/view.h"
#include "tests/analysis/analysis.h"

/* From x = 0: a sure 2; "bet", worth 0.25 × 12 + 0.75 × 0 = 3; and "dare", worth 1.5. */
static const char bets[] =
    "<game version='2'><rules ending='land'/><lattice x='0..3' y='0'/>"
    "<terminal x='1' payoff='2'/><terminal x='2' payoff='12'/><terminal x='3' payoff='0'/>"
    "<vectogram name='v' player='E'><move dx='1'/>"
    "<move name='bet'><outcome dx='3'/><outcome dx='2'/><outcome dx='3' weight='2'/></move>"
    "<move name='dare' from='-1' to='-1'><outcome dx='2'/><outcome dx='3' weight='7'/></move>"
    "</vectogram><zone vectogram='v'/></game>";

/* E is tossed about on x = 0..1 for ever. From x = 2 he ends the game sooner or later, and at x = 4
 * he stays where he is, whatever is rolled. */
static const char tosses[] =
    "<game version='2'><rules ending='land'/><lattice x='0..4' y='0'/><terminal x='3' payoff='0'/>"
    "<vectogram name='v' player='E'>"
    "<move name='toss'><outcome dx='x == 4'/><outcome dx='if(x == 1, -1, 1)'/></move>"
    "</vectogram><zone vectogram='v'/></game>";

static VgState
at (int64_t x, int64_t y, VgPlayer mover)
{
  return vg_state_make ((VgVec){ x, y }, VG_FLAT, mover);
}

static void
assert_says (char *text, const char *expected)
{
  g_autofree char *owned = text;
  g_auto (GStrv) words = g_strsplit (owned, "\u00a0", -1);
  g_autofree char *plain = g_strjoinv (" ", words);

  g_assert_cmpstr (plain, ==, expected);
}

/* With @careless, E picks his moves at random. */
static VgPlay *
play_out (Solved *solved, VgState state, guint32 seed, GRand *careless)
{
  VgPlay *play = vg_play_new (solved->game->objective, state);

  vg_play_seed (play, seed);
  while (vg_play_get_state (play, &state))
    {
      g_autoptr (VgAdvice) advice = vg_advice_find (solved->cache, state, NULL, NULL);

      vg_play_make (play, advice,
                    careless != NULL && state.mover == VG_E
                        ? (guint) g_rand_int_range (careless, 0, (int) advice->moves->len)
                        : vg_advice_choose (advice));
    }
  return play;
}

static void
test_mean_of_play (void)
{
  static const char *const names[] = { "volleys", "risk", "slippery", "pig" };
  const int count = 400;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_auto (Solved) solved = solved_new (vg_test_load_game (names[i]), -1);
      VgState start =
          vg_state_make ((VgVec){ 3, 3 }, vg_sheets_get_first (&solved.game->sheets), VG_E);
      double sum = 0, squares = 0, value = vg_solution_get (solved.solution, start).low;

      for (int seed = 0; seed < count; seed++)
        {
          g_autoptr (VgPlay) play = play_out (&solved, start, (guint32) seed, NULL);
          double excess = vg_play_get_result (play) - value;

          sum += excess;
          squares += excess * excess;
        }
      g_assert_cmpfloat (squares, >, 0);
      g_assert_cmpfloat (fabs (sum), <, 4 * sqrt (squares));
    }
}

/* Mistakes and luck account for every result, and the record of a game brings it back. */
static void
test_account_and_record (void)
{
  static const char *const names[] = { "volleys", "slippery", "pig" };
  g_autoptr (GRand) careless = g_rand_new_with_seed (1);
  double lost = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_auto (Solved) solved = solved_new (vg_test_load_game (names[i]), -1);
      VgState start =
          vg_state_make ((VgVec){ 3, 3 }, vg_sheets_get_first (&solved.game->sheets), VG_E);

      for (guint32 seed = 0; seed < 30; seed++)
        {
          g_autoptr (VgPlay) play = play_out (&solved, start, seed, careless);
          VgAccount account = vg_play_get_account (play);

          g_assert_cmpfloat_with_epsilon (vg_solution_get (solved.solution, start).low
                                              - account.lost[VG_E] + account.luck,
                                          vg_play_get_result (play), 1e-5);
          g_assert_cmpfloat (account.lost[VG_P], ==, 0);
          lost += account.lost[VG_E];

          g_autoptr (VgLine) line = vg_play_dup_line (play, NULL);
          g_autoptr (GArray) deeds = vg_line_dup_steps (line);
          VgView view;
          vg_view_init (&view);
          vg_view_set_played (&view, start, deeds);

          g_autoptr (GArray) read = vg_view_dup_played (&view, &start);
          g_autoptr (VgLine) again =
              vg_line_replay (vg_cache_get_board (solved.cache), start, read, NULL, NULL);
          g_assert_null (again->warning);
          g_assert_cmpuint (again->n_moves, ==, line->n_moves);
          for (gsize j = 0; j < line->n_moves; j++)
            g_assert_true (vg_move_is_same (&again->moves[j].move, &line->moves[j].move)
                           && vg_step_equal (again->moves[j].move.step, line->moves[j].move.step));
        }
    }
  g_assert_cmpfloat (lost, >, 1);
}

/* Makes the move @index from x = 0, with the first seed that has it end on @x. */
static VgPlay *
play_for (Solved *solved, guint index, int64_t x)
{
  g_autoptr (VgAdvice) advice = vg_advice_find (solved->cache, at (0, 0, VG_E), NULL, NULL);
  VgPlay *play = vg_play_new (solved->game->objective, advice->state);

  for (guint32 seed = 0; vg_play_count_turns (play) == 0
                         || vg_play_get_last_turn (play)->made.option.move.node.x != x;
       seed++)
    {
      vg_play_rewind (play, 0);
      vg_play_seed (play, seed);
      vg_play_make (play, advice, index);
    }
  return play;
}

static void
test_mistake_or_luck (void)
{
  g_auto (Solved) solved = solved_new (vg_test_read_game (bets), -1);
  g_autoptr (VgPlay) timid = play_for (&solved, 0, 1);
  g_autoptr (VgPlay) unlucky = play_for (&solved, 1, 3);
  g_autoptr (VgPlay) rash = play_for (&solved, 2, 2);
  g_autoptr (VgOdds) odds = vg_odds_find (solved.cache, at (0, 0, VG_E), NULL, NULL);

  assert_says (vg_say_turn (vg_play_get_turn (timid, 0), solved.game),
               "(1, 0) was a mistake: on average it costs 1. “bet” was best.");
  assert_says (vg_say_turn (vg_play_get_turn (unlucky, 0), solved.game),
               "“bet” was optimal. Chance gave (3, 0), 75% likely. Bad luck for E: it cost him 3.");
  assert_says (vg_say_turn (vg_play_get_turn (rash, 0), solved.game),
               "“dare[−1]” was a mistake: on average it costs 1.5. “bet” was best. Chance gave "
               "(2, 0), 12.5% likely. Good luck for E: it gained him 10.5.");
  assert_says (vg_say_ending (rash, vg_wording_of_game (solved.game)),
               "E wins after 1 move, with a payoff of 12. Best play gives 3 on average. E’s "
               "mistakes cost him 1.5. In all, luck gave E 10.5.");
  assert_says (vg_say_odds (odds, solved.game), "E wins 25%, and P wins 0%. A draw: 75%.");
}

static void
test_words_of_a_mean (void)
{
  g_auto (Solved) solved = solved_new (vg_test_read_game (bets), -1);
  g_autoptr (VgAdvice) advice = vg_advice_find (solved.cache, at (0, 0, VG_E), NULL, NULL);
  g_autoptr (GArray) lots = vg_lots_list (vg_advice_get_entries (advice, 1), VG_MOST_LOTS);
  char *terms, *results;

  vg_wording_mean (VG_WORDING_MEAN_PAYOFF, VG_AXES_PLAIN, lots, &terms, &results);
  assert_says (terms, "= 0.75 × 0\n+ 0.25 × 12");
  assert_says (results, "ends at (3, 0)\nends at (2, 0)");
  assert_says (vg_wording_state (VG_WORDING_MEAN_TIME, VG_P, vg_bounds_exactly (2.5)),
               "P to move: expected capture time 2.5");
  assert_says (vg_wording_state (VG_WORDING_MEAN_COST, VG_P, (VgBounds){ 0.5, 1.5 }),
               "P to move: expected cost 0.5…1.5, not settled");
  assert_says (vg_wording_proof (VG_E, (VgBounds){ 1 / 3.0, 1 / 3.0 }),
               "Proved for E: 0.333333333333 to 0.333333333334");
}

static void
test_short_list_keeps_the_mean (void)
{
  g_auto (Solved) solved = solved_new (vg_test_load_game ("volleys"), -1);
  g_autoptr (VgAdvice) advice = vg_advice_find (solved.cache, at (8, 8, VG_E), NULL, NULL);
  const VgOption *volley = vg_advice_get_entries (advice, 1);
  g_autoptr (GArray) lots = vg_lots_list (volley, VG_MOST_LOTS);
  double mean = 0;

  g_assert_cmpuint (lots->len, ==, VG_MOST_LOTS);
  g_assert_cmpuint (g_array_index (lots, VgLot, VG_MOST_LOTS - 1).merged, ==, 4);
  VG_FOR_EACH (const VgLot, lot, lots)
    mean += lot->probability * lot->worth.low;
  g_assert_cmpfloat_with_epsilon (mean, volley->outcome.low, 1e-8);
}

static gboolean
is_endless (Solved *solved, int64_t x, VgOwner people)
{
  g_autoptr (VgAdvice) advice = vg_advice_find (solved->cache, at (x, 0, VG_E), NULL, NULL);
  gboolean endless;

  g_assert_true (vg_advice_find_endless (advice, solved->cache, people, &endless, NULL, NULL));
  return endless;
}

static VgLine *
find_line (Solved *solved, int64_t x)
{
  g_autoptr (VgPaths) paths =
      vg_paths_find (solved->cache, at (x, 0, VG_E), VG_BREADTH_PICTURE, NULL, NULL, NULL);

  return vg_line_find (paths, NULL, NULL);
}

static void
test_coming_round (void)
{
  g_auto (Solved) solved = solved_new (vg_test_read_game (tosses), -1);
  g_autoptr (VgLine) tossed = find_line (&solved, 0);
  g_autoptr (VgLine) ending = find_line (&solved, 2);
  g_autoptr (VgLine) still = find_line (&solved, 4);

  g_assert_true (is_endless (&solved, 0, 0) && is_endless (&solved, 0, VG_OWNER_P));
  g_assert_false (is_endless (&solved, 0, VG_OWNER_E) || is_endless (&solved, 2, 0));
  g_assert_cmpuint (tossed->n_moves, ==, VG_LINE_MOST_ROLLED);
  g_assert_cmpuint (tossed->cycle + ending->cycle, ==, 0);
  vg_test_assert_contains (tossed->warning, "cut off");
  g_assert_cmpint (ending->moves[ending->n_moves - 1].move.kind, ==, VG_MOVE_ENDS);
  g_assert_null (ending->warning);
  g_assert_cmpuint (still->cycle, ==, 2);
  g_assert_false (still->is_rolled);
}

static void
test_played_flag (void)
{
  g_autoptr (VgTestRun) right = vg_test_run_on (bets, "export", "-", "-o", "played.svg", "--played",
                                                "0,0,E; dare[-1](2, 0)", NULL);

  g_assert_cmpstr (right->err, ==, "");
  g_assert_cmpint (right->status, ==, 0);
  for (const char *const *wrong = (const char *[]){ "0,0; 2,0", "0,0; bet(1,0)", "0,0; dare(2,0)",
                                                    "0,0; dare[0](2,0)", "0,0; dare[(2,0)", NULL };
       *wrong != NULL; wrong++)
    {
      g_autoptr (VgTestRun) run =
          vg_test_run_on (bets, "export", "-", "-o", "played.svg", "--played", *wrong, NULL);

      g_assert_cmpint (run->status, !=, 0);
      vg_test_assert_contains (run->err, "--played");
    }
}

static void
test_compare_within_tolerance (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("pig");
  g_autoptr (VgSolution) fine = vg_solve (game, NULL, NULL, NULL);
  g_autoptr (VgSolution) rough = vg_solve (
      game, &(VgSolveOptions){ .method = VG_METHOD_PLAIN, .tolerance = 1e-4 }, NULL, NULL);
  VgState start = vg_state_make ((VgVec){ 0, 0 }, vg_sheets_get_first (&game->sheets), VG_E);
  VgComparison comparison;

  g_assert_cmpfloat (vg_solution_get (fine, start).low, !=, vg_solution_get (rough, start).low);
  g_assert_true (vg_compare (fine, rough, &comparison, NULL, NULL));
  assert_says (vg_comparison_describe (&comparison, game->objective, VG_AXES_PLAIN),
               "No value has changed.");
}

void
add_luck_tests (void)
{
  g_test_add_func ("/luck/mean-of-play", test_mean_of_play);
  g_test_add_func ("/luck/account-and-record", test_account_and_record);
  g_test_add_func ("/luck/mistake-or-luck", test_mistake_or_luck);
  g_test_add_func ("/luck/words-of-a-mean", test_words_of_a_mean);
  g_test_add_func ("/luck/short-list-keeps-the-mean", test_short_list_keeps_the_mean);
  g_test_add_func ("/luck/coming-round", test_coming_round);
  g_test_add_func ("/luck/played-flag", test_played_flag);
  g_test_add_func ("/luck/compare-within-tolerance", test_compare_within_tolerance);
}
