/* In black and white, every key of a legend looks different from the others, and like what it
 * stands for. */
#include "core/draw/cairo-draw.h"
#include "core/figure/legend.h"
#include "core/figure/samples.h"
#include "core/figure/setup.h"
#include "core/format/examples.h"
#include "core/view/panels.h"
#include "tests/figure/recorder.h"

#include <math.h>

/* The picture of a key, at 4 pixels to the point. */
#define SCALE 4
#define WIDTH 160
#define HEIGHT 48
#define INSIDE 16 /* a column in the middle of a tint */

/* All that is darker than these is ink, so a shape in a middle grey is the same as in black. */
static const int palest_inks[] = { 0xe0, 0xb0 };
/* Of the ink of two shapes, at least this share must be the one's alone. */
#define LEAST_SHARE 0.2

typedef struct
{
  guint8 greys[HEIGHT][WIDTH];
} Picture;

static void
render (VgPainting *painting, const VgKey *key, Picture *picture)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  vg_cairo_set_colour (cr, 0xffffff);
  cairo_paint (cr);
  cairo_scale (cr, SCALE, SCALE);
  VgCairoDraw *draw = vg_cairo_draw_new (cr, VG_PALETTE_BOOK, VG_CAIRO_EXACT);
  painting->draw = vg_cairo_draw_get (draw);
  vg_samples_paint (painting, key, (VgPoint){ 1, HEIGHT / 2.0 / SCALE });
  painting->draw = NULL;
  vg_cairo_draw_free (draw);
  cairo_surface_flush (surface);

  const guint8 *pixels = cairo_image_surface_get_data (surface);
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      picture->greys[y][x] = pixels[4 * (y * WIDTH + x) + 1];
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* Along the middle: it tells solid, dashed and dotted lines apart, though they share most ink. */
static int
count_gaps (const Picture *picture, int palest)
{
  const guint8 *row = picture->greys[HEIGHT / 2];
  int count = 0;

  for (int x = 1; x < WIDTH; x++)
    count += row[x - 1] < palest && row[x] >= palest;
  return count;
}

static gboolean
have_one_shape (const Picture *a, const Picture *b, int palest)
{
  int either = 0, one = 0;

  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      {
        gboolean in_a = a->greys[y][x] < palest, in_b = b->greys[y][x] < palest;

        either += in_a || in_b;
        one += in_a != in_b;
      }
  return one <= LEAST_SHARE * either && ABS (count_gaps (a, palest) - count_gaps (b, palest)) < 2;
}

static gboolean
is_flat (const VgKey *key)
{
  return key->kind == VG_KEY_TINT || key->kind == VG_KEY_SWATCH;
}

static gboolean
is_arrow (const VgKey *key)
{
  return key->kind == VG_KEY_ARROW || key->kind == VG_KEY_TWO_ARROWS || key->kind == VG_KEY_LEAVING
         || key->kind == VG_KEY_NUMBERED;
}

/* @n_flat tints share the greys on which labels can be read. */
static gboolean
are_alike (const VgKey *a, const VgKey *b, const Picture *first, const Picture *second, int n_flat)
{
  int apart = ABS (first->greys[HEIGHT / 2][INSIDE] - second->greys[HEIGHT / 2][INSIDE]);

  /* Two pieces of one player are told apart by their initials. */
  if (a->kind == VG_KEY_PIECE && b->kind == VG_KEY_PIECE)
    return memcmp (first, second, sizeof *first) == 0;
  if (is_flat (a) && is_flat (b))
    return apart < MIN (14, 50 / n_flat);
  /* A tint has a frame, and a bar has its scale under it. */
  if (a->kind != b->kind && (is_flat (a) || is_flat (b)) && apart > 64)
    return FALSE;
  if (a->kind == VG_KEY_BAR && b->kind == VG_KEY_BAR)
    return a->colour == b->colour;
  return have_one_shape (first, second, palest_inks[0])
         && have_one_shape (first, second, palest_inks[1]);
}

