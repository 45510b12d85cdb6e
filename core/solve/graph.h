/* A game on a graph, cycles and all, solved by spreading the exits' values backward.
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

/* Evenly spaced vertices that each have a way out of the graph, to something of one worth. */
typedef struct
{
  guint32 first, stride, count;
  guint32 link; /* if not 0, the way out is not the vertex's, but that of this link there */
  VgBounds worth;
} VgExit;

/* Solved vertices that have yet to tell their predecessors. */
typedef struct
{
  guint32 *vertices;
  gsize count, room;
} VgFront;

typedef struct VgSpread VgSpread;

/* Ways on that are not stored as edges, but worked out when they are needed. */
typedef struct VgLinks VgLinks;
struct VgLinks
{
  /* Makes an offer, as in spread.h, for each way that @vertices close. */
  void (*tell) (VgLinks *links, VgSpread *spread, const guint32 *vertices, gsize count);
  /* Closes what they number @link at @vertex, as its exit or the time for it has come. */
  void (*close) (VgLinks *links, VgSpread *spread, guint32 link, guint32 vertex);
  /* Comes between one spreading and the next. */
  void (*rewind) (VgLinks *links);
};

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
  VgLinks *links;
  VgExit *exits;
  gboolean has_intervals;
  /* By vertex, for the low and the high bound: its flags and the number of its ways on that are
   * still open, until it is solved; then its value, as an exact cell. */
  VgCell *cells[2];
  int32_t *best; /* by vertex, with costs: the mover's choice among the offers so far */
  VgFront fronts[3];
} VgGraph;

#define VG_VERTEX_MINIMIZES 1
#define VG_VERTEX_COUNTS_TURN 2
#define VG_VERTEX_WAY 4

/* Makes @graph one of @n_vertices, with no edges, and room for @n_edges. */
gboolean vg_graph_reset (VgGraph *graph, double n_vertices, double n_edges);

/* Makes a new @graph one that is solved in the @n_vertices @cells that it is lent. */
gboolean vg_graph_borrow (VgGraph *graph, VgCell *cells, double n_vertices, VgLinks *links);

/* For @n_edges more. */
gboolean vg_graph_make_room (VgGraph *graph, double n_edges);
void vg_graph_clear (VgGraph *graph);

/* The cell of a vertex that has no way on yet. */
static inline VgCell
vg_vertex_make (VgPlayer mover, gboolean counts_turn)
{
  return (mover == VG_P ? VG_VERTEX_MINIMIZES : 0) | (counts_turn ? VG_VERTEX_COUNTS_TURN : 0);
}

/* Says who chooses at @vertex. It comes before the vertex's edges and exit. */
static inline void
vg_graph_set_mover (VgGraph *graph, guint32 vertex, VgPlayer mover, gboolean counts_turn)
{
  graph->cells[0][vertex] = vg_vertex_make (mover, counts_turn);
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
gboolean vg_graph_add_link_exit (VgGraph *graph, guint32 link, guint32 vertex, VgBounds worth);

/* A value that costs carry past the limit on payoffs comes out just past it. */
gboolean vg_graph_solve (VgGraph *graph);

/* After vg_graph_solve(). */
static inline VgBounds
vg_graph_get (const VgGraph *graph, guint32 vertex)
{
  VgCell low = graph->cells[0][vertex], high = graph->cells[graph->has_intervals ? 1 : 0][vertex];
  return (VgBounds){ vg_cell_is_exact (low) ? vg_cell_to_value (low) : graph->endless,
                     vg_cell_is_exact (high) ? vg_cell_to_value (high) : graph->endless };
}
