/* Every element carries its style as attributes, which all editors keep, and its role as a class,
 * so that one rule of a style sheet can recolour a player. */
#include "core/draw/svg.h"

#include "core/draw/raster.h"
#include "core/text/decimal.h"

#include <string.h>

#define DECIMALS 2

typedef struct
{
  VgDraw draw;
  GString *file;
  int depth;
  const VgContext *context;
  GError *error; /* the first that an image met */
} Svg;

static Svg *
begin_element (VgDraw *draw, const char *name, VgRole role)
{
  Svg *svg = (Svg *) draw;

  g_string_append_printf (svg->file, "%*s<%s", svg->depth, "", name);
  if (role != VG_ROLE_NONE)
    g_string_append_printf (svg->file, " class=\"%s\"", vg_role_get_name (role));
  return svg;
}

static void
add_number (Svg *svg, const char *name, double value)
{
  g_string_append_printf (svg->file, " %s=\"%s\"", name, vg_decimal_format (value, DECIMALS).text);
}

static void
add_colour (Svg *svg, const char *name, VgRole role)
{
  if (role == VG_ROLE_NONE)
    g_string_append_printf (svg->file, " %s=\"none\"", name);
  else
    g_string_append_printf (svg->file, " %s=\"#%06x\"", name,
                            vg_palette_get_colour (svg->draw.palette, role));
}

static void
add_pen (Svg *svg, VgPen pen)
{
  double dashes[4];
  guint n_dashes = vg_pen_get_dashes (pen, dashes);

  if (pen.role == VG_ROLE_NONE)
    return;
  add_colour (svg, "stroke", pen.role);
  add_number (svg, "stroke-width", pen.width);
  for (guint i = 0; i < n_dashes; i++)
    g_string_append_printf (svg->file, "%s%s%s", i == 0 ? " stroke-dasharray=\"" : " ",
                            vg_decimal_format (dashes[i], DECIMALS + 1).text,
                            i == n_dashes - 1 ? "\"" : "");
}

static void
add_points (Svg *svg, const VgPoint *points, guint n_points)
{
  g_string_append (svg->file, " points=\"");
  for (guint i = 0; i < n_points; i++)
    g_string_append_printf (svg->file, "%s%s,%s", i == 0 ? "" : " ",
                            vg_decimal_format (points[i].x, DECIMALS).text,
                            vg_decimal_format (points[i].y, DECIMALS).text);
  g_string_append_c (svg->file, '"');
}

static void
add_box (Svg *svg, VgBox box)
{
  add_number (svg, "x", box.x0);
  add_number (svg, "y", box.y0);
  add_number (svg, "width", box.x1 - box.x0);
  add_number (svg, "height", box.y1 - box.y0);
}

static Svg *
begin_shape (VgDraw *draw, const char *name, VgRole fill, VgPen pen)
{
  return begin_element (draw, name, pen.role != VG_ROLE_NONE ? pen.role : fill);
}

static void
end_shape (Svg *svg, VgRole fill, VgPen pen)
{
  add_colour (svg, "fill", fill);
  add_pen (svg, pen);
  g_string_append (svg->file, "/>\n");
}

static void
add_text (Svg *svg, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_string_append (svg->file, escaped);
}

static void
svg_begin_group (VgDraw *draw, const char *name)
{
  Svg *svg = begin_element (draw, "g", VG_ROLE_NONE);

  g_string_append_printf (svg->file, " id=\"%s\">\n", name);
  svg->depth++;
}

static void
svg_end_group (VgDraw *draw)
{
  Svg *svg = (Svg *) draw;

  g_string_append_printf (svg->file, "%*s</g>\n", --svg->depth, "");
}

static void
svg_line (VgDraw *draw, const VgPoint *points, guint n_points, VgPen pen)
{
  Svg *svg = begin_element (draw, n_points == 2 ? "line" : "polyline", pen.role);

  if (n_points > 2)
    {
      add_points (svg, points, n_points);
      end_shape (svg, VG_ROLE_NONE, pen);
      return;
    }
  add_number (svg, "x1", points[0].x);
  add_number (svg, "y1", points[0].y);
  add_number (svg, "x2", points[1].x);
  add_number (svg, "y2", points[1].y);
  add_pen (svg, pen);
  g_string_append (svg->file, "/>\n");
}

static void
svg_polygon (VgDraw *draw, const VgPoint *points, guint n_points, VgRole fill, VgPen pen)
{
  Svg *svg = begin_shape (draw, "polygon", fill, pen);

  add_points (svg, points, n_points);
  end_shape (svg, fill, pen);
}

/* Markers would be shorter, but editors and converters disagree about them. */
static void
svg_arrow (VgDraw *draw, VgPoint from, VgPoint to, VgPen pen)
{
  VgArrowShape shape = vg_arrow_get_shape (from, to, pen);
  Svg *svg = begin_element (draw, "g", VG_ROLE_NONE);

  g_string_append (svg->file, " class=\"arrow\">\n");
  svg->depth++;
  svg_line (draw, (VgPoint[]){ shape.from, shape.neck }, 2, pen);
  svg_polygon (draw, shape.head, G_N_ELEMENTS (shape.head), pen.role, VG_PEN_NONE);
  svg_end_group (draw);
}

