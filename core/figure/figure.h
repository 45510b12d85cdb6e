/* The one drawing path: a game, its solution and a view become calls of the drawing interface.
 * The cost of every call here follows what is visible, not the lattice. Any thread. */
#pragma once

#include "core/draw/draw.h"
#include "core/figure/workings.h"

/* A larger area has no labels or marks of its nodes, at any pitch. */
#define VG_MAX_LABELLED_NODES 300000

/* A move drawn on top of the layers, as in play. */
typedef struct
{
  VgState from;
  VgMove move;
  gboolean strong;
} VgTrailMove;

/* What to draw. Everything is borrowed. */
typedef struct
{
  const VgBoard *board;
  const VgView *view;
  const VgSolution *solution; /* may be unfinished; NULL draws the board alone */
  const VgWorkings *workings; /* may be NULL or lag behind the view: what it lacks is left out */
  gboolean stale; /* the solution and workings are an earlier game's: draw them dimmed */
  const char *active_vectogram; /* the name of the one to mark beside the lattice, or NULL */
  const VgTrailMove *trail;
  guint n_trail;
} VgFigure;

/* Where and how large to draw it. */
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

/* Sets the pitch and origin so that the area, with its axes, vectograms and any paths that leave
 * it, is centred in @box and as large as fits. The other fields must be set. A box with no bottom
 * (y1 = INFINITY) fits the width alone, from the top. */
void vg_figure_fit (const VgFigure *figure, VgViewport *viewport, VgBox box);

/* The box that vg_figure_fit() fits, at the viewport's pitch and origin. A few arrows may reach
 * past it, so size a page from the ink. */
VgBox vg_figure_get_extents (const VgFigure *figure, const VgViewport *viewport);

/* The pitch at which every value in the area has room at the viewport's type size. */
double vg_figure_get_natural_pitch (const VgFigure *figure, const VgViewport *viewport);

/* The least pitch at which values are still written. Below it the values layer is a heat map. */
double vg_figure_get_legible_pitch (const VgFigure *figure, const VgViewport *viewport);

/* The layers asked for that are too fine to draw in full at this pitch: values and stage numbers
 * become colours, and the arrows of the moves layer are left out, and dense paths are thinned. */
VgLayers vg_figure_get_crowded (const VgFigure *figure, const VgViewport *viewport);

/* The view's way of naming nodes, but plain if the lattice's edges do not pay y and -x. */
VgAxes vg_figure_get_axes (const VgBoard *board, const VgView *view);

/* Paints no background. Each layer of the view is a group with the layer's name; the other groups
 * are "lattice", "fence", "axes", "fates" (the tints of the cycles layer), "selection" and "trail".
 */
void vg_figure_paint (const VgFigure *figure, const VgViewport *viewport, VgDraw *draw);

/* The legend of what vg_figure_paint() shows, colour bar included, as the group "legend": rows no
 * wider than @width, from @corner at the top left. Returns the box that it fills, which has no
 * height if there is nothing to explain. With a NULL @draw it only measures. */
VgBox vg_figure_paint_legend (const VgFigure *figure, const VgViewport *viewport, VgPoint corner,
                              double width, VgDraw *draw);

/* A small picture that fills @box, with no text and no vectograms. */
void vg_figure_paint_thumbnail (const VgFigure *figure, VgBox box, VgDraw *draw);
