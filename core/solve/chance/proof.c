/* The rival's best reply among the pools: by improving his moves and eliminating, or by iterating.
 * Each move is allowed a little slack, which makes the numbers a shade too high, so that they pass
 * the check. */
#include "core/solve/chance/proof.h"

#define NONE G_MAXUINT32
#define CAPPED (G_MAXUINT32 - 1)

/* Solves with the same moves, after which the numbers will come no nearer. */
#define MOST_REFINEMENTS 8

/* Passes of iteration between two checks. */
#define BATCH 8

/* Where the rival can put off the end for ages, slack would add up. That mostly happens where he is
 * all but sure of the ceiling, and so within this share of the scale a pool is given the ceiling.
 */
#define NEARNESS 0x1p-60

typedef struct
{
  VgProof *proof;
  double slack;
  gboolean pads; /* slack is allowed for: not before his moves have settled */
  double noise;  /* what the last solve may have been out by */

  /* What the last check found. */
  gboolean is_true, is_tight, has_switched;
} Attempt;

static guint32
get_first_option (const VgProof *proof, guint32 pool)
{
  return pool > 0 ? proof->pools[pool - 1].end_option : 0;
}

static void
shift (const VgProof *proof, VgPool *pool, double step)
{
  VgWide old = pool->value;
  double sum = old.main + step, part = sum - old.main;
  double rest = (old.main - (sum - part)) + (step - part) + old.rest;

  pool->value = (VgWide){ sum + rest, rest - ((sum + rest) - sum) };
  if ((pool->value.main - proof->ceiling) + pool->value.rest >= -NEARNESS * proof->scale)
    {
      pool->value = (VgWide){ proof->ceiling };
      pool->is_capped = TRUE;
    }
}

/* From below, by the other player's bounds. */
static void
start (VgProof *proof)
{
  for (guint32 i = 0; i < proof->knot->n_states; i++)
    {
      VgBounds known = proof->knot->states[i].bounds;
      VgPool *pool = &proof->pools[proof->pool_of[i]];

      pool->value.main =
          MAX (pool->value.main,
               proof->sign * (proof->sign < 0 && isfinite (known.high) ? known.high : known.low));
    }
  for (VgPool *pool = proof->pools; pool < proof->pools + proof->n_pools; pool++)
    {
      pool->action = NONE;
      shift (proof, pool, 0);
    }
}

/* The check of one pool. It also picks the rival's move, and notes the step that this asks for. */
static void
check_pool (Attempt *attempt, guint32 index)
{
  VgProof *proof = attempt->proof;
  VgPool *pool = &proof->pools[index];
  VgGain own = { -VG_INFINITY }, best = own;
  guint32 best_action = proof->options[get_first_option (proof, index)];
  double slack = attempt->slack + vg_proof_get_grain (proof, index);

  for (guint32 i = get_first_option (proof, index); i < pool->end_option; i++)
    {
      VgGain gain = vg_proof_weigh (proof, &proof->knot->actions[proof->options[i]], index);

      attempt->is_true &= gain.amount + gain.error <= 0;
      if (proof->options[i] == pool->action)
        own = gain;
      else if (gain.amount + gain.error > best.amount + best.error)
        {
          best = gain;
          best_action = proof->options[i];
        }
    }

  double lead = attempt->pads ? best.amount + best.error - (own.amount + 2 * own.error + slack / 2)
                              : best.amount - best.error - (own.amount + own.error + slack);
  if (pool->action == NONE || (lead > attempt->noise && best.amount + best.error > 0))
    {
      attempt->has_switched = TRUE;
      pool->action = best_action;
      own = best;
    }
  attempt->is_tight &= own.amount >= -4 * (own.error + slack);
  proof->steps[index] = own.amount;
  if (attempt->pads)
    proof->steps[index] += 2 * own.error + slack;
}

static void
check (Attempt *attempt)
{
  attempt->is_true = attempt->is_tight = TRUE;
  attempt->has_switched = FALSE;
  for (guint32 i = 0; i < attempt->proof->n_pools; i++)
    if (attempt->proof->pools[i].is_capped)
      attempt->proof->steps[i] = 0;
    else
      check_pool (attempt, i);
}

/* Gives each pool in turn the value that its best option has by those of the others. */
static void
iterate (const Attempt *attempt)
{
  VgProof *proof = attempt->proof;

  for (guint32 index = 0; index < proof->n_pools; index++)
    {
      VgPool *pool = &proof->pools[index];
      double step = -VG_INFINITY, slack = attempt->slack + vg_proof_get_grain (proof, index);

      for (guint32 i = get_first_option (proof, index); !pool->is_capped && i < pool->end_option;
           i++)
        {
          const VgAction *action = &proof->knot->actions[proof->options[i]];
          VgGain gain = vg_proof_weigh (proof, action, index);
          double leaving = action->leak;

          VG_FOR_TIES (tie, proof->knot, action)
          leaving += proof->pool_of[tie->target] != index ? tie->probability : 0;
          if (leaving > 0)
            step =
                MAX (step, (gain.amount + (attempt->pads ? 2 * gain.error + slack : 0)) / leaving);
        }
      if (isfinite (step))
        shift (proof, pool, step);
    }
}

