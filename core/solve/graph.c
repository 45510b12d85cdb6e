#include "core/solve/graph.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

/* Vertices and edges are numbered in 32 bits, and a cell counts ways in 29. */
#define MOST_VERTICES ((double) G_MAXUINT32)
#define MOST_EDGES ((double) G_MAXUINT32 - 1)

/* A head, two cells and a place on the stack. Pages that are never touched cost nothing. */
#define WORDS_PER_VERTEX 4

#define ABREAST 64

static gboolean
refuse_size (VgGraph *graph)
{
  g_set_error_literal (graph->error, VG_ERROR, VG_ERROR_MEMORY,
                       _ ("the cycles of this game hold more moves than the solver can number; use "
                          "a smaller lattice"));
  return FALSE;
}

gboolean
vg_graph_reset (VgGraph *graph, double n_vertices, double n_edges)
{
  if (n_vertices > MOST_VERTICES || n_edges > MOST_EDGES)
    return refuse_size (graph);

  gsize n = graph->n_vertices = (gsize) n_vertices;
  if (n > graph->vertex_room)
    {
      vg_memory_free (graph->heads);
      graph->vertex_room = 0;
      graph->heads = vg_memory_alloc (graph->context, n_vertices,
                                      WORDS_PER_VERTEX * sizeof (guint32), graph->error);
      if (graph->heads == NULL)
        return FALSE;
      graph->vertex_room = n;
    }
  else
    memset (graph->heads, 0, 2 * n * sizeof (guint32));
  graph->cells[0] = (VgCell *) graph->heads + n;
  graph->cells[1] = graph->cells[0] + n;
  graph->stack = graph->heads + 3 * n;
  graph->n_edges = graph->n_exits = 0;
  graph->has_intervals = FALSE;
  return vg_memory_reserve (graph->context, &graph->edges, n_edges + 1, graph->error)
         && (!graph->has_costs
             || vg_memory_reserve (graph->context, &graph->costs, n_edges + 1, graph->error));
}

void
vg_graph_clear (VgGraph *graph)
{
  vg_memory_free (graph->heads);
  vg_memory_free (graph->edges);
  vg_memory_free (graph->costs);
  vg_memory_free (graph->exits);
}

gboolean
vg_graph_add_exit (VgGraph *graph, guint32 vertex, VgBounds worth)
{
  if (!vg_memory_reserve (graph->context, &graph->exits, graph->n_exits + 1, graph->error))
    return FALSE;
  graph->exits[graph->n_exits++] = (VgExit){ vertex, worth };
  graph->cells[0][vertex] += VG_VERTEX_WAY;
  graph->has_intervals |= !vg_bounds_are_exact (worth);
  return TRUE;
}

/* The spreading of one bound. Solved vertices wait on the stack to tell their predecessors: from
 * its bottom up those worth `value`, and from its top down those worth a turn more. */
typedef struct
{
  VgGraph *graph;
  VgCell *cells;
  VgCell keen; /* the VG_VERTEX_MINIMIZES flag of the player who takes the first offer */
  VgCell value;
  gsize now, later;
} Spread;

static inline void
offer (Spread *spread, guint32 vertex)
{
  VgCell cell = spread->cells[vertex];

  if (vg_cell_is_exact (cell))
    return;
  if ((cell & VG_VERTEX_MINIMIZES) != spread->keen && cell >= 2 * VG_VERTEX_WAY)
    spread->cells[vertex] = cell - VG_VERTEX_WAY;
  else if (cell & VG_VERTEX_COUNTS_TURN)
    {
      spread->cells[vertex] = spread->value + 1;
      spread->graph->stack[spread->graph->n_vertices - ++spread->later] = vertex;
    }
  else
    {
      spread->cells[vertex] = spread->value;
      spread->graph->stack[spread->now++] = vertex;
    }
}

/* Each step along a list of edges is a cache miss, so several lists are walked abreast, and the
 * misses overlap. */
static gboolean
drain (Spread *shared)
{
  Spread spread = *shared;
  const VgGraph *graph = spread.graph;
  VgEdge walks[ABREAST];

  while (spread.now > 0)
    {
      gsize count = MIN (spread.now, ABREAST);
      spread.now -= count;
      for (gsize i = 0; i < count; i++)
        walks[i].next = graph->heads[graph->stack[spread.now + i]];
      while (count > 0)
        {
          gsize live = 0;
          for (gsize i = 0; i < count; i++)
            if (walks[i].next != 0)
              {
                walks[live] = graph->edges[walks[i].next];
                __builtin_prefetch (&spread.cells[walks[live++].from]);
              }
          count = live;
          for (gsize i = 0; i < count; i++)
            offer (&spread, walks[i].from);
        }
      if (vg_context_is_stopped (graph->context, graph->error))
        return FALSE;
    }
  *shared = spread;
  return TRUE;
}

/* The exits are in rising order of their low bound, in this and the next. */
static gboolean
spread_payoffs (Spread *spread)
{
  const VgGraph *graph = spread->graph;

  for (int sign = 1; sign >= -1; sign -= 2)
    for (gsize i = 0; i < graph->n_exits; i++)
      {
        const VgExit *exit = &graph->exits[sign > 0 ? graph->n_exits - 1 - i : i];
        if (exit->worth.low * sign <= 0)
          break;
        spread->keen = sign > 0 ? 0 : VG_VERTEX_MINIMIZES;
        spread->value = vg_cell_from_value (exit->worth.low);
        offer (spread, exit->vertex);
        if (!drain (spread))
          return FALSE;
      }
  return TRUE;
}

static gboolean
spread_times (Spread *spread)
{
  VgGraph *graph = spread->graph;
  gsize next = 0;

  spread->keen = VG_VERTEX_MINIMIZES;
  while (spread->later > 0
         || (next < graph->n_exits && graph->exits[next].worth.low != VG_INFINITY))
    {
      spread->value =
          spread->later > 0 ? spread->value + 1 : vg_cell_from_value (graph->exits[next].worth.low);
      memmove (graph->stack, graph->stack + graph->n_vertices - spread->later,
               spread->later * sizeof (guint32));
      spread->now = spread->later;
      spread->later = 0;
      for (; next < graph->n_exits
             && vg_cell_from_value (graph->exits[next].worth.low) == spread->value;
           next++)
        offer (spread, graph->exits[next].vertex);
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

static gboolean
spread_low_bounds (VgGraph *graph, VgCell *cells)
{
  Spread spread = { .graph = graph };
  spread.cells = cells;
  if (graph->has_costs)
    return vg_graph_spread_costs (graph, cells);
  if (graph->n_exits > 1)
    qsort (graph->exits, graph->n_exits, sizeof (VgExit), compare_exits);
  return graph->endless == VG_INFINITY ? spread_times (&spread) : spread_payoffs (&spread);
}

gboolean
vg_graph_solve (VgGraph *graph)
{
  if (!graph->has_intervals)
    return spread_low_bounds (graph, graph->cells[0]);

  memcpy (graph->cells[1], graph->cells[0], graph->n_vertices * sizeof (VgCell));
  if (!spread_low_bounds (graph, graph->cells[0]))
    return FALSE;
  for (gsize i = 0; i < graph->n_exits; i++)
    graph->exits[i].worth.low = graph->exits[i].worth.high;
  return spread_low_bounds (graph, graph->cells[1]);
}
