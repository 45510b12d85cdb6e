/* The game that is left to the rival once one player's moves are fixed. Each largest set of states
 * in which he can keep play for free (an end component) becomes one pool, and staying there for
 * ever becomes a way out. No play among the pools is both endless and free, so no bound can stick.
 */
#include "core/solve/chance/proof.h"

#define NONE G_MAXUINT32

void
vg_proof_clear (VgProof *proof)
{
  vg_elimination_clear (&proof->elimination);
  vg_chain_clear (&proof->chain);
  vg_memory_free (proof->pools);
  vg_memory_free (proof->pool_of);
  vg_memory_free (proof->options);
  vg_memory_free (proof->steps);
  vg_memory_free (proof->guesses);
  vg_memory_free (proof->saved);
  vg_memory_free (proof->padded);
  vg_memory_free (proof->members);
  vg_memory_free (proof->sets);
}

gboolean
vg_proof_reset (VgProof *proof)
{
  VgKnot *knot = proof->knot;
  const VgContext *context = knot->context;
  gsize count = knot->n_states;

  vg_elimination_forget (&proof->elimination);
  proof->eliminates = !knot->only_iterates;
  proof->is_eliminated = FALSE;
  knot->actions[knot->n_actions] = (VgAction){ .leak = 1 };
  return vg_memory_reserve (context, &proof->pools, count, knot->error)
         && vg_memory_reserve (context, &proof->pool_of, count, knot->error)
         && vg_memory_reserve (context, &proof->options, knot->n_actions + count, knot->error)
         && vg_memory_reserve (context, &proof->steps, count, knot->error)
         && vg_memory_reserve (context, &proof->guesses, knot->n_actions, knot->error)
         && vg_memory_reserve (context, &proof->saved, count, knot->error)
         && vg_memory_reserve (context, &proof->padded, count, knot->error)
         && vg_memory_reserve (context, &proof->members, count, knot->error)
         && vg_memory_reserve (context, &proof->sets, count, knot->error)
         && vg_chain_reserve (&proof->chain, count, knot->n_ties, context, knot->error);
}

static gboolean
may_be_made (const VgProof *proof, const VgAction *action)
{
  const VgKnotState *state = &proof->knot->states[action->state];
  return state->mover != proof->player || state->trial == vg_knot_get_number (proof->knot, action);
}

static gboolean
is_free (const VgKnot *knot, const VgAction *action)
{
  if (action->leak > 0)
    return FALSE;
  VG_FOR_TIES (tie, knot, action)
  if (tie->cost != 0)
    return FALSE;
  return TRUE;
}

/* Among the actions that are tied: those of @all states, or of those inside. */
static void
find_sets (VgProof *proof, gboolean all)
{
  VgKnot *knot = proof->knot;

  vg_chain_empty (&proof->chain);
  VG_FOR_STATES (state, knot)
  {
    VG_FOR_ACTIONS (action, knot, state)
    if ((all || state->inside) && action->hold == VG_HOLD_TIED)
      VG_FOR_TIES (tie, knot, action)
    vg_chain_add_step (&proof->chain, tie->target, 0);
    vg_chain_add_state (&proof->chain, 0);
  }
  knot->failed = knot->failed
                 || !vg_chain_find_sets (&proof->chain, proof->members, proof->sets, knot->context,
                                         knot->error);
}

/* Loses the actions that leave their set. Returns whether there were any such. */
static gboolean
split (VgProof *proof)
{
  VgKnot *knot = proof->knot;
  gboolean any = FALSE;

  find_sets (proof, FALSE);
  for (guint32 i = 0; !knot->failed && i < knot->n_actions; i++)
    {
      VgAction *action = &knot->actions[i];

      VG_FOR_TIES (tie, knot, action)
      if (action->hold == VG_HOLD_TIED && proof->sets[tie->target] != proof->sets[action->state])
        {
          action->hold = VG_HOLD_LOST;
          any |= knot->states[action->state].inside;
        }
    }
  return any && !knot->failed;
}

/* Leaves the states of the end components inside, and their own actions tied. */
static gboolean
find_end_components (VgProof *proof)
{
  VgKnot *knot = proof->knot;
  guint32 count;

  VG_FOR_STATES (state, knot)
  {
    state->inside = TRUE;
    VG_FOR_ACTIONS (action, knot, state)
    action->hold = !may_be_made (proof, action) ? VG_HOLD_IGNORED
                   : is_free (knot, action)     ? VG_HOLD_TIED
                                                : VG_HOLD_LOST;
  }
  while ((count = vg_knot_keep (knot, vg_player_other (proof->player))) > 0 && split (proof))
    continue;
  return count > 0;
}

