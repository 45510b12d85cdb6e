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
  VgPaths *paths = vg_paths_find (solved->cache, start, NULL, solved->context, &error);
  catch_up (solved, error);
  return paths;
}

VgLengths *
solved_find_lengths (Solved *solved, VgLengthsGoal goal)
{
  g_autoptr (GError) error = NULL;
  VgLengths *lengths = vg_lengths_find (solved->cache, solved->area, goal, solved->context, &error);
  catch_up (solved, error);
  return lengths;
}

VgStages *
solved_find_stages (Solved *solved)
{
  g_autoptr (GError) error = NULL;
  VgStages *stages = vg_stages_find (solved->cache, solved->area, solved->context, &error);
  catch_up (solved, error);
  return stages;
}

VgBarrier *
solved_find_barrier (Solved *solved, VgPlayer first)
{
  g_autoptr (GError) error = NULL;
  VgBarrier *barrier =
      vg_barrier_find (solved->cache, solved->area, VG_FLAT, first, solved->context, &error);
  catch_up (solved, error);
  return barrier;
}

GArray *
solved_list_states (const Solved *solved)
{
  GArray *states = g_array_new (FALSE, FALSE, sizeof (VgState));
  VgRect lattice = solved->game->lattice;

  for (int64_t x = lattice.x0; x <= lattice.x1; x++)
    for (int64_t y = lattice.y0; y <= lattice.y1; y++)
      for (VgState state = vg_state_make ((VgVec){ x, y }, VG_FLAT, VG_E); state.mover <= VG_P;
           state.mover++)
        if (!vg_bounds_are_missing (vg_solution_get (solved->solution, state)))
          g_array_append_val (states, state);
  return states;
}

VgGame *
random_game (guint32 seed, VgRandomFeatures features, int size)
{
  g_snprintf (game_in_hand, sizeof game_in_hand,
              "last random game: seed %u, features %u, size %d\n", seed, features, size);
  return vg_random_game_new (seed, features, size);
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
  add_length_tests ();
  add_line_tests ();
  add_play_tests ();
  return g_test_run ();
}
