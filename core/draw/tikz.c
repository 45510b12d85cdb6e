#include "core/draw/tikz.h"

#include "core/draw/font.h"
#include "core/draw/tex-file.h"
#include "core/text/decimal.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define LINE_LENGTH 90

/* The points by which words may pass the width that they were given. */
#define TEXT_SLACK (VG_PAGE_MARGIN / 2)

/* TeX's lengths end at 16383 points, and its numbers have five decimals. */
#define MAX_LENGTH 16000
#define MIN_UNIT 2

/* pdfTeX keeps a whole picture in its main memory, five million words as installed. These are the
 * words that each thing takes of what LaTeX leaves, rounded up. */
#define TEX_MEMORY 3000000
#define WORDS_PER_STATEMENT 50
#define WORDS_PER_POINT 15
#define WORDS_PER_CORNER 24 /* of a polygon, besides its point */
#define WORDS_PER_CURVE 30
#define WORDS_PER_TEXT 300

typedef struct
{
  VgDraw draw;
  VgUnits units;
  int decimals; /* of a coordinate */
  GString *body;
  int depth;
  int layer_depth;                     /* of the scope around the open layer, or 0 */
  char layer[32];                      /* its name and a space, to begin the names of styles */
  GPtrArray *style_names, *style_keys; /* of char *, in step */
  gboolean used_roles[VG_N_ROLES], has_arrows, has_cells, has_words;
  VgTexNeeds needs;
  gsize words;
  /* Circles of one style that have yet to be written, as a loop if they form a grid. */
  const char *circle_style;
  GArray *circles; /* of VgPoint, in the units */
} Tikz;

static VgDecimal
format_length (double points)
{
  return vg_decimal_format (points, 2);
}

static VgPoint
to_frame (const Tikz *tikz, VgPoint point)
{
  double scale = pow (10, tikz->decimals) / tikz->units.unit;

  return (VgPoint){ round ((point.x - tikz->units.origin.x) * scale) / pow (10, tikz->decimals),
                    round ((tikz->units.origin.y - point.y) * scale) / pow (10, tikz->decimals) };
}

/* @before ends in a space, where a long line is broken. */
static void
add_coordinate (Tikz *tikz, const char *before, VgPoint in_units)
{
  g_string_append (tikz->body, before);

  const char *line = memrchr (tikz->body->str, '\n', tikz->body->len);
  if (line != NULL && tikz->body->str + tikz->body->len - line > LINE_LENGTH + 1)
    g_string_append_printf (g_string_truncate (tikz->body, tikz->body->len - 1), "\n%*s",
                            2 * tikz->depth + 4, "");
  g_string_append_printf (tikz->body, "(%s,%s)",
                          vg_decimal_format (in_units.x, tikz->decimals).text,
                          vg_decimal_format (in_units.y, tikz->decimals).text);
  tikz->words += WORDS_PER_POINT;
}

static void
add_point (Tikz *tikz, const char *before, VgPoint point)
{
  add_coordinate (tikz, before, to_frame (tikz, point));
}

static void
indent (Tikz *tikz)
{
  g_string_append_printf (tikz->body, "%*s", 2 * tikz->depth, "");
}

/* The name of the style that holds @keys, which is made if it is new: "paths E arrow", then "paths
 * E arrow 2". */
static const char *
name_style (Tikz *tikz, VgRole role, const char *kind, const GString *keys)
{
  g_autofree char *stem = g_strdup_printf ("%s%s %s", tikz->layer, vg_role_get_name (role), kind);
  guint namesakes = 0;

  for (guint i = 0; i < tikz->style_names->len; i++)
    if (g_str_has_prefix (tikz->style_names->pdata[i], stem))
      {
        if (strcmp (tikz->style_keys->pdata[i], keys->str) == 0)
          return tikz->style_names->pdata[i];
        namesakes++;
      }

  char *name =
      namesakes == 0 ? g_steal_pointer (&stem) : g_strdup_printf ("%s %u", stem, namesakes + 1);
  g_ptr_array_add (tikz->style_names, name);
  g_ptr_array_add (tikz->style_keys, g_strdup (keys->str));
  return name;
}

static void
add_colour_key (Tikz *tikz, GString *keys, const char *key, VgRole role)
{
  if (role == VG_ROLE_NONE)
    return;
  g_string_append_printf (keys, "%s%s=vg%s", keys->len > 0 ? ", " : "", key,
                          vg_role_get_name (role));
  tikz->used_roles[role] = TRUE;
}

