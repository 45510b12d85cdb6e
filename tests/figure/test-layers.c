/* What each layer shows, and the workings behind it. */
#include "core/figure/bands.h"
#include "core/figure/rulers.h"
#include "tests/figure/recorder.h"

#include <gio/gio.h>
#include <math.h>

static Sheet *
show_example (const char *name, const char *layers)
{
  Sheet *sheet = sheet_new (vg_test_load_game (name), layers, NULL);

  sheet_paint (sheet);
  return sheet;
}

static void
paint_legend (Sheet *sheet)
{
  sheet_wipe (sheet);
  vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, 600, &sheet->draw);
}

static VgState
at (int64_t x, int64_t y, VgPlayer mover)
{
  return vg_state_make ((VgVec){ x, y }, VG_FLAT, mover);
}

static void
test_barrier (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "barrier direct");

  for (VgPlayer first = VG_E; first <= VG_P; first++)
    {
      g_autofree char *csv = vg_test_dup_expected (first == VG_E ? "extinction.barrier-E.csv"
                                                                 : "extinction.barrier-P.csv");
      g_auto (GStrv) rows = g_strsplit (g_strchomp (csv), "\n", -1);
      guint moves = 0;

      sheet_set (sheet, "first", vg_player_name (first));
      sheet_paint (sheet);
      for (char **row = rows + 1; *row != NULL; row++)
        {
          char *rest;
          VgVec node = { g_ascii_strtoll (*row, &rest, 10) };

          node.y = g_ascii_strtoll (rest + 1, NULL, 10);
          g_assert_true (sheet_has_mark (sheet, "barrier", ITEM_CIRCLE, node));
          g_assert_true (sheet_has_mark (sheet, "direct", ITEM_POLYGON, node));
          while ((rest = strchr (rest + 1, '(')) != NULL)
            moves++;
        }
      /* The origin takes the place of the header. */
      g_assert_true (sheet_has_mark (sheet, "barrier", ITEM_CIRCLE, (VgVec){ 0, 0 }));
      g_assert_cmpuint (sheet_count (sheet, "barrier", ITEM_CIRCLE), ==, g_strv_length (rows));
      g_assert_cmpuint (sheet_count (sheet, "barrier", ITEM_ARROW), ==, moves);
    }
}

static void
test_wrong_side (void)
{
  g_autoptr (Sheet) sheet = show_example ("standoff", "barrier");

  g_assert_true (sheet_has_mark (sheet, "barrier", ITEM_LINE, (VgVec){ 10, 8 }));
  g_assert_cmpuint (sheet->workings->notes->len, >, 0);
  paint_legend (sheet);
  g_assert_nonnull (sheet_find_text (sheet, "legend", "on the wrong side"));
}

static void
test_trial (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "direct");

  sheet_set (sheet, "trial", "9,7");
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "direct", ITEM_POLYGON), ==, 8);
  g_assert_true (sheet_has_mark (sheet, "direct", ITEM_RECT, (VgVec){ 9, 7 }));
  /* (-2, 2) is defeated by (0, -3). */
  g_assert_true (sheet_has_mark (sheet, "direct", ITEM_LINE, (VgVec){ 7, 6 }));
  sheet_set (sheet, "trial", "9,8");
  sheet_paint (sheet);
  g_assert_true (sheet_has_mark (sheet, "direct", ITEM_POLYGON, (VgVec){ 9, 8 }));
}

static void
test_paths_and_selection (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "none");
  g_autofree char *csv = vg_test_dup_expected ("extinction.paths-14-11-E.csv");
  g_auto (GStrv) rows = g_strsplit (g_strchomp (csv), "\n", -1);

  sheet_set (sheet, "selected", "14,11");
  sheet_set (sheet, "show", "paths");
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_ARROW), ==,
                    g_strv_length (rows) - 2); /* the first is the selection's */
  g_assert_nonnull (sheet_find_text (sheet, "paths", "4"));
  paint_legend (sheet);
  g_assert_nonnull (sheet_find_text (sheet, "legend", "from (11, −14), E first: value 4"));
}

static void
test_paths_off_lattice (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "paths");

  /* (-3, 2) crosses the axis nearest to (0, 15), above the lattice. */
  sheet_set (sheet, "pins", "1,14");
  sheet_paint (sheet);
  g_assert_true (sheet_has_mark (sheet, "fence", ITEM_CIRCLE, (VgVec){ 0, 15 }));
  g_assert_nonnull (sheet_find_text (sheet, "paths", "15"));
}

