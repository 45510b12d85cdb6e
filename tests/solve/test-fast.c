/* Every fast path gives what the plain solver gives, and solves its share of the states. */
#include "core/solve/optimal.h"
#include "core/solve/solve.h"
#include "tests/reference/random-game.h"
#include "tests/solve/flowing-game.h"
#include "tests/solve/strewn-game.h"
#include "tests/support/support.h"

static VgSolution *
solve (const VgGame *game, int64_t margin, VgMethod method, guint threads)
{
  g_autoptr (GError) error = NULL;
  VgSolveOptions options = { .fixed_margin = TRUE, .margin = margin, .method = method };
  VgSolution *solution = vg_solve (game, &options, &(VgContext){ .threads = threads }, &error);
  g_assert_no_error (error);
  return solution;
}

static void
assert_same_values (const VgSolution *fast, const VgSolution *plain)
{
  VgRect area = vg_solution_get_area (plain), lattice = vg_solution_get_game (plain)->lattice;
  VgSummary counted = { .range = VG_BOUNDS_MISSING },
            told = vg_solution_summarize (fast, lattice, NULL);

  VG_FOR_SHEETS (sheet, &vg_solution_get_game (plain)->sheets)
    VG_FOR_NODES (node, area)
      for (VgState s = { node, sheet, VG_E }; s.mover <= VG_P; s.mover++)
        {
          VgBounds got = vg_solution_get (fast, s), wanted = vg_solution_get (plain, s);
          if (got.low != wanted.low || got.high != wanted.high)
            g_error ("%s %s: %.0f..%.0f, not %.0f..%.0f", vg_test_dup_node_name (s),
                     vg_player_name (s.mover), got.low, got.high, wanted.low, wanted.high);
          if (!vg_rect_contains (lattice, s.node) || vg_bounds_are_missing (got))
            continue;
          gboolean exact = vg_bounds_are_exact (got), finite = exact && got.low != VG_INFINITY;
          counted.states++;
          counted.exact += exact;
          counted.infinite += exact && !finite;
          counted.sum += finite ? (int64_t) got.low : 0;
          if (finite)
            counted.range =
                (VgBounds){ MIN (counted.range.low, got.low), MAX (counted.range.high, got.low) };
        }
  g_assert_cmpmem (&told, sizeof told, &counted, sizeof counted);
}

static void
assert_columns_read_alike (const VgSolution *solution)
{
  VgRect area = vg_rect_grow (vg_solution_get_area (solution), 2);
  const VgSheets *sheets = &vg_solution_get_game (solution)->sheets;
  VgBounds column[64];

  for (int64_t x = area.x0, n = 0; x <= area.x1; x++, n++)
    {
      VgState state = vg_state_make ((VgVec){ x, area.y0 + n % 5 },
                                     vg_sheets_get (sheets, n % (int64_t) vg_sheets_size (sheets)),
                                     (VgPlayer) (n % 2));
      int64_t stride = 1 + n % 3 + (n % 7 == 0 ? n : 0);
      vg_solution_read_column (solution, state, stride, G_N_ELEMENTS (column), column);
      for (gsize i = 0; i < G_N_ELEMENTS (column); i++, state.node.y += stride)
        {
          VgBounds single = vg_solution_get (solution, state);
          g_assert_cmpmem (&column[i], sizeof single, &single, sizeof single);
        }
    }
}

