/* The cairo back end: the screen, PNG and PDF. */
#pragma once

#include "core/draw/draw.h"

#include <cairo.h>

typedef struct VgCairoDraw VgCairoDraw;

typedef enum
{
  VG_CAIRO_EXACT,  /* for files: geometry as given, and text that a PDF reader can select */
  VG_CAIRO_SCREEN, /* for speed and sharpness: cached glyphs, and rectangles on whole pixels */
} VgCairoMode;

/* Draws on @cr, whose user units are the page units. It paints no background. Calls are batched,
 * so free it before drawing on @cr in any other way. Cheap enough to make for each frame. */
VgCairoDraw *vg_cairo_draw_new (cairo_t *cr, VgPalette palette, VgCairoMode mode);
void vg_cairo_draw_free (VgCairoDraw *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgCairoDraw, vg_cairo_draw_free)

VgDraw *vg_cairo_draw_get (VgCairoDraw *self);

void vg_cairo_set_colour (cairo_t *cr, VgColour colour);
