/* Painting, held against a model that keeps a word for each node. */
#include "core/document/edit/bands.h"
#include "core/document/edit/coordinates.h"
#include "core/document/edit/game.h"
#include "core/document/edit/paint.h"
#include "core/document/edit/regions.h"
#include "tests/edit/random-edit.h"
#include "tests/reference/random-game.h"
#include "tests/support/support.h"

#include <stdlib.h>

/* Interned strings, so that they compare as pointers. */
typedef struct
{
  const char *ground, *zone[2];
} Node;

static const char *
name_ground (const VgRegion *region)
{
  if (region == NULL || region->kind != VG_REGION_TERMINAL)
    return g_intern_string (region != NULL && region->kind == VG_REGION_WALL ? "wall" : "playable");
  return g_intern_string (region->payoff != NULL ? vg_formula_get_text (region->payoff) : "0");
}

static VgOwner
get_owner (const VgGame *game, const char *vectogram)
{
  return vg_game_get_vectogram (game, vg_game_find_vectogram (game, vectogram))->owner;
}

static void
stamp (Node *node, const VgGame *game, const VgRegion *region)
{
  if (region->kind != VG_REGION_ZONE)
    node->ground = name_ground (region);
  for (VgPlayer player = VG_E; region->kind == VG_REGION_ZONE && player <= VG_P; player++)
    if (vg_owner_includes (get_owner (game, region->vectogram), player))
      node->zone[player] = g_intern_string (region->vectogram);
}

/* What the list of regions says of @at, read from first to last. */
static Node
read_on (const VgGame *game, VgVec at, VgSheet sheet)
{
  Node node = { name_ground (NULL) };

  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      int64_t met = vg_rect_contains (region->rect, at) && vg_region_is_on (region, sheet);
      if (met != 0 && region->where != NULL)
        g_assert_true (
            vg_game_evaluate (game, region->where, vg_state_make (at, sheet, VG_E), 0, &met, NULL));
      if (met != 0)
        stamp (&node, game, region);
    }
  return node;
}

static Node
read_node (const VgGame *game, VgVec at)
{
  return read_on (game, at, VG_FLAT);
}

static void
replace (VgGame **game, VgGame *edited)
{
  g_assert_nonnull (edited);
  vg_game_unref (*game);
  *game = edited;
}

/* It takes @first. */
static void
check_strokes (VgGame *first, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (VgGame) game = first;
  g_autoptr (GArray) model = g_array_new (FALSE, FALSE, sizeof (Node));
  VgRect area = vg_rect_grow (game->lattice, game->sheets.count > 0 ? 1 : 2);
  VgSheets sheets = game->sheets;

  VG_FOR_SHEETS (sheet, &sheets)
    VG_FOR_NODES (at, area)
      g_array_append_vals (model, (Node[]){ read_on (game, at, sheet) }, 1);
  for (int stroke = 0; stroke < 40; stroke++)
    {
      g_autoptr (VgShape) shape = vg_random_shape (rand, game, TRUE);
      g_autoptr (VgRegion) ink = vg_random_ink (rand, game);
      gboolean erases_zones = stroke % 10 == (int) (seed % 10);
      Node *expected = &g_array_index (model, Node, 0);
      VgSheet shown;
      const VgSheet *only = vg_random_sheet (rand, game, &shown);

      replace (&game, erases_zones ? vg_edit_erase_zones (game, shape, only,
                                                          (VgEraser){ VG_OWNER_BOTH }, NULL)
                                   : vg_edit_paint (game, shape, only, ink, NULL));
      VG_FOR_SHEETS (sheet, &sheets)
        VG_FOR_NODES (at, area)
          {
            gboolean hit = vg_shape_meets (shape, vg_rect_spanning (at, at))
                           && (only == NULL || vg_sheet_equal (sheet, shown));
            Node node = read_on (game, at, sheet);

            if (hit && erases_zones)
              expected->zone[VG_E] = expected->zone[VG_P] = NULL;
            else if (hit)
              stamp (expected, game, ink);
            g_assert_cmpstr (node.ground, ==, expected->ground);
            g_assert_cmpstr (node.zone[VG_E], ==, expected->zone[VG_E]);
            g_assert_cmpstr (node.zone[VG_P], ==, expected->zone[VG_P]);
            expected++;
          }
    }
}

