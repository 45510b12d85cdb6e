/* Games with tokens stay inside the budget, can be cancelled, and end. */
#include "core/analysis/lengths.h"
#include "core/analysis/line.h"
#include "core/analysis/placement.h"
#include "core/analysis/stages.h"
#include "tests/limits/jobs.h"
#include "tests/reference/random-map.h"
#include "tests/support/support.h"

#include <gio/gio.h>

/* A short file with tokens that asks for a great deal. */
static char *
make_greedy_chase (guint32 seed)
{
  static const char *const objectives[] = { "payoff", "time", "cost" };
  static const int sizes[] = { 2, 2, 7, 20, 300, 900000000 };
  static const char *const thirds[] = { "", "<token name='c' player='P'/>" };
  static const char *const captures[] = { "", "where='a.x * b.y % 7 - a.x % 7 * (b.y % 7) % 7'",
                                          "where='a.x == b.x' payoff='-a.y * 1000 - b.y'" };
  static const char *const moves[] = {
    "<move dx='k % 3 - 1' dy='k / 3 - 1' from='0' to='8'/>",
    "<move dx='k % 3 - 1' dy='k / 3 - 1' from='0' to='8' repeat='true'/>",
    "<move dx='k % 41 - 20' dy='k / 41 - 20' from='0' to='1680'/>",
    "<move dx='-k' dy='k % 2' from='1' to='100000'/>",
    "<move dx='1' from='1' to='100000' where='k % 99991 == 0'/>",
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const char *objective = PICK (random, objectives), *third = PICK (random, thirds);
  const char *capture = PICK (random, captures), *move = PICK (random, moves);
  int size = PICK (random, sizes);

  return g_strdup_printf ("<game version='2'><rules objective='%s'/><lattice x='0..%d' y='0..%d'/>"
                          "<token name='a' player='E'/><token name='b' player='P'/>%s<capture %s/>"
                          "<terminal x='0' payoff='-y'/><zone vectogram='v'/>"
                          "<vectogram name='v' player='both'>%s</vectogram></game>",
                          objective, size, size, third, capture, move);
}

/* All that can be asked of a solved chase. */
static gboolean
analyse_chase (const VgGame *game, const VgContext *context, GError **error)
{
  g_autoptr (VgCache) cache = vg_cache_solve (game, NULL, context, error);
  VgPlacement best;

  if (cache == NULL || !vg_placement_find (cache, VG_P, VG_P, &best, context, error))
    return FALSE;
  if (best.is_capture)
    return TRUE;

  g_autoptr (VgPaths) paths =
      vg_paths_find (cache, best.state, VG_BREADTH_PICTURE, NULL, context, error);
  g_autoptr (VgLine) line = paths != NULL ? vg_line_find (paths, context, error) : NULL;
  g_autoptr (VgLengths) lengths =
      line != NULL ? vg_lengths_find (cache, NULL, NULL, VG_LENGTHS_ALL, context, error) : NULL;
  g_autoptr (VgStages) stages =
      lengths != NULL ? vg_stages_find (cache, NULL, NULL, context, error) : NULL;
  return stages != NULL;
}

static const Job chase_jobs[] = { check, tabulate, analyse_chase, draw_all_layers };

static void
test_small_maps_fit (void)
{
  for (guint32 seed = 0; seed < vg_test_count_seeds (12); seed++)
    for (guint i = 0; i < G_N_ELEMENTS (chase_jobs); i++)
      {
        g_autofree char *text =
            vg_random_map_dup_text (seed, (VgRandomMapShape){ 2 + (int) seed % 2, 6, 9 });
        g_autoptr (VgGame) game = vg_test_read_game (text);
        g_autoptr (GError) error = NULL;

        g_test_message ("seed %u, job %u", seed, i);
        g_assert_cmpint (run_capped (chase_jobs[i], game, 16 * MIB, 1 << 24, &error), <, 1 << 23);
        g_assert_false (g_error_matches (error, VG_ERROR, VG_ERROR_MEMORY));
      }
}

static void
test_greedy_chases_stop (void)
{
  const gint64 cap = 100000;
  guint answered = 0, short_of_memory = 0, short_of_work = 0;

  for (guint32 seed = 0; seed < vg_test_count_seeds (24); seed++)
    {
      g_autofree char *text = make_greedy_chase (seed);
      g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
      g_autoptr (GError) refusal = NULL;
      g_autoptr (VgGame) game = vg_vgame_read (bytes, NULL, &refusal);

      if (game == NULL)
        g_assert_error (refusal, VG_ERROR, VG_ERROR_LIMIT);
      for (guint i = 0; game != NULL && i < G_N_ELEMENTS (chase_jobs); i++)
        {
          g_autoptr (GError) error = NULL;

          g_test_message ("job %u of %s", i, text);
          g_assert_cmpint (run_capped (chase_jobs[i], game, 8 * MIB, cap, &error), <, 3 * cap);
          answered += error == NULL;
          short_of_memory += g_error_matches (error, VG_ERROR, VG_ERROR_MEMORY);
          short_of_work += g_error_matches (error, VG_ERROR, VG_ERROR_LIMIT);
        }
    }
  g_assert_cmpuint (MIN (answered, MIN (short_of_memory, short_of_work)), >, 5);
}

/* Wherever the memory runs out, the job says so and gives it all back. */
static void
test_chase_at_every_budget (void)
{
  g_autoptr (VgGame) game = vg_test_load_game ("cat-and-mouse");
  guint refused = 0;

  for (guint64 bytes = 1024;; bytes += bytes / 4, refused++)
    {
      g_autoptr (GError) error = NULL;

      run_capped (analyse_chase, game, bytes, G_MAXINT, &error);
      if (error == NULL)
        break;
      g_assert_error (error, VG_ERROR, VG_ERROR_MEMORY);
    }
  g_assert_cmpuint (refused, >, 10);
}

static void
cancel_at_once (double fraction, gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
}

static void
test_chase_can_be_cancelled (void)
{
  g_autoptr (VgGame) small = vg_test_load_game ("big-maze");
  g_autoptr (VgGame) game = vg_game_with_value (small, "n", VG_WHOLE (12), NULL);

  for (guint i = 0; i < 3; i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      VgBudget budget = { 200 * MIB };
      VgContext context = { cancellable, cancel_at_once, cancellable, &budget,
                            .threads = MAX (i, 1) };
      VgSolveOptions options = { .method = i == 0 ? VG_METHOD_PLAIN : VG_METHOD_FASTEST };

      g_assert_null (vg_solve (game, &options, &context, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpuint (budget.used, ==, 0);
    }
}

/* Two tokens with a few thousand arrows each have millions of turns. */
static void
test_turns_of_one_state_stop (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      "<game version='2'><lattice x='0..3' y='0..3'/><terminal x='0'/><zone vectogram='v'/>"
      "<token name='a' player='P'/><token name='b' player='P'/><vectogram name='v' player='P'>"
      "<move dx='-k' from='1' to='5000'/></vectogram></game>");
  g_autoptr (VgBoard) board = vg_board_new (game);
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (VgMove));
  g_autoptr (GError) error = NULL;
  VgState state = vg_state_make ((VgVec){ 2, 2 }, (VgSheet){ 2, { 3, 3 } }, VG_P);

  g_assert_false (
      vg_board_list_moves (board, state, game->lattice, turns, VG_TEST_BUDGET (8 * MIB), &error));
  g_assert_error (error, VG_ERROR, VG_ERROR_MEMORY);
  g_assert_cmpuint (turns->len * sizeof (VgMove), <=, 8 * MIB);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/limits/tokens/small-maps-fit", test_small_maps_fit);
  g_test_add_func ("/limits/tokens/greedy-chases-stop", test_greedy_chases_stop);
  g_test_add_func ("/limits/tokens/every-budget", test_chase_at_every_budget);
  g_test_add_func ("/limits/tokens/can-be-cancelled", test_chase_can_be_cancelled);
  g_test_add_func ("/limits/tokens/turns-of-one-state-stop", test_turns_of_one_state_stop);
  return g_test_run ();
}
