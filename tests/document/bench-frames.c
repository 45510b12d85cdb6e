/* Times what the window does, without a window: the same document, solver and painter, on an image
 * the size of a large canvas. Only GTK's copy of that image to the screen is left out. */
#include "core/analysis/play.h"
#include "core/document/document.h"
#include "core/document/edit/paint.h"
#include "core/document/fitting.h"
#include "core/figure/screen.h"
#include "core/format/examples.h"
#include "tests/support/support.h"

#include <math.h>

#define WIDTH 1000
#define HEIGHT 760
#define DRAG_STEPS 40
#define FRAMES 120
#define ARROW_FRAMES 21

typedef struct
{
  VgDocument *document;
  VgViewport viewport;
  cairo_surface_t *surface;
  gboolean needs_paint;
  int pictures;
  double longest_turn;
} Bench;

static double
now_ms (void)
{
  return (double) g_get_monotonic_time () / 1000;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  double first = *(const double *) a, second = *(const double *) b;
  return (first > second) - (first < second);
}

static void
report (const char *what, int size, double *times, int count)
{
  qsort (times, (size_t) count, sizeof *times, compare_times);
  g_autofree char *name = g_strdup_printf ("%s, 0..%d", what, size);
  g_print ("%-44s %9.1f %9.1f\n", name, times[count / 2], times[count - 1]);
}

static VgScreen
get_screen (Bench *bench)
{
  return (VgScreen){
    vg_document_get_figure (bench->document), VG_PALETTE_COLOUR, WIDTH, HEIGHT, 13, 11
  };
}

static void
paint (Bench *bench)
{
  VgScreen screen = get_screen (bench);
  cairo_t *cr = cairo_create (bench->surface);
  vg_screen_arrange (&screen, &bench->viewport);
  vg_screen_paint (&screen, &bench->viewport, cr);
  VgBox aside = vg_screen_get_aside (&screen);
  vg_screen_paint_legend (&screen, &bench->viewport, aside.x1 - aside.x0, NULL);
  vg_screen_paint_legend (&screen, &bench->viewport, aside.x1 - aside.x0, cr);
  cairo_destroy (cr);
  bench->needs_paint = FALSE;
  bench->pictures++;
}

static void
picture_changed_cb (Bench *bench)
{
  bench->needs_paint = TRUE;
}

static double waited_ms;

static int
timed_poll (GPollFD *fds, guint count, int timeout)
{
  double start = now_ms ();
  int ready = g_poll (fds, count, timeout);
  waited_ms += now_ms () - start;
  return ready;
}

static void
turn (Bench *bench)
{
  double start = now_ms ();
  waited_ms = 0;
  g_main_context_iteration (NULL, TRUE);
  if (bench->needs_paint)
    paint (bench);
  bench->longest_turn = fmax (bench->longest_turn, now_ms () - start - waited_ms);
}

static void
settle (Bench *bench)
{
  while (!vg_document_is_settled (bench->document))
    turn (bench);
}

static void
open_game (Bench *bench, const VgGame *game, const VgView *view)
{
  *bench = (Bench){
    .document = vg_document_new (game, view),
    .viewport = { .pitch = 1, .resolution = 1 },
    .surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT),
  };
  g_signal_connect_swapped (bench->document, "picture-changed", G_CALLBACK (picture_changed_cb),
                            bench);
  VgScreen screen = get_screen (bench);
  vg_screen_fit (&screen, VG_RECT_EMPTY, &bench->viewport);
}

static void
open_extinction (Bench *bench, int size)
{
  g_autoptr (VgGame) small = vg_example_load (VG_EXAMPLE_DEFAULT, NULL, NULL);
  g_autoptr (VgGame) game = vg_game_with_area (small, (VgRect){ 0, size, 0, size });
  open_game (bench, game, NULL);
}