/* Its stub has a head, and two strokes across it. A screen draws it whole. */
static void
test_far_arrow (void)
{
  g_autoptr (Sheet) sheet = sheet_new (
      vg_test_read_game ("<lattice x='0..5' y='0..5' open='right'/><terminal x='30..' payoff='1'/>"
                         "<vectogram name='e' player='E'><move dx='40'/></vectogram>"
                         "<vectogram name='p' player='P'><move dy='1'/></vectogram>"
                         "<zone vectogram='e'/><zone vectogram='p'/>"),
      "paths", NULL);

  sheet_set (sheet, "pins", "2,2");
  sheet_paint (sheet);
  g_autoptr (GPtrArray) arrows = sheet_list (sheet, "paths", ITEM_ARROW);
  g_assert_cmpuint (arrows->len, ==, 1);
  g_assert_cmpfloat (((Item *) arrows->pdata[0])->to.x, <, 610);
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_LINE), ==, 2);

  sheet->viewport.on_screen = TRUE;
  sheet->viewport.window = (VgBox){ 0, 0, 9000, 900 };
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_ARROW), ==, 1);
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_LINE), ==, 0);
}

static void
test_stages (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "stages");

  g_assert_cmpstr (sheet_find_label (sheet, "stages", at (1, 1, VG_E))->text, ==, "1");
  sheet_set (sheet, "show", "values stages");
  sheet_set (sheet, "stage", "1");
  sheet_paint (sheet);
  g_assert_cmpstr (sheet_find_label (sheet, "values", at (1, 1, VG_P))->text, ==, "−2");
  g_assert_cmpint (sheet_get_tint (sheet, "stages", at (1, 1, VG_P)), ==, VG_ROLE_HIGHLIGHT);
  g_assert_null (sheet_find_label (sheet, "values", at (2, 3, VG_E)));
  sheet_set (sheet, "stage", "0");
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "values", ITEM_TEXT), ==, 0);
}

static void
test_tints (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "regions zones choices");
  g_autoptr (Sheet) standoff = show_example ("standoff", "cycles regions");

  g_assert_cmpint (sheet_get_tint (sheet, "regions", at (14, 11, VG_E)), ==, VG_ROLE_E_TINT);
  g_assert_cmpint (sheet_get_tint (sheet, "regions", at (14, 10, VG_E)), ==, VG_ROLE_P_TINT);
  g_assert_cmpint (sheet_get_tint (sheet, "zones", at (5, 3, VG_E)), ==, vg_role_of_zone (VG_E, 0));
  g_assert_cmpint (sheet_get_tint (sheet, "zones", at (5, 4, VG_E)), ==, vg_role_of_zone (VG_E, 1));
  g_assert_cmpint (sheet_get_tint (sheet, "choices", at (14, 11, VG_E)), ==, VG_ROLE_NONE);
  g_assert_cmpint (sheet_get_tint (sheet, "choices", at (14, 10, VG_E)), ==, VG_ROLE_FEW);
  g_assert_cmpstr (sheet_find_label (sheet, "choices", at (14, 10, VG_E))->text, ==, "2");

  g_assert_cmpint (sheet_get_tint (standoff, "regions", at (2, 1, VG_E)), ==, VG_ROLE_DRAW_TINT);
  g_assert_cmpint (sheet_get_tint (standoff, "fates", at (2, 1, VG_E)), ==, VG_ROLE_ENDLESS);
  g_assert_true (sheet_has_mark (standoff, "cycles", ITEM_RECT, (VgVec){ 2, 1 }));
  g_assert_false (sheet_has_mark (standoff, "cycles", ITEM_RECT, (VgVec){ 1, 1 }));
}

static void
test_heat (void)
{
  g_autoptr (Sheet) sheet = show_example ("standoff", "heat");
  guint32 won = sheet_get_pixel (sheet, "heat", (VgVec){ 1, 8 }),
          lost = sheet_get_pixel (sheet, "heat", (VgVec){ 10, 8 });

  g_assert_cmphex (sheet_get_pixel (sheet, "heat", (VgVec){ 2, 1 }) & 0xffffff, ==,
                   vg_palette_get_heat (VG_PALETTE_COLOUR, 0));
  g_assert_cmphex (sheet_get_pixel (sheet, "heat", (VgVec){ 5, 4 }), ==, 0);
  g_assert_cmpuint (won & 0xff, >, (won >> 16) & 0xff);
  g_assert_cmpuint (lost & 0xff, <, (lost >> 16) & 0xff);
  paint_legend (sheet);
  g_assert_cmpuint (sheet_count (sheet, "legend", ITEM_IMAGE), ==, 1);
  g_assert_true (sheet_find_text (sheet, "legend", "−10") && sheet_find_text (sheet, "legend", "0")
                 && sheet_find_text (sheet, "legend", "10"));
}

