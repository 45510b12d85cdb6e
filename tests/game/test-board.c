#include "core/base/meter.h"
#include "core/game/legs.h"
#include "tests/support/support.h"

static VgBoard *
new_board (const char *xml)
{
  g_autoptr (VgGame) game = vg_test_read_game (xml);
  return vg_board_new (game);
}

static void
describe (GString *text, const VgMove *move)
{
  static const char *const kinds[] = { "lands", "ends", "pass", "stuck", "wall", "outside" };
  g_string_append_printf (text, "%s%s(%" PRId64 ",%" PRId64 ")", text->len > 0 ? " " : "",
                          kinds[move->kind], move->node.x, move->node.y);
  if (move->kind == VG_MOVE_ENDS || move->kind == VG_MOVE_STUCK)
    g_string_append_printf (text, "=%.0f", move->payoff);
  if (move->stands_for_more)
    g_string_append (text, "…");
}

static void
test_arrows (void)
{
  static const struct
  {
    const char *regions;
    VgVec step;
    VgPlayer mover;
    const char *result;
  } cases[] = {
    { "", { 3, 1 }, VG_E, "lands(3,1)" },
    { "", { 0, 0 }, VG_E, "lands(0,0)" },
    { "", { 10, 0 }, VG_E, "outside(10,0)" },
    { "<terminal x='10'/>", { 11, 0 }, VG_E, "outside(11,0)" },
    { "<terminal x='9' payoff='y'/>", { 27, 4 }, VG_E, "ends(9,1)=1" },
    { "<terminal x='9' payoff='y'/>", { 27, 5 }, VG_E, "ends(9,2)=2" },
    { "<terminal x='2' y='1'/>", { 4, 2 }, VG_E, "ends(2,1)=0" },
    { "<terminal x='2' y='1'/>", { 5, 2 }, VG_E, "lands(5,2)" },
    { "<wall x='1' y='0'/><wall x='0' y='1'/>", { 1, 1 }, VG_E, "lands(1,1)" },
    { "<wall x='1'/><terminal x='2'/>", { 3, 0 }, VG_E, "wall(1,0)" },
    { "<wall x='1'/><playable y='0'/>", { 3, 1 }, VG_E, "lands(3,1)" },
    { "<wall y='1'/><terminal x='3' payoff='5'/>", { 5, 2 }, VG_E, "ends(3,1)=5" },
    { "<wall y='1'/><terminal x='3' payoff='5'/>", { 7, 3 }, VG_E, "wall(2,1)" },
    { "<rules ending='land'/><wall x='1'/><terminal x='2' payoff='mover'/>",
      { 2, 5 },
      VG_P,
      "ends(2,5)=-1" },
    { "<rules ending='land'/><terminal x='2'/>", { 3, 0 }, VG_P, "lands(3,0)" },
    /* The midpoint rule. */
    { "<wall x='1'/><terminal x='1' y='1'/>", { 2, 1 }, VG_E, "ends(1,1)=0" },
    { "<terminal x='1' payoff='3 - 7*y'/>", { 2, 1 }, VG_E, "ends(1,1)=-4" },
    { "<terminal x='1' payoff='3 - 6*y'/>", { 2, 1 }, VG_E, "ends(1,0)=3" },
    { "<terminal x='1' payoff='3 - 6*y'/>", { 2, 1 }, VG_P, "ends(1,1)=-3" },
    { "<terminal y='-1' payoff='1000000000 * (2*x + 1)'/>",
      { -1, -2 },
      VG_P,
      "ends(-1,-1)=-1000000000" },
    /* The longest arrows, far past the open top. */
    { "<terminal y='999999' payoff='x'/>", { 7, 1000000 }, VG_E, "ends(7,999999)=7" },
    { "<wall where='y == 500000 and x == 4'/>", { 8, 1000000 }, VG_E, "wall(4,500000)" },
    { "<wall where='y == 500000 and x == 4'/>", { 7, 1000000 }, VG_E, "lands(7,1000000)" },
    { "<terminal x='-1' payoff='y'/>", { -1, 1000000 }, VG_E, "ends(-1,1000000)=1000000" },
    { "<wall x='0' y='1..'/>", { 1, 1000000 }, VG_E, "lands(1,1000000)" },
    { "<wall x='0' y='1..'/><terminal x='1' y='700000'/>",
      { 1, 1000000 },
      VG_E,
      "ends(1,700000)=0" },
    /* Nothing past the first contact is asked about. */
    { "<wall y='20..' where='1/0'/><terminal y='12'/>", { 0, 30 }, VG_E, "ends(0,12)=0" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml =
          g_strconcat ("<lattice x='-9..9' y='-9..9' open='top'/>", cases[i].regions, NULL);
      g_autoptr (VgBoard) board = new_board (xml);
      g_autoptr (GString) text = g_string_new (NULL);
      VgMove move;
      g_assert_true (vg_board_judge (board,
                                     vg_state_make ((VgVec){ 0, 0 }, VG_FLAT, cases[i].mover),
                                     vg_step_make (cases[i].step, VG_FLAT), &move, NULL));
      describe (text, &move);
      g_assert_cmpstr (text->str, ==, cases[i].result);
    }
}

static void
test_move_lists (void)
{
  static const struct
  {
    const char *moves, *rest, *result;
  } cases[] = {
    { "<move dx='1'/><move dy='-1'/><move dx='2-1'/>", "", "lands(0,-1) lands(1,0)" },
    { "<move dx='k' dy='k*k' from='-1' to='2' where='k != 0'/><move from='1' to='0'/>", "",
      "lands(-1,1) lands(1,1) lands(2,4)" },
    { "<move dx='1' repeat='true'/>", "", "lands(1,0) lands(2,0) lands(3,0)" },
    { "<move dx='1' repeat='true'/>", "<terminal x='2' payoff='4'/>", "lands(1,0) ends(2,0)=4" },
    { "<move dx='1' repeat='true'/>", "<rules ending='land'/><wall x='2'/>", "lands(1,0)" },
    { "<move dy='2' repeat='true'/><move dy='4'/>", "", "lands(0,2) lands(0,4)…" },
    { "<move dy='2' repeat='true'/>", "<terminal y='4' payoff='6'/>", "lands(0,2) ends(0,4)=6" },
    { "<move repeat='true'/>", "", "lands(0,0)" },
    { "<move dx='1/0' where='x'/>", "", "pass(0,0)" },
    { "<move dx='4'/>", "<rules stuck='lose'/>", "stuck(0,0)=-1" },
    { "", "<rules stuck='win'/>", "stuck(0,0)=1" },
    { "<move dx='1'/>", "<wall x='0'/>", "" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml =
          g_strdup_printf ("<lattice x='-3..3' y='-3..3' open='top'/><vectogram name='v' "
                           "player='E'>%s</vectogram><zone vectogram='v'/>%s",
                           cases[i].moves, cases[i].rest);
      g_autoptr (VgBoard) board = new_board (xml);
      g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
      g_autoptr (GString) text = g_string_new (NULL);
      g_assert_true (vg_board_list_moves (board, vg_state_make ((VgVec){ 0, 0 }, VG_FLAT, VG_E),
                                          vg_board_get_game (board)->lattice, moves, NULL, NULL));
      for (guint m = 0; m < moves->len; m++)
        describe (text, &g_array_index (moves, VgMove, m));
      g_assert_cmpstr (text->str, ==, cases[i].result);
    }
}

/* The steps of a family under @where, node by node. It is whole if no node has many legs. */
static char *
dup_family (const char *where, gboolean *is_whole)
{
  g_autofree char *xml = g_markup_printf_escaped (
      "<lattice x='-6..6' y='-6..6'/><vectogram name='v' player='E'>"
      "<move dx='k' from='1' to='20 + y' where='%s'/></vectogram><zone vectogram='v'/>",
      where);
  g_autoptr (VgBoard) board = new_board (xml);
  g_autoptr (GArray) legs = g_array_new (FALSE, FALSE, sizeof (VgLeg));
  GString *text = g_string_new (NULL);

  *is_whole = TRUE;
  VG_FOR_NODES (node, vg_board_get_game (board)->lattice)
    {
      gboolean is_listed =
          vg_board_list_legs (board, 0, vg_state_make (node, VG_FLAT, VG_E), legs, NULL, NULL);

      g_array_set_size (legs, is_listed ? legs->len : 0);
      VG_FOR_EACH (const VgLeg, leg, legs)
        for (int64_t k = leg->first; k <= leg->last; k++)
          g_string_append_printf (text, " %" PRId64, k * leg->step.x);
      g_string_append (text, is_listed ? "\n" : "fails\n");
      *is_whole &= legs->len < 4;
    }
  return g_string_free (text, FALSE);
}

/* `or 0` hides the bounds, so that each member is tried. */
static void
test_bounded_families (void)
{
  static const struct
  {
    const char *where;
    gboolean is_whole;
  } cases[] = {
    { "2*k <= x + 20", TRUE },
    { "3*k > x + y and k < 17", TRUE },
    { "k * x >= y - 9", TRUE },
    { "x % 3 and (7 - k < y and 30 >= 2*k - x)", TRUE },
    { "y != 0 and k <= 60 / y", TRUE },
    { "k <= 60 / y", TRUE },
    { "k > 18 and k <= 60 / y", TRUE },
    { "k - k < x", TRUE },
    { "k * 2^60 < 5", TRUE },
    { "k * 2^58 < 9 * 2^58", FALSE },
    { "k != 9", FALSE },
    { "k - 9", FALSE },
    { "k < 9 or k > 12", FALSE },
    { "abs(k - 9) > 2", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gboolean is_whole;
      g_autofree char *hidden = g_strdup_printf ("(%s) or 0", cases[i].where);
      g_autofree char *tried = dup_family (hidden, &is_whole);
      g_autofree char *solved = dup_family (cases[i].where, &is_whole);

      g_test_message ("%s", cases[i].where);
      vg_test_assert_same_text (solved, tried);
      g_assert_cmpint (is_whole, ==, cases[i].is_whole);
    }
}

/* At x = 0 the division, which is not needed, has a fault at every node. */
static void
test_long_runs (void)
{
  g_autoptr (VgBoard) board = new_board (
      "<lattice x='0..9' y='0..9' open='top'/><wall where='x != 0 and y &lt; 900 / x'/>");
  const int64_t ends[] = { 1000000000, 899 };

  for (int x = 0; x <= 1; x++)
    {
      VgAllowance allowance;
      VgContext context = vg_context_limit (NULL, &allowance, 100);
      VgRun run;

      g_assert_true (
          vg_board_get_run (board, (VgVec){ x, 0 }, VG_FLAT, ends[0], &run, &context, NULL));
      g_assert_cmpint (run.y1, ==, ends[x]);
    }
}

static VgGame *
new_painted_game (GRand *rand)
{
  static const char *const conditions[] = { "x + y > 20", "(x*y) % 3", "y > 9", "x / 5 == 2",
                                            "x*x + y*y < 300" };
  VgGame *game = vg_game_new ((VgRect){ 0, 24, 0, 24 });

  for (int n = g_rand_int_range (rand, 0, 60); n > 0; n--)
    {
      int corners[4];
      for (int c = 0; c < 4; c++)
        corners[c] = g_rand_int_range (rand, -3, 28);
      VgRegion *region = vg_region_new (
          g_rand_boolean (rand) ? VG_REGION_PLAYABLE : VG_REGION_WALL,
          vg_rect_spanning ((VgVec){ corners[0], corners[1] }, (VgVec){ corners[2], corners[3] }));
      if (g_rand_int_range (rand, 0, 5) == 0)
        region->where = vg_formula_parse (conditions[n % 5], NULL);
      g_ptr_array_add (game->regions, region);
    }
  return game;
}

static int
find_top_region (const VgGame *game, VgVec node)
{
  for (int i = (int) game->regions->len - 1; i >= 0 && vg_rect_contains (game->lattice, node); i--)
    {
      const VgRegion *region = vg_game_get_region (game, (guint) i);
      int64_t met = 1;
      if (vg_rect_contains (region->rect, node)
          && (region->where == NULL
              || vg_game_evaluate (game, region->where, vg_state_make (node, VG_FLAT, VG_E), 0,
                                   &met, NULL))
          && met != 0)
        return i;
    }
  return -1;
}

static void
assert_column_is_painted (const VgBoard *board, int64_t x, GArray *runs)
{
  const VgGame *game = vg_board_get_game (board);
  VgRect like = vg_board_get_like_columns (board, x, VG_FLAT);
  int64_t y = -2;

  g_assert_true (vg_board_list_runs (board, x, y, 26, VG_FLAT, runs, NULL, NULL));
  for (const VgRun *run = &g_array_index (runs, VgRun, 0); y <= 26; run++)
    for (; y <= run->y1; y++)
      {
        g_assert_cmpint (run->y0, <=, y);
        g_assert_cmpint (run->region, ==, find_top_region (game, (VgVec){ x, y }));
        g_assert_cmpint (run->region, ==, find_top_region (game, (VgVec){ like.x0, y }));
        g_assert_cmpint (run->region, ==, find_top_region (game, (VgVec){ like.x1, y }));
        g_assert_cmpint (run->kind == VG_NODE_OUTSIDE, !=,
                         vg_rect_contains (game->lattice, (VgVec){ x, y }));
        if (run->kind == VG_NODE_WALL)
          g_assert_false (vg_board_is_clear (
              board, (VgRect){ x - y % 3 - 2, x + 1, y - 1, y + ABS (x) % 4 }, VG_FLAT));
      }
}

static void
test_later_region_wins (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));

  for (int n = 0; n < 60; n++)
    {
      g_autoptr (VgGame) game = new_painted_game (rand);
      g_autoptr (VgBoard) board = vg_board_new (game);
      for (int64_t x = -1; x <= 25; x++)
        assert_column_is_painted (board, x, runs);
    }
}

/* On a lattice of 10^18 nodes, so a check that visited them would never end. */
static void
test_check (void)
{
  static const struct
  {
    const char *parts, *message;
  } cases[] = {
    { "<terminal x='0' payoff='y'/><wall where='x*x + y*y &lt; 50'/>", NULL },
    { "<terminal x='0' payoff='9 / (y - 5)'/><wall y='5'/>", NULL },
    { "<terminal payoff='9 / (x + 1)'/>", NULL },
    { "<terminal x='0' payoff='9 / (y - 123456789)'/>",
      "fails at (0, 123456789): division by zero" },
    { "<terminal x='3' payoff='y + (mover == -1)'/>",
      "fails at (3, 1000000000): it comes to 1000000001, past the limit" },
    { "<wall y='2' where='sqrt(777 - x)'/>", "fails at (778, 2)" },
    { "<vectogram name='v' player='P'><move dx='1/0'/></vectogram>", NULL },
    { "<vectogram name='v' player='P'><move dx='x' where='x &lt;= 1000000'/></vectogram><zone "
      "vectogram='v' x='..1000000'/>",
      NULL },
    { "<vectogram name='v' player='P'><move dx='-x'/></vectogram><zone vectogram='v' y='4'/>",
      "fails at (1000001, 4)" },
    { "<vectogram name='v' player='E'><move from='1' to='y'/></vectogram><zone vectogram='v' x='4' "
      "y='99999..'/>",
      "fails at (4, 100001): the family" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *xml =
          g_strconcat ("<lattice x='0..1000000000' y='0..1000000000'/>", cases[i].parts, NULL);
      g_autoptr (VgBoard) board = new_board (xml);
      g_autoptr (GError) error = NULL;
      VgVec node;
      g_assert_cmpint (vg_board_check (board, NULL, &error), ==, cases[i].message == NULL);
      if (error == NULL)
        continue;
      vg_test_assert_contains (error->message, cases[i].message);
      g_assert_true (vg_error_get_node (error, &node, &(VgSheet){ 0 }));
      g_assert_cmpint (vg_error_get_line (error), >, 0);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/board/arrows", test_arrows);
  g_test_add_func ("/board/move-lists", test_move_lists);
  g_test_add_func ("/board/bounded-families", test_bounded_families);
  g_test_add_func ("/board/long-runs", test_long_runs);
  g_test_add_func ("/board/later-region-wins", test_later_region_wins);
  g_test_add_func ("/board/check", test_check);
  return g_test_run ();
}
