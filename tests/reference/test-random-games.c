/* The solvers against the reference, on thousands of seeded random games. */

#include "core/game/outlook.h"
#include "core/solve/solve.h"
#include "tests/reference/agreement.h"
#include "tests/reference/random-game.h"
#include "tests/support/support.h"

typedef struct
{
  const char *name;
  VgRandomFeatures features;
  int size;
  guint32 first_seed, count;
} Batch;

static const Batch BATCHES[] = {
  { "painted", VG_RANDOM_CYCLES | VG_RANDOM_PAINT | VG_RANDOM_OPEN, 8, 10000, 300 },
  { "everything", VG_RANDOM_ALL, 7, 20000, 500 },
  { "banded", VG_RANDOM_OPEN | VG_RANDOM_RULES | VG_RANDOM_TIME, 24, 30000, 40 },
  { "large", VG_RANDOM_ALL & ~VG_RANDOM_REPEATS, 24, 40000, 40 },
  { "wider", VG_RANDOM_WIDER, 5, 100000, 1500 },
  { "wider-costs", VG_RANDOM_WIDER & ~VG_RANDOM_SHEETS & ~VG_RANDOM_TIME, 6, 200000, 200 },
  { "wider-flowing", VG_RANDOM_WIDER & ~VG_RANDOM_CYCLES & ~VG_RANDOM_OPEN, 6, 300000, 200 },
  { "wider-large", VG_RANDOM_WIDER & ~VG_RANDOM_REPEATS & ~VG_RANDOM_REFUNDS, 20, 400000, 12 },
};

/* What the games have to show, for their agreement to mean anything. */
typedef enum
{
  CASE_WRAPS,
  CASE_AGAIN,
  CASE_FOUR_MORE,
  CASE_REPEAT_BETWEEN_SHEETS,
  CASE_ENDS_ON_FIRST_SHEET,
  CASE_ENDS_ON_NEXT_SHEET,
  CASE_LEAVES_MARGIN,
  CASE_FREE_CYCLE,
  CASE_NEGATIVE_COST,
  CASE_BOUNDED_BELOW,
  CASE_NEGATIVE_CYCLE,
  CASE_HUGE_VALUE,
  N_CASES,
} Case;

static guint32
get_last_seed (const Batch *batch)
{
  return batch->first_seed + vg_test_count_seeds (batch->count) - 1;
}

/* NULL if its costs leave the game without values. */
static VgSolution *
solve (const VgGame *game, VgSolveOptions options)
{
  g_autoptr (GError) error = NULL;
  VgSolution *solution = vg_solve (game, &options, NULL, &error);

  if (game->objective != VG_OBJECTIVE_COST)
    g_assert_no_error (error);
  return solution;
}

static void
report (const Batch *batch, guint32 seed, VgState state, const char *what,
        const VgSolution *solution)
{
  g_autofree char *text = vg_random_game_dup_text (seed, batch->features, batch->size);
  g_autofree char *node = vg_test_dup_node_name (state);
  VgBounds bounds = vg_solution_get (solution, state);

  g_printerr ("%s", text);
  g_test_fail_printf ("%s at %s, %s to move, margin %" PRId64 ", solved as %.0f..%.0f", what, node,
                      vg_player_name (state.mover), vg_solution_get_margin (solution), bounds.low,
                      bounds.high);
}

