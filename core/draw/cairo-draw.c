#include "core/draw/cairo-draw.h"

#include "core/draw/font.h"
#include "core/draw/scan.h"

#include <math.h>

/* On screen a dot this small is a square of whole pixels, which is sharper and far quicker. */
#define SQUARE_DOT_RADIUS 1.6

struct VgCairoDraw
{
  VgDraw draw;
  cairo_t *cr;
  gboolean screen;
  VgScan *scan; /* or NULL */
  /* At most one batch is open: rectangles in cairo's path, or glyphs. */
  VgRole rect_role;
  GArray *glyphs; /* of cairo_glyph_t */
  VgTextStyle glyph_style;
  const VgNumerals *numerals;
};

void
vg_cairo_set_colour (cairo_t *cr, VgColour colour)
{
  cairo_set_source_rgb (cr, (colour >> 16) / 255.0, ((colour >> 8) & 0xff) / 255.0,
                        (colour & 0xff) / 255.0);
}

static VgColour
get_colour (const VgCairoDraw *self, VgRole role)
{
  return vg_palette_get_colour (self->draw.palette, role);
}

static void
turn_to_cairo (VgCairoDraw *self)
{
  if (self->scan != NULL)
    vg_scan_yield (self->scan);
}

/* Comes before all that cairo draws in one colour. */
static void
set_role (VgCairoDraw *self, VgRole role)
{
  turn_to_cairo (self);
  vg_cairo_set_colour (self->cr, get_colour (self, role));
}

static VgCairoDraw *
flush (VgDraw *draw)
{
  VgCairoDraw *self = (VgCairoDraw *) draw;

  if (self->rect_role != VG_ROLE_NONE)
    {
      set_role (self, self->rect_role);
      cairo_fill (self->cr);
      self->rect_role = VG_ROLE_NONE;
    }
  if (self->glyphs->len > 0)
    {
      set_role (self, self->glyph_style.role);
      vg_numerals_select (self->numerals, self->cr, self->glyph_style.font.size);
      cairo_show_glyphs (self->cr, &g_array_index (self->glyphs, cairo_glyph_t, 0),
                         (int) self->glyphs->len);
      g_array_set_size (self->glyphs, 0);
    }
  return self;
}

static void
finish_path (VgCairoDraw *self, VgRole fill, VgPen pen)
{
  if (fill != VG_ROLE_NONE)
    {
      set_role (self, fill);
      cairo_fill_preserve (self->cr);
    }
  if (pen.role != VG_ROLE_NONE)
    {
      double dashes[4];

      set_role (self, pen.role);
      cairo_set_line_width (self->cr, pen.width);
      cairo_set_dash (self->cr, dashes, (int) vg_pen_get_dashes (pen, dashes), 0);
      cairo_stroke (self->cr);
    }
  cairo_new_path (self->cr);
}

static void
draw_shape (VgDraw *draw, const VgPoint *points, guint n_points, gboolean closed, VgRole fill,
            VgPen pen)
{
  VgCairoDraw *self = flush (draw);

  if (self->scan != NULL && fill != VG_ROLE_NONE
      && vg_scan_fill (self->scan, points, n_points, get_colour (self, fill)))
    fill = VG_ROLE_NONE;
  if (self->scan != NULL && fill == VG_ROLE_NONE
      && (pen.role == VG_ROLE_NONE
          || vg_scan_stroke (self->scan, points, n_points, closed, pen,
                             get_colour (self, pen.role))))
    return;
  for (guint i = 0; i < n_points; i++)
    cairo_line_to (self->cr, points[i].x, points[i].y);
  if (closed)
    cairo_close_path (self->cr);
  finish_path (self, fill, pen);
}

static void
begin_group (VgDraw *draw, const char *name)
{
  flush (draw);
}
static void
end_group (VgDraw *draw)
{
  flush (draw);
}

/* The middle of a line of @width whose edges fall between pixels. */
static double
snap (double middle, double width)
{
  return round (middle - width / 2) + width / 2;
}

