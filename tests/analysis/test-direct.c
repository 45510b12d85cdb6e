/* The direct method: against a scan of its own, the exact barrier, and its step-by-step form. */
#include "core/analysis/barrier/direct.h"
#include "tests/analysis/analysis.h"

#define NO_NODE INT64_MIN

static VgBarrier *
build (const VgGame *game, VgPlayer first, VgSolveOptions options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (VgBoard) board = vg_board_new (game);
  VgBarrier *direct = vg_direct_build (board, first, &options, NULL, &error);
  g_assert_no_error (error);
  return direct;
}

static void
assert_same_columns (const VgBarrier *a, const VgBarrier *b)
{
  for (int64_t x = vg_barrier_get_area (a).x0; x <= vg_barrier_get_area (a).x1; x++)
    {
      VgColumn one = vg_barrier_get_column (a, x), other = vg_barrier_get_column (b, x);
      g_assert_cmpint (one.kind, ==, other.kind);
      if (one.kind != VG_COLUMN_FOUND)
        continue;
      g_assert_cmpint (one.y, ==, other.y);
      g_assert_cmpuint (one.n_moves, ==, other.n_moves);
      for (guint i = 0; i < one.n_moves; i++)
        g_assert_true (vg_step_equal (one.moves[i].step, other.moves[i].step));
    }
}

/* The method again, on the reference's moves. `heights` starts at the lattice's left side. */
typedef struct
{
  const VgReference *reference;
  VgPlayer first;
  int64_t heights[16];
} Scan;

static gboolean
ends (const VgReferenceMove *move)
{
  return move->kind == VG_MOVE_ENDS || move->kind == VG_MOVE_STUCK;
}

static gboolean
move_passes (const Scan *scan, VgVec node, const VgReferenceMove *move)
{
  int sign = scan->first == VG_E ? 1 : -1;
  if (ends (move))
    return move->payoff * sign >= 0;

  const GArray *replies = vg_reference_get_moves (
      scan->reference, vg_state_make (move->node, move->sheet, vg_player_other (scan->first)));
  for (guint i = 0; i < replies->len; i++)
    {
      const VgReferenceMove *reply = &g_array_index (replies, VgReferenceMove, i);
      int64_t height = reply->node.x == node.x ? node.y : NO_NODE;
      if (reply->node.x < node.x)
        height = scan->heights[reply->node.x - vg_reference_get_area (scan->reference).x0];
      if (ends (reply) ? reply->payoff * sign < 0
                       : height == NO_NODE || (reply->node.y - height) * sign < 0)
        return FALSE;
    }
  return TRUE;
}

static int64_t
scan_column (const Scan *scan, int64_t x)
{
  VgRect area = vg_reference_get_area (scan->reference);

  for (int64_t n = 0; n < vg_rect_height (area); n++)
    {
      VgVec node = { x, scan->first == VG_E ? area.y0 + n : area.y1 - n };
      const GArray *moves =
          vg_reference_get_moves (scan->reference, vg_state_make (node, VG_FLAT, scan->first));
      for (guint i = 0; moves != NULL && i < moves->len; i++)
        if (move_passes (scan, node, &g_array_index (moves, VgReferenceMove, i)))
          return node.y;
    }
  return NO_NODE;
}

static void
test_against_scan (void)
{
  int n_found = 0;

  for (guint32 seed = 0; seed < 400; seed++)
    {
      g_autoptr (VgGame) game =
          random_game (seed, VG_RANDOM_ALL & ~(VG_RANDOM_TIME | VG_RANDOM_OPEN), 8);
      g_autoptr (VgReference) reference = vg_reference_new (game, 0);
      Scan scan = { reference, seed % 2 == 0 ? VG_E : VG_P };
      g_autoptr (VgBarrier) direct = build (game, scan.first, (VgSolveOptions){ 0 });

      for (int64_t x = game->lattice.x0; x <= game->lattice.x1; x++)
        {
          VgColumn column = vg_barrier_get_column (direct, x);
          int64_t height = scan.heights[x - game->lattice.x0] = scan_column (&scan, x);
          g_assert_cmpint (column.kind == VG_COLUMN_FOUND ? column.y : NO_NODE, ==, height);
          n_found += height != NO_NODE;
        }
    }
  g_assert_cmpint (n_found, >, 500);
}

static void
test_skipping_changes_nothing (void)
{
  static const VgRandomFeatures features[] = {
    VG_RANDOM_OPEN | VG_RANDOM_RULES,
    VG_RANDOM_OPEN | VG_RANDOM_CYCLES | VG_RANDOM_PAINT | VG_RANDOM_RULES,
    VG_RANDOM_ALL & ~(VG_RANDOM_TIME | VG_RANDOM_REPEATS),
    VG_RANDOM_OPEN | VG_RANDOM_RULES | VG_RANDOM_FORMULAS | VG_RANDOM_FAMILIES,
    VG_RANDOM_OPEN | VG_RANDOM_RULES | VG_RANDOM_FORMULAS | VG_RANDOM_PAINT,
  };

  for (guint32 seed = 0; seed < 400; seed++)
    {
      g_autoptr (VgGame) game = random_game (seed, features[seed % 5], 40);
      VgPlayer first = seed % 2 == 0 ? VG_E : VG_P;
      VgSolveOptions options = { .fixed_margin = seed % 16 > 1, .margin = 12 };
      g_autoptr (VgBarrier) fast = build (game, first, options);
      options.method = VG_METHOD_PLAIN;
      g_autoptr (VgBarrier) plain = build (game, first, options);

      assert_same_columns (fast, plain);
      g_assert_cmpstrv (vg_barrier_get_warnings (fast), vg_barrier_get_warnings (plain));
    }
}

