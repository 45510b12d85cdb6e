#include "core/figure/flags.h"
#include "core/figure/preset.h"
#include "tests/export/examples.h"
#include "tests/export/inspect.h"

#include <string.h>

#define BOOK "vectogram export \"$GAMES/extinction.vgame\" "

/* Runs @script, which must succeed, and reads the out.svg that it made. */
static xmlDoc *
export_svg (const char *script)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (script);
  g_autofree char *path = vg_test_dup_scratch_path ("out.svg");

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "");
  return parse_svg (path);
}

static void
assert_layers (xmlDoc *svg, const char *names)
{
  VgLayers expected = 0;

  g_assert_true (vg_layers_parse (names, &expected, NULL));
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      g_autofree char *query = g_strdup_printf ("//s:g[@id='%s']", vg_layer_get_name (layer));
      g_assert_cmpuint (count_elements (svg, query), ==, (expected >> layer) & 1);
    }
}

static void
test_layers_are_chosen (void)
{
  static const struct
  {
    const char *script, *layers;
  } cases[] = {
    { BOOK "-o out.svg", "values" },
    { BOOK "-o out.svg --from 14,11 --from 14,10", "values paths" },
    { BOOK "-o out.svg --show Barrier,heat --from 14,11", "barrier heat paths" },
    { BOOK "-o out.svg --preset rules --stage 2", "vectograms stages" },
    { BOOK "-o out.svg --show none --one", "paths" },
    { BOOK "-o out.svg --preset key --stage 2", "vectograms" },
    { "sed 's|</game>|<view show=\"values barrier heat stages\" stage=\"2\"/>&|' "
      "\"$GAMES/extinction.vgame\" > staged.vgame\n"
      "vectogram export staged.vgame -o out.svg --view",
      "values stages" },
    { "vectogram export staged.vgame -o out.svg --view --from 14,11", "values stages paths" },
    { "vectogram export staged.vgame -o out.svg --view --stage all", "values barrier heat stages" },
    { "vectogram examples nim | sed '/<view/d' | vectogram export - -o out.svg --view",
      "values barrier vectograms" },
    { BOOK "--format svg --blanks > out.svg", "none" },
    { "sed 's|</game>|<view show=\"moves regions\"/>&|' \"$GAMES/extinction.vgame\" > saved.vgame\n"
      "vectogram export saved.vgame -o out.svg",
      "values" },
    { "vectogram export saved.vgame -o out.svg --view", "moves regions" },
    { "vectogram export \"$GAMES/squad-car.vgame\" -o out.svg --view --from 2,7",
      "values vectograms paths" },
    { BOOK "-o out.svg --compare \"$GAMES/standoff.vgame\"", "values compare" },
    { "vectogram examples lanchester > war.vgame\n"
      "sed -i 's/0\\.\\.500/0..40/g' war.vgame\n"
      "vectogram export war.vgame -o out.svg --show none --overlay a=4,8",
      "overlay" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].script);
      g_autoptr (xmlDoc) svg = export_svg (cases[i].script);
      assert_layers (svg, cases[i].layers);
    }
}

/* A circle for each row of `barrier`, and one for the origin, which pays 0. */
static void
test_barrier_nodes_are_circles (void)
{
  g_autofree char *csv = vg_test_dup_expected ("extinction.barrier-P.csv");
  g_auto (GStrv) rows = g_strsplit (g_strchomp (csv), "\n", -1);
  g_autoptr (xmlDoc) svg = export_svg (BOOK "-o out.svg --show barrier --first P");

  g_assert_cmpuint (count_elements (svg, "//s:g[@id='barrier']//s:circle"), ==,
                    g_strv_length (rows + 1) + 1);
}

static void
test_area_and_page (void)
{
  g_autoptr (xmlDoc) svg = export_svg (
      BOOK "-o out.svg --x=15..18 --y=3..4 --width 3.5in --title 'Бой <1>' --no-legend");

  g_assert_cmpuint (count_elements (svg, "//s:g[@id='values']//s:text"), ==, 16);
  g_assert_cmpuint (count_elements (svg, "/s:svg[@width='88.9mm']"), ==, 1);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id='title']/s:text[.='Бой <1>']"), ==, 1);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id='legend']"), ==, 0);
}

