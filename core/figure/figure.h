/* The one drawing path: a game, its solution and a view become calls of the drawing interface.
 * The cost of every call here follows what is visible, not the lattice. Any thread. */
#pragma once

#include "core/figure/layers.h"

/* Sets the pitch and origin so that the area, with its axes, vectograms and any paths that leave
 * it, is centred in @box and as large as fits. The other fields must be set. A box with no bottom
 * (y1 = INFINITY) fits the width alone, from the top. */
void vg_figure_fit (const VgFigure *figure, VgViewport *viewport, VgBox box);

/* The box that vg_figure_fit() fits, at the viewport's pitch and origin. A few arrows may reach
 * past it, so size a page from the ink. */
VgBox vg_figure_get_extents (const VgFigure *figure, const VgViewport *viewport);

/* Whether some far arrow is cut short. It widens *@box to hold their stubs, which may reach
 * past the extents. */
gboolean vg_figure_find_stubs (const VgFigure *figure, const VgViewport *viewport, VgBox *box);

/* The pitch at which every value in the area has room at the viewport's type size. */
double vg_figure_get_natural_pitch (const VgFigure *figure, const VgViewport *viewport);

/* The layers asked for that are too fine to draw in full at this pitch: values and stage numbers
 * become colours, and the arrows of the moves layer are left out, and dense paths are thinned. */
VgLayers vg_figure_get_crowded (const VgFigure *figure, const VgViewport *viewport);

/* The token whose piece is at @point, or -1. */
int vg_figure_pick_piece (const VgFigure *figure, const VgViewport *viewport, VgPoint point);

/* Paints no background. Each layer of the view is a group with the layer's name; the other groups
 * are "lattice", "fence", "axes", "fates" (the tints of the cycles layer), "selection", "trail",
 * "curves" and "notes". Lines of play may lie on "ribbons". With tokens there are "terrain",
 * "capture" and "pieces" too. */
void vg_figure_paint (const VgFigure *figure, const VgViewport *viewport, VgDraw *draw);

/* Only the group "axes", which costs the same whatever the layers. */
void vg_figure_paint_axes (const VgFigure *figure, const VgViewport *viewport, VgDraw *draw);

/* The part of the screen that moves with the lattice. The rest has rulers at its edges. */
VgBox vg_figure_get_moving_part (const VgFigure *figure, const VgViewport *viewport);

/* The legend of what vg_figure_paint() shows, colour bar included, as the group "legend": rows no
 * wider than @width, from @corner at the top left. Returns the box that it fills, which has no
 * height if there is nothing to explain. With a NULL @draw it only measures. */
VgBox vg_figure_paint_legend (const VgFigure *figure, const VgViewport *viewport, VgPoint corner,
                              double width, VgDraw *draw);

/* The same for @count figures of one view, which show several sheets side by side. */
VgBox vg_figures_paint_legend (const VgFigure *figures, guint count, const VgViewport *viewport,
                               VgPoint corner, double width, VgDraw *draw);

/* A small picture that fills @box, with no text and no vectograms. */
void vg_figure_paint_thumbnail (const VgFigure *figure, VgBox box, VgDraw *draw);
