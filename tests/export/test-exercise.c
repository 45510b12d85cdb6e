/* The blanks of a sheet are held against the reference solver, on games that look the same on that
 * sheet and differ in all that it does not show. */
#include "core/figure/givens.h"
#include "core/figure/preset.h"
#include "tests/export/examples.h"
#include "tests/export/inspect.h"
#include "tests/reference/random-game.h"
#include "tests/reference/reference.h"

#include <math.h>

static VgGivens *
find_givens (const VgBoard *board, VgRect area, const VgContext *context, GError **error)
{
  g_autoptr (GArray) sheets = g_array_new (FALSE, TRUE, sizeof (VgSheet));

  return vg_givens_find (board, area, g_array_set_size (sheets, 1), context, error);
}

#define N_GAMES 600
#define SIZE 9

static void
add_region (VgGame *game, VgRegionKind kind, VgRect rect)
{
  VgRegion *region = vg_region_new (kind, rect);

  region->payoff = kind == VG_REGION_TERMINAL ? vg_formula_new_number (777) : NULL;
  g_ptr_array_add (game->regions, region);
}

/* @game on @area, with nodes of @kind beyond every side that the sheet does not show to be closed.
 */
static VgGame *
surround (const VgGame *game, VgRect area, VgRegionKind kind)
{
  const int64_t far = VG_UNBOUNDED;
  VgGame *other = vg_game_copy (game);
  VgRect lattice = game->lattice;

  other->lattice = area;
  other->open |=
      (area.x0 > lattice.x0 ? VG_SIDE_LEFT : 0) | (area.x1 < lattice.x1 ? VG_SIDE_RIGHT : 0)
      | (area.y0 > lattice.y0 ? VG_SIDE_BOTTOM : 0) | (area.y1 < lattice.y1 ? VG_SIDE_TOP : 0);
  add_region (other, kind, (VgRect){ -far, area.x0 - 1, -far, far });
  add_region (other, kind, (VgRect){ area.x1 + 1, far, -far, far });
  add_region (other, kind, (VgRect){ -far, far, -far, area.y0 - 1 });
  add_region (other, kind, (VgRect){ -far, far, area.y1 + 1, far });
  return other;
}

/* A pursuit's sheet marks a terminal that lets E escape after either move, and no more. */
static VgGame *
repay (const VgGame *game, int escape, int capture)
{
  VgGame *other = vg_game_copy (game);

  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      if (region->kind != VG_REGION_TERMINAL || game->objective->pays)
        continue;

      g_autoptr (GString) payoff =
          g_string_new (region->payoff != NULL ? vg_formula_get_text (region->payoff) : "0");
      g_string_replace (payoff, "mover", "1", 0);
      g_autofree char *text =
          g_strdup_printf ("if((%s) > 0, %d, %d)", payoff->str, escape, capture);
      VgRegion *copy = vg_region_copy (region);
      g_clear_pointer (&copy->payoff, vg_formula_unref);
      copy->payoff = vg_formula_parse (text, NULL);
      vg_region_unref (other->regions->pdata[i]);
      other->regions->pdata[i] = copy;
    }
  return other;
}

static VgReference *
solve_and_drop (VgGame *game)
{
  g_autoptr (VgGame) dropped = game;

  return vg_reference_new (dropped, 0);
}

static gboolean
have_same_moves (const VgReference *a, const VgReference *b, VgState state)
{
  const GArray *ours = vg_reference_get_moves (a, state),
               *theirs = vg_reference_get_moves (b, state);

  for (guint i = 0; i < ours->len && ours->len == theirs->len; i++)
    {
      const VgReferenceMove *one = &g_array_index (ours, VgReferenceMove, i);
      const VgReferenceMove *other = &g_array_index (theirs, VgReferenceMove, i);

      if (one->kind != other->kind || !vg_vec_equal (one->node, other->node))
        return FALSE;
    }
  return ours->len == theirs->len;
}

typedef struct
{
  gboolean has[SIZE][SIZE][2];
  VgRect area;
} States;

static gboolean *
at (States *states, VgState state)
{
  return &states->has[state.node.x - states->area.x0][state.node.y - states->area.y0][state.mover];
}

/* Strikes out states until every move of the rest ends the game or leads to one of them. */
static void
close_up (States *states, const VgReference *truth)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      VG_FOR_NODES (node, states->area)
        for (VgPlayer player = VG_E; player <= VG_P; player++)
          {
            VgState state = vg_state_make (node, VG_FLAT, player);
            if (!*at (states, state))
              continue;

            VG_FOR_EACH (const VgReferenceMove, move, vg_reference_get_moves (truth, state))
              if (!vg_rect_contains (states->area, move->node)
                  || ((move->kind == VG_MOVE_LANDS || move->kind == VG_MOVE_PASS)
                      && !*at (states,
                               vg_state_make (move->node, move->sheet, vg_player_other (player)))))
                *at (states, state) = FALSE;
            changed = changed || !*at (states, state);
          }
    }
}

