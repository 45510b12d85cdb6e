#include "core/figure/preset.h"
#include "core/format/csv.h"
#include "core/view/panels.h"
#include "tests/export/examples.h"
#include "tests/export/inspect.h"

#include <math.h>
#include <string.h>

/* The full run draws the examples whole, or on as many nodes as are still labelled. */
static int64_t
get_side (void)
{
  return g_getenv ("VG_TEST_FULL") != NULL ? 26 : 7;
}

/* The rows of `vectogram solve`, as a table from "x,y,mover" to the label that a figure must have.
 */
static GHashTable *
read_solved_labels (const VgGame *game)
{
  g_autoptr (VgSolution) solution =
      vg_solve (game, &(VgSolveOptions){ .goal = VG_GOAL_MOVES }, NULL, NULL);
  g_autoptr (GString) csv = g_string_new (NULL);
  g_autoptr (VgOutput) output = vg_output_new_for_string (csv);
  GHashTable *labels = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  VgView view;

  vg_view_init (&view);

  g_autoptr (VgFilter) usual = vg_view_dup_sheets (&view, game);
  g_assert_true (
      vg_csv_write_values (output, solution, &(VgCsvOptions){ .filter = usual }, NULL, NULL, NULL)
      && vg_output_commit (output, NULL));
  g_auto (GStrv) rows = g_strsplit (g_strchomp (csv->str), "\n", -1);
  for (char **row = rows + 1; *row != NULL; row++)
    {
      g_auto (GStrv) all = g_strsplit (*row, ",", -1);
      char **cells = all + game->sheets.count;
      GString *label = g_string_new (cells[3]);

      if (label->len == 0 && g_str_equal (cells[5], "inf"))
        g_string_printf (label, g_str_equal (cells[4], "-inf") ? "?" : "≥ %s", cells[4]);
      else if (label->len == 0 && g_str_equal (cells[4], "-inf"))
        g_string_printf (label, "≤ %s", cells[5]);
      else if (label->len == 0)
        g_string_printf (label, "%s…%s", cells[4], cells[5]);
      g_string_replace (label, "-", "−", 0);
      g_string_replace (label, "inf", "∞", 0);
      g_hash_table_insert (labels, g_strjoin (",", all[0], all[1], cells[2], NULL),
                           g_string_free (label, FALSE));
    }
  return labels;
}

static double
read_number (const char *label)
{
  g_autoptr (GString) text = g_string_new (label + (*label == '<' || *label == '>'));

  g_string_replace (text, "−", "-", 1);
  return g_ascii_strtod (text->str, NULL);
}

/* Whether @label is @value, or with chance that value rounded to the label's decimals. */
static gboolean
stands_for (const VgGame *game, const char *label, const char *value)
{
  const char *point = strchr (label, '.');

  if (g_strcmp0 (label, value) == 0 || value == NULL || !vg_game_has_chance (game))
    return g_strcmp0 (label, value) == 0;
  if (*label == '<' || *label == '>')
    return (*label == '<') == (read_number (value) < read_number (label));
  return *label != '\0'
         && strchr ("+0123456789", label[g_str_has_prefix (label, "−") ? strlen ("−") : 0]) != NULL
         && fabs (read_number (label) - read_number (value))
                < 1e-8 + (point != NULL ? pow (10, -(double) strlen (point + 1)) / 2 : 0);
}

/* A label belongs to the nearest node: it is E's above it, and P's below. */
static void
assert_labels_are_values (const VgPage *page, xmlDoc *svg, const VgGame *game)
{
  g_autoptr (GHashTable) expected = read_solved_labels (game);
  g_autoptr (GPtrArray) labels = find_elements (svg, "//s:g[@id='values']//s:text");
  VgUnits units = vg_page_get_units (page);

  g_assert_cmpuint (labels->len, >, 0);
  for (guint i = 0; i < labels->len; i++)
    {
      const xmlNode *label = labels->pdata[i];
      double x = (get_number (label, "x") - units.origin.x) / units.unit;
      double y = (units.origin.y - get_number (label, "y") + 0.35 * get_number (label, "font-size"))
                 / units.unit;
      g_autofree char *state =
          g_strdup_printf ("%ld,%ld,%s", lround (x), lround (y), y > round (y) ? "E" : "P");
      g_autofree char *text = dup_text (label);

      if (!stands_for (game, text, g_hash_table_lookup (expected, state)))
        g_assert_cmpstr (text, ==, g_hash_table_lookup (expected, state));
      g_hash_table_remove (expected, state);
    }
  g_assert_cmpuint (g_hash_table_size (expected), ==, 0);
}

