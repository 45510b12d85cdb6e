/* The trial moves of both players together, which make a Markov chain. */
#include "core/solve/chance/strategy.h"

/* After the fewest, it goes on only while the moves are coming to rest. */
#define FEWEST_REHEARSALS 8
#define MOST_REHEARSALS 40

/* Of iteration after each solve. */
#define PASSES 4

/* Makes each state a pool of its own. */
static gboolean
eliminate_trials (VgProof *proof)
{
  const VgKnot *knot = proof->knot;

  proof->is_eliminated = proof->is_eliminated && proof->n_pools == knot->n_states;
  proof->n_pools = knot->n_states;
  for (guint32 i = 0; i < knot->n_states; i++)
    {
      proof->pool_of[i] = i;
      proof->pools[i] =
          (VgPool){ .action = knot->states[i].trial, .eliminated = proof->pools[i].eliminated };
    }
  return proof->eliminates && vg_proof_eliminate (proof);
}

/* Leaves in the steps what each state is worth: by the low or the high worth of the exits, or with
 * a
 * @side of 0 by their sizes. */
static void
solve_trials (VgProof *proof, int side)
{
  const VgKnot *knot = proof->knot;

  for (guint32 i = 0; i < knot->n_states; i++)
    {
      const VgAction *action = &knot->actions[knot->states[i].trial];
      VgBounds exit = action->exit;

      proof->steps[i] = action->leak
                        * (side < 0   ? exit.low
                           : side > 0 ? exit.high
                                      : MAX (fabs (exit.low), fabs (exit.high)));
      VG_FOR_TIES (tie, knot, action)
      proof->steps[i] += tie->probability * tie->cost;
    }
  vg_elimination_solve (&proof->elimination, proof->steps);
}

/* Gives each state in turn its best move by the steps, and that move's worth. Returns how many have
 * changed. */
static guint32
switch_all (VgProof *proof)
{
  VgKnot *knot = proof->knot;
  guint32 count = 0;

  for (guint32 i = 0; i < knot->n_states; i++)
    {
      VgKnotState *state = &knot->states[i];
      guint32 trial = state->trial;
      double best = -VG_INFINITY, doubt = 0x1p-40 * MAX (proof->scale, fabs (proof->steps[i]));

      VG_FOR_ACTIONS (action, knot, state)
      {
        double worth = action->leak * action->exit.low;

        VG_FOR_TIES (tie, knot, action)
        worth += tie->probability * (tie->cost + proof->steps[tie->target]);

        double merit =
            vg_player_sign (state->mover) * worth + (action == &knot->actions[trial] ? doubt : 0);
        if (merit > best)
          {
            best = merit;
            state->trial = vg_knot_get_number (knot, action);
            proof->saved[i] = worth;
          }
      }
      proof->steps[i] = proof->saved[i];
      count += state->trial != trial;
    }
  return count;
}

void
vg_strategy_rehearse (VgProof *proof)
{
  VgKnot *knot = proof->knot;
  guint32 first = 0, count = 1;

  for (int round = 0; round < MOST_REHEARSALS && count > 0 && vg_knot_spend (knot, 2 + PASSES);
       round++)
    {
      if (knot->objective->endless != 0)
        vg_strategy_make_ending (knot);
      if (!eliminate_trials (proof))
        return;
      solve_trials (proof, -1);
      count = switch_all (proof);
      first = round == 0 ? count : first;
      for (int i = 0; count > 0 && i < PASSES; i++)
        switch_all (proof);
      if (round >= FEWEST_REHEARSALS && count > first / 8)
        break;
    }
  for (VgPlayer player = VG_E; count > first && player <= VG_P; player++)
    vg_strategy_guess (proof, player, VG_GUIDE_MIDDLE);
}

gboolean
vg_strategy_bound_chain (VgProof *proof)
{
  VgKnot *knot = proof->knot;

  if (knot->n_actions != knot->n_states || !eliminate_trials (proof))
    return FALSE;

  double error = proof->elimination.error;
  for (const VgAction *action = knot->actions; action < knot->actions + knot->n_actions; action++)
    error += 2 * action->error + 2 * (action->end_tie - action->first_tie + 2) * VG_ROUNDING;
  if (error > 0.001)
    return FALSE;

  solve_trials (proof, 0);
  for (guint32 i = 0; i < knot->n_states; i++)
    proof->saved[i] = 1.01 * error * proof->steps[i] + VG_NEGLIGIBLE;
  for (int side = -1; side <= 1; side += 2)
    {
      solve_trials (proof, side);
      for (guint32 i = 0; i < knot->n_states; i++)
        {
          VgKnotState *state = &knot->states[i];
          double bound = proof->steps[i] + side * proof->saved[i];

          if (isfinite (bound))
            state->bounds = side < 0
                                ? (VgBounds){ MAX (state->bounds.low, bound), state->bounds.high }
                                : (VgBounds){ state->bounds.low, MIN (state->bounds.high, bound) };
          state->earned = state->bounds;
        }
    }
  return TRUE;
}
