#include "core/solve/backward/chain.h"

#define WHOLE_WORD ((1U << VG_CHAINS_PER_WORD) - 1)

/* Brings news to the node of *@relays, for the chains in @told. Returns those in which that closes
 * the relay before it: the first news does for the @keen, and the last for the others. */
static inline guint
hear (guint32 *relays, guint told, guint keen)
{
  guint32 word = *relays;
  guint heard = word / VG_RELAY_HAS_HEARD, leads_on = word / VG_RELAY_LEADS_ON;

  *relays = word | told * VG_RELAY_HAS_HEARD;
  return told & word & ((keen & ~heard) | (~keen & (heard | ~leads_on)));
}

/* The relay before @vertex has heard all that it needs. */
static inline void
pass_back (const VgChain *chain, VgSpread *spread, guint32 vertex, guint keen)
{
  guint32 *relays = chain->relays, stride = chain->stride, shift = chain->shift;
  guint bit = 1U << vg_chain_get_bit (chain);

  if (chain->cost > 0)
    {
      vg_spread_close_later (spread, chain->link, vertex - stride, spread->worth + chain->cost);
      return;
    }
  do
    {
      vertex -= stride;
      if ((relays[vertex] & bit * VG_RELAY_IS_A_WAY) != 0)
        vg_spread_offer (spread, vertex + shift, 0);
    }
  while (hear (&relays[vertex], bit, keen) != 0);
}

void
vg_chain_close (const VgChain *chain, VgSpread *spread, guint32 vertex)
{
  guint bit = 1U << vg_chain_get_bit (chain);
  guint keen = vg_spread_is_keen (spread, chain->mover) ? bit : 0;

  if ((chain->relays[vertex] & bit * VG_RELAY_IS_A_WAY) != 0)
    vg_spread_offer (spread, vertex + chain->shift, 0);
  if (hear (&chain->relays[vertex], bit, keen) != 0)
    pass_back (chain, spread, vertex, keen);
}

void
vg_chains_tell (const VgChain *chains, guint count, VgSpread *spread, const guint32 *vertices,
                gsize n_vertices)
{
  guint keen = 0;

  for (guint i = 0; i < count; i++)
    keen |= (guint) vg_spread_is_keen (spread, chains[i].mover) << i;
  for (gsize i = 0; i < n_vertices; i++)
    for (guint bits = hear (&chains->relays[vertices[i]], WHOLE_WORD, keen); bits != 0;
         bits &= bits - 1)
      pass_back (&chains[__builtin_ctz (bits)], spread, vertices[i], keen);
}

void
vg_relays_rewind (guint32 *relays, gsize count)
{
  for (gsize i = 0; i < count; i++)
    relays[i] &= VG_RELAY_HAS_HEARD - 1;
}
