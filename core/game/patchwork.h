/* Which of a list of overlapping regions is on top, anywhere in the world.
 *
 * The regions' sides cut the plane into slabs of like columns. A segment tree over the slabs holds
 * each region in O(log n) of its nodes, and each node keeps its regions flattened into runs of y. A
 * question looks up the few nodes above one slab. Regions with a `where` cannot be flattened, and
 * are tried in turn, on the sheet that a question names. A patchwork is immutable. */
#pragma once

#include "core/formula/program.h"

typedef struct VgPatchwork VgPatchwork;

typedef struct
{
  VgRect rect;            /* not empty */
  const VgProgram *where; /* lent; NULL: all of rect */
  int id;                 /* 0 or more; the higher is on top */
  gboolean solid;         /* for vg_patchwork_is_clear() */
} VgPatch;

/* Puts @cuts (of int64_t) in rising order, each once, and returns it. */
GArray *vg_cuts_sort (GArray *cuts);

/* Takes @patches (of VgPatch), which are in order of id. */
VgPatchwork *vg_patchwork_new (GArray *patches);
void vg_patchwork_free (VgPatchwork *patchwork);

/* Gives the id on top at @node, or -1, and lowers *@last_y so that it is sure to stay on top from
 * @node up to there. */
gboolean vg_patchwork_probe (const VgPatchwork *patchwork, VgVec node, VgSheet sheet, int *id,
                             int64_t *last_y, GError **error);

/* Narrows the x range of @columns to those that are sure to be like column @x. */
void vg_patchwork_narrow_columns (const VgPatchwork *patchwork, int64_t x, VgSheet sheet,
                                  VgRect *columns);

/* TRUE only if no solid patch is on top in @rect, and no `where` can fail there. */
gboolean vg_patchwork_is_clear (const VgPatchwork *patchwork, VgRect rect, VgSheet sheet);
