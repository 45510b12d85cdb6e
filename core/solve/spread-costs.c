/* Dijkstra's order, for two players. A vertex of P waits in the queue at its best offer so far. One
 * of E enters it only when its last way on is closed, so a cycle that E can keep to, however cheap,
 * is never reached. */
#include "core/solve/score.h"
#include "core/solve/spread.h"

/* Stands for any finite offer of this size or more. One more is infinite. */
#define MOST_KEPT (INT32_MAX - 1)

/* An entry of the queue has a link above its vertex. */
#define LINK_SHIFT 32

static int32_t
keep (VgValue worth)
{
  return worth == -VG_INFINITY ? -INT32_MAX : (int32_t) CLAMP (worth, -MOST_KEPT, MOST_KEPT);
}

static void
enqueue (VgSpread *spread, int32_t value, guint64 entry)
{
  spread->failed =
      spread->failed
      || !vg_queue_push (spread->queue, (guint64) ((int64_t) value + INT32_MAX), entry);
}

void
vg_spread_close_later (VgSpread *spread, guint32 link, guint32 vertex, VgValue worth)
{
  if (worth != VG_INFINITY)
    enqueue (spread, keep (worth), (guint64) link << LINK_SHIFT | vertex);
}

void
vg_spread_offer_priced (VgSpread *spread, guint32 vertex, VgValue worth)
{
  VgCell *cell = &spread->cells[vertex];
  int32_t *best = &spread->graph->best[vertex];

  if (worth == VG_INFINITY)
    return;
  int32_t value = keep (worth);
  if ((*cell & VG_VERTEX_MINIMIZES) != 0)
    {
      if (value >= *best)
        return;
      *best = value;
    }
  else
    {
      *best = MAX (*best, value);
      *cell -= VG_VERTEX_WAY;
      if (*cell >= VG_VERTEX_WAY)
        return;
    }
  enqueue (spread, *best, vertex);
}

static void
settle (VgSpread *spread, guint32 vertex)
{
  const VgGraph *graph = spread->graph;
  VgValue value = spread->worth;

  if (vg_cell_is_exact (spread->cells[vertex]))
    return;
  spread->cells[vertex] = vg_cell_from_value (
      vg_score_value_fits (value) ? value : CLAMP (value, -VG_MAX_PAYOFF - 1, VG_MAX_PAYOFF + 1));
  for (guint32 edge = graph->n_edges > 0 ? graph->heads[vertex] : 0; edge != 0;
       edge = graph->edges[edge].next)
    vg_spread_offer (spread, graph->edges[edge].from, graph->costs[edge]);
  if (graph->links != NULL)
    graph->links->tell (graph->links, spread, &vertex, 1);
}

static void
take (VgSpread *spread, VgWaiting least)
{
  VgLinks *links = spread->graph->links;
  guint32 link = (guint32) (least.vertex >> LINK_SHIFT);

  spread->worth = least.key == 0 ? -VG_INFINITY : (VgValue) ((int64_t) least.key - INT32_MAX);
  if (link != 0)
    links->close (links, spread, link, (guint32) least.vertex);
  else
    settle (spread, (guint32) least.vertex);
}

gboolean
vg_spread_costs (VgSpread *spread)
{
  VgGraph *graph = spread->graph;
  g_auto (VgQueue) queue = { graph->context, graph->error };

  if (!vg_memory_reserve (graph->context, &graph->best, graph->n_vertices, graph->error))
    return FALSE;
  spread->queue = &queue;
  for (gsize v = 0; v < graph->n_vertices; v++)
    graph->best[v] = (spread->cells[v] & VG_VERTEX_MINIMIZES) != 0 ? INT32_MAX : -INT32_MAX;
  for (const VgExit *exit = graph->exits; exit < graph->exits + graph->n_exits; exit++)
    for (guint32 i = 0; i < exit->count; i++)
      if (exit->link != 0)
        vg_spread_close_later (spread, exit->link, vg_exit_get_vertex (exit, i), exit->worth.low);
      else
        vg_spread_offer_priced (spread, vg_exit_get_vertex (exit, i), exit->worth.low);
  for (VgWaiting least; !spread->failed && queue.count > 0;)
    if (vg_queue_pop (&queue, &least))
      take (spread, least);
    else
      spread->failed = TRUE;
  spread->queue = NULL;
  return !spread->failed;
}
