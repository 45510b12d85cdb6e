/* The streamed table of values against one printed a row at a time. */
#include "core/format/csv.h"
#include "core/solve/solve.h"
#include "tests/reference/random-game.h"
#include "tests/support/support.h"

static void
print_value (GString *text, VgValue value)
{
  if (ABS (value) == VG_INFINITY)
    g_string_append (text, value > 0 ? "inf," : "-inf,");
  else
    g_string_append_printf (text, "%.0f,", value);
}

static void
print_row (GString *text, const VgSolution *solution, VgState state, VgCsvUnsettled *unsettled)
{
  VgBounds bounds = vg_solution_get (solution, state);
  if (vg_bounds_are_missing (bounds))
    return;
  g_autofree char *node = vg_test_dup_node_name (state);
  g_string_append_printf (text, "%s,%s,", node, vg_player_name (state.mover));
  if (vg_bounds_are_exact (bounds))
    print_value (text, bounds.low);
  else
    g_string_append_c (text, ',');
  print_value (text, bounds.low);
  print_value (text, bounds.high);

  gsize start = text->len;
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  vg_solution_list_options (solution, state, options, NULL, NULL);
  for (guint i = 0; i < options->len; i++)
    {
      const VgOption *option = &g_array_index (options, VgOption, i);
      VgStep step = option->move.step;
      if (option->optimal == VG_VERDICT_NO || vg_move_is_stuck (&option->move))
        continue;
      g_autofree char *parts = vg_test_dup_node_name ((VgState){ { step.x, step.y }, step.more });
      g_string_append_printf (text, "%s(%s)%s%s", text->len > start ? " " : "",
                              g_strdelimit (parts, ",", ' '), step.again ? "+" : "",
                              option->optimal == VG_VERDICT_MAYBE ? "?" : "");
    }
  unsettled->values += !vg_bounds_are_exact (bounds);
  unsettled->moves += strchr (text->str + start, '?') != NULL;
  g_string_append_c (text, '\n');
}

static void
assert_table_is_right (const VgGame *game, VgRect area, int64_t margin)
{
  g_autoptr (VgGame) grown = vg_game_with_area (game, area);
  g_autoptr (VgSolution) solution =
      vg_solve (grown, &(VgSolveOptions){ .fixed_margin = TRUE, .margin = margin }, NULL, NULL);
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autofree char *columns = vg_game_dup_column_names (game, "", ",");
  VgCsvUnsettled counted = { 0 };
  g_string_printf (expected, "%s,mover,value,low,high,optimal\n", columns);
  VG_FOR_NODES (node, area)
    VG_FOR_SHEETS (sheet, &game->sheets)
      for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
        print_row (expected, solution, vg_state_make (node, sheet, mover), &counted);

  for (guint threads = 1; threads <= 3; threads += 2)
    {
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (VgOutput) output = vg_output_new_for_string (text);
      VgCsvOptions options = { .area = &area };
      VgCsvUnsettled unsettled;
      g_assert_true (vg_csv_write_values (output, solution, &options, &unsettled,
                                          &(VgContext){ .threads = threads }, NULL));
      vg_test_assert_same_text (text->str, expected->str);
      g_assert_cmpint (unsettled.values, ==, counted.values);
      g_assert_cmpint (unsettled.moves, ==, counted.moves);
    }
}

static void
test_shapes (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  assert_table_is_right (game, (VgRect){ 3, 130, 2, 110 }, 0);
  assert_table_is_right (game, (VgRect){ 1, 2, -3, 4200 }, 1);
  assert_table_is_right (game, (VgRect){ 0, 0, 0, 0 }, 1);

  g_autoptr (VgGame) clocked = vg_test_load_game ("deadline");
  g_autoptr (VgGame) lasting = vg_game_with_value (clocked, "ticks", VG_WHOLE (2100), NULL);
  assert_table_is_right (clocked, (VgRect){ 1, 2, 0, 700 }, 0);
  assert_table_is_right (lasting, (VgRect){ 2, 3, 4, 5 }, 0);

  /* Two tiles, whose threads share an index of the rays. */
  g_autoptr (VgGame) queen = vg_test_load_game ("wythoff");
  assert_table_is_right (queen, (VgRect){ 0, 70, 0, 63 }, 0);
}

static void
test_random_games (void)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, VG_RANDOM_ALL, seed % 10 == 0 ? 50 : 12);
      assert_table_is_right (game, game->lattice, seed % 3);
    }
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (VgGame) game =
          vg_random_game_new (seed, VG_RANDOM_WIDER & ~VG_RANDOM_COSTS, seed % 10 == 0 ? 24 : 8);
      assert_table_is_right (game, game->lattice, seed % 3);
    }
}

/* Every one of 900 moves is optimal, so that a tile is too long to be held whole. */
static void
test_long_rows (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<rules ending='land'/><lattice x='0' y='0..399' open='right'/><terminal x='1..'/>"
      "<vectogram name='v' player='E'><move dx='k' from='999101' to='1000000'/></vectogram>"
      "<vectogram name='w' player='P'><move dx='1000000 - k' from='0' to='199'/></vectogram>"
      "<zone vectogram='v'/><zone vectogram='w'/>");
  assert_table_is_right (game, game->lattice, 0);
}

static void
test_cells (void)
{
  g_autoptr (GString) row = g_string_new (NULL);
  vg_csv_append_integer (row, INT64_MIN);
  vg_csv_append_move (row, (VgStep){ 0, -1000000 }, VG_VERDICT_MAYBE);
  vg_csv_append_integer (row, INT64_MAX);
  vg_csv_append_value (row, -VG_INFINITY, VG_ROUND_NEAREST);
  vg_csv_append_value (row, 1000000000, VG_ROUND_NEAREST);
  g_assert_cmpstr (row->str, ==,
                   "-9223372036854775808(0 -1000000)?9223372036854775807-inf1000000000");
}

static void
test_stops (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("extinction");
  g_autoptr (VgGame) game = vg_game_with_area (small, (VgRect){ 0, 150, 0, 150 });
  g_autoptr (VgSolution) solution = vg_solve (game, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_autoptr (VgOutput) full = vg_output_open ("/dev/full", NULL);
  g_assert_false (
      vg_csv_write_values (full, solution, NULL, NULL, &(VgContext){ .threads = 3 }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  g_clear_error (&error);

  g_autoptr (VgOutput) sink = vg_output_open ("/dev/null", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_cancellable_cancel (cancellable);
  g_assert_false (vg_csv_write_values (sink, solution, NULL, NULL,
                                       &(VgContext){ cancellable, .threads = 3 }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csv/cells", test_cells);
  g_test_add_func ("/csv/shapes", test_shapes);
  g_test_add_func ("/csv/random-games", test_random_games);
  g_test_add_func ("/csv/long-rows", test_long_rows);
  g_test_add_func ("/csv/stops", test_stops);
  return g_test_run ();
}
