/* The TikZ back end against pdfLaTeX. */
#include "core/figure/preset.h"
#include "tests/export/examples.h"
#include "tests/export/inspect.h"
#include "tests/export/sampler.h"

#include <string.h>

#define SKIPPED 77

static VgPageOptions
get_options (void)
{
  VgPageOptions options;

  vg_page_options_init (&options);
  options.format = VG_FORMAT_TIKZ;
  return options;
}

/* Compiles figure.tex to figure.pdf, and returns the text in that. */
static char *
compile (guint pages)
{
  g_autofree char *log = run_tool ("pdflatex", "-interaction=nonstopmode", "-halt-on-error",
                                   "-no-shell-escape", "figure.tex", NULL);
  g_autofree char *summary = g_strdup_printf ("figure.pdf (%u page", pages);
  g_autofree char *log_path = vg_test_dup_scratch_path ("figure.log");
  g_autofree char *full_log = vg_test_read_file (log_path);

  vg_test_assert_contains (log, summary);
  g_assert_null (strstr (full_log, "Missing character"));
  return run_tool ("pdftotext", "-raw", "-enc", "UTF-8", "figure.pdf", "-", NULL);
}

/* The page @number of figure.pdf, at a pixel to the point. */
static cairo_surface_t *
render (const char *number)
{
  g_autofree char *png = vg_test_dup_scratch_path ("figure.png");

  g_free (run_tool ("pdftocairo", "-png", "-r", "72", "-f", number, "-singlefile", "figure.pdf",
                    "figure", NULL));
  return cairo_image_surface_create_from_png (png);
}

static void
test_matches_cairo (void)
{
  VgPageOptions options = get_options ();

  options.legend = FALSE;
  options.type_size = VG_MIN_TYPE_SIZE;
  g_autoptr (VgPage) page = lay_out_sampler (NULL, &options);
  g_autoptr (cairo_surface_t) direct = vg_page_render (page, 1, NULL, NULL);

  g_free (save_page (page, "figure.tex"));
  g_free (compile (1));

  g_autoptr (cairo_surface_t) compiled = render ("1");
  g_assert_cmpfloat_with_epsilon (cairo_image_surface_get_width (compiled),
                                  vg_page_get_width (page), 1.01);
  assert_blank_border (compiled);
  g_assert_cmpfloat (measure_difference (direct, compiled), <, SAME_PICTURE);
}

static void
test_text_stays_text (void)
{
  VgPageOptions options = get_options ();

  options.title = "Łąka «é» α ≤ 中";
  g_autoptr (VgPage) page = lay_out_sampler (AWKWARD_TEXT, &options);
  g_free (save_page (page, "figure.tex"));

  g_autofree char *text = compile (1);
  vg_test_assert_contains (text, AWKWARD_TEXT);
  vg_test_assert_contains (text, "[U+4E2D]");
  vg_test_assert_contains (text, "−999999999");
}

static void
test_wide_title_is_whole (void)
{
  VgPageOptions options = get_options ();

  options.title =
      "MMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMMM 中中中中中中中中中中";
  g_autoptr (VgPage) page = lay_out_sampler (NULL, &options);
  g_free (save_page (page, "figure.tex"));
  g_free (compile (1));

  g_autoptr (cairo_surface_t) compiled = render ("1");
  assert_blank_border (compiled);
}

/* Saves @page as part.tex, and compiles slides in @language that have it wherever an @ stands in
 * @frames. */
static void
compile_slides (const VgPage *page, const char *language, const char *frames, guint pages)
{
  g_autofree char *path = save_page (page, "part.tex");
  g_autofree char *fragment = vg_test_read_file (path);
  g_autoptr (GString) document = g_string_new (NULL);

  g_string_printf (document,
                   "\\documentclass{beamer}\\usepackage[T2A,T1]{fontenc}\\usepackage[%s]{babel}\n"
                   "\\usepackage{tikz}\\setbeamertemplate{navigation symbols}{}\n"
                   "\\begin{document}\n%s\\end{document}\n",
                   language, frames);
  g_string_replace (document, "@", fragment, 0);
  g_free (vg_test_write_scratch ("figure.tex", document->str));

  g_autofree char *text = compile (pages);
  vg_test_assert_contains (text, "a--b");
}

