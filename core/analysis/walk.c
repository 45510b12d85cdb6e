#include "core/analysis/walk.h"

#include <glib/gi18n.h>

#define POLL_INTERVAL 4096

void
vg_walk_clear (VgWalk *walk)
{
  vg_memory_free (walk->vertices);
  vg_memory_free (walk->edges);
  for (guint i = 0; i < walk->n_rays; i++)
    vg_state_map_clear (&walk->helpers[i]);
}

gboolean
vg_walk_poll (VgWalk *walk, gsize amount, GError **error)
{
  walk->work += amount;
  if (walk->work < POLL_INTERVAL)
    return TRUE;
  walk->work = 0;
  return !vg_context_is_stopped (walk->context, error);
}

gboolean
vg_walk_add_edge (VgWalk *walk, VgArc edge, GError **error)
{
  if (!vg_memory_reserve (walk->context, &walk->edges, walk->n_edges + 1, error))
    return FALSE;
  walk->edges[walk->n_edges++] = edge;
  return TRUE;
}

/* Its index; VG_WALK_MOST_RAYS if there is no room for it. */
static guint
find_ray (VgWalk *walk, const VgRay *ray)
{
  guint i = 0;

  while (i < walk->n_rays
         && !(walk->rays[i].cost == ray->cost && vg_step_equal (walk->rays[i].step, ray->step)))
    i++;
  if (i == walk->n_rays && i < VG_WALK_MOST_RAYS)
    walk->rays[walk->n_rays++] = *ray;
  return i;
}

gboolean
vg_walk_has_helpers (VgWalk *walk, const VgRay *ray)
{
  return vg_board_chains (vg_solution_get_board (walk->solution), ray->step)
         && find_ray (walk, ray) < VG_WALK_MOST_RAYS;
}

gboolean
vg_walk_add_ray (VgWalk *walk, const VgRay *ray, GError **error)
{
  guint kind = find_ray (walk, ray);
  VgArc edge = { (kind + 1) * VG_WALK_RAY + vg_state_map_number (walk->map, ray->from),
                 .value = ray->value };

  g_return_val_if_fail (kind < VG_WALK_MOST_RAYS, FALSE);
  return (walk->helpers[kind].pages != NULL
          || vg_state_map_init (&walk->helpers[kind], walk->solution, walk->context, error))
         && vg_walk_add_edge (walk, edge, error);
}

/* A helper is opened by way of the edge that its parent has just taken. */
static gboolean
expand (VgWalk *walk, VgVertex *vertex, GError **error)
{
  VgState state = vg_state_map_get_state (walk->map, vertex->number % VG_WALK_RAY);

  if (!vg_vertex_is_helper (vertex))
    return walk->expand (walk, state, NULL, vertex, error);

  const VgRay *kind = &walk->rays[vertex->number / VG_WALK_RAY - 1];
  VgValue value = walk->edges[walk->vertices[vertex->parent].next_edge - 1].value;
  return walk->expand (walk, state, &(VgRay){ state, kind->step, kind->cost, value }, vertex,
                       error);
}

static gboolean
open_vertex (VgWalk *walk, int64_t number, guint32 parent, GError **error)
{
  if (walk->n_vertices + 1 >= VG_MARK_SETTLED)
    return vg_fail (error, VG_ERROR_MEMORY, 0, _ ("too many states depend on one another"));

  int64_t ray = number / VG_WALK_RAY - 1, state = number % VG_WALK_RAY;
  VgEntry *entry =
      vg_state_map_touch (ray < 0 ? walk->map : &walk->helpers[ray], state, walk->context, error);
  if (entry == NULL
      || !vg_memory_reserve (walk->context, &walk->vertices, walk->n_vertices + 1, error))
    return FALSE;

  guint32 place = (guint32) walk->n_vertices++;
  VgVertex *vertices = walk->vertices;
  vertices[place] = (VgVertex){ number, walk->n_edges, .parent = parent, .oldest = place };
  entry->mark = place + 1;
  if (!expand (walk, &vertices[place], error))
    return FALSE;
  vertices[place].end_edge = walk->n_edges;
  return TRUE;
}

static gboolean
close_set (VgWalk *walk, gsize first, GError **error)
{
  if (!walk->settle (walk, first, error))
    return FALSE;
  for (gsize place = first; place < walk->n_vertices; place++)
    vg_walk_get_entry (walk, place)->mark = VG_MARK_SETTLED;
  walk->n_edges = vg_walk_get_first_edge (walk, first);
  walk->n_vertices = first;
  return TRUE;
}

VgEntry *
vg_walk_visit (VgWalk *walk, VgState root, GError **error)
{
  int64_t number = vg_state_map_number (walk->map, root);

  if (vg_state_map_find (walk->map, number) == NULL && !open_vertex (walk, number, 0, error))
    return NULL;
  for (guint32 at = 0; walk->n_vertices > 0;)
    {
      VgVertex *vertex = &walk->vertices[at];
      if (!vg_walk_poll (walk, 1, error))
        return NULL;
      if (vertex->next_edge == vertex->end_edge)
        {
          VgVertex *parent = &walk->vertices[vertex->parent];
          parent->oldest = MIN (parent->oldest, vertex->oldest);
          if (vertex->oldest == at && !close_set (walk, at, error))
            return NULL;
          at = vertex->parent;
          continue;
        }

      int64_t target = walk->edges[vertex->next_edge++].target;
      const VgEntry *entry = vg_walk_find (walk, target);
      if (entry != NULL)
        vertex->oldest = MIN (vertex->oldest, entry->mark - 1);
      else if (target >= 0)
        {
          if (!open_vertex (walk, target, at, error))
            return NULL;
          at = (guint32) walk->n_vertices - 1;
        }
    }
  return vg_state_map_find (walk->map, number);
}

gboolean
vg_walk_take_all (VgWalk *walk, const VgAttempt *attempt,
                  gboolean (*take) (VgWalk *walk, VgState state, GError **error), GError **error)
{
  double columns = (double) vg_rect_width (attempt->area) * vg_sheets_size (&attempt->sheets);
  double done = 0;

  VG_FOR_SHEETS (sheet, &attempt->sheets)
    VG_FOR_NODES (node, attempt->area)
      {
        if (node.y == attempt->area.y0)
          vg_context_report (attempt->context, done++ / columns);
        for (VgState state = vg_state_make (node, sheet, VG_E); state.mover <= VG_P; state.mover++)
          if (!vg_walk_poll (walk, 1, error)
              || (!vg_bounds_are_missing (vg_solution_get (attempt->solution, state))
                  && !take (walk, state, error)))
            return FALSE;
      }
  return TRUE;
}

gboolean
vg_walk_has_cycle (const VgWalk *walk, gsize first)
{
  if (first + 1 < walk->n_vertices)
    return TRUE;
  for (gsize e = vg_walk_get_first_edge (walk, first); e < walk->n_edges; e++)
    if (walk->edges[e].target == walk->vertices[first].number)
      return TRUE;
  return FALSE;
}