static void
assert_renders_well (const VgPage *page, const char *path)
{
  g_autoptr (cairo_surface_t) direct = vg_page_render (page, 1, NULL, NULL);
  g_autoptr (cairo_surface_t) rendered = render_svg (path, direct);

  assert_blank_border (rendered);
  g_assert_cmpfloat (measure_difference (direct, rendered), <, SAME_PICTURE);
}

/* The short run has another program render each layer of every fourth example that has it. */
static void
test_layers (gconstpointer name)
{
  static int n_drawn[VG_N_LAYERS];
  VgDiagramOptions diagram;
  g_autoptr (VgGame) game = load_example (name, get_side (), &diagram);
  VgPageOptions options;

  vg_page_options_init (&options);
  options.title = game->title;
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      if (!has_layer (game, layer))
        continue;
      g_test_message ("layer %s", vg_layer_get_name (layer));
      diagram.view.layers = VG_LAYER_BIT (layer) | VG_LAYER_BIT (VG_LAYER_VALUES);

      g_autoptr (VgPage) page = lay_out_game (game, &diagram, &options);
      g_autofree char *path = save_page (page, "layer.svg");
      g_autoptr (xmlDoc) svg = parse_svg (path);
      g_autofree char *group = g_strdup_printf ("//s:g[@id='%s']", vg_layer_get_name (layer));

      g_assert_cmpuint (count_elements (svg, group), ==, 1);
      if (layer != VG_LAYER_GRUNDY)
        assert_labels_are_values (page, svg, game);
      if (g_getenv ("VG_TEST_FULL") != NULL || n_drawn[layer]++ % 4 == 0)
        assert_renders_well (page, path);
    }
}

static guint
count_words (const VgGame *game, char **words, const char *value)
{
  guint count = 0;

  for (; *words != NULL; words++)
    count += stands_for (game, *words, value);
  return count;
}

static void
test_pdf_has_the_values (gconstpointer name)
{
  VgDiagramOptions diagram;
  g_autoptr (VgGame) game = load_example (name, get_side (), &diagram);
  VgPageOptions options;

  vg_page_options_init (&options);
  options.format = VG_FORMAT_PDF;
  vg_view_set_layer (&diagram.view, VG_LAYER_VALUES, TRUE);

  g_autoptr (VgPage) page = lay_out_game (game, &diagram, &options);
  g_autofree char *path = save_page (page, "values.pdf");
  g_autofree char *text = run_tool ("pdftotext", "-raw", "-enc", "UTF-8", path, "-", NULL);
  g_auto (GStrv) found = g_strsplit_set (text, " \n\f", -1);
  g_autoptr (GHashTable) labels = read_solved_labels (game);
  g_autoptr (GString) all = g_string_new (NULL);
  g_autoptr (GList) values = g_hash_table_get_values (labels);

  for (const GList *value = values; value != NULL; value = value->next)
    g_string_append_printf (all, "%s ", (const char *) value->data);
  g_auto (GStrv) wanted = g_strsplit (g_strchomp (all->str), " ", -1);
  g_assert_nonnull (wanted[0]);
  for (char **word = wanted; *word != NULL; word++)
    {
      guint count = 0;

      for (char **other = wanted; *other != NULL; other++)
        count += g_str_equal (*other, *word);
      g_assert_cmpuint (count_words (game, found, *word), >=, count);
    }
}

