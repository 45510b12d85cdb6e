/* What is drawn of a game with tokens is what the solution and the rules say of that slice. */
#include "core/figure/pieces.h"
#include "core/view/pieces.h"
#include "tests/figure/recorder.h"

#include <math.h>

/* The pursuer comes first, catches at a distance, and cannot enter the burrow. */
#define MARSH(objective)                                                                           \
  "<game version='2'><rules objective='" objective "'/><lattice x='-2..4' y='-1..3'/>"             \
  "<token name='fox' player='P'/><token name='hare' player='E'/>"                                  \
  "<wall x='1' y='0..2'/><wall x='-2' y='2..3' token='fox'/>"                                      \
  "<terminal x='4' y='3' payoff='1' token='hare'/>"                                                \
  "<capture where='abs(fox.x - hare.x) + 2 * abs(fox.y - hare.y) &lt;= 2' payoff='-3'/>"           \
  "<vectogram name='Walk' player='both'><move dx='k' from='-1' to='1'/>"                           \
  "<move dy='k' from='-1' to='1'/></vectogram>"                                                    \
  "<vectogram name='Wade' player='P'><move dx='1'/><move dx='-1'/></vectogram>"                    \
  "<zone vectogram='Walk'/><zone vectogram='Wade' x='2..3' y='0'/></game>"

#define COPS                                                                                       \
  "<game version='2'><rules objective='time'/><lattice x='1..9' y='1..4'/>"                        \
  "<token name='robber' player='E'/><token name='cop1' player='P'/><token name='cop2' "            \
  "player='P'/>"                                                                                   \
  "<capture/><vectogram name='v' player='both'><move dx='-1'/><move dy='-1'/></vectogram>"         \
  "<zone vectogram='v'/></game>"

#define NO_CAPTURE                                                                                 \
  "<game version='2'><lattice x='0..2' y='0..2'/><token name='a' player='E'/>"                     \
  "<token name='b' player='P'/><vectogram name='v' player='both'><move dx='1'/><move dx='-1'/>"    \
  "</vectogram><zone vectogram='v'/></game>"

static Sheet *
open_sheet (VgGame *game, const char *show, const char *pieces)
{
  Sheet *sheet = sheet_new (game, show, NULL);

  sheet_set (sheet, "pieces", pieces);
  sheet_paint (sheet);
  return sheet;
}

static const VgGame *
get_game (const Sheet *sheet)
{
  return vg_solution_get_game (sheet->solution);
}

static VgState
place (const Sheet *sheet, int token, VgVec node, VgPlayer mover)
{
  VgState state = vg_state_make (sheet->view.selection, sheet->view.sheet, mover);

  vg_state_put_token (&state, token, node);
  return state;
}

static VgVec
get_node (const Sheet *sheet, const Item *item)
{
  return vg_viewport_to_node (&sheet->viewport,
                              vg_point_between ((VgPoint){ item->box.x0, item->box.y0 },
                                                (VgPoint){ item->box.x1, item->box.y1 }, 0.5));
}

static void
assert_labels (Sheet *sheet, int token)
{
  VgRect lattice = get_game (sheet)->lattice;
  guint count = 0;

  sheet_set (sheet, "token", get_game (sheet)->tokens[token].name);
  sheet_paint (sheet);
  VG_FOR_NODES (node, lattice)
    for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
      {
        VgBounds value = vg_solution_get (sheet->solution, place (sheet, token, node, mover));
        const Item *label =
            sheet_find_label (sheet, "values", vg_state_make (node, VG_FLAT, mover));

        g_assert_cmpstr (label != NULL ? label->text : NULL, ==,
                         vg_bounds_are_missing (value) ? NULL : vg_label_bounds (value).text);
        count += label != NULL;
      }
  g_assert_cmpuint (count, >, 15);
}

static void
test_labels_are_the_slice (void)
{
  g_autoptr (Sheet) marsh = open_sheet (vg_test_read_game (MARSH ("time")), "values", "3,1,-1,0");
  g_autoptr (Sheet) paid = open_sheet (vg_test_read_game (MARSH ("payoff")), "values", "3,1,-1,0");
  g_autoptr (Sheet) cops = open_sheet (vg_test_load_game ("two-cops"), "values", "4,3,1,1,2,3");

  for (int token = 0; token < 3; token++)
    {
      assert_labels (marsh, token % 2);
      assert_labels (paid, token % 2);
      assert_labels (cops, token);
    }
}

