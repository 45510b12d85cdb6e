/* Where the lattice lies on a screen or a page. Any thread. */
#pragma once

#include "core/base/types.h"
#include "core/draw/draw.h"

/* A larger area has no labels or marks of its nodes, at any pitch. */
#define VG_MAX_LABELLED_NODES 300000

typedef struct
{
  VgRect area;       /* the nodes to draw: the lattice or a part of it */
  VgPoint origin;    /* where the node (0, 0) falls */
  double pitch;      /* from one node to the next */
  double type_size;  /* of axes and legends; values are set near it, as room allows */
  double resolution; /* image pixels to the page unit, at most */
  /* On screen, only `window` is painted, rulers stay at its edges when the axes are out of sight,
   * and values give way to a heat map by degrees. On paper all of the area is painted. */
  gboolean on_screen;
  VgBox window;
  double covered;    /* the width at its right that other things may lie over */
  double band_scale; /* of the vectograms, up to 1; with 0 it follows the size of the area */
  gboolean on_slide; /* the page cannot grow taller */
  double
      label_room; /* in type sizes: the numbers at the nodes are set as if one needed this pitch */
} VgViewport;

static inline VgPoint
vg_viewport_to_page (const VgViewport *viewport, VgVec node)
{
  return (VgPoint){ viewport->origin.x + (double) node.x * viewport->pitch,
                    viewport->origin.y - (double) node.y * viewport->pitch };
}

/* The nearest node, in the area or not. */
VgVec vg_viewport_to_node (const VgViewport *viewport, VgPoint point);

/* The cells of @nodes: each reaches half a pitch from its node. */
VgBox vg_viewport_get_cells (const VgViewport *viewport, VgRect nodes);

/* The nodes whose cells @box touches, in the area or not. */
VgRect vg_viewport_get_nodes (const VgViewport *viewport, VgBox box);

/* The nodes of the area whose cells can be seen. */
VgRect vg_viewport_get_visible (const VgViewport *viewport);

/* Multiplies the pitch by @factor, and keeps what is at @fixed there. */
void vg_viewport_zoom (VgViewport *viewport, VgPoint fixed, double factor);

/* The smallest size at which numbers are still written at the nodes. */
double vg_viewport_get_least_type (const VgViewport *viewport);
