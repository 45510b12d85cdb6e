/* The drawing interface: all that a figure may ask of the screen or of a file format.
 *
 * Lengths are in page units (pixels on screen, points on paper), with y downward. A VgDraw is used
 * by one thread at a time. */
#pragma once

#include "core/draw/palette.h"

typedef struct
{
  double x, y;
} VgPoint;

/* x0 <= x1 and y0 <= y1, so (x0, y0) is the top left corner. */
typedef struct
{
  double x0, y0, x1, y1;
} VgBox;

static inline VgBox
vg_box_grow (VgBox box, double by)
{
  return (VgBox){ box.x0 - by, box.y0 - by, box.x1 + by, box.y1 + by };
}

static inline VgBox
vg_box_union (VgBox a, VgBox b)
{
  return (VgBox){ MIN (a.x0, b.x0), MIN (a.y0, b.y0), MAX (a.x1, b.x1), MAX (a.y1, b.y1) };
}

static inline gboolean
vg_box_overlaps (VgBox a, VgBox b)
{
  return a.x0 < b.x1 && b.x0 < a.x1 && a.y0 < b.y1 && b.y0 < a.y1;
}

static inline gboolean
vg_box_contains (VgBox box, VgPoint point)
{
  return point.x >= box.x0 && point.x <= box.x1 && point.y >= box.y0 && point.y <= box.y1;
}

static inline gboolean
vg_box_holds (VgBox outer, VgBox inner)
{
  return vg_box_contains (outer, (VgPoint){ inner.x0, inner.y0 })
         && vg_box_contains (outer, (VgPoint){ inner.x1, inner.y1 });
}

/* Narrows *@start..*@end, shares of the way from @from to @to, to what lies in @box. FALSE if
 * nothing does. */
gboolean vg_box_cut_line (VgBox box, VgPoint from, VgPoint to, double *start, double *end);

