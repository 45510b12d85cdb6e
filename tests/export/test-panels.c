/* Pages with several sheets, and exercises on games that have more than x and y. */
#include "core/figure/diagram.h"
#include "core/figure/preset.h"
#include "tests/export/inspect.h"

typedef struct
{
  const char *panels, *show; /* NULL for none, and for an answer key */
  VgFormat format;
  gboolean slide;
} Order;

/* Takes @game. */
static VgPage *
lay_out (VgGame *taken, Order order)
{
  g_autoptr (VgGame) game = taken;
  g_autoptr (GError) error = NULL;
  VgDiagramOptions options = { .area = game->lattice };
  VgPageOptions page;

  vg_view_init (&options.view);
  vg_page_options_init (&page);
  page.title = game->title;
  if (order.slide)
    vg_page_options_make_slide (&page, 0);
  page.format = order.format;
  options.view.panels = g_intern_string (order.panels);
  if (order.show != NULL)
    g_assert_true (vg_view_set_attribute (&options.view, "show", order.show, NULL));
  else
    vg_preset_apply (VG_PRESET_KEY, game, &options);

  g_autoptr (VgDiagram) diagram =
      vg_diagram_new (&(VgDiagramRequest){ game, &options }, NULL, &error);
  g_assert_no_error (error);
  return vg_diagram_lay_out (diagram, &page, NULL, NULL);
}

static xmlDoc *
read_back (const VgPage *page)
{
  g_autofree char *path = save_page (page, "panels.svg");

  return parse_svg (path);
}

/* All the texts that @query finds, parted by spaces. */
static char *
join_texts (xmlDoc *svg, const char *query)
{
  g_autoptr (GPtrArray) texts = find_elements (svg, query);
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < texts->len; i++)
    {
      g_autofree char *text = dup_text (texts->pdata[i]);

      g_string_append_printf (all, "%s%s", i > 0 ? " " : "", text);
    }
  return g_string_free (all, FALSE);
}

static void
test_panels (void)
{
  g_autoptr (VgPage) page =
      lay_out (vg_test_load_game ("deadline"),
               (Order){ "t=2..4", "values barrier vectograms", VG_FORMAT_SVG });
  g_autoptr (xmlDoc) svg = read_back (page);
  g_autofree char *captions = join_texts (
      svg, "//s:g[starts-with(@id, 'sheet-')]/s:g[starts-with(@id, 'caption-')]/s:text");

  g_assert_cmpstr (captions, ==, "t = 2 t = 3 t = 4");
  g_assert_cmpuint (count_elements (svg, "//*[@id = preceding::*/@id]"), ==, 0);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id = 'legend' or @id = 'title']"), ==, 2);
  g_assert_cmpuint (count_elements (svg, "//s:g[starts-with(@id, 'vectograms')]"), ==, 1);
  for (int i = 1; i <= 3; i++)
    {
      g_autofree char *at = g_strdup_printf ("t=%d", i + 1);
      g_autofree char *query = g_strdup_printf ("//s:g[@id = 'values-%d']/s:text", i);
      g_autoptr (VgPage) alone =
          lay_out (vg_test_load_game ("deadline"), (Order){ at, "values", VG_FORMAT_SVG });
      g_autoptr (xmlDoc) one = read_back (alone);
      g_autofree char *values = join_texts (svg, query);
      g_autofree char *expected = join_texts (one, "//s:g[@id = 'values']/s:text");

      g_assert_cmpuint (count_elements (svg, query), ==, 162);
      g_assert_cmpstr (values, ==, expected);
      g_assert_cmpuint (count_elements (one, "//s:g[@id = 'caption']/s:text"), ==, 1);
    }
}

static void
test_grids (void)
{
  g_autoptr (VgPage) row =
      lay_out (vg_test_load_game ("deadline"), (Order){ "t=2..4", "heat", VG_FORMAT_TIKZ });
  g_autoptr (VgPage) slide = lay_out (vg_test_load_game ("three-heaps"),
                                      (Order){ "z=0..7", "losing", VG_FORMAT_SVG, TRUE });
  g_autofree char *path = save_page (row, "row.tex");
  g_autofree char *tex = vg_test_read_file (path);
  g_autoptr (xmlDoc) svg = read_back (slide);

  g_assert_cmpfloat (vg_page_get_width (row), <=, VG_USUAL_PAGE_WIDTH + 0.5);
  g_assert_cmpfloat (vg_page_get_width (row), >, 2 * vg_page_get_height (row));
  vg_test_assert_contains (tex, "% sheet-3\n");
  vg_test_assert_contains (tex, "caption Ink text");
  g_assert_cmpuint (
      count_elements (
          svg,
          "//s:g[starts-with(@id, 'caption')]/s:text[@y = //s:g[@id = 'caption-1']/s:text/@y]"),
      ==, 4);
}

/* The key for @panels of @game, which it takes, has @count answers, and its text or else its
 * warnings hold each of the parts that follow. */
G_GNUC_NULL_TERMINATED static void
check_key (VgGame *game, const char *panels, guint count, ...)
{
  g_autoptr (VgPage) page = lay_out (game, (Order){ panels, NULL, VG_FORMAT_SVG });
  g_autoptr (xmlDoc) svg = read_back (page);
  g_autofree char *text =
      count > 0 ? join_texts (svg, "//s:g[@id = 'instructions']/s:text") : join_warnings (page);
  va_list parts;

  g_assert_cmpuint (count_elements (svg, "//s:g[starts-with(@id, 'answers')]/s:text"), ==, count);
  va_start (parts, count);
  for (const char *part = va_arg (parts, const char *); part != NULL;
       part = va_arg (parts, const char *))
    vg_test_assert_contains (text, part);
  va_end (parts);
}

static void
test_exercises (void)
{
  check_key (vg_test_load_game ("coin-row"), NULL, 72, "at a cost of mover * coin(x)",
             "1, 5, 233, 7, 40, 3, 18, 9", "sum of the costs", NULL);
  check_key (vg_test_load_game ("long-war"), NULL, 240, "upkeep(rate) stands for rate * x", NULL);
  check_key (vg_test_load_game ("three-heaps"), "z=0..1", 256, "(0, 0, −1) repeating",
             "z runs from 0 to 7", NULL);
  check_key (vg_test_load_game ("three-heaps"), "z=0, 2", 128, "no box", NULL);
  check_key (vg_test_load_game ("three-heaps"), "z=3", 0, "sheets that are not in the figure",
             NULL);
  check_key (vg_test_load_game ("tow-truck"), "heading=0..3", 462, "(0, 0, 1), and he moves again",
             "0, 1, 0, −1; 1, 0, −1, 0", "wraps round", NULL);
}

/* Its costs cannot be given, so no value that depends on one has a box. */
static void
test_long_table (void)
{
  g_autoptr (GString) xml = g_string_new ("<game version='2'><table name='toll'>");

  for (int i = 0; i < 300; i++)
    g_string_append (xml, "1 ");
  g_string_append (xml,
                   "</table><define name='fee' as='toll(x)'/><rules objective='cost'/>"
                   "<lattice x='0..3' y='0..0'/><terminal x='0'/><vectogram name='A' player='both'>"
                   "<move dx='-1' cost='fee'/></vectogram><zone vectogram='A'/></game>");
  check_key (vg_test_read_game (xml->str), NULL, 0, "There are no blanks", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/panels/side-by-side", test_panels);
  g_test_add_func ("/panels/grids", test_grids);
  g_test_add_func ("/panels/exercises", test_exercises);
  g_test_add_func ("/panels/long-table", test_long_table);
  return g_test_run ();
}
