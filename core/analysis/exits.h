/* Why play goes round for ever, or does not: the ways out of a cycle. Any thread.
 *
 * A search here says FALSE if it finds nothing, and also, with @error set, if it fails as a meter
 * does. */
#pragma once

#include "core/analysis/paths.h"
#include "core/analysis/stages.h"

/* The way out that a player likes best. */
typedef struct
{
  gboolean exists;
  VgState from;
  VgMove move;
  VgBounds outcome; /* with no way out, the worst there is for that player */
} VgWayOut;

/* The book's critical pair: E at A can step to B, and P at B can step back. */
typedef struct
{
  VgState states[2]; /* by player: A and B */
  VgWayOut ways[2];  /* their outcomes are a and b */
} VgPair;

/* Whether some move at @state can be undone by the reply, as in a pair. It needs no stages. */
gboolean vg_state_can_return (const VgSolution *solution, VgState state, const VgContext *context,
                              GError **error);

/* Whether @state is one of a critical pair, by @stages, in a game for a payoff. */
gboolean vg_pair_find (const VgSolution *solution, const VgStages *stages, VgState state,
                       VgPair *pair, const VgContext *context, GError **error);

/* V(A) = max(a, min(b, 0)) for E, and V(B) = min(b, max(a, 0)) for P. */
VgBounds vg_pair_get_value (const VgPair *pair, VgPlayer mover);

typedef struct
{
  int64_t n_states;    /* of endless play that optimal moves can reach */
  VgWayOut ways[2];    /* by player: the best move at any of them that does not keep to it */
  gboolean is_partial; /* play was not followed everywhere, so there may be better ones */
} VgDeadlock;

/* Whether play from the start of @paths, which were found in @solution, may never end. The time
 * follows their size. */
gboolean vg_deadlock_find (const VgSolution *solution, const VgPaths *paths, VgDeadlock *deadlock,
                           const VgContext *context, GError **error);
