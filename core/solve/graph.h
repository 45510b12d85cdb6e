/* A game on an explicit graph, cycles and all, solved by spreading the exits' values backward.
 *
 * Where endless play is worth 0, the positive exits spread first, largest first: a vertex of E
 * takes the first value to reach it, and one of P the value that closes its last way on. The
 * negative exits follow with the roles swapped, and what is left is 0. Where it is worth infinity,
 * values spread smallest first, and what is left is infinite. The time is linear in the edges, but
 * for sorting the exits. Where edges have costs, none of them negative, a heap keeps the order.
 */
#pragma once

#include "core/base/memory.h"
#include "core/solve/cell.h"

typedef struct
{
  guint32 from;
  guint32 next; /* the next edge into the same vertex; 0 after the last */
} VgEdge;

typedef struct
{
  guint32 vertex;
  VgBounds worth;
} VgExit;

/* Start with all zero but the first four. */
typedef struct
{
  const VgContext *context;
  GError **error; /* set by every call that fails */
  VgValue endless;
  gboolean has_costs;
  gsize n_vertices, n_edges, n_exits;
  gsize vertex_room;
  guint32 *heads; /* by vertex: the first edge into it */
  VgEdge *edges;
  int32_t *costs; /* by edge, if it has_costs */
  VgExit *exits;
  gboolean has_intervals;
  /* By vertex, for the low and the high bound: its flags and the number of its ways on that are
   * still open, until it is solved; then its value, as an exact cell. */
  VgCell *cells[2];
  guint32 *stack;
} VgGraph;

#define VG_VERTEX_MINIMIZES 1
#define VG_VERTEX_COUNTS_TURN 2
#define VG_VERTEX_WAY 4

/* Makes @graph one of @n_vertices, with no edges, and room for @n_edges. */
gboolean vg_graph_reset (VgGraph *graph, double n_vertices, double n_edges);
void vg_graph_clear (VgGraph *graph);

/* Says who chooses at @vertex. It comes before the vertex's edges and exit. */
static inline void
vg_graph_set_mover (VgGraph *graph, guint32 vertex, VgPlayer mover, gboolean counts_turn)
{
  graph->cells[0][vertex] =
      (mover == VG_P ? VG_VERTEX_MINIMIZES : 0) | (counts_turn ? VG_VERTEX_COUNTS_TURN : 0);
}

static inline void
vg_graph_add_edge (VgGraph *graph, guint32 from, guint32 to)
{
  graph->edges[++graph->n_edges] = (VgEdge){ from, graph->heads[to] };
  graph->heads[to] = (guint32) graph->n_edges;
  graph->cells[0][from] += VG_VERTEX_WAY;
}

/* Of the edge that was added last. */
static inline void
vg_graph_set_cost (VgGraph *graph, int64_t cost)
{
  graph->costs[graph->n_edges] = (int32_t) MIN (cost, INT32_MAX);
}

/* A way out of the graph, to something worth @worth. */
gboolean vg_graph_add_exit (VgGraph *graph, guint32 vertex, VgBounds worth);

/* A value that costs carry past the limit on payoffs comes out just past it. */
gboolean vg_graph_solve (VgGraph *graph);

/* The part of that which spreads the exits' low bounds over @cells, where the edges have costs. */
gboolean vg_graph_spread_costs (VgGraph *graph, VgCell *cells);

/* After vg_graph_solve(). */
static inline VgBounds
vg_graph_get (const VgGraph *graph, guint32 vertex)
{
  VgCell low = graph->cells[0][vertex], high = graph->cells[graph->has_intervals ? 1 : 0][vertex];
  return (VgBounds){ vg_cell_is_exact (low) ? vg_cell_to_value (low) : graph->endless,
                     vg_cell_is_exact (high) ? vg_cell_to_value (high) : graph->endless };
}
