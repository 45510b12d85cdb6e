#include "tests/export/inspect.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <libxml/xpathInternals.h>
#include <stdio.h>
#include <stdlib.h>

#define BORDER 2
#define BLOCK 12

char *
save_page (const VgPage *page, const char *name)
{
  g_autoptr (GError) error = NULL;
  char *path = vg_test_dup_scratch_path (name);

  vg_page_save (page, path, NULL, &error);
  g_assert_no_error (error);
  return path;
}

char *
join_warnings (const VgPage *page)
{
  return g_strjoinv ("\n", (char **) vg_page_get_warnings (page));
}

char *
run_tool (const char *program, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  va_list arguments;

  va_start (arguments, program);
  for (const char *word = program; word != NULL; word = va_arg (arguments, const char *))
    g_strv_builder_add (builder, word);
  va_end (arguments);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autofree char *folder = vg_test_dup_scratch_path (".");
  g_autoptr (GError) error = NULL;
  g_autofree char *complaints = NULL;
  char *output = NULL;
  int status = 0;

  g_spawn_sync (folder, argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaints, &status,
                &error);
  g_assert_no_error (error);
  if (status != 0)
    fprintf (stderr, "%s%s", output, complaints);
  g_assert_cmpint (status, ==, 0);
  return output;
}

xmlDoc *
parse_svg (const char *path)
{
  xmlDoc *svg = xmlReadFile (path, NULL, XML_PARSE_NONET);

  g_assert_nonnull (svg);
  g_assert_cmpuint (count_elements (svg, "/s:svg"), ==, 1);
  g_assert_cmpuint (
      count_elements (svg, "//s:g[@id][@id = following::s:g/@id or @id = descendant::s:g/@id]"), ==,
      0);
  return svg;
}

GPtrArray *
find_elements (xmlDoc *svg, const char *query)
{
  xmlXPathContext *context = xmlXPathNewContext (svg);
  GPtrArray *elements = g_ptr_array_new ();

  xmlXPathRegisterNs (context, BAD_CAST "s", BAD_CAST "http://www.w3.org/2000/svg");
  xmlXPathObject *found = xmlXPathEvalExpression (BAD_CAST query, context);
  g_assert_nonnull (found);
  for (int i = 0; found->nodesetval != NULL && i < found->nodesetval->nodeNr; i++)
    g_ptr_array_add (elements, found->nodesetval->nodeTab[i]);
  xmlXPathFreeObject (found);
  xmlXPathFreeContext (context);
  return elements;
}

guint
count_elements (xmlDoc *svg, const char *query)
{
  g_autoptr (GPtrArray) elements = find_elements (svg, query);

  return elements->len;
}

static char *
take_string (xmlChar *string)
{
  g_assert_nonnull (string);
  char *copy = g_strdup ((const char *) string);
  xmlFree (string);
  return copy;
}

char *
dup_text (const xmlNode *element)
{
  return take_string (xmlNodeGetContent (element));
}

double
get_number (const xmlNode *element, const char *attribute)
{
  g_autofree char *text = take_string (xmlGetProp (element, BAD_CAST attribute));

  return g_ascii_strtod (text, NULL);
}

cairo_surface_t *
render_svg (const char *path, cairo_surface_t *like)
{
  g_autofree char *width = g_strdup_printf ("--width=%d", cairo_image_surface_get_width (like));
  g_autofree char *height = g_strdup_printf ("--height=%d", cairo_image_surface_get_height (like));
  g_autofree char *png = vg_test_dup_scratch_path ("rendered.png");

  g_free (
      run_tool ("rsvg-convert", "--background-color=white", width, height, "-o", png, path, NULL));
  cairo_surface_t *picture = cairo_image_surface_create_from_png (png);
  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

static const guint32 *
get_row (cairo_surface_t *picture, int y)
{
  return (const guint32 *) (cairo_image_surface_get_data (picture)
                            + (gsize) y * cairo_image_surface_get_stride (picture));
}

void
assert_blank_border (cairo_surface_t *picture)
{
  int width = cairo_image_surface_get_width (picture),
      height = cairo_image_surface_get_height (picture);

  for (int y = 0; y < height; y++)
    {
      const guint32 *row = get_row (picture, y);
      gboolean inside = y >= BORDER && y < height - BORDER;

      for (int x = 0; x < width; x = inside && x == BORDER - 1 ? width - BORDER : x + 1)
        g_assert_cmphex (row[x] & 0xFFFFFF, ==, 0xFFFFFF);
    }
}

static double
measure_block (cairo_surface_t *a, cairo_surface_t *b, int left, int top)
{
  int sums[3] = { 0 };

  for (int y = top; y < top + BLOCK; y++)
    {
      const guint32 *row_a = get_row (a, y), *row_b = get_row (b, y);

      for (int x = left; x < left + BLOCK; x++)
        for (int channel = 0; channel < 3 && ((row_a[x] ^ row_b[x]) & 0xFFFFFF) != 0; channel++)
          sums[channel] +=
              (int) (row_a[x] >> 8 * channel & 0xFF) - (int) (row_b[x] >> 8 * channel & 0xFF);
    }
  return MAX (abs (sums[0]), MAX (abs (sums[1]), abs (sums[2]))) / (double) (BLOCK * BLOCK);
}

double
measure_difference (cairo_surface_t *a, cairo_surface_t *b)
{
  int width = MIN (cairo_image_surface_get_width (a), cairo_image_surface_get_width (b));
  int height = MIN (cairo_image_surface_get_height (a), cairo_image_surface_get_height (b));
  double worst = 0;

  for (int top = 0; top + BLOCK <= height; top += BLOCK)
    for (int left = 0; left + BLOCK <= width; left += BLOCK)
      {
        double difference = measure_block (a, b, left, top);
        worst = MAX (worst, difference);
      }
  return worst;
}