/* Whether every arrow of @state, with no fence to stop it and no side closed, ends where the sheet
 * has something to show: within @area, or past nothing but a closed side. */
static gboolean
stays_in_sight (const VgReference *bare, const VgGame *open, VgState state)
{
  VgRect seen = open->lattice, world = vg_game_get_world (open);

  VG_FOR_EACH (const VgReferenceMove, move, vg_reference_get_moves (bare, state))
    if (!vg_rect_contains (seen, (VgVec){ CLAMP (move->node.x, world.x0, world.x1),
                                          CLAMP (move->node.y, world.y0, world.y1) }))
      return FALSE;
  return TRUE;
}

static VgRect
choose_area (VgRect lattice, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

  return (VgRect){ lattice.x0 + (g_rand_int_range (rand, 0, 5) == 0),
                   lattice.x1 - g_rand_int_range (rand, 0, 3),
                   lattice.y0 + (g_rand_int_range (rand, 0, 5) == 0),
                   lattice.y1 - g_rand_int_range (rand, 0, 3) };
}

/* The blanks lie between two sets. They are within the states that nothing off the sheet can touch,
 * and hold all those whose arrows stay in sight. Where arrows fly, the first is exact. */
static void
check_game (const VgGame *game, VgRect area, gsize counts[2])
{
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (VgGivens) givens = find_givens (board, area, NULL, NULL);
  g_autoptr (VgGame) open = surround (game, area, VG_REGION_PLAYABLE);
  g_autoptr (VgGame) fenced = surround (game, area, VG_REGION_TERMINAL);
  g_autoptr (VgReference) truth = vg_reference_new (game, 0);
  g_autoptr (VgReference) in_open = vg_reference_new (open, 0);
  g_autoptr (VgReference) in_fence = vg_reference_new (fenced, 0);
  g_autoptr (VgReference) escaping = solve_and_drop (repay (open, 100, 0));
  g_autoptr (VgReference) capturing = solve_and_drop (repay (fenced, 1, -100));
  States safe = { .area = area }, plain = { .area = area };

  VgGame *empty = vg_game_copy (open);
  empty->open = VG_SIDE_LEFT | VG_SIDE_RIGHT | VG_SIDE_BOTTOM | VG_SIDE_TOP;
  add_region (empty, VG_REGION_PLAYABLE, VG_RECT_ALL);
  g_autoptr (VgReference) bare = solve_and_drop (empty);

  VG_FOR_NODES (node, area)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      {
        VgState state = vg_state_make (node, VG_FLAT, player);

        if (vg_reference_get_moves (truth, state) == NULL)
          continue;
        *at (&safe, state) =
            have_same_moves (truth, in_open, state) && have_same_moves (truth, in_fence, state);
        *at (&plain, state) = stays_in_sight (bare, open, state);
      }
  close_up (&safe, truth);
  close_up (&plain, truth);

  VG_FOR_NODES (node, area)
    for (VgPlayer player = VG_E; player <= VG_P; player++)
      {
        VgState state = vg_state_make (node, VG_FLAT, player);
        VgBounds value = vg_reference_get_bounds (truth, state);
        gboolean given = vg_givens_has (givens, state);

        if (game->objective->pays)
          g_assert_cmpint (given, >=, *at (game->ending == VG_ENDING_LAND ? &safe : &plain, state));
        counts[given] += !vg_bounds_are_missing (value);
        if (!given)
          continue;
        g_assert_true (*at (&safe, state));
        g_assert_true (vg_bounds_are_exact (value));
        g_assert_cmpfloat (vg_reference_get_bounds (escaping, state).low, ==, value.low);
        g_assert_cmpfloat (vg_reference_get_bounds (capturing, state).high, ==, value.high);
        if (vg_reference_is_critical (truth, state))
          g_assert_true (givens->needs & VG_NEED_ENDLESS);
      }
}

static void
test_random_games (void)
{
  gsize counts[2] = { 0 };

  for (guint32 seed = 0; seed < N_GAMES; seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, VG_RANDOM_ALL, SIZE);

      if (g_test_verbose ())
        g_test_message ("seed %u", seed);
      check_game (game, choose_area (game->lattice, seed), counts);
    }
  g_test_message ("%zu states with a blank, and %zu without", counts[TRUE], counts[FALSE]);
  g_assert_cmpuint (MIN (counts[FALSE], counts[TRUE]), >, 5000);
}

