/* What a screen draws straight into its pixels looks as cairo would have drawn it. */
#include "core/draw/cairo-draw.h"
#include "core/draw/scan.h"
#include "tests/support/support.h"

#include <math.h>

#define WIDTH 300
#define HEIGHT 200

/* Of the 255 steps from paper to ink. cairo samples 15 rows of a pixel, which can change the ink of
 * a thin line by a tenth, and flattens arcs more coarsely. Where a dash turns, a pixel or two may
 * be far off. */
#define MOST_OFF 30
#define MOST_OFF_ON_ARCS 70
#define MOST_OFF_AT_TURNS 160
#define MOST_INK_OFF 0.11

typedef struct
{
  cairo_surface_t *surface;
  cairo_t *cr;
} Image;

/* The clip leaves a frame of paper. */
static Image
image_new (double scale)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);

  cairo_surface_set_device_scale (surface, scale, scale);

  cairo_t *cr = cairo_create (surface);
  vg_cairo_set_colour (cr, 0xffffff);
  cairo_paint (cr);
  cairo_translate (cr, 7, 4);
  cairo_rectangle (cr, 0, 0, WIDTH / scale - 12, HEIGHT / scale - 9);
  cairo_clip (cr);
  return (Image){ surface, cr };
}

static void
image_clear (Image *image)
{
  cairo_destroy (image->cr);
  cairo_surface_destroy (image->surface);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Image, image_clear)

static VgPoint
go (VgPoint from, double angle, double length)
{
  return (VgPoint){ from.x + length * cos (angle), from.y + length * sin (angle) };
}

/* Many lie partly outside the clip. Returns how far off a pixel may be. */
static int
draw_at_random (VgDraw *draw, guint32 seed, double scale)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  VgPoint at = { g_rand_double_range (dice, -30, WIDTH + 30) / scale,
                 g_rand_double_range (dice, -30, HEIGHT + 30) / scale };
  VgPen pen = { VG_ROLE_E, g_rand_double_range (dice, 0.5, 4),
                g_rand_int_range (dice, 0, VG_DASH_PAIRED_DOTS + 1) };
  VgPen solid = { VG_ROLE_P, pen.width };
  double angle = g_rand_boolean (dice) ? g_rand_double_range (dice, 0, 2 * G_PI)
                                       : g_rand_int_range (dice, 0, 8) * G_PI / 4;
  double size = g_rand_double_range (dice, 4, 25);
  VgPoint points[8];

  switch (seed % 6)
    {
    case 0:
      vg_draw_line (draw, go (at, angle, -30 * size), go (at, angle, size), pen);
      return MOST_OFF;
    case 1:
      vg_draw_arrow (draw, at, go (at, angle, 3 * size), pen);
      return MOST_OFF;
    case 2:
      vg_draw_circle (draw, at, size, g_rand_boolean (dice) ? VG_ROLE_E : VG_ROLE_NONE, solid);
      return MOST_OFF_ON_ARCS;
    case 3:
      vg_draw_rect (draw, vg_box_around (at, size), VG_ROLE_E_SOFT, solid);
      return MOST_OFF_ON_ARCS;
    case 4:
      for (guint i = 0; i < G_N_ELEMENTS (points); i++)
        points[i] = go (at, angle + G_PI * i / 4, i % 2 == 0 ? 2 * size : size);
      vg_draw_polygon (draw, points, G_N_ELEMENTS (points), VG_ROLE_E, VG_PEN_NONE);
      return MOST_OFF;
    default:
      for (guint i = 0; i < G_N_ELEMENTS (points); i++)
        {
          angle += g_rand_double_range (dice, -0.6, 0.6);
          at = points[i] = go (at, angle, size);
        }
      vg_draw_polyline (draw, points, G_N_ELEMENTS (points), pen);
      return MOST_OFF_AT_TURNS;
    }
}

static int
paint (const Image *image, VgCairoMode mode, guint32 seed, double scale)
{
  g_autoptr (VgCairoDraw) draw = vg_cairo_draw_new (image->cr, VG_PALETTE_COLOUR, mode);

  return draw_at_random (vg_cairo_draw_get (draw), seed, scale);
}

static void
test_like_cairo (void)
{
  guint n_seeds = vg_test_count_seeds (300), n_inked = 0, n_equal = 0;

  for (guint32 seed = 0; seed < n_seeds; seed++)
    {
      double scale = 1 + seed / 6 % 2, ink[2] = { 0, 0 };
      g_auto (Image) own = image_new (scale);
      g_auto (Image) cairos = image_new (scale);
      int most = paint (&own, VG_CAIRO_SCREEN, seed, scale);
      int worst = 0;

      paint (&cairos, VG_CAIRO_EXACT, seed, scale);
      cairo_surface_flush (cairos.surface);

      const guint8 *a = cairo_image_surface_get_data (own.surface);
      const guint8 *b = cairo_image_surface_get_data (cairos.surface);
      for (int i = 0; i < 4 * WIDTH * HEIGHT; i++)
        if ((a[i] & b[i]) != 255)
          {
            worst = MAX (worst, ABS (a[i] - b[i]));
            ink[0] += 255 - a[i];
            ink[1] += 255 - b[i];
          }
      if (worst > most || fabs (ink[0] - ink[1]) > MOST_INK_OFF * ink[1] + 1000)
        g_test_fail_printf ("seed %u: off by %d, with %g of ink for %g", seed, worst, ink[0],
                            ink[1]);
      n_inked += ink[1] > 0;
      n_equal += ink[1] > 0 && worst == 0;
    }
  g_assert_cmpuint (n_inked, >, n_seeds / 2);
  /* Or else cairo drew both. */
  g_assert_cmpuint (n_equal, <, n_inked / 10);
}

static void
test_what_is_left_to_cairo (void)
{
  static const double far[] = { 1e9, INFINITY, NAN };
  g_auto (Image) image = image_new (1);
  VgScan *scan = vg_scan_new (image.cr);
  VgPen pen = { VG_ROLE_INK, 1, VG_DASH_DOTTED };

  for (guint i = 0; i < G_N_ELEMENTS (far); i++)
    {
      const VgPoint points[] = { { 5, 5 }, { far[i], 9 }, { 9, 9 } };

      g_assert_false (vg_scan_stroke (scan, points, 3, FALSE, pen, 0));
      g_assert_false (vg_scan_fill (scan, points, 3, 0));
      g_assert_false (vg_scan_fill_ring (scan, points[0], 0, far[i], 0));
    }
  pen.width = 0;
  g_assert_false (vg_scan_stroke (scan, (VgPoint[]){ { 5, 5 }, { 9, 9 } }, 2, FALSE, pen, 0));
  vg_scan_free (scan);

  cairo_save (image.cr);
  cairo_rotate (image.cr, 0.1);
  g_assert_null (vg_scan_new (image.cr));
  cairo_restore (image.cr);
  cairo_arc (image.cr, 50, 50, 20, 0, 2 * G_PI);
  cairo_clip (image.cr);
  g_assert_null (vg_scan_new (image.cr));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scan/like-cairo", test_like_cairo);
  g_test_add_func ("/scan/what-is-left-to-cairo", test_what_is_left_to_cairo);
  return g_test_run ();
}
