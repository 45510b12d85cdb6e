#include "core/solve/chance/strategy.h"

void
vg_strategy_guess (VgKnot *knot, VgPlayer player)
{
  VG_FOR_STATES (state, knot)
  {
    double best = -VG_INFINITY;

    if (state->mover != player)
      continue;
    state->trial = state->first_action;
    if (state[1].first_action - state->first_action == 1)
      continue;
    VG_FOR_ACTIONS (action, knot, state)
    {
      VgBounds worth = vg_knot_weigh (knot, action);
      double guess = vg_player_sign (player)
                     * (isfinite (state->bounds.high) ? (worth.low + worth.high) / 2 : worth.low);

      if (guess > best)
        {
          best = guess;
          state->trial = vg_knot_get_number (knot, action);
        }
    }
  }
}

void
vg_strategy_make_ending (VgKnot *knot)
{
  for (gboolean is_endless = TRUE; is_endless && !knot->failed;)
    {
      VG_FOR_STATES (state, knot)
      {
        state->inside = TRUE;
        VG_FOR_ACTIONS (action, knot, state)
        action->hold = state->mover == VG_P && state->trial != vg_knot_get_number (knot, action)
                           ? VG_HOLD_IGNORED
                       : action->leak > 0 ? VG_HOLD_LOST
                                          : VG_HOLD_TIED;
      }
      is_endless = vg_knot_keep (knot, VG_E) > 0;
      VG_FOR_STATES (state, knot)
      if (state->inside && state->mover == VG_P)
        state->trial = state->ending;
    }
}

static double
switch_move (VgProof *proof, guint32 index, double slack)
{
  VgKnot *knot = proof->knot;
  VgKnotState *state = &knot->states[index];
  guint32 pool = proof->pool_of[index], trial = state->trial;
  VgGain own = vg_proof_weigh (proof, &knot->actions[trial], pool);
  double least = MIN (own.amount - own.error, 0) - slack - vg_proof_get_grain (proof, pool);

  VG_FOR_ACTIONS (action, knot, state)
  {
    if (action == &knot->actions[trial])
      continue;
    VgGain gain = vg_proof_weigh (proof, action, pool);
    if (gain.amount + 2 * gain.error < least)
      {
        least = gain.amount + 2 * gain.error;
        state->trial = vg_knot_get_number (knot, action);
      }
  }
  return state->trial != trial ? -least : 0;
}

/* No single move may gain, and yet the player may do better to keep play going for ever: where that
 * is worth more to him, and the rival can get out only by a move that loses something. */
static gboolean
lay_traps (VgProof *proof, double doubt)
{
  VgKnot *knot = proof->knot;
  gboolean any = FALSE;

  for (guint32 i = 0; i < knot->n_states; i++)
    {
      knot->states[i].inside = proof->pools[proof->pool_of[i]].value.main
                               > proof->sign * knot->objective->endless + doubt;
      any |= knot->states[i].inside;
    }
  for (guint32 i = 0; any && i < knot->n_actions; i++)
    {
      VgAction *action = &knot->actions[i];
      gboolean is_own = knot->states[action->state].mover == proof->player;

      action->hold = VG_HOLD_IGNORED;
      if (!knot->states[action->state].inside || (is_own && action->leak > 0))
        continue;
      double gain = vg_proof_weigh (proof, action, proof->pool_of[action->state]).amount;
      if (is_own ? gain <= doubt : gain >= -doubt)
        action->hold = action->leak > 0 ? VG_HOLD_LOST : VG_HOLD_TIED;
    }
  if (!any || vg_knot_keep (knot, proof->player) == 0)
    return FALSE;

  any = FALSE;
  VG_FOR_STATES (state, knot)
  if (state->inside && state->mover == proof->player
      && knot->actions[state->trial].hold != VG_HOLD_TIED)
    {
      state->trial = vg_knot_find_hold (knot, state);
      any = TRUE;
    }
  return any;
}

double
vg_strategy_improve (VgProof *proof, double slack, double doubt)
{
  VgKnot *knot = proof->knot;
  double most = 0;

  for (guint32 i = 0; i < knot->n_states; i++)
    if (knot->states[i].mover == proof->player
        && knot->states[i + 1].first_action - knot->states[i].first_action > 1)
      {
        double gain = switch_move (proof, i, slack);
        most = MAX (most, gain);
      }
  vg_knot_spend (knot, 2);
  return lay_traps (proof, doubt) ? MAX (most, doubt) : most;
}

/* The bound of @player as the rival's gain: the high one for P, and the low one negated for E. */
static double
get_cap (VgBounds bounds, VgPlayer player)
{
  return player == VG_P ? bounds.high : -bounds.low;
}

static VgHold
judge_for_whole (const VgKnot *knot, const VgAction *action, VgPlayer player)
{
  double whole = floor (get_cap (knot->states[action->state].bounds, player));

  if (get_cap (vg_knot_weigh (knot, action), player) <= whole)
    return VG_HOLD_SURE;
  if (action->leak > 0 && get_cap (action->exit, player) > whole)
    return VG_HOLD_LOST;
  VG_FOR_TIES (tie, knot, action)
  if (floor (get_cap (knot->states[tie->target].bounds, player))
          - vg_player_sign (player) * tie->cost
      > whole)
    return VG_HOLD_LOST;
  return VG_HOLD_TIED;
}

/* Play that stays inside for ever is no danger: a state where it can is proved to earn no better
 * than endless play does, and that is whole too. */
void
vg_strategy_find_whole (VgKnot *knot, VgPlayer player)
{
  gboolean gains = FALSE;

  VG_FOR_STATES (state, knot)
  {
    double cap = get_cap (state->bounds, player);

    state->inside = fabs (cap) < 0x1p50
                    && floor (cap) >= -get_cap (state->bounds, vg_player_other (player))
                    && floor (get_cap (state->earned, player)) == floor (cap);
    gains |= state->inside && floor (cap) < cap;
  }
  if (!gains)
    return;
  VG_FOR_STATES (state, knot)
  VG_FOR_ACTIONS (action, knot, state)
  action->hold =
      !state->inside
              || (state->mover == player && state->choice != vg_knot_get_number (knot, action))
          ? VG_HOLD_IGNORED
          : judge_for_whole (knot, action, player);
  vg_knot_keep (knot, player);
  VG_FOR_STATES (state, knot)
  if (state->inside && player == VG_P)
    state->bounds.high = floor (state->bounds.high);
  else if (state->inside)
    state->bounds.low = ceil (state->bounds.low);
}
