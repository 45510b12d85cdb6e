#include "core/solve/backward/mesh.h"

/* Vertices are told so many at a time, so that their cache misses overlap. */
#define BATCH VG_TRACK_BATCH

static void
tell_inlets (const VgMesh *mesh, const VgPlane *plane, VgSpread *spread, guint32 vertex)
{
  for (guint first = 0; first < plane->n_inlets; first += 8)
    for (guint bits = mesh->masks[first / 8][vertex]; bits != 0; bits &= bits - 1)
      {
        VgInlet inlet = plane->inlets[first + (guint) __builtin_ctz (bits)];
        vg_spread_offer (spread, vertex + inlet.shift, inlet.cost);
      }
}

/* Vertices of one plane. */
typedef struct
{
  const VgPlane *plane;
  gsize count;
  guint32 vertices[BATCH], nodes[BATCH];
} Batch;

static void
tell_batch (const VgMesh *mesh, VgSpread *spread, Batch *batch)
{
  const VgPlane *plane = batch->plane;

  if (batch->count == 0)
    return;
  for (gsize i = 0; i < batch->count; i++)
    tell_inlets (mesh, plane, spread, batch->vertices[i]);
  for (guint first = 0; first < plane->n_chains; first += VG_CHAINS_PER_WORD)
    vg_chains_tell (plane->chains + first, MIN (plane->n_chains - first, VG_CHAINS_PER_WORD),
                    spread, batch->vertices, batch->count);
  for (VgTrack *track = plane->tracks; track != NULL; track = track->next)
    vg_track_tell (track, spread, batch->vertices, batch->nodes, batch->count);
  batch->count = 0;
}

static void
tell (VgLinks *links, VgSpread *spread, const guint32 *vertices, gsize count)
{
  const VgMesh *mesh = (VgMesh *) links;
  Batch batches[2];

  batches[VG_E].plane = batches[VG_P].plane = NULL;
  batches[VG_E].count = batches[VG_P].count = 0;
  for (gsize i = 0; i < count; i++)
    {
      guint32 line = vertices[i] / mesh->height, mover = line % 2, column = line / 2;
      guint32 sheet = mesh->n_planes > 2 ? column / mesh->width : 0;
      const VgPlane *plane = &mesh->planes[2 * sheet + mover];
      Batch *batch = &batches[mover];

      if (batch->count == BATCH || batch->plane != plane)
        tell_batch (mesh, spread, batch);
      batch->plane = plane;
      batch->vertices[batch->count] = vertices[i];
      batch->nodes[batch->count++] =
          (column - sheet * mesh->width) * mesh->height + vertices[i] % mesh->height;
      for (guint first = 0; first < plane->n_inlets; first += 8)
        __builtin_prefetch (&mesh->masks[first / 8][vertices[i]]);
      for (guint first = 0; first < plane->n_chains; first += VG_CHAINS_PER_WORD)
        __builtin_prefetch (&plane->chains[first].relays[vertices[i]]);
    }
  tell_batch (mesh, spread, &batches[VG_E]);
  tell_batch (mesh, spread, &batches[VG_P]);
}

static void
close_relay (VgLinks *links, VgSpread *spread, guint32 link, guint32 vertex)
{
  const VgMesh *mesh = (VgMesh *) links;
  guint32 line = vertex / mesh->height;

  vg_chain_close (&mesh->planes[2 * (line / 2 / mesh->width) + line % 2].chains[link - 1], spread,
                  vertex);
}

static void
rewind_links (VgLinks *links)
{
  const VgMesh *mesh = (VgMesh *) links;

  for (int i = 0; i < VG_MESH_MASKS && mesh->relays[i] != NULL; i++)
    vg_relays_rewind (mesh->relays[i], mesh->graph.n_vertices);
  for (gsize i = 0; i < mesh->n_planes; i++)
    for (VgTrack *track = mesh->planes[i].tracks; track != NULL; track = track->next)
      vg_track_rewind (track);
}

gboolean
vg_mesh_init (VgMesh *mesh, VgSolver *solver)
{
  VgSolution *solution = solver->solution;
  const VgObjective *objective = solution->objective;
  double planes = 2 * vg_sheets_size (&solution->sheets);

  *mesh = (VgMesh){ { tell, close_relay, rewind_links },
                    { solver->context, solver->error, objective->endless, objective->has_costs },
                    solver,
                    solution->frame.area,
                    (guint32) solution->frame.rows,
                    (guint32) solution->frame.places };
  if (vg_graph_borrow (&mesh->graph, solution->cells, (double) vg_solution_count_cells (solution),
                       &mesh->links))
    mesh->planes = vg_memory_alloc (solver->context, planes, sizeof (VgPlane), solver->error);
  mesh->n_planes = mesh->planes != NULL ? (gsize) planes : 0;
  return mesh->planes != NULL;
}