/* A pixel that stands for many nodes is not blank just because an axis runs along its edge. */
static void
test_coarse_heat (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  g_autoptr (Sheet) sheet =
      sheet_new (vg_game_with_area (game, (VgRect){ 0, 40, 0, 40 }), "heat", NULL);

  sheet->viewport.resolution = 1 / (3.5 * sheet->viewport.pitch);
  sheet_paint (sheet);
  g_assert_cmphex (sheet_get_pixel (sheet, "heat", (VgVec){ 1, 1 }), !=, 0);
  g_assert_cmphex (sheet_get_pixel (sheet, "heat", (VgVec){ 40, 40 }), !=, 0);
}

static void
test_losing (void)
{
  for (int64_t side = 24; side <= 1000; side += 976)
    {
      g_autoptr (VgGame) game = vg_test_load_game ("wythoff");
      g_autoptr (Sheet) sheet =
          sheet_new (vg_game_with_area (game, (VgRect){ 0, side, 0, side }), "losing", NULL);
      guint count = 0;

      sheet_paint (sheet);
      for (int64_t n = 0, low = 0; low + n <= side;
           n++, low = (int64_t) ((double) n * (1 + sqrt (5)) / 2), count += 2)
        g_assert_true (sheet_has_mark (sheet, "losing", ITEM_CIRCLE, (VgVec){ low, low + n }));
      g_assert_cmpuint (sheet_count (sheet, "losing", ITEM_CIRCLE), ==, count - 1);
    }
}

static void
test_compare_and_overlay (void)
{
#define ONE_MOVE(payoff)                                                                           \
  "<lattice x='0..1' y='0'/><terminal x='0' payoff='" payoff                                       \
  "'/><vectogram name='a' player='both'><move dx='-1'/></vectogram><zone vectogram='a'/>"
  g_autoptr (Sheet) before = sheet_new (vg_test_read_game (ONE_MOVE ("-2")), "none", NULL);
  g_autoptr (Sheet) sheet =
      sheet_new (vg_test_read_game (ONE_MOVE ("-2 + 3 * mover")), "compare overlay", NULL);
  g_autoptr (GArray) curves = vg_curves_new ();
  g_autoptr (VgWorkings) workings = NULL;
  VgCurve curve = { g_strdup ("a = 4"), g_array_new (FALSE, FALSE, sizeof (VgVec)) };

  g_assert_cmpuint (sheet->workings->notes->len, ==, 2);
  g_array_append_vals (curve.nodes, (VgVec[]){ { 0, 0 }, { 1, 0 } }, 2);
  g_array_append_val (curves, curve);
  workings = vg_workings_compute (&(VgWorkingsRequest){ sheet->solution, sheet->cache, &sheet->view,
                                                        NULL, before->solution, curves },
                                  NULL, NULL);
  sheet->figure.workings = workings;
  sheet->viewport.pitch = 30;
  sheet_paint (sheet);
  g_assert_cmpstr (sheet_find_label (sheet, "compare", at (1, 0, VG_E))->text, ==, "+3");
  g_assert_cmpint (sheet_get_tint (sheet, "compare", at (1, 0, VG_E)), ==, VG_ROLE_E_SHADE);
  g_assert_cmpint (sheet_get_tint (sheet, "compare", at (1, 0, VG_P)), ==, VG_ROLE_P_TINT);
  g_assert_cmpuint (sheet_count (sheet, "overlay", ITEM_LINE), ==, 1);
  paint_legend (sheet);
  g_assert_nonnull (sheet_find_text (sheet, "legend", "a = 4"));
}

static void
test_fence (void)
{
#define STEPS                                                                                      \
  "<lattice x='0..5' y='0..5'/><wall x='1..2' y='1'/><terminal x='3' y='2..3' payoff='-7'/>"
  g_autoptr (Sheet) sheet = sheet_new (vg_test_read_game (STEPS), "none", NULL);
  g_autoptr (Sheet) landing =
      sheet_new (vg_test_read_game ("<rules ending='land'/>" STEPS), "none", NULL);
  g_autoptr (Sheet) wide = sheet_new (
      vg_test_read_game ("<lattice x='0..4000' y='0..9'/><wall x='1237'/>"), "none", NULL);

  /* The wall and the terminals are diagonal neighbours, so they are not joined. */
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "fence", ITEM_LINE), ==, 2);
  g_assert_true (sheet_has_mark (sheet, "fence", ITEM_RECT, (VgVec){ 2, 1 }));
  g_assert_cmpstr (sheet_find_label (sheet, "fence", at (3, 2, VG_E))->text, ==, "−7");
  sheet_paint (landing);
  g_assert_cmpuint (sheet_count (landing, "fence", ITEM_LINE), ==, 0);
  g_assert_true (sheet_has_mark (landing, "fence", ITEM_CIRCLE, (VgVec){ 3, 3 }));
  /* A wall far thinner than a pixel still shows. */
  sheet_paint (wide);
  g_assert_cmpuint (sheet_count (wide, "fence", ITEM_RECT), ==, 1);
}