/* A mouse hole in a corner has two labels and a flag, at every size of a printed figure. */
static void
test_labels_keep_off_the_flag (void)
{
  g_autoptr (Sheet) sheet = open_sheet (
      vg_test_read_game ("<game version='2'><rules objective='time'/><lattice x='0..9' y='0..9'/>"
                         "<token name='mouse' player='E'/><token name='cat' player='P'/>"
                         "<terminal x='9' y='9' payoff='1' token='mouse'/>"
                         "<wall x='9' y='9' token='cat'/></game>"),
      "regions", "0,0,1,1");

  for (int width = 110; width < 400; width += 5)
    {
      vg_figure_fit (&sheet->figure, &sheet->viewport, (VgBox){ 0, 0, width, INFINITY });
      sheet_paint (sheet);

      const Item *wall = sheet_find_text (sheet, "fence", "×C");
      const Item *hole = sheet_find_text (sheet, "fence", "M");
      g_autoptr (GPtrArray) flags = sheet_list (sheet, "terrain", ITEM_POLYGON);
      g_assert_nonnull (wall);
      g_assert_nonnull (hole);
      g_assert_cmpuint (flags->len, ==, 1);

      const Item *flag = flags->pdata[0];
      g_assert_false (vg_box_overlaps (wall->box, flag->box));
      g_assert_false (vg_box_overlaps (hole->box, flag->box));
    }
}

static void
test_reach_is_the_capture (void)
{
  static const VgVec places[] = { { 2, 1 }, { -1, 2 } };
  g_autoptr (Sheet) sheet = open_sheet (vg_test_read_game (MARSH ("time")), "regions", "2,1,-1,2");
  VgRect lattice = get_game (sheet)->lattice;

  for (int token = 0; token < 2; token++)
    {
      sheet_set (sheet, "token", token == 0 ? "fox" : "hare");
      sheet_paint (sheet);
      VG_FOR_NODES (node, lattice)
        {
          VgVec other = places[1 - token];
          gboolean is_wall = (node.x == 1 && node.y >= 0 && node.y <= 2)
                             || (token == 0 && node.x == -2 && node.y >= 2);
          gboolean holds = ABS (node.x - other.x) + 2 * ABS (node.y - other.y) <= 2 && !is_wall;

          g_assert_cmpint (sheet_get_tint (sheet, "capture", vg_state_make (node, VG_FLAT, VG_E)),
                           ==, holds ? VG_ROLE_P_SHADE : VG_ROLE_NONE);
        }

      /* Whichever is chosen, the line goes round the fox: from x = 0 to 4, and y = 0 to 2. */
      g_autoptr (GPtrArray) lines = sheet_list (sheet, "capture", ITEM_LINE);
      VgBox all = vg_box_around (vg_viewport_to_page (&sheet->viewport, places[0]), 0);
      for (guint i = 0; i < lines->len; i++)
        {
          const Item *line = lines->pdata[i];

          all = line->from.x == line->to.x || line->from.y == line->to.y
                    ? vg_box_union (all, line->box)
                    : all;
        }
      g_assert_true (vg_rect_equal (vg_viewport_get_nodes (&sheet->viewport, vg_box_grow (all, -2)),
                                    (VgRect){ 0, 4, 0, 2 }));
    }
}

static void
test_terrain_says_whose_it_is (void)
{
  g_autoptr (Sheet) sheet = open_sheet (vg_test_read_game (MARSH ("time")), "none", "3,-1,-1,0");

  for (int token = 0; token < 2; token++)
    {
      sheet_set (sheet, "token", token == 0 ? "fox" : "hare");
      sheet_paint (sheet);
      g_assert_cmpuint (sheet_count (sheet, "fence", ITEM_TEXT), ==, 2);
      g_assert_true (vg_rect_contains ((VgRect){ -2, -2, 2, 3 },
                                       get_node (sheet, sheet_find_text (sheet, "fence", "×F"))));
      g_assert_true (
          vg_vec_equal (get_node (sheet, sheet_find_text (sheet, "fence", "H")), (VgVec){ 4, 3 }));
      g_assert_cmpint (
          sheet_get_tint (sheet, "terrain", vg_state_make ((VgVec){ 1, 1 }, VG_FLAT, VG_E)), ==,
          VG_ROLE_WALL);

      g_autoptr (GPtrArray) lines = sheet_list (sheet, "terrain", ITEM_LINE);
      VgRect wet = VG_RECT_EMPTY;
      for (guint i = 0; i < lines->len; i++)
        {
          VgVec node = get_node (sheet, lines->pdata[i]);

          if (((Item *) lines->pdata[i])->pen.role == VG_ROLE_P_SOFT)
            wet = vg_rect_union (wet, vg_rect_spanning (node, node));
        }
      g_assert_true (vg_rect_equal (wet, (VgRect){ 2, 3, 0, 0 }));
    }
  sheet_wipe (sheet);
  vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, 900, &sheet->draw);
  g_assert_nonnull (sheet_find_text (sheet, "legend", "wall, only for fox"));
  g_assert_nonnull (sheet_find_text (sheet, "legend", "exit, only for hare"));
  g_assert_nonnull (sheet_find_text (sheet, "legend", "fox moves by “Wade”"));
}

