#include "tests/export/inspect.h"
#include "tests/export/sampler.h"

#include <locale.h>
#include <string.h>

static VgPageOptions
get_options (VgFormat format)
{
  VgPageOptions options;

  vg_page_options_init (&options);
  options.format = format;
  return options;
}

static void
test_widths_are_read (void)
{
  static const struct
  {
    const char *text;
    double points;
  } good[] = {
    { "3.5in", 252 }, { " 2 IN ", 144 }, { "254", 720 },
    { "25.4mm", 72 }, { "+2.54cm", 72 }, { "240pt", 240 },
  };
  static const char *const bad[] = { "",       "mm",   "wide", "1mm", "-85mm",
                                     "6000mm", "85km", "nan",  "\xff" };
  double width = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (good); i++)
    {
      g_assert_true (vg_page_parse_width (good[i].text, &width, NULL));
      g_assert_cmpfloat_with_epsilon (width, good[i].points, 1e-9);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (vg_page_parse_width (bad[i], &width, &error));
      vg_test_assert_contains (error->message, "85mm");
    }
}

static void
test_width_is_met (void)
{
  for (int mm = 40; mm < 400; mm += 45)
    {
      VgPageOptions options = get_options (VG_FORMAT_SVG);

      options.width = mm * VG_POINTS_PER_MM;
      options.title = "A title long enough to need more than one line on a narrow page";
      g_autoptr (VgPage) page = lay_out_sampler (NULL, &options);
      g_autoptr (cairo_surface_t) picture = vg_page_render (page, 1, NULL, NULL);
      g_autofree char *path = save_page (page, "width.svg");
      g_autoptr (xmlDoc) svg = parse_svg (path);
      g_autoptr (GPtrArray) tips = find_elements (svg, "//s:g[@class='arrow']/s:line");

      g_assert_cmpfloat_with_epsilon (get_number (xmlDocGetRootElement (svg), "width"), mm, 1e-3);
      g_assert_cmpfloat (get_number (tips->pdata[0], "x2"), >, 0.97 * options.width - 12);
      assert_blank_border (picture);
    }
}

static void
test_too_narrow_is_not_clipped (void)
{
  VgPageOptions options = get_options (VG_FORMAT_SVG);

  options.width = VG_MIN_PAGE_WIDTH;
  options.type_size = 20;
  g_autoptr (VgPage) page = lay_out_sampler (NULL, &options);
  g_autoptr (cairo_surface_t) picture = vg_page_render (page, 1, NULL, NULL);
  g_autofree char *warnings = join_warnings (page);

  vg_test_assert_contains (warnings, "cannot be narrower than");
  assert_blank_border (picture);
}

/* The second half shows that the comparison can fail. */
static void
test_svg_matches_cairo (void)
{
  VgPageOptions options = get_options (VG_FORMAT_SVG);
  g_autoptr (VgPage) page = lay_out_sampler ("Label", &options);
  g_autoptr (VgPage) other = lay_out_sampler ("Lab", &options);
  g_autofree char *path = save_page (page, "sampler.svg");
  g_autoptr (cairo_surface_t) direct = vg_page_render (page, 2, NULL, NULL);
  g_autoptr (cairo_surface_t) different = vg_page_render (other, 2, NULL, NULL);
  g_autoptr (cairo_surface_t) rendered = render_svg (path, direct);

  assert_blank_border (rendered);
  g_assert_cmpfloat (measure_difference (direct, rendered), <, SAME_PICTURE);
  g_assert_cmpfloat (measure_difference (different, rendered), >, SAME_PICTURE);
}

static void
test_text_stays_text_in_svg (void)
{
  VgPageOptions options = get_options (VG_FORMAT_SVG);

  options.title = AWKWARD_TEXT;
  options.width = 600;
  g_autoptr (VgPage) page = lay_out_sampler ("]]> a  b\x01\n\xff", &options);
  g_autofree char *path = save_page (page, "text.svg");
  g_autoptr (xmlDoc) svg = parse_svg (path);
  g_autoptr (GPtrArray) texts = find_elements (svg, "//s:text");
  g_autofree char *title = dup_text (texts->pdata[0]);
  g_autofree char *label = dup_text (texts->pdata[2]);

  g_assert_cmpstr (title, ==, AWKWARD_TEXT);
  g_assert_cmpstr (label, ==, "]]> a  b  �");
  g_assert_cmpuint (count_elements (svg, "//s:text/*"), ==, 0);
}