static gboolean
eliminate (VgProof *proof)
{
  VgKnot *knot = proof->knot;

  for (VgPool *pool = proof->pools; pool < proof->pools + proof->n_pools; pool++)
    {
      guint32 action = pool->is_capped ? CAPPED : pool->action;

      proof->is_eliminated = proof->is_eliminated && pool->eliminated == action;
      pool->eliminated = action;
    }
  if (proof->is_eliminated)
    return TRUE;

  vg_chain_empty (&proof->chain);
  for (const VgPool *pool = proof->pools; pool < proof->pools + proof->n_pools; pool++)
    {
      const VgAction *action = &knot->actions[pool->is_capped ? knot->n_actions : pool->action];

      VG_FOR_TIES (tie, knot, action)
      vg_chain_add_step (&proof->chain, proof->pool_of[tie->target], tie->probability);
      vg_chain_add_state (&proof->chain, action->leak);
    }
  proof->is_eliminated = proof->eliminates =
      vg_elimination_run (&proof->elimination, &proof->chain);
  return proof->is_eliminated;
}

/* Goes straight to the values of the rival's present moves. */
static gboolean
jump (Attempt *attempt)
{
  VgProof *proof = attempt->proof;
  double before = proof->elimination.work, largest = 0;
  gboolean solved = eliminate (proof);

  if (solved)
    vg_elimination_solve (&proof->elimination, proof->steps);
  for (guint32 i = 0; solved && i < proof->n_pools; i++)
    {
      solved = isfinite (proof->steps[i]);
      largest = MAX (largest, fabs (proof->steps[i]));
      if (solved && !proof->pools[i].is_capped)
        shift (proof, &proof->pools[i], proof->steps[i]);
    }
  attempt->noise = largest * 0x1p-46;
  proof->knot->work += proof->elimination.work - before;
  return solved;
}

static gboolean
prove_by_eliminating (Attempt *attempt)
{
  VgProof *proof = attempt->proof;
  VgKnot *knot = proof->knot;

  for (int quiet = 0; vg_knot_spend (knot, 2);)
    {
      check (attempt);
      if (attempt->is_true && attempt->is_tight)
        return TRUE;
      if (!attempt->has_switched && !attempt->pads)
        {
          attempt->pads = TRUE;
          check (attempt);
        }
      quiet = attempt->has_switched ? 0 : quiet + 1;
      if (quiet > MOST_REFINEMENTS)
        return attempt->is_true;
      if (!jump (attempt))
        return FALSE;

      /* A better move shows only next to the last one. Iterating takes it further, for less. */
      double passes =
          attempt->pads ? 0 : proof->elimination.effort / 16 / (knot->n_ties + knot->n_actions);
      for (int i = BATCH; i < passes && vg_knot_spend (knot, 1); i++)
        iterate (attempt);
    }
  return FALSE;
}

static gboolean
prove_by_iterating (Attempt *attempt, double passes)
{
  attempt->pads = TRUE;
  for (int64_t done = 0; done < (int64_t) passes; done++)
    {
      if (!vg_knot_spend (attempt->proof->knot, 2))
        return FALSE;
      iterate (attempt);
      if (done % BATCH != BATCH - 1)
        continue;
      check (attempt);
      if (attempt->is_true)
        return TRUE;
    }
  return FALSE;
}

gboolean
vg_proof_run (VgProof *proof, double passes, double slack)
{
  Attempt attempt = { proof, proof->eliminates ? 0 : slack };

  start (proof);
  if (proof->eliminates ? prove_by_eliminating (&attempt)
                        : prove_by_iterating (&attempt, MAX (passes, BATCH)))
    return TRUE;
  for (guint32 i = 0; i < proof->n_pools; i++)
    proof->pools[i].value = (VgWide){ proof->ceiling };
  return FALSE;
}

/* What a state's one move gains at once: by the low or the high worth of its exit, or in size. */
static void
solve_chain (VgProof *proof, int side)
{
  const VgKnot *knot = proof->knot;

  for (guint32 i = 0; i < knot->n_states; i++)
    {
      const VgAction *action = &knot->actions[i];
      VgBounds exit = action->exit;

      proof->steps[i] = action->leak
                        * (side < 0   ? exit.low
                           : side > 0 ? exit.high
                                      : MAX (fabs (exit.low), fabs (exit.high)));
      VG_FOR_TIES (tie, knot, action)
      proof->steps[i] += tie->probability * tie->cost;
    }
  vg_elimination_solve (&proof->elimination, proof->steps);
}

gboolean
vg_proof_bound_chain (VgProof *proof)
{
  VgKnot *knot = proof->knot;
  double error = 0;

  if (knot->n_actions != knot->n_states || !proof->eliminates || proof->n_pools != knot->n_states)
    return FALSE;
  for (guint32 i = 0; i < knot->n_states; i++)
    {
      const VgAction *action = &knot->actions[i];

      proof->pools[i] = (VgPool){ .action = i, .eliminated = proof->pools[i].eliminated };
      error += 2 * action->error + 2 * (action->end_tie - action->first_tie + 2) * VG_ROUNDING;
    }
  if (!eliminate (proof))
    return FALSE;
  error += proof->elimination.error;
  if (error > 0.001)
    return FALSE;

  solve_chain (proof, 0);
  for (guint32 i = 0; i < knot->n_states; i++)
    proof->pools[i].value.main = 1.01 * error * proof->steps[i] + VG_NEGLIGIBLE;
  for (int side = -1; side <= 1; side += 2)
    {
      solve_chain (proof, side);
      for (guint32 i = 0; i < knot->n_states; i++)
        {
          VgBounds *known = &knot->states[i].bounds;
          double bound = proof->steps[i] + side * proof->pools[i].value.main;

          if (isfinite (bound))
            *known = side < 0 ? (VgBounds){ MAX (known->low, bound), known->high }
                              : (VgBounds){ known->low, MIN (known->high, bound) };
        }
    }
  return TRUE;
}
