#include "core/solve/spread.h"

#include <stdlib.h>

#define ABREAST 64

gboolean
vg_spread_widen_front (VgSpread *spread, VgFront *front)
{
  gsize room = front->room + front->room / 2 + ABREAST;

  spread->failed =
      spread->failed
      || !vg_memory_reserve (spread->graph->context, &front->vertices, room, spread->graph->error);
  if (!spread->failed)
    front->room = room;
  return !spread->failed;
}

/* Each step along a list of edges is a cache miss, so several lists are walked abreast, and the
 * misses overlap. */
static void
follow_edges (VgSpread *spread, const guint32 *vertices, gsize count)
{
  const VgGraph *graph = spread->graph;
  VgEdge walks[ABREAST];

  for (gsize i = 0; i < count; i++)
    walks[i].next = graph->heads[vertices[i]];
  while (count > 0)
    {
      gsize live = 0;
      for (gsize i = 0; i < count; i++)
        if (walks[i].next != 0)
          {
            walks[live] = graph->edges[walks[i].next];
            __builtin_prefetch (&spread->cells[walks[live++].from]);
          }
      count = live;
      for (gsize i = 0; i < count; i++)
        vg_spread_offer (spread, walks[i].from, 0);
    }
}

static void
swap_fronts (VgFront *a, VgFront *b)
{
  VgFront first = *a;

  *a = *b;
  *b = first;
}

/* Breadth first, as such a front stays short. */
static gboolean
drain (VgSpread *spread)
{
  VgGraph *graph = spread->graph;
  VgFront *told = &graph->fronts[0];

  while (spread->now.count > 0)
    {
      swap_fronts (told, &spread->now);
      spread->now.count = 0;
      for (gsize done = 0; done < told->count; done += ABREAST)
        {
          gsize count = MIN (told->count - done, ABREAST);

          if (graph->n_edges > 0)
            follow_edges (spread, told->vertices + done, count);
          if (graph->links != NULL)
            graph->links->tell (graph->links, spread, told->vertices + done, count);
          if (spread->failed || !vg_meter_tick (&spread->meter, count, 0))
            return FALSE;
        }
    }
  return !spread->failed;
}

static void
offer_exit (VgSpread *spread, const VgExit *exit)
{
  VgLinks *links = spread->graph->links;

  for (guint32 i = 0; i < exit->count; i++)
    if (exit->link != 0)
      links->close (links, spread, exit->link, vg_exit_get_vertex (exit, i));
    else
      vg_spread_offer (spread, vg_exit_get_vertex (exit, i), 0);
}

/* The exits are in rising order of their low bound, in this and the next. */
static gboolean
spread_payoffs (VgSpread *spread, int sign)
{
  const VgGraph *graph = spread->graph;

  spread->keen = sign > 0 ? 0 : VG_VERTEX_MINIMIZES;
  for (gsize i = 0; i < graph->n_exits; i++)
    {
      const VgExit *exit = &graph->exits[sign > 0 ? graph->n_exits - 1 - i : i];
      VgCell value = vg_cell_from_value (exit->worth.low);

      if (exit->worth.low * sign <= 0)
        break;
      if (i == 0 && sign < 0)
        vg_graph_rewind (spread->graph);
      if (value != spread->value && !drain (spread))
        return FALSE;
      spread->value = value;
      offer_exit (spread, exit);
    }
  return drain (spread);
}

static gboolean
spread_times (VgSpread *spread)
{
  VgGraph *graph = spread->graph;
  gsize next = 0;

  while (spread->later.count > 0
         || (next < graph->n_exits && graph->exits[next].worth.low != VG_INFINITY))
    {
      spread->value = spread->later.count > 0 ? spread->value + 1
                                              : vg_cell_from_value (graph->exits[next].worth.low);
      swap_fronts (&spread->now, &spread->later);
      for (; next < graph->n_exits
             && vg_cell_from_value (graph->exits[next].worth.low) == spread->value;
           next++)
        offer_exit (spread, &graph->exits[next]);
      if (!drain (spread))
        return FALSE;
    }
  return TRUE;
}

static int
compare_exits (const void *a, const void *b)
{
  VgValue first = ((const VgExit *) a)->worth.low, second = ((const VgExit *) b)->worth.low;
  return (first > second) - (first < second);
}

gboolean
vg_spread_low_bounds (VgGraph *graph, VgCell *cells)
{
  VgSpread spread = { graph, .meter = { graph->context, graph->error }, .keen = VG_VERTEX_MINIMIZES,
                      .now = graph->fronts[1], .later = graph->fronts[2] };

  spread.cells = cells;
  if (graph->has_costs)
    return vg_spread_costs (&spread);
  if (graph->n_exits > 1)
    qsort (graph->exits, graph->n_exits, sizeof (VgExit), compare_exits);

  spread.now.count = spread.later.count = 0;
  gboolean done = graph->endless == VG_INFINITY
                      ? spread_times (&spread)
                      : spread_payoffs (&spread, 1) && spread_payoffs (&spread, -1);
  graph->fronts[1] = spread.now;
  graph->fronts[2] = spread.later;
  return done;
}