static void
assert_same_moves (const VgSolution *solution, VgState state, VgOptimalReader *reader,
                   GArray *options)
{
  guint count, matched = 0;
  const VgOptimal *moves = vg_optimal_reader_read (reader, state, &count, NULL);

  vg_solution_list_options (solution, state, options, NULL, NULL);
  for (guint i = 0; i < options->len; i++)
    {
      const VgOption *option = &g_array_index (options, VgOption, i);
      if (option->optimal == VG_VERDICT_NO || vg_move_is_stuck (&option->move))
        continue;
      g_assert_cmpuint (matched, <, count);
      g_assert_true (vg_step_equal (moves[matched].step, option->move.step));
      g_assert_cmpint (moves[matched++].proved, ==, option->optimal == VG_VERDICT_YES);
    }
  g_assert_cmpuint (matched, ==, count);

  /* The list for states in any order has the same moves, whole. */
  const GArray *listed = vg_optimal_reader_list (reader, state, TRUE, NULL);
  guint next = 0;
  for (guint i = 0; i < options->len; i++)
    {
      const VgOption *wanted = &g_array_index (options, VgOption, i);
      if (wanted->optimal == VG_VERDICT_NO && listed->len < options->len)
        continue;
      g_assert_cmpuint (next, <, listed->len);
      const VgOption *got = &g_array_index (listed, VgOption, next++);
      g_assert_true (vg_step_equal (got->move.step, wanted->move.step)
                     && vg_vec_equal (got->move.node, wanted->move.node)
                     && vg_sheet_equal (got->move.sheet, wanted->move.sheet)
                     && got->move.cost == wanted->move.cost);
      g_assert_true (got->move.kind == wanted->move.kind && got->optimal == wanted->optimal
                     && got->outcome.low == wanted->outcome.low);
    }
  g_assert_cmpuint (next, ==, listed->len);
}

static void
assert_reader_agrees (const VgSolution *solution, int64_t every)
{
  g_autoptr (VgOptimalReader) reader = vg_optimal_reader_new (solution, NULL);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect area = vg_rect_grow (vg_solution_get_area (solution), 1);

  VG_FOR_SHEETS (sheet, &vg_solution_get_game (solution)->sheets)
    for (VgState s = { { area.x0 }, sheet }; s.node.x <= area.x1; s.node.x += every)
      for (s.node.y = area.y0; s.node.y <= area.y1; s.node.y++)
        for (s.mover = VG_E; s.mover <= VG_P; s.mover++)
          assert_same_moves (solution, s, reader, options);
}

#define ENGINE(name) (1U << VG_ENGINE_##name)
#define BACKWARD (ENGINE (BACKWARD_FIXED) | ENGINE (BACKWARD_FORMULAS) | ENGINE (BACKWARD_BEAMS))
#define RAYS (ENGINE (WAVE_RAYS) | ENGINE (WAVE_BORDERS))
#define ALL_ENGINES G_MAXUINT

static int64_t
count_states (VgEffort effort, guint engines)
{
  int64_t count = 0;
  for (VgEngine engine = 0; engine < VG_N_ENGINES; engine++)
    count += engines & (1U << engine) ? effort.states[engine] : 0;
  return count;
}

/* Of the states that took any solving. */
static double
get_share (VgEffort effort, guint engines)
{
  return (double) count_states (effort, engines)
         / (double) MAX (count_states (effort, ~ENGINE (FILL)), 1);
}

/* Returns what the fast solver did. */
static VgEffort
compare (const VgGame *game, int64_t margin)
{
  g_autoptr (VgSolution) plain = solve (game, margin, VG_METHOD_PLAIN, 1);
  g_autoptr (VgSolution) portable = solve (game, margin, VG_METHOD_PORTABLE, 1);
  g_autoptr (VgSolution) fastest = solve (game, margin, VG_METHOD_FASTEST, 4);
  g_autoptr (VgSolution) backward = solve (game, margin, VG_METHOD_BACKWARD, 1);
  VgEffort effort = vg_solution_get_effort (fastest), narrow = vg_solution_get_effort (portable);
  int64_t states =
      2 * (int64_t) (vg_rect_size (vg_solution_get_area (plain)) * vg_sheets_size (&game->sheets));

  g_assert_cmpint (count_states (vg_solution_get_effort (plain), ENGINE (PLAIN)), ==, states);
  g_assert_cmpint (count_states (vg_solution_get_effort (plain), ALL_ENGINES), ==, states);
  g_assert_cmpmem (narrow.states, sizeof narrow.states, effort.states, sizeof effort.states);
  /* Each state is counted, and only those of the plain solver twice. */
  g_assert_cmpint (count_states (effort, ALL_ENGINES), >=, states);
  g_assert_cmpint (count_states (effort, ~ENGINE (PLAIN)), <=, states);
  assert_same_values (portable, plain);
  assert_same_values (fastest, plain);
  assert_same_values (backward, plain);
  assert_columns_read_alike (fastest);
  assert_reader_agrees (fastest, vg_rect_width (game->lattice) / 8 + 1);
  return effort;
}