static void
note_move (const VgGame *game, const VgReference *reference, VgState state,
           const VgReferenceMove *move, gboolean *seen)
{
  gboolean leaves_sheet = !vg_step_keeps_sheet (move->step);
  gboolean stays = vg_sheet_equal (move->sheet, state.sheet);
  gboolean optimal = move->optimal == VG_VERDICT_YES;

  for (int i = 0; i < state.sheet.count && move->kind == VG_MOVE_LANDS; i++)
    seen[CASE_WRAPS] |= optimal && move->sheet.at[i] != state.sheet.at[i] + move->step.more.at[i];
  seen[CASE_AGAIN] |= optimal && move->step.again;
  seen[CASE_FOUR_MORE] |= optimal && move->step.more.at[VG_MAX_MORE - 1] != 0;
  seen[CASE_REPEAT_BETWEEN_SHEETS] |= leaves_sheet && move->stands_for_more;
  seen[CASE_ENDS_ON_FIRST_SHEET] |= leaves_sheet && stays && move->kind == VG_MOVE_ENDS;
  seen[CASE_ENDS_ON_NEXT_SHEET] |= !stays && move->kind == VG_MOVE_ENDS;
  seen[CASE_LEAVES_MARGIN] |= leaves_sheet && move->optimal == VG_VERDICT_MAYBE;
  seen[CASE_NEGATIVE_COST] |= optimal && move->cost < 0 && move->kind == VG_MOVE_LANDS;
  if (game->objective != VG_OBJECTIVE_COST || move->kind != VG_MOVE_LANDS)
    return;
  seen[CASE_BOUNDED_BELOW] |= !vg_rect_contains (vg_reference_get_area (reference), move->node)
                              && move->outcome.low != -VG_INFINITY;
  if (!optimal || move->cost != 0 || move->outcome.low <= 0 || move->outcome.high == VG_INFINITY)
    return;

  /* Play could go round here for nothing, and yet P has to pay his way out. */
  VgState next = { move->node, move->sheet, vg_step_get_next (move->step, state.mover) };
  const GArray *replies = vg_reference_get_moves (reference, next);

  VG_FOR_EACH (const VgReferenceMove, reply, replies)
    seen[CASE_FREE_CYCLE] |=
        reply->optimal == VG_VERDICT_YES && reply->cost == 0
        && (reply->kind == VG_MOVE_LANDS || reply->kind == VG_MOVE_PASS)
        && vg_state_equal (state, (VgState){ reply->node, reply->sheet,
                                             vg_step_get_next (reply->step, next.mover) });
}

static void
compare (const Batch *batch, guint32 seed, const VgSolution *solution, const VgReference *reference,
         gboolean *seen)
{
  const VgGame *game = vg_solution_get_game (solution);
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autoptr (GArray) states = vg_test_list_states (game, vg_reference_get_area (reference));
  g_autoptr (VgOptimalReader) reader = vg_optimal_reader_new (solution, NULL);

  g_assert_true (
      vg_rect_equal (vg_solution_get_area (solution), vg_reference_get_area (reference)));
  VG_FOR_EACH (const VgState, state, states)
    {
      const GArray *moves = vg_reference_get_moves (reference, *state);
      const char *difference = vg_reference_find_difference (solution, reference, *state, options);

      if (difference == NULL && moves != NULL && batch->features > VG_RANDOM_ALL)
        difference = vg_reference_find_misreading (reader, *state, moves);
      if (difference != NULL)
        {
          report (batch, seed, *state, difference, solution);
          return;
        }
      for (guint i = 0; moves != NULL && i < moves->len; i++)
        note_move (game, reference, *state, &g_array_index (moves, VgReferenceMove, i), seen);
    }
}

static void
try_game (const Batch *batch, guint32 seed, gboolean *seen)
{
  g_autoptr (VgGame) game = vg_random_game_new (seed, batch->features, batch->size);
  g_autoptr (VgBoard) board = vg_board_new (game);
  VgSolveOptions options = { .fixed_margin = TRUE, .margin = seed % 3 };
  g_autoptr (VgReference) reference = vg_reference_new_trusting (board, options.margin);
  VgReferenceFault fault = vg_reference_get_fault (reference);

  seen[CASE_NEGATIVE_CYCLE] = fault == VG_REFERENCE_NEGATIVE_CYCLE;
  seen[CASE_HUGE_VALUE] = fault == VG_REFERENCE_HUGE_VALUE;
  for (int i = 0; i < 2 && !g_test_failed (); i++)
    {
      options.method = i == 0 ? VG_METHOD_PLAIN : (VgMethod) (seed % VG_METHOD_PLAIN);
      g_autoptr (GError) error = NULL;
      g_autoptr (VgSolution) solution = vg_solve (game, &options, NULL, &error);

      if (!vg_reference_explains (reference, error))
        {
          g_autofree char *text = vg_random_game_dup_text (seed, batch->features, batch->size);

          g_printerr ("%s", text);
          g_test_fail_printf ("margin %" PRId64 ", fault %d: %s", options.margin, fault,
                              error != NULL ? error->message : "solved");
        }
      else if (fault == VG_REFERENCE_SOUND)
        compare (batch, seed, solution, reference, seen);
      if (g_test_failed ())
        g_test_message ("Method %d disagrees", options.method);
    }
}

