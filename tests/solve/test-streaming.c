/* A solution is read on one thread while another fills it. */
#include "core/solve/solve.h"
#include "tests/solve/flowing-game.h"
#include "tests/support/support.h"

#include <gio/gio.h>
#include <pthread.h>

#define MOST_SHEETS 16

typedef struct
{
  GCancellable *cancellable; /* if set, it is cancelled at the first report */
  pthread_mutex_t lock;      /* ThreadSanitizer cannot see into a GMutex */
  VgSolution *latest;
  VgRect finished[MOST_SHEETS];
  int batches;
  int stop;
  VgSolution *truth;
} Watch;

static void
assert_finished_edge_is_final (const VgSolution *solution, const VgSolution *truth, VgSheet sheet)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect r = vg_solution_get_finished (solution, sheet);

  for (int64_t i = 0; !vg_rect_is_empty (r) && i < 64; i++)
    {
      int64_t x = r.x0 + i / 8 * (r.x1 - r.x0) / 7, y = r.y0 + i / 8 * (r.y1 - r.y0) / 7;
      VgVec edges[] = { { r.x0, y }, { r.x1, y }, { x, r.y0 }, { x, r.y1 } };
      VgState state = vg_state_make (edges[i / 2 % 4], sheet, (VgPlayer) (i % 2));
      VgBounds got = vg_solution_get (solution, state), value = vg_solution_get (truth, state);
      g_assert_cmpmem (&got, sizeof got, &value, sizeof value);
      vg_solution_list_options (solution, state, options, NULL, NULL);
      vg_solution_list_options (truth, state, wanted, NULL, NULL);
      g_assert_cmpuint (options->len, ==, wanted->len);
      for (guint o = 0; o < options->len; o++)
        g_assert_cmpmem (&g_array_index (options, VgOption, o).outcome, sizeof got,
                         &g_array_index (wanted, VgOption, o).outcome, sizeof got);
    }
}

static void
on_growth (const VgSolution *solution, gpointer data)
{
  Watch *watch = data;
  const VgSheets *sheets = &vg_solution_get_game (solution)->sheets;
  gboolean grew = FALSE;

  g_cancellable_cancel (watch->cancellable);
  VG_FOR_SHEETS (sheet, sheets)
    {
      VgRect now = vg_solution_get_finished (solution, sheet);
      VgRect *before = &watch->finished[vg_sheets_find (sheets, sheet)];

      if (vg_rect_is_empty (now) && vg_rect_is_empty (*before))
        continue;
      g_assert_true (vg_rect_is_empty (*before) || vg_rect_holds (now, *before));
      if (!vg_rect_equal (now, *before))
        assert_finished_edge_is_final (solution, watch->truth, sheet);
      grew |= !vg_rect_equal (now, *before);
      *before = now;
    }
  watch->batches += grew;
  if (solution != watch->latest)
    {
      pthread_mutex_lock (&watch->lock);
      g_clear_pointer (&watch->latest, vg_solution_unref);
      watch->latest = vg_solution_ref (solution);
      pthread_mutex_unlock (&watch->lock);
    }
}

static void
on_fraction (double fraction, gpointer data)
{
  g_assert_cmpint (fraction == 1, ==, vg_solution_is_complete (((Watch *) data)->latest));
}

static gpointer
read_along (gpointer data)
{
  Watch *watch = data;
  while (!g_atomic_int_get (&watch->stop))
    {
      pthread_mutex_lock (&watch->lock);
      g_autoptr (VgSolution) solution =
          watch->latest != NULL ? vg_solution_ref (watch->latest) : NULL;
      pthread_mutex_unlock (&watch->lock);
      if (solution != NULL)
        VG_FOR_SHEETS (sheet, &vg_solution_get_game (solution)->sheets)
          assert_finished_edge_is_final (solution, watch->truth, sheet);
      g_thread_yield ();
    }
  return NULL;
}

/* Returns the number of batches, or -1 if the solve was cancelled. */
static int
watch_solve (const VgGame *game, VgMethod method, GCancellable *cancellable)
{
  g_autoptr (GError) error = NULL;
  VgSolveOptions options = { .fixed_margin = TRUE, .margin = 3 };
  g_autoptr (VgSolution) truth = vg_solve (game, &options, NULL, NULL);
  Watch watch = { .cancellable = cancellable, .lock = PTHREAD_MUTEX_INITIALIZER, .truth = truth };
  for (int i = 0; i < MOST_SHEETS; i++)
    watch.finished[i] = VG_RECT_EMPTY;
  GThread *reader = g_thread_new ("reader", read_along, &watch);

  options.method = method;
  options.watch = on_growth;
  options.watch_data = &watch;
  g_autoptr (VgSolution) solution = vg_solve (
      game, &options, &(VgContext){ cancellable, on_fraction, &watch, .threads = 2 }, &error);
  g_atomic_int_set (&watch.stop, TRUE);
  g_thread_join (reader);
  g_assert_cmpint (vg_solution_is_complete (watch.latest), ==, solution != NULL);
  vg_solution_unref (watch.latest);
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? -1 : watch.batches;
}

