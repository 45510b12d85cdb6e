/* What holds of every figure: true labels that touch nothing, and a cost that follows the view. */
#include "core/figure/setup.h"
#include "core/text/label.h"
#include "tests/figure/recorder.h"

#include <math.h>

#define EVERY_LAYER                                                                                \
  "values moves paths barrier regions heat choices stages vectograms cycles direct zones losing "  \
  "compare overlay"

/* The least pitch at which values are still written. */
static double
get_legible_pitch (const Sheet *sheet)
{
  VgViewport viewport = sheet->viewport;
  g_auto (VgPainting) painting;

  viewport.pitch = 10 * viewport.type_size;
  vg_painting_init (&painting, &sheet->figure, &viewport, NULL);
  vg_painting_survey (&painting);
  return painting.least_pitch;
}

static void
assert_labels_apart (const Sheet *sheet)
{
  g_autoptr (GPtrArray) texts = sheet_list (sheet, NULL, ITEM_TEXT);

  for (guint i = 0; i < texts->len; i++)
    for (guint j = 0; j < i; j++)
      {
        const Item *a = texts->pdata[i], *b = texts->pdata[j];

        if (vg_box_overlaps (a->box, b->box))
          g_error ("“%s” of %s overlaps “%s” of %s", a->text, a->group, b->text, b->group);
      }
}

static gboolean
runs_through (const Item *line, VgBox box)
{
  for (int i = 0; i <= 100; i++)
    if (vg_box_contains (box, (VgPoint){ line->from.x + (line->to.x - line->from.x) * i / 100,
                                         line->from.y + (line->to.y - line->from.y) * i / 100 }))
      return TRUE;
  return FALSE;
}

static void
assert_values_clear_of (const Sheet *sheet, const char *group)
{
  g_autoptr (GPtrArray) texts = sheet_list (sheet, "values", ITEM_TEXT);
  g_autoptr (GPtrArray) lines = sheet_list (sheet, group, ITEM_LINE);

  g_ptr_array_extend_and_steal (lines, sheet_list (sheet, group, ITEM_ARROW));
  for (guint i = 0; i < lines->len; i++)
    for (guint j = 0; j < texts->len; j++)
      {
        const Item *line = lines->pdata[i], *text = texts->pdata[j];

        if (vg_box_overlaps (vg_box_grow (line->box, 1e-6), text->box)
            && runs_through (line, text->box))
          g_error ("an arrow of %s runs through “%s”", group, text->text);
      }
}

/* Each state has one label, on its side of its node, and it says the value. */
static void
assert_values_true (const Sheet *sheet)
{
  g_autoptr (GPtrArray) texts = sheet_list (sheet, "values", ITEM_TEXT);

  g_assert_cmpint (
      texts->len, ==,
      vg_solution_summarize (sheet->solution, vg_viewport_get_visible (&sheet->viewport), NULL)
          .states);
  for (guint i = 0; i < texts->len; i++)
    {
      const Item *text = texts->pdata[i];
      VgVec node = vg_viewport_to_node (&sheet->viewport, text->from);
      VgPoint at = vg_viewport_to_page (&sheet->viewport, node);
      VgBounds value = vg_solution_get (
          sheet->solution, vg_state_make (node, VG_FLAT, text->from.y < at.y ? VG_E : VG_P));
      VgLabel label = vg_label_bounds (value);

      g_assert_cmpstr (text->text, ==, label.text);
      g_assert_cmpint (text->from.x > at.x, ==, text->from.y < at.y);
      g_assert_cmpint (text->style.font.italic, ==, !vg_bounds_are_exact (value));
    }
}

static void
assert_craft (Sheet *sheet)
{
  sheet_paint (sheet);
  assert_values_true (sheet);
  assert_labels_apart (sheet);
  assert_values_clear_of (sheet, "paths");
  assert_values_clear_of (sheet, "moves");
  assert_values_clear_of (sheet, "barrier");
  assert_values_clear_of (sheet, "direct");
}

static void
test_examples (void)
{
  static const char *const cases[][2] = { { "extinction", "14,11;14,10" },
                                          { "standoff", "2,4" },
                                          { "squad-car", "2,7,P" },
                                          { "wythoff", "4,5" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game (cases[i][0]),
                                           i < 2 ? EVERY_LAYER : "values paths vectograms", NULL);

      sheet_set (sheet, "pins", cases[i][1]);
      assert_craft (sheet);
      g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_ARROW), >, 0);
      for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
        g_assert_cmpint (
            g_ptr_array_find (sheet->groups, g_intern_string (vg_layer_get_name (layer)), NULL), ==,
            vg_view_shows (&sheet->view, layer));
    }
}

