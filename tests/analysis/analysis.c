#include "tests/analysis/analysis.h"

#include <signal.h>
#include <unistd.h>

static char game_in_hand[80];

Solved
solved_new (VgGame *game, int64_t margin)
{
  g_autoptr (GError) error = NULL;
  Solved solved = {
    game, vg_cache_solve (game, &(VgSolveOptions){ .fixed_margin = margin >= 0, .margin = margin },
                          &(VgContext){ .threads = 1 }, &error)
  };
  g_assert_no_error (error);
  solved.sheet = vg_sheets_get_first (&game->sheets);
  solved.solution = vg_cache_dup_widest (solved.cache);
  return solved;
}

void
solved_clear (Solved *solved)
{
  vg_solution_unref (solved->solution);
  vg_cache_unref (solved->cache);
  vg_game_unref (solved->game);
}

VgReference *
solved_dup_reference (const Solved *solved)
{
  return vg_reference_new_trusting (vg_cache_get_board (solved->cache),
                                    vg_solution_get_margin (solved->solution));
}

static void
catch_up (Solved *solved, GError *error)
{
  g_assert_no_error (error);
  vg_solution_unref (solved->solution);
  solved->solution = vg_cache_dup_widest (solved->cache);
}

VgPaths *
solved_find_paths (Solved *solved, VgState start)
{
  g_autoptr (GError) error = NULL;
  VgPaths *paths =
      vg_paths_find (solved->cache, start, VG_BREADTH_PICTURE, NULL, solved->context, &error);
  catch_up (solved, error);
  return paths;
}

VgLengths *
solved_find_lengths (Solved *solved, VgLengthsGoal goal)
{
  g_autoptr (GError) error = NULL;
  VgLengths *lengths =
      vg_lengths_find (solved->cache, solved->area, NULL, goal, solved->context, &error);
  catch_up (solved, error);
  return lengths;
}

VgStages *
solved_find_stages (Solved *solved)
{
  g_autoptr (GError) error = NULL;
  VgStages *stages = vg_stages_find (solved->cache, solved->area, NULL, solved->context, &error);
  catch_up (solved, error);
  return stages;
}

VgBarrier *
solved_find_barrier (Solved *solved, VgPlayer first)
{
  g_autoptr (GError) error = NULL;
  VgBarrier *barrier =
      vg_barrier_find (solved->cache, solved->area, solved->sheet, first, solved->context, &error);
  catch_up (solved, error);
  return barrier;
}

GArray *
solved_list_states (const Solved *solved)
{
  GArray *states = g_array_new (FALSE, FALSE, sizeof (VgState));
  g_autoptr (GArray) all = vg_test_list_states (solved->game, solved->game->lattice);

  VG_FOR_EACH (const VgState, state, all)
    if (!vg_bounds_are_missing (vg_solution_get (solved->solution, *state)))
      g_array_append_val (states, *state);
  return states;
}

VgGame *
random_game (guint32 seed, VgRandomFeatures features, int size)
{
  g_snprintf (game_in_hand, sizeof game_in_hand,
              "last random game: seed %u, features %u, size %d\n", seed, features, size);
  return vg_random_game_new (seed, features, size);
}

VgGame *
solvable_game (guint32 seed, VgRandomFeatures features, int size)
{
  if (features <= VG_RANDOM_ALL)
    return random_game (seed, features, size);
  for (;; seed += 1000000)
    {
      g_autoptr (VgGame) game = random_game (seed, features, size - 3);
      g_autoptr (VgSolution) solution =
          vg_solve (game, &(VgSolveOptions){ .fixed_margin = TRUE, .margin = 2 }, NULL, NULL);
      if (solution != NULL)
        return g_steal_pointer (&game);
    }
}

typedef struct
{
  void (*test) (VgRandomFeatures features);
  VgRandomFeatures features;
} RandomTest;

static void
run_random_test (gconstpointer data)
{
  const RandomTest *random = data;
  random->test (random->features);
}

void
add_random_test (const char *path, void (*test) (VgRandomFeatures features))
{
  static const struct
  {
    const char *name;
    VgRandomFeatures features;
  } kinds[] = { { "flat", VG_RANDOM_ALL }, { "wider", VG_RANDOM_WIDER } };

  static RandomTest tests[32];
  static gsize count;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *whole = g_strconcat (path, "/", kinds[i].name, NULL);
      g_assert_cmpuint (count, <, G_N_ELEMENTS (tests));
      tests[count] = (RandomTest){ test, kinds[i].features };
      g_test_add_data_func (whole, &tests[count++], run_random_test);
    }
}

static void
name_game_in_hand (int number)
{
  if (write (STDERR_FILENO, game_in_hand, sizeof game_in_hand) < 0)
    _exit (1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  signal (SIGABRT, name_game_in_hand);
  add_barrier_tests ();
  add_book_tests ();
  add_command_tests ();
  add_direct_tests ();
  add_heap_tests ();
  add_length_tests ();
  add_line_tests ();
  add_luck_tests ();
  add_play_tests ();
  add_ray_tests ();
  return g_test_run ();
}
