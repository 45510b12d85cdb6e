/* The picture of the selected node. */
#include "tests/figure/recorder.h"
#include "tests/reference/random-game.h"

#include <math.h>

static Sheet *
select_in (const char *name, const char *show, const char *node)
{
  Sheet *sheet = sheet_new (vg_test_load_game (name), show, NULL);

  sheet_set (sheet, "selected", node);
  sheet_paint (sheet);
  return sheet;
}

/* The plate nearest to @node must say @text, and be filled or not. */
static void
assert_plate (const Sheet *sheet, VgVec node, const char *text, gboolean optimal)
{
  g_autoptr (GPtrArray) texts = sheet_list (sheet, "selection", ITEM_TEXT);
  VgPoint at = vg_viewport_to_page (&sheet->viewport, node);
  const Item *nearest = NULL;
  double least = sheet->viewport.pitch / 2;

  for (guint i = 0; i < texts->len; i++)
    {
      const Item *item = texts->pdata[i];
      double distance = hypot (item->from.x - at.x, (item->box.y0 + item->box.y1) / 2 - at.y);

      nearest = distance < least ? item : nearest;
      least = MIN (least, distance);
    }
  g_assert_cmpstr (nearest != NULL ? nearest->text : NULL, ==, text);
  g_assert_cmpint (nearest != NULL && nearest->style.role == VG_ROLE_PAPER, ==, optimal);
}

static guint
count_bold (const Sheet *sheet)
{
  g_autoptr (GPtrArray) arrows = sheet_list (sheet, "selection", ITEM_ARROW);
  double thinnest = INFINITY;
  guint count = 0;

  for (guint i = 0; i < arrows->len; i++)
    thinnest = MIN (thinnest, ((const Item *) arrows->pdata[i])->pen.width);
  for (guint i = 0; i < arrows->len; i++)
    count += ((const Item *) arrows->pdata[i])->pen.width > 1.3 * thinnest;
  return count;
}

static void
test_all_moves (void)
{
  g_autoptr (Sheet) sheet = select_in ("extinction", "values barrier", "11,8");

  g_assert_cmpuint (sheet_count (sheet, "selection", ITEM_ARROW), ==, 6);
  g_assert_cmpuint (count_bold (sheet), ==, 2);
  assert_plate (sheet, (VgVec){ 6, 8 }, "−3", FALSE);
  assert_plate (sheet, (VgVec){ 7, 9 }, "−1", TRUE);
  assert_plate (sheet, (VgVec){ 8, 10 }, "−2", FALSE);
  assert_plate (sheet, (VgVec){ 10, 3 }, "−8", TRUE);
  assert_plate (sheet, (VgVec){ 11, 5 }, "−6", FALSE);
  assert_plate (sheet, (VgVec){ 12, 6 }, "−7", FALSE);

  sheet->figure.has_lit_move = TRUE;
  sheet->figure.lit_from = vg_state_make ((VgVec){ 11, 8 }, VG_FLAT, VG_E);
  sheet->figure.lit_step = (VgStep){ -5, 0 };
  sheet_paint (sheet);
  g_assert_cmpuint (count_bold (sheet), ==, 3);
}

static VgRole
get_far_role (const Sheet *sheet)
{
  return sheet_find_label (sheet, "values", vg_state_make ((VgVec){ 2, 13 }, VG_FLAT, VG_E))
      ->style.role;
}

static void
test_the_rest_steps_back (void)
{
  g_autoptr (Sheet) sheet = select_in ("extinction", "values barrier", "11,8");
  g_autoptr (GPtrArray) arrows = sheet_list (sheet, "barrier", ITEM_ARROW);

  g_assert_cmpint (get_far_role (sheet), ==, VG_ROLE_E_SOFT);
  g_assert_cmpuint (arrows->len, >, 20);
  for (guint i = 0; i < arrows->len; i++)
    g_assert_cmpint (((const Item *) arrows->pdata[i])->pen.role, ==, VG_ROLE_FAINT);

  /* A terminal has no moves to make room for. */
  sheet_set (sheet, "selected", "0,8");
  sheet_paint (sheet);
  g_assert_cmpint (get_far_role (sheet), ==, VG_ROLE_E);
}

static void
test_pins_step_back (void)
{
  g_autoptr (Sheet) sheet = select_in ("extinction", "paths", "2,13");

  sheet_set (sheet, "pins", "14,10,E");
  sheet_paint (sheet);
  g_autoptr (GPtrArray) arrows = sheet_list (sheet, "paths", ITEM_ARROW);
  g_assert_cmpuint (arrows->len, >, 20);
  for (guint i = 0; i < arrows->len; i++)
    g_assert_cmpint (((const Item *) arrows->pdata[i])->pen.role, ==, VG_ROLE_GRID);
}

static void
test_barrier_without_arrows (void)
{
  g_autoptr (Sheet) sheet = select_in ("extinction", "barrier", "0,8");
  guint circles = sheet_count (sheet, "barrier", ITEM_CIRCLE);

  g_assert_cmpuint (circles, ==, 17);
  sheet_set (sheet, "arrows", "false");
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "barrier", ITEM_ARROW), ==, 0);
  g_assert_cmpuint (sheet_count (sheet, "barrier", ITEM_CIRCLE), ==, circles);
}