static void
test_axes (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "none");
  g_autoptr (Sheet) heaps = show_example ("wythoff", "none");

  g_assert_true (sheet_find_text (sheet, "axes", "−16") && !sheet_find_text (sheet, "axes", "16"));
  g_assert_cmpuint (sheet_count (sheet, "fence", ITEM_TEXT), ==, 0);
  sheet_set (sheet, "axes", "plain");
  sheet_paint (sheet);
  g_assert_true (sheet_find_text (sheet, "axes", "16") && !sheet_find_text (sheet, "axes", "−16"));
  g_assert_cmpstr (sheet_find_label (sheet, "fence", at (16, 0, VG_E))->text, ==, "−16");
  g_assert_cmpint (vg_figure_get_axes (heaps->figure.board, &heaps->view), ==, VG_AXES_PLAIN);
  g_assert_nonnull (sheet_find_text (heaps, "axes", "x"));
}

static void
test_bands (void)
{
  g_autoptr (Sheet) sheet = sheet_new (
      vg_test_read_game ("<lattice x='0..12' y='0..12'/><vectogram name='all' player='E'><move "
                         "dx='-1' repeat='true'/></vectogram>"
                         "<vectogram name='fan' player='E'><move dx='-k' dy='k - 3' from='0' "
                         "to='3'/></vectogram><vectogram name='patch' player='P'/>"
                         "<zone vectogram='all'/><zone vectogram='fan' y='4..7'/><zone "
                         "vectogram='patch' x='1' y='1'/>"),
      "vectograms", NULL);
  g_autoptr (GArray) bands = vg_figure_list_bands (&sheet->figure, &sheet->viewport);
  const VgBand *middle = &g_array_index (bands, VgBand, 1);
  VgBand picked;

  g_assert_cmpuint (bands->len, ==, 4);
  g_assert_true (middle[-1].to == 3 && middle->from == 4 && middle->to == 7 && middle[1].from == 8);
  g_assert_true (middle->rows && middle->vectogram == 1 && !middle[2].banded && !middle[2].rows);
  g_assert_cmpint (vg_figure_pick_band (&sheet->figure, &sheet->viewport, middle->bar[1], &picked),
                   ==, VG_BAND_TO);
  g_assert_cmpint (picked.to, ==, 7);
  g_assert_cmpint (vg_figure_pick_band (&sheet->figure, &sheet->viewport,
                                        (VgPoint){ middle->box.x0 + 1, middle->box.y0 + 1 },
                                        &picked),
                   ==, VG_BAND_VECTOGRAM);
  g_assert_cmpint (picked.vectogram, ==, 1);
  g_assert_cmpint (
      vg_figure_pick_band (&sheet->figure, &sheet->viewport, sheet->viewport.origin, &picked), ==,
      VG_BAND_NOTHING);
  /* Two rays of two heads each, and a fan of four. */
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "vectograms", ITEM_ARROW), ==, 8);
}

