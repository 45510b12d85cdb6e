#include "core/draw/raster.h"

#include "core/base/error.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define MAX_SIDE 32767 /* cairo's */
#define MAX_MEGAPIXELS 200
#define MAX_ENLARGED_SIDE 1600

/* The signature and the header chunk. */
#define PNG_HEADER_SIZE 33

gboolean
vg_raster_check_size (double width, double height, double scale, GError **error)
{
  double across = round (width * scale), down = round (height * scale);

  if (MAX (across, down) <= MAX_SIDE && across * down <= MAX_MEGAPIXELS * 1e6)
    return TRUE;
  return vg_fail (
      error, VG_ERROR_LIMIT, 0,
      _ ("a picture of %.0f by %.0f pixels is past the limit of %d a side and %d million "
         "in all; choose a lower resolution or a smaller width"),
      across, down, MAX_SIDE, MAX_MEGAPIXELS);
}

gboolean
vg_raster_check_status (cairo_status_t status, GError **error)
{
  if (status == CAIRO_STATUS_SUCCESS)
    return TRUE;
  return vg_fail (error, status == CAIRO_STATUS_NO_MEMORY ? VG_ERROR_MEMORY : VG_ERROR_LIMIT, 0,
                  _ ("the figure could not be drawn: %s"), cairo_status_to_string (status));
}

static guint32
compute_crc (const guint8 *bytes, gsize size)
{
  guint32 crc = G_MAXUINT32;

  for (gsize i = 0; i < size; i++)
    {
      crc ^= bytes[i];
      for (int bit = 0; bit < 8; bit++)
        crc = crc & 1 ? 0xEDB88320 ^ (crc >> 1) : crc >> 1;
    }
  return ~crc;
}

/* cairo writes no pHYs chunk, and without one a picture is placed at the wrong size. */
static void
insert_resolution (GString *png, gssize position, int dpi)
{
  guint8 chunk[] = { 0, 0, 0, 9, 'p', 'H', 'Y', 's', [16] = 1, [20] = 0 };
  guint32 per_metre = GUINT32_TO_BE ((guint32) lround (dpi / 0.0254));

  memcpy (chunk + 8, &per_metre, 4);
  memcpy (chunk + 12, &per_metre, 4);
  guint32 crc = GUINT32_TO_BE (compute_crc (chunk + 4, 13));
  memcpy (chunk + 17, &crc, 4);
  g_string_insert_len (png, position, (const char *) chunk, sizeof chunk);
}

typedef struct
{
  GString *png;
  const VgContext *context;
} Sink;

static cairo_status_t
append_bytes (void *closure, const unsigned char *bytes, unsigned int size)
{
  Sink *sink = closure;

  g_string_append_len (sink->png, (const char *) bytes, size);
  return vg_context_is_stopped (sink->context, NULL) ? CAIRO_STATUS_WRITE_ERROR
                                                     : CAIRO_STATUS_SUCCESS;
}

gboolean
vg_raster_encode (cairo_surface_t *surface, int dpi, GString *png, const VgContext *context,
                  GError **error)
{
  gssize start = (gssize) png->len;
  cairo_status_t status =
      cairo_surface_write_to_png_stream (surface, append_bytes, &(Sink){ png, context });

  if (vg_context_is_stopped (context, error) || !vg_raster_check_status (status, error))
    return FALSE;
  if (dpi > 0)
    insert_resolution (png, start + PNG_HEADER_SIZE, dpi);
  return TRUE;
}

static int
choose_factor (int pixels, double points)
{
  return MAX (1, (int) (MIN (4 * points, MAX_ENLARGED_SIDE) / pixels));
}

cairo_surface_t *
vg_raster_enlarge (const VgImage *image, VgBox box)
{
  int across = choose_factor (image->width, box.x1 - box.x0),
      down = choose_factor (image->height, box.y1 - box.y0);
  int width = image->width * across, height = image->height * down;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (surface);

  if (pixel == NULL)
    return surface;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      *pixel++ = image->pixels[(gsize) (y / down) * image->width + x / across];
  cairo_surface_mark_dirty (surface);
  return surface;
}