static void
test_a_plot_takes_the_page_flags (void)
{
  g_autoptr (xmlDoc) svg =
      export_svg ("vectogram examples lanchester | sed 's/0\\.\\.500/0..40/g' |\n"
                  "vectogram sweep - --vary a=3..5 --from 30,30 --format svg --width 90 --title "
                  "Fire > out.svg");

  g_assert_cmpuint (count_elements (svg, "/s:svg[@width='90mm']/s:g[@id='title']/s:text[.='Fire']"),
                    ==, 1);
}

/* What pdfinfo says of the PDF that @command prints, which must be the same in any time zone. */
static char *
describe_pdf (const char *command)
{
  g_autofree char *script =
      g_strdup_printf ("set -e; unset SOURCE_DATE_EPOCH; pdf() { %s --format pdf; }\n"
                       "TZ=UTC0 pdf > a.pdf; TZ=JST-9 pdf > b.pdf; cmp a.pdf b.pdf; pdfinfo -enc "
                       "UTF-8 -isodates a.pdf | tr -s ' '",
                       command);
  g_autoptr (VgTestRun) run = vg_test_run_script (script);

  g_assert_cmpint (run->status, ==, 0);
  return g_steal_pointer (&run->out);
}

static void
test_pdf_metadata (void)
{
  g_autofree char *dated =
      describe_pdf ("SOURCE_DATE_EPOCH=1700000000 " BOOK "--title 'Цена :) \\'");
  g_autofree char *bare = describe_pdf ("SOURCE_DATE_EPOCH=soon " BOOK "--no-title");
  g_autofree char *plot =
      describe_pdf ("vectogram examples nim | vectogram sweep - --vary limit=1..3 --from 5,4");

  vg_test_assert_contains (dated, "Title: Цена :) \\\n");
  vg_test_assert_contains (dated, "CreationDate: 2023-11-14T22:13:20Z\n");
  vg_test_assert_contains (bare, "Title: Battle of extinction");
  vg_test_assert_contains (plot, "Title: Nim\n");
  g_assert_null (strstr (bare, "Date"));
  g_assert_null (strstr (plot, "Date"));
}

static void
test_ending_picks_the_format (void)
{
  g_autoptr (VgTestRun) run =
      vg_test_run_script ("for name in a.PDF a.png a.tex; do " BOOK
                          "--y=0..2 -o $name; head -c 4 $name | tail -c 3; done");

  g_assert_cmpstr (run->out, ==, "PDFPNG A ");
  g_assert_cmpstr (run->err, ==, "");
}

