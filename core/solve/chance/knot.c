#include "core/solve/chance/knot.h"

#include <glib/gi18n.h>

#define NONE G_MAXUINT32

void
vg_knot_clear (VgKnot *knot)
{
  vg_memory_free (knot->states);
  vg_memory_free (knot->actions);
  vg_memory_free (knot->ties);
  vg_memory_free (knot->backs);
}

gboolean
vg_knot_reset (VgKnot *knot, gsize states, gsize actions, gsize ties)
{
  knot->n_states = knot->n_actions = knot->n_ties = 0;
  if (ties >= G_MAXINT32)
    return vg_fail (knot->error, VG_ERROR_MEMORY, 0,
                    _ ("play in this game runs through more states than the solver can "
                       "follow; use a smaller lattice"));
  return vg_memory_reserve (knot->context, &knot->states, states + 1, knot->error)
         && vg_memory_reserve (knot->context, &knot->actions, actions + 1, knot->error)
         && vg_memory_reserve (knot->context, &knot->ties, ties, knot->error)
         && vg_memory_reserve (knot->context, &knot->backs, ties, knot->error);
}

void
vg_knot_close (VgKnot *knot)
{
  VgKnotState *states = knot->states;

  states[knot->n_states] = (VgKnotState){ .first_action = knot->n_actions };
  for (guint32 i = 0; i < knot->n_ties; i++)
    states[knot->ties[i].target].first_back++;
  for (guint32 i = 0; i < knot->n_states; i++)
    states[i + 1].first_back += states[i].first_back;
  for (guint32 i = 0; i < knot->n_actions; i++)
    VG_FOR_TIES (tie, knot, &knot->actions[i])
  knot->backs[--states[tie->target].first_back] = i;
}

gboolean
vg_knot_spend (VgKnot *knot, double passes)
{
  knot->work += 4 * passes * (knot->n_ties + knot->n_actions + knot->n_states);
  knot->failed = knot->failed || vg_context_is_stopped (knot->context, knot->error);
  return !knot->failed && knot->work < knot->most_work;
}

static inline VgBoth
weigh_tie (const VgKnot *knot, const VgTie *tie)
{
  VgBoth worth = vg_both_from_bounds (knot->states[tie->target].bounds);
  return tie->cost == 0 ? worth : vg_both_add (worth, (VgBoth){ tie->cost, -tie->cost });
}

VgBounds
vg_knot_weigh (const VgKnot *knot, const VgAction *action)
{
  if (action->first_tie == action->end_tie)
    return action->exit;

  VgBoth first = weigh_tie (knot, &knot->ties[action->first_tie]);
  if (action->leak == 0 && action->first_tie + 1 == action->end_tie)
    return vg_both_to_bounds (first);

  VgMean mean = vg_mean_begin (first);
  VG_FOR_TIES (tie, knot, action)
  vg_mean_add (&mean, tie->probability, weigh_tie (knot, tie));
  if (action->leak > 0)
    vg_mean_add (&mean, action->leak, vg_both_from_bounds (action->exit));
  return vg_both_to_bounds (vg_mean_end (&mean, action->error));
}

typedef struct
{
  VgKnot *knot;
  guint32 first, last; /* of the states that are lost, and whose actions are still to be told */
  guint32 count;       /* of those inside */
} Keeping;

/* The nearest to the way out come first, so that the causes lead out by a short way. */
static void
lose (Keeping *keeping, guint32 index, guint32 cause, guint32 depth)
{
  VgKnotState *states = keeping->knot->states;

  states[index].inside = FALSE;
  states[index].cause = cause;
  states[index].depth = depth;
  states[index].next = NONE;
  *(keeping->first == NONE ? &keeping->first : &states[keeping->last].next) = index;
  keeping->last = index;
  keeping->count--;
}

static void
count_holds (Keeping *keeping, guint32 index, VgPlayer keeper)
{
  VgKnot *knot = keeping->knot;
  VgKnotState *state = &knot->states[index];
  guint32 cause = NONE;

  state->holds = 0;
  VG_FOR_ACTIONS (action, knot, state)
  {
    state->holds += action->hold == VG_HOLD_TIED || action->hold == VG_HOLD_SURE;
    cause = action->hold == VG_HOLD_LOST ? vg_knot_get_number (knot, action) : cause;
  }
  if (!state->inside || (state->mover == keeper ? state->holds == 0 : cause != NONE))
    lose (keeping, index, state->inside ? cause : state->cause, 1);
}

guint32
vg_knot_keep (VgKnot *knot, VgPlayer keeper)
{
  Keeping keeping = { knot, NONE, NONE, knot->n_states };

  for (guint32 i = 0; i < knot->n_states; i++)
    count_holds (&keeping, i, keeper);
  for (; keeping.first != NONE && keeping.count > 0;
       keeping.first = knot->states[keeping.first].next)
    {
      const VgKnotState *lost = &knot->states[keeping.first];

      for (guint32 i = lost->first_back; i < lost[1].first_back; i++)
        {
          VgAction *action = &knot->actions[knot->backs[i]];
          VgKnotState *state = &knot->states[action->state];

          if (action->hold != VG_HOLD_TIED)
            continue;
          action->hold = VG_HOLD_LOST;
          if (state->inside && (state->mover != keeper || --state->holds == 0))
            lose (&keeping, action->state, knot->backs[i], lost->depth + 1);
        }
    }
  vg_knot_spend (knot, 1);
  return keeping.count;
}

guint32
vg_knot_find_hold (const VgKnot *knot, const VgKnotState *state)
{
  guint32 number = state->first_action;

  while (knot->actions[number].hold != VG_HOLD_TIED)
    number++;
  return number;
}