static void
close_bench (Bench *bench)
{
  g_object_unref (bench->document);
  cairo_surface_destroy (bench->surface);
  vg_runner_wait_for_all ();
}

/* The game with the tip of one of E's strongest moves dragged to @tip. */
static VgGame *
drag_tip (const VgGame *game, VgVec tip)
{
  VgGame *dragged = vg_game_copy (game);
  guint index = (guint) vg_game_find_vectogram (game, "E strong");
  VgVectogram *vectogram = vg_vectogram_copy (vg_game_get_vectogram (game, index));
  g_ptr_array_remove_index (vectogram->moves, 0);
  g_ptr_array_add (vectogram->moves, vg_move_rule_new (tip));
  g_ptr_array_remove_index (dragged->vectograms, index);
  g_ptr_array_insert (dragged->vectograms, (int) index, vectogram);
  return dragged;
}

static void
time_drag (int size)
{
  Bench bench;
  open_extinction (&bench, size);
  settle (&bench);
  double times[DRAG_STEPS];
  for (int i = 0; i < DRAG_STEPS; i++)
    {
      double start = now_ms ();
      g_autoptr (VgGame) game = drag_tip (vg_document_get_committed_game (bench.document),
                                          (VgVec){ -4 - i % 3, -(i % 2) });
      vg_document_preview (bench.document, game);
      settle (&bench);
      times[i] = now_ms () - start;
    }
  report ("drag to picture", size, times, DRAG_STEPS);
  close_bench (&bench);
}

static void
time_frames (Bench *bench, const char *what, double zoom, double pan)
{
  double times[FRAMES];
  for (int i = 0; i < FRAMES; i++)
    {
      double start = now_ms ();
      vg_viewport_zoom (&bench->viewport, (VgPoint){ WIDTH / 2.0, HEIGHT / 2.0 }, zoom);
      bench->viewport.origin.x += i < FRAMES / 2 ? pan : -pan;
      paint (bench);
      times[i] = now_ms () - start;
    }
  report (what, (int) bench->viewport.area.x1, times, FRAMES);
}

static void
time_moving (int size)
{
  Bench bench;
  open_extinction (&bench, size);
  settle (&bench);
  time_frames (&bench, "frame, panning the heat map", 1, 3);
  time_frames (&bench, "frame, zooming in to the labels",
               pow (48 / bench.viewport.pitch, 1.0 / FRAMES), 0);
  time_frames (&bench, "frame, panning the labels", 1, 3);
  close_bench (&bench);
}

static void
time_contours (int size)
{
  g_autoptr (VgLecture) lecture = vg_lecture_new ();
  Bench bench;
  open_extinction (&bench, size);

  VgView view = *vg_document_get_view (bench.document);
  vg_view_set_layer (&view, VG_LAYER_CONTOURS, TRUE);
  vg_document_set_view (bench.document, &view);
  g_ptr_array_add (lecture->curves, vg_known_curve_parse ("3*y^2 = 2*x^2; square law", NULL));
  vg_document_commit_lecture (bench.document, lecture, "Add curve", NULL, NULL);
  settle (&bench);
  time_frames (&bench, "frame, with contours and a curve", 1, 3);
  close_bench (&bench);
}

/* A lattice of 0..@size, with the layers @show, and trajectories from @pins if it is not NULL. */
typedef struct
{
  const char *what, *example;
  int size;
  const char *show, *pins;
} Thicket;

