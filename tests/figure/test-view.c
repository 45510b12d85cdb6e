/* Views, labels, palettes and the cairo back end. */
#include "core/draw/cairo-draw.h"
#include "core/text/label.h"
#include "tests/support/support.h"

#include <math.h>

static void
test_round_trip (void)
{
  const char *const written[] = { "show",          "paths heat", "first",    "P",     "axes",
                                  "plain",         "zones",      "P",        "stage", "0",
                                  "trial",         "3,-4",       "selected", "14,11", "pins",
                                  "1,2,E; -3,4,P", NULL };
  g_auto (GStrv) none = NULL;
  g_auto (GStrv) again = NULL;
  VgView view, before;

  vg_view_init (&view);
  none = vg_view_to_attributes (&view);
  g_assert_null (none[0]);
  for (guint i = 0; written[i] != NULL; i += 2)
    {
      before = view;
      g_assert_true (vg_view_set_attribute (&view, written[i], written[i + 1], NULL));
      g_assert_false (vg_view_equal (&view, &before));
    }
  again = vg_view_to_attributes (&view);
  g_assert_cmpstrv (again, written);
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *name, *value, *message;
  } cases[] = {
    { "shwo", "values", "show" }, { "show", "values, barier", "barrier" },
    { "first", "Q", "Q" },        { "axes", "polar", "polar" },
    { "stage", "-2", "-2" },      { "selected", "3", "3" },
    { "pins", "1,2,E; 5", "5" },
  };
  VgView view, usual;

  vg_view_init (&usual);
  view = usual;
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (vg_view_set_attribute (&view, cases[i].name, cases[i].value, &error));
      vg_test_assert_contains (error->message, cases[i].message);
      g_assert_true (vg_view_equal (&view, &usual));
    }
}

static void
test_layer_names (void)
{
  g_autofree char *none = vg_layers_to_string (0, ",");
  VgLayers layers;

  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      g_assert_true (vg_layers_parse (vg_layer_get_name (layer), &layers, NULL));
      g_assert_cmpuint (layers, ==, VG_LAYER_BIT (layer));
    }
  g_assert_true (vg_layers_parse (" Heat,VALUES ", &layers, NULL));
  g_assert_cmpuint (layers, ==, VG_LAYER_BIT (VG_LAYER_HEAT) | VG_LAYER_BIT (VG_LAYER_VALUES));
  g_assert_true (vg_layers_parse (none, &layers, NULL));
  g_assert_cmpuint (layers, ==, 0);
}

static void
test_pins (void)
{
  g_autoptr (GError) error = NULL;
  VgView view;

  vg_view_init (&view);
  for (int i = 0; i < 2 * VG_MAX_PINS; i++)
    g_assert_true (
        vg_view_add_pin (&view, vg_state_make ((VgVec){ i / 2, 0 }, VG_FLAT, VG_E), NULL));
  g_assert_false (vg_view_add_pin (&view, vg_state_make ((VgVec){ 0, 0 }, VG_FLAT, VG_P), &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_LIMIT);
  vg_view_remove_pin (&view, vg_state_make ((VgVec){ 1, 0 }, VG_FLAT, VG_E));
  g_assert_cmpuint (view.n_pins, ==, VG_MAX_PINS - 1);
  g_assert_cmpint (vg_view_find_pin (&view, vg_state_make ((VgVec){ 1, 0 }, VG_FLAT, VG_E)), ==,
                   -1);
  g_assert_cmpint (vg_view_find_pin (&view, vg_state_make ((VgVec){ 2, 0 }, VG_FLAT, VG_E)), ==, 1);
}

static void
test_labels (void)
{
  static const struct
  {
    VgBounds bounds;
    const char *text;
  } cases[] = {
    { { 0, 0 }, "0" },
    { { -1000000000, -1000000000 }, "−1000000000" },
    { { VG_INFINITY, VG_INFINITY }, "∞" },
    { { -VG_INFINITY, -VG_INFINITY }, "−∞" },
    { { 37, VG_INFINITY }, "≥ 37" },
    { { -VG_INFINITY, -2 }, "≤ −2" },
    { { -3, 7 }, "−3…7" },
    { { -VG_INFINITY, VG_INFINITY }, "?" },
  };
  VgLabel name = vg_axes_name_node (VG_AXES_BOOK, (VgVec){ 14, 11 }, VG_FLAT, VG_FORM_PAIR);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      VgLabel label = vg_label_bounds (cases[i].bounds);

      g_assert_cmpstr (label.text, ==, cases[i].text);
    }
  g_assert_cmpstr (name.text, ==, "(11, −14)");
}

static void
test_shorten (void)
{
  VgFont font = { 10 };
  g_autofree char *whole = vg_font_shorten (font, "a\nb", 100);
  g_autofree char *cut = vg_font_shorten (font, "Вектограмма <b>слабого</b> игрока", 60);

  g_assert_cmpstr (whole, ==, "a b");
  g_assert_true (g_str_has_prefix (cut, "Векто") && g_str_has_suffix (cut, "…"));
  g_assert_cmpfloat (vg_font_measure (font, cut), <=, 60);
  /* Numerals take a shorter way to their width than words do. */
  g_assert_cmpfloat_with_epsilon (vg_font_measure (font, "−12") + vg_font_measure (font, "m"),
                                  vg_font_measure (font, "−12m"), 0.01);
}

/* Relative luminance, as WCAG 2 defines it. */
static double
get_luminance (VgColour colour)
{
  static const double weights[] = { 0.0722, 0.7152, 0.2126 };
  double sum = 0;

  for (int i = 0; i < 3; i++)
    {
      double part = ((colour >> (8 * i)) & 0xff) / 255.0;

      sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow ((part + 0.055) / 1.055, 2.4));
    }
  return sum;
}