static void
test_pasted (gconstpointer language)
{
  VgPageOptions options = get_options ();

  options.fragment = TRUE;
  options.width = 100 * VG_POINTS_PER_MM;
  options.title = "a--b: c=d; e! f? 中";
  g_autoptr (VgPage) page = lay_out_sampler (AWKWARD_TEXT, &options);
  compile_slides (page, language,
                  "\\begin{frame}\\resizebox{6cm}{!}{\\input{part}\\unskip}\\end{frame}\n"
                  "\\begin{frame}\\resizebox{6cm}{!}{@}\\end{frame}\n"
                  "\\begin{frame}@\\end{frame}\n"
                  "\\begin{frame}[fragile]\n@\\end{frame}\n",
                  4);

  g_autoptr (cairo_surface_t) input = render ("1");
  g_autoptr (cairo_surface_t) pasted = render ("2");
  g_assert_cmpfloat (measure_difference (input, pasted), ==, 0);
}

/* Its text is longer than TeX's buffer. */
static void
test_large_figure_pasted (void)
{
  VgPageOptions options = get_options ();
  VgDiagramOptions diagram = { .area = { 0, 41, 0, 41 } };
  g_autoptr (VgGame) book = vg_test_load_game ("extinction");
  g_autoptr (VgGame) game = vg_game_with_area (book, diagram.area);

  options.fragment = TRUE;
  options.title = "a--b";
  vg_view_init (&diagram.view);
  diagram.view.layers = VG_LAYER_BIT (VG_LAYER_VALUES);
  g_autoptr (VgPage) page = lay_out_game (game, &diagram, &options);
  compile_slides (page, "czech", "\\begin{frame}[fragile]\n\\resizebox{6cm}{!}{@}\n\\end{frame}\n",
                  1);
}

static void
paint_alphabets (VgDraw *draw, const VgRoom *room, VgUnits *units, gpointer data)
{
  for (gunichar first = ' '; first < 0x2300; first = first == 0x520 ? 0x2000 : first + 32)
    {
      g_autoptr (GString) row = g_string_new (NULL);

      for (gunichar c = first; c < first + 32; c++)
        g_string_append_unichar (row, c);
      vg_draw_text (draw, (VgPoint){ 0, first / 3.0 }, row->str,
                    (VgTextStyle){ { room->type_size }, VG_ROLE_INK });
    }
}