static void
test_text_stays_text_in_pdf (void)
{
  VgPageOptions options = get_options (VG_FORMAT_PDF);
  g_autoptr (VgPage) page = lay_out_sampler (AWKWARD_TEXT, &options);
  g_autofree char *path = save_page (page, "text.pdf");
  g_autofree char *text = run_tool ("pdftotext", "-enc", "UTF-8", path, "-", NULL);
  g_autofree char *fonts = run_tool ("pdffonts", path, NULL);

  vg_test_assert_contains (text, AWKWARD_TEXT);
  vg_test_assert_contains (text, "−999999999");
  vg_test_assert_contains (text, "≥ 37 ∞");
  g_assert_true (g_regex_match_simple ("DejaVuSans.* yes yes yes ", fonts, 0, 0));
  g_assert_false (g_regex_match_simple (" no +(yes|no) +(yes|no) ", fonts, 0, 0));
}

static void
test_tikz_is_readable (void)
{
  VgPageOptions options = get_options (VG_FORMAT_TIKZ);

  options.fragment = TRUE;
  g_autoptr (VgPage) page = lay_out_sampler ("\\a{b}_5% Я 中", &options);
  g_autofree char *path = save_page (page, "sampler.tex");
  g_autofree char *tex = vg_test_read_file (path);
  g_autofree char *warnings = join_warnings (page);

  vg_test_assert_contains (tex, "\\foreach \\x in {1,...,4} \\foreach \\y in {1,...,3} "
                                "\\path[shapes Ink dot] (\\x,\\y) circle;");
  vg_test_assert_contains (tex, "\\path[strays E arrow] (8,4) -- (12,7);");
  vg_test_assert_contains (tex, "\\path[cell=CC3300] (0,5) rectangle (2,6);");
  vg_test_assert_contains (tex, "{$-$999999999}");
  vg_test_assert_contains (tex, "{\\textbackslash{}a\\{b\\}\\vglatin{}\\textunderscore{}5\\% "
                                "\\vgcyrillic{}Я \\vglatin{}{\\ifcsname u8:\\detokenize{中}");
  vg_test_assert_contains (tex, "%   \\usepackage[T2A,T1]{fontenc}");
  vg_test_assert_contains (warnings, "U+4E2D");
  g_assert_null (strstr (tex, "\\documentclass"));
  g_assert_null (strstr (tex, "\\includegraphics"));
}

/* What test-tex.c tries with TeX itself. */
static void
test_tikz_can_be_pasted (void)
{
  VgPageOptions options = get_options (VG_FORMAT_TIKZ);

  options.fragment = TRUE;
  options.title = "Wide";
  g_autoptr (VgPage) page = lay_out_sampler (AWKWARD_TEXT " 中\u00a0x² 5°", &options);
  g_autofree char *path = save_page (page, "sampler.tex");
  g_autofree char *tex = vg_test_read_file (path);
  g_autoptr (GRegex) inert = g_regex_new ("\\\\[#%]|%.*", 0, 0, NULL);
  g_autofree char *code = g_regex_replace_literal (inert, tex, -1, 0, "", 0, NULL);
  const char *picture = strstr (code, "\\scantokens");

  g_assert_nonnull (picture);
  g_assert_null (strpbrk (code, "#\"'`^~|"));
  g_assert_null (strstr (tex, "\n\n"));
  for (const char *sign = "!,-.:;<=>?"; *sign != '\0'; sign++)
    {
      g_autofree char *reset = g_strdup_printf ("\\catcode%d 12", *sign);
      g_assert_nonnull (g_strstr_len (code, picture - code, reset));
    }
  g_assert_true (g_regex_match_simple (", within=\\d+bp\\] at \\S+ \\{Wide\\}", code, 0, 0));
}