static void
draw_line (VgDraw *draw, const VgPoint *points, guint n_points, VgPen pen)
{
  VgCairoDraw *self = (VgCairoDraw *) draw;

  if (self->screen && n_points == 2 && pen.width == round (pen.width)
      && (points[0].x == points[1].x || points[0].y == points[1].y))
    {
      VgPoint ends[2] = { points[0], points[1] };

      if (ends[0].x == ends[1].x)
        ends[0].x = ends[1].x = snap (ends[0].x, pen.width);
      else
        ends[0].y = ends[1].y = snap (ends[0].y, pen.width);
      draw_shape (draw, ends, 2, FALSE, VG_ROLE_NONE, pen);
    }
  else
    draw_shape (draw, points, n_points, FALSE, VG_ROLE_NONE, pen);
}

static void
draw_polygon (VgDraw *draw, const VgPoint *points, guint n_points, VgRole fill, VgPen pen)
{
  draw_shape (draw, points, n_points, TRUE, fill, pen);
}

static void
draw_arrow (VgDraw *draw, VgPoint from, VgPoint to, VgPen pen)
{
  VgArrowShape shape = vg_arrow_get_shape (from, to, pen);

  draw_shape (draw, (VgPoint[]){ shape.from, shape.neck }, 2, FALSE, VG_ROLE_NONE, pen);
  draw_polygon (draw, shape.head, G_N_ELEMENTS (shape.head), pen.role, VG_PEN_NONE);
}

static void
draw_rect (VgDraw *draw, VgBox box, VgRole fill, VgPen pen)
{
  VgCairoDraw *self = (VgCairoDraw *) draw;
  gboolean batched = self->screen && pen.role == VG_ROLE_NONE && fill != VG_ROLE_NONE;

  if (!batched && self->scan != NULL)
    {
      const VgPoint corners[] = {
        { box.x0, box.y0 }, { box.x1, box.y0 }, { box.x1, box.y1 }, { box.x0, box.y1 }
      };

      draw_shape (draw, corners, G_N_ELEMENTS (corners), TRUE, fill, pen);
      return;
    }
  if (!batched || fill != self->rect_role)
    flush (draw);
  if (batched)
    {
      box = (VgBox){ round (box.x0), round (box.y0), round (box.x1), round (box.y1) };
      box.x1 = MAX (box.x1, box.x0 + 1);
      box.y1 = MAX (box.y1, box.y0 + 1);
    }
  cairo_rectangle (self->cr, box.x0, box.y0, box.x1 - box.x0, box.y1 - box.y0);
  if (batched)
    self->rect_role = fill;
  else
    finish_path (self, fill, pen);
}