static void
test_heap_game (void)
{
  g_autoptr (Sheet) sheet = select_in ("wythoff", "losing", "4,5");

  sheet->viewport.pitch = 6 * sheet->viewport.type_size;
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "selection", ITEM_ARROW), ==, 4 + 5 + 4);
  assert_plate (sheet, (VgVec){ 3, 5 }, "W", TRUE);
  assert_plate (sheet, (VgVec){ 1, 2 }, "W", TRUE);
  assert_plate (sheet, (VgVec){ 4, 1 }, "L", FALSE);
}

static void
test_nothing_is_given_away (void)
{
  g_autoptr (Sheet) sheet = select_in ("extinction", "values stages", "5,3");

  /* Only P's long move, which ends the game, has an outcome that can be read off the figure. */
  sheet_set (sheet, "stage", "1");
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "selection", ITEM_ARROW), ==, 5);
  g_assert_cmpuint (count_bold (sheet), ==, 0);
  g_assert_cmpuint (sheet_count (sheet, "selection", ITEM_TEXT), ==, 1);

  sheet_set (sheet, "show", "vectograms");
  sheet_set (sheet, "selected", "11,8");
  sheet->figure.playing = TRUE;
  sheet_paint (sheet);
  g_assert_cmpuint (count_bold (sheet) + sheet_count (sheet, "selection", ITEM_TEXT), ==, 0);
}

/* The outcomes of moves that run off the screen stand at its edge. */
static void
test_out_of_sight (gconstpointer nodes)
{
  g_autoptr (Sheet) sheet = select_in ("extinction", "values", "11,8");
  VgBox window = vg_viewport_get_cells (&sheet->viewport, *(const VgRect *) nodes);

  sheet->viewport.on_screen = TRUE;
  sheet->viewport.window = window;
  sheet_paint (sheet);

  g_autoptr (GPtrArray) texts = sheet_list (sheet, "selection", ITEM_TEXT);
  g_assert_cmpuint (texts->len, ==, 6);
  for (guint i = 0; i < texts->len; i++)
    {
      VgBox box = ((const Item *) texts->pdata[i])->box;

      g_assert_true (vg_box_contains (window, (VgPoint){ box.x0, box.y0 }));
      g_assert_true (vg_box_contains (window, (VgPoint){ box.x1, box.y1 }));
    }
}

static void
assert_clear (const Sheet *sheet, guint32 seed)
{
  g_autoptr (GPtrArray) texts = sheet_list (sheet, NULL, ITEM_TEXT);
  g_autoptr (GPtrArray) arrows = sheet_list (sheet, "selection", ITEM_ARROW);

  for (guint i = 0; i < texts->len; i++)
    {
      const Item *text = texts->pdata[i];
      gboolean plate = g_str_equal (text->group, "selection");

      for (guint j = 0; j < texts->len && plate; j++)
        if (j != i && vg_box_overlaps (text->box, ((const Item *) texts->pdata[j])->box))
          g_error ("seed %u: a plate lies on “%s”", seed, ((const Item *) texts->pdata[j])->text);
      for (guint j = 0; j < arrows->len && !plate; j++)
        {
          const Item *arrow = arrows->pdata[j];

          if (vg_box_cut_line (text->box, arrow->from, arrow->to, &(double){ 0 }, &(double){ 1 }))
            g_error ("seed %u: an arrow runs through “%s” of %s", seed, text->text, text->group);
        }
    }
}

static void
test_random_games (void)
{
  VgSolveOptions options = { .goal = VG_GOAL_MOVES, .fixed_margin = TRUE, .margin = 2 };
  guint plates = 0;

  for (guint32 seed = 0; seed < 200; seed++)
    {
      g_autoptr (Sheet) sheet =
          sheet_new (vg_random_game_new (seed, VG_RANDOM_ALL, 10), "values moves", &options);
      VgRect area = sheet->viewport.area;

      sheet->view.has_selection = TRUE;
      sheet->view.selection = (VgVec){ area.x0 + seed % vg_rect_width (area),
                                       area.y0 + seed / 7 % vg_rect_height (area) };
      sheet->viewport.pitch = (2.2 + seed % 3) * sheet->viewport.type_size;
      sheet_paint (sheet);
      assert_clear (sheet, seed);
      plates += sheet_count (sheet, "selection", ITEM_TEXT);
    }
  g_assert_cmpuint (plates, >, 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/selection/all-moves", test_all_moves);
  g_test_add_func ("/selection/the-rest-steps-back", test_the_rest_steps_back);
  g_test_add_func ("/selection/barrier-without-arrows", test_barrier_without_arrows);
  g_test_add_func ("/selection/pins-step-back", test_pins_step_back);
  g_test_add_func ("/selection/heap-game", test_heap_game);
  g_test_add_func ("/selection/nothing-is-given-away", test_nothing_is_given_away);
  g_test_add_data_func ("/selection/out-of-sight/all-round", &(VgRect){ 9, 13, 6, 10 },
                        test_out_of_sight);
  g_test_add_data_func ("/selection/out-of-sight/above", &(VgRect){ 0, 16, 0, 8 },
                        test_out_of_sight);
  g_test_add_func ("/selection/random-games", test_random_games);
  return g_test_run ();
}