static void
test_workings (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "barrier stages");
  g_autoptr (Sheet) pursuit = show_example ("squad-car", "barrier");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  VgWorkingsRequest request = { sheet->solution, sheet->cache, &sheet->view };
  const VgStages *stages = sheet->workings->stages;

  sheet->view.stage = 2;
  sheet->view.has_selection = TRUE;
  g_assert_true (vg_workings_satisfies (sheet->workings, &request));
  sheet->view.first = VG_P;
  g_assert_false (vg_workings_satisfies (sheet->workings, &request));
  /* The other player's barrier must not pass for this one's. */
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "barrier", ITEM_CIRCLE), ==, 0);
  sheet_set (sheet, "first", "P");
  g_assert_true (sheet->workings->stages == stages);

  g_assert_cmpint (g_array_index (pursuit->workings->notes, VgNote, 0).kind, ==, VG_NOTE_FAILURE);
  g_cancellable_cancel (cancellable);
  g_assert_null (vg_workings_compute (&request, &(VgContext){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_stale_and_unsolved (void)
{
  g_autoptr (Sheet) sheet = show_example ("extinction", "values barrier");

  g_assert_cmpint (sheet_find_label (sheet, "values", at (14, 11, VG_E))->style.role, ==,
                   VG_ROLE_E);
  sheet->figure.stale = TRUE;
  sheet_paint (sheet);
  g_assert_cmpint (sheet_find_label (sheet, "values", at (14, 11, VG_E))->style.role, ==,
                   VG_ROLE_E_SOFT);
  sheet->figure = (VgFigure){ sheet->figure.board, &sheet->view };
  sheet->view.layers = VG_LAYER_BIT (VG_N_LAYERS) - 1;
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "values", ITEM_TEXT), ==, 0);
  g_assert_cmpuint (sheet_count (sheet, "fence", ITEM_CIRCLE), ==, 31);
}

typedef struct
{
  Sheet *sheet; /* of the finished solution */
  guint calls, partial, circles;
} Stream;

static void
paint_so_far (const VgSolution *solution, gpointer data)
{
  Stream *stream = data;
  Sheet *sheet = stream->sheet;
  g_autoptr (VgWorkings) workings = NULL;
  g_autoptr (GPtrArray) circles = NULL;

  if (stream->calls++ % 16 != 0 && !vg_solution_is_complete (solution))
    return;
  g_autoptr (VgCache) cache = vg_cache_new (solution, NULL);
  workings =
      vg_workings_compute (&(VgWorkingsRequest){ solution, cache, &sheet->view }, NULL, NULL);

  sheet->figure = (VgFigure){ vg_solution_get_board (solution), &sheet->view, solution, workings };
  sheet_paint (sheet);
  circles = sheet_list (sheet, "barrier", ITEM_CIRCLE);
  for (guint i = 0; i < circles->len; i++)
    {
      VgVec node = vg_viewport_to_node (&sheet->viewport, ((Item *) circles->pdata[i])->from);

      g_assert_cmpint (vg_barrier_get_column (sheet->workings->barrier, node.x).y, ==, node.y);
    }
  stream->partial += !vg_solution_is_complete (solution) && circles->len > 1;
  stream->circles = circles->len;
}

static void
test_streaming (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("extinction");
  g_autoptr (VgGame) game = vg_game_with_area (small, (VgRect){ 0, 300, 0, 300 });
  g_autoptr (Sheet) sheet = sheet_new (vg_game_ref (game), "values barrier", NULL);
  Stream stream = { sheet };

  sheet->viewport.resolution = 0.1;
  vg_solution_unref (vg_solve (
      game, &(VgSolveOptions){ .watch = paint_so_far, .watch_data = &stream }, NULL, NULL));
  g_assert_cmpuint (stream.partial, >, 0);
  g_assert_cmpuint (stream.circles, ==, 300);
}

/* Those of one row lie on no common line, so none may hide another. */
static void
test_every_wait_has_its_loop (void)
{
  g_autoptr (Sheet) sheet = sheet_new (
      vg_test_read_game ("<lattice x='0..4' y='0..1'/><terminal x='0' payoff='1'/>"
                         "<vectogram name='E' player='E'><move/></vectogram><zone vectogram='E'/>"
                         "<vectogram name='P' player='P'><move dx='-1'/></vectogram>"
                         "<zone vectogram='P'/>"),
      "moves", NULL);

  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "moves", ITEM_ARROW), ==, 16);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layers/barrier", test_barrier);
  g_test_add_func ("/layers/wrong-side", test_wrong_side);
  g_test_add_func ("/layers/trial", test_trial);
  g_test_add_func ("/layers/paths-and-selection", test_paths_and_selection);
  g_test_add_func ("/layers/paths-off-lattice", test_paths_off_lattice);
  g_test_add_func ("/layers/stages", test_stages);
  g_test_add_func ("/layers/tints", test_tints);
  g_test_add_func ("/layers/heat", test_heat);
  g_test_add_func ("/layers/coarse-heat", test_coarse_heat);
  g_test_add_func ("/layers/losing", test_losing);
  g_test_add_func ("/layers/compare-and-overlay", test_compare_and_overlay);
  g_test_add_func ("/layers/fence", test_fence);
  g_test_add_func ("/layers/axes", test_axes);
  g_test_add_func ("/layers/bands", test_bands);
  g_test_add_func ("/workings/reuse", test_workings);
  g_test_add_func ("/workings/stale-and-unsolved", test_stale_and_unsolved);
  g_test_add_func ("/workings/streaming", test_streaming);
  g_test_add_func ("/layers/far-arrow", test_far_arrow);
  g_test_add_func ("/layers/every-wait-has-its-loop", test_every_wait_has_its_loop);
  return g_test_run ();
}