static void
fail (const Sheet *sheet, const char *fault, const VgKey *a, const VgKey *b)
{
  g_auto (GStrv) attributes = vg_view_to_attributes (&sheet->view);
  g_autofree char *view = g_strjoinv (" ", attributes);

  g_test_message ("%s: '%s' and '%s' in %s, at a pitch of %g, with %s", fault,
                  a->text != NULL ? a->text : "", b->text != NULL ? b->text : "",
                  vg_solution_get_game (sheet->solution)->title, sheet->viewport.pitch, view);
  g_test_fail ();
}

/* Counts the keys of each kind in @seen. */
static void
check_keys (const Sheet *sheet, guint *seen)
{
  g_auto (VgPainting) painting;
  VgDraw book = { sheet->draw.ops, VG_PALETTE_BOOK };
  int n_flat = 0;

  vg_painting_init (&painting, &sheet->figure, &sheet->viewport, &book);
  vg_painting_survey (&painting);

  g_autoptr (GArray) keys = vg_legend_list_keys (&painting, NULL, 0);
  g_autofree Picture *pictures = g_new (Picture, keys->len);
  const VgKey *key = (const VgKey *) keys->data;
  for (guint i = 0; i < keys->len; i++)
    {
      render (&painting, &key[i], &pictures[i]);
      n_flat += is_flat (&key[i]);
      seen[key[i].kind]++;
    }
  for (guint i = 0; i < keys->len; i++)
    for (guint j = 0; j < i; j++)
      if (key[i].text != NULL && g_strcmp0 (key[i].text, key[j].text) == 0)
        fail (sheet, "said twice", &key[i], &key[j]);
      else if (key[i].kind != VG_KEY_NONE && key[j].kind != VG_KEY_NONE
               && are_alike (&key[i], &key[j], &pictures[i], &pictures[j], n_flat))
        fail (sheet, "alike", &key[i], &key[j]);
}

static GArray *
make_curves (const VgGame *game)
{
  GArray *curves = vg_curves_new ();

  for (int i = 0; i < VG_MAX_OVERLAY_CURVES; i++)
    {
      VgCurve curve = { .label = g_strdup_printf ("n = %d", i),
                        .nodes = g_array_new (FALSE, FALSE, sizeof (VgVec)) };

      g_array_append_vals (curve.nodes, &(VgVec){ game->lattice.x0, game->lattice.y0 }, 1);
      g_array_append_val (curves, curve);
    }
  return curves;
}

static VgState
pick_start (const Sheet *sheet, GRand *dice)
{
  VgRect area = sheet->viewport.area;
  VgSheet usual =
      vg_view_get_state (&(VgView){ 0 }, vg_solution_get_game (sheet->solution), VG_E).sheet;
  VgVec node;

  do
    node = (VgVec){ g_rand_int_range (dice, (int) area.x0, (int) area.x1 + 1),
                    g_rand_int_range (dice, (int) area.y0, (int) area.y1 + 1) };
  while (!vg_board_check_start (sheet->figure.board, node, usual, NULL));
  return vg_state_make (node, usual, g_rand_boolean (dice) ? VG_E : VG_P);
}

/* Each crosses the picture, so each has a key. */
static void
add_known_curves (GPtrArray *curves, VgRect area, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *text =
          g_strdup_printf ("y = %" G_GINT64_FORMAT " + %u/20; curve %u", area.y0, i + 1, i);

      g_ptr_array_add (curves, vg_known_curve_parse (text, NULL));
    }
}

