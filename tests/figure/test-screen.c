/* A fitted figure keeps clear of the aside, and has room for the bands that may come. */
#include "core/figure/bands.h"
#include "core/figure/screen.h"
#include "tests/support/support.h"

#define FENCE "<terminal x='0' payoff='y'/><terminal y='0' payoff='-x'/>"
#define SQUARE "<lattice x='0..16' y='0..14'/>" FENCE
#define WIDE "<lattice x='0..60' y='0..6'/>" FENCE
#define MOVES                                                                                      \
  "<vectogram name='e' player='E'><move dx='-4' dy='1'/></vectogram>"                              \
  "<vectogram name='p' player='P'><move dx='1' dy='-4'/></vectogram>"                              \
  "<vectogram name='q' player='P'><move dx='0' dy='-5'/></vectogram>"
#define BANDS                                                                                      \
  MOVES "<zone vectogram='e'/><zone vectogram='p' x='0..5'/><zone vectogram='q' x='6..'/>"

typedef struct
{
  VgBoard *board;
  VgView view;
  VgScreen screen;
  VgViewport viewport;
} Frame;

static void
frame_clear (Frame *frame)
{
  g_clear_pointer (&frame->board, vg_board_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Frame, frame_clear)

static void
set_game (Frame *frame, const char *xml)
{
  g_autoptr (VgGame) game = vg_test_read_game (xml);

  frame_clear (frame);
  frame->screen.figure.board = frame->board = vg_board_new (game);
}

static void
fit (Frame *frame, const char *xml, double width, double height, VgRect part)
{
  vg_view_init (&frame->view);
  frame->screen = (VgScreen){ { .view = &frame->view }, VG_PALETTE_COLOUR, width, height, 13, 10.4,
                              .editable = TRUE };
  set_game (frame, xml);
  frame->screen.aside = vg_screen_choose_aside (&frame->screen, part);
  vg_screen_fit (&frame->screen, part, &frame->viewport);
}

static void
assert_in_sight (const Frame *frame, VgBox box)
{
  VgBox screen = { 0, 0, frame->screen.width, frame->screen.height };

  g_assert_true (vg_box_contains (screen, (VgPoint){ box.x0, box.y0 }));
  g_assert_true (vg_box_contains (screen, (VgPoint){ box.x1, box.y1 }));
  g_assert_false (vg_box_overlaps (box, vg_screen_get_aside (&frame->screen)));
}

static void
test_aside (void)
{
  static const struct
  {
    const char *xml;
    double width, height;
    VgAside aside;
  } cases[] = {
    { SQUARE BANDS, 945, 595, VG_ASIDE_COLUMN },
    { SQUARE BANDS, 1500, 900, VG_ASIDE_COLUMN },
    { SQUARE BANDS, 600, 595, VG_ASIDE_LOW_STRIP },
    { SQUARE BANDS, 600, 1000, VG_ASIDE_HIGH_STRIP },
    { WIDE BANDS, 945, 595, VG_ASIDE_HIGH_STRIP },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Frame) frame = { 0 };

      fit (&frame, cases[i].xml, cases[i].width, cases[i].height, VG_RECT_EMPTY);
      g_assert_cmpint (frame.screen.aside, ==, cases[i].aside);
      assert_in_sight (&frame, vg_figure_get_extents (&frame.screen.figure, &frame.viewport));
      g_assert_cmpuint (vg_screen_squeeze_bands (&frame.screen, &frame.viewport), ==, 0);
      g_assert_true (vg_rect_is_empty (vg_screen_get_part (&frame.screen, &frame.viewport)));
      frame.screen.has_bar = TRUE;
      g_assert_cmpint (vg_screen_choose_aside (&frame.screen, VG_RECT_EMPTY), !=,
                       VG_ASIDE_LOW_STRIP);
    }
}