/* Pans at every zoom, from afar to close up, and reports the slowest. */
static void
time_arrows (Thicket thicket)
{
  static const double pitches[] = { 2, 4, 7.2, 10, 14, 20, 26.1, 31, 38, 46, 60, 90 };
  g_autoptr (VgGame) small = vg_example_load (thicket.example, NULL, NULL);
  g_autoptr (VgGame) game = vg_game_with_area (small, (VgRect){ 0, thicket.size, 0, thicket.size });
  double slowest[ARROW_FRAMES] = { 0 }, times[ARROW_FRAMES];
  Bench bench;
  VgView view;

  vg_view_init (&view);
  vg_view_set_attribute (&view, "show", thicket.show, NULL);
  if (thicket.pins != NULL)
    vg_view_set_attribute (&view, "pins", thicket.pins, NULL);
  open_game (&bench, game, &view);
  settle (&bench);
  for (gsize zoom = 0; zoom < G_N_ELEMENTS (pitches); zoom++)
    {
      double middle = pitches[zoom] * thicket.size / 2;

      bench.viewport.pitch = pitches[zoom];
      for (int i = 0; i < ARROW_FRAMES; i++)
        {
          double start = now_ms ();
          bench.viewport.origin = (VgPoint){ WIDTH / 2.0 - middle + 3 * i, HEIGHT / 2.0 + middle };
          paint (&bench);
          times[i] = now_ms () - start;
        }
      qsort (times, ARROW_FRAMES, sizeof *times, compare_times);
      if (times[ARROW_FRAMES / 2] > slowest[ARROW_FRAMES / 2])
        memcpy (slowest, times, sizeof times);
    }
  report (thicket.what, thicket.size, slowest, ARROW_FRAMES);
  close_bench (&bench);
}

