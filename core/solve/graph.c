#include "core/solve/spread.h"

#include <glib/gi18n.h>
#include <string.h>

/* Vertices and edges are numbered in 32 bits, and a cell counts ways in 29. */
#define MOST_VERTICES ((double) G_MAXUINT32)
#define MOST_EDGES ((double) G_MAXUINT32 - 1)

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
  if (n_vertices > MOST_VERTICES)
    return refuse_size (graph);

  /* The heads, and after them the cells. */
  gsize n = graph->n_vertices = (gsize) n_vertices;
  if (n > graph->vertex_room)
    {
      vg_memory_free (graph->heads);
      graph->vertex_room = 0;
      graph->heads = vg_memory_alloc (graph->context, n_vertices,
                                      sizeof (guint32) + sizeof (VgCell), graph->error);
      if (graph->heads == NULL)
        return FALSE;
      graph->vertex_room = n;
    }
  else
    memset (graph->heads, 0, n * (sizeof (guint32) + sizeof (VgCell)));
  graph->cells[0] = (VgCell *) graph->heads + n;
  graph->n_edges = graph->n_exits = 0;
  graph->has_intervals = FALSE;
  return vg_graph_make_room (graph, n_edges);
}

gboolean
vg_graph_borrow (VgGraph *graph, VgCell *cells, double n_vertices, VgLinks *links)
{
  if (n_vertices > MOST_VERTICES)
    return refuse_size (graph);
  graph->n_vertices = (gsize) n_vertices;
  graph->cells[0] = cells;
  graph->links = links;
  return TRUE;
}

gboolean
vg_graph_make_room (VgGraph *graph, double n_edges)
{
  n_edges += (double) graph->n_edges;
  if (n_edges > MOST_EDGES)
    return refuse_size (graph);
  if (graph->heads == NULL)
    graph->heads = vg_memory_alloc (graph->context, (double) graph->n_vertices, sizeof (guint32),
                                    graph->error);
  return graph->heads != NULL
         && vg_memory_reserve (graph->context, &graph->edges, n_edges + 1, graph->error)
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
  vg_memory_free (graph->cells[1]);
  vg_memory_free (graph->best);
  for (gsize i = 0; i < G_N_ELEMENTS (graph->fronts); i++)
    vg_memory_free (graph->fronts[i].vertices);
}

static gboolean
extend_exit (VgExit *exit, guint32 link, guint32 vertex, VgBounds worth)
{
  if (exit->link != link || exit->worth.low != worth.low || exit->worth.high != worth.high)
    return FALSE;
  if (exit->count == 1)
    exit->stride = vertex - exit->first;
  if (vg_exit_get_vertex (exit, exit->count) != vertex)
    return FALSE;
  exit->count++;
  return TRUE;
}

gboolean
vg_graph_add_exit (VgGraph *graph, guint32 vertex, VgBounds worth)
{
  graph->cells[0][vertex] += VG_VERTEX_WAY;
  return vg_graph_add_link_exit (graph, 0, vertex, worth);
}

gboolean
vg_graph_add_link_exit (VgGraph *graph, guint32 link, guint32 vertex, VgBounds worth)
{
  if (graph->n_exits > 0 && extend_exit (&graph->exits[graph->n_exits - 1], link, vertex, worth))
    return TRUE;
  if (!vg_memory_reserve (graph->context, &graph->exits, graph->n_exits + 1, graph->error))
    return FALSE;
  graph->exits[graph->n_exits++] = (VgExit){ vertex, 0, 1, link, worth };
  graph->has_intervals |= !vg_bounds_are_exact (worth);
  return TRUE;
}

void
vg_graph_rewind (VgGraph *graph)
{
  if (graph->links != NULL)
    graph->links->rewind (graph->links);
}

gboolean
vg_graph_solve (VgGraph *graph)
{
  if (!graph->has_intervals)
    return vg_spread_low_bounds (graph, graph->cells[0]);

  if (!vg_memory_reserve (graph->context, &graph->cells[1], graph->n_vertices, graph->error))
    return FALSE;
  memcpy (graph->cells[1], graph->cells[0], graph->n_vertices * sizeof (VgCell));
  if (!vg_spread_low_bounds (graph, graph->cells[0]))
    return FALSE;
  for (gsize i = 0; i < graph->n_exits; i++)
    graph->exits[i].worth.low = graph->exits[i].worth.high;
  vg_graph_rewind (graph);
  return vg_spread_low_bounds (graph, graph->cells[1]);
}