static void
test_shared_ground_in_a_narrow_legend (void)
{
  g_autoptr (GString) text = g_string_new (MARSH ("time"));

  g_string_replace (text, "'Wade' player='P'", "'Wade' player='both'", 1);
  g_autoptr (Sheet) sheet = open_sheet (vg_test_read_game (text->str), "values", "3,-1,-1,0");
  sheet_wipe (sheet);
  vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, 900, &sheet->draw);
  g_assert_nonnull (sheet_find_text (sheet, "legend", "fox, hare move by “Wade”"));

  sheet->viewport.on_screen = TRUE;
  for (int width = 80; width < 300; width += 4)
    {
      sheet_wipe (sheet);
      vg_figure_paint_legend (&sheet->figure, &sheet->viewport, (VgPoint){ 0, 0 }, width,
                              &sheet->draw);
      VG_FOR_EACH (const Item, item, sheet->items)
        g_assert_false (item->kind == ITEM_TEXT && g_str_has_suffix (item->text, "(3,"));
    }
}

static void
test_numbers_among_values_are_told_apart (void)
{
  g_autoptr (Sheet) sheet = open_sheet (vg_test_read_game (COPS), "values", "1,1,4,3,4,3");
  guint points = 0;

  sheet_set (sheet, "played", "1,1,4,3,4,3,P; -1,0,0,-1");
  vg_figure_fit (&sheet->figure, &sheet->viewport, (VgBox){ 0, 0, 310, INFINITY });
  sheet_paint (sheet);
  g_autoptr (GPtrArray) polygons = sheet_list (sheet, "trail", ITEM_POLYGON);
  for (guint i = 0; i < polygons->len; i++)
    points += ((Item *) polygons->pdata[i])->fill == VG_ROLE_P;
  g_assert_cmpuint (points, ==, 2);
}

/* Whether an arrow of @group, in the colour of @player, points at @to from the side of @from. */
static gboolean
has_arrow (const Sheet *sheet, const char *group, VgPlayer player, VgVec from, VgVec to)
{
  g_autoptr (GPtrArray) arrows = sheet_list (sheet, group, ITEM_ARROW);
  VgPoint tip = vg_viewport_to_page (&sheet->viewport, to);
  double angle = atan2 ((double) (from.y - to.y), (double) (to.x - from.x));

  for (guint i = 0; i < arrows->len; i++)
    {
      const Item *arrow = arrows->pdata[i];

      if (arrow->pen.role == vg_role_of_player (player)
          && hypot (arrow->to.x - tip.x, arrow->to.y - tip.y) < 0.4 * sheet->viewport.pitch
          && cos (atan2 (arrow->to.y - arrow->from.y, arrow->to.x - arrow->from.x) - angle) > 0.999)
        return TRUE;
    }
  return FALSE;
}

static void
test_tracks_follow_the_line (void)
{
  g_autoptr (Sheet) sheet = open_sheet (vg_test_load_game ("cat-and-mouse"), "paths", "0,0,5,3");
  const VgLine *line = sheet->workings->tracks[0]->line;
  guint count = 0;

  for (gsize i = 0; i < line->n_moves; i++)
    {
      const VgPathMove *move = &line->moves[i];
      int token = move->from.mover == VG_E ? 0 : 1;
      VgVec from = vg_state_get_token (move->from, token),
            to = vg_state_get_token (vg_move_get_next (&move->move, move->from.mover), token);

      count += !vg_vec_equal (from, to);
      g_assert_true (vg_vec_equal (from, to)
                     || has_arrow (sheet, "paths", move->from.mover, from, to));
    }
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_ARROW), ==, count);
  g_assert_nonnull (sheet_find_text (sheet, "paths", "caught"));

  /* A film stops short of the ending. */
  sheet->figure.is_film = TRUE;
  sheet->figure.film_moves = 2;
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "paths", ITEM_TEXT), ==, 2);
  g_assert_null (sheet_find_text (sheet, "paths", "caught"));
}

