/* The solver as a player, and the ways out of cycles. */
#include "core/analysis/exits.h"
#include "core/analysis/play.h"
#include "tests/analysis/analysis.h"

#define MOST_TURNS 60

static VgAdvice *
advise (Solved *solved, VgState state)
{
  g_autoptr (VgSolution) used = NULL;
  g_autoptr (VgPaths) paths =
      vg_paths_find (solved->cache, state, VG_BREADTH_PICTURE, &used, NULL, NULL);
  return vg_advice_new (used, paths, NULL, NULL);
}

/* With @dice, @careless moves at random. */
static VgPlay *
play_out (Solved *solved, VgState start, GRand *dice, VgPlayer careless)
{
  VgPlay *play = vg_play_new (solved->game->objective, start);

  for (VgState state; vg_play_get_state (play, &state) && vg_play_count_turns (play) < MOST_TURNS
                      && (dice != NULL || !vg_play_is_repeating (play, 0));)
    {
      g_autoptr (VgAdvice) advice = advise (solved, state);
      vg_play_make (play, advice,
                    dice != NULL && state.mover == careless
                        ? (guint) g_rand_int_range (dice, 0, (int) advice->moves->len)
                        : vg_advice_choose (advice));
    }
  return play;
}

static void
test_against_itself (void)
{
  int n_ended = 0, n_endless = 0;

  for (guint32 seed = 0; seed < 600; seed++)
    {
      g_auto (Solved) solved = solved_new (random_game (seed, VG_RANDOM_ALL, 8), 3);
      g_autoptr (GArray) states = solved_list_states (&solved);
      if (states->len == 0)
        continue;
      VgState state = g_array_index (states, VgState, seed % states->len);
      g_autoptr (VgAdvice) advice = advise (&solved, state);
      if (advice->length == VG_COUNT_UNKNOWN)
        continue;

      g_autoptr (VgPlay) play = play_out (&solved, state, NULL, VG_E);
      if (advice->length == VG_COUNT_INFINITE)
        {
          /* Past an open side it may drift on without repeating itself. */
          g_assert_true (vg_play_get_state (play, &state));
          n_endless += vg_play_is_repeating (play, 0);
          continue;
        }
      g_assert_false (vg_play_get_state (play, &state));
      g_assert_cmpfloat (vg_play_get_result (play), ==, advice->value.low);
      g_assert_cmpint (vg_play_get_length (play), ==, advice->length);
      n_ended++;
    }
  g_assert_cmpint (n_ended, >, 200);
  g_assert_cmpint (n_endless, >, 20);
}

static void
test_against_random_play (void)
{
  int n_better = 0;

  for (guint32 seed = 1000; seed < 1400; seed++)
    {
      g_auto (Solved) solved =
          solved_new (random_game (seed, VG_RANDOM_ALL & ~VG_RANDOM_OPEN, 7), 0);
      g_autoptr (GArray) states = solved_list_states (&solved);
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      if (states->len == 0)
        continue;
      VgState state = g_array_index (states, VgState, seed % states->len);
      VgPlayer solver = g_rand_boolean (dice) ? VG_E : VG_P;
      VgValue value = vg_solution_get (solved.solution, state).low;
      VgValue endless = solved.game->objective == VG_OBJECTIVE_TIME ? VG_INFINITY : 0;

      g_autoptr (VgPlay) play = play_out (&solved, state, dice, vg_player_other (solver));
      VgValue result = vg_play_get_state (play, &state) ? endless : vg_play_get_result (play);
      g_assert_true (solver == VG_E ? result >= value : result <= value);
      n_better += result != value;
    }
  g_assert_cmpint (n_better, >, 30);
}