/* @first_keys come before those of the fill and the pen. */
static const char *
name_shape_style (Tikz *tikz, const char *kind, const char *first_keys, VgRole fill, VgPen pen)
{
  g_autoptr (GString) keys = g_string_new (first_keys);
  double dashes[4];
  guint n_dashes = vg_pen_get_dashes (pen, dashes);

  add_colour_key (tikz, keys, "fill", fill);
  if (pen.role == VG_ROLE_NONE)
    return name_style (tikz, fill, kind, keys);

  add_colour_key (tikz, keys, "draw", pen.role);
  g_string_append_printf (keys, ", line width=%sbp", format_length (pen.width).text);
  for (guint i = 0; i < n_dashes; i++)
    g_string_append_printf (keys, "%s%s %sbp", i == 0 ? ", dash pattern=" : " ",
                            i % 2 == 0 ? "on" : "off", format_length (dashes[i]).text);
  return name_style (tikz, pen.role, kind, keys);
}

static int
compare_points (gconstpointer first, gconstpointer second)
{
  const VgPoint *a = first, *b = second;

  return a->x != b->x ? (a->x > b->x) - (a->x < b->x) : (a->y > b->y) - (a->y < b->y);
}

/* How many of @points, which are sorted, form whole columns of neighbouring nodes; @height gets the
 * number in each column. 0 if the first column would have fewer than three. */
static guint
count_grid (const VgPoint *points, guint n_points, guint *height)
{
  guint count = 0;

  *height = 0;
  if (points[0].x != floor (points[0].x) || points[0].y != floor (points[0].y))
    return 0;
  while (*height < n_points && points[*height].x == points[0].x
         && points[*height].y == points[0].y + *height)
    ++*height;
  if (*height < 3)
    return 0;
  for (guint column = 0; count < n_points; column++)
    for (guint row = 0; row < *height; row++, count++)
      if (count == n_points || points[count].x != points[0].x + column
          || points[count].y != points[0].y + row)
        return count - row;
  return count;
}

static void
add_loop (Tikz *tikz, char variable, double first, double last)
{
  if (first == last)
    g_string_append_printf (tikz->body, "\\foreach \\%c in {%s} ", variable,
                            vg_decimal_format (first, 0).text);
  else
    g_string_append_printf (tikz->body, "\\foreach \\%c in {%s,...,%s} ", variable,
                            vg_decimal_format (first, 0).text, vg_decimal_format (last, 0).text);
}

static void
flush_circles (Tikz *tikz)
{
  g_array_sort (tikz->circles, compare_points);
  for (guint i = 0; i < tikz->circles->len;)
    {
      const VgPoint *points = &g_array_index (tikz->circles, VgPoint, i);
      guint height = 0, count = count_grid (points, tikz->circles->len - i, &height);

      indent (tikz);
      if (count > 0)
        {
          add_loop (tikz, 'x', points[0].x, points[count - 1].x);
          add_loop (tikz, 'y', points[0].y, points[count - 1].y);
        }
      g_string_append_printf (tikz->body, "\\path[%s]", tikz->circle_style);
      if (count > 0)
        g_string_append (tikz->body, " (\\x,\\y)");
      else
        add_coordinate (tikz, " ", points[0]);
      g_string_append (tikz->body, " circle;\n");
      i += MAX (count, 1);
    }
  g_array_set_size (tikz->circles, 0);
}

static void
begin_statement (Tikz *tikz, const char *command, const char *style)
{
  flush_circles (tikz);
  indent (tikz);
  g_string_append_printf (tikz->body, "\\%s[%s]", command, style);
  tikz->words += WORDS_PER_STATEMENT;
}

static void
add_path (Tikz *tikz, const char *style, const VgPoint *points, guint n_points, const char *end)
{
  begin_statement (tikz, "path", style);
  for (guint i = 0; i < n_points; i++)
    add_point (tikz, i == 0 ? " " : " -- ", points[i]);
  g_string_append (tikz->body, end);
}

