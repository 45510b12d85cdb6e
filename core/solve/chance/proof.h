/* What one player's trial moves earn against every reply.
 *
 * Numbers here are as the other player, the rival, sees them: he wants them high. The proof is a
 * number for each state, such that no move that may be made is worth more, by those numbers, than
 * the state that it leaves. The numbers are found in any way that works, and then checked with all
 * rounding allowed for. Only that check has to be right. */
#pragma once

#include "core/solve/chance/elimination.h"
#include "core/solve/chance/knot.h"

/* A sum of two doubles. Where play lasts for 10^15 moves, neighbours differ by less than one shows.
 */
typedef struct
{
  double main, rest;
} VgWide;

/* States among which the rival can move at will, for free, and so have one value; or a single one.
 */
typedef struct
{
  VgWide value;
  guint32 end_option; /* in the list of the actions that may be made */
  guint32 action;     /* the rival's best so far */
  guint32 eliminated; /* the action in the last elimination */
  gboolean is_capped; /* its value is the ceiling, which needs no proof */
} VgPool;

/* Start with all zero but the knot, and the context of the elimination. */
typedef struct
{
  VgKnot *knot;
  VgElimination elimination;
  gboolean eliminates; /* it is cleared once that proves too dear */
  double scale;        /* of the values in the knot */

  VgPlayer player;
  double sign;    /* by which payoffs become the rival's gains */
  double ceiling; /* the most that he can get at any exit, or by endless play */
  guint32 n_pools;
  VgPool *pools;
  guint32 *pool_of; /* by state */
  guint32 *options;

  VgChain chain;
  gboolean is_eliminated; /* the elimination is of the present pools */
  double *steps;          /* by pool */
  double *padded;         /* the same with slack */
  double *saved;          /* by state: values to go back to */
  double *guesses;        /* by action */
  guint32 *members, *sets;
} VgProof;

void vg_proof_clear (VgProof *proof);

/* Makes ready for a knot that has been filled anew. */
gboolean vg_proof_reset (VgProof *proof);

/* Finds the pools, their options and the ceiling for the trial moves of @player. */
gboolean vg_proof_begin (VgProof *proof, VgPlayer player);

/* Pools the states among which the rival can move for free, and whose saved values are within
 * @width of their neighbours'. That can only help him, so what is then proved is still true. */
gboolean vg_proof_merge_plateaus (VgProof *proof, double width);

/* Leaves true bounds in the pools. FALSE if they are only the ceiling, as no others were proved.
 * Where it iterates, it makes up to so many @passes, and allows @slack for each move. */
gboolean vg_proof_run (VgProof *proof, double passes, double slack);

/* Eliminates the chain of the pools' actions, unless that was the last one. */
gboolean vg_proof_eliminate (VgProof *proof);

typedef struct
{
  double amount; /* how much more the action is worth than its state */
  double error;  /* the most that rounding has changed that */
} VgGain;

static inline VgGain
vg_proof_weigh (const VgProof *proof, const VgAction *action, guint32 pool)
{
  VgWide own = proof->pools[pool].value;
  double amount = 0, size = 0;

  VG_FOR_TIES (tie, proof->knot, action)
  {
    VgWide next = proof->pools[proof->pool_of[tie->target]].value;
    double main = next.main - own.main, rest = next.rest - own.rest;

    amount += tie->probability * (proof->sign * tie->cost + main + rest);
    size += tie->probability * (tie->cost + fabs (main) + fabs (rest));
  }
  if (action->leak > 0)
    {
      double main = (proof->sign > 0 ? action->exit.high : -action->exit.low) - own.main;

      amount += action->leak * (main - own.rest);
      size += action->leak * (fabs (main) + fabs (own.rest));
    }
  return (VgGain){
    amount, size * (action->error + (action->end_tie - action->first_tie + 5) * VG_ROUNDING)
  };
}

/* The least slack for a move from @pool: more than a wide number can lose. */
static inline double
vg_proof_get_grain (const VgProof *proof, guint32 pool)
{
  return 0x1p-100 * MAX (proof->scale, fabs (proof->pools[pool].value.main));
}

/* The rival's gain from the state @index, rounded up. */
static inline double
vg_proof_get_bound (const VgProof *proof, guint32 index)
{
  VgWide value = proof->pools[proof->pool_of[index]].value;
  return vg_bounds_add (vg_bounds_exactly (value.main), value.rest).high;
}
