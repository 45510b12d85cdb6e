/* The ways of one repeating move in a plane. Such a way costs the same as one step, whatever its
 * length.
 *
 * Each node has a relay, which stands for "the best of the ray from here": the mover's choice
 * between the next node and that node's relay, or else the end of the ray, which is an exit. A
 * relay is a few bits beside the vertex of its node, and one word holds those of eight chains. */
#pragma once

#include "core/solve/spread.h"

#define VG_CHAINS_PER_WORD 8

/* Each shifted left by the number of the chain in its word. */
#define VG_RELAY_IS_LED_TO 0x1U       /* the arrow from the node before lands here */
#define VG_RELAY_LEADS_ON 0x100U      /* the arrow from here is allowed */
#define VG_RELAY_IS_A_WAY 0x10000U    /* the mover has the move here */
#define VG_RELAY_HAS_HEARD 0x1000000U /* this vertex is solved, or its relay is closed */

typedef struct
{
  VgVec unit;
  VgPlayer mover;
  int32_t cost;    /* of each multiple, over the last */
  guint32 stride;  /* from one vertex of a ray to the next */
  guint32 shift;   /* from a vertex that is led to, to the mover's at the same node */
  guint link;      /* 1 for the first chain of its plane, and so on */
  guint32 *relays; /* by vertex */
} VgChain;

static inline guint
vg_chain_get_bit (const VgChain *chain)
{
  return (chain->link - 1) % VG_CHAINS_PER_WORD;
}

/* Closes the relay at @vertex, and all that this closes in turn. */
void vg_chain_close (const VgChain *chain, VgSpread *spread, guint32 vertex);

/* Tells the relays of @count chains, which share a word, that the @n_vertices are solved. */
void vg_chains_tell (const VgChain *chains, guint count, VgSpread *spread, const guint32 *vertices,
                     gsize n_vertices);

/* Makes the @count words of @relays as they were before any spreading. */
void vg_relays_rewind (guint32 *relays, gsize count);
