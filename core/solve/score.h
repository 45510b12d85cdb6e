/* What endings, turns and costs are worth under each objective. */
#pragma once

#include "core/game/move.h"

static inline VgBounds
vg_score_ending (const VgObjective *objective, VgValue payoff)
{
  if (!objective->pays)
    payoff = payoff > 0 ? VG_INFINITY : 0;
  return vg_bounds_exactly (payoff);
}

/* @worth, to a move that costs @cost and leads there. */
static inline VgBounds
vg_score_charge (VgBounds worth, int64_t cost)
{
  return (VgBounds){ worth.low + (VgValue) cost, worth.high + (VgValue) cost };
}

static inline gboolean
vg_score_value_fits (VgValue value)
{
  return ABS (value) <= VG_MAX_PAYOFF || ABS (value) == VG_INFINITY;
}

/* Whether a solution can hold @bounds: costs can add up to more. */
static inline gboolean
vg_score_fits (VgBounds bounds)
{
  return vg_score_value_fits (bounds.low) && vg_score_value_fits (bounds.high);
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
  return vg_score_charge (worth, vg_score_counts_turn (objective, mover));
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

/* @outcome as @mover sees it: the worst case low, the best high. */
static inline VgBounds
vg_score_as_gain (VgBounds outcome, VgPlayer mover)
{
  return mover == VG_E ? outcome : (VgBounds){ -outcome.high, -outcome.low };
}
