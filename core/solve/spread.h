/* The spreading of one bound over a graph. Vertices are solved in the order of their values, and
 * each then makes an offer to every vertex that has a way to it. */
#pragma once

#include "core/base/meter.h"
#include "core/solve/graph.h"
#include "core/solve/queue.h"

struct VgSpread
{
  VgGraph *graph;
  VgCell *cells;
  VgCell keen; /* the VG_VERTEX_MINIMIZES flag of the player who takes the first offer */
  VgMeter meter;
  gboolean failed;

  /* Without costs: what is on offer, and the vertices that are worth that and a turn more. */
  VgCell value;
  VgFront now, later;

  /* With them: what is on offer, and the vertices that wait for their turn. */
  VgValue worth;
  VgQueue *queue;
};

/* Spreads the exits' low bounds over @cells. */
gboolean vg_spread_low_bounds (VgGraph *graph, VgCell *cells);

/* With costs: has @link at @vertex closed when @worth is on offer. */
void vg_spread_close_later (VgSpread *spread, guint32 link, guint32 vertex, VgValue worth);

/* For spread.c and the inline functions. */
void vg_graph_rewind (VgGraph *graph);
gboolean vg_spread_costs (VgSpread *spread);
void vg_spread_offer_priced (VgSpread *spread, guint32 vertex, VgValue worth);
gboolean vg_spread_widen_front (VgSpread *spread, VgFront *front);

/* The stride may wrap round, as that of falling vertices does. */
static inline guint32
vg_exit_get_vertex (const VgExit *exit, guint32 index)
{
  return exit->first + index * exit->stride;
}

/* Whether the first of several offers decides for @mover. Otherwise it is the last. */
static inline gboolean
vg_spread_is_keen (const VgSpread *spread, VgPlayer mover)
{
  return (mover == VG_P) == (spread->keen != 0);
}

/* Closes one way of @vertex, which has that @cost and leads to what is on offer. */
static inline void
vg_spread_offer (VgSpread *spread, guint32 vertex, int32_t cost)
{
  VgCell cell = spread->cells[vertex];

  if (vg_cell_is_exact (cell))
    return;
  if (spread->queue != NULL)
    vg_spread_offer_priced (spread, vertex, spread->worth + cost);
  else if ((cell & VG_VERTEX_MINIMIZES) != spread->keen && cell >= 2 * VG_VERTEX_WAY)
    spread->cells[vertex] = cell - VG_VERTEX_WAY;
  else
    {
      gboolean counts_turn = (cell & VG_VERTEX_COUNTS_TURN) != 0;
      VgFront *front = counts_turn ? &spread->later : &spread->now;

      spread->cells[vertex] = spread->value + counts_turn;
      if (front->count < front->room || vg_spread_widen_front (spread, front))
        front->vertices[front->count++] = vertex;
    }
}