static void
test_model (void)
{
  for (guint32 seed = 0; seed < vg_test_count_seeds (30); seed++)
    check_strokes (vg_random_game_new (seed, VG_RANDOM_ALL, 8), seed);
}

static void
test_model_on_sheets (void)
{
  for (guint32 seed = 0; seed < vg_test_count_seeds (4); seed++)
    {
      VgGame *game = vg_wide_game_new ();

      /* With few sheets, strokes often meet on one. */
      if (seed % 2 == 0)
        replace (&game, vg_edit_remove_coordinate (game, 1, 1, NULL));
      check_strokes (game, seed);
    }
}

static VgGame *
reopen (const VgGame *game)
{
  g_autoptr (GBytes) bytes = vg_vgame_write (game, NULL);
  return vg_vgame_read (bytes, NULL, NULL);
}

static void
test_thousand_strokes (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (VgGame) game = vg_game_new ((VgRect){ 0, 9, 0, 9 });

  for (int stroke = 0; stroke < 1000; stroke++)
    {
      g_autoptr (VgShape) shape = vg_random_shape (rand, game, FALSE);
      g_autoptr (VgRegion) ink = vg_random_ink (rand, game);

      replace (&game, vg_edit_paint (game, shape, NULL, ink, NULL));
      /* What is saved and opened again counts as a file's own, and must not pile up either. */
      if (stroke >= 500 && stroke % 10 == 0)
        replace (&game, reopen (game));
      g_assert_cmpuint (game->regions->len, <=, 70);
    }
}

static void
paint (VgGame **game, VgRegionKind kind, VgRect rect, const char *with)
{
  g_autoptr (VgShape) shape = vg_shape_new (rect);
  g_autoptr (VgRegion) ink = vg_region_new (kind, rect);

  if (kind == VG_REGION_TERMINAL)
    ink->payoff = vg_formula_parse (with, NULL);
  else
    ink->vectogram = g_strdup (with);
  replace (game, vg_edit_paint (*game, shape, NULL, ink, NULL));
}

static void
test_dots_join (void)
{
  g_autoptr (VgGame) game = vg_edit_new_empty ();

  for (int i = 0; i < 25; i++)
    paint (&game, VG_REGION_WALL, (VgRect){ i * 7 % 5, i * 7 % 5, i * 7 % 25 / 5, i * 7 % 25 / 5 },
           NULL);
  g_assert_cmpuint (game->regions->len, ==, 1);
  g_assert_true (vg_rect_equal (vg_game_get_region (game, 0)->rect, (VgRect){ 0, 4, 0, 4 }));

  const VgGame *before = game;
  paint (&game, VG_REGION_WALL, (VgRect){ 1, 2, 1, 2 }, NULL);
  g_assert_true (game == before);
  paint (&game, VG_REGION_PLAYABLE, game->lattice, NULL);
  g_assert_cmpuint (game->regions->len, ==, 0);
}

static void
test_file_regions_survive (void)
{
  g_autoptr (VgGame) opened = vg_test_load_game ("standoff");
  g_autoptr (VgGame) game = vg_game_ref (opened);

  paint (&game, VG_REGION_WALL, (VgRect){ 5, 5, 6, 7 }, NULL);
  paint (&game, VG_REGION_PLAYABLE, (VgRect){ 0, 0, 4, 4 }, NULL);
  paint (&game, VG_REGION_ZONE, (VgRect){ 4, 9, 4, 7 }, "P");
  g_assert_cmpuint (game->regions->len, ==, opened->regions->len + 3);
  for (guint i = 0; i < opened->regions->len; i++)
    g_assert_true (vg_game_get_region (game, i) == vg_game_get_region (opened, i));

  /* Mending the hole takes the patch away. */
  paint (&game, VG_REGION_TERMINAL, (VgRect){ 0, 0, 4, 4 }, "y");
  g_assert_cmpuint (game->regions->len, ==, opened->regions->len + 2);
}