static void
assert_text_at (const Sheet *sheet, const char *group, const char *text, VgVec node)
{
  const Item *item = sheet_find_text (sheet, group, text);

  g_assert_nonnull (item);
  g_assert_true (vg_vec_equal (get_node (sheet, item), node));
}

static void
test_numbers_tell_waits_and_endings (void)
{
  g_autoptr (Sheet) sheet = open_sheet (vg_test_load_game ("cat-and-mouse"), "none", "3,4,0,0");
  g_autoptr (Sheet) apart = open_sheet (vg_test_read_game (NO_CAPTURE), "paths", "0,0,2,2");

  sheet_set (sheet, "played", "3,4,0,0,E; 1,0; 1,0; 0,0; 0,1; 0,0; 0,-1; 1,0; 1,0; 1,0");
  sheet_paint (sheet);
  assert_text_at (sheet, "trail", "1–3", (VgVec){ 4, 4 });
  assert_text_at (sheet, "trail", "1, 3", (VgVec){ 1, 0 });
  assert_text_at (sheet, "trail", "5", (VgVec){ 6, 4 });
  g_assert_nonnull (sheet_find_text (sheet, "trail", "escapes"));

  g_assert_cmpuint (apart->workings->tracks[0]->line->cycle, >, 0);
  g_assert_nonnull (sheet_find_text (apart, "paths", "for ever"));
}

static void
test_selection_has_the_optimal_moves (void)
{
  g_autoptr (Sheet) sheet = open_sheet (vg_test_load_game ("two-cops"), "none", "4,3,1,1,3,1");
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect lattice = get_game (sheet)->lattice;

  sheet_set (sheet, "selected", "4,3,1,1,3,1");
  sheet_paint (sheet);
  for (int token = 0; token < 3; token++)
    {
      VgState state = vg_view_get_state (&sheet->view, get_game (sheet), token == 0 ? VG_E : VG_P);
      VgVec from = vg_state_get_token (state, token);

      vg_solution_list_options (sheet->solution, state, options, NULL, NULL);
      VG_FOR_NODES (to, lattice)
        {
          gboolean is_optimal = FALSE;

          VG_FOR_EACH (const VgOption, option, options)
            is_optimal |=
                option->optimal == VG_VERDICT_YES
                && vg_vec_equal (
                    vg_state_get_token (vg_move_get_next (&option->move, state.mover), token), to);
          if (ABS (to.x - from.x) + ABS (to.y - from.y) == 1)
            g_assert_cmpint (has_arrow (sheet, "selection", state.mover, from, to), ==, is_optimal);
        }
    }
}