static VgGame *
make_game (GRand *rand)
{
  static const char *const payoffs[] = { "x - y", "999999999 * mover", "-y * 1000", "0" },
                           *const sides[] = { "", "top right", "left bottom",
                                              "left right top bottom" };
  g_autoptr (GString) xml = g_string_new (NULL);

  g_string_append_printf (xml, "<rules stuck='%s'/><lattice x='-1..%d' y='0..%d' open='%s'/>",
                          g_rand_boolean (rand) ? "pass" : "lose", g_rand_int_range (rand, 1, 8),
                          g_rand_int_range (rand, 2, 7), sides[g_rand_int_range (rand, 0, 4)]);
  if (g_rand_boolean (rand))
    g_string_append (xml, "<terminal x='-1' payoff='y'/><terminal y='0' payoff='-x'/>");
  for (int i = g_rand_int_range (rand, 0, 6); i > 0; i--)
    {
      int x = g_rand_int_range (rand, -1, 7), y = g_rand_int_range (rand, 0, 6);

      g_string_append_printf (xml, "<terminal x='%d' y='%d' payoff='%s'/><wall x='%d' y='%d'/>", x,
                              y, payoffs[g_rand_int_range (rand, 0, 4)], y, x);
    }
  for (int i = 0; i < 4; i++)
    {
      g_string_append_printf (xml, "<vectogram name='V%d' player='%c'>", i, "EP"[i % 2]);
      for (int j = g_rand_int_range (rand, 0, 4); j > 0; j--)
        {
          int dx = g_rand_int_range (rand, -3, 3), dy = g_rand_int_range (rand, -3, 3);

          g_string_append_printf (xml, "<move dx='%d' dy='%d'/>", dx, dy);
        }
      g_string_append_printf (xml, "</vectogram><zone vectogram='V%d' %s/>", i,
                              i < 2                   ? ""
                              : g_rand_boolean (rand) ? "y='2..3'"
                                                      : "x='1'");
    }
  return vg_test_read_game (xml->str);
}

/* At the tightest pitch that still has labels, and at an easy one. */
static void
test_random_games (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  VgSolveOptions options = { .fixed_margin = TRUE, .margin = 2 };

  for (int i = 0; i < 120; i++)
    {
      g_autoptr (Sheet) sheet = sheet_new (make_game (rand), "values", &options);
      g_autoptr (VgWorkings) workings = NULL;

      g_assert_true (vg_view_set_attribute (
          &sheet->view, "show", i % 2 == 0 ? EVERY_LAYER : "values paths vectograms", NULL));
      g_assert_true (vg_view_set_attribute (&sheet->view, "pins", "1,2;0,1,P", NULL));
      workings = vg_workings_compute (
          &(VgWorkingsRequest){ sheet->solution, sheet->cache, &sheet->view }, NULL, NULL);
      sheet->figure.workings = workings;
      sheet->viewport.pitch = get_legible_pitch (sheet);
      assert_craft (sheet);
      sheet->viewport.pitch = vg_figure_get_natural_pitch (&sheet->figure, &sheet->viewport);
      assert_craft (sheet);
    }
}

static void
test_crowded (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "values", NULL);

  sheet->viewport.pitch = vg_figure_get_natural_pitch (&sheet->figure, &sheet->viewport);
  sheet_paint (sheet);
  g_assert_cmpfloat (sheet_find_text (sheet, "values", "4")->style.font.size, ==,
                     sheet->viewport.type_size);
  sheet->viewport.pitch = get_legible_pitch (sheet);
  g_assert_cmpuint (vg_figure_get_crowded (&sheet->figure, &sheet->viewport), ==, 0);
  sheet->viewport.pitch *= 0.99;
  g_assert_cmpuint (vg_figure_get_crowded (&sheet->figure, &sheet->viewport), ==,
                    VG_LAYER_BIT (VG_LAYER_VALUES));
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "values", ITEM_TEXT), ==, 0);
  g_assert_cmpuint (sheet_count (sheet, "values", ITEM_IMAGE), ==, 1);
}