static void
test_formula_ends_survive (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<game version='2'><parameter name='n' value='3'/><lattice x='0..9' y='0..9'/></game>");
  g_autoptr (VgRegion) wall = vg_region_new (VG_REGION_WALL, (VgRect){ 0, 0, 2, 2 });
  g_auto (VgExtent) columns = { 0 };

  g_assert_true (vg_extent_parse ("1..n", &columns, NULL));
  vg_region_set_extent (wall, 0, columns);
  replace (&game, vg_edit_add_region (game, wall, NULL));
  paint (&game, VG_REGION_WALL, (VgRect){ 4, 4, 2, 2 }, NULL);
  paint (&game, VG_REGION_PLAYABLE, (VgRect){ 0, 4, 0, 9 }, NULL);
  replace (&game, vg_game_with_value (game, "n", VG_WHOLE (6), NULL));
  g_assert_cmpstr (read_node (game, (VgVec){ 2, 2 }).ground, ==, "playable");
  g_assert_cmpstr (read_node (game, (VgVec){ 6, 2 }).ground, ==, "wall");
}

static void
test_many_regions (void)
{
  g_autoptr (VgGame) game = vg_game_new ((VgRect){ 0, 999, 0, 999 });
  g_autoptr (VgShape) line = vg_shape_new (VG_RECT_EMPTY);
  g_autoptr (VgRegion) ink = vg_region_new (VG_REGION_PLAYABLE, VG_RECT_ALL);

  for (int i = 0; i < 100000; i++)
    {
      int64_t x = i / 250;
      int64_t y = i % 250;
      VgRegion *wall = vg_region_new (VG_REGION_WALL, (VgRect){ 2 * x, 2 * x, 4 * y, 4 * y + 2 });
      wall->line = i + 1;
      g_ptr_array_add (game->regions, wall);
    }
  vg_shape_add_line (line, (VgVec){ 0, 0 }, (VgVec){ 999, 999 });
  replace (&game, vg_edit_paint (game, line, NULL, ink, NULL));
  g_assert_cmpstr (read_node (game, (VgVec){ 400, 400 }).ground, ==, "playable");
  g_assert_cmpstr (read_node (game, (VgVec){ 400, 402 }).ground, ==, "wall");

  paint (&game, VG_REGION_PLAYABLE, game->lattice, NULL);
  g_assert_cmpuint (game->regions->len, ==, 0);
}

/* Every node of a line can be reached from its start along rows and columns, and it is thin. */
static void
test_lines (void)
{
  for (int64_t x = -9; x <= 9; x++)
    for (int64_t y = -9; y <= 9; y++)
      {
        g_autoptr (VgShape) line = vg_shape_new (VG_RECT_EMPTY);
        VgVec at = { 0, 0 };

        vg_shape_add_line (line, at, (VgVec){ x, y });
        for (int64_t i = 0; i <= llabs (x) + llabs (y); i++)
          {
            VgVec across = { at.x + (x > 0 ? 1 : -1), at.y };
            g_assert_true (vg_shape_meets (line, vg_rect_spanning (at, at)));
            g_assert_cmpint (llabs (at.x * y - at.y * x), <=,
                             MAX (llabs (x), llabs (y)) + MIN (llabs (x), llabs (y)));
            vg_shape_remove_rect (line, vg_rect_spanning (at, at));
            at = vg_shape_meets (line, vg_rect_spanning (across, across))
                     ? across
                     : (VgVec){ at.x, at.y + (y > 0 ? 1 : -1) };
          }
        g_assert_true (vg_shape_is_empty (line));
      }
}

static void
test_long_line (void)
{
  g_autoptr (VgShape) line = vg_shape_new (VG_RECT_EMPTY);
  VgRect bounds = { -VG_MAX_COORDINATE, VG_MAX_COORDINATE, -VG_MAX_COORDINATE, VG_MAX_COORDINATE };

  vg_shape_add_line (line, (VgVec){ bounds.x0, bounds.y0 }, (VgVec){ bounds.x1, bounds.y1 });
  g_autoptr (GArray) rects = vg_shape_list_rects (line);
  g_assert_true (vg_rect_equal (vg_shape_get_bounds (line), bounds));
  g_assert_cmpuint (rects->len, <, 5000);
}

