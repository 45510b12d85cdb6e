/* What tools and handles draw over the figure, in the canvas's pixels. */
#pragma once

#include "ui/canvas/canvas.h"

void vg_sketch_set_colour (VgCanvas *canvas, cairo_t *cr, VgRole role, double opacity);

/* The cells of @nodes, cut off a little outside the canvas, and never too small to see. */
VgBox vg_sketch_get_box (VgCanvas *canvas, VgRect nodes);

/* Tints the cells of @nodes, and outlines them if @outline. */
void vg_sketch_cells (VgCanvas *canvas, cairo_t *cr, VgRect nodes, VgRole role, gboolean outline);

/* A few words in a box beside @point, kept within the canvas. */
void vg_sketch_caption (VgCanvas *canvas, cairo_t *cr, VgPoint point, const char *text);