static void
test_refusals_harm_no_file (void)
{
  static const struct
  {
    const char *call;
    int status;
    const char *message;
  } cases[] = {
    { BOOK, 2, "-o OUT" },
    { BOOK "-o keep/old.jpg", 2, ".svg, .pdf, .png or .tex" },
    { BOOK "-o keep/old.svg --show valeus", 2, "values" },
    { BOOK "-o keep/old.svg --show compare", 2, "--compare" },
    { BOOK "-o keep/old.svg --preset rule", 2, "rules" },
    { BOOK "-o keep/old.svg --width 2", 2, "--width" },
    { BOOK "-o keep/old.svg --stage -3", 2, "--stage" },
    { BOOK "-o keep/old.svg --overlay speed=1..3", 2, "speed" },
    { BOOK "-o keep/old.svg --font 'DejaVu Serf'", 2, "did you mean \"DejaVu Serif\"" },
    { BOOK "-o keep/old.svg --scene one", 2, "It has none" },
    { BOOK "-o keep/old.svg --slides", 2, "-o NAME.pdf" },
    { BOOK "-o keep/old.svg --slides --format pdf", 1, "no scenes" },
    { BOOK "-o keep/old.svg --scene one --view", 2, "leave out --view" },
    { BOOK "-o keep/old.svg --played '14,11,E; -5,0; 9,9'", 1, "move 2: P may not move by (9, 9)" },
    { BOOK "-o keep/old.svg --played 14", 2, "--played" },
    { BOOK "-o keep/old.svg --from 0,3", 1, "terminal" },
    { BOOK "-o keep/old.svg --compare missing.vgame", 1, "missing.vgame: " },
    { BOOK "-o keep/none/old.svg", 1, "keep/none/old.svg" },
    { "vectogram export \"$GAMES/squad-car.vgame\" -o keep/old.svg --show barrier", 1, "barrier" },
    { "trap '' XFSZ; ulimit -f 4; " BOOK "-o keep/old.svg", 1, "old.svg" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script =
          g_strdup_printf ("mkdir -p keep; echo old > keep/old.svg; status=0; (%s) || status=$?; "
                           "ls -A keep; cat keep/old.svg; exit $status",
                           cases[i].call);
      g_autoptr (VgTestRun) run = vg_test_run_script (script);

      vg_test_assert_contains (run->err, cases[i].message);
      g_assert_cmpint (run->status, ==, cases[i].status);
      g_assert_cmpstr (run->out, ==, "old.svg\nold\n");
    }
}

/* What the dialog copies as a command must make the very file that the dialog makes. */
static void
assert_command_rebuilds (const VgGame *game, const VgDiagramOptions *diagram,
                         const VgPageOptions *options)
{
  g_autofree char *input = vg_test_dup_game_path ("extinction");
  g_autofree char *name = g_strconcat ("it's here.", vg_format_get_suffix (options->format), NULL);
  g_autoptr (VgPage) page = lay_out_game (game, diagram, options);
  g_autofree char *path = save_page (page, "direct");
  g_autofree char *direct = vg_test_read_file (path);
  g_autofree char *command =
      vg_export_call_spell (&(VgExportCall){ input, name, game, game, diagram, options });
  g_autofree char *script = g_strdup_printf ("%s && cat \"%s\"", command, name);
  g_autoptr (VgTestRun) run = vg_test_run_script (script);

  g_test_message ("%s", command);
  vg_test_assert_same_text (run->out, direct);
}

static void
test_every_choice_has_a_flag (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  VgDiagramOptions diagram = { .area = game->lattice };
  VgPageOptions options;

  vg_page_options_init (&options);
  vg_view_init (&diagram.view);
  options.title = game->title;
  g_assert_true (vg_view_set_attribute (&diagram.view, "pins", "14,11,E; 14,10,P", NULL));
  for (VgPreset preset = 0; preset < VG_N_PRESETS; preset++)
    {
      vg_preset_apply (preset, game, &diagram);
      assert_command_rebuilds (game, &diagram, &options);
    }

  const char *const attributes[] = { "show",     "values paths stages zones direct",
                                     "first",    "P",
                                     "axes",     "plain",
                                     "zones",    "P",
                                     "stage",    "3",
                                     "trial",    "5,6",
                                     "selected", "4,4",
                                     "arrows",   "false",
                                     "one",      "true",
                                     "notes",    "false",
                                     "played",   "14,11,E; -5,0; 0,-3" };
  for (gsize i = 0; i < G_N_ELEMENTS (attributes); i += 2)
    g_assert_true (vg_view_set_attribute (&diagram.view, attributes[i], attributes[i + 1], NULL));
  diagram.area = (VgRect){ 2, 15, 1, 12 };
  diagram.blanks = VG_BLANKS_NONE;
  options = (VgPageOptions){ VG_FORMAT_TIKZ,   VG_PALETTE_BOOK,      6.75 * VG_POINTS_PER_INCH, 7.5,
                             .fragment = TRUE, .title = AWKWARD_TEXT };
  assert_command_rebuilds (game, &diagram, &options);
  options.format = VG_FORMAT_SVG;
  options.font = "dejavu serif";
  assert_command_rebuilds (game, &diagram, &options);
  options.font = "No Such Font";
  assert_command_rebuilds (game, &diagram, &options);
}

static void
test_axes_follow_the_file (void)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (
      "set -e; svg() { vectogram export \"$@\" --format svg; }; book=$GAMES/extinction.vgame\n"
      "sed 's|</game>|<view show=\"heat\" axes=\"plain\"/>&|' \"$book\" > plain.vgame\n"
      "cmp <(svg plain.vgame) <(svg \"$book\" --axes plain)\n"
      "cmp <(svg plain.vgame --axes book) <(svg \"$book\")\n"
      "svg plain.vgame | grep -c '>−x<' || svg \"$book\" | grep -c '>−x<'");

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpstr (run->out, ==, "0\n1\n");
}

