/* Jobs that share one budget and one cache. It is also run under ThreadSanitizer. */
#include "core/analysis/barrier/direct.h"
#include "core/analysis/cache-private.h"
#include "core/analysis/lengths.h"
#include "core/analysis/paths.h"
#include "core/analysis/stages.h"
#include "core/base/runner.h"
#include "tests/support/support.h"

#define N_THREADS 4
#define MEGABYTE (1 << 20)

/* The values are proved at once, but stages and lengths need the terminal far past the open side.
 */
#define FAR_END                                                                                    \
  "<lattice x='0..9' y='0..9' open='right'/><terminal x='300'/><terminal x='0' payoff='-1'/>"      \
  "<vectogram name='v' player='both'><move dx='1'/></vectogram><zone vectogram='v'/>"

static void
run_threads (GThreadFunc func, gpointer data, gpointer results[N_THREADS])
{
  GThread *threads[N_THREADS];
  for (int i = 0; i < N_THREADS; i++)
    threads[i] = g_thread_new ("asker", func, data);
  for (int i = 0; i < N_THREADS; i++)
    results[i] = g_thread_join (threads[i]);
}

static gpointer
take_much (gpointer context)
{
  for (int i = 0; i < 1000; i++)
    {
      int *grown = NULL;
      if (vg_memory_reserve (context, &grown, 10, NULL))
        vg_memory_reserve (context, &grown, 1000, NULL);
      vg_memory_free (grown);
    }
  return vg_memory_alloc (context, 3, MEGABYTE, NULL);
}

static void
test_budget_is_shared (void)
{
  VgBudget budget = { 7 * (guint64) MEGABYTE };
  gpointer blocks[N_THREADS];
  int granted = 0;

  run_threads (take_much, &(VgContext){ .budget = &budget }, blocks);
  g_assert_cmpuint (budget.used, ==, 6 * (guint64) MEGABYTE);
  for (int i = 0; i < N_THREADS; i++)
    {
      granted += blocks[i] != NULL;
      vg_memory_free (blocks[i]);
    }
  g_assert_cmpint (granted, ==, 2);
  g_assert_cmpuint (budget.used, ==, 0);
}

/* What a result holds is counted for as long as it lives, and no longer. */
static void
test_results_stay_counted (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("standoff");
  VgBudget *shared = vg_budget_get_shared ();
  VgCache *cache = vg_cache_solve (game, NULL, NULL, NULL);
  guint64 solved = shared->used;

  g_assert_cmpfloat ((double) solved, >=, 8 * vg_rect_size (game->lattice));
  VgStages *stages = vg_stages_find (cache, NULL, NULL, NULL, NULL);
  vg_lengths_unref (vg_lengths_find (cache, NULL, NULL, VG_LENGTHS_ALL, NULL, NULL));
  vg_barrier_unref (vg_barrier_find (cache, NULL, VG_FLAT, VG_E, NULL, NULL));
  vg_barrier_unref (vg_direct_find (cache, NULL, VG_P, NULL, NULL));
  vg_paths_unref (vg_paths_find (cache, vg_state_make ((VgVec){ 3, 3 }, VG_FLAT, VG_E),
                                 VG_BREADTH_PICTURE, NULL, NULL, NULL));
  g_assert_cmpuint (shared->used, >, solved);
  vg_cache_unref (cache);
  g_assert_cmpuint (shared->used, >, 0);
  vg_stages_unref (stages);
  g_assert_cmpuint (shared->used, ==, 0);
}

static void
count_solves (const VgSolution *solution, gpointer count)
{
  g_atomic_int_add ((int *) count, vg_solution_is_complete (solution));
}

static gpointer
ask_everything (gpointer cache)
{
  static int turn;
  VgState start = vg_state_make ((VgVec){ 1, g_atomic_int_add (&turn, 1) }, VG_FLAT, VG_E);
  g_autoptr (VgPaths) paths = vg_paths_find (cache, start, VG_BREADTH_PICTURE, NULL, NULL, NULL);
  g_autoptr (VgLengths) lengths = vg_lengths_find (cache, NULL, NULL, VG_LENGTHS_ALL, NULL, NULL);

  g_assert_cmpint (vg_paths_get_length (paths), ==, 299);
  g_assert_cmpint (vg_lengths_get (lengths, start), ==, 299);
  return vg_stages_find (cache, NULL, NULL, NULL, NULL);
}

static void
test_each_answer_once (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (FAR_END);
  int solves = 0;
  g_autoptr (VgCache) cache = vg_cache_solve (
      game, &(VgSolveOptions){ .watch = count_solves, .watch_data = &solves }, NULL, NULL);
  gpointer stages[N_THREADS];

  run_threads (ask_everything, cache, stages);
  for (int i = 0; i < N_THREADS; i++)
    {
      g_assert_true (stages[i] == stages[0]);
      g_assert_null (vg_stages_get_warning (stages[i]));
      vg_stages_unref (stages[i]);
    }
  /* The margins 32, 128 and 512. */
  g_assert_cmpint (solves, ==, 3);
}

static int attempts; /* atomic */