static void
test_opposed_arrows (void)
{
  g_autoptr (Sheet) sheet = sheet_new (
      vg_test_read_game (
          "<lattice x='0..1' y='0'/><vectogram name='a' player='E'><move dx='1'/></vectogram>"
          "<vectogram name='b' player='P'><move dx='-1'/></vectogram><zone vectogram='a'/><zone "
          "vectogram='b'/>"),
      "paths", NULL);
  g_autoptr (GPtrArray) arrows = NULL;
  const Item *there, *back;

  sheet_set (sheet, "pins", "0,0");
  sheet_paint (sheet);
  arrows = sheet_list (sheet, "paths", ITEM_ARROW);
  g_assert_cmpuint (arrows->len, ==, 2);
  there = arrows->pdata[0];
  back = arrows->pdata[1];
  g_assert_cmpint (there->pen.dash, ==, VG_DASH_SOLID);
  g_assert_cmpint (back->pen.dash, ==, VG_DASH_DASHED);
  g_assert_cmpfloat (fabs (there->from.y - back->from.y), >, 2 * there->pen.width);
  g_assert_cmpfloat (there->to.x, <,
                     vg_viewport_to_page (&sheet->viewport, (VgVec){ 1, 0 }).x - there->pen.width);
  g_assert_cmpfloat (back->to.x, >,
                     vg_viewport_to_page (&sheet->viewport, (VgVec){ 0, 0 }).x + back->pen.width);
}

/* Whether a safe move of the barrier lands at @node, or may end there. */
static gboolean
is_landing (const Sheet *sheet, VgVec node)
{
  for (int64_t x = sheet->viewport.area.x0; x <= sheet->viewport.area.x1; x++)
    {
      VgColumn column = vg_barrier_get_column (sheet->workings->barrier, x);

      for (guint i = 0; column.kind == VG_COLUMN_FOUND && i < column.n_moves; i++)
        if (vg_vec_equal (
                vg_vec_add ((VgVec){ x, column.y }, vg_step_get_vec (column.moves[i].step)), node))
          return TRUE;
    }
  return node.x == 0;
}

/* However tight the labels, a head is nearer its own node than any other. */
static void
test_heads_land (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "values barrier", NULL);
  double least = get_legible_pitch (sheet);

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (GPtrArray) arrows = NULL;

      sheet->viewport.pitch = least + i;
      sheet_paint (sheet);
      assert_values_clear_of (sheet, "barrier");
      arrows = sheet_list (sheet, "barrier", ITEM_ARROW);
      g_assert_cmpuint (arrows->len, >, 20);
      for (guint j = 0; j < arrows->len; j++)
        g_assert_true (is_landing (
            sheet, vg_viewport_to_node (&sheet->viewport, ((Item *) arrows->pdata[j])->to)));
    }
}

static void
assert_all_within (const Sheet *sheet, VgBox box)
{
  g_assert_cmpuint (sheet->items->len, >, 0);
  for (guint i = 0; i < sheet->items->len; i++)
    {
      const Item *item = &g_array_index (sheet->items, Item, i);

      if (!vg_box_contains (box, (VgPoint){ item->box.x0, item->box.y0 })
          || !vg_box_contains (box, (VgPoint){ item->box.x1, item->box.y1 }))
        g_error ("an item of %s is out of bounds", item->group);
    }
}

static void
test_fit (void)
{
  static const char *const names[] = { "extinction", "standoff", "squad-car", "wythoff" };
  VgBox box = { 10, 20, 510, 420 };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (Sheet) sheet =
          sheet_new (vg_test_load_game (names[i]), "values vectograms paths", NULL);
      VgBox extents;

      sheet_set (sheet, "pins", "6,8");
      vg_figure_fit (&sheet->figure, &sheet->viewport, box);
      extents = vg_figure_get_extents (&sheet->figure, &sheet->viewport);
      g_assert_cmpfloat_with_epsilon (extents.y1 - extents.y0, 400, 0.5);
      sheet_paint (sheet);
      assert_all_within (sheet, vg_box_grow (box, 0.01));

      sheet_wipe (sheet);
      extents = vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 10, 20 }, 120,
                                        &sheet->draw);
      g_assert_cmpfloat (extents.x1, <=, 130.01);
      assert_all_within (sheet, vg_box_grow (extents, 0.01));
      assert_labels_apart (sheet);

      sheet_wipe (sheet);
      vg_figure_paint_thumbnail (&sheet->figure, box, &sheet->draw);
      assert_all_within (sheet, box);
      g_assert_cmpuint (sheet_count (sheet, NULL, ITEM_TEXT), ==, 0);
    }
}

