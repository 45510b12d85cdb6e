/* A page as a file: PNG through cairo, and the way to the other formats. */
#include "core/draw/page-private.h"

#include "core/base/memory.h"
#include "core/draw/cairo-draw.h"
#include "core/draw/pdf.h"
#include "core/draw/raster.h"
#include "core/draw/svg.h"
#include "core/draw/tikz.h"

#include <math.h>

/* About the most that a mark takes in a file, or in cairo on its way there. */
#define MARK_BYTES 200

gboolean
vg_page_check_memory (const VgPage *page, const VgContext *context, GError **error)
{
  return vg_memory_check (context, (double) vg_page_count_marks (page) * MARK_BYTES, error);
}

gboolean
vg_page_paint_surface (const VgPage *page, cairo_surface_t *surface, double scale,
                       const VgContext *context, GError **error)
{
  VgPalette palette = vg_page_get_options (page)->palette;
  cairo_t *cr = cairo_create (surface);

  vg_cairo_set_colour (cr, vg_palette_get_colour (palette, VG_ROLE_PAPER));
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);

  VgCairoDraw *draw = vg_cairo_draw_new (cr, palette, VG_CAIRO_EXACT);
  gboolean painted = vg_page_paint (page, vg_cairo_draw_get (draw), context, error);
  vg_cairo_draw_free (draw);

  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  return painted && vg_raster_check_status (status, error);
}

cairo_surface_t *
vg_page_render (const VgPage *page, double scale, const VgContext *context, GError **error)
{
  double width = vg_page_get_width (page), height = vg_page_get_height (page);

  if (!vg_raster_check_size (width, height, scale, error))
    return NULL;

  static const cairo_user_data_key_t key;
  int across = (int) MAX (1, round (width * scale)), down = (int) MAX (1, round (height * scale));
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_RGB24, across);
  guint8 *pixels = vg_memory_alloc (context, down, (gsize) stride, error);
  if (pixels == NULL)
    return NULL;

  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_RGB24, across, down, stride);
  if (cairo_surface_set_user_data (surface, &key, pixels, vg_memory_free) != CAIRO_STATUS_SUCCESS)
    {
      cairo_surface_finish (surface);
      vg_memory_free (pixels);
    }
  if (!vg_page_paint_surface (page, surface, scale, context, error))
    g_clear_pointer (&surface, cairo_surface_destroy);
  return surface;
}

static gboolean
append_png (const VgPage *page, GString *file, const VgContext *context, GError **error)
{
  int dpi = vg_page_get_options (page)->dpi;
  cairo_surface_t *surface = vg_page_render (page, dpi / VG_POINTS_PER_INCH, context, error);

  if (surface == NULL)
    return FALSE;
  gboolean encoded = vg_raster_encode (surface, dpi, file, context, error);
  cairo_surface_destroy (surface);
  return encoded;
}

gboolean
vg_page_write (const VgPage *page, VgOutput *output, const VgContext *context, GError **error)
{
  static gboolean (*const appenders[VG_N_FORMATS]) (const VgPage *, GString *, const VgContext *,
                                                    GError **) = {
    [VG_FORMAT_SVG] = vg_svg_append,
    [VG_FORMAT_PDF] = vg_pdf_append,
    [VG_FORMAT_TIKZ] = vg_tikz_append,
    [VG_FORMAT_PNG] = append_png,
  };
  /* The limits on a page bound its file, and a pipe is better off with nothing than with a part. */
  g_autoptr (GString) file = g_string_new (NULL);

  return vg_page_check_memory (page, context, error)
         && appenders[vg_page_get_options (page)->format](page, file, context, error)
         && vg_output_write (output, file->str, file->len, error);
}

gboolean
vg_page_save (const VgPage *page, const char *path, const VgContext *context, GError **error)
{
  g_autoptr (VgOutput) output = vg_output_open (path, error);

  return output != NULL && vg_page_write (page, output, context, error)
         && !vg_context_is_stopped (context, error) && vg_output_commit (output, error);
}