static void
test_new_bands (void)
{
  static const struct
  {
    const char *before, *after;
    gboolean squeezed;
  } cases[] = {
    { SQUARE, SQUARE BANDS, FALSE },
    { SQUARE BANDS,
      SQUARE BANDS "<vectogram name='r' player='P'><move dy='-5'/></vectogram>"
                   "<zone vectogram='r' x='3..4' y='3..4'/>",
      TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (Frame) frame = { 0 };

      fit (&frame, cases[i].before, 945, 595, VG_RECT_EMPTY);
      set_game (&frame, cases[i].after);
      frame.screen.band_squeeze = vg_screen_squeeze_bands (&frame.screen, &frame.viewport);
      g_assert_cmpint (frame.screen.band_squeeze > 0, ==, cases[i].squeezed);
      vg_screen_arrange (&frame.screen, &frame.viewport);

      g_autoptr (GArray) bands = vg_figure_list_bands (&frame.screen.figure, &frame.viewport);
      g_assert_cmpuint (bands->len, ==, 3 + i);
      VG_FOR_EACH (const VgBand, band, bands)
        assert_in_sight (&frame, band->box);
    }
}

static void
test_part (void)
{
  g_auto (Frame) frame = { 0 };
  VgRect part = { 3, 8, 2, 9 };

  fit (&frame, SQUARE BANDS, 945, 595, part);
  assert_in_sight (&frame, vg_box_grow (vg_viewport_get_cells (&frame.viewport, part), -0.01));

  VgRect seen = vg_screen_get_part (&frame.screen, &frame.viewport);
  g_assert_true (vg_rect_holds (seen, part));
  g_assert_cmpint (vg_rect_height (seen), ==, vg_rect_height (part));
}

static void
test_corner (void)
{
  g_auto (Frame) frame = { 0 };
  VgRect part = { 0, 6, 0, 6 };

  fit (&frame, SQUARE BANDS, 1366, 768, part);
  frame.screen.type_size *= 1.7;
  frame.screen.editable = FALSE;
  vg_screen_fit (&frame.screen, part, &frame.viewport);
  assert_in_sight (&frame, vg_viewport_get_cells (&frame.viewport, part));
  g_assert_cmpfloat (frame.viewport.pitch, >, 70);
  g_assert_cmpfloat (frame.viewport.band_scale, >, 0.5);
  g_assert_cmpuint (vg_screen_squeeze_bands (&frame.screen, &frame.viewport), ==, 0);
}

static void
test_small_panels (void)
{
  g_auto (Frame) frame = { 0 };
  g_autoptr (GArray) sheets = g_array_new (FALSE, FALSE, sizeof (VgSheet));

  fit (&frame, "<game version='2'>" SQUARE "<coordinate name='t' range='0..63'/></game>", 930, 550,
       VG_RECT_EMPTY);
  for (int32_t t = 0; t < 64; t++)
    g_array_append_vals (sheets, &(VgSheet){ 1, { t } }, 1);
  frame.screen.sheets = sheets;
  frame.screen.columns = vg_screen_choose_columns (&frame.screen);
  vg_screen_fit (&frame.screen, VG_RECT_EMPTY, &frame.viewport);

  VgBox panel = vg_screen_get_panel (&frame.screen, 0);
  g_assert_cmpfloat (17 * frame.viewport.pitch, >,
                     MIN (panel.x1 - panel.x0, panel.y1 - panel.y0) / 2);
}

static GBytes *
paint_with (const Frame *frame, void (*painter) (const VgScreen *, const VgViewport *, cairo_t *))
{
  int width = (int) frame->screen.width, height = (int) frame->screen.height;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  painter (&frame->screen, &frame->viewport, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  GBytes *pixels = g_bytes_new (cairo_image_surface_get_data (surface), (gsize) 4 * width * height);
  cairo_surface_destroy (surface);
  return pixels;
}

static void
test_memo_changes_nothing (void)
{
  g_auto (Frame) frame = { 0 };
  VgMemo *memo = vg_memo_new ();
  gint64 work;

  fit (&frame, "<game version='1'>" SQUARE BANDS "</game>", 800, 700, VG_RECT_EMPTY);

  g_autoptr (VgSolution) solution = vg_solve (
      vg_board_get_game (frame.board), &(VgSolveOptions){ .goal = VG_GOAL_MOVES }, NULL, NULL);
  frame.screen.figure.solution = solution;
  frame.view.layers = VG_LAYER_BIT (VG_LAYER_MOVES) | VG_LAYER_BIT (VG_LAYER_CHOICES);
  for (int i = 0; i < 3; i++)
    {
      frame.viewport.origin.x -= 40;
      vg_screen_arrange (&frame.screen, &frame.viewport);
      frame.screen.figure.memo = NULL;

      g_autoptr (GBytes) afresh = paint_with (&frame, vg_screen_paint);
      frame.screen.figure.memo = memo;

      g_autoptr (GBytes) recalled = paint_with (&frame, vg_screen_paint);
      g_assert_true (g_bytes_equal (afresh, recalled));
    }
  g_assert_nonnull (vg_memo_find (memo, vg_state_make ((VgVec){ 8, 8 }, VG_FLAT, VG_P), &work));
  vg_memo_free (memo);
}

/* By themselves they are as in the whole picture, and leave its moving part alone. */
static void
test_rulers_alone (void)
{
  g_auto (Frame) frame = { 0 };

  fit (&frame, "<lattice x='0..99' y='0..99'/>" FENCE BANDS, 800, 700, (VgRect){ 40, 60, 40, 60 });

  g_autoptr (GBytes) whole = paint_with (&frame, vg_screen_paint);
  g_autoptr (GBytes) rulers = paint_with (&frame, vg_screen_paint_rulers);
  const guint32 *wanted = g_bytes_get_data (whole, NULL), *got = g_bytes_get_data (rulers, NULL);
  VgBox moving = vg_figure_get_moving_part (&frame.screen.figure, &frame.viewport);

  g_assert_cmpfloat (moving.x0, >, 20);
  g_assert_cmpfloat (moving.y1, <, frame.viewport.window.y1 - 15);
  for (int y = 0; y < frame.viewport.window.y1; y++)
    for (int x = 0; x < 800; x++)
      if (x < moving.x0 - 2 || y > moving.y1 + 2)
        g_assert_cmpfloat_with_epsilon (got[800 * y + x] & 0xff, wanted[800 * y + x] & 0xff, 8);
      else if (x > moving.x0 + 2 && y < moving.y1 - 2)
        g_assert_cmphex (got[800 * y + x], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/screen/aside", test_aside);
  g_test_add_func ("/screen/new-bands", test_new_bands);
  g_test_add_func ("/screen/part", test_part);
  g_test_add_func ("/screen/corner", test_corner);
  g_test_add_func ("/screen/small-panels", test_small_panels);
  g_test_add_func ("/screen/memo-changes-nothing", test_memo_changes_nothing);
  g_test_add_func ("/screen/rulers-alone", test_rulers_alone);
  return g_test_run ();
}
