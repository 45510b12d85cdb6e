/* Figures of games with more coordinates, costs and Grundy values. */
#include "core/view/scene.h"
#include "tests/figure/recorder.h"

static Sheet *
show (const char *name, const char *layers, const char *sheet_at)
{
  Sheet *sheet = sheet_new (vg_test_load_game (name), layers, NULL);

  if (sheet_at != NULL)
    sheet_set (sheet, "sheet", sheet_at);
  sheet_paint (sheet);
  return sheet;
}

/* Draws the sheet @at of one coordinate, whatever the view's own is. */
static void
leaf (Sheet *sheet, int at)
{
  g_autoptr (VgWorkings) previous = sheet->workings;
  VgWorkingsRequest request = { sheet->solution, sheet->cache, &sheet->view, .previous = previous,
                                .sheet = { 1, { at } } };

  sheet->figure.sheet = request.sheet;
  sheet->figure.workings = sheet->workings = vg_workings_compute (&request, NULL, NULL);
  g_assert_true (vg_workings_satisfies (sheet->workings, &request));
  sheet_paint (sheet);
}

static gboolean
has_key (Sheet *sheet, const char *text)
{
  sheet_wipe (sheet);
  vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, 2000, &sheet->draw);
  return sheet_find_text (sheet, "legend", text) != NULL;
}

static void
test_values_and_barrier (void)
{
  g_autoptr (Sheet) sheet = show ("deadline", "values barrier", "6");

  for (int t = 1; t <= 6; t++)
    {
      VgSheet at = { 1, { t } };
      g_autoptr (VgBarrier) barrier = vg_barrier_find (sheet->cache, NULL, at, VG_E, NULL, NULL);

      leaf (sheet, t);
      VG_FOR_NODES (node, ((VgRect){ 1, 9, 1, 9 }))
        {
          VgState state = vg_state_make (node, at, VG_P);
          VgColumn column = vg_barrier_get_column (barrier, node.x);

          g_assert_cmpstr (sheet_find_label (sheet, "values", state)->text, ==,
                           vg_label_bounds (vg_solution_get (sheet->solution, state)).text);
          g_assert_cmpint (sheet_has_mark (sheet, "barrier", ITEM_CIRCLE, node), ==,
                           column.kind == VG_COLUMN_FOUND && column.y == node.y);
        }
    }

  /* Workings that lag behind the leafing lend no barrier. */
  sheet->figure.sheet.at[0] = 2;
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "barrier", ITEM_CIRCLE), ==, 0);
  g_assert_true (has_key (sheet, "t−1 on every move"));
}

static void
test_selection_and_notes (void)
{
  g_autoptr (Sheet) sheet = show ("deadline", "none", NULL);
  g_autoptr (GPtrArray) notes = vg_lecture_notes_new (NULL);
  VgLectureNote *own = vg_lecture_note_new ((VgVec){ 2, 2 }, "own");

  own->sheet = (VgSheet){ 1, { 4 } };
  g_ptr_array_add (notes, own);
  g_ptr_array_add (notes, vg_lecture_note_new ((VgVec){ 2, 7 }, "all"));
  sheet->figure.notes = notes;
  sheet_set (sheet, "selected", "7,7,4");
  for (int t = 3; t <= 4; t++)
    {
      leaf (sheet, t);
      g_assert_cmpuint (sheet_count (sheet, "selection", ITEM_ARROW), ==, t == 4 ? 4 : 0);
      g_assert_cmpint (sheet_find_text (sheet, "selection", "t−1") != NULL, ==, t == 4);
      g_assert_cmpint (sheet_find_text (sheet, "notes", "own") != NULL, ==, t == 4);
      g_assert_nonnull (sheet_find_text (sheet, "notes", "all"));
    }
}

static guint
count_strong_arrows (const Sheet *sheet, const char *group)
{
  g_autoptr (GPtrArray) arrows = sheet_list (sheet, group, ITEM_ARROW);
  guint count = 0;

  for (guint i = 0; i < arrows->len; i++)
    count += ((const Item *) arrows->pdata[i])->pen.role != VG_ROLE_GRID;
  return count;
}