/* Shows @layers, with all else that a view holds chosen at random. */
static void
shake (Sheet *sheet, VgLayers layers, GRand *dice)
{
  static const guint pin_counts[] = { 1, 1, 2, VG_MAX_NAMED_KEYS };
  const VgGame *game = vg_solution_get_game (sheet->solution);
  g_autoptr (GArray) curves = make_curves (game);
  VgView *view = &sheet->view;
  VgState start = pick_start (sheet, dice);

  vg_view_init (view);
  view->layers = layers;
  view->first = start.mover;
  view->zone_player = g_rand_boolean (dice) ? VG_E : VG_P;
  view->stage = g_rand_boolean (dice) ? VG_STAGE_ALL : 3;
  view->one_play = g_rand_int_range (dice, 0, 3) == 0;
  view->has_trial = g_rand_int_range (dice, 0, 3) == 0;
  view->has_selection = g_rand_int_range (dice, 0, 3) == 0;
  view->trial = view->selection = start.node;
  if (vg_game_has_tokens (game))
    {
      vg_view_set_state (view, game, start);
      vg_view_set_token (view, game, g_rand_int_range (dice, 0, game->n_tokens));
    }
  for (guint i = pin_counts[g_rand_int_range (dice, 0, 4)];
       i > 0 && vg_view_shows (view, VG_LAYER_PATHS); i--)
    vg_view_add_pin (view, pick_start (sheet, dice), NULL);
  if (g_rand_int_range (dice, 0, 4) == 0)
    {
      g_autoptr (VgPaths) paths =
          vg_paths_find (sheet->cache, start, VG_BREADTH_PICTURE, NULL, NULL, NULL);
      g_autoptr (VgLine) line = vg_line_find (paths, NULL, NULL);
      g_autoptr (GArray) steps = vg_line_dup_steps (line);

      vg_view_set_played (view, start, steps);
    }
  vg_workings_unref (sheet->workings);
  sheet->workings =
      vg_workings_compute (&(VgWorkingsRequest){ sheet->solution, sheet->cache, view,
                                                 &sheet->viewport.area, sheet->solution, curves },
                           NULL, NULL);
  sheet->figure.workings = sheet->workings;
  /* With values, with marks alone, and from afar. */
  sheet->viewport.pitch = (const double[]){ 32, 32, 14, 2 }[g_rand_int_range (dice, 0, 4)];
}

static VgGame *
load_example (const char *name)
{
  g_autoptr (VgGame) example = vg_example_load (name, NULL, NULL);

  /* The tests have the games with tokens on smaller maps. */
  return vg_game_has_tokens (example) ? vg_test_load_game (name) : vg_game_ref (example);
}

/* Takes @game, and shows every pair of layers, and then larger sets. */
static void
check_game (VgGame *game, GRand *dice, guint *seen)
{
  g_autoptr (Sheet) sheet = sheet_new (
      game, "none",
      game->sheets.count > 0 ? &(VgSolveOptions){ .fixed_margin = TRUE, .margin = 16 } : NULL);
  VgRect lattice = game->lattice;
  const guint n_pairs = VG_N_LAYERS * (VG_N_LAYERS + 1) / 2;

  sheet->viewport.area = vg_rect_intersect (
      lattice, (VgRect){ lattice.x0, lattice.x0 + 16, lattice.y0, lattice.y0 + 16 });
  for (guint i = 0; i < n_pairs + (g_test_thorough () ? 3000 : 12); i++)
    {
      g_autoptr (GPtrArray) curves = vg_known_curves_new (NULL);
      VgLayers layers =
          VG_LAYER_BIT (i % VG_N_LAYERS) | VG_LAYER_BIT ((i + i / VG_N_LAYERS) % VG_N_LAYERS);

      if (i < n_pairs
          && !(vg_layer_check (i % VG_N_LAYERS, game, NULL)
               && vg_layer_check ((i + i / VG_N_LAYERS) % VG_N_LAYERS, game, NULL)))
        continue;
      if (i >= n_pairs)
        {
          layers = g_rand_int (dice) & (VG_LAYER_BIT (VG_N_LAYERS) - 1);
          add_known_curves (curves, sheet->viewport.area, i == n_pairs ? VG_MAX_CURVES : i % 4);
        }
      shake (sheet, layers, dice);
      sheet->figure.curves = curves;
      check_keys (sheet, seen);
    }
}

static void
test_no_two_alike (void)
{
  static const VgKeyKind rare[] = { VG_KEY_ARCH,       VG_KEY_TWO_ARCHES, VG_KEY_FORK,
                                    VG_KEY_SMALL_FORK, VG_KEY_ROLLED,     VG_KEY_BAR,
                                    VG_KEY_CYCLE,      VG_KEY_TRACK };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  guint seen[VG_KEY_NUMBERED + 1] = { 0 };

  for (const char *const *name = vg_example_list_names (); *name != NULL; name++)
    check_game (load_example (*name), dice, seen);
  /* No example has a fork that both players share. */
  check_game (vg_test_load_game ("duel"), dice, seen);
  for (guint i = 0; i < G_N_ELEMENTS (rare); i++)
    g_assert_cmpuint (seen[rare[i]], >, 10);
}

