/* Dijkstra's order, for two players. A vertex of P waits in the heap at its best offer so far. One
 * of E enters it only when its last way on is closed, so a cycle that E can keep to, however cheap,
 * is never reached. */
#include "core/solve/graph.h"
#include "core/solve/score.h"

#define POLL_INTERVAL 4096

typedef struct
{
  VgValue value;
  guint32 vertex;
} Waiting;

typedef struct
{
  VgGraph *graph;
  VgCell *cells;
  VgValue *best; /* by vertex: the mover's choice among the offers so far */
  Waiting *heap; /* from index 1 */
  gsize count;
} Spread;

static gboolean
push (Spread *spread, Waiting entry)
{
  gsize at = ++spread->count;

  if (!vg_memory_reserve (spread->graph->context, &spread->heap, at + 1, spread->graph->error))
    return FALSE;
  for (; at > 1 && spread->heap[at / 2].value > entry.value; at /= 2)
    spread->heap[at] = spread->heap[at / 2];
  spread->heap[at] = entry;
  return TRUE;
}

static Waiting
pop (Spread *spread)
{
  Waiting *heap = spread->heap, least = heap[1], last = heap[spread->count--];
  gsize at = 1;

  for (gsize child; (child = 2 * at) <= spread->count; at = child)
    {
      child += child < spread->count && heap[child + 1].value < heap[child].value;
      if (heap[child].value >= last.value)
        break;
      heap[at] = heap[child];
    }
  heap[at] = last;
  return least;
}

static gboolean
offer (Spread *spread, guint32 vertex, VgValue value)
{
  VgCell *cell = &spread->cells[vertex];
  VgValue *best = &spread->best[vertex];

  if (vg_cell_is_exact (*cell) || value == VG_INFINITY)
    return TRUE;
  if ((*cell & VG_VERTEX_MINIMIZES) != 0)
    return value >= *best || push (spread, (Waiting){ *best = value, vertex });
  *best = MAX (*best, value);
  *cell -= VG_VERTEX_WAY;
  return *cell >= VG_VERTEX_WAY || push (spread, (Waiting){ *best, vertex });
}

static gboolean
settle (Spread *spread, Waiting entry)
{
  const VgGraph *graph = spread->graph;

  if (vg_cell_is_exact (spread->cells[entry.vertex]))
    return TRUE;
  spread->cells[entry.vertex] =
      vg_cell_from_value (vg_score_value_fits (entry.value)
                              ? entry.value
                              : CLAMP (entry.value, -VG_MAX_PAYOFF - 1, VG_MAX_PAYOFF + 1));
  for (guint32 edge = graph->heads[entry.vertex]; edge != 0; edge = graph->edges[edge].next)
    if (!offer (spread, graph->edges[edge].from, vg_score_add (entry.value, graph->costs[edge])))
      return FALSE;
  return TRUE;
}

gboolean
vg_graph_spread_costs (VgGraph *graph, VgCell *cells)
{
  /* The other ways of spreading keep vertices on the stack, and it has a place for each. */
  Spread spread = { graph, cells, (VgValue *) graph->stack };
  gboolean going = TRUE;

  for (gsize v = 0; v < graph->n_vertices; v++)
    spread.best[v] = (cells[v] & VG_VERTEX_MINIMIZES) != 0 ? VG_INFINITY : -VG_INFINITY;
  for (gsize i = 0; going && i < graph->n_exits; i++)
    going = offer (&spread, graph->exits[i].vertex, graph->exits[i].worth.low);
  for (gsize done = 1; going && spread.count > 0; done++)
    going = settle (&spread, pop (&spread))
            && (done % POLL_INTERVAL != 0 || !vg_context_is_stopped (graph->context, graph->error));
  vg_memory_free (spread.heap);
  return going;
}