static void
test_pieces_are_picked_where_they_are_drawn (void)
{
  g_autoptr (Sheet) sheet = open_sheet (vg_test_load_game ("two-cops"), "values", "4,3,2,1,2,1");
  const char *initials[] = { "R", "F", "S" };

  for (int round = 0; round < 2; round++)
    {
      for (int token = 0; token < 3; token++)
        {
          VgBox box = sheet_find_text (sheet, "pieces", initials[token])->box;

          g_assert_cmpint (
              vg_figure_pick_piece (&sheet->figure, &sheet->viewport,
                                    (VgPoint){ (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2 }),
              ==, token);
        }
      /* The robber is half way from (4, 3) to (2, 3). */
      sheet->figure.has_position = TRUE;
      sheet->figure.glide_from = place (sheet, 0, (VgVec){ 4, 3 }, VG_E);
      sheet->figure.position = place (sheet, 0, (VgVec){ 2, 3 }, VG_P);
      sheet->figure.glide_left = 0.5;
      sheet_paint (sheet);
    }
  assert_text_at (sheet, "pieces", "R", (VgVec){ 3, 3 });
  g_assert_cmpint (vg_figure_pick_piece (&sheet->figure, &sheet->viewport,
                                         vg_viewport_to_page (&sheet->viewport, (VgVec){ 4, 3 })),
                   ==, -1);
}

static void
test_initials_differ (void)
{
  static const char *const cases[][6] = { { "cat", "cop1", "cop2", "Ca", "C1", "C2" },
                                          { "cop", "cop2", "thief", "C", "C2", "T" },
                                          { "a", "A", "b", "1", "2", "B" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VgGame) game = vg_game_new ((VgRect){ 0, 1, 0, 1 });

      for (int token = 0; token < 3; token++)
        vg_game_add_token (game, cases[i][token], VG_E, 0, NULL);
      for (int token = 0; token < 3; token++)
        g_assert_cmpstr (vg_game_abbreviate_token (game, token).text, ==, cases[i][3 + token]);
    }
}

/* Nothing is worked out anew, and the marks of endless play are right on the new slice. */
static void
test_workings_outlast_a_drag (void)
{
  g_autoptr (Sheet) sheet =
      open_sheet (vg_test_read_game (MARSH ("payoff")), "values choices", "3,1,-1,0");
  g_autoptr (VgLengths) fates =
      vg_lengths_find (sheet->cache, NULL, NULL, VG_LENGTHS_ENDINGS, NULL, NULL);
  VgRect lattice = get_game (sheet)->lattice;
  guint count = 0;

  g_assert_true (vg_view_set_attribute (&sheet->view, "pieces", "3,2,-2,3", NULL));
  vg_view_set_token (&sheet->view, get_game (sheet), 0);
  g_assert_true (vg_workings_satisfies (
      sheet->workings, &(VgWorkingsRequest){ sheet->solution, sheet->cache, &sheet->view }));
  sheet_paint (sheet);
  VG_FOR_NODES (node, lattice)
    for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
      count += vg_lengths_get_fate (fates, place (sheet, 0, node, mover)) == VG_FATE_ENDLESS;
  g_assert_cmpuint (count, >, 0);
  g_assert_cmpuint (sheet_count (sheet, "values", ITEM_POLYGON), ==, count);
}

static void
assert_no_overlap (const Sheet *sheet)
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

static void
test_no_labels_overlap (void)
{
  g_autoptr (Sheet) marsh = open_sheet (vg_test_read_game (MARSH ("payoff")), "none", "3,1,-1,0");
  g_autoptr (Sheet) costs = open_sheet (vg_test_read_game (MARSH ("cost")), "none", "3,1,-1,0");
  g_autoptr (Sheet) cops = open_sheet (vg_test_load_game ("two-cops"), "none", "4,3,1,1,1,1");
  Sheet *sheets[] = { marsh, costs, cops };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sheets); i++)
    for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
      {
        Sheet *sheet = sheets[i / 2];

        sheet->view.layers =
            VG_LAYER_BIT (layer) | (i % 2 == 0 ? VG_LAYER_BIT (VG_LAYER_VALUES) : 0);
        sheet->view.has_selection = layer % 2 == 0;
        sheet_set (sheet, "token", get_game (sheet)->tokens[i % 2].name);
        vg_figure_fit (&sheet->figure, &sheet->viewport, (VgBox){ 0, 0, 280, INFINITY });
        sheet_paint (sheet);
        assert_no_overlap (sheet);
      }
}

static void
test_view_round_trip (void)
{
  VgView view, again;

  vg_view_init (&view);
  vg_view_init (&again);
  g_assert_true (vg_view_set_attribute (&view, "pieces", "-1,2,3,4,5,6", NULL));
  g_assert_true (vg_view_set_attribute (&view, "token", "second", NULL));
  g_assert_true (vg_view_set_attribute (&view, "played", "1,1,2,2,3,3,P; 0,1,1,0; 1,0", NULL));

  g_auto (GStrv) attributes = vg_view_to_attributes (&view);
  for (char **pair = attributes; *pair != NULL; pair += 2)
    g_assert_true (vg_view_set_attribute (&again, pair[0], pair[1], NULL));
  g_assert_true (vg_view_equal (&view, &again));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tokens/labels-are-the-slice", test_labels_are_the_slice);
  g_test_add_func ("/tokens/labels-keep-off-the-flag", test_labels_keep_off_the_flag);
  g_test_add_func ("/tokens/reach-is-the-capture", test_reach_is_the_capture);
  g_test_add_func ("/tokens/terrain-says-whose-it-is", test_terrain_says_whose_it_is);
  g_test_add_func ("/tokens/narrow-legend", test_shared_ground_in_a_narrow_legend);
  g_test_add_func ("/tokens/numbers-point", test_numbers_among_values_are_told_apart);
  g_test_add_func ("/tokens/tracks-follow-the-line", test_tracks_follow_the_line);
  g_test_add_func ("/tokens/numbers-tell-waits-and-endings", test_numbers_tell_waits_and_endings);
  g_test_add_func ("/tokens/selection", test_selection_has_the_optimal_moves);
  g_test_add_func ("/tokens/pieces-are-picked", test_pieces_are_picked_where_they_are_drawn);
  g_test_add_func ("/tokens/initials-differ", test_initials_differ);
  g_test_add_func ("/tokens/workings-outlast-a-drag", test_workings_outlast_a_drag);
  g_test_add_func ("/tokens/no-labels-overlap", test_no_labels_overlap);
  g_test_add_func ("/tokens/view-round-trip", test_view_round_trip);
  return g_test_run ();
}