static void
test_presets_suit_any_game (gconstpointer name)
{
  VgDiagramOptions diagram;
  g_autoptr (VgGame) game = load_example (name, get_side (), &diagram);
  g_autoptr (GHashTable) files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  VgPageOptions options;

  vg_page_options_init (&options);
  options.palette = VG_PALETTE_BOOK;
  for (VgPreset preset = 0; preset < VG_N_PRESETS; preset++)
    {
      vg_preset_apply (preset, game, &diagram);
      if (!vg_preset_applies (preset, game)
          || (vg_game_has_tokens (game) && diagram.blanks != VG_BLANKS_NONE))
        continue;

      g_autoptr (VgPage) page = lay_out_game (game, &diagram, &options);
      g_autofree char *path = save_page (page, "preset.svg");
      char *svg = vg_test_read_file (path);

      g_assert_false (g_regex_match_simple ("=\"#(?!(..)\\1\\1\")", svg, 0, 0));

      /* An exercise on one sheet of several may have nothing to ask, and then it says so. */
      g_autofree char *warnings = join_warnings (page);
      g_assert_true (g_hash_table_add (files, svg)
                     || (game->sheets.count > 0
                         && strstr (warnings, "sheets that are not in the figure") != NULL));
    }
}

/* Nine-digit payoffs, arrows far longer than the lattice, and values that are only bounded. */
static void
test_nothing_is_clipped (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..4' y='0..3' open='right top'/>"
      "<terminal x='0' payoff='999999000 + y'/><terminal y='0' payoff='-999999000 - x'/>"
      "<vectogram name='A name that is longer than the lattice is wide' player='E'><move dx='-1' "
      "dy='9'/></vectogram>"
      "<vectogram name='P' player='P'><move dx='0' dy='-12'/><move dx='7' dy='-1'/></vectogram>"
      "<zone vectogram='A name that is longer than the lattice is wide'/><zone vectogram='P'/>");
  VgDiagramOptions diagram = { .area = game->lattice };
  VgPageOptions options;

  vg_page_options_init (&options);
  vg_view_init (&diagram.view);
  g_assert_true (
      vg_layers_parse ("values moves paths vectograms heat", &diagram.view.layers, NULL));
  for (int mm = 0; mm <= 240; mm += 240)
    {
      options.width = mm * VG_POINTS_PER_MM;

      g_autoptr (VgPage) page = lay_out_game (game, &diagram, &options);
      g_autofree char *path = save_page (page, "wide.svg");
      g_autoptr (xmlDoc) svg = parse_svg (path);

      if (mm == 0)
        assert_labels_are_values (page, svg, game);
      else
        g_assert_cmpfloat_with_epsilon (vg_page_get_width (page), options.width, 1e-6);
      assert_renders_well (page, path);
    }
}

static void
assert_advice_holds (const char *layers, double millimetres, const char *complaint)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  VgDiagramOptions diagram = { .area = game->lattice };
  VgPageOptions options;

  vg_page_options_init (&options);
  vg_view_init (&diagram.view);
  g_assert_true (vg_layers_parse (layers, &diagram.view.layers, NULL));
  options.width = millimetres * VG_POINTS_PER_MM;

  g_autoptr (VgPage) narrow = lay_out_game (game, &diagram, &options);
  g_autofree char *warnings = join_warnings (narrow);
  vg_test_assert_contains (warnings, complaint);
  vg_test_assert_contains (warnings, "a width of ");
  options.width = g_ascii_strtod (strstr (warnings, "a width of ") + strlen ("a width of "), NULL)
                  * VG_POINTS_PER_MM;

  g_autoptr (VgPage) wide = lay_out_game (game, &diagram, &options);
  g_autofree char *path = save_page (wide, "legible.svg");
  g_autoptr (xmlDoc) svg = parse_svg (path);
  g_assert_cmpstr (vg_page_get_warnings (wide)[0], ==, NULL);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id='values']//s:text[@font-size >= 5]"), ==, 448);
}

/* Doing what the warning says must end it. */
static void
test_advice_on_legibility_holds (void)
{
  assert_advice_holds ("values barrier vectograms", 70, "would not be legible");
  assert_advice_holds ("values moves", 45, "would not be legible");
  assert_advice_holds ("values", 90, "hard to read");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_example_tests ("/diagram/layers", test_layers);
  add_example_tests ("/diagram/pdf", test_pdf_has_the_values);
  add_example_tests ("/diagram/presets", test_presets_suit_any_game);
  g_test_add_func ("/diagram/nothing-is-clipped", test_nothing_is_clipped);
  g_test_add_func ("/diagram/advice-on-legibility-holds", test_advice_on_legibility_holds);
  return g_test_run ();
}