static void
test_equals_exact (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("extinction");
  g_auto (Solved) solved = solved_new (vg_game_with_area (small, (VgRect){ 0, 1000, 0, 760 }), -1);

  for (VgPlayer first = VG_E; first <= VG_P; first++)
    {
      g_autoptr (VgBarrier) exact = solved_find_barrier (&solved, first);
      g_autoptr (VgBarrier) direct = build (solved.game, first, (VgSolveOptions){ 0 });
      g_assert_cmpint (vg_barrier_count_columns (direct, VG_COLUMN_FOUND), ==, 1000);
      assert_same_columns (direct, exact);
      g_assert_cmpint (vg_direct_compare (direct, exact).compared, ==, 1000);
      g_assert_cmpint (vg_direct_compare (direct, exact).differing, ==, 0);
    }
}

/* A scan would try 10^13 nodes, and the budget holds nothing by area. */
static void
test_follows_columns (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("extinction");
  g_autoptr (VgGame) game = vg_game_with_area (small, (VgRect){ 0, 100000, 0, 100000000 });

  for (VgPlayer first = VG_E; first <= VG_P; first++)
    {
      g_autoptr (VgBoard) board = vg_board_new (game);
      g_autoptr (VgBarrier) direct =
          vg_direct_build (board, first, NULL, VG_TEST_BUDGET (4 << 20), NULL);
      g_assert_cmpint (vg_barrier_count_columns (direct, VG_COLUMN_FOUND), ==, 100000);
    }
}

/* A scan would try 10^10 nodes in the tall game. */
static void
test_formula_moves (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("lanchester");
  g_autoptr (VgGame) tall = vg_game_with_area (small, (VgRect){ 0, 500, 0, 20000000 });

  for (VgPlayer first = VG_E; first <= VG_P; first++)
    {
      g_autoptr (VgBarrier) plain =
          build (small, first, (VgSolveOptions){ .method = VG_METHOD_PLAIN });
      g_autoptr (VgBarrier) fast = build (small, first, (VgSolveOptions){ 0 });
      g_autoptr (VgBarrier) of_tall = build (tall, first, (VgSolveOptions){ 0 });
      assert_same_columns (fast, plain);
      g_assert_cmpint (vg_barrier_get_column (of_tall, 400).y, ==,
                       vg_barrier_get_column (plain, 400).y);
    }
}

static void
test_wrong_is_reported (void)
{
  g_auto (Solved) solved = solved_new (vg_test_load_game ("wythoff"), -1);
  g_autoptr (VgBarrier) exact = solved_find_barrier (&solved, VG_E);
  g_autoptr (VgBarrier) direct = build (solved.game, VG_E, (VgSolveOptions){ 0 });
  g_autofree char *verdict = vg_direct_describe_agreement (direct, exact);

  g_assert_cmpint (vg_direct_compare (direct, exact).wrong, ==, 18);
  vg_test_assert_contains (verdict, "18 nodes beyond the exact barrier are not safe");
}

static void
test_stepping (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (VgTest));

  for (VgPlayer first = VG_E; first <= VG_P; first++)
    {
      g_autoptr (VgBarrier) direct = build (game, first, (VgSolveOptions){ 0 });
      int64_t n_passed = 0, n_tried = 0;
      for (VgVec node = { -1, 0 }; vg_direct_step (direct, board, FALSE, &node); n_tried++)
        {
          gboolean passes = FALSE;
          g_assert_true (vg_direct_try (direct, board, node, tests, NULL, NULL));
          for (guint i = 0; i < tests->len; i++)
            passes |= vg_test_passes (&g_array_index (tests, VgTest, i));
          g_assert_cmpint (passes, ==, node.y == vg_barrier_get_column (direct, node.x).y);
          n_passed += passes;
        }
      g_assert_cmpint (n_passed, ==, first == VG_E ? 16 : 13);
      for (VgVec node = { 17, 0 }; vg_direct_step (direct, board, TRUE, &node);)
        n_tried--;
      g_assert_cmpint (n_tried, ==, 0);
    }
}

static void
test_defeating_reply (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (VgBarrier) direct = build (game, VG_E, (VgSolveOptions){ 0 });
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (VgTest));

  /* E's (-3, 2) from (14, 10) reaches (11, 12); P's (-1, -5) goes on to (10, 7), below (10, 8). */
  g_assert_true (vg_direct_try (direct, board, (VgVec){ 14, 10 }, tests, NULL, NULL));
  VgTest test = g_array_index (tests, VgTest, 2);
  g_assert_cmpint (test.result, ==, VG_TEST_REPLY_CROSSES);
  g_assert_true (vg_vec_equal (test.reply.node, (VgVec){ 10, 7 }));
}

void
add_direct_tests (void)
{
  g_test_add_func ("/direct/against-scan", test_against_scan);
  g_test_add_func ("/direct/skipping-changes-nothing", test_skipping_changes_nothing);
  g_test_add_func ("/direct/equals-exact", test_equals_exact);
  g_test_add_func ("/direct/follows-columns", test_follows_columns);
  g_test_add_func ("/direct/formula-moves", test_formula_moves);
  g_test_add_func ("/direct/wrong-is-reported", test_wrong_is_reported);
  g_test_add_func ("/direct/stepping", test_stepping);
  g_test_add_func ("/direct/defeating-reply", test_defeating_reply);
}
