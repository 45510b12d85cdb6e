/* Infinite values, from the graph alone. A state is infinite if E can keep play in the knot for
 * ever, P shunning the moves that risk an infinite state; or if he can force such a risk. */
#include "core/solve/chance/knot.h"

static gboolean
is_infinite (const VgKnotState *state)
{
  return state->bounds.low == VG_INFINITY;
}

static void
make_infinite (VgKnotState *state, guint32 choice)
{
  state->bounds = state->earned = vg_bounds_exactly (VG_INFINITY);
  state->choice = state->mover == VG_E ? choice : G_MAXUINT32;
}

/* Leaves the moves that risk infinity as lost. FALSE if no state is left. */
static gboolean
spread_risk (VgKnot *knot)
{
  VG_FOR_STATES (state, knot)
  {
    state->inside = !is_infinite (state);
    VG_FOR_ACTIONS (action, knot, state)
    action->hold =
        action->leak > 0 && action->exit.low == VG_INFINITY ? VG_HOLD_LOST : VG_HOLD_TIED;
  }

  guint32 count = vg_knot_keep (knot, VG_P);
  VG_FOR_STATES (state, knot)
  if (!state->inside && !is_infinite (state))
    make_infinite (state, state->cause);
  return count > 0;
}

static gboolean
find_refuge (VgKnot *knot)
{
  for (VgAction *action = knot->actions; action < knot->actions + knot->n_actions; action++)
    if (action->hold == VG_HOLD_LOST)
      action->hold = VG_HOLD_IGNORED;
    else if (action->leak > 0)
      action->hold = VG_HOLD_LOST;

  guint32 count = vg_knot_keep (knot, VG_E);
  VG_FOR_STATES (state, knot)
  if (state->inside)
    make_infinite (state, state->mover == VG_E ? vg_knot_find_hold (knot, state) : 0);
  else
    state->ending = state->cause;
  return count > 0;
}

gboolean
vg_knot_find_infinite (VgKnot *knot)
{
  VG_FOR_STATES (state, knot)
  state->bounds = vg_bounds_exactly (0);
  while (spread_risk (knot) && find_refuge (knot) && !knot->failed)
    continue;
  VG_FOR_STATES (state, knot)
  if (is_infinite (state))
    return TRUE;
  return FALSE;
}