/* A pool takes the place of its last state, which keeps the order good for eliminating. */
static void
number_pools (VgProof *proof, gboolean all)
{
  VgKnot *knot = proof->knot;
  guint32 *pool_of_set = proof->members, count = 0;

  for (guint32 i = 0; i < knot->n_states; i++)
    pool_of_set[i] = NONE;
  for (guint32 i = knot->n_states; i-- > 0;)
    {
      guint32 *pool = all || knot->states[i].inside ? &pool_of_set[proof->sets[i]] : NULL;

      proof->pool_of[i] = pool != NULL && *pool != NONE ? *pool : count++;
      if (pool != NULL)
        *pool = proof->pool_of[i];
    }
  for (guint32 i = 0; i < knot->n_states; i++)
    proof->pool_of[i] = count - 1 - proof->pool_of[i];
  proof->n_pools = count;
}

static gboolean
is_option (const VgProof *proof, const VgAction *action)
{
  if (action->hold != VG_HOLD_TIED)
    return action->hold != VG_HOLD_IGNORED;
  VG_FOR_TIES (tie, proof->knot, action)
  if (proof->pool_of[tie->target] != proof->pool_of[action->state])
    return TRUE;
  return FALSE;
}

/* Until the options are in, a pool's action says whether the rival may stay there. */
static void
list_options (VgProof *proof)
{
  VgKnot *knot = proof->knot;
  VgPool *pools = proof->pools;
  guint32 total = 0;

  for (guint32 i = 0; i < proof->n_pools; i++)
    pools[i] = (VgPool){ { -VG_INFINITY }, .eliminated = pools[i].eliminated };
  for (guint32 i = 0; i < knot->n_states; i++)
    pools[proof->pool_of[i]].action |= knot->states[i].inside && knot->objective->endless == 0;
  for (guint32 i = 0; i < knot->n_actions; i++)
    pools[proof->pool_of[knot->actions[i].state]].end_option +=
        is_option (proof, &knot->actions[i]);
  for (guint32 i = 0; i < proof->n_pools; i++)
    {
      guint32 count = pools[i].end_option;

      if (pools[i].action)
        proof->options[total++] = knot->n_actions;
      pools[i].end_option = total;
      total += count;
    }
  for (guint32 i = 0; i < knot->n_actions; i++)
    if (is_option (proof, &knot->actions[i]))
      proof->options[pools[proof->pool_of[knot->actions[i].state]].end_option++] = i;
}

/* Costs within a knot are never negative, so P does best to pay none, and E may get any amount. */
static void
find_ceiling (VgProof *proof)
{
  const VgKnot *knot = proof->knot;

  proof->ceiling = knot->objective->endless != 0 && proof->sign > 0 ? VG_INFINITY : -VG_INFINITY;
  for (guint32 i = 0; i < proof->pools[proof->n_pools - 1].end_option; i++)
    {
      const VgAction *action = &knot->actions[proof->options[i]];

      if (action->leak > 0)
        proof->ceiling =
            MAX (proof->ceiling, proof->sign > 0 ? action->exit.high : -action->exit.low);
    }
}

gboolean
vg_proof_begin (VgProof *proof, VgPlayer player)
{
  VgKnot *knot = proof->knot;

  proof->player = player;
  proof->sign = -vg_player_sign (player);
  proof->is_eliminated = proof->is_eliminated && proof->n_pools == knot->n_states;
  if (find_end_components (proof))
    proof->is_eliminated = FALSE;
  if (knot->failed)
    return FALSE;
  number_pools (proof, FALSE);
  list_options (proof);
  find_ceiling (proof);
  return TRUE;
}

static gboolean
is_level (const VgProof *proof, const VgAction *action, double width)
{
  VG_FOR_TIES (tie, proof->knot, action)
  if (fabs (proof->saved[tie->target] - proof->saved[action->state]) > width)
    return FALSE;
  return is_free (proof->knot, action);
}

gboolean
vg_proof_merge_plateaus (VgProof *proof, double width)
{
  VgKnot *knot = proof->knot;

  for (VgAction *action = knot->actions; action < knot->actions + knot->n_actions; action++)
    if (action->hold != VG_HOLD_IGNORED)
      action->hold = is_level (proof, action, width) ? VG_HOLD_TIED : VG_HOLD_LOST;
  find_sets (proof, TRUE);
  if (knot->failed)
    return FALSE;
  number_pools (proof, TRUE);
  list_options (proof);
  proof->is_eliminated = FALSE;
  return TRUE;
}