/* The first attempt goes on until it is cancelled. */
static gpointer
dawdle (const VgAttempt *attempt, GError **error)
{
  if (g_atomic_int_add (&attempts, 1) > 0)
    return g_atomic_rc_box_new0 (int);
  while (!vg_context_is_stopped (attempt->context, error))
    g_usleep (100);
  return NULL;
}

typedef struct
{
  VgCache *cache;
  VgContext context;
} Asker;

static gpointer
ask_dawdler (gpointer data)
{
  static const VgAnalysis analysis = { dawdle, g_atomic_rc_box_release };
  Asker *asker = data;
  return vg_cache_ask (asker->cache, &analysis, (VgQuestion){ 0 }, &asker->context, NULL);
}

static void
test_waiters_outlive_a_cancellation (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (FAR_END);
  g_autoptr (VgCache) cache = vg_cache_solve (game, NULL, NULL, NULL);
  g_autoptr (GCancellable) of_first = g_cancellable_new (), of_second = g_cancellable_new ();
  Asker askers[] = { { cache, { of_first } }, { cache, { of_second } }, { cache } };
  GThread *first = g_thread_new ("first", ask_dawdler, &askers[0]);

  while (g_atomic_int_get (&attempts) == 0)
    g_usleep (100);
  GThread *second = g_thread_new ("second", ask_dawdler, &askers[1]);
  GThread *third = g_thread_new ("third", ask_dawdler, &askers[2]);
  g_usleep (5000);
  g_cancellable_cancel (of_second);
  g_assert_null (g_thread_join (second));
  g_assert_cmpint (g_atomic_int_get (&attempts), ==, 1);
  g_cancellable_cancel (of_first);
  g_assert_null (g_thread_join (first));
  gpointer answer = g_thread_join (third);
  g_assert_nonnull (answer);
  g_atomic_rc_box_release (answer);
}

static void
test_kept_answers_give_way (void)
{
  g_autoptr (VgGame) game =
      vg_test_read_game ("<rules stuck='lose'/><lattice x='0..99' y='0..99'/>");
  VgBudget budget = { 0 };
  VgContext context = { .budget = &budget };
  g_autoptr (VgCache) cache = vg_cache_solve (game, NULL, NULL, NULL);
  g_autoptr (GError) error = NULL;
  VgRect part = { 0, 98, 0, 99 };

  vg_stages_unref (vg_stages_find (cache, &part, NULL, &context, NULL));
  budget.limit = budget.used * 7 / 4;
  g_autoptr (VgStages) stages = vg_stages_find (cache, NULL, NULL, &context, &error);
  g_assert_no_error (error);
  /* One that is in use cannot. */
  g_assert_null (vg_stages_find (cache, &part, NULL, &context, &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_MEMORY);
}

typedef struct
{
  gboolean lingers;
  gpointer block;
  int has_block; /* atomic */
} Hog;

static gboolean
hog_run (gpointer data, const VgContext *context, GError **error)
{
  Hog *hog = data;

  hog->block = vg_memory_alloc (context, 6, MEGABYTE, error);
  g_atomic_int_set (&hog->has_block, hog->block != NULL);
  while (hog->lingers && !vg_context_is_stopped (context, NULL))
    g_usleep (100);
  g_usleep (hog->lingers ? 50000 : 0);
  return hog->block != NULL;
}

static void
hog_free (gpointer hog)
{
  vg_memory_free (((Hog *) hog)->block);
}

/* After an edit, the new solve is not refused for memory that the last game's jobs still hold. */
static void
test_waits_for_abandoned_jobs (void)
{
  static const VgJobFuncs funcs = { hog_run, NULL, hog_free };
  g_autoptr (VgRunner) one = vg_runner_new (), other = vg_runner_new ();
  Hog old = { .lingers = TRUE }, refused = { 0 }, patient = { 0 };

  vg_budget_get_shared ()->limit = 10 * (guint64) MEGABYTE;
  vg_runner_start (one, NULL, &funcs, &old, NULL);
  while (!g_atomic_int_get (&old.has_block))
    g_usleep (100);
  vg_runner_start (other, NULL, &funcs, &refused, NULL);
  while (vg_runner_is_busy (other))
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (refused.has_block);

  vg_runner_abandon (one);
  vg_runner_start (other, NULL, &funcs, &patient, NULL);
  vg_runner_wait_for_all ();
  g_assert_true (patient.has_block);
  g_assert_cmpuint (vg_budget_get_shared ()->used, ==, 0);
  vg_budget_get_shared ()->limit = 0;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/budget/is-shared", test_budget_is_shared);
  g_test_add_func ("/budget/results-stay-counted", test_results_stay_counted);
  g_test_add_func ("/budget/waits-for-abandoned-jobs", test_waits_for_abandoned_jobs);
  g_test_add_func ("/cache/each-answer-once", test_each_answer_once);
  g_test_add_func ("/cache/waiters-outlive-a-cancellation", test_waiters_outlive_a_cancellation);
  g_test_add_func ("/cache/kept-answers-give-way", test_kept_answers_give_way);
  return g_test_run ();
}