static void
time_thickets (void)
{
  static const Thicket thickets[] = {
    { "arrows: optimal moves", "extinction", 400, "moves" },
    { "arrows: among values", "extinction", 400, "values moves barrier" },
    { "arrows: critical sets", "standoff", 100, "cycles moves" },
    { "arrows: ties everywhere", "squad-car", 100, "values cycles moves" },
    { "arrows: Wythoff's rays", "wythoff", 100, "losing moves" },
    { "arrows: trajectories", "extinction", 400, "values paths", "400,330,E; 330,400,P" },
    { "arrows: forks", "risk", 100, "heat moves" },
    { "arrows: forks among values", "volleys", 60, "values moves" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (thickets); i++)
    time_arrows (thickets[i]);
}

static void
time_streaming (int size)
{
  Bench bench;
  open_extinction (&bench, size);
  settle (&bench);
  g_autofree char *what = g_strdup_printf ("longest turn of %d pictures", bench.pictures);
  report (what, size, &bench.longest_turn, 1);

  double times[5];
  for (gsize i = 0; i < G_N_ELEMENTS (times); i++)
    {
      vg_document_solve (bench.document);
      while (vg_document_get_solution_so_far (bench.document) == NULL
             && !vg_document_is_settled (bench.document))
        turn (&bench);
      double start = now_ms ();
      VgRunner *runner = vg_document_get_activity (bench.document);
      if (runner != NULL)
        vg_runner_cancel (runner);
      while (vg_document_get_solve_state (bench.document) == VG_SOLVE_RUNNING)
        g_main_context_iteration (NULL, TRUE);
      times[i] = now_ms () - start;
    }
  report ("cancel to stop", size, times, G_N_ELEMENTS (times));
  close_bench (&bench);
}

/* Each stroke adds a node to a wall, so the map fills up as a maze does. */
static void
time_painting (Bench *bench, int size)
{
  g_autoptr (VgRegion) wall = vg_region_new (VG_REGION_WALL, VG_RECT_ALL);
  double times[DRAG_STEPS];
  for (int i = 0; i < DRAG_STEPS; i++)
    {
      double start = now_ms ();
      VgVec node = { size - 8 + i / 14 * 3, 8 + i % 14 };
      g_autoptr (VgShape) shape = vg_shape_new (vg_rect_spanning (node, node));
      g_autoptr (VgGame) game =
          vg_edit_paint (vg_document_get_game (bench->document), shape, NULL, wall, NULL);
      vg_document_commit (bench->document, game, "Paint");
      settle (bench);
      times[i] = now_ms () - start;
    }
  report ("two tokens: wall to picture", size, times, DRAG_STEPS);
}

static void
time_piece (Bench *bench, int size)
{
  double times[FRAMES];
  for (int i = 0; i < FRAMES; i++)
    {
      double start = now_ms ();
      vg_document_put_piece (bench->document, 1, (VgVec){ i % (size + 1), size - i % 2 });
      settle (bench);
      if (bench->needs_paint)
        paint (bench);
      times[i] = now_ms () - start;
    }
  report ("two tokens: frame, dragging a piece", size, times, FRAMES);
}

static void
time_chase (int size)
{
  g_autoptr (VgGame) small = vg_example_load ("cat-and-mouse", NULL, NULL);
  g_autoptr (VgGame) game = vg_game_with_area (small, (VgRect){ 0, size, 0, size });
  Bench bench;
  VgView view;
  vg_view_init_for_game (&view, game);
  open_game (&bench, game, &view);
  settle (&bench);
  time_painting (&bench, size);
  time_piece (&bench, size);
  close_bench (&bench);
}

/* Lanchester's square law, in which the parameter is E's rate of fire. */
static void
time_slider (int size)
{
  g_autofree char *text = g_strdup_printf (
      "<game version='2'><parameter name='a' value='3' min='1' max='100'/>"
      "<lattice x='0..%d' y='0..%d'/><terminal x='0' payoff='y'/><terminal y='0' payoff='-x'/>"
      "<vectogram name='Fire' player='both'><move name='fire'><outcome dx='-1' weight='a*y'/>"
      "<outcome dy='-1' weight='2*x'/></move></vectogram><zone vectogram='Fire'/></game>",
      size, size);
  g_autoptr (VgGame) duel = vg_test_read_game (text);
  double times[DRAG_STEPS];
  Bench bench;

  open_game (&bench, duel, NULL);
  settle (&bench);
  for (int i = 0; i < DRAG_STEPS; i++)
    {
      double start = now_ms ();
      g_autoptr (VgGame) game = vg_game_with_value (duel, "a", VG_WHOLE (1 + i % 7), NULL);
      vg_document_commit_merging (bench.document, game, "Set", "a");
      settle (&bench);
      times[i] = now_ms () - start;
    }
  report ("chance: slider to picture", size, times, DRAG_STEPS);
  close_bench (&bench);
}

/* What Play asks of its worker: the moves to show, and then the lengths that the solver plays by.
 */
static void
time_play (int size)
{
  g_autoptr (VgGame) small = vg_example_load ("wythoff", NULL, NULL);
  g_autoptr (VgGame) game = vg_game_with_area (small, (VgRect){ 0, size, 0, size });
  VgState state = vg_state_make ((VgVec){ size, size - size / 7 }, VG_FLAT, VG_E);
  double shown[3], chosen[3];

  for (gsize i = 0; i < G_N_ELEMENTS (shown); i++)
    {
      g_autoptr (VgCache) cache = vg_cache_solve (game, NULL, NULL, NULL);
      double start = now_ms ();
      g_autoptr (VgAdvice) glance = vg_advice_glance (cache, state, NULL);
      shown[i] = now_ms () - start;
      g_autoptr (VgAdvice) advice = vg_advice_find (cache, state, NULL, NULL);
      chosen[i] = now_ms () - start;
      g_assert_true (glance != NULL && advice != NULL);
    }
  report ("Wythoff: Play's first moves", size, shown, G_N_ELEMENTS (shown));
  report ("Wythoff: the solver's first move", size, chosen, G_N_ELEMENTS (chosen));
}

int
main (void)
{
  g_main_context_set_poll_func (NULL, timed_poll);
  g_print ("%-44s %9s %9s\n", "In the window (milliseconds)", "median", "worst");
  time_drag (200);
  time_drag (1000);
  time_moving (4000);
  time_contours (4000);
  time_thickets ();
  time_streaming (10000);
  time_chase (24);
  time_slider (200);
  time_play (3000);
  return 0;
}
