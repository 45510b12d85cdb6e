/* A Markov chain, a row after another. What a state does not pass on to others leaves the chain, or
 * stays where it is. */
#pragma once

#include "core/base/memory.h"

/* Start with all zero. Without its chances and leaks it is a plain graph. */
typedef struct
{
  guint32 n_states;
  gsize n_steps;
  gsize *ends;   /* by state: where its steps end, and those of the next begin */
  double *leaks; /* by state: the probability of leaving */
  guint32 *targets;
  double *chances;
} VgChain;

static inline void
vg_chain_clear (VgChain *chain)
{
  vg_memory_free (chain->ends);
  vg_memory_free (chain->leaks);
  vg_memory_free (chain->targets);
  vg_memory_free (chain->chances);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgChain, vg_chain_clear)

/* Makes room for so many in all. */
static inline gboolean
vg_chain_reserve (VgChain *chain, gsize states, gsize steps, const VgContext *context,
                  GError **error)
{
  return vg_memory_reserve (context, &chain->ends, states, error)
         && vg_memory_reserve (context, &chain->leaks, states, error)
         && vg_memory_reserve (context, &chain->targets, steps, error)
         && vg_memory_reserve (context, &chain->chances, steps, error);
}

static inline void
vg_chain_empty (VgChain *chain)
{
  chain->n_states = 0;
  chain->n_steps = 0;
}

static inline void
vg_chain_add_step (VgChain *chain, guint32 target, double chance)
{
  chain->targets[chain->n_steps] = target;
  chain->chances[chain->n_steps++] = chance;
}

/* Adds a state that has the steps since the last. */
static inline void
vg_chain_add_state (VgChain *chain, double leak)
{
  chain->leaks[chain->n_states] = leak;
  chain->ends[chain->n_states++] = chain->n_steps;
}

static inline gsize
vg_chain_get_first (const VgChain *chain, guint32 state)
{
  return state > 0 ? chain->ends[state - 1] : 0;
}

/* Fills @members with the states, one strongly connected set after another, each after all those
 * that it leads to; and @sets with the number of each state's set, counted in that order. Within a
 * set, a state comes after most of those that it leads to. */
gboolean vg_chain_find_sets (const VgChain *chain, guint32 *members, guint32 *sets,
                             const VgContext *context, GError **error);

/* Fills @order with the states, so that eliminating them in turn adds few steps. FALSE if that
 * would take far more than @limit operations, or for lack of memory or cancellation. *@work gains
 * the operations that were spent. */
gboolean vg_chain_find_order (const VgChain *chain, double limit, guint32 *order, double *work,
                              const VgContext *context);