/* The vectograms give way, so that the book's game keeps its labels in a small window. */
static void
test_small_window (void)
{
  g_autoptr (Sheet) sheet =
      sheet_new (vg_test_load_game ("extinction"), "values barrier vectograms", NULL);

  sheet->viewport = (VgViewport){ sheet->viewport.area, .type_size = 13, .on_screen = TRUE,
                                  .window = { 0, 0, 600, 420 }, .band_scale = 0.3 };
  vg_figure_fit (&sheet->figure, &sheet->viewport, sheet->viewport.window);
  assert_craft (sheet);
  g_assert_cmpuint (sheet_count (sheet, "vectograms", ITEM_ARROW), ==, 16);
  g_assert_cmpuint (sheet_count (sheet, NULL, ITEM_IMAGE), ==, 0);
}

/* From the whole of a million nodes to a few of them, a frame stays small and near the window. */
static void
test_zoom (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  g_autoptr (Sheet) sheet = sheet_new (vg_game_with_area (game, (VgRect){ 0, 1000, 0, 1000 }),
                                       "values barrier paths vectograms", NULL);
  VgViewport *viewport = &sheet->viewport;
  int faded = 0;

  sheet_set (sheet, "selected", "800,600");
  *viewport = (VgViewport){ viewport->area, .type_size = 13, .resolution = 1, .on_screen = TRUE,
                            .window = { 0, 0, 800, 600 } };
  vg_figure_fit (&sheet->figure, viewport, viewport->window);
  while (viewport->pitch < 400)
    {
      sheet_paint (sheet);
      g_assert_cmpuint (sheet->items->len, <, 6000);
      assert_all_within (sheet, vg_box_grow (viewport->window, 200 + 2 * viewport->pitch));
      g_assert_cmpuint (sheet_count (sheet, "axes", ITEM_TEXT), >=, 2);
      if (sheet_count (sheet, "values", ITEM_TEXT) > 0)
        {
          assert_values_true (sheet);
          faded += (int) sheet_count (sheet, NULL, ITEM_IMAGE);
        }
      else
        g_assert_cmpuint (sheet_count (sheet, "values", ITEM_IMAGE), ==, 1);
      vg_viewport_zoom (viewport, vg_viewport_to_page (viewport, (VgVec){ 500, 375 }), 1.2);
    }
  g_assert_cmpint (faded, >, 0);
  g_assert_cmpuint (sheet_count (sheet, NULL, ITEM_IMAGE), ==, 0);
}

/* Every move of a loser in Wythoff's game is optimal, which makes a great many. */
static void
test_dense_paths (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("wythoff");
  g_autoptr (Sheet) sheet =
      sheet_new (vg_game_with_area (game, (VgRect){ 0, 76, 0, 76 }), "paths", NULL);
  gsize count;

  sheet_set (sheet, "pins", "47,76");
  vg_paths_get_moves (sheet->workings->tracks[0]->paths, &count);
  g_assert_cmpuint (count, >, 2500);
  sheet->viewport =
      (VgViewport){ sheet->viewport.area, { 0, 400 }, 5, 13, 1, TRUE, { 0, 0, 400, 400 } };
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_LINE), >, 300);
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_LINE), <=, 2500);
  g_assert_cmpuint (vg_figure_get_crowded (&sheet->figure, &sheet->viewport), ==,
                    VG_LAYER_BIT (VG_LAYER_PATHS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/craft/examples", test_examples);
  g_test_add_func ("/craft/random-games", test_random_games);
  g_test_add_func ("/craft/crowded", test_crowded);
  g_test_add_func ("/craft/opposed-arrows", test_opposed_arrows);
  g_test_add_func ("/craft/heads-land", test_heads_land);
  g_test_add_func ("/craft/fit", test_fit);
  g_test_add_func ("/craft/small-window", test_small_window);
  g_test_add_func ("/craft/zoom", test_zoom);
  g_test_add_func ("/craft/dense-paths", test_dense_paths);
  return g_test_run ();
}
