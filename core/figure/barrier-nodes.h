/* What the layers of the exact barrier and of the direct one have in common. @layer is either. */
#pragma once

#include "core/figure/layer.h"
#include "core/figure/marks.h"

/* Works out the exact barrier, unless that is done. */
gboolean vg_barrier_nodes_find_exact (const VgWork *work, GError **error);
void vg_barrier_nodes_add_notes (VgWorkings *workings, VgLayer layer, const VgBarrier *barrier);

/* The workings' barrier, if it is the view's first player's. */
const VgBarrier *vg_barrier_nodes_get (const VgPainting *painting, VgLayer layer);
gboolean vg_barrier_nodes_prepare (VgPainting *painting, VgLayer layer);

/* Adds the arrows of the safe moves. */
void vg_barrier_nodes_plan (VgPainting *painting, VgLayer layer);
void vg_barrier_nodes_paint (const VgPainting *painting, VgLayer layer, VgMark mark, VgRole role);

/* Adds the keys of the arrows, which are known by the @mark that they leave. */
void vg_barrier_nodes_explain (const VgPainting *painting, VgLayer layer, VgMark mark, VgRole role,
                               GArray *keys);