static void
assert_rows (const VgGame *game, const char *expected)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int64_t y = 0; y <= 16; y++)
    {
      const char *zone = read_node (game, (VgVec){ 3, y }).zone[VG_E];
      g_string_append_c (rows, zone != NULL ? zone[2] : '.');
    }
  g_assert_cmpstr (rows->str, ==, expected);
}

static void
move_border (VgGame **game, int64_t from, int64_t to, const char *expected)
{
  replace (game, vg_edit_move_border (*game, VG_FLAT, 0, VG_E, VG_BANDS_OF_ROWS, from, to, NULL));
  assert_rows (*game, expected);
}

static void
test_borders (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  guint count = game->regions->len;

  move_border (&game, 4, 6, "wwwwwwmmsssssssss");
  move_border (&game, 6, 13, "wwwwwwwmsssssssss");
  move_border (&game, 7, -5, "wmmmmmmmsssssssss");
  move_border (&game, 8, 99, "wmmmmmmmmmmmmmsss");
  move_border (&game, 14, 8, "wmmmmmmmsssssssss");
  move_border (&game, 15, 12, "wmmmmmmmssss.....");
  move_border (&game, 12, 15, "wmmmmmmmsssssssss");
  move_border (&game, 5, 3, "wmmmmmmmsssssssss");
  g_assert_cmpuint (game->regions->len, ==, count);

  /* A band that lies over another. */
  paint (&game, VG_REGION_ZONE, vg_edit_make_band (game, VG_REGION_ZONE, VG_BANDS_OF_ROWS, 11, 10),
         "E weak");
  move_border (&game, 12, 14, "wmmmmmmmsswwwwsss");
  move_border (&game, 10, 12, "wmmmmmmmsssswwsss");

  replace (&game, vg_edit_move_border (game, VG_FLAT, 0, VG_P, VG_BANDS_OF_COLUMNS, 3, 2, NULL));
  g_assert_cmpstr (read_node (game, (VgVec){ 1, 1 }).zone[VG_P], ==, "P weak");
  g_assert_cmpstr (read_node (game, (VgVec){ 2, 1 }).zone[VG_P], ==, "P middling");
}

static void
test_bands_run_on (void)
{
  g_autoptr (VgGame) game = vg_edit_new_quadrant ();
  const int64_t far = VG_UNBOUNDED;

  g_assert_true (vg_rect_equal (vg_edit_make_band (game, VG_REGION_WALL, VG_BANDS_OF_ROWS, 14, 8),
                                (VgRect){ -far, far, 8, far }));
  g_assert_true (
      vg_rect_equal (vg_edit_widen_to_band (game, VG_REGION_TERMINAL, (VgRect){ 0, 0, 0, 14 }),
                     (VgRect){ 0, 0, -far, far }));
  g_assert_true (
      vg_rect_equal (vg_edit_widen_to_band (game, VG_REGION_TERMINAL, (VgRect){ 0, 0, 1, 14 }),
                     (VgRect){ 0, 0, 1, 14 }));

  replace (&game, vg_edit_set_open (game, VG_SIDE_LEFT, NULL));
  g_assert_true (
      vg_rect_equal (vg_edit_make_band (game, VG_REGION_WALL, VG_BANDS_OF_COLUMNS, 0, 16),
                     (VgRect){ -far, 16, -far, far }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/edit/paint/model", test_model);
  g_test_add_func ("/edit/paint/model-on-sheets", test_model_on_sheets);
  g_test_add_func ("/edit/paint/formula-ends-survive", test_formula_ends_survive);
  g_test_add_func ("/edit/paint/thousand-strokes", test_thousand_strokes);
  g_test_add_func ("/edit/paint/dots-join", test_dots_join);
  g_test_add_func ("/edit/paint/file-regions-survive", test_file_regions_survive);
  g_test_add_func ("/edit/paint/many-regions", test_many_regions);
  g_test_add_func ("/edit/shape/lines", test_lines);
  g_test_add_func ("/edit/shape/long-line", test_long_line);
  g_test_add_func ("/edit/bands/borders", test_borders);
  g_test_add_func ("/edit/bands/run-on", test_bands_run_on);
  return g_test_run ();
}
