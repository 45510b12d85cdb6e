/* How a drawing is put on a page: the choices that do not depend on what it shows. Lengths are in
 * points, 72 to the inch. Any thread. */
#pragma once

#include "core/draw/palette.h"

#define VG_POINTS_PER_INCH 72.0
#define VG_POINTS_PER_MM (VG_POINTS_PER_INCH / 25.4)

/* The longest side is within what PDF readers and TeX can handle. */
#define VG_MIN_PAGE_WIDTH (20 * VG_POINTS_PER_MM)
#define VG_MAX_PAGE_SIDE (5000 * VG_POINTS_PER_MM)
#define VG_USUAL_PAGE_WIDTH (170 * VG_POINTS_PER_MM)
#define VG_MIN_TYPE_SIZE 4
#define VG_MAX_TYPE_SIZE 72
#define VG_SLIDE_ASPECT (16.0 / 9)
#define VG_MIN_DPI 30
#define VG_MAX_DPI 2400

typedef enum
{
  VG_FORMAT_SVG,
  VG_FORMAT_PDF,
  VG_FORMAT_TIKZ,
  VG_FORMAT_PNG,
  VG_N_FORMATS,
} VgFormat;

typedef struct
{
  VgFormat format;
  VgPalette palette; /* VG_PALETTE_COLOUR or VG_PALETTE_BOOK */
  double width;      /* of the whole page; 0 lets the drawing choose */
  double type_size;
  int dpi;           /* of a PNG; 0 is 300, or less if the page is large */
  gboolean fragment; /* TikZ to \input, and not a document of its own */
  gboolean legend;
  const char *title; /* borrowed; NULL or empty for none */
  const char *font;  /* borrowed; the name of a family, or NULL for the usual one */
  gboolean slide;    /* 16 by 9 at its width, which must be set; the drawing fills it */
} VgPageOptions;

/* SVG in colour, as wide as it likes, in 9-point type with a legend and no title. */
void vg_page_options_init (VgPageOptions *options);

/* Makes it a slide of a PDF, with type that can be read across a room. A @width of 0 is the usual.
 */
void vg_page_options_make_slide (VgPageOptions *options, double width);

/* The family that the page is set in, interned. NULL is the usual one, which also serves for TikZ
 * and for a font that is not installed. */
const char *vg_page_options_find_font (const VgPageOptions *options);

/* The ending of a file's name, without its dot, and the name of the format for people. */
const char *vg_format_get_suffix (VgFormat format);
const char *vg_format_get_title (VgFormat format);

/* The parsers follow core/format/parse.h. */

/* A suffix, or "tikz". */
gboolean vg_format_parse (const char *text, VgFormat *format, GError **error);

/* The format that the ending of @path stands for. */
gboolean vg_format_from_path (const char *path, VgFormat *format, GError **error);

/* "colour" or "book", and the usual other names of the two. */
gboolean vg_page_parse_style (const char *text, VgPalette *palette, GError **error);

/* A number and mm, cm, in or pt. A bare number is in millimetres. */
gboolean vg_page_parse_width (const char *text, double *width, GError **error);

/* A number of points, with or without pt. */
gboolean vg_page_parse_type_size (const char *text, double *size, GError **error);
