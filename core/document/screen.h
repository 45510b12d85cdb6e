/* One frame of a document on a screen: the figure, with its legend along the bottom. It needs no
 * window, so frames can be tested and timed without one. Main thread only. */
#pragma once

#include "core/document/document.h"

#include <cairo.h>

typedef struct
{
  VgFigure figure;
  gboolean has_backdrop;
  VgFigure backdrop; /* see vg_document_get_backdrop() */
  VgPalette palette;
  double width, height;
} VgScreen;

/* The document as it is now. The result borrows from it. */
VgScreen vg_screen_of_document (VgDocument *document, VgPalette palette, double width,
                                double height);

/* Sets the area and the window of @viewport: the lattice, and what the legend leaves free. */
void vg_screen_frame (const VgScreen *screen, VgViewport *viewport);

/* The same, and then makes the figure fill the window. */
void vg_screen_fit (const VgScreen *screen, VgViewport *viewport);

/* Paints every pixel. @viewport must have been framed. */
void vg_screen_paint (const VgScreen *screen, const VgViewport *viewport, cairo_t *cr);
