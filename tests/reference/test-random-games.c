/* The solvers against the reference, on thousands of seeded random games. */

#include "core/solve/solve.h"
#include "tests/reference/random-game.h"
#include "tests/reference/reference.h"

typedef struct
{
  const char *name;
  VgRandomFeatures features;
  int size;
  guint32 first_seed, count;
} Batch;

static const Batch BATCHES[] = {
  { "painted", VG_RANDOM_CYCLES | VG_RANDOM_PAINT | VG_RANDOM_OPEN, 8, 10000, 1500 },
  { "everything", VG_RANDOM_ALL, 7, 20000, 2500 },
  { "banded", VG_RANDOM_OPEN | VG_RANDOM_RULES | VG_RANDOM_TIME, 24, 30000, 100 },
  { "large", VG_RANDOM_ALL & ~VG_RANDOM_REPEATS, 24, 40000, 100 },
};

static gboolean
bounds_are_equal (VgBounds a, VgBounds b)
{
  return a.low == b.low && a.high == b.high;
}

/* The states of @area, by index. */
static VgState
get_state (VgRect area, int64_t index)
{
  return vg_state_make ((VgVec){ area.x0 + index / 2 / vg_rect_height (area),
                                 area.y0 + index / 2 % vg_rect_height (area) },
                        VG_FLAT, index % 2 == 0 ? VG_E : VG_P);
}

static int64_t
count_states (VgRect area)
{
  return 2 * vg_rect_width (area) * vg_rect_height (area);
}

static VgSolution *
solve (const VgGame *game, VgSolveOptions options)
{
  g_autoptr (GError) error = NULL;
  VgSolution *solution = vg_solve (game, &options, NULL, &error);

  g_assert_no_error (error);
  return solution;
}

static void
report (const Batch *batch, guint32 seed, VgState state, const char *what,
        const VgSolution *solution)
{
  g_autofree char *text = vg_random_game_dup_text (seed, batch->features, batch->size);
  VgBounds bounds = vg_solution_get (solution, state);

  g_printerr ("%s", text);
  g_test_fail_printf ("%s at (%" PRId64 ", %" PRId64 "), %s to move, margin %" PRId64
                      ", solved as %d..%d",
                      what, state.node.x, state.node.y, vg_player_name (state.mover),
                      vg_solution_get_margin (solution), bounds.low, bounds.high);
}

/* What differs between the two at @state, or NULL. @options is scratch space. */
static const char *
find_difference (const VgSolution *solution, const VgReference *reference, VgState state,
                 GArray *options)
{
  const GArray *moves = vg_reference_get_moves (reference, state);

  vg_solution_list_options (solution, state, options, NULL, NULL);
  if (options->len != (moves != NULL ? moves->len : 0))
    return "a different number of moves";
  for (guint i = 0; i < options->len; i++)
    {
      const VgOption *got = &g_array_index (options, VgOption, i);
      const VgReferenceMove *want = &g_array_index (moves, VgReferenceMove, i);

      if (!vg_vec_equal (vg_step_get_vec (got->move.step), want->step)
          || got->move.kind != want->kind || got->move.stands_for_more != want->stands_for_more)
        return "a different move";
      if (vg_move_goes_on (&got->move) ? !vg_vec_equal (got->move.node, want->node)
                                       : got->move.payoff != want->payoff)
        return "a different end of a move";
      if (!bounds_are_equal (got->outcome, want->outcome))
        return "a different outcome";
      if (got->optimal != want->optimal)
        return "a different verdict";
    }
  if (!bounds_are_equal (vg_solution_get (solution, state),
                         vg_reference_get_bounds (reference, state)))
    return "different bounds";
  return NULL;
}