static inline VgPoint
vg_point_between (VgPoint from, VgPoint to, double share)
{
  return (VgPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static inline VgBox
vg_box_around (VgPoint centre, double radius)
{
  return (VgBox){ centre.x - radius, centre.y - radius, centre.x + radius, centre.y + radius };
}

typedef enum
{
  VG_DASH_SOLID,
  VG_DASH_DASHED,
  VG_DASH_DOTTED,
  VG_DASH_DASH_DOT,
  VG_DASH_LONG,
  VG_DASH_PAIRED_DOTS,
} VgDash;

/* Lines have butt caps and round joins. */
typedef struct
{
  VgRole role; /* VG_ROLE_NONE draws nothing */
  double width;
  VgDash dash;
} VgPen;

#define VG_PEN_NONE ((VgPen){ VG_ROLE_NONE, 0, VG_DASH_SOLID })

/* Fills @lengths with the pen's dashes and gaps in turn, and returns how many; 0 if it is solid. */
guint vg_pen_get_dashes (VgPen pen, double lengths[4]);

/* An arrow is its shaft, stroked from `from` to `neck`, and its head, filled in the pen's colour.
 */
typedef struct
{
  VgPoint from, neck;
  VgPoint head[4]; /* the tip, a barb, the notch, the other barb */
  double head_length, head_width;
} VgArrowShape;

VgArrowShape vg_arrow_get_shape (VgPoint from, VgPoint to, VgPen pen);

typedef enum
{
  VG_ALIGN_LEFT,
  VG_ALIGN_CENTRE,
  VG_ALIGN_RIGHT,
} VgAlign;

/* The usual family, which also lends the glyphs that another lacks. */
#define VG_FONT_FAMILY "DejaVu Sans"

/* A font is of the family that its thread is using: see vg_typeface_use(). */
typedef struct
{
  double size; /* the em */
  gboolean bold, italic;
} VgFont;

/* In ems: the height of a digit, and how far any letter reaches above and below the baseline. */
#define VG_FONT_DIGIT_HEIGHT 0.73
#define VG_FONT_ASCENT 0.93
#define VG_FONT_DESCENT 0.24

/* The width of one line of UTF-8 @text, unhinted: the same for every back end. Any thread. */
double vg_font_measure (VgFont font, const char *text);

/* @text, or as much of it as fits @width with an ellipsis, on one line. The caller frees it. */
char *vg_font_shorten (VgFont font, const char *text, double width);

/* The lines, NULL-terminated, into which @text breaks to fit @width: at spaces, where there are
 * any. After @most lines the rest is one more, however wide. The caller frees them. */
GStrv vg_font_wrap (VgFont font, const char *text, double width, guint most);

typedef struct
{
  VgFont font;
  VgRole role;
  VgAlign align;
} VgTextStyle;

/* Rows from the top, each pixel 0xAARRGGBB with an alpha of 0 (and then all 0) or 255. It is
 * stretched over its box with sharp edges. */
typedef struct
{
  int width, height;
  guint32 *pixels;
} VgImage;

typedef struct VgDraw VgDraw;

/* What a back end provides. Nothing passed in outlives the call. */
typedef struct
{
  /* Groups nest. @name is ASCII, fit for an XML id, and used once in a figure. */
  void (*begin_group) (VgDraw *draw, const char *name);
  void (*end_group) (VgDraw *draw);
  void (*line) (VgDraw *draw, const VgPoint *points, guint n_points, VgPen pen);
  void (*arrow) (VgDraw *draw, VgPoint from, VgPoint to, VgPen pen);
  /* Shapes are filled first, then stroked. */
  void (*polygon) (VgDraw *draw, const VgPoint *points, guint n_points, VgRole fill, VgPen pen);
  void (*rect) (VgDraw *draw, VgBox box, VgRole fill, VgPen pen);
  void (*circle) (VgDraw *draw, VgPoint centre, double radius, VgRole fill, VgPen pen);
  /* One line of plain text, never markup; @at is on its baseline. Besides users' text, figures use
   * the signs − ∞ ≥ ≤ … × ± and the apostrophe ’. */
  void (*text) (VgDraw *draw, VgPoint at, const char *text, VgTextStyle style);
  void (*image) (VgDraw *draw, VgBox box, const VgImage *image);
  gboolean (*goes_on) (VgDraw *draw, gsize planned); /* may be NULL */
} VgDrawOps;

/* A back end's own struct starts with this. */
struct VgDraw
{
  const VgDrawOps *ops;
  VgPalette palette;
  guint panel; /* that is being drawn, from 1; or 0 */
};

/* The group of a panel. Its name, and that of each group in it, ends in a hyphen and its number. */
#define VG_PANEL_GROUP "sheet"

/* FALSE once drawing is in vain: it was cancelled, or there is no room for what has been drawn, or
 * for a list of @planned marks. Whoever owns @draw knows which. Ask in every long loop. */
static inline gboolean
vg_draw_goes_on (VgDraw *draw, gsize planned)
{
  return draw == NULL || draw->ops->goes_on == NULL || draw->ops->goes_on (draw, planned);
}

void vg_draw_begin_group (VgDraw *draw, const char *name);

static inline void
vg_draw_end_group (VgDraw *draw)
{
  draw->ops->end_group (draw);
}

static inline void
vg_draw_polyline (VgDraw *draw, const VgPoint *points, guint n_points, VgPen pen)
{
  draw->ops->line (draw, points, n_points, pen);
}

static inline void
vg_draw_line (VgDraw *draw, VgPoint from, VgPoint to, VgPen pen)
{
  draw->ops->line (draw, (VgPoint[]){ from, to }, 2, pen);
}

static inline void
vg_draw_arrow (VgDraw *draw, VgPoint from, VgPoint to, VgPen pen)
{
  draw->ops->arrow (draw, from, to, pen);
}

static inline void
vg_draw_polygon (VgDraw *draw, const VgPoint *points, guint n_points, VgRole fill, VgPen pen)
{
  draw->ops->polygon (draw, points, n_points, fill, pen);
}

static inline void
vg_draw_rect (VgDraw *draw, VgBox box, VgRole fill, VgPen pen)
{
  draw->ops->rect (draw, box, fill, pen);
}

static inline void
vg_draw_circle (VgDraw *draw, VgPoint centre, double radius, VgRole fill, VgPen pen)
{
  draw->ops->circle (draw, centre, radius, fill, pen);
}

static inline void
vg_draw_text (VgDraw *draw, VgPoint at, const char *text, VgTextStyle style)
{
  draw->ops->text (draw, at, text, style);
}

static inline void
vg_draw_image (VgDraw *draw, VgBox box, const VgImage *image)
{
  draw->ops->image (draw, box, image);
}