typedef struct
{
  const char *name;
  VgFlowingKind kind;
  int size;
  guint32 seeds;
  guint engines;
  double share; /* that those solve, at least, of all the games' states together */
} Family;

static const Family families[] = {
  { "/fast/banded", VG_FLOWING_BANDED, 90, 20, ENGINE (WAVE_FIXED), 0.85 },
  { "/fast/rays", VG_FLOWING_RAYS, 30, 20, RAYS, 0.85 },
  { "/fast/formulas", VG_FLOWING_FORMULAS, 70, 12, ENGINE (WAVE_FORMULAS), 0.5 },
  { "/fast/cycles", VG_FLOWING_CYCLES, 70, 12, ENGINE (BACKWARD_FIXED), 0.8 },
  { "/fast/cycles-with-formulas", VG_FLOWING_CYCLES | VG_FLOWING_FORMULAS, 60, 10,
    ENGINE (BACKWARD_FORMULAS), 0.8 },
  { "/fast/again", VG_FLOWING_AGAIN, 60, 12, ENGINE (WAVE_FIXED), 0.75 },
  { "/fast/costs", VG_FLOWING_COSTS, 60, 12, ENGINE (WAVE_FIXED), 0.45 },
  { "/fast/costs-with-rays", VG_FLOWING_COSTS | VG_FLOWING_RAYS | VG_FLOWING_AGAIN, 24, 12, RAYS,
    0.8 },
  { "/fast/costs-with-formulas", VG_FLOWING_COSTS | VG_FLOWING_FORMULAS | VG_FLOWING_AGAIN, 50, 12,
    ENGINE (WAVE_FORMULAS), 0.45 },
  { "/fast/costs-with-cycles", VG_FLOWING_COSTS | VG_FLOWING_CYCLES | VG_FLOWING_AGAIN, 50, 8,
    BACKWARD, 0.9 },
  { "/fast/clock", VG_FLOWING_CLOCK, 40, 12, ENGINE (WAVE_FIXED), 0.6 },
  { "/fast/clock-with-costs", VG_FLOWING_CLOCK | VG_FLOWING_COSTS | VG_FLOWING_AGAIN, 40, 12,
    ENGINE (WAVE_FIXED), 0.6 },
  { "/fast/clock-with-formulas", VG_FLOWING_CLOCK | VG_FLOWING_COSTS | VG_FLOWING_FORMULAS, 40, 8,
    ENGINE (WAVE_FORMULAS), 0.25 },
  { "/fast/sheets", VG_FLOWING_SHEETS | VG_FLOWING_AGAIN, 40, 12, ENGINE (WAVE_FIXED), 0.4 },
  { "/fast/sheets-with-rays", VG_FLOWING_SHEETS | VG_FLOWING_RAYS, 20, 12, RAYS, 0.15 },
  { "/fast/sheets-with-costly-rays",
    VG_FLOWING_SHEETS | VG_FLOWING_RAYS | VG_FLOWING_COSTS | VG_FLOWING_AGAIN, 20, 12, RAYS, 0.15 },
  { "/fast/sheets-with-formulas", VG_FLOWING_SHEETS | VG_FLOWING_FORMULAS | VG_FLOWING_AGAIN, 40, 8,
    ENGINE (WAVE_FORMULAS), 0.25 },
  { "/fast/sheets-with-cycles", VG_FLOWING_SHEETS | VG_FLOWING_CYCLES, 40, 8, BACKWARD, 0.9 },
};

static void
add_effort (VgEffort *total, VgEffort effort)
{
  for (VgEngine engine = 0; engine < VG_N_ENGINES; engine++)
    total->states[engine] += effort.states[engine];
}

static void
test_family (gconstpointer data)
{
  const Family *family = data;
  guint32 seeds = vg_test_count_seeds (family->seeds), turned = 0;
  VgEffort total = { 0 };

  for (guint32 seed = 0; seed < seeds; seed++)
    {
      g_autofree char *text = vg_flowing_game_dup_text (seed, family->kind, family->size);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_test_message ("seed %u", seed);
      VgEffort effort = compare (game, seed % 7);
      add_effort (&total, effort);
      turned += effort.turned;
    }
  g_assert_cmpfloat (get_share (total, family->engines), >=, family->share);
  if ((family->engines & BACKWARD) == 0 && family->kind < VG_FLOWING_CLOCK)
    g_assert_cmpuint (turned, >=, seeds / 5);
}