static void
test_batches (void)
{
  for (guint32 seed = 0; seed < 16; seed++)
    {
      static const VgFlowingKind kinds[] = { VG_FLOWING_BANDED, VG_FLOWING_FORMULAS,
                                             VG_FLOWING_CYCLES, VG_FLOWING_BANDED };
      g_autofree char *text = vg_flowing_game_dup_text (seed, kinds[seed % 4], 80);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_test_message ("seed %u", seed);
      /* Among cycles, all comes at once. */
      g_assert_cmpint (
          watch_solve (game, seed % 5 == 0 ? VG_METHOD_PLAIN : VG_METHOD_FASTEST, NULL), >,
          kinds[seed % 4] != VG_FLOWING_CYCLES);
    }
}

static void
test_sheets (void)
{
  for (guint32 seed = 0; seed < 10; seed++)
    {
      static const VgFlowingKind kinds[] = { VG_FLOWING_CLOCK, VG_FLOWING_SHEETS | VG_FLOWING_COSTS,
                                             VG_FLOWING_SHEETS | VG_FLOWING_CYCLES };
      g_autofree char *text = vg_flowing_game_dup_text (seed, kinds[seed % 3], 50);
      g_autoptr (VgGame) game = vg_test_read_game (text);
      g_test_message ("seed %u", seed);
      g_assert_cmpint (
          watch_solve (game, seed % 5 == 0 ? VG_METHOD_PLAIN : VG_METHOD_FASTEST, NULL), >,
          seed % 3 == 0);
    }
}

static void
test_cancel (void)
{
  static const struct
  {
    const char *name;
    int64_t size;
    VgMethod method;
  } cases[] = { { "extinction", 1500, VG_METHOD_FASTEST }, { "extinction", 300, VG_METHOD_PLAIN },
                { "standoff", 300, VG_METHOD_FASTEST },    { "deadline", 300, VG_METHOD_FASTEST },
                { "long-war", 200, VG_METHOD_FASTEST },    { "lanchester", 1, VG_METHOD_FASTEST } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (VgGame) example = vg_test_load_game (cases[i].name);
      g_autoptr (VgGame) game =
          vg_game_with_area (example, (VgRect){ 0, cases[i].size, 0, cases[i].size });
      g_assert_cmpint (watch_solve (game, cases[i].method, cancellable), ==, -1);
    }
}

/* A smaller map has too few rows for threads to share. The sum is that of the benchmark's baseline.
 */
static void
test_tokens_share_rows (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("big-maze");
  g_autoptr (VgGame) game = vg_game_with_value (small, "n", VG_WHOLE (44), NULL);
  g_autoptr (VgSolution) solution = vg_solve (game, NULL, &(VgContext){ .threads = 3 }, NULL);

  g_assert_cmpint (vg_solution_summarize (solution, game->lattice, NULL).sum, ==, 134165318);
}

static void
test_chance_shares_columns (void)
{
  static const char *const games[][3] = { { "duel", "n", "140" }, { "pig", "goal", "25" } };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (VgGame) small = vg_test_load_game (games[i][0]);
      g_autoptr (VgGame) game = vg_game_with_value (
          small, games[i][1], VG_WHOLE (g_ascii_strtoll (games[i][2], NULL, 10)), NULL);
      g_autoptr (VgSolution) alone = vg_solve (game, NULL, &(VgContext){ .threads = 1 }, NULL);
      g_autoptr (VgSolution) shared = vg_solve (game, NULL, &(VgContext){ .threads = 3 }, NULL);
      g_autoptr (GArray) states = vg_test_list_states (game, game->lattice);
      VgSummary summary = vg_solution_summarize (shared, game->lattice, NULL);

      g_assert_cmpint (summary.exact, ==, summary.states);
      g_assert_cmpfloat (summary.real_sum, ==,
                         vg_solution_summarize (alone, game->lattice, NULL).real_sum);
      VG_FOR_EACH (const VgState, state, states)
        {
          VgBounds got = vg_solution_get_proof (shared, *state),
                   wanted = vg_solution_get_proof (alone, *state);
          g_assert_cmpmem (&got, sizeof got, &wanted, sizeof wanted);
        }
      if (i == 0)
        g_assert_cmpint (watch_solve (game, VG_METHOD_FASTEST, NULL), >, 1);
    }

  g_autoptr (VgGame) faulty = vg_test_read_game (
      "<lattice x='0..200' y='0..200'/><vectogram name='v' player='both'><move name='m'>"
      "<outcome dx='-1' weight='if(x == 9, 199 - y, x != 10) - (x == "
      "10)'/></move></vectogram><zone vectogram='v'/>");
  g_autoptr (GError) error = NULL;
  g_assert_null (vg_solve (faulty, NULL, &(VgContext){ .threads = 3 }, &error));
  vg_test_assert_contains (error->message, "at (9, 200)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/streaming/batches", test_batches);
  g_test_add_func ("/streaming/sheets", test_sheets);
  g_test_add_func ("/streaming/tokens-share-rows", test_tokens_share_rows);
  g_test_add_func ("/streaming/chance-shares-columns", test_chance_shares_columns);
  g_test_add_func ("/streaming/cancel", test_cancel);
  return g_test_run ();
}
