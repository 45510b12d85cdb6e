/* Runs through the offers of one vectogram at one state, for the files of the move rule. A thread
 * has one walk under way at a time. */
#pragma once

#include "core/base/meter.h"
#include "core/game/board-private.h"

/* Start with all zero but the first three, the meter and the list. */
typedef struct
{
  const VgBoard *board;
  int vectogram; /* may be -1 */
  VgState state;
  guint next_rule;
  int64_t last_k, left;   /* of the rule before next_rule */
  gboolean may_have_gaps; /* though that rule has slacks: they are too large to work out */
  VgChance chance;        /* of the next outcome, while its index is below its count */
  GArray *lots;           /* the outcomes of that move; lent by the thread */
  gboolean failed;
  VgMeter meter;
  const GArray *list; /* that is being made of them */
} VgOfferWalk;

/* FALSE after the last offer, or on failure. */
gboolean vg_offer_walk_next (VgOfferWalk *walk, VgOffer *offer);

static inline gboolean
vg_offer_walk_tick (VgOfferWalk *walk, gsize work)
{
  walk->failed = !vg_meter_tick (&walk->meter, work,
                                 walk->list->len + (walk->lots != NULL ? walk->lots->len : 0));
  return !walk->failed;
}

static inline gboolean
vg_offer_walk_finish (VgOfferWalk *walk)
{
  return !walk->failed && vg_meter_close (&walk->meter);
}

/* That of the move, or of the outcome, that @offer comes from. It is no pass. */
static inline const VgBoardRule *
vg_offer_get_rule (const VgOffer *offer, const VgBoard *board)
{
  const VgBoardRule *rule = &board->vectograms[offer->vectogram].rules[offer->rule];
  return rule->name != NULL ? &rule->outcomes[offer->outcome] : rule;
}