static void
test_mistake_and_taking_back (void)
{
  g_auto (Solved) solved = solved_new (vg_test_load_game ("extinction"), -1);
  VgState start = vg_state_make ((VgVec){ 14, 11 }, VG_FLAT, VG_E), state;
  g_autoptr (VgAdvice) advice = advise (&solved, start);
  g_autoptr (VgPlay) play = vg_play_new (VG_OBJECTIVE_PAYOFF, start);

  vg_play_make (play, advice, 0);
  const VgTurn *turn = vg_play_get_turn (play, 0);
  g_assert_cmpint (turn->made.option.optimal, ==, VG_VERDICT_NO);
  g_assert_cmpfloat (turn->value.low - turn->made.option.outcome.low, ==, 7);
  g_assert_true (vg_step_equal (turn->better.step, (VgStep){ -3, 2 }));
  vg_play_rewind (play, 0);
  g_assert_true (vg_play_get_state (play, &state));
  g_assert_cmpint (vg_state_compare (state, start), ==, 0);
}

static void
test_ways_out (void)
{
  int n_pairs = 0, n_decided_pairs = 0, n_deadlocks = 0;

  for (guint32 seed = 2000; seed < 2400; seed++)
    {
      g_auto (Solved) solved = solved_new (
          random_game (seed, VG_RANDOM_CYCLES | VG_RANDOM_PAINT | VG_RANDOM_RULES, 7), 0);
      g_autoptr (VgStages) stages = solved_find_stages (&solved);
      g_autoptr (GArray) states = solved_list_states (&solved);

      for (guint i = 0; i < states->len; i++)
        {
          VgState state = g_array_index (states, VgState, i);
          VgValue value = vg_solution_get (solved.solution, state).low;
          VgPair pair;
          VgDeadlock deadlock;
          if (vg_pair_find (solved.solution, stages, state, &pair, NULL, NULL))
            {
              VgValue a = pair.ways[VG_E].outcome.low, b = pair.ways[VG_P].outcome.low;
              g_assert_cmpfloat (value, ==,
                                 state.mover == VG_E ? MAX (a, MIN (b, 0)) : MIN (b, MAX (a, 0)));
              g_assert_cmpfloat (vg_pair_get_value (&pair, state.mover).low, ==, value);
              g_assert_true (vg_state_can_return (solved.solution, state, NULL, NULL));
              n_pairs++;
              n_decided_pairs += value != 0;
            }
          g_autoptr (VgPaths) paths = i % 2 == 0 ? solved_find_paths (&solved, state) : NULL;
          if (paths != NULL && vg_deadlock_find (solved.solution, paths, &deadlock, NULL, NULL))
            {
              g_assert_cmpfloat (deadlock.ways[VG_E].outcome.high, <=, 0);
              g_assert_cmpfloat (deadlock.ways[VG_P].outcome.low, >=, 0);
              n_deadlocks += deadlock.ways[VG_E].exists && deadlock.ways[VG_P].exists;
            }
        }
    }
  g_assert_cmpint (n_pairs, >, 200);
  g_assert_cmpint (n_decided_pairs, >, 50);
  g_assert_cmpint (n_deadlocks, >, 20);
}

static void
test_standoff (void)
{
  g_auto (Solved) solved = solved_new (vg_test_load_game ("standoff"), -1);
  g_autoptr (VgPaths) endless =
      solved_find_paths (&solved, vg_state_make ((VgVec){ 2, 1 }, VG_FLAT, VG_E));
  g_autoptr (VgPaths) won =
      solved_find_paths (&solved, vg_state_make ((VgVec){ 2, 4 }, VG_FLAT, VG_E));
  VgDeadlock deadlock;

  g_assert_false (vg_deadlock_find (solved.solution, won, &deadlock, NULL, NULL));
  g_assert_true (vg_deadlock_find (solved.solution, endless, &deadlock, NULL, NULL));
  g_assert_cmpint (deadlock.n_states, ==, 2);
  g_assert_cmpfloat (deadlock.ways[VG_E].outcome.low, ==, 0);
  g_assert_cmpfloat (deadlock.ways[VG_P].outcome.low, ==, 1);
}

void
add_play_tests (void)
{
  g_test_add_func ("/play/against-itself", test_against_itself);
  g_test_add_func ("/play/against-random-play", test_against_random_play);
  g_test_add_func ("/play/mistake-and-taking-back", test_mistake_and_taking_back);
  g_test_add_func ("/play/ways-out", test_ways_out);
  g_test_add_func ("/play/standoff", test_standoff);
}
