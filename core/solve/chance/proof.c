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

/* Solves after which a search for the best reply counts as slow. */
#define SLOW_ROUNDS 3
#define MOST_ROUNDS 64 /* and one more for every 16 states */

/* Where the rival can put off the end for ages, slack would add up. That mostly happens where he is
 * all but sure of the ceiling, and so within this share of the scale a pool is given the ceiling.
 */
#define NEARNESS 0x1p-60

/* Where slack adds up to more than this share of a value all the same, plateaus are merged. */
#define MOST_PADDING 0x1p-34
#define LONGEST_PLAY 0x1p56
#define PLATEAU_WIDTH 0x1p-46
#define WIDER_PLATEAUS 3

/* Below this share of the scale, a step may be only rounding. */
#define SMALL_STEP 0x1p-30

typedef struct
{
  VgProof *proof;
  double slack;
  gboolean pads; /* slack is allowed for: not before his moves have settled */
  double step;   /* the largest of the last solve */
  gboolean may_merge, must_merge;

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

static void
start (VgProof *proof)
{
  for (guint32 i = 0; i < proof->knot->n_states; i++)
    {
      VgPool *pool = &proof->pools[proof->pool_of[i]];
      pool->value.main = MAX (pool->value.main, proof->saved[i]);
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

  double lead = attempt->pads ? best.amount + best.error - (own.amount + 1.25 * own.error + slack)
                              : best.amount - best.error - (own.amount + own.error + slack);
  if (pool->action == NONE || (lead > 0x1p-46 * attempt->step && best.amount + best.error > 0))
    {
      attempt->has_switched = TRUE;
      pool->action = best_action;
      own = best;
    }
  attempt->is_tight &= own.amount >= -4 * (own.error + slack);

  /* One that is near enough is left alone, or its rounding would stir the rest for ever. */
  double room = own.error + slack, padded = own.amount + 1.5 * room;
  proof->padded[index] = fabs (padded) > room / 4 ? padded : 0;
  proof->steps[index] = attempt->pads                  ? proof->padded[index]
                        : fabs (own.amount) > room / 4 ? own.amount
                                                       : 0;
}

static void
check (Attempt *attempt)
{
  attempt->is_true = attempt->is_tight = TRUE;
  attempt->has_switched = FALSE;
  for (guint32 i = 0; i < attempt->proof->n_pools; i++)
    if (attempt->proof->pools[i].is_capped)
      attempt->proof->steps[i] = attempt->proof->padded[i] = 0;
    else
      check_pool (attempt, i);
}

/* Gives each pool in turn the value that its best option has by those of the others. */
static void
iterate (const Attempt *attempt, gboolean backward)
{
  VgProof *proof = attempt->proof;

  for (guint32 turn = 0; turn < proof->n_pools; turn++)
    {
      guint32 index = backward ? proof->n_pools - 1 - turn : turn;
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
            step = MAX (step,
                        (gain.amount + (attempt->pads ? 1.5 * gain.error + slack : 0)) / leaving);
        }
      if (isfinite (step))
        shift (proof, pool, step);
    }
}

gboolean
vg_proof_eliminate (VgProof *proof)
{
  VgKnot *knot = proof->knot;
  double before = proof->elimination.work;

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
  knot->work += proof->elimination.work - before;
  return proof->is_eliminated;
}

/* Goes straight to the values of the rival's present moves. */
static gboolean
jump (Attempt *attempt)
{
  VgProof *proof = attempt->proof;
  double largest = 0;
  gboolean solved = vg_proof_eliminate (proof);

  if (solved)
    vg_elimination_solve (&proof->elimination, proof->steps);
  for (guint32 i = 0; solved && i < proof->n_pools; i++)
    {
      solved = isfinite (proof->steps[i]);
      largest = MAX (largest, fabs (proof->steps[i]));
      if (solved && !proof->pools[i].is_capped)
        shift (proof, &proof->pools[i], proof->steps[i]);
    }
  attempt->step = largest;
  return solved;
}

/* Whether the moves of the last solve make play last so long that its slack tells. */
static gboolean
stalls (VgProof *proof)
{
  for (guint32 i = 0; i < proof->n_pools; i++)
    proof->steps[i] = 1;
  vg_elimination_solve (&proof->elimination, proof->steps);
  for (guint32 i = 0; i < proof->n_pools; i++)
    if (!(proof->steps[i] < LONGEST_PLAY))
      return TRUE;
  return FALSE;
}

/* Returns the size of the largest value. */
static double
begin_padding (Attempt *attempt)
{
  VgProof *proof = attempt->proof;
  double size = proof->scale;

  for (guint32 i = 0; i < proof->knot->n_states; i++)
    {
      proof->saved[i] = proof->pools[proof->pool_of[i]].value.main;
      size = MAX (size, fabs (proof->saved[i]));
    }
  attempt->pads = TRUE;
  memcpy (proof->steps, proof->padded, proof->n_pools * sizeof (double));
  return size;
}

static gboolean
prove_by_eliminating (Attempt *attempt)
{
  VgProof *proof = attempt->proof;
  VgKnot *knot = proof->knot;
  double size = proof->scale;

  for (guint32 round = 0, quiet = 0;
       round < knot->n_states / 16 + MOST_ROUNDS && vg_knot_spend (knot, 2); round++)
    {
      check (attempt);
      if (attempt->is_true && attempt->is_tight)
        return TRUE;
      if (!attempt->pads
          && (!attempt->has_switched || (round > 0 && attempt->step < PLATEAU_WIDTH * size)))
        size = begin_padding (attempt);
      quiet = attempt->has_switched ? 0 : quiet + 1;
      if (quiet > MOST_REFINEMENTS || (quiet > 1 && attempt->step == 0))
        return attempt->is_true;
      if (!jump (attempt))
        return FALSE;
      attempt->must_merge = attempt->may_merge && attempt->pads
                            && attempt->step > MOST_PADDING * size && stalls (proof);
      if (attempt->must_merge)
        return FALSE;

      /* A better move shows only next to the last one. Iterating takes it further, for less. */
      for (int i = 0; !attempt->pads && round >= SLOW_ROUNDS && attempt->step > SMALL_STEP * size
                      && i < BATCH && vg_knot_spend (knot, 2);
           i++)
        iterate (attempt, i % 2 == 1);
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
      iterate (attempt, FALSE);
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
  Attempt attempt = { proof, proof->eliminates ? 0 : slack, .may_merge = TRUE };

  /* From below, by the other player's bounds. */
  for (guint32 i = 0; i < proof->knot->n_states; i++)
    {
      VgBounds known = proof->knot->states[i].bounds;
      proof->saved[i] =
          proof->sign * (proof->sign < 0 && isfinite (known.high) ? known.high : known.low);
    }
  start (proof);
  if (proof->eliminates ? prove_by_eliminating (&attempt)
                        : prove_by_iterating (&attempt, MAX (passes, BATCH)))
    return TRUE;
  for (int i = 0; attempt.must_merge && i < WIDER_PLATEAUS; i++)
    {
      if (!vg_proof_merge_plateaus (proof, ldexp (PLATEAU_WIDTH * proof->scale, 4 * i)))
        break;
      start (proof);
      if (prove_by_eliminating (&(Attempt){ proof }))
        return TRUE;
    }
  for (guint32 i = 0; i < proof->n_pools; i++)
    proof->pools[i].value = (VgWide){ proof->ceiling };
  return FALSE;
}
