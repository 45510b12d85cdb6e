#include "core/solve/chance/strategy.h"

static double
estimate (const VgKnotState *state, VgBounds worth, VgGuide guide)
{
  double value = guide == VG_GUIDE_LOW || isinf (state->bounds.high) ? worth.low
                 : guide == VG_GUIDE_HIGH                            ? worth.high
                                                                     : (worth.low + worth.high) / 2;
  return vg_player_sign (state->mover) * value;
}

/* Gives a hold to each move of @state that looks as good as any, and returns the best. */
static guint32
mark_best (VgProof *proof, VgKnotState *state, VgGuide guide, gboolean *has_ties)
{
  VgKnot *knot = proof->knot;
  double *guesses = proof->guesses, doubt = 0x1p-40 * proof->scale;
  guint32 best = state->first_action;
  gboolean chooses = state[1].first_action > best + 1;

  for (guint32 i = best; i < state[1].first_action; i++)
    {
      guesses[i] = chooses ? estimate (state, vg_knot_weigh (knot, &knot->actions[i]), guide) : 0;
      best = guesses[i] > guesses[best] ? i : best;
    }
  VG_FOR_ACTIONS (action, knot, state)
  {
    gboolean is_good = guesses[vg_knot_get_number (knot, action)] >= guesses[best] - doubt;

    action->hold = !is_good ? VG_HOLD_IGNORED : action->leak > 0 ? VG_HOLD_LOST : VG_HOLD_TIED;
    *has_ties |= is_good && action != &knot->actions[best];
  }
  state->inside = TRUE;
  return best;
}

static void
hurry (VgKnot *knot, VgKnotState *state)
{
  double least = VG_INFINITY;

  VG_FOR_ACTIONS (action, knot, state)
  {
    double depth = action->hold != VG_HOLD_IGNORED ? 0 : VG_INFINITY;

    VG_FOR_TIES (tie, knot, action)
    depth +=
        tie->probability
        * (knot->states[tie->target].inside ? knot->n_states : knot->states[tie->target].depth);
    if (depth < least)
      {
        least = depth;
        state->trial = vg_knot_get_number (knot, action);
      }
  }
}

/* Of moves that look alike, some may get nowhere, or take ages. So one who wants the game over
 * takes that which comes nearest to an exit. */
void
vg_strategy_guess (VgProof *proof, VgPlayer player, VgGuide guide)
{
  VgKnot *knot = proof->knot;
  double endless = vg_player_sign (player) * knot->objective->endless;
  gboolean has_ties = FALSE;

  VG_FOR_STATES (state, knot)
  {
    guint32 best = mark_best (proof, state, guide, &has_ties);
    state->trial = state->mover == player ? best : state->trial;
  }
  if (!has_ties)
    return;
  vg_knot_keep (knot, vg_player_other (player));
  VG_FOR_STATES (state, knot)
  if (state->mover == player && !state->inside && estimate (state, state->bounds, guide) >= endless)
    hurry (knot, state);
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
