/* Pixels: the size of a bitmap, and PNG. Any thread. */
#pragma once

#include "core/base/context.h"
#include "core/draw/draw.h"

#include <cairo.h>

/* Whether a page of @width by @height points can be a bitmap at @scale pixels to the point. */
gboolean vg_raster_check_size (double width, double height, double scale, GError **error);

/* Appends @surface to @png as a PNG file, which states its resolution unless @dpi is 0. */
gboolean vg_raster_encode (cairo_surface_t *surface, int dpi, GString *png,
                           const VgContext *context, GError **error);

/* A surface with the pixels of @image, each repeated so that there are about four to the point in
 * @box. Many viewers smooth an image whatever the file asks for, and would blur large cells. */
cairo_surface_t *vg_raster_enlarge (const VgImage *image, VgBox box);

/* FALSE with @error set unless @status is success. */
gboolean vg_raster_check_status (cairo_status_t status, GError **error);