static void
svg_rect (VgDraw *draw, VgBox box, VgRole fill, VgPen pen)
{
  Svg *svg = begin_shape (draw, "rect", fill, pen);

  add_box (svg, box);
  end_shape (svg, fill, pen);
}

static void
svg_circle (VgDraw *draw, VgPoint centre, double radius, VgRole fill, VgPen pen)
{
  Svg *svg = begin_shape (draw, "circle", fill, pen);

  add_number (svg, "cx", centre.x);
  add_number (svg, "cy", centre.y);
  add_number (svg, "r", radius);
  end_shape (svg, fill, pen);
}

static void
svg_text (VgDraw *draw, VgPoint at, const char *text, VgTextStyle style)
{
  Svg *svg = begin_element (draw, "text", style.role);

  add_number (svg, "x", at.x);
  add_number (svg, "y", at.y);
  add_number (svg, "font-size", style.font.size);
  add_colour (svg, "fill", style.role);
  if (style.align != VG_ALIGN_LEFT)
    g_string_append_printf (svg->file, " text-anchor=\"%s\"",
                            style.align == VG_ALIGN_RIGHT ? "end" : "middle");
  if (style.font.bold)
    g_string_append (svg->file, " font-weight=\"bold\"");
  if (style.font.italic)
    g_string_append (svg->file, " font-style=\"italic\"");
  if (text[0] == ' ' || g_str_has_suffix (text, " ") || strstr (text, "  ") != NULL)
    g_string_append (svg->file, " xml:space=\"preserve\"");
  g_string_append_c (svg->file, '>');
  add_text (svg, text);
  g_string_append (svg->file, "</text>\n");
}

static void
svg_image (VgDraw *draw, VgBox box, const VgImage *image)
{
  Svg *svg = begin_element (draw, "image", VG_ROLE_NONE);
  g_autoptr (GString) png = g_string_new (NULL);
  cairo_surface_t *surface = vg_raster_enlarge (image, box);

  if (svg->error == NULL)
    vg_raster_encode (surface, 0, png, svg->context, &svg->error);
  cairo_surface_destroy (surface);

  g_autofree char *encoded = g_base64_encode ((const guchar *) png->str, png->len);
  add_box (svg, box);
  g_string_append (svg->file, " preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\"");
  g_string_append_printf (svg->file, " xlink:href=\"data:image/png;base64,%s\"/>\n", encoded);
}

/* A string of CSS, inside an attribute of XML. */
static char *
dup_first_family (const char *family)
{
  if (family == NULL)
    return g_strdup ("");

  g_autoptr (GString) name = g_string_new (family);
  g_string_replace (name, "\\", "\\\\", 0);
  g_string_replace (name, "'", "\\'", 0);
  return g_markup_printf_escaped ("'%s', ", name->str);
}

static void
begin_file (Svg *svg, const VgPage *page)
{
  double width = vg_page_get_width (page), height = vg_page_get_height (page);
  g_autofree char *family = dup_first_family (vg_page_get_options (page)->font);

  g_string_append_printf (
      svg->file,
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"\n"
      " width=\"%smm\" height=\"%smm\" viewBox=\"0 0 %s %s\"\n"
      " font-family=\"%s'" VG_FONT_FAMILY "', Verdana, sans-serif\" stroke-linejoin=\"round\">\n",
      vg_decimal_format (width / VG_POINTS_PER_MM, 3).text,
      vg_decimal_format (height / VG_POINTS_PER_MM, 3).text, vg_decimal_format (width, 3).text,
      vg_decimal_format (height, 3).text, family);

  svg_begin_group (&svg->draw, "paper");
  svg_rect (&svg->draw, (VgBox){ 0, 0, width, height }, VG_ROLE_PAPER, VG_PEN_NONE);
  svg_end_group (&svg->draw);
}

gboolean
vg_svg_append (const VgPage *page, GString *file, const VgContext *context, GError **error)
{
  static const VgDrawOps ops = {
    .begin_group = svg_begin_group,
    .end_group = svg_end_group,
    .line = svg_line,
    .arrow = svg_arrow,
    .polygon = svg_polygon,
    .rect = svg_rect,
    .circle = svg_circle,
    .text = svg_text,
    .image = svg_image,
  };
  Svg svg = { { &ops, vg_page_get_options (page)->palette }, file, 1, context };

  begin_file (&svg, page);
  gboolean painted = vg_page_paint (page, &svg.draw, context, error);
  g_autoptr (GError) image_error = svg.error;
  g_string_append (file, "</svg>\n");
  if (painted && image_error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&image_error));
      return FALSE;
    }
  return painted;
}