static void
test_play_from_sheet_to_sheet (void)
{
  g_autoptr (Sheet) sheet = show ("deadline", "paths", NULL);

  sheet_set (sheet, "one", "true");
  sheet_set (sheet, "pins", "8,8,4,E");

  const VgTrack *track = sheet->workings->tracks[0];
  g_assert_cmpuint (track->line->n_moves, ==, 4);
  for (int t = 4; t >= 1; t--)
    {
      leaf (sheet, t);
      g_assert_true (sheet->workings->tracks[0] == track);
      g_assert_cmpuint (count_strong_arrows (sheet, "paths"), ==, 1);
      g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_ARROW), ==, 4);
      g_assert_nonnull (sheet_find_text (sheet, "paths", "t−1"));
      g_assert_cmpint (
          sheet_has_mark (sheet, "paths", ITEM_POLYGON, track->line->moves[4 - t].from.node), ==,
          t < 4);
    }
  sheet->figure.is_panel = TRUE;
  leaf (sheet, 2);
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_ARROW), ==, 2);
}

static void
test_moves_off_the_plane (void)
{
  g_autoptr (Sheet) heaps = show ("three-heaps", "vectograms", NULL);
  g_autoptr (Sheet) truck = show ("tow-truck", "moves vectograms", "1");
  guint turns = 0, tags = 0;

  sheet_set (heaps, "selected", "5,6,4");
  sheet_paint (heaps);
  g_assert_nonnull (sheet_find_text (heaps, "selection", "z−1: W"));
  g_assert_nonnull (sheet_find_text (heaps, "selection", "z−4: L"));
  g_assert_nonnull (sheet_find_text (heaps, "vectograms", "z−1, …"));

  g_assert_nonnull (sheet_find_text (truck, "vectograms", "heading+1, again"));
  g_assert_nonnull (sheet_find_text (truck, "vectograms", "heading−1, again"));

  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VG_FOR_NODES (node, truck->viewport.area)
    {
      gboolean turning = FALSE;

      vg_solution_list_options (truck->solution, vg_state_make (node, (VgSheet){ 1, { 1 } }, VG_P),
                                options, NULL, NULL);
      VG_FOR_EACH (const VgOption, option, options)
        turning |= option->optimal == VG_VERDICT_YES && option->move.step.again;
      turns += turning;
    }
  VG_FOR_EACH (const Item, item, truck->items)
    tags += item->kind == ITEM_TEXT && g_str_has_suffix (item->text, "1*");
  g_assert_cmpuint (turns, >, 20);
  g_assert_cmpuint (tags, ==, turns);
}

static void
test_labels_keep_apart (void)
{
  static const char *const cases[][3] = {
    { "deadline", "7,7,4", "8,5,4,E" },  { "three-heaps", "5,3,6", "7,7,6,E" },
    { "tow-truck", "6,4,1", "7,2,1,P" }, { "coin-row", "2,6", "0,8,E" },
    { "long-war", "9,7", "5,9,P" },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Sheet) sheet = show (cases[i / 2][0], "values moves paths vectograms", NULL);

      sheet_set (sheet, "selected", cases[i / 2][1]);
      sheet_set (sheet, "pins", cases[i / 2][2]);
      sheet->view.has_selection = i % 2 == 0;
      sheet_paint (sheet);

      g_autoptr (GPtrArray) texts = sheet_list (sheet, NULL, ITEM_TEXT);
      for (guint j = 0; j < texts->len; j++)
        for (guint k = 0; k < j; k++)
          {
            const Item *a = texts->pdata[j], *b = texts->pdata[k];

            if (vg_box_overlaps (a->box, b->box))
              g_error ("%s: “%s” is on “%s”", cases[i / 2][0], a->text, b->text);
          }
    }
}

static void
test_grundy (void)
{
  g_autoptr (Sheet) sheet = show ("three-heaps", "values grundy", "5");
  g_autoptr (VgGame) battle = vg_test_load_game ("deadline");
  const VgGrundy *grundy = sheet->workings->grundy;

  leaf (sheet, 3);
  g_assert_true (sheet->workings->grundy == grundy);
  g_assert_cmpuint (sheet_count (sheet, "values", ITEM_TEXT), ==, 0);
  g_assert_cmpuint (sheet_count (sheet, "grundy", ITEM_TEXT), ==, 64);
  VG_FOR_NODES (node, sheet->viewport.area)
    g_assert_cmpstr (sheet_find_label (sheet, "grundy", vg_state_make (node, VG_FLAT, VG_E))->text,
                     ==, vg_label_number (node.x ^ node.y ^ 3).text);
  g_assert_false (vg_layer_check (VG_LAYER_GRUNDY, battle, NULL));
  g_assert_false (vg_layer_check (VG_LAYER_DIRECT, battle, NULL));
  g_assert_true (vg_layer_check (VG_LAYER_BARRIER, battle, NULL));
}

