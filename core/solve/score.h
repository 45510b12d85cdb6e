/* What endings and turns are worth under each objective. */
#pragma once

#include "core/game/move.h"

static inline VgBounds
vg_score_ending (const VgObjective *objective, VgValue payoff)
{
  if (!objective->pays)
    payoff = payoff > 0 ? VG_INFINITY : 0;
  return vg_bounds_exactly (payoff);
}

/* What @move leads to, if it ends the game or lands past the margin. */
static inline VgBounds
vg_score_exit (const VgObjective *objective, const VgMove *move)
{
  return vg_move_goes_on (move) ? objective->unknown : vg_score_ending (objective, move->payoff);
}

/* Whether a move of @mover adds one to the value. */
static inline gboolean
vg_score_counts_turn (const VgObjective *objective, VgPlayer mover)
{
  return objective->counts_turns && mover == VG_P;
}

/* The outcome of a move of @mover that leads to something worth @worth. */
static inline VgBounds
vg_score_outcome (const VgObjective *objective, VgPlayer mover, VgBounds worth)
{
  if (!vg_score_counts_turn (objective, mover))
    return worth;
  return (VgBounds){ worth.low + (worth.low != VG_INFINITY),
                     worth.high + (worth.high != VG_INFINITY) };
}

/* Worse for @mover than anything else: where a search for the best starts. */
static inline VgBounds
vg_score_worst (VgPlayer mover)
{
  VgValue worst = mover == VG_E ? -VG_INFINITY : VG_INFINITY;
  return vg_bounds_exactly (worst);
}

/* What @mover gets from a choice between @a and @b. */
static inline VgBounds
vg_score_choose (VgPlayer mover, VgBounds a, VgBounds b)
{
  if (mover == VG_E)
    return (VgBounds){ MAX (a.low, b.low), MAX (a.high, b.high) };
  return (VgBounds){ MIN (a.low, b.low), MIN (a.high, b.high) };
}