static void
tikz_begin_group (VgDraw *draw, const char *name)
{
  Tikz *tikz = (Tikz *) draw;

  flush_circles (tikz);
  indent (tikz);
  g_string_append_printf (tikz->body, "\\begin{scope} %% %s\n", name);
  /* The panels share their styles. */
  if (tikz->layer_depth == 0 && !g_str_has_prefix (name, VG_PANEL_GROUP "-"))
    {
      g_snprintf (tikz->layer, sizeof tikz->layer, "%.*s ",
                  (int) (tikz->depth > 1 ? strcspn (name, "-") : strlen (name)), name);
      tikz->layer_depth = tikz->depth;
    }
  tikz->depth++;
}

static void
tikz_end_group (VgDraw *draw)
{
  Tikz *tikz = (Tikz *) draw;

  flush_circles (tikz);
  if (--tikz->depth == tikz->layer_depth)
    {
      tikz->layer[0] = '\0';
      tikz->layer_depth = 0;
    }
  indent (tikz);
  g_string_append (tikz->body, "\\end{scope}\n");
}

static void
tikz_line (VgDraw *draw, const VgPoint *points, guint n_points, VgPen pen)
{
  Tikz *tikz = (Tikz *) draw;

  add_path (tikz, name_shape_style (tikz, "line", "", VG_ROLE_NONE, pen), points, n_points, ";\n");
}

static void
tikz_polygon (VgDraw *draw, const VgPoint *points, guint n_points, VgRole fill, VgPen pen)
{
  Tikz *tikz = (Tikz *) draw;

  add_path (tikz, name_shape_style (tikz, "shape", "", fill, pen), points, n_points,
            " -- cycle;\n");
  tikz->words += (gsize) n_points * WORDS_PER_CORNER;
}

/* The arrow that the tip in the picture's head is cut from: its pen is 1 wide and it ends at 0. */
static VgArrowShape
get_unit_arrow (void)
{
  return vg_arrow_get_shape ((VgPoint){ -100, 0 }, (VgPoint){ 0, 0 }, (VgPen){ VG_ROLE_INK, 1 });
}

static void
tikz_arrow (VgDraw *draw, VgPoint from, VgPoint to, VgPen pen)
{
  Tikz *tikz = (Tikz *) draw;
  VgArrowShape shape = vg_arrow_get_shape (from, to, pen);

  /* A tip has one size, and would stick out behind an arrow that is shorter than it. */
  if (shape.head_length < 0.99 * get_unit_arrow ().head_length * pen.width)
    {
      tikz_polygon (draw, shape.head, G_N_ELEMENTS (shape.head), pen.role, VG_PEN_NONE);
      return;
    }
  add_path (tikz, name_shape_style (tikz, "arrow", "->", VG_ROLE_NONE, pen),
            (VgPoint[]){ from, to }, 2, ";\n");
  tikz->has_arrows = TRUE;
}

static void
add_rectangle (Tikz *tikz, const char *style, VgBox box)
{
  begin_statement (tikz, "path", style);
  add_point (tikz, " ", (VgPoint){ box.x0, box.y1 });
  add_point (tikz, " rectangle ", (VgPoint){ box.x1, box.y0 });
  g_string_append (tikz->body, ";\n");
}

static void
tikz_rect (VgDraw *draw, VgBox box, VgRole fill, VgPen pen)
{
  Tikz *tikz = (Tikz *) draw;

  add_rectangle (tikz, name_shape_style (tikz, "shape", "", fill, pen), box);
}

static void
tikz_circle (VgDraw *draw, VgPoint centre, double radius, VgRole fill, VgPen pen)
{
  Tikz *tikz = (Tikz *) draw;
  g_autofree char *size = g_strdup_printf ("radius=%sbp", format_length (radius).text);
  const char *style =
      name_shape_style (tikz, pen.role == VG_ROLE_NONE ? "dot" : "ring", size, fill, pen);
  VgPoint in_units = to_frame (tikz, centre);

  if (style != tikz->circle_style)
    flush_circles (tikz);
  tikz->circle_style = style;
  g_array_append_val (tikz->circles, in_units);
  tikz->words += WORDS_PER_STATEMENT + WORDS_PER_CURVE;
}