static void
test_png_has_its_resolution (void)
{
  /* 254 to the inch is 10000 to the metre; the last four bytes are the chunk's checksum. */
  static const char chunk[] = "pHYs\0\0\x27\x10\0\0\x27\x10\x01\x94\x69\x51\x19";
  VgPageOptions options = get_options (VG_FORMAT_PNG);

  options.width = 85 * VG_POINTS_PER_MM;
  options.dpi = 254;
  g_autoptr (VgPage) page = lay_out_sampler (NULL, &options);
  g_autofree char *path = save_page (page, "sampler.png");
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create_from_png (path);
  g_autofree char *bytes = vg_test_read_file (path);

  g_assert_cmpint (cairo_image_surface_get_width (picture), ==, 850);
  g_assert_cmpmem (bytes + 37, sizeof chunk - 1, chunk, sizeof chunk - 1);
}

static void
test_huge_png_is_refused (void)
{
  VgPageOptions options = get_options (VG_FORMAT_PNG);
  VgArtwork sampler = get_sampler (NULL);
  g_autoptr (GError) error = NULL;

  options.width = 1000 * VG_POINTS_PER_MM;
  options.dpi = VG_MAX_DPI;
  g_assert_null (vg_page_new (&sampler, &options, NULL, &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_LIMIT);
  vg_test_assert_contains (error->message, "lower resolution");
}

static void
test_cancelling_harms_no_file (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  for (VgFormat format = 0; format < VG_N_FORMATS; format++)
    {
      VgPageOptions options = get_options (format);
      g_autoptr (VgPage) page = lay_out_sampler (NULL, &options);
      g_autofree char *path = vg_test_write_scratch ("kept", "the old file");
      g_autoptr (GError) error = NULL;

      g_assert_false (vg_page_save (page, path, &(VgContext){ cancellable }, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

      g_autofree char *text = vg_test_read_file (path);
      g_autofree char *found = run_tool ("find", ".", "-name", "*kept*", NULL);
      g_assert_cmpstr (text, ==, "the old file");
      g_assert_cmpstr (found, ==, "./kept\n");
    }
}

static char *
write_sampler (VgFormat format)
{
  VgPageOptions options = get_options (format);
  g_autoptr (VgPage) page = lay_out_sampler (AWKWARD_TEXT, &options);
  g_autofree char *path = save_page (page, "again");

  return vg_test_read_file (path);
}

/* The commands never switch the locale on, but the window does. */
static void
test_decimal_commas (void)
{
  g_autofree char *svg = write_sampler (VG_FORMAT_SVG);
  g_autofree char *tex = write_sampler (VG_FORMAT_TIKZ);
  g_autofree char *folder = vg_test_dup_scratch_path (".");

  g_free (run_tool ("localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./commas", NULL));
  g_setenv ("LOCPATH", folder, TRUE);
  g_assert_nonnull (setlocale (LC_NUMERIC, "commas"));
  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");

  g_autofree char *svg_again = write_sampler (VG_FORMAT_SVG);
  g_autofree char *tex_again = write_sampler (VG_FORMAT_TIKZ);
  setlocale (LC_NUMERIC, "C");
  g_unsetenv ("LOCPATH");
  vg_test_assert_same_text (svg_again, svg);
  vg_test_assert_same_text (tex_again, tex);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/page/widths-are-read", test_widths_are_read);
  g_test_add_func ("/page/width-is-met", test_width_is_met);
  g_test_add_func ("/page/too-narrow-is-not-clipped", test_too_narrow_is_not_clipped);
  g_test_add_func ("/page/svg-matches-cairo", test_svg_matches_cairo);
  g_test_add_func ("/page/text-stays-text/svg", test_text_stays_text_in_svg);
  g_test_add_func ("/page/text-stays-text/pdf", test_text_stays_text_in_pdf);
  g_test_add_func ("/page/tikz-is-readable", test_tikz_is_readable);
  g_test_add_func ("/page/tikz-can-be-pasted", test_tikz_can_be_pasted);
  g_test_add_func ("/page/png-has-its-resolution", test_png_has_its_resolution);
  g_test_add_func ("/page/huge-png-is-refused", test_huge_png_is_refused);
  g_test_add_func ("/page/cancelling-harms-no-file", test_cancelling_harms_no_file);
  g_test_add_func ("/page/decimal-commas", test_decimal_commas);
  return g_test_run ();
}
