/* The hand-over between the main thread and the workers. It is also run under ThreadSanitizer. */
#include "tests/document/common.h"

/* ---- Runners ---- */

typedef struct
{
  GThread *main_thread;
  int began, freed; /* atomic */
  int reported, last, ticks;
  gboolean cancelled;
} Tally;

typedef struct
{
  Tally *tally;
  int number, square;
  gboolean endless;
} Work;

static gboolean
work_run (gpointer data, const VgContext *context, GError **error)
{
  Work *work = data;
  g_assert_true (g_thread_self () != work->tally->main_thread);
  /* Every earlier job, whether it ran or not, has given its memory back. */
  g_assert_cmpint (g_atomic_int_get (&work->tally->freed), >=, work->number);
  g_atomic_int_inc (&work->tally->began);
  while (work->endless && !vg_context_is_stopped (context, NULL))
    {
      vg_context_report (context, 0.25);
      g_usleep (1000);
    }
  work->square = work->number * work->number;
  return !vg_context_is_stopped (context, error);
}

static void
work_done (gpointer data, const GError *error, gpointer user_data)
{
  Work *work = data;
  g_assert_true (g_thread_self () == work->tally->main_thread);
  work->tally->reported++;
  work->tally->last = work->square;
  work->tally->cancelled = g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
work_progress (gpointer data, gpointer user_data)
{
  ((Work *) data)->tally->ticks++;
}

static void
work_free (gpointer data)
{
  Work *work = data;
  g_assert_true (g_thread_self () != work->tally->main_thread);
  g_atomic_int_inc (&work->tally->freed);
  g_free (work);
}

static void
start_work (VgRunner *runner, Tally *tally, int number, gboolean endless)
{
  static const VgJobFuncs funcs = { work_run, work_done, work_free, TRUE, work_progress };
  Work work = { .tally = tally, .number = number, .endless = endless };
  vg_runner_start (runner, "Working", &funcs, g_memdup2 (&work, sizeof work), NULL);
}

static void
test_only_the_last_job_reports (void)
{
  Tally tally = { g_thread_self () };
  g_autoptr (VgRunner) runner = vg_runner_new ();
  start_work (runner, &tally, 0, TRUE);
  TURN_UNTIL (tally.ticks > 0);
  for (int number = 1; number <= 50; number++)
    start_work (runner, &tally, number, number < 50);
  vg_runner_wait_for_all ();
  g_assert_cmpint (tally.reported, ==, 1);
  g_assert_cmpint (tally.last, ==, 2500);
  g_assert_cmpint (g_atomic_int_get (&tally.began), ==, 2);
  g_assert_cmpint (g_atomic_int_get (&tally.freed), ==, 51);
}

static void
test_cancel_reports (void)
{
  Tally tally = { g_thread_self () };
  g_autoptr (VgRunner) runner = vg_runner_new ();
  start_work (runner, &tally, 0, TRUE);
  TURN_UNTIL (tally.ticks > 0);
  g_assert_cmpstr (vg_runner_get_label (runner), ==, "Working");
  g_assert_cmpfloat (vg_runner_get_progress (runner), ==, 0.25);
  vg_runner_cancel (runner);
  vg_runner_wait_for_all ();
  g_assert_true (tally.cancelled);
  g_assert_false (vg_runner_is_busy (runner));
}

static void
test_dropped_runner_is_silent (void)
{
  Tally tally = { g_thread_self () };
  VgRunner *runner = vg_runner_new ();
  start_work (runner, &tally, 0, TRUE);
  TURN_UNTIL (tally.ticks > 0);
  start_work (runner, &tally, 1, TRUE);
  g_object_unref (runner);
  vg_runner_wait_for_all ();
  g_assert_cmpint (tally.reported, ==, 0);
  g_assert_cmpint (g_atomic_int_get (&tally.freed), ==, 2);
}

/* ---- The background solve ---- */

/* Whatever is not marked stale must be the truth about the game on show. From (1, 5), E ends the
 * game on the y axis at 5 at best. */
static void
check_picture (VgDocument *document)
{
  const VgGame *game = vg_document_get_game (document);
  VgFigure figure = vg_document_get_figure (document);
  if (figure.solution == NULL || figure.stale)
    {
      g_assert_null (vg_document_get_solution (document));
      return;
    }
  g_assert_cmpint (get_scale (vg_solution_get_game (figure.solution)), ==, get_scale (game));
  VgBounds bounds =
      vg_solution_get (figure.solution, vg_state_make ((VgVec){ 1, 5 }, VG_FLAT, VG_E));
  if (vg_solution_is_complete (figure.solution) || !vg_bounds_are_missing (bounds))
    g_assert_cmpfloat (bounds.low, ==, 5 * get_scale (game));
}

static VgDocument *
new_checked_document (const VgGame *game)
{
  VgDocument *document = vg_document_new (game, NULL);
  g_signal_connect (document, "game-changed", G_CALLBACK (check_picture), NULL);
  g_signal_connect (document, "solve-changed", G_CALLBACK (check_picture), NULL);
  g_signal_connect (document, "picture-changed", G_CALLBACK (check_picture), NULL);
  return document;
}

static void
test_fast_edits_leave_nothing_stale (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (VgGame) game = new_scaled_game (60);
  g_autoptr (VgDocument) document = new_checked_document (game);
  int overtaken = 0;
  for (int edit = 2; edit < 400; edit++)
    {
      g_autoptr (VgGame) next = with_scale (game, edit);
      overtaken += vg_document_get_solve_state (document) == VG_SOLVE_RUNNING;
      int kind = g_rand_int_range (rand, 0, 4);
      if (kind == 0)
        vg_document_preview (document, next);
      else if (kind == 1)
        vg_document_undo (document);
      else
        vg_document_commit (document, next, "Scale");

      if (edit % 40 == 0)
        TURN_UNTIL (vg_document_is_settled (document));
      g_usleep ((gulong) g_rand_int_range (rand, 0, 1500));
      for (int turns = g_rand_int_range (rand, 0, 4); turns > 0; turns--)
        g_main_context_iteration (NULL, FALSE);
      check_picture (document);
    }
  g_assert_cmpint (overtaken, >, 50);

  TURN_UNTIL (vg_document_is_settled (document));
  check_picture (document);
  g_assert_nonnull (vg_document_get_solution (document));
  g_assert_nonnull (vg_document_get_workings (document));
}

static void
test_last_result_stays_as_stale (void)
{
  g_autoptr (VgGame) game = new_scaled_game (10);
  g_autoptr (VgGame) next = with_scale (game, 2);
  g_autoptr (VgDocument) document = new_checked_document (game);
  TURN_UNTIL (vg_document_is_settled (document));
  const VgSolution *first = vg_document_get_solution (document);

  vg_document_preview (document, next);
  g_assert_true (vg_document_get_figure (document).stale);
  g_assert_true (vg_document_get_figure (document).solution == first);
  g_assert_null (vg_document_get_solution_so_far (document));

  TURN_UNTIL (vg_document_is_settled (document));
  const VgSolution *second = vg_document_get_solution (document);
  vg_document_commit (document, next, "Scale");
  g_assert_true (vg_document_get_solution (document) == second);
}

/* Large enough that the solver is still at work when it is told to stop. */
static VgDocument *
new_busy_document (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("standoff");
  g_autoptr (VgGame) large = vg_game_with_area (game, (VgRect){ 0, 1500, 0, 1500 });
  return vg_document_new (large, NULL);
}

static void
test_cancel_and_solve_again (void)
{
  g_autoptr (VgDocument) document = new_busy_document ();
  vg_runner_cancel (vg_document_get_activity (document));
  TURN_UNTIL (vg_document_is_settled (document));
  g_assert_cmpint (vg_document_get_solve_state (document), ==, VG_SOLVE_CANCELLED);
  g_assert_null (vg_document_get_solution (document));
  g_assert_null (vg_document_get_activity (document));

  vg_document_solve (document);
  g_assert_cmpint (vg_document_get_solve_state (document), ==, VG_SOLVE_RUNNING);
  g_assert_nonnull (vg_document_get_activity (document));
}

static void
fail_cb (void)
{
  g_error ("a closed document has emitted a signal");
}

static void
test_close_in_mid_solve (void)
{
  g_autoptr (VgDocument) document = new_busy_document ();
  TURN_UNTIL (vg_document_get_solution_so_far (document) != NULL);
  g_signal_connect (document, "picture-changed", G_CALLBACK (fail_cb), NULL);
  g_signal_connect (document, "solve-changed", G_CALLBACK (fail_cb), NULL);
  vg_document_close (document);
  vg_runner_wait_for_all ();
  g_assert_null (vg_document_get_activity (document));
}

static void
test_failure_shows_no_values (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<lattice x='0..5' y='0..5'/> <terminal x='0' payoff='6 / (y - 3)'/>"
      "<vectogram name='A' player='both'><move dx='-1'/></vectogram> <zone vectogram='A'/>");
  g_autoptr (VgDocument) document = vg_document_new (game, NULL);
  TURN_UNTIL (vg_document_is_settled (document));
  g_assert_error ((GError *) vg_document_get_solve_error (document), VG_ERROR, VG_ERROR_FORMULA);
  g_assert_null (vg_document_get_figure (document).solution);
}