/* Latin, Greek, Cyrillic, punctuation and mathematical signs: none of them may stop LaTeX. */
static void
test_every_letter_compiles (void)
{
  VgPageOptions options = get_options ();
  g_autoptr (VgPage) page = vg_page_new (&(VgArtwork){ paint_alphabets }, &options, NULL, NULL);

  g_free (save_page (page, "figure.tex"));
  g_free (run_tool ("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "figure.tex", NULL));
}

static void
add_fragment (GString *document, const VgGame *game, const VgDiagramOptions *diagram,
              const char *name)
{
  VgPageOptions options = get_options ();

  options.fragment = TRUE;
  options.title = game->title;
  g_autoptr (VgPage) page = lay_out_game (game, diagram, &options);
  g_autofree char *file = g_strconcat (name, "-part.tex", NULL);

  g_free (save_page (page, file));
  g_string_append_printf (document, "\\begin{figure}\\input{%s}\\end{figure}\\clearpage\n", file);
}

/* As a paper would have them: in floats, one after another, with tikz alone loaded. */
static void
test_fragments (gconstpointer name)
{
  VgDiagramOptions diagram;
  g_autoptr (VgGame) game = load_example (name, 12, &diagram);
  g_autoptr (GString) document =
      g_string_new ("\\documentclass{article}\\usepackage{tikz}\\begin{document}\n");
  guint pages = 0;

  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    if (has_layer (game, layer))
      {
        diagram.view.layers = VG_LAYER_BIT (layer);
        add_fragment (document, game, &diagram, vg_layer_get_name (layer));
        pages++;
      }
  vg_preset_apply (vg_game_has_tokens (game) || vg_game_has_chance (game) ? VG_PRESET_RULES
                                                                          : VG_PRESET_EXERCISE,
                   game, &diagram);
  add_fragment (document, game, &diagram, "preset");
  g_string_append (document, "\\end{document}\n");
  g_free (vg_test_write_scratch ("figure.tex", document->str));
  g_free (compile (pages + 1));
}

/* LaTeX's own font has few sizes, and none as small as dense values. */
static void
test_fragment_names_its_packages (void)
{
  VgDiagramOptions diagram;
  g_autoptr (VgGame) game = load_example ("extinction", 16, &diagram);
  VgPageOptions options = get_options ();

  options.fragment = TRUE;
  options.width = 90 * VG_POINTS_PER_MM;
  diagram.view.layers = VG_LAYER_BIT (VG_LAYER_VALUES);
  g_autoptr (VgPage) page = lay_out_game (game, &diagram, &options);
  g_autofree char *path = save_page (page, "part.tex");
  g_autofree char *fragment = vg_test_read_file (path);
  g_auto (GStrv) lines = g_strsplit (fragment, "\n", -1);
  g_autoptr (GString) document = g_string_new ("\\documentclass{article}");

  for (char **line = lines + 1; **line == '%'; line++)
    g_string_append_len (document, *line + 1, strchr (*line, '}') - *line);
  g_string_append (document, "\\begin{document}\\input{part}\\end{document}\n");
  g_free (vg_test_write_scratch ("figure.tex", document->str));
  g_free (compile (1));

  g_autofree char *log_path = vg_test_dup_scratch_path ("figure.log");
  g_autofree char *log = vg_test_read_file (log_path);
  g_assert_null (strstr (log, "Font Warning"));
}

/* The size at which labels end, and one at which a heat map has become coarse. */
static void
test_large_figures_fit_in_memory (void)
{
  static const struct
  {
    int64_t last;
    const char *layers;
  } cases[] = { { 41, "values" }, { 100, "barrier regions" }, { 600, "heat barrier paths" } };
  g_autoptr (VgGame) book = vg_test_load_game ("extinction");
  VgPageOptions options = get_options ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      VgDiagramOptions diagram = { .area = { 0, cases[i].last, 0, cases[i].last } };
      g_autoptr (VgGame) game = vg_game_with_area (book, diagram.area);

      vg_view_init (&diagram.view);
      g_assert_true (vg_layers_parse (cases[i].layers, &diagram.view.layers, NULL));

      g_autoptr (VgPage) page = lay_out_game (game, &diagram, &options);
      g_autofree char *warnings = join_warnings (page);
      g_assert_null (strstr (warnings, "pdfLaTeX"));
      g_free (save_page (page, "figure.tex"));
      g_free (compile (1));
    }
}

int
main (int argc, char **argv)
{
  static const char *const languages[] = { "czech",   "french",  "greek",  "ngerman",
                                           "russian", "spanish", "turkish" };

  if (g_getenv ("VG_TEST_FULL") == NULL)
    return SKIPPED;
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tex/matches-cairo", test_matches_cairo);
  g_test_add_func ("/tex/text-stays-text", test_text_stays_text);
  g_test_add_func ("/tex/every-letter-compiles", test_every_letter_compiles);
  g_test_add_func ("/tex/wide-title-is-whole", test_wide_title_is_whole);
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autofree char *path = g_strconcat ("/tex/pasted/", languages[i], NULL);
      g_test_add_data_func (path, languages[i], test_pasted);
    }
  g_test_add_func ("/tex/large-figure-pasted", test_large_figure_pasted);
  add_example_tests ("/tex/fragments", test_fragments);
  g_test_add_func ("/tex/fragment-names-its-packages", test_fragment_names_its_packages);
  g_test_add_func ("/tex/large-figures-fit-in-memory", test_large_figures_fit_in_memory);
  return g_test_run ();
}