static void
test_against_reference (gconstpointer data)
{
  const Batch *batch = data;
  int games[N_CASES] = { 0 };

  for (guint32 seed = batch->first_seed; seed <= get_last_seed (batch); seed++)
    {
      gboolean seen[N_CASES] = { FALSE };

      try_game (batch, seed, seen);
      if (g_test_failed ())
        return;
      for (Case each = 0; each < N_CASES; each++)
        games[each] += seen[each];
    }
  for (Case each = 0; each < N_CASES && batch->features == VG_RANDOM_WIDER; each++)
    {
      g_test_message ("Case %d is in %d games", each, games[each]);
      g_assert_cmpint (games[each], >=, 10);
    }
}

/* Bounds only ever narrow as the margin grows, so a value called exact never changes. */
static void
test_margins_narrow (gconstpointer data)
{
  static const int64_t margins[] = { 1, 4, 11 };
  const Batch *batch = data;
  guint settled_late = 0, kept_exact = 0;

  for (guint32 seed = batch->first_seed; seed <= get_last_seed (batch); seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, batch->features, batch->size);
      g_autoptr (VgSolution) narrow = solve (game, (VgSolveOptions){ .fixed_margin = TRUE });

      for (gsize m = 0; m < G_N_ELEMENTS (margins) && game->open != 0 && narrow != NULL; m++)
        {
          const VgOutlook *outlook = vg_board_get_outlook (vg_solution_get_board (narrow));
          g_autoptr (VgSolution) wide =
              solve (game, (VgSolveOptions){ .fixed_margin = TRUE, .margin = margins[m] });
          if (wide == NULL)
            break;
          g_autoptr (GArray) states = vg_test_list_states (game, vg_solution_get_area (wide));

          VG_FOR_EACH (const VgState, state, states)
            {
              gboolean known = vg_rect_contains (vg_solution_get_area (narrow), state->node);
              VgBounds before = known ? vg_solution_get (narrow, *state)
                                      : vg_outlook_weigh (outlook, &(VgMove){ .node = state->node },
                                                          vg_player_other (state->mover));
              VgBounds after = vg_solution_get (wide, *state);

              if (after.low < before.low || after.high > before.high
                  || (known && vg_bounds_are_missing (before) != vg_bounds_are_missing (after)))
                {
                  report (batch, seed, *state, "wider bounds", wide);
                  return;
                }
              kept_exact += vg_bounds_are_exact (before);
              settled_late += known && !vg_bounds_are_exact (before) && vg_bounds_are_exact (after);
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
test_widening (gconstpointer data)
{
  const Batch *batch = data;
  guint widened = 0;

  for (guint32 seed = batch->first_seed; seed <= get_last_seed (batch); seed++)
    {
      g_autoptr (VgGame) game = vg_random_game_new (seed, batch->features, batch->size);
      if (game->open == 0)
        continue;
      g_autoptr (VgReference) reference = vg_reference_new (game, batch->size + 2);
      g_autoptr (GArray) states = vg_test_list_states (game, game->lattice);
      gboolean settled = vg_reference_get_fault (reference) == VG_REFERENCE_SOUND;

      /* A game that never settles would spend the whole budget of margins. */
      VG_FOR_EACH (const VgState, state, states)
        {
          VgBounds bounds = vg_reference_get_bounds (reference, *state);

          settled = settled && bounds.low >= bounds.high;
        }

      g_autoptr (VgSolution) solution =
          settled ? solve (game, (VgSolveOptions){ .goal = VG_GOAL_VALUES }) : NULL;
      if (solution == NULL)
        continue;
      widened++;
      VG_FOR_EACH (const VgState, state, states)
        if (!vg_reference_bounds_equal (vg_solution_get (solution, *state),
                                        vg_reference_get_bounds (reference, *state)))
          {
            report (batch, seed, *state, "different bounds", solution);
            return;
          }
    }
  g_assert_cmpuint (widened, >, batch->count / 12);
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
  g_test_add_data_func ("/random-games/margins-narrow/flat",
                        &(Batch){ NULL, VG_RANDOM_ALL, 7, 50000, 500 }, test_margins_narrow);
  g_test_add_data_func ("/random-games/margins-narrow/wider",
                        &(Batch){ NULL, VG_RANDOM_WIDER, 5, 500000, 200 }, test_margins_narrow);
  g_test_add_data_func ("/random-games/widening/flat",
                        &(Batch){ NULL, VG_RANDOM_ALL, 7, 60000, 300 }, test_widening);
  g_test_add_data_func ("/random-games/widening/wider",
                        &(Batch){ NULL, VG_RANDOM_WIDER, 4, 600000, 120 }, test_widening);
  return g_test_run ();
}