typedef struct
{
  const char *name;
  VgStrewnKind kind;
  int size;
  guint32 seeds;
  guint engines;
  double share;
} Maze;

static const Maze mazes[] = {
  { "/fast/strewn/steps", VG_STREWN_STEPS, 24, 40, BACKWARD, 1 },
  { "/fast/strewn/crowds", VG_STREWN_CROWD, 20, 6, BACKWARD, 1 },
  { "/fast/strewn/leaps", VG_STREWN_LEAPS, 90, 6, BACKWARD, 1 },
  { "/fast/strewn/rays", VG_STREWN_RAYS, 20, 60, ENGINE (BACKWARD_BEAMS), 0.9 },
  { "/fast/strewn/families", VG_STREWN_FAMILIES, 20, 60, ENGINE (BACKWARD_BEAMS), 0.7 },
  { "/fast/strewn/costs", VG_STREWN_COSTS | VG_STREWN_FAMILIES | VG_STREWN_RAYS, 18, 40, BACKWARD,
    0.9 },
  { "/fast/strewn/sheets", VG_STREWN_SHEETS | VG_STREWN_FAMILIES | VG_STREWN_RAYS, 14, 30,
    ENGINE (BACKWARD_BEAMS), 0.9 },
  { "/fast/strewn/costly-sheets", VG_STREWN_SHEETS | VG_STREWN_COSTS, 14, 20, BACKWARD, 1 },
};

static void
test_maze (gconstpointer data)
{
  const Maze *maze = data;
  VgEffort total = { 0 };

  for (guint32 seed = 0; seed < vg_test_count_seeds (maze->seeds); seed++)
    {
      g_autofree char *text = vg_strewn_game_dup_text (seed, maze->kind, maze->size);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autoptr (VgSolution) plain = solve (game, seed % 5, VG_METHOD_PLAIN, 1);
      g_autoptr (VgSolution) backward = solve (game, seed % 5, VG_METHOD_BACKWARD, 1 + seed % 2);

      g_test_message ("seed %u", seed);
      assert_same_values (backward, plain);
      add_effort (&total, vg_solution_get_effort (backward));
    }
  g_assert_cmpfloat (get_share (total, maze->engines), >=, maze->share);
}

static void
test_any_game (void)
{
  for (guint32 seed = 0; seed < vg_test_count_seeds (30); seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, VG_RANDOM_ALL, 28);
      g_test_message ("seed %u", seed);
      compare (game, seed % 5);
    }
}

static void
test_any_wider_game (void)
{
  for (guint32 seed = 0; seed < vg_test_count_seeds (20); seed++)
    {
      g_autoptr (VgGame) game =
          vg_random_game_new (seed, VG_RANDOM_WIDER & ~(seed % 2 == 0 ? VG_RANDOM_CYCLES : 0), 20);
      g_autoptr (GError) error = NULL;
      VgSolveOptions options = { .fixed_margin = TRUE,
                                 .margin = seed % 5,
                                 .method = VG_METHOD_PLAIN };
      g_autoptr (VgSolution) plain = vg_solve (game, &options, NULL, &error);

      g_test_message ("seed %u", seed);
      options.method = VG_METHOD_FASTEST;
      if (plain != NULL)
        compare (game, options.margin);
      else
        g_assert_null (vg_solve (game, &options, NULL, NULL));
    }
}

static void
test_examples (void)
{
  static const struct
  {
    const char *name;
    VgRect area;
    guint engines;
    double share;
  } examples[] = {
    { "extinction", { 0, 300, 0, 200 }, ENGINE (WAVE_FIXED), 0.95 },
    { "lanchester", { 0, 1, 0, 1 }, ENGINE (WAVE_FORMULAS), 0.95 },
    { "wythoff", { 0, 60, 0, 70 }, RAYS, 0.99 },
    { "standoff", { 0, 150, 0, 150 }, ENGINE (BACKWARD_FIXED), 0.95 },
    { "squad-car", { -70, 70, -70, 70 }, ENGINE (BACKWARD_FORMULAS), 0.49 },
    { "deadline", { 0, 70, 0, 70 }, ENGINE (WAVE_FORMULAS), 0.6 },
    { "three-heaps", { 0, 30, 0, 30 }, RAYS, 0.99 },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (VgGame) example = vg_test_load_game (examples[i].name);
      g_autoptr (VgGame) game = vg_game_with_area (example, examples[i].area);
      g_assert_cmpfloat (get_share (compare (game, 8), examples[i].engines), >=, examples[i].share);
    }
}