static xmlDoc *
export_sheet (const char *script)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (script);
  g_autofree char *path = vg_test_dup_scratch_path ("out.svg");

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  return parse_svg (path);
}

static char *
dup_instructions (xmlDoc *svg)
{
  g_autoptr (GPtrArray) lines = find_elements (svg, "//s:g[@id='instructions']/s:text");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *line = dup_text (lines->pdata[i]);
      g_string_append_printf (text, "%s ", line);
    }
  return g_string_free (text, FALSE);
}

/* The boxes and the answers come in the same order, so each answer is found by its box's place. */
static void
test_the_key_is_the_sheet_filled_in (void)
{
  g_autoptr (xmlDoc) key = export_sheet (
      "set -e; sheet() { vectogram export \"$GAMES/extinction.vgame\" --style book \"$@\"; }\n"
      "sheet --preset exercise -o sheet.svg; sheet --preset key -o out.svg\n"
      "sed '/<g id=\"answers\">/,/<.g>/d' out.svg | cmp - sheet.svg\n"
      "sheet --show vectograms --blanks --format svg | cmp - sheet.svg");
  g_autoptr (GPtrArray) boxes = find_elements (key, "//s:g[@id='blanks']/s:rect");
  g_autoptr (GPtrArray) answers = find_elements (key, "//s:g[@id='answers']/s:text");
  g_autoptr (GPtrArray) dots = find_elements (key, "//s:g[@id='lattice']/s:circle");
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  g_autoptr (VgReference) truth = vg_reference_new (game, 0);
  VgPoint origin = { get_number (dots->pdata[0], "cx"), get_number (dots->pdata[0], "cy") };
  double pitch = origin.y - get_number (dots->pdata[1], "cy");

  g_assert_cmpuint (boxes->len, >, 300);
  g_assert_cmpuint (answers->len, ==, boxes->len);
  for (guint i = 0; i < boxes->len; i++)
    {
      double x = get_number (answers->pdata[i], "x"), y = get_number (answers->pdata[i], "y");
      VgVec node = { lround ((x - origin.x) / pitch), lround ((origin.y - y) / pitch) };
      VgPlayer player = y < origin.y - (double) node.y * pitch ? VG_E : VG_P;
      VgBounds value = vg_reference_get_bounds (truth, vg_state_make (node, VG_FLAT, player));
      g_autofree char *answer = dup_text (answers->pdata[i]);

      g_assert_cmpstr (answer, ==, vg_label_bounds (value).text);
      g_assert_cmpfloat_with_epsilon (
          get_number (boxes->pdata[i], "x") + get_number (boxes->pdata[i], "width") / 2, x, 0.02);
      g_assert_cmpint (xmlHasProp (boxes->pdata[i], (const xmlChar *) "stroke-dasharray") != NULL,
                       ==, player == VG_P);
    }
}

