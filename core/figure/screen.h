/* One frame of a document on a screen. It needs no window, so frames can be tested and timed
 * without one.
 *
 * A fitted figure leaves a part of the screen free, the aside. All that comes and goes, or changes
 * its size, is put there: the legend, warnings and bars. So the figure need not move for them. */
#pragma once

#include "core/figure/figure.h"

#include <cairo.h>

typedef enum
{
  VG_ASIDE_COLUMN,    /* on the right; a figure that is zoomed in runs on under it */
  VG_ASIDE_STRIP,     /* along the bottom */
  VG_ASIDE_LOW_STRIP, /* the same, but too low for a bar */
} VgAside;

typedef struct
{
  VgFigure figure;
  VgPalette palette;
  double width, height;
  /* On a small lattice, type shrinks as far as the least size to keep the values in sight. */
  double type_size, least_type_size;
  VgAside aside;
  gboolean editable; /* so a fit leaves room for the vectograms of bands to come */
} VgScreen;

/* The aside that costs the fit of @part least. An empty part is the whole figure, here and below.
 */
VgAside vg_screen_choose_aside (const VgScreen *screen, VgRect part, gboolean has_bar);

/* Where the aside is, and the rest of the screen. */
VgBox vg_screen_get_aside (const VgScreen *screen);
VgBox vg_screen_get_room (const VgScreen *screen);

/* Sets the area, type size and window of @viewport. */
void vg_screen_arrange (const VgScreen *screen, VgViewport *viewport);

/* The same, and then makes the nodes of @part fill the room. */
void vg_screen_fit (const VgScreen *screen, VgRect part, VgViewport *viewport);

/* Makes the vectograms as small as they must be to stay in sight, and leaves the lattice alone. */
void vg_screen_fit_bands (const VgScreen *screen, VgViewport *viewport);

/* The part to fit for much the same picture as @viewport gives. */
VgRect vg_screen_get_part (const VgScreen *screen, const VgViewport *viewport);

/* Paints every pixel. @viewport must have been arranged. */
void vg_screen_paint (const VgScreen *screen, const VgViewport *viewport, cairo_t *cr);

/* Paints the legend from (0, 0), or with a NULL @cr only measures it. Returns its height. */
double vg_screen_paint_legend (const VgScreen *screen, const VgViewport *viewport, double width,
                               cairo_t *cr);
