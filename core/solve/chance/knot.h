/* A knot is a strongly connected set of states with chance, all of whose ways out lead to states
 * that are solved. docs/performance.md tells how it is solved, and why the bounds are true. */
#pragma once

#include "core/game/objective.h"
#include "core/solve/chance/chain.h"
#include "core/solve/chance/mean.h"

/* An outcome that stays in the knot. */
typedef struct
{
  guint32 target;
  double probability, cost;
} VgTie;

/* What a move is to vg_knot_keep(). */
typedef enum
{
  VG_HOLD_IGNORED,
  VG_HOLD_TIED, /* it keeps play inside, as long as all its ties lead inside */
  VG_HOLD_SURE, /* it counts as doing so, wherever they lead */
  VG_HOLD_LOST,
} VgHold;

/* A move. Its outcomes that leave the knot are taken together. */
typedef struct
{
  guint32 state;
  guint32 place; /* of its first entry among the moves of its state */
  guint32 first_tie, end_tie;
  double leak;   /* the probability of leaving */
  VgBounds exit; /* the mean worth if it does, with the costs */
  float error;   /* the most that rounding has changed a probability, as a share of it */
  VgHold hold;
} VgAction;

typedef struct
{
  VgPlayer mover;
  guint32 first_action, first_back; /* the next state's are where they end */
  VgBounds bounds;                  /* the best that are known */
  VgBounds earned;                  /* what E's choices and P's are proved to earn */
  guint32 choice;                   /* an action: best play */
  guint32 trial;                    /* the action to be tried in the next proof */
  guint32 ending; /* of P, where endless play costs infinity: by these he is sure to end the game */

  /* For vg_knot_keep(). */
  gboolean inside;
  guint32 holds; /* the keeper's actions that still keep play inside */
  guint32 cause; /* the action by which the other player gets out */
  guint32 depth; /* the moves that this takes, if he is lucky */
  guint32 next;  /* in the list of those that have just been lost */
} VgKnotState;

/* Start with all zero but the first five. */
typedef struct
{
  const VgContext *context;
  GError **error;
  const VgObjective *objective;
  double tolerance;
  gboolean only_iterates;

  gboolean failed;  /* the error is set */
  double work;      /* all the operations so far */
  double most_work; /* at which the knot at hand is given up */

  guint32 n_states, n_actions, n_ties;
  VgKnotState *states; /* and one more, where the lists end */
  VgAction *actions;   /* and room for one more */
  VgTie *ties;
  guint32 *backs; /* by state: the actions that are tied to it */
} VgKnot;

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed.
#define VG_FOR_STATES(state, knot)                                                                 \
  for (VgKnotState *state = (knot)->states; state < (knot)->states + (knot)->n_states; state++)
#define VG_FOR_ACTIONS(action, knot, state)                                                        \
  for (VgAction *action = (knot)->actions + (state)->first_action;                                 \
       action < (knot)->actions + (state)[1].first_action; action++)
#define VG_FOR_TIES(tie, knot, action)                                                             \
  for (const VgTie *tie = (knot)->ties + (action)->first_tie;                                      \
       tie < (knot)->ties + (action)->end_tie; tie++)
// NOLINTEND(bugprone-macro-parentheses)

void vg_knot_clear (VgKnot *knot);

/* Empties @knot, and makes room for so many. */
gboolean vg_knot_reset (VgKnot *knot, gsize states, gsize actions, gsize ties);

/* To be called once the states, actions and ties are in. */
void vg_knot_close (VgKnot *knot);

/* Counts @passes over the whole knot. FALSE if the work is cancelled, has failed, or is given up.
 */
gboolean vg_knot_spend (VgKnot *knot, double passes);

static inline guint32
vg_knot_get_number (const VgKnot *knot, const VgAction *action)
{
  return (guint32) (action - knot->actions);
}

/* What @action is worth, by the bounds that are known. */
VgBounds vg_knot_weigh (const VgKnot *knot, const VgAction *action);

/* Of the states that are `inside`, leaves those from which @keeper can be sure to stay inside, by
 * the `hold` of each action. Returns how many there are. */
guint32 vg_knot_keep (VgKnot *knot, VgPlayer keeper);

/* After that: an action by which the keeper stays inside from his @state. */
guint32 vg_knot_find_hold (const VgKnot *knot, const VgKnotState *state);

/* Where endless play costs infinity: makes that the bounds of the states from which P cannot be
 * sure to end the game, and gives E's their choices. The others get 0. Returns whether there are
 * any such; if not, P's states have their `ending`. It stops early only if the knot has failed. */
gboolean vg_knot_find_infinite (VgKnot *knot);
