/* Every fast path gives what the plain solver gives, and is really taken. */
#include "core/solve/optimal.h"
#include "core/solve/solve.h"
#include "tests/reference/random-game.h"
#include "tests/solve/flowing-game.h"
#include "tests/support/support.h"

static VgSolution *
solve (const VgGame *game, int64_t margin, VgMethod method, guint threads)
{
  g_autoptr (GError) error = NULL;
  VgSolveOptions options = {
    .fixed_margin = TRUE, .margin = margin, .method = method, .threads = threads
  };
  VgSolution *solution = vg_solve (game, &options, NULL, &error);
  g_assert_no_error (error);
  return solution;
}

static void
assert_same_values (const VgSolution *fast, const VgSolution *plain)
{
  VgRect area = vg_solution_get_area (plain), lattice = vg_solution_get_game (plain)->lattice;
  VgSummary counted = { .range = VG_BOUNDS_MISSING }, told = vg_solution_summarize (fast, lattice);

  for (VgState s = vg_state_make ((VgVec){ area.x0 }, VG_E); s.node.x <= area.x1; s.node.x++)
    for (s.node.y = area.y0; s.node.y <= area.y1; s.node.y++)
      for (s.mover = VG_E; s.mover <= VG_P; s.mover++)
        {
          VgBounds got = vg_solution_get (fast, s), wanted = vg_solution_get (plain, s);
          if (got.low != wanted.low || got.high != wanted.high)
            g_error ("(%" PRId64 ", %" PRId64 ") %s: %d..%d, not %d..%d", s.node.x, s.node.y,
                     vg_player_name (s.mover), got.low, got.high, wanted.low, wanted.high);
          if (!vg_rect_contains (lattice, s.node) || vg_bounds_are_missing (got))
            continue;
          gboolean exact = vg_bounds_are_exact (got), finite = exact && got.low != VG_INFINITY;
          counted.states++;
          counted.exact += exact;
          counted.infinite += exact && !finite;
          counted.sum += finite ? got.low : 0;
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
  VgBounds column[64];

  for (int64_t x = area.x0, n = 0; x <= area.x1; x++, n++)
    {
      VgState state = vg_state_make ((VgVec){ x, area.y0 + n % 5 }, (VgPlayer) (n % 2));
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
  const VgOptimal *moves = vg_optimal_reader_read (reader, state, &count);

  vg_solution_list_options (solution, state, options);
  for (guint i = 0; i < options->len; i++)
    {
      const VgOption *option = &g_array_index (options, VgOption, i);
      if (option->optimal == VG_VERDICT_NO || vg_move_is_stuck (&option->move))
        continue;
      g_assert_cmpuint (matched, <, count);
      g_assert_true (vg_vec_equal (moves[matched].step, option->move.step));
      g_assert_cmpint (moves[matched++].proved, ==, option->optimal == VG_VERDICT_YES);
    }
  g_assert_cmpuint (matched, ==, count);
}

static void
assert_reader_agrees (const VgSolution *solution, int64_t every)
{
  g_autoptr (VgOptimalReader) reader = vg_optimal_reader_new (solution);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect area = vg_rect_grow (vg_solution_get_area (solution), 1);

  for (VgState s = vg_state_make ((VgVec){ area.x0 }, VG_E); s.node.x <= area.x1; s.node.x += every)
    for (s.node.y = area.y0; s.node.y <= area.y1; s.node.y++)
      for (s.mover = VG_E; s.mover <= VG_P; s.mover++)
        assert_same_moves (solution, s, reader, options);
}

/* Returns the engines that the fast solver took. */
static VgEngines
compare (const VgGame *game, int64_t margin)
{
  g_autoptr (VgSolution) plain = solve (game, margin, VG_METHOD_PLAIN, 1);
  g_autoptr (VgSolution) portable = solve (game, margin, VG_METHOD_PORTABLE, 1);
  g_autoptr (VgSolution) fastest = solve (game, margin, VG_METHOD_FASTEST, 4);

  g_assert_cmpint (vg_solution_get_engines (plain), ==, VG_ENGINE_PLAIN);
  g_assert_cmpint (vg_solution_get_engines (portable), ==,
                   vg_solution_get_engines (fastest) & ~VG_ENGINE_THREADS);
  assert_same_values (portable, plain);
  assert_same_values (fastest, plain);
  assert_columns_read_alike (fastest);
  assert_reader_agrees (fastest, vg_rect_width (game->lattice) / 8 + 1);
  return vg_solution_get_engines (fastest);
}

static guint32
count_seeds (guint32 quick)
{
  return g_test_thorough () ? 30 * quick : quick;
}

typedef struct
{
  const char *name;
  VgFlowingKind kind;
  int size;
  guint32 seeds;
  VgEngines engines; /* that most such games take */
} Family;

static const Family families[] = {
  { "/fast/banded", VG_FLOWING_BANDED, 90, 40, VG_ENGINE_WAVE },
  { "/fast/rays", VG_FLOWING_RAYS, 30, 40, VG_ENGINE_WAVE | VG_ENGINE_RAYS },
  { "/fast/formulas", VG_FLOWING_FORMULAS, 70, 25, VG_ENGINE_WAVE | VG_ENGINE_FORMULAS },
  { "/fast/cycles", VG_FLOWING_CYCLES, 70, 25, VG_ENGINE_GRAPH },
  { "/fast/cycles-with-formulas", VG_FLOWING_CYCLES | VG_FLOWING_FORMULAS, 60, 20,
    VG_ENGINE_GRAPH | VG_ENGINE_FORMULAS },
};

static void
test_family (gconstpointer data)
{
  const Family *family = data;
  guint32 seeds = count_seeds (family->seeds), taken = 0, turned = 0;

  for (guint32 seed = 0; seed < seeds; seed++)
    {
      g_autofree char *text = vg_flowing_game_dup_text (seed, family->kind, family->size);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_test_message ("seed %u", seed);
      VgEngines engines = compare (game, seed % 7);
      taken += (engines & family->engines) == family->engines;
      turned += (engines & VG_ENGINE_TURNED) != 0;
    }
  g_assert_cmpuint (taken, >=, seeds * 3 / 4);
  if (family->engines & VG_ENGINE_WAVE)
    g_assert_cmpuint (turned, >=, seeds / 5);
}

static void
test_any_game (void)
{
  for (guint32 seed = 0; seed < count_seeds (120); seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, VG_RANDOM_ALL, 28);
      g_test_message ("seed %u", seed);
      g_assert_cmpint (compare (game, seed % 5) & (VG_ENGINE_WAVE | VG_ENGINE_GRAPH), !=, 0);
    }
}

static void
test_examples (void)
{
  static const struct
  {
    const char *name;
    VgRect area;
    VgEngines engines;
  } examples[] = {
    { "extinction", { 0, 300, 0, 200 }, VG_ENGINE_WAVE },
    { "lanchester", { 0, 1, 0, 1 }, VG_ENGINE_WAVE | VG_ENGINE_FORMULAS },
    { "wythoff", { 0, 60, 0, 70 }, VG_ENGINE_WAVE | VG_ENGINE_RAYS | VG_ENGINE_TURNED },
    { "standoff", { 0, 150, 0, 150 }, VG_ENGINE_GRAPH },
    { "squad-car", { -70, 70, -70, 70 }, VG_ENGINE_GRAPH | VG_ENGINE_FORMULAS },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      g_autoptr (VgGame) example = vg_test_load_game (examples[i].name);
      g_autoptr (VgGame) game = vg_game_with_area (example, examples[i].area);
      g_assert_cmphex (compare (game, 8), ==, examples[i].engines);
    }
}

/* Large enough for the second thread, and for more than one span to a line. */
static void
test_large (void)
{
  g_autoptr (VgGame) example = vg_test_load_game ("extinction");
  g_autoptr (VgGame) game = vg_game_with_area (example, (VgRect){ 0, 40, 0, 20000 });
  g_assert_cmphex (compare (game, 2), ==, VG_ENGINE_WAVE | VG_ENGINE_THREADS);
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
  g_assert_cmphex (compare (game, 0), ==, VG_ENGINE_GRAPH);
}

/* The graph does not fit, but the plain solver's small sets do. */
static void
test_short_of_memory (void)
{
  g_autoptr (VgGame) example = vg_test_load_game ("standoff");
  g_autoptr (VgGame) game = vg_game_with_area (example, (VgRect){ 0, 99, 0, 99 });
  g_autoptr (VgSolution) lean = vg_solve (game, &(VgSolveOptions){ .memory = 200000 }, NULL, NULL);
  g_autoptr (VgSolution) roomy = vg_solve (game, NULL, NULL, NULL);

  g_assert_cmphex (vg_solution_get_engines (lean), ==, VG_ENGINE_PLAIN);
  g_assert_cmphex (vg_solution_get_engines (roomy), ==, VG_ENGINE_GRAPH);
  assert_same_values (lean, roomy);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (families); i++)
    g_test_add_data_func (families[i].name, &families[i], test_family);
  g_test_add_func ("/fast/any-game", test_any_game);
  g_test_add_func ("/fast/examples", test_examples);
  g_test_add_func ("/fast/large", test_large);
  g_test_add_func ("/fast/gives-up", test_gives_up);
  g_test_add_func ("/fast/short-of-memory", test_short_of_memory);
  return g_test_run ();
}
