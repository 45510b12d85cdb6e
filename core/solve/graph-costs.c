/* Dijkstra's order, for two players. A vertex of P waits in the queue at its best offer so far. One
 * of E enters it only when its last way on is closed, so a cycle that E can keep to, however cheap,
 * is never reached. */
#include "core/solve/graph.h"
#include "core/solve/queue.h"
#include "core/solve/score.h"

/* Stands for any finite offer of this size or more. One more is infinite. */
#define MOST_KEPT (INT32_MAX - 1)

typedef struct
{
  VgGraph *graph;
  VgCell *cells;
  int32_t *best; /* by vertex: the mover's choice among the offers so far */
  VgQueue queue;
} Spread;

static gboolean
push (Spread *spread, guint32 vertex)
{
  return vg_queue_push (&spread->queue, (guint64) ((int64_t) spread->best[vertex] + INT32_MAX),
                        vertex);
}

static gboolean
offer (Spread *spread, guint32 vertex, VgValue worth)
{
  VgCell *cell = &spread->cells[vertex];
  int32_t *best = &spread->best[vertex];

  if (vg_cell_is_exact (*cell) || worth == VG_INFINITY)
    return TRUE;
  int32_t value =
      worth == -VG_INFINITY ? -INT32_MAX : (int32_t) CLAMP (worth, -MOST_KEPT, MOST_KEPT);
  if ((*cell & VG_VERTEX_MINIMIZES) != 0)
    {
      if (value >= *best)
        return TRUE;
      *best = value;
      return push (spread, vertex);
    }
  *best = MAX (*best, value);
  *cell -= VG_VERTEX_WAY;
  return *cell >= VG_VERTEX_WAY || push (spread, vertex);
}

static gboolean
settle (Spread *spread, gsize vertex)
{
  const VgGraph *graph = spread->graph;
  VgValue value = spread->best[vertex] == -INT32_MAX ? -VG_INFINITY : spread->best[vertex];

  if (vg_cell_is_exact (spread->cells[vertex]))
    return TRUE;
  spread->cells[vertex] = vg_cell_from_value (
      vg_score_value_fits (value) ? value : CLAMP (value, -VG_MAX_PAYOFF - 1, VG_MAX_PAYOFF + 1));
  for (guint32 edge = graph->heads[vertex]; edge != 0; edge = graph->edges[edge].next)
    if (!offer (spread, graph->edges[edge].from, value + graph->costs[edge]))
      return FALSE;
  return TRUE;
}

gboolean
vg_graph_spread_costs (VgGraph *graph, VgCell *cells)
{
  /* The other ways of spreading keep vertices on the stack, and it has a place for each. */
  Spread spread = { graph, cells, (int32_t *) graph->stack, { graph->context, graph->error } };
  gboolean going = TRUE;

  for (gsize v = 0; v < graph->n_vertices; v++)
    spread.best[v] = (cells[v] & VG_VERTEX_MINIMIZES) != 0 ? INT32_MAX : -INT32_MAX;
  for (gsize i = 0; going && i < graph->n_exits; i++)
    going = offer (&spread, graph->exits[i].vertex, graph->exits[i].worth.low);
  for (VgWaiting least; going && spread.queue.count > 0;)
    going = vg_queue_pop (&spread.queue, &least) && settle (&spread, least.vertex);
  vg_queue_clear (&spread.queue);
  return going;
}
