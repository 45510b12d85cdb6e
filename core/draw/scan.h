/* Fills and strokes small shapes straight into the pixels of a cairo image. cairo spends far longer
 * in setting up for an arrow than in drawing it, and a screen may hold ten thousand. Each pixel is
 * covered by the share of it that lies in the shape, so the picture looks as cairo's. Any thread.
 */
#pragma once

#include "core/draw/draw.h"

#include <cairo.h>

typedef struct VgScan VgScan;

/* Takes the target, the transformation and the clip that @cr has now. NULL unless they are an
 * image, a shift and an even scale, and a rectangle of whole pixels. */
VgScan *vg_scan_new (cairo_t *cr);
void vg_scan_free (VgScan *self);

/* Gives the pixels back. Call it before cairo touches them. */
void vg_scan_yield (VgScan *self);

/* These draw nothing, and return FALSE, if the shape is one that cairo does better: very large, or
 * of many points. A polygon must not cross itself. */
gboolean vg_scan_fill (VgScan *self, const VgPoint *points, guint n_points, VgColour colour);
gboolean vg_scan_stroke (VgScan *self, const VgPoint *points, guint n_points, gboolean closed,
                         VgPen pen, VgColour colour);

/* What lies between the two circles; @inner may be 0. */
gboolean vg_scan_fill_ring (VgScan *self, VgPoint centre, double inner, double outer,
                            VgColour colour);
