/* The fence and the zones of one sheet, spelt out node by node, so that arrows can be tried against
 * them a column at a time. */
#pragma once

#include "core/solve/backward/mesh.h"

#include <string.h>

/* A playable node has 0. Both of the others have the lowest bit. */
#define VG_FENCE_WALL 1
#define VG_FENCE_TERMINAL 3

/* A longer arrow is left to the move rule, which strides. */
#define VG_LONGEST_GATED 256

/* A part of a column in which the mover has one vectogram, or -1, at every playable node. */
typedef struct
{
  guint32 node, count;
  int vectogram;
} VgParcel;

typedef struct
{
  VgMesh *mesh;
  VgSheet sheet;
  guint8 *fence;        /* by the number of the node; NULL until a sheet is loaded */
  VgParcel *parcels[2]; /* by mover */
  gsize n_parcels[2];
} VgGround;

/* FALSE means that the solver's error is set. */
gboolean vg_ground_load (VgGround *ground, VgSheet sheet);
void vg_ground_clear (VgGround *ground);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgGround, vg_ground_clear)

static inline VgVec
vg_ground_get_node (const VgGround *ground, guint32 node)
{
  const VgMesh *mesh = ground->mesh;
  return (VgVec){ mesh->area.x0 + node / mesh->height, mesh->area.y0 + node % mesh->height };
}

/* What can stop an arrow on its own sheet. */
typedef struct
{
  VgStep step;
  int count; /* -1 if it is too long to have been worth listing */
  struct
  {
    int32_t a, b; /* what they add to the number of a node */
    int16_t x, y; /* of b, under `cross` */
  } list[2 * VG_LONGEST_GATED];
} VgGates;

void vg_ground_find_gates (const VgGround *ground, VgStep step, VgGates *gates);

/* For how many units of its longer side the arrow from @node is known to meet no fence. */
int64_t vg_ground_count_clear (const VgGround *ground, const VgGates *gates, guint32 node);

/* The most nodes of a column that are tried at once. */
#define VG_MOST_ROWS 1024

typedef struct
{
  guint first, count;
} VgRows;

/* For the arrows from @count nodes up from @node. Each of @fates becomes 0 if its tip is in the
 * area and nothing on this sheet stops it, VG_FENCE_WALL if it is not allowed or starts on the
 * fence, and VG_FENCE_TERMINAL if the move rule has to tell. Returns those whose tips are in the
 * area. */
VgRows vg_ground_try_arrows (const VgGround *ground, VgGates *gates, guint32 node, guint count,
                             guint8 *fates);

/* The first of @count @fates, from @from on, that the move rule has to tell; or @count. */
static inline guint
vg_fates_find_doubt (const guint8 *fates, guint from, guint count)
{
  const guint8 *found = memchr (fates + from, VG_FENCE_TERMINAL, count - from);
  return found != NULL ? (guint) (found - fates) : count;
}