static void
test_saved_studies_are_drawn (void)
{
  g_autoptr (xmlDoc) svg = export_svg (
      "set -e; vectogram examples rebuild | sed '/<view/d' > old.vgame\n"
      "sed 's/name=\"a\" value=\"[0-9]*/name=\"a\" value=\"60/' old.vgame > new.vgame\n"
      "vectogram export new.vgame -o flags.svg --compare old.vgame --overlay b=10,50\n"
      "{ sed '/<.game>/d; s/<game version=\"1/<game version=\"2/' new.vgame\n"
      "  sed '/<?xml/d; s/<game version=\"1\"/<reference/; s/<.game>/<\\/reference>/' old.vgame\n"
      "  echo '<view show=\"values compare overlay\" overlay=\"b=10,50\"/></game>'; } > "
      "both.vgame\n"
      "vectogram export both.vgame -o out.svg --view; cmp out.svg flags.svg\n"
      "vectogram export both.vgame -o out.svg --show values,compare,overlay; cmp out.svg "
      "flags.svg");

  g_assert_cmpuint (count_elements (svg, "//s:g[@id='legend']/s:text[.='b = 50']"), ==, 1);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id='compare']/s:rect"), >, 0);
}

static void
test_large_lattice (void)
{
  int last = g_getenv ("VG_TEST_FULL") != NULL ? 4000 : 400;
  g_autofree char *script = g_strdup_printf (
      BOOK "-o out.svg --x=0..%d --y=0..%d --show values,barrier --from %d,%d 2> err.txt\n"
           "grep -q 'would not be legible.* area about [0-9]* nodes' err.txt && (($(stat -c %%s "
           "out.svg) < 5000000))",
      last, last, last - 40, last - 70);
  g_autoptr (xmlDoc) svg = export_svg (script);

  g_assert_cmpuint (count_elements (svg, "//s:g[@id='values']//s:image"), ==, 1);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id='axes']//s:text"), >, 4);
  g_assert_cmpuint (
      count_elements (svg, "//s:g[@id='barrier']/s:circle | //s:g[@id='barrier']/s:polyline"), >,
      0);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id='paths']//*[@stroke]"), >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/layers-are-chosen", test_layers_are_chosen);
  g_test_add_func ("/export/barrier-nodes-are-circles", test_barrier_nodes_are_circles);
  g_test_add_func ("/export/area-and-page", test_area_and_page);
  g_test_add_func ("/export/a-plot-takes-the-page-flags", test_a_plot_takes_the_page_flags);
  g_test_add_func ("/export/pdf-metadata", test_pdf_metadata);
  g_test_add_func ("/export/ending-picks-the-format", test_ending_picks_the_format);
  g_test_add_func ("/export/refusals-harm-no-file", test_refusals_harm_no_file);
  g_test_add_func ("/export/every-choice-has-a-flag", test_every_choice_has_a_flag);
  g_test_add_func ("/export/axes-follow-the-file", test_axes_follow_the_file);
  g_test_add_func ("/export/saved-studies", test_saved_studies_are_drawn);
  g_test_add_func ("/export/large-lattice", test_large_lattice);
  return g_test_run ();
}
