/* All the states of a solution as a graph that stores next to no edges. A vertex is the index of a
 * state's cell, in a frame of upright columns, and the graph is solved in those cells.
 *
 * A plane is the states of one sheet and mover. The arrows into it that have one step and one cost
 * are an inlet, and a vertex has a bit for each inlet by which it is reached. Repeating moves
 * are chains, and other stretches of a line are reached by tracks. Only what is left once a plane
 * has all the inlets it can is stored. */
#pragma once

#include "core/solve/backward/chain.h"
#include "core/solve/backward/track.h"
#include "core/solve/solver.h"

/* A plane has up to eight times as many inlets, and as many chains. */
#define VG_MESH_MASKS 8

/* In the cell of a node that is not playable. */
#define VG_VERTEX_ABSENT INT32_MAX

typedef struct
{
  guint32 shift; /* from a vertex to its predecessor */
  int32_t cost;
} VgInlet;

typedef struct
{
  VgInlet *inlets;
  VgChain *chains;
  guint n_inlets, n_chains;
  VgTrack *tracks;
} VgPlane;

typedef struct
{
  VgLinks links;
  VgGraph graph;
  VgSolver *solver;
  VgRect area;
  guint32 width, height;
  VgPlane *planes; /* by sheet, and then by mover */
  gsize n_planes;
  guint8 *masks[VG_MESH_MASKS];   /* by vertex: eight inlets each, and NULL until they are needed */
  guint32 *relays[VG_MESH_MASKS]; /* and eight chains each */
} VgMesh;

/* For the solver's new solution. In this and all that follows, FALSE means that the solver's error
 * is set. */
gboolean vg_mesh_init (VgMesh *mesh, VgSolver *solver);
void vg_mesh_clear (VgMesh *mesh);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgMesh, vg_mesh_clear)

static inline guint32
vg_mesh_get_vertex (const VgMesh *mesh, VgState state)
{
  return (guint32) vg_solution_index (mesh->solver->solution, state);
}

/* From a vertex to the one that is @step away in its plane. */
static inline guint32
vg_mesh_get_stride (const VgMesh *mesh, VgVec step)
{
  return (guint32) (2 * step.x * mesh->height + step.y);
}

/* From a vertex of @next to that of @mover at the same node. */
static inline guint32
vg_mesh_get_shift (const VgMesh *mesh, VgPlayer mover, VgPlayer next)
{
  return ((guint32) mover - (guint32) next) * mesh->height;
}

/* The number of @node on its sheet. */
static inline guint32
vg_mesh_number_node (const VgMesh *mesh, VgVec node)
{
  return (guint32) ((node.x - mesh->area.x0) * mesh->height + node.y - mesh->area.y0);
}

static inline VgPlane *
vg_mesh_get_plane (const VgMesh *mesh, VgSheet sheet, VgPlayer mover)
{
  return &mesh->planes[2 * vg_sheets_find (&mesh->solver->solution->sheets, sheet) + mover];
}

/* Like arrows into one plane. */
typedef struct
{
  VgInlet inlet;
  guint8 *mask; /* NULL if they have to be stored */
  guint8 bit;
} VgArrows;

static inline gboolean
vg_plane_is_full (const VgPlane *plane)
{
  return plane->n_inlets == 8 * VG_MESH_MASKS;
}

gboolean vg_mesh_open_arrows (VgMesh *mesh, VgPlane *plane, VgInlet inlet, VgArrows *arrows);

/* Adds one from each of the @count vertices from @first on, but for those that are @stopped. */
gboolean vg_mesh_add_arrows (VgMesh *mesh, const VgArrows *arrows, guint32 first, guint count,
                             const guint8 *stopped);

/* Adds @move from @state, which is allowed, wherever it leads. */
gboolean vg_mesh_add_move (VgMesh *mesh, VgState state, const VgMove *move);

/* A new chain into @plane, with no links yet. NULL if that fails, or with no error if the plane has
 * all that it can. It stays in place until the next is added. */
const VgChain *vg_mesh_add_chain (VgMesh *mesh, VgPlane *plane, VgChain model);

/* A new track into @plane, which is as @model says. NULL if that fails. */
VgTrack *vg_mesh_add_track (VgMesh *mesh, VgPlane *plane, const VgTrack *model);