static void
draw_circle (VgDraw *draw, VgPoint centre, double radius, VgRole fill, VgPen pen)
{
  VgCairoDraw *self = (VgCairoDraw *) draw;

  if (self->screen && radius <= SQUARE_DOT_RADIUS && pen.role == VG_ROLE_NONE)
    {
      double side = MAX (1, round (1.8 * radius));
      double x = round (centre.x - side / 2), y = round (centre.y - side / 2);

      draw_rect (draw, (VgBox){ x, y, x + side, y + side }, fill, pen);
      return;
    }
  flush (draw);
  if (self->scan != NULL && fill != VG_ROLE_NONE
      && vg_scan_fill_ring (self->scan, centre, 0, radius, get_colour (self, fill)))
    fill = VG_ROLE_NONE;
  if (self->scan != NULL && fill == VG_ROLE_NONE
      && (pen.role == VG_ROLE_NONE
          || (pen.dash == VG_DASH_SOLID
              && vg_scan_fill_ring (self->scan, centre, radius - pen.width / 2,
                                    radius + pen.width / 2, get_colour (self, pen.role)))))
    return;
  cairo_arc (self->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
  cairo_close_path (self->cr);
  finish_path (self, fill, pen);
}

static double
get_left (VgPoint at, double width, VgAlign align)
{
  return at.x - (align == VG_ALIGN_LEFT ? 0 : align == VG_ALIGN_CENTRE ? width / 2 : width);
}

static void
draw_shaped_text (VgCairoDraw *self, VgPoint at, const char *text, VgTextStyle style)
{
  g_autoptr (PangoLayout) layout = vg_font_lay_out (style.font, text);
  double scale = style.font.size / VG_FONT_LAYOUT_SIZE;
  int width;

  flush (&self->draw);
  pango_layout_get_size (layout, &width, NULL);
  cairo_save (self->cr);
  set_role (self, style.role);
  cairo_move_to (self->cr, get_left (at, pango_units_to_double (width) * scale, style.align),
                 self->screen ? round (at.y) : at.y);
  cairo_scale (self->cr, scale, scale);
  pango_cairo_show_layout_line (self->cr, pango_layout_get_line_readonly (layout, 0));
  cairo_restore (self->cr);
  cairo_new_path (self->cr);
}

static gboolean
same_look (VgTextStyle a, VgTextStyle b)
{
  return a.role == b.role && a.font.size == b.font.size && a.font.bold == b.font.bold
         && a.font.italic == b.font.italic;
}

static void
draw_text (VgDraw *draw, VgPoint at, const char *text, VgTextStyle style)
{
  VgCairoDraw *self = (VgCairoDraw *) draw;
  cairo_glyph_t glyphs[VG_MAX_NUMERALS];
  double ems;
  const VgNumerals *numerals = vg_numerals_get (style.font);
  guint count = vg_numerals_shape (numerals, text, glyphs, &ems);
  VgPoint start = { get_left (at, ems * style.font.size, style.align), at.y };

  if (count == 0)
    {
      draw_shaped_text (self, at, text, style);
      return;
    }
  if (!self->screen || self->glyphs->len == 0 || !same_look (style, self->glyph_style))
    flush (draw);
  /* From a whole pixel, equal numbers look alike wherever they stand. */
  if (self->screen)
    start = (VgPoint){ round (start.x), round (start.y) };
  for (guint i = 0; i < count; i++)
    {
      glyphs[i].x = start.x + glyphs[i].x * style.font.size;
      glyphs[i].y = start.y;
    }
  g_array_append_vals (self->glyphs, glyphs, count);
  self->glyph_style = style;
  self->numerals = numerals;
}

static void
draw_image (VgDraw *draw, VgBox box, const VgImage *image)
{
  VgCairoDraw *self = flush (draw);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, image->width, image->height);
  guchar *data = cairo_image_surface_get_data (surface);
  gsize stride = cairo_image_surface_get_stride (surface), width = image->width;

  for (gsize row = 0; data != NULL && row < (gsize) image->height; row++)
    memcpy (data + row * stride, image->pixels + row * width, width * sizeof (guint32));
  cairo_surface_mark_dirty (surface);
  turn_to_cairo (self);
  cairo_save (self->cr);
  cairo_set_antialias (self->cr, CAIRO_ANTIALIAS_NONE);
  cairo_translate (self->cr, box.x0, box.y0);
  cairo_scale (self->cr, (box.x1 - box.x0) / image->width, (box.y1 - box.y0) / image->height);
  cairo_set_source_surface (self->cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (self->cr), CAIRO_FILTER_NEAREST);
  cairo_rectangle (self->cr, 0, 0, image->width, image->height);
  cairo_fill (self->cr);
  cairo_restore (self->cr);
  cairo_surface_destroy (surface);
}

VgCairoDraw *
vg_cairo_draw_new (cairo_t *cr, VgPalette palette, VgCairoMode mode)
{
  static const VgDrawOps ops = { begin_group, end_group,   draw_line, draw_arrow, draw_polygon,
                                 draw_rect,   draw_circle, draw_text, draw_image };
  VgCairoDraw *self = g_new0 (VgCairoDraw, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  self->draw = (VgDraw){ &ops, palette };
  self->cr = cairo_reference (cr);
  self->screen = mode == VG_CAIRO_SCREEN;
  self->scan = self->screen ? vg_scan_new (cr) : NULL;
  self->glyphs = g_array_new (FALSE, FALSE, sizeof (cairo_glyph_t));
  cairo_font_options_set_hint_style (options, self->screen ? CAIRO_HINT_STYLE_SLIGHT
                                                           : CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_font_options (cr, options);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  cairo_font_options_destroy (options);
  return self;
}

void
vg_cairo_draw_free (VgCairoDraw *self)
{
  flush (&self->draw);
  g_clear_pointer (&self->scan, vg_scan_free);
  cairo_restore (self->cr);
  cairo_destroy (self->cr);
  g_array_unref (self->glyphs);
  g_free (self);
}

VgDraw *
vg_cairo_draw_get (VgCairoDraw *self)
{
  return &self->draw;
}