static void
tikz_text (VgDraw *draw, VgPoint at, const char *text, VgTextStyle style)
{
  static const char *const anchors[] = {
    [VG_ALIGN_LEFT] = "base west", [VG_ALIGN_CENTRE] = "base", [VG_ALIGN_RIGHT] = "base east"
  };
  Tikz *tikz = (Tikz *) draw;
  g_autoptr (GString) keys = g_string_new (NULL);
  VgDecimal size = vg_decimal_format (style.font.size, 1);
  cairo_glyph_t glyphs[VG_MAX_NUMERALS];
  double ems;

  add_colour_key (tikz, keys, "text", style.role);
  g_string_append_printf (
      keys, ", anchor=%s, font=\\fontsize{%s}{%s}%s%s\\selectfont", anchors[style.align], size.text,
      size.text, style.font.bold ? "\\bfseries" : "", style.font.italic ? "\\itshape" : "");
  g_string_assign (keys, name_style (tikz, style.role, "text", keys));
  /* The page was laid out in another font than the document's, which may be wider. */
  if (vg_numerals_shape (vg_numerals_get (style.font), text, glyphs, &ems) == 0)
    {
      g_string_append_printf (keys, ", within=%.0fbp",
                              floor (vg_font_measure (style.font, text) + TEXT_SLACK));
      tikz->has_words = TRUE;
    }
  begin_statement (tikz, "node", keys->str);
  add_point (tikz, " at ", at);
  g_string_append (tikz->body, " {");
  vg_tex_append_text (tikz->body, text, &tikz->needs);
  g_string_append (tikz->body, "};\n");
  tikz->words += WORDS_PER_TEXT;
}

/* Neighbouring pixels of one colour make one cell. */
static void
tikz_image (VgDraw *draw, VgBox box, const VgImage *image)
{
  Tikz *tikz = (Tikz *) draw;
  double across = (box.x1 - box.x0) / image->width, down = (box.y1 - box.y0) / image->height;

  for (int y = 0; y < image->height; y++)
    {
      const guint32 *row = image->pixels + (gsize) y * image->width;

      for (int x = 0, end = 0; x < image->width; x = end)
        {
          while (end < image->width && row[end] == row[x])
            end++;
          if (row[x] == 0)
            continue;

          char style[16];
          g_snprintf (style, sizeof style, "cell=%06X", row[x] & 0xFFFFFF);
          add_rectangle (tikz, style,
                         (VgBox){ box.x0 + x * across, box.y0 + y * down, box.x0 + end * across,
                                  box.y0 + (y + 1) * down });
          tikz->has_cells = TRUE;
        }
    }
}

/* The drawing's own coordinates if TeX can reckon in them, else points from the lower left. */
static VgUnits
choose_frame (const VgPage *page)
{
  VgUnits units = vg_page_get_units (page);
  double width = vg_page_get_width (page), height = vg_page_get_height (page);
  double reach = MAX (MAX (fabs (units.origin.x), fabs (units.origin.x - width)),
                      MAX (fabs (units.origin.y), fabs (units.origin.y - height)));

  return units.unit >= MIN_UNIT && reach < MAX_LENGTH ? units : (VgUnits){ { 0, height }, 1 };
}

static void
clear_tikz (Tikz *tikz)
{
  g_string_free (tikz->body, TRUE);
  g_ptr_array_unref (tikz->style_names);
  g_ptr_array_unref (tikz->style_keys);
  g_array_unref (tikz->circles);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tikz, clear_tikz)

/* Starts @tikz and writes the body of the picture, which tells what its head must define. */
static gboolean
write_body (Tikz *tikz, const VgPage *page, const VgContext *context, GError **error)
{
  static const VgDrawOps ops = {
    .begin_group = tikz_begin_group,
    .end_group = tikz_end_group,
    .line = tikz_line,
    .arrow = tikz_arrow,
    .polygon = tikz_polygon,
    .rect = tikz_rect,
    .circle = tikz_circle,
    .text = tikz_text,
    .image = tikz_image,
  };
  VgUnits units = choose_frame (page);

  *tikz = (Tikz){
    .draw = { &ops, vg_page_get_options (page)->palette },
    .units = units,
    .decimals = units.unit > 100  ? 4
                : units.unit > 10 ? 3
                                  : 2,
    .body = g_string_new (NULL),
    .depth = 1,
    .style_names = g_ptr_array_new_with_free_func (g_free),
    .style_keys = g_ptr_array_new_with_free_func (g_free),
    .circles = g_array_new (FALSE, FALSE, sizeof (VgPoint)),
  };
  add_rectangle (tikz, "use as bounding box",
                 (VgBox){ 0, 0, vg_page_get_width (page), vg_page_get_height (page) });
  if (!vg_page_paint (page, &tikz->draw, context, error))
    return FALSE;
  flush_circles (tikz);
  return TRUE;
}

