/* A set of nodes, as a drawing tool makes it. Its cost follows its outline, not its area. Not
 * thread-safe. */
#pragma once

#include "core/base/types.h"

typedef struct VgShape VgShape;

/* The nodes of @rect, which may be empty or unbounded. */
VgShape *vg_shape_new (VgRect rect);
VgShape *vg_shape_copy (const VgShape *shape);
void vg_shape_free (VgShape *shape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgShape, vg_shape_free)

void vg_shape_add_rect (VgShape *shape, VgRect rect);
void vg_shape_remove_rect (VgShape *shape, VgRect rect);
void vg_shape_add (VgShape *shape, const VgShape *other);
void vg_shape_remove (VgShape *shape, const VgShape *other);
void vg_shape_clip (VgShape *shape, VgRect rect);

/* Adds a line of nodes from @from to @to in which each is next to the last in a row or a column, so
 * that as a fence it has no gap. A very long slanting line is made of coarser steps. */
void vg_shape_add_line (VgShape *shape, VgVec from, VgVec to);

gboolean vg_shape_is_empty (const VgShape *shape);
gboolean vg_shape_meets (const VgShape *shape, VgRect rect);
gboolean vg_shape_covers (const VgShape *shape, VgRect rect);
VgRect vg_shape_get_bounds (const VgShape *shape);

/* Few rectangles (of VgRect) that make up the shape and do not overlap. The caller unrefs them. */
GArray *vg_shape_list_rects (const VgShape *shape);