/* Large enough for the second thread, and for more than one span to a line. */
static void
test_large (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..40' y='0..20000' open='top'/><terminal x='0' payoff='y % 101 - 50'/>"
      "<vectogram name='a' player='both'><move dx='-1' dy='3'/><move dx='-1' dy='-2'/></vectogram>"
      "<zone vectogram='a'/>");
  VgEffort effort = compare (game, 2);

  g_assert_cmpfloat (get_share (effort, ENGINE (WAVE_FIXED)), >=, 0.9);
  g_assert_true (effort.helped);
}

/* A thin band carries play against the flow, to states whose values rest on most of the lattice. */
static void
test_gives_up (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..260' y='0..260'/><terminal x='0' payoff='y % 9 - 4'/><terminal y='0' "
      "payoff='x % 7 - 3'/>"
      "<vectogram name='a' player='both'><move dx='-1'/><move dx='-1' dy='-1'/></vectogram>"
      "<vectogram name='b' player='both'><move dx='1'/><move dx='-1' dy='-1'/></vectogram>"
      "<zone vectogram='a'/><zone vectogram='b' y='259..'/>");
  g_assert_cmpint (count_states (compare (game, 0), BACKWARD), ==, 2L * 260 * 260);
}

/* The tracks of these families do not fit, but the cells alone do. */
static void
test_short_of_memory (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..99' y='0..99' open=''/><terminal x='0' payoff='y % 9 - 4'/>"
      "<vectogram name='a' player='both'><move dx='-k' from='1' to='9'/>"
      "<move dx='-k' dy='k' from='1' to='9'/></vectogram><zone vectogram='a'/>");
  VgSolveOptions options = { .method = VG_METHOD_BACKWARD };
  g_autoptr (VgSolution) lean = vg_solve (game, &options, VG_TEST_BUDGET (200000), NULL);
  g_autoptr (VgSolution) roomy = vg_solve (game, &options, NULL, NULL);

  g_assert_cmpfloat (get_share (vg_solution_get_effort (lean), BACKWARD), ==, 0);
  g_assert_cmpfloat (get_share (vg_solution_get_effort (roomy), BACKWARD), ==, 1);
  assert_same_values (lean, roomy);
}

/* Unasked, the fast solver takes the games that flow, but on which a wave would be slow. */
static void
test_choice (void)
{
  static const char *const games[] = {
    "<wall where='(x*x + 3*y) % 17 == 0'/><vectogram name='a' player='both'><move dx='-3'/>"
    "<move dx='-1' dy='-2'/><move dx='-2' dy='-3'/></vectogram>",
    "<vectogram name='a' player='both'><move dx='-k' from='1' to='x / 2'/></vectogram>",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *text = g_strconcat ("<lattice x='0..399' y='0..199' open=''/>", games[i],
                                           "<zone vectogram='a'/>", NULL);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_autoptr (VgSolution) solution = solve (game, 0, VG_METHOD_FASTEST, 1);

      g_assert_cmpfloat (get_share (vg_solution_get_effort (solution), BACKWARD), ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    g_test_add_data_func (families[i].name, &families[i], test_family);
  for (gsize i = 0; i < G_N_ELEMENTS (mazes); i++)
    g_test_add_data_func (mazes[i].name, &mazes[i], test_maze);
  g_test_add_func ("/fast/any-game", test_any_game);
  g_test_add_func ("/fast/any-wider-game", test_any_wider_game);
  g_test_add_func ("/fast/examples", test_examples);
  g_test_add_func ("/fast/large", test_large);
  g_test_add_func ("/fast/gives-up", test_gives_up);
  g_test_add_func ("/fast/short-of-memory", test_short_of_memory);
  g_test_add_func ("/fast/choice", test_choice);
  return g_test_run ();
}
