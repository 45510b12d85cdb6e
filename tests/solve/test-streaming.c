/* A solution is read on one thread while another fills it. */
#include "core/solve/solve.h"
#include "tests/solve/flowing-game.h"
#include "tests/support/support.h"

#include <pthread.h>

typedef struct
{
  GCancellable *cancellable; /* if set, it is cancelled at the first report */
  pthread_mutex_t lock;      /* ThreadSanitizer cannot see into a GMutex */
  VgSolution *latest;
  VgRect finished;
  int batches;
  int stop;
  VgSolution *truth;
} Watch;

static void
assert_finished_edge_is_final (const VgSolution *solution, const VgSolution *truth)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect r = vg_solution_get_finished (solution, VG_FLAT);

  for (int64_t i = 0; !vg_rect_is_empty (r) && i < 64; i++)
    {
      int64_t x = r.x0 + i / 8 * (r.x1 - r.x0) / 7, y = r.y0 + i / 8 * (r.y1 - r.y0) / 7;
      VgVec edges[] = { { r.x0, y }, { r.x1, y }, { x, r.y0 }, { x, r.y1 } };
      VgState state = vg_state_make (edges[i / 2 % 4], VG_FLAT, (VgPlayer) (i % 2));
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
  VgRect finished = vg_solution_get_finished (solution, VG_FLAT);

  g_cancellable_cancel (watch->cancellable);
  assert_finished_edge_is_final (solution, watch->truth);
  if (solution == watch->latest)
    {
      g_assert_true (vg_rect_is_empty (watch->finished)
                     || vg_rect_equal (vg_rect_union (finished, watch->finished), finished));
      watch->batches += vg_rect_size (finished) > vg_rect_size (watch->finished);
    }
  else
    {
      pthread_mutex_lock (&watch->lock);
      g_clear_pointer (&watch->latest, vg_solution_unref);
      watch->latest = vg_solution_ref (solution);
      pthread_mutex_unlock (&watch->lock);
    }
  watch->finished = finished;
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
        assert_finished_edge_is_final (solution, watch->truth);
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
      g_assert_cmpint (
          watch_solve (game, seed % 5 == 0 ? VG_METHOD_PLAIN : VG_METHOD_FASTEST, NULL), >, 1);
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
  } cases[] = { { "extinction", 1500, VG_METHOD_FASTEST },
                { "extinction", 300, VG_METHOD_PLAIN },
                { "standoff", 300, VG_METHOD_FASTEST },
                { "lanchester", 1, VG_METHOD_FASTEST } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (VgGame) example = vg_test_load_game (cases[i].name);
      g_autoptr (VgGame) game =
          vg_game_with_area (example, (VgRect){ 0, cases[i].size, 0, cases[i].size });
      g_assert_cmpint (watch_solve (game, cases[i].method, cancellable), ==, -1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/streaming/batches", test_batches);
  g_test_add_func ("/streaming/cancel", test_cancel);
  return g_test_run ();
}