static void
test_the_sheet_states_what_it_needs (void)
{
  static const struct
  {
    const char *game, *flags, *said, *unsaid;
  } cases[] = {
    { "extinction", "--no-legend", "above a node: its value with E to move", "The moves (dx, dy)" },
    { "extinction", "", "Exactly halfway", "has no move" },
    { "extinction", "--show none", "E, where 4 ≤ y ≤ 7: (−4, −2); (−3, −1); (−2, 2)", "solid" },
    { "standoff", "", "P, where x + y ≥ 8: (1, −2); (−2, 1) Where two", "E: (" },
    { "standoff", "", "Play that never ends pays 0", "no box" },
    { "rebuild", "--set a=20", "Here a = 20, b = 35, r = 50. Quotients", "solid" },
    { "wythoff", "--x 0..5 --y 0..5", "has no move loses", "heavy" },
    { "wythoff", "--x 0..5 --y 0..5", "closed side of the lattice (left, bottom)", "halfway" },
    { "nim", "--x 0..5 --set limit=2", "E and P: (−1, 0) repeating if limit = 0;", "drawn beside" },
    { "squad-car", "", "only the node at its tip counts", "payoff" },
    { "maze", "", "P: (k, 2) for k from −2 up to 2;", "payoff" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script = g_strdup_printf (
          "vectogram examples %s | vectogram export - -o out.svg --preset exercise %s",
          cases[i].game, cases[i].flags);
      g_autoptr (xmlDoc) svg = export_sheet (script);
      g_autofree char *text = dup_instructions (svg);

      g_test_message ("%s", script);
      vg_test_assert_contains (text, cases[i].said);
      g_assert_null (strstr (text, cases[i].unsaid));
    }
}

static VgPage *
lay_out_sheet (const char *moves, VgRect area, double width)
{
  g_autofree char *xml = g_strdup_printf (
      "<lattice x='0..200' y='0..200'/><terminal x='0' payoff='y'/><terminal y='0' payoff='-x'/>"
      "<vectogram name='E' player='E'>%s</vectogram><zone vectogram='E'/>"
      "<vectogram name='P' player='P'><move dx='0' dy='-1'/></vectogram><zone vectogram='P'/>",
      moves);
  g_autoptr (VgGame) game = vg_test_read_game (xml);
  VgDiagramOptions diagram = { .area = area };
  VgPageOptions options;

  vg_view_init (&diagram.view);
  vg_preset_apply (VG_PRESET_EXERCISE, game, &diagram);
  vg_page_options_init (&options);
  options.width = width * VG_POINTS_PER_MM;
  return lay_out_game (game, &diagram, &options);
}

/* Either the drawing has dots to count a move by, or the text gives it. */
static void
test_a_long_move_can_be_read (void)
{
  for (int length = 1; length < 16; length++)
    {
      g_autofree char *move = g_strdup_printf ("<move dx='-%d' dy='0'/>", length);
      g_autofree char *spelt = g_strdup_printf ("E: (−%d, 0)", length);
      g_autoptr (VgPage) page = lay_out_sheet (move, (VgRect){ 0, 3, 0, 3 }, 0);
      g_autofree char *path = save_page (page, "long.svg");
      g_autoptr (xmlDoc) svg = parse_svg (path);
      g_autofree char *text = dup_instructions (svg);

      if (strstr (text, spelt) == NULL)
        g_assert_cmpuint (count_elements (svg, "//s:g[@id='vectograms']/s:circle[@class='Grid']"),
                          ==, length + 1 + 2);
      g_assert_true (length > 3 || strstr (text, spelt) == NULL);
    }
}

static void
assert_warning (VgPage *made, const char *warning, guint blanks)
{
  g_autoptr (VgPage) page = made;
  g_autofree char *warnings = join_warnings (page);
  g_autofree char *path = save_page (page, "few.svg");
  g_autoptr (xmlDoc) svg = parse_svg (path);

  vg_test_assert_contains (warnings, warning);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id='blanks']/s:rect"), ==, blanks);
  g_assert_cmpuint (count_elements (svg, "//s:g[@id='instructions']"), ==, blanks > 0);
}

static void
test_missing_blanks_are_explained (void)
{
  const char *step = "<move dx='-1' dy='0'/>";
  g_autoptr (GString) many = g_string_new (NULL);

  for (int i = 1; i < 100; i++)
    g_string_append_printf (many, "<move dx='-%d' dy='0'/>", i);
  assert_warning (lay_out_sheet (step, (VgRect){ 1, 5, 1, 5 }, 0), "There are no blanks", 0);
  assert_warning (lay_out_sheet (step, (VgRect){ 0, 200, 0, 200 }, 0), "more than 16384 nodes", 0);
  assert_warning (lay_out_sheet (step, (VgRect){ 0, 30, 0, 30 }, 80), "no room for the blanks", 0);
  /* Only P's states next to his axis do without E's moves. */
  assert_warning (lay_out_sheet (many->str, (VgRect){ 0, 5, 0, 5 }, 0), "", 5);
}

static void
test_the_search_keeps_to_its_context (void)
{
  g_autoptr (VgGame) game =
      vg_test_read_game ("<rules stuck='lose'/><lattice x='0..127' y='0..127'/>"
                         "<vectogram name='a' player='both'><move dx='-1' dy='0' repeat='true'/>"
                         "</vectogram><zone vectogram='a'/>");
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) too_large = NULL;
  g_autoptr (GError) stopped = NULL;

  g_assert_null (find_givens (board, game->lattice, VG_TEST_BUDGET (2000000), &too_large));
  g_assert_error (too_large, VG_ERROR, VG_ERROR_MEMORY);
  g_cancellable_cancel (cancellable);
  g_assert_null (find_givens (board, game->lattice, &(VgContext){ cancellable }, &stopped));
  g_assert_error (stopped, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/exercise/random-games", test_random_games);
  g_test_add_func ("/exercise/key", test_the_key_is_the_sheet_filled_in);
  g_test_add_func ("/exercise/instructions", test_the_sheet_states_what_it_needs);
  g_test_add_func ("/exercise/long-move", test_a_long_move_can_be_read);
  g_test_add_func ("/exercise/missing-blanks", test_missing_blanks_are_explained);
  g_test_add_func ("/exercise/context", test_the_search_keeps_to_its_context);
  return g_test_run ();
}