/* The library arrows.meta has such a tip, but once loaded inside one figure it is lost to the next.
 */
static void
append_arrow_tip (GString *file)
{
  VgArrowShape shape = get_unit_arrow ();

  g_string_append_printf (file,
                          "%% The arrows' tip. Put >=stealth or the like below for another.\n"
                          "\\pgfarrowsdeclare{vgtip}{vgtip}{\\pgfarrowsleftextend{%s\\pgflinewidth}"
                          "\\pgfarrowsrightextend{%s\\pgflinewidth}}{%%\n",
                          format_length (-shape.head_length - shape.neck.x).text,
                          format_length (-shape.neck.x).text);
  for (gsize i = 0; i < G_N_ELEMENTS (shape.head); i++)
    g_string_append_printf (
        file, "  \\pgfpath%sto{\\pgfqpoint{%s\\pgflinewidth}{%s\\pgflinewidth}}%%\n",
        i == 0 ? "move" : "line", format_length (shape.head[i].x - shape.neck.x).text,
        format_length (shape.head[i].y).text);
  g_string_append (file, "  \\pgfusepathqfill}%\n");
}

/* No macro or style takes a parameter, since "#" cannot stand in a frame of beamer. */
static void
append_picture (const Tikz *tikz, GString *file)
{
  VgDecimal unit = vg_decimal_format (tikz->units.unit, 5);

  for (VgRole role = 0; role < VG_N_ROLES; role++)
    if (tikz->used_roles[role])
      g_string_append_printf (file, "\\definecolor{vg%s}{HTML}{%06X}%%\n", vg_role_get_name (role),
                              vg_palette_get_colour (tikz->draw.palette, role));
  vg_tex_append_macros (file, &tikz->needs);
  if (tikz->has_arrows)
    append_arrow_tip (file);

  g_string_append_printf (
      file,
      "\\begin{tikzpicture}[x=%sbp, y=%sbp, line join=round, inner sep=0pt, outer sep=0pt,%s\n",
      unit.text, unit.text, tikz->has_arrows ? " >=vgtip," : "");
  /* The hairline closes the seams that viewers leave between cells. */
  if (tikz->has_cells)
    g_string_append (file, "  cell/.store in=\\vgcell, cell/.append style={\n"
                           "    /utils/exec=\\definecolor{vgCell}{HTML}{\\vgcell}, "
                           "fill=vgCell, draw=vgCell, line width=0.2bp},\n");
  if (tikz->has_words)
    g_string_append (file, "  within/.store in=\\vgwidth, within/.append style={\n"
                           "    execute at begin node={\\setbox0\\hbox\\bgroup},\n"
                           "    execute at end node={\\egroup\\ifdim\\wd0>\\vgwidth"
                           "\\resizebox{\\vgwidth}{!}{\\box0}\\else\\box0\\fi}},\n");
  for (guint i = 0; i < tikz->style_names->len; i++)
    g_string_append_printf (file, "  %s/.style={%s},\n", (const char *) tikz->style_names->pdata[i],
                            (const char *) tikz->style_keys->pdata[i]);
  g_string_append_printf (file, "]\n%s\\end{tikzpicture}%%\n", tikz->body->str);
}

gboolean
vg_tikz_append (const VgPage *page, GString *file, const VgContext *context, GError **error)
{
  g_auto (Tikz) tikz = { 0 };

  if (!write_body (&tikz, page, context, error))
    return FALSE;
  vg_tex_begin_file (file, page, &tikz.needs);
  append_picture (&tikz, file);
  vg_tex_end_file (file, page);
  return TRUE;
}

gboolean
vg_tikz_check (VgPage *page, const VgContext *context, GError **error)
{
  g_auto (Tikz) tikz = { 0 };

  if (!write_body (&tikz, page, context, error))
    return FALSE;
  if (tikz.words > TEX_MEMORY)
    vg_page_warn (page, _ ("The figure may be too large for the memory of pdfLaTeX. Compile it "
                           "with LuaLaTeX, choose a smaller area, or export PDF."));
  if (tikz.needs.rare != 0)
    vg_page_warn (page,
                  _ ("pdfLaTeX may print a number in place of the character U+%04X. Compile the "
                     "figure with LuaLaTeX and a font that has it, or export PDF."),
                  tikz.needs.rare);
  return TRUE;
}