static void
test_against_reference (gconstpointer data)
{
  static const VgMethod methods[] = { VG_METHOD_PLAIN, VG_METHOD_FASTEST };
  const Batch *batch = data;
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));

  for (guint32 seed = batch->first_seed; seed < batch->first_seed + batch->count; seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, batch->features, batch->size);
      int64_t margin = seed % 3;
      g_autoptr (VgReference) reference = vg_reference_new (game, margin);
      VgRect area = vg_reference_get_area (reference);

      for (gsize m = 0; m < G_N_ELEMENTS (methods); m++)
        {
          g_autoptr (VgSolution) solution = solve (
              game,
              (VgSolveOptions){ .fixed_margin = TRUE, .margin = margin, .method = methods[m] });

          g_assert_true (vg_rect_equal (vg_solution_get_area (solution), area));
          for (int64_t i = 0; i < count_states (area); i++)
            {
              const char *difference =
                  find_difference (solution, reference, get_state (area, i), options);

              if (difference != NULL)
                {
                  g_test_message ("The %s solver disagrees", m == 0 ? "plain" : "fast");
                  report (batch, seed, get_state (area, i), difference, solution);
                  return;
                }
            }
        }
    }
}

/* Bounds only ever narrow as the margin grows, so a value called exact never changes. */
static void
test_margins_narrow (void)
{
  static const Batch batch = { "margins", VG_RANDOM_ALL, 7, 50000, 1000 };
  static const int64_t margins[] = { 1, 4, 11 };
  guint settled_late = 0, kept_exact = 0;

  for (guint32 seed = batch.first_seed; seed < batch.first_seed + batch.count; seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, batch.features, batch.size);
      g_autoptr (VgSolution) narrow = solve (game, (VgSolveOptions){ .fixed_margin = TRUE });

      for (gsize m = 0; m < G_N_ELEMENTS (margins) && game->open != 0; m++)
        {
          g_autoptr (VgSolution) wide =
              solve (game, (VgSolveOptions){ .fixed_margin = TRUE, .margin = margins[m] });
          VgRect area = vg_solution_get_area (narrow);

          for (int64_t i = 0; i < count_states (area); i++)
            {
              VgBounds before = vg_solution_get (narrow, get_state (area, i));
              VgBounds after = vg_solution_get (wide, get_state (area, i));

              if (after.low < before.low || after.high > before.high
                  || vg_bounds_are_missing (before) != vg_bounds_are_missing (after))
                {
                  report (&batch, seed, get_state (area, i), "wider bounds", wide);
                  return;
                }
              kept_exact += vg_bounds_are_exact (before);
              settled_late += !vg_bounds_are_exact (before) && vg_bounds_are_exact (after);
            }
          vg_solution_unref (narrow);
          narrow = g_steal_pointer (&wide);
        }
    }
  g_assert_cmpuint (kept_exact, >, 10000);
  g_assert_cmpuint (settled_late, >, 1000);
}

/* Left to choose its margin, the solver settles at least what a small margin settles. */
static void
test_widening (void)
{
  static const Batch batch = { "widening", VG_RANDOM_ALL, 7, 60000, 600 };
  guint widened = 0;

  for (guint32 seed = batch.first_seed; seed < batch.first_seed + batch.count; seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, batch.features, batch.size);
      g_autoptr (VgReference) reference = vg_reference_new (game, game->open != 0 ? 9 : 0);
      gboolean settled = game->open != 0;

      /* A game that never settles would spend the whole budget of margins. */
      for (int64_t i = 0; i < count_states (game->lattice); i++)
        {
          VgBounds bounds = vg_reference_get_bounds (reference, get_state (game->lattice, i));

          settled = settled && bounds.low >= bounds.high;
        }
      if (!settled)
        continue;

      g_autoptr (VgSolution) solution = solve (game, (VgSolveOptions){ .goal = VG_GOAL_VALUES });

      widened++;
      for (int64_t i = 0; i < count_states (game->lattice); i++)
        {
          VgState state = get_state (game->lattice, i);

          if (!bounds_are_equal (vg_solution_get (solution, state),
                                 vg_reference_get_bounds (reference, state)))
            {
              report (&batch, seed, state, "different bounds", solution);
              return;
            }
        }
    }
  g_assert_cmpuint (widened, >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (BATCHES); i++)
    {
      g_autofree char *path = g_strconcat ("/random-games/reference/", BATCHES[i].name, NULL);

      g_test_add_data_func (path, &BATCHES[i], test_against_reference);
    }
  g_test_add_func ("/random-games/margins-narrow", test_margins_narrow);
  g_test_add_func ("/random-games/widening", test_widening);
  return g_test_run ();
}
