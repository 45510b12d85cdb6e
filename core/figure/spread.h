/* The sheets of a diagram on a page: a grid of panels at one pitch, each under its caption. A game
 * with only x and y is one panel with no caption. Any thread. */
#pragma once

#include "core/figure/figure.h"

/* The figures are borrowed, and differ only in their sheets and workings. */
typedef struct
{
  const VgFigure *figures;
  guint count;
  guint columns;
} VgSpread;

/* The width and the height of it all, at the viewport's pitch. */
VgPoint vg_spread_measure (const VgSpread *spread, const VgViewport *viewport);

/* As for one figure, over all of them. */
double vg_spread_get_natural_pitch (const VgSpread *spread, const VgViewport *viewport);
VgLayers vg_spread_get_crowded (const VgSpread *spread, const VgViewport *viewport);

/* Sets `columns` for a page of @size. Of the grids that allow a pitch of @enough it takes the
 * neatest, and if there is none the one that allows most. */
void vg_spread_arrange (VgSpread *spread, const VgViewport *viewport, VgPoint size, double enough);

/* Sets the pitch to the greatest that fits @box, and the origin to that of the first panel. */
void vg_spread_fit (const VgSpread *spread, VgViewport *viewport, VgBox box);

/* Draws more on the panel of @figure. */
typedef void (*VgPanelFunc) (const VgFigure *figure, const VgViewport *viewport, VgDraw *draw,
                             gpointer data);

/* Each of several panels is a group: see VG_PANEL_GROUP. Vectograms that are the same on all of
 * them stand only at the bottom left. */
void vg_spread_paint (const VgSpread *spread, const VgViewport *viewport, VgDraw *draw,
                      VgPanelFunc finish, gpointer data);
