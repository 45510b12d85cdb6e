/* One line of best moves and a played game, as they are drawn. */
#include "core/figure/played.h"
#include "tests/figure/recorder.h"

#include <math.h>

#define CORRIDOR                                                                                   \
  "<lattice x='0..%d' y='0..2'/><terminal x='0' payoff='1'/>"                                      \
  "<vectogram name='v' player='both'><move dx='-1'/></vectogram><zone vectogram='v'/>"

static double
get_distance (VgPoint point, VgPoint from, VgPoint to)
{
  double least = INFINITY;

  for (int i = 0; i <= 100; i++)
    {
      VgPoint on = vg_point_between (from, to, i / 100.0);

      least = MIN (least, hypot (on.x - point.x, on.y - point.y));
    }
  return least;
}

/* Returns how many moves have their numbers, each by its arrow and clear of all other text. */
static guint
check_numbers (const Sheet *sheet, const char *group, const VgLine *line)
{
  g_autoptr (GPtrArray) texts = sheet_list (sheet, NULL, ITEM_TEXT);
  guint count = 0;

  for (guint i = 0; i < texts->len; i++)
    {
      const Item *item = g_ptr_array_index (texts, i);

      /* A payoff is bold. */
      if (!g_str_equal (item->group, group) || item->style.font.bold)
        continue;

      guint64 number = g_ascii_strtoull (item->text, NULL, 10);
      g_assert_cmpuint (number - 1, <, vg_line_count_moves (line));
      const VgPathMove *move = &line->moves[number - 1];
      VgPoint centre = { (item->box.x0 + item->box.x1) / 2, (item->box.y0 + item->box.y1) / 2 };
      g_assert_cmpfloat (
          get_distance (centre, vg_viewport_to_page (&sheet->viewport, move->from.node),
                        vg_viewport_to_page (
                            &sheet->viewport,
                            vg_vec_add (move->from.node, vg_step_get_vec (move->move.step)))),
          <, 2.5 * sheet->viewport.type_size);
      for (guint j = 0; j < texts->len; j++)
        g_assert_true (
            i == j
            || !vg_box_overlaps (item->box, ((const Item *) g_ptr_array_index (texts, j))->box));
      count++;
    }
  return count;
}

static void
test_one_play (void)
{
  static const char *const shows[] = { "paths", "values barrier paths" };

  for (guint i = 0; i < G_N_ELEMENTS (shows); i++)
    {
      g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), shows[i], NULL);

      sheet_set (sheet, "pins", "14,10,E");
      sheet_paint (sheet);
      guint thicket = sheet_count (sheet, "paths", ITEM_ARROW);
      sheet_set (sheet, "one", "true");
      sheet_paint (sheet);

      const VgTrack *track = sheet->workings->tracks[0];
      g_assert_cmpint (sheet_count (sheet, "paths", ITEM_ARROW), ==,
                       vg_paths_get_length (track->paths));
      g_assert_cmpint (check_numbers (sheet, "paths", track->line), ==,
                       vg_paths_get_length (track->paths));
      g_assert_cmpuint (thicket, >, track->line->n_moves);
    }
}

static void
test_thinned (void)
{
  static const int lengths[] = { 100, 1500, 40000 };

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autofree char *xml = g_strdup_printf (CORRIDOR, lengths[i]);
      g_autofree char *pin = g_strdup_printf ("%d,1,E", lengths[i]);
      g_autoptr (Sheet) sheet = sheet_new (vg_test_read_game (xml), "paths", NULL);

      sheet_set (sheet, "one", "true");
      sheet_set (sheet, "pins", pin);
      sheet_paint (sheet);
      g_assert_cmpuint (check_numbers (sheet, "paths", sheet->workings->tracks[0]->line) - 4, <,
                        20);
      g_assert_nonnull (sheet_find_text (sheet, "paths", "1"));
      g_assert_cmpuint (sheet->items->len, <, 15000);
    }
}

static gboolean
legend_says (Sheet *sheet, const char *words)
{
  sheet_wipe (sheet);
  vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, 900, &sheet->draw);
  VG_FOR_EACH (const Item, item, sheet->items)
    if (item->kind == ITEM_TEXT && strstr (item->text, words) != NULL)
      return TRUE;
  return FALSE;
}

static void
test_endless (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("standoff"), "values cycles paths", NULL);
  guint count = 0;

  sheet_set (sheet, "one", "true");
  sheet_set (sheet, "pins", "2,1,E");
  g_assert_true (legend_says (sheet, "repeat for ever"));
  VG_FOR_EACH (const Item, item, sheet->items)
    count += g_strcmp0 (item->text, "play need never end") == 0;
  g_assert_cmpuint (count, ==, 1);
}

static void
test_played (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "values barrier", NULL);
  g_autoptr (GError) error = NULL;

  sheet_set (sheet, "played", "14,11,E; -3,2; -1,-5; -3,2");
  g_assert_true (vg_played_check (&sheet->view, sheet->figure.board, NULL, NULL));
  g_assert_cmpuint (sheet->workings->notes->len, ==, 0);
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "trail", ITEM_ARROW), ==, 3);
  g_assert_cmpuint (sheet_count (sheet, "ribbons", ITEM_LINE), ==, 3);
  g_assert_cmpuint (check_numbers (sheet, "trail", sheet->workings->played), ==, 3);
  g_assert_true (legend_says (sheet, "played by P"));

  sheet_set (sheet, "played", "14,11,E; -3,2; -3,2; -1,-5");
  g_assert_false (vg_played_check (&sheet->view, sheet->figure.board, NULL, &error));
  vg_test_assert_contains (error->message, "before move 2: P may not move by (-3, 2)");
  g_assert_cmpstr (g_array_index (sheet->workings->notes, VgNote, 0).text, ==, error->message);
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "trail", ITEM_ARROW), ==, 1);

  sheet_set (sheet, "played", "0,3,E; -3,2");
  vg_test_assert_contains (g_array_index (sheet->workings->notes, VgNote, 0).text,
                           "it is a terminal");
  g_assert_false (legend_says (sheet, "played"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lines/one-play", test_one_play);
  g_test_add_func ("/lines/thinned", test_thinned);
  g_test_add_func ("/lines/endless", test_endless);
  g_test_add_func ("/lines/played", test_played);
  return g_test_run ();
}