void
vg_mesh_clear (VgMesh *mesh)
{
  for (gsize i = 0; i < mesh->n_planes; i++)
    {
      for (VgTrack *track = mesh->planes[i].tracks, *next; track != NULL; track = next)
        {
          next = track->next;
          vg_track_clear (track);
          vg_memory_free (track);
        }
      vg_memory_free (mesh->planes[i].inlets);
      vg_memory_free (mesh->planes[i].chains);
    }
  for (int i = 0; i < VG_MESH_MASKS; i++)
    {
      vg_memory_free (mesh->masks[i]);
      vg_memory_free (mesh->relays[i]);
    }
  vg_memory_free (mesh->planes);
  vg_graph_clear (&mesh->graph);
}

gboolean
vg_mesh_open_arrows (VgMesh *mesh, VgPlane *plane, VgInlet inlet, VgArrows *arrows)
{
  const VgSolver *solver = mesh->solver;
  guint index = 0;

  *arrows = (VgArrows){ inlet };
  while (index < plane->n_inlets
         && (plane->inlets[index].shift != inlet.shift || plane->inlets[index].cost != inlet.cost))
    index++;
  if (index == 8 * VG_MESH_MASKS)
    return TRUE;

  guint8 **mask = &mesh->masks[index / 8];
  if (*mask == NULL)
    *mask = vg_memory_alloc (solver->context, (double) mesh->graph.n_vertices, 1, solver->error);
  if (*mask == NULL
      || !vg_memory_reserve (solver->context, &plane->inlets, index + 1, solver->error))
    return FALSE;
  plane->inlets[index] = inlet;
  plane->n_inlets = MAX (plane->n_inlets, index + 1);
  *arrows = (VgArrows){ inlet, *mask, (guint8) (1 << index % 8) };
  return TRUE;
}

/* An arrow that is there already is one way, not two. */
static void
mark_arrows (VgCell *restrict cells, guint8 *restrict mask, guint8 bit, guint count,
             const guint8 *restrict stopped)
{
  for (gsize i = 0; i < count; i++)
    {
      guint8 added = (stopped[i] | (mask[i] & bit)) == 0 ? G_MAXUINT8 : 0;

      mask[i] |= added & bit;
      cells[i] += added & VG_VERTEX_WAY;
    }
}

gboolean
vg_mesh_add_arrows (VgMesh *mesh, const VgArrows *arrows, guint32 first, guint count,
                    const guint8 *stopped)
{
  VgGraph *graph = &mesh->graph;
  guint32 target = first - arrows->inlet.shift;

  if (arrows->mask != NULL)
    {
      mark_arrows (graph->cells[0] + first, arrows->mask + target, arrows->bit, count, stopped);
      return TRUE;
    }
  if (!vg_graph_make_room (graph, count))
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (!stopped[i])
      {
        vg_graph_add_edge (graph, first + i, target + i);
        if (graph->has_costs)
          vg_graph_set_cost (graph, arrows->inlet.cost);
      }
  return TRUE;
}

gboolean
vg_mesh_add_move (VgMesh *mesh, VgState state, const VgMove *move)
{
  const VgSolution *solution = mesh->solver->solution;
  guint32 vertex = vg_mesh_get_vertex (mesh, state);

  if (!vg_solution_follows (solution, move))
    return vg_graph_add_exit (
        &mesh->graph, vertex,
        vg_score_charge (vg_solution_weigh_exit (solution, move, state.mover), move->cost));

  VgState next = vg_move_get_next (move, state.mover);
  VgInlet inlet = { vertex - vg_mesh_get_vertex (mesh, next),
                    (int32_t) MIN (move->cost, INT32_MAX) };
  VgArrows arrows;
  return vg_mesh_open_arrows (mesh, vg_mesh_get_plane (mesh, next.sheet, next.mover), inlet,
                              &arrows)
         && vg_mesh_add_arrows (mesh, &arrows, vertex, 1, &(guint8){ FALSE });
}

const VgChain *
vg_mesh_add_chain (VgMesh *mesh, VgPlane *plane, VgChain model)
{
  const VgSolver *solver = mesh->solver;

  if (plane->n_chains == VG_CHAINS_PER_WORD * VG_MESH_MASKS)
    return NULL;

  guint32 **relays = &mesh->relays[plane->n_chains / VG_CHAINS_PER_WORD];
  if (*relays == NULL)
    *relays = vg_memory_alloc (solver->context, (double) mesh->graph.n_vertices, sizeof (guint32),
                               solver->error);
  if (*relays == NULL
      || !vg_memory_reserve (solver->context, &plane->chains, plane->n_chains + 1, solver->error))
    return NULL;
  model.link = plane->n_chains + 1;
  model.relays = *relays;
  plane->chains[plane->n_chains] = model;
  return &plane->chains[plane->n_chains++];
}

VgTrack *
vg_mesh_add_track (VgMesh *mesh, VgPlane *plane, const VgTrack *model)
{
  const VgSolver *solver = mesh->solver;
  VgTrack *track = vg_memory_alloc (solver->context, 1, sizeof (VgTrack), solver->error);

  if (track == NULL)
    return NULL;
  *track = *model;
  track->next = plane->tracks;
  plane->tracks = track;
  return vg_track_init (track, solver->context, solver->error) ? track : NULL;
}
