#include "tests/reference/self-play.h"

#define MOST_TURNS 2000

static const VgMove *
roll (const GArray *options, GRand *dice)
{
  double left = g_rand_double (dice);
  const VgMove *move = NULL;

  VG_FOR_EACH (const VgOption, option, options)
    if (option->chosen && left >= 0)
      {
        move = &option->move;
        left -= move->chance.probability;
      }
  g_assert_nonnull (move);
  return move;
}

/* What one play comes to, or NAN if it is too long. */
static double
play (const VgSolution *solution, VgState state, GRand *dice, GArray *options)
{
  gboolean timed = vg_solution_get_game (solution)->objective == VG_OBJECTIVE_TIME;
  double result = 0;

  for (int turn = 0; turn < MOST_TURNS; turn++)
    {
      g_assert_true (vg_solution_list_options (solution, state, options, NULL, NULL));

      const VgMove *move = roll (options, dice);

      result += timed ? state.mover == VG_P : (double) move->cost;
      if (!vg_move_goes_on (move))
        return result + (!timed ? move->payoff : move->payoff > 0 ? VG_INFINITY : 0);
      state = vg_move_get_next (move, state.mover);
    }
  return NAN;
}

VgSample
vg_self_play (const VgSolution *solution, VgState start, guint32 seed, int n_plays)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  double mean = 0, squares = 0;

  for (int n = 1; n <= n_plays; n++)
    {
      double result = play (solution, start, dice, options), off = result - mean;

      if (isnan (result))
        return (VgSample){ .is_cut = TRUE };
      mean += off / n;
      squares += off * (result - mean);
    }
  return (VgSample){ mean, sqrt (squares / (n_plays - 1) / n_plays) };
}