static void
test_many_regions_compile_on_the_worker (void)
{
  g_autoptr (VgGame) game = new_scaled_game (60);
  g_autoptr (VgGame) painted = vg_game_copy (game);
  for (int64_t i = 0; i < 1600; i++)
    {
      VgVec node = { 10 + i % 40, 10 + i / 40 };
      g_ptr_array_add (painted->regions,
                       vg_region_new (VG_REGION_WALL, vg_rect_spanning (node, node)));
    }
  g_autoptr (VgDocument) document = new_checked_document (painted);
  g_assert_cmpuint (vg_board_get_game (vg_document_get_figure (document).board)->regions->len, ==,
                    0);
  TURN_UNTIL (vg_document_is_settled (document));
  g_assert_true (vg_board_get_game (vg_document_get_figure (document).board) == painted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/runner/only-the-last-job-reports", test_only_the_last_job_reports);
  g_test_add_func ("/runner/cancel-reports", test_cancel_reports);
  g_test_add_func ("/runner/dropped-runner-is-silent", test_dropped_runner_is_silent);
  g_test_add_func ("/solving/fast-edits", test_fast_edits_leave_nothing_stale);
  g_test_add_func ("/solving/last-result-stays", test_last_result_stays_as_stale);
  g_test_add_func ("/solving/cancel", test_cancel_and_solve_again);
  g_test_add_func ("/solving/close", test_close_in_mid_solve);
  g_test_add_func ("/solving/failure", test_failure_shows_no_values);
  g_test_add_func ("/solving/many-regions", test_many_regions_compile_on_the_worker);
  return run_tests ();
}