static double
get_contrast (VgPalette palette, VgRole a, VgRole b)
{
  double ratio = (get_luminance (vg_palette_get_colour (palette, a)) + 0.05)
                 / (get_luminance (vg_palette_get_colour (palette, b)) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static void
test_palettes (void)
{
  static const VgRole texts[] = { VG_ROLE_INK, VG_ROLE_MUTED, VG_ROLE_E, VG_ROLE_P };

  for (VgPalette palette = 0; palette < VG_N_PALETTES; palette++)
    for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
      {
        g_assert_cmpfloat (get_contrast (palette, texts[i], VG_ROLE_PAPER), >=,
                           palette >= VG_PALETTE_CONTRAST ? 7 : 4.5);
        for (VgRole tint = VG_ROLE_E_TINT; tint <= VG_ROLE_HIGHLIGHT; tint++)
          g_assert_cmpfloat (get_contrast (palette, texts[i], tint), >=, 3);
        for (VgRole tint = VG_ROLE_ZONE;
             tint < (palette == VG_PALETTE_BOOK ? VG_N_ROLES : VG_ROLE_GREY); tint++)
          g_assert_cmpfloat (get_contrast (palette, texts[i], tint), >=, 3);
      }
  for (VgRole role = 0; role < VG_N_ROLES; role++)
    {
      VgColour colour = vg_palette_get_colour (VG_PALETTE_BOOK, role);

      g_assert_cmphex (colour, ==, (VgColour) ((colour & 0xff) * 0x010101));
    }
  /* The table follows the order of the roles. */
  g_assert_cmpstr (vg_role_get_name (VG_ROLE_HIGHLIGHT), ==, "Highlight");
  g_assert_cmpstr (vg_role_get_name (VG_ROLE_WARNING), ==, "Warning");
  g_assert_cmpstr (vg_role_get_name (VG_ROLE_GREY - 1), ==, "PZoneH");
  /* Lightness alone tells how far from even a value is. */
  for (int i = 0; i < 20; i++)
    for (int side = -1; side <= 1; side += 2)
      g_assert_cmpfloat (
          get_luminance (vg_palette_get_heat (VG_PALETTE_COLOUR, side * i / 20.0)), >,
          get_luminance (vg_palette_get_heat (VG_PALETTE_COLOUR, side * (i + 1) / 20.0)));
}

static guint32
get_pixel (cairo_surface_t *surface, int x, int y)
{
  guint32 pixel;

  memcpy (&pixel,
          cairo_image_surface_get_data (surface)
              + (gsize) y * cairo_image_surface_get_stride (surface) + x * sizeof pixel,
          sizeof pixel);
  return pixel;
}

static void
assert_ink_between (cairo_surface_t *surface, int top, double left, double right)
{
  int first = G_MAXINT, last = 0;

  for (int y = top; y < top + 30; y++)
    for (int x = 0; x < 200; x++)
      if (get_pixel (surface, x, y) != 0)
        {
          first = MIN (first, x);
          last = MAX (last, x);
        }
  g_assert_cmpfloat_with_epsilon (first, left + 1.5, 3);
  g_assert_cmpfloat_with_epsilon (last, right - 1.5, 3);
}

static void
test_cairo (void)
{
  for (VgCairoMode mode = VG_CAIRO_EXACT; mode <= VG_CAIRO_SCREEN; mode++)
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 200, 100);
      cairo_t *cr = cairo_create (surface);
      VgCairoDraw *self = vg_cairo_draw_new (cr, VG_PALETTE_COLOUR, mode);
      VgDraw *draw = vg_cairo_draw_get (self);
      VgTextStyle style = { { 20 }, VG_ROLE_INK, VG_ALIGN_RIGHT };

      /* Batching must keep the order. */
      vg_draw_rect (draw, (VgBox){ 0, 0, 40, 20 }, VG_ROLE_E, VG_PEN_NONE);
      vg_draw_rect (draw, (VgBox){ 10, 0, 40, 20 }, VG_ROLE_P, VG_PEN_NONE);
      vg_draw_image (draw, (VgBox){ 20, 0, 40, 20 },
                     &(VgImage){ 2, 1, (guint32[]){ 0xff123456, 0 } });
      vg_draw_text (draw, (VgPoint){ 150, 85 }, "<b>Я", style);
      vg_draw_text (draw, (VgPoint){ 150, 55 }, "−208", style);
      vg_cairo_draw_free (self);
      cairo_surface_flush (surface);

      g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
      g_assert_cmphex (get_pixel (surface, 5, 5) & 0xffffff, ==,
                       vg_palette_get_colour (VG_PALETTE_COLOUR, VG_ROLE_E));
      g_assert_cmphex (get_pixel (surface, 29, 5), ==, 0xff123456);
      g_assert_cmphex (get_pixel (surface, 30, 5) & 0xffffff, ==,
                       vg_palette_get_colour (VG_PALETTE_COLOUR, VG_ROLE_P));
      assert_ink_between (surface, 30, 150 - vg_font_measure (style.font, "−208"), 150);
      assert_ink_between (surface, 60, 150 - vg_font_measure (style.font, "<b>Я"), 150);
      cairo_destroy (cr);
      cairo_surface_destroy (surface);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/view/round-trip", test_round_trip);
  g_test_add_func ("/view/refusals", test_refusals);
  g_test_add_func ("/view/layer-names", test_layer_names);
  g_test_add_func ("/view/pins", test_pins);
  g_test_add_func ("/drawing/labels", test_labels);
  g_test_add_func ("/drawing/shorten", test_shorten);
  g_test_add_func ("/drawing/palettes", test_palettes);
  g_test_add_func ("/drawing/cairo", test_cairo);
  return g_test_run ();
}