/* P walks left to the terminal, which pays @payoff, and from the top row he cannot. */
static Sheet *
show_walk (int cost, int payoff)
{
  g_autofree char *xml = g_strdup_printf (
      "<game version='2'><rules objective='cost'/><lattice x='0..8' y='0..1'/>"
      "<terminal x='0' payoff='%d'/><vectogram name='P' player='P'><move dx='-1' cost='%d'/>"
      "</vectogram><zone vectogram='P' y='0'/></game>",
      payoff, cost);
  Sheet *sheet = sheet_new (vg_test_read_game (xml), "heat", NULL);

  sheet_paint (sheet);
  return sheet;
}

/* How much more blue than red the node at @x of the bottom row is. */
static int
get_blueness (const Sheet *sheet, int x)
{
  guint32 pixel = sheet_get_pixel (sheet, "heat", (VgVec){ x, 0 });

  return (int) (pixel & 0xff) - (int) (pixel >> 16 & 0xff);
}

static void
test_costs (void)
{
  g_autoptr (Sheet) dear = show_walk (1, 1000);
  g_autoptr (Sheet) gainful = show_walk (-1, -1000);
  g_autoptr (Sheet) mixed = show_walk (1, -4);
  g_autoptr (Sheet) war = show ("long-war", "regions", NULL);

  g_assert_cmpint (get_blueness (dear, 8), >, get_blueness (dear, 1) + 80);
  g_assert_cmpint (get_blueness (dear, 1), >, 0);
  g_assert_cmpint (get_blueness (gainful, 8), <, get_blueness (gainful, 1) - 80);
  g_assert_cmpint (get_blueness (gainful, 1), <, 0);
  g_assert_cmpint (get_blueness (mixed, 1), <, -80);
  g_assert_cmpint (get_blueness (mixed, 8), >, 80);
  for (int x = 1; x <= 8; x++)
    g_assert_cmphex (sheet_get_pixel (mixed, "heat", (VgVec){ x, 0 }), !=,
                     sheet_get_pixel (mixed, "heat", (VgVec){ 4, 1 }));
  g_assert_true (has_key (dear, "1001") && has_key (dear, "P cannot end the game"));
  g_assert_true (has_key (mixed, "total cost, E to move"));
  g_assert_true (has_key (war, "P can end the game"));

  sheet_set (war, "selected", "9,7");
  sheet_paint (war);
  g_assert_nonnull (sheet_find_text (war, "selection", "[18]"));
}

static void
test_one_heat_scale (void)
{
  g_autoptr (Sheet) sheet = sheet_new (
      vg_test_read_game (
          "<game version='2'><lattice x='0..1' y='0..3'/><coordinate name='t' range='1..3'/>"
          "<terminal x='0' payoff='t * y'/><vectogram name='A' player='both'><move dx='-1'/>"
          "</vectogram><zone vectogram='A'/></game>"),
      "heat", NULL);

  leaf (sheet, 1);
  guint32 three = sheet_get_pixel (sheet, "heat", (VgVec){ 1, 3 });
  leaf (sheet, 3);
  g_assert_cmphex (sheet_get_pixel (sheet, "heat", (VgVec){ 1, 1 }), ==, three);
  g_assert_cmphex (sheet_get_pixel (sheet, "heat", (VgVec){ 1, 3 }), !=, three);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/values-and-barrier", test_values_and_barrier);
  g_test_add_func ("/sheets/selection-and-notes", test_selection_and_notes);
  g_test_add_func ("/sheets/play", test_play_from_sheet_to_sheet);
  g_test_add_func ("/sheets/off-the-plane", test_moves_off_the_plane);
  g_test_add_func ("/sheets/labels-keep-apart", test_labels_keep_apart);
  g_test_add_func ("/sheets/grundy", test_grundy);
  g_test_add_func ("/sheets/costs", test_costs);
  g_test_add_func ("/sheets/one-heat-scale", test_one_heat_scale);
  return g_test_run ();
}
