/* Any drawing, laid out on a page with its title and legend, and written as SVG, PDF, TikZ or PNG.
 *
 * The page is sized from the ink, so a drawing may put ink anywhere. A page holds a record of the
 * drawing and nothing of its source. These calls block. Any thread, one at a time for each page. */
#pragma once

#include "core/base/context.h"
#include "core/base/output.h"
#include "core/draw/draw.h"
#include "core/draw/options.h"

#include <cairo.h>

/* The blank border around the ink, in points. */
#define VG_PAGE_MARGIN 4.0

/* What a drawing is given to fill, in points. */
typedef struct
{
  double width;  /* to aim for; 0 asks for the drawing's natural size */
  double height; /* not to pass */
  double type_size;
  double resolution; /* image pixels to the point, at most */
} VgRoom;

/* A drawing's own coordinates, y upward. TikZ is written in them. */
typedef struct
{
  VgPoint origin;
  double unit; /* in points; 0 if it has none */
} VgUnits;

typedef struct
{
  /* Called several times, with the width corrected by what the ink overshot. The last call is the
   * one that is kept. @units starts as all zero and may be left so. */
  void (*paint) (VgDraw *draw, const VgRoom *room, VgUnits *units, gpointer data);
  /* Then, if a legend is wanted: it paints from (0, 0) down, in rows within @width. May be NULL. */
  void (*paint_legend) (VgDraw *draw, double width, gpointer data);
  gpointer data;
  const char *name; /* borrowed; what a PDF is called if the page has no title. May be NULL. */
  /* Like the legend and after it, but never left out: the drawing is of no use without it. */
  void (*paint_caption) (VgDraw *draw, double width, gpointer data);
} VgArtwork;

typedef struct VgPage VgPage;

/* NULL on cancellation, or with VG_ERROR_LIMIT if the page would be too large for its format. */
VgPage *vg_page_new (const VgArtwork *artwork, const VgPageOptions *options,
                     const VgContext *context, GError **error);
void vg_page_free (VgPage *page);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgPage, vg_page_free)

/* The options that it was made with, the resolution and the font decided. */
const VgPageOptions *vg_page_get_options (const VgPage *page);
/* The title, or else the artwork's name; may be empty. */
const char *vg_page_get_name (const VgPage *page);
double vg_page_get_width (const VgPage *page);
double vg_page_get_height (const VgPage *page);
gsize vg_page_count_marks (const VgPage *page);
VgUnits vg_page_get_units (const VgPage *page);

/* What the user should know of the page, as translated sentences; NULL-terminated. */
const char *const *vg_page_get_warnings (const VgPage *page);
void vg_page_warn (VgPage *page, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Paints all but the paper, with (0, 0) at the top left corner. FALSE if it was cancelled. */
gboolean vg_page_paint (const VgPage *page, VgDraw *draw, const VgContext *context, GError **error);

/* The page on white, at @scale pixels to the point. NULL with VG_ERROR_LIMIT or VG_ERROR_MEMORY if
 * that is too large. The caller destroys it. */
cairo_surface_t *vg_page_render (const VgPage *page, double scale, const VgContext *context,
                                 GError **error);

/* Writes the page in its format. The caller commits @output. */
gboolean vg_page_write (const VgPage *page, VgOutput *output, const VgContext *context,
                        GError **error);

/* Writes the file @path whole, or leaves it as it was. */
gboolean vg_page_save (const VgPage *page, const char *path, const VgContext *context,
                       GError **error);
