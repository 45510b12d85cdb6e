#include "core/draw/families.h"
#include "core/draw/font.h"
#include "core/figure/preset.h"
#include "tests/export/examples.h"
#include "tests/export/inspect.h"

#define MONO "DejaVu Sans Mono"

static VgPage *
lay_out_in (const char *font, VgFormat format)
{
  VgDiagramOptions diagram;
  g_autoptr (VgGame) game = load_example ("extinction", 8, &diagram);
  VgPageOptions options;

  vg_preset_apply (VG_PRESET_KEY, game, &diagram);
  vg_page_options_init (&options);
  options.format = format;
  options.font = font;
  options.width = 100 * VG_POINTS_PER_MM;
  options.title = "illicit lilt, little ill will: illicit lilt, little ill will: −∞ Цена игры";
  return lay_out_game (game, &diagram, &options);
}

/* Each letter of this font is 1233/2048 em wide, far more than an "i" or an "l" of the usual one.
 */
static void
test_text_is_measured_in_its_font (void)
{
  g_autoptr (VgPage) page = lay_out_in ("dejavusansmono", VG_FORMAT_SVG);
  g_autofree char *path = save_page (page, "mono.svg");
  g_autoptr (xmlDoc) svg = parse_svg (path);
  g_autoptr (GPtrArray) lines =
      find_elements (svg, "//s:g[@id='title' or @id='instructions']/s:text");
  g_autoptr (cairo_surface_t) own = vg_page_render (page, 3, NULL, NULL);
  g_autoptr (cairo_surface_t) other = render_svg (path, own);

  g_assert_cmpuint (
      count_elements (svg, "/s:svg[starts-with(@font-family, \"'" MONO "', 'DejaVu Sans',\")]"), ==,
      1);
  g_assert_cmpuint (lines->len, >, 6);
  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *text = dup_text (lines->pdata[i]);

      g_assert_cmpfloat ((double) g_utf8_strlen (text, -1) * 1233 / 2048
                             * get_number (lines->pdata[i], "font-size"),
                         <, vg_page_get_width (page));
    }
  assert_blank_border (own);
  assert_blank_border (other);
}

static void
test_a_pdf_embeds_the_font (void)
{
  g_autoptr (VgPage) page = lay_out_in ("DejaVu Serif", VG_FORMAT_PDF);
  g_autofree char *path = save_page (page, "serif.pdf");
  g_autofree char *fonts = run_tool ("pdffonts", path, NULL);
  g_autofree char *text = run_tool ("pdftotext", "-enc", "UTF-8", path, "-", NULL);

  vg_test_assert_contains (fonts, "DejaVuSerif");
  g_assert_null (strstr (fonts, "DejaVuSans"));
  vg_test_assert_contains (text, "−∞");
}

/* The serif face has no Hebrew letters. */
static void
test_missing_glyphs_are_lent (void)
{
  g_auto (VgTypefaceScope) scope = vg_typeface_use (vg_typeface_get ("DejaVu Serif"));
  g_autoptr (PangoLayout) layout = vg_font_lay_out ((VgFont){ 9 }, "a ա אב");

  g_assert_cmpint (pango_layout_get_unknown_glyphs_count (layout), ==, 0);
}

static gpointer
measure_elsewhere (gpointer width)
{
  *(double *) width = vg_font_measure ((VgFont){ 2048 }, "ill");
  return NULL;
}

static void
test_a_font_stays_on_its_thread (void)
{
  double usual = vg_font_measure ((VgFont){ 2048 }, "ill"), elsewhere = 0;

  {
    g_auto (VgTypefaceScope) scope = vg_typeface_use (vg_typeface_get (MONO));

    g_assert_cmpfloat_with_epsilon (vg_font_measure ((VgFont){ 2048 }, "ill"), 3 * 1233, 1);
    g_thread_join (g_thread_new ("canvas", measure_elsewhere, &elsewhere));
  }
  g_assert_cmpfloat (elsewhere, ==, usual);
  g_assert_cmpfloat (vg_font_measure ((VgFont){ 2048 }, "ill"), ==, usual);
  g_assert_cmpfloat (usual, <, 2 * 1233);
}

static void
test_an_unused_font_is_told (void)
{
  g_autoptr (VgPage) missing = lay_out_in ("No Such Font", VG_FORMAT_SVG);
  g_autoptr (VgPage) tikz = lay_out_in (MONO, VG_FORMAT_TIKZ);
  g_autofree char *of_missing = join_warnings (missing);
  g_autofree char *of_tikz = join_warnings (tikz);

  vg_test_assert_contains (of_missing, "\"No Such Font\" is not installed");
  vg_test_assert_contains (of_tikz, "the font of its document");
  g_assert_null (vg_page_get_options (missing)->font);
  g_assert_null (vg_page_get_options (tikz)->font);
  g_assert_true (g_strv_contains (vg_families_list (), vg_families_find ("Serif", NULL)));
}

/* Fontconfig is made to give a font another name. */
static void
test_the_name_is_escaped (void)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (
      "set -e; mkdir fonts; cp \"$(fc-match -f '%{file}' 'DejaVu Serif')\" fonts\n"
      "cat > fonts.conf <<EOF\n"
      "<fontconfig><dir>$PWD/fonts</dir><cachedir>$PWD/cache</cachedir><match target='scan'>\n"
      "<edit name='family' mode='assign_replace'><string>O'B \"&lt;&amp;\\\\</string></edit>\n"
      "</match></fontconfig>\nEOF\n"
      "FONTCONFIG_FILE=$PWD/fonts.conf vectogram sweep \"$GAMES/lanchester.vgame\" --x 0..9 "
      "--vary a=3..4 --from 5,5 -o odd.svg --font \"O'B \\\"<&\\\\\"");
  g_assert_cmpstr (run->err, ==, "");

  g_autofree char *path = vg_test_dup_scratch_path ("odd.svg");
  g_autoptr (xmlDoc) svg = parse_svg (path);
  xmlChar *family = xmlGetProp (xmlDocGetRootElement (svg), (const xmlChar *) "font-family");
  g_assert_cmpstr ((char *) family, ==, "'O\\'B \"<&\\\\', 'DejaVu Sans', Verdana, sans-serif");
  xmlFree (family);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fonts/measured", test_text_is_measured_in_its_font);
  g_test_add_func ("/fonts/pdf", test_a_pdf_embeds_the_font);
  g_test_add_func ("/fonts/missing-glyphs", test_missing_glyphs_are_lent);
  g_test_add_func ("/fonts/thread", test_a_font_stays_on_its_thread);
  g_test_add_func ("/fonts/unused", test_an_unused_font_is_told);
  g_test_add_func ("/fonts/escaped", test_the_name_is_escaped);
  return g_test_run ();
}
