/* A 0 of endless play is told from a draw that ends. */
#include "tests/figure/recorder.h"
#include "tests/reference/random-game.h"

#define KEY "play need never end"

/* Play can go round in the lower row. In the upper one every line ends in a draw. */
#define TWO_ROWS                                                                                   \
  "<lattice x='0..4' y='0..1'/><terminal x='0'/>"                                                  \
  "<vectogram name='m' player='both'><move dx='-1'/><move where='y == 0'/></vectogram>"            \
  "<zone vectogram='m'/>"

static gboolean
has_key (Sheet *sheet)
{
  sheet_wipe (sheet);
  vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, 600, &sheet->draw);
  return sheet_find_text (sheet, "legend", KEY) != NULL;
}

static void
test_values_get_a_sign (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_read_game (TWO_ROWS), "values", NULL);

  sheet_paint (sheet);
  g_autoptr (GPtrArray) signs = sheet_list (sheet, "values", ITEM_POLYGON);
  g_assert_cmpuint (signs->len, ==, 8);
  for (guint i = 0; i < signs->len; i++)
    {
      VgBox box = ((Item *) signs->pdata[i])->box;
      VgVec node = vg_viewport_to_node (&sheet->viewport, (VgPoint){ box.x1, box.y0 });
      VgPlayer mover = box.y0 < vg_viewport_to_page (&sheet->viewport, node).y ? VG_E : VG_P;
      const Item *label = sheet_find_label (sheet, "values", vg_state_make (node, VG_FLAT, mover));

      g_assert_cmpint (node.y, ==, 0);
      g_assert_cmpstr (label->text, ==, "0");
      g_assert_cmpfloat_with_epsilon (box.x0, label->box.x1 + 1, 1);
    }
  g_assert_true (has_key (sheet));
}

static void
test_colours_are_hatched (void)
{
  for (const char *const *layer = (const char *const[]){ "regions", "heat", NULL }; *layer != NULL;
       layer++)
    {
      g_autoptr (Sheet) sheet = sheet_new (vg_test_read_game (TWO_ROWS), *layer, NULL);
      VgBox endless =
          vg_box_grow (vg_viewport_get_cells (&sheet->viewport, (VgRect){ 1, 4, 0, 0 }), 0.01);

      sheet_paint (sheet);
      g_autoptr (GPtrArray) lines = sheet_list (sheet, *layer, ITEM_LINE);
      g_assert_cmpuint (lines->len, >, 8);
      for (guint i = 0; i < lines->len; i++)
        {
          const Item *line = lines->pdata[i];
          g_assert_true (vg_box_contains (endless, line->from)
                         && vg_box_contains (endless, line->to));
        }
      g_assert_true (has_key (sheet));
    }
}

static void
test_draws_that_end_have_no_key (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "values regions", NULL);

  g_assert_false (has_key (sheet));
}

static void
test_against_lengths (void)
{
  guint found = 0;

  for (guint32 seed = 0; seed < 600; seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, VG_RANDOM_ALL, 7);
      VgSolveOptions options = { .fixed_margin = TRUE, .margin = 2 };
      g_autoptr (VgSolution) solution = vg_solve (game, &options, NULL, NULL);
      if (solution == NULL || game->objective != VG_OBJECTIVE_PAYOFF)
        continue;

      g_autoptr (VgCache) cache = vg_cache_new (solution, &options);
      g_autoptr (VgLengths) lengths =
          vg_lengths_find (cache, NULL, NULL, VG_LENGTHS_ALL, NULL, NULL);
      g_autoptr (VgEndless) endless = vg_endless_find (solution, game->lattice, VG_FLAT, NULL);

      found += endless != NULL;
      VG_FOR_NODES (node, game->lattice)
        for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
          {
            VgState state = vg_state_make (node, VG_FLAT, mover);

            g_assert_cmpint (endless != NULL && vg_endless_get (endless, state), ==,
                             vg_lengths_get (lengths, state) == VG_COUNT_INFINITE);
          }
    }
  g_assert_cmpuint (found, >, 30);
}

static void
test_large_game_is_sampled (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("standoff");
  g_autoptr (Sheet) sheet =
      sheet_new (vg_game_with_area (small, (VgRect){ 0, 800, 0, 800 }), "values", NULL);

  g_assert_cmpint (vg_endless_get_stride (sheet->workings->endless), >, 1);
  vg_test_assert_contains (g_array_index (sheet->workings->notes, VgNote, 0).text, "Not every 0");
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "values", ITEM_LINE), >, 20);
  g_assert_true (has_key (sheet));
}

static void
test_lack_of_memory_costs_only_the_mark (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_read_game (TWO_ROWS), "values", NULL);
  VgContext *poor = VG_TEST_BUDGET (1);
  g_autoptr (VgWorkings) workings = vg_workings_compute (
      &(VgWorkingsRequest){ sheet->solution, sheet->cache, &sheet->view }, poor, NULL);

  g_assert_null (workings->endless);
  g_assert_cmpuint (workings->notes->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/zeros/values-get-a-sign", test_values_get_a_sign);
  g_test_add_func ("/zeros/colours-are-hatched", test_colours_are_hatched);
  g_test_add_func ("/zeros/draws-that-end", test_draws_that_end_have_no_key);
  g_test_add_func ("/zeros/against-lengths", test_against_lengths);
  g_test_add_func ("/zeros/large-game", test_large_game_is_sampled);
  g_test_add_func ("/zeros/lack-of-memory", test_lack_of_memory_costs_only_the_mark);
  return g_test_run ();
}
