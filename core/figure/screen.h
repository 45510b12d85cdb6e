/* One frame of a document on a screen: the figure, with its legend along the bottom. It needs no
 * window, so frames can be tested and timed without one. */
#pragma once

#include "core/figure/figure.h"

#include <cairo.h>

typedef struct
{
  VgFigure figure;
  VgPalette palette;
  double width, height;
  /* On a small lattice, type shrinks as far as the least size to keep the values in sight. */
  double type_size, least_type_size;
} VgScreen;

/* Sets the area, type size and window of @viewport; the window is what the legend leaves free. */
void vg_screen_arrange (const VgScreen *screen, VgViewport *viewport);

/* The same, and then makes the nodes of @part fill the window, or the figure if that is empty. */
void vg_screen_fit (const VgScreen *screen, VgRect part, VgViewport *viewport);

/* The part to fit for much the same picture as @viewport gives. */
VgRect vg_screen_get_part (const VgViewport *viewport);

/* Paints every pixel. @viewport must have been arranged. */
void vg_screen_paint (const VgScreen *screen, const VgViewport *viewport, cairo_t *cr);