static gboolean
has_arrow (const Sheet *sheet, VgPen pen)
{
  VG_FOR_EACH (const Item, item, sheet->items)
    if (item->kind == ITEM_ARROW && item->pen.role == pen.role && item->pen.dash == pen.dash
        && fabs (item->pen.width - pen.width) < 1e-9)
      return TRUE;
  return FALSE;
}

/* Each arrow of the legend is in the figure, and each arrow of the figure is in the legend. */
static void
test_the_very_pens (void)
{
  static const char *const shows[] = { "barrier",    "values barrier", "barrier paths values",
                                       "moves",      "values moves",   "barrier moves",
                                       "vectograms", "paths",          "direct" };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (shows); i++)
    {
      g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), shows[i / 2], NULL);
      g_autoptr (GArray) drawn = g_array_new (FALSE, FALSE, sizeof (VgPen));
      g_auto (VgPainting) painting;
      guint n_arrows = 0;

      sheet_set (sheet, "pins", "14,10,E");
      sheet_set (sheet, "one", i % 2 == 0 ? "false" : "true");
      sheet_paint (sheet);
      vg_painting_init (&painting, &sheet->figure, &sheet->viewport, NULL);
      vg_painting_survey (&painting);

      g_autoptr (GArray) keys = vg_legend_list_keys (&painting, NULL, 0);
      VG_FOR_EACH (const VgKey, key, keys)
        if (is_arrow (key) && key->pen.dash != VG_DASH_DOTTED)
          {
            g_assert_true (has_arrow (sheet, key->pen));
            n_arrows++;
          }
      g_assert_cmpuint (n_arrows, >, 0);
      VG_FOR_EACH (const Item, item, sheet->items)
        if (item->kind == ITEM_ARROW)
          g_array_append_val (drawn, item->pen);
      sheet_wipe (sheet);
      vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, 600,
                              &sheet->draw);
      VG_FOR_EACH (const VgPen, pen, drawn)
        g_assert_true (has_arrow (sheet, *pen));
    }
}

static void
test_one_size_of_axes (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "none", NULL);
  guint n_shrunk = 0;

  for (int pitch = 4; pitch < 40; pitch++)
    {
      sheet->viewport.pitch = pitch;
      sheet_paint (sheet);

      g_autoptr (GPtrArray) texts = sheet_list (sheet, "axes", ITEM_TEXT);
      double size = ((const Item *) g_ptr_array_index (texts, 0))->style.font.size;
      for (guint i = 0; i < texts->len; i++)
        g_assert_cmpfloat (((const Item *) g_ptr_array_index (texts, i))->style.font.size, ==,
                           size);
      n_shrunk += size < sheet->viewport.type_size;
    }
  g_assert_cmpuint (n_shrunk, >, 0);
}

static int
get_channel (VgColour colour, int shift)
{
  return (int) ((colour >> shift) & 0xff);
}

static void
test_zone_tints (void)
{
  for (VgPalette palette = 0; palette < VG_N_PALETTES; palette++)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      for (guint i = 0; i < VG_N_ZONE_TINTS; i++)
        {
          VgColour own = vg_palette_get_colour (palette, vg_role_of_zone (player, i));

          /* E's colour is a blue, and P's an orange. */
          int blueness = get_channel (own, 0) - get_channel (own, 16);
          if (palette != VG_PALETTE_BOOK)
            g_assert_cmpint (player == VG_E ? blueness : -blueness, >, 20);
          for (guint j = 0; j < i; j++)
            {
              VgColour other = vg_palette_get_colour (palette, vg_role_of_zone (player, j));
              int apart = 0;

              for (int shift = 0; shift < 24; shift += 8)
                apart += ABS (get_channel (own, shift) - get_channel (other, shift));
              g_assert_cmpint (apart, >=, i < 4 ? 30 : 18);
            }
        }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/legend/no-two-alike", test_no_two_alike);
  g_test_add_func ("/legend/the-very-pens", test_the_very_pens);
  g_test_add_func ("/legend/one-size-of-axes", test_one_size_of_axes);
  g_test_add_func ("/legend/zone-tints", test_zone_tints);
  return g_test_run ();
}
