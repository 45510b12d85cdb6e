#include "tests/reference/truth.h"

#include "core/analysis/odds.h"
#include "tests/support/support.h"

#include <float.h>

/* The reference's error, as a share of a size. It is less than one rounding of a double. */
#define DOUBT (512 * LDBL_EPSILON)

VgTruth *
vg_truth_new (const VgGame *game)
{
  VgTruth *truth = g_new0 (VgTruth, 1);

  truth->game = vg_game_ref (game);
  truth->reference = vg_reference_new (game, 0);
  truth->arena = vg_arena_new (truth->reference);
  if (vg_reference_get_fault (truth->reference) == VG_REFERENCE_NEGATIVE_CYCLE)
    return truth;
  truth->values = vg_arena_improve (truth->arena, NULL);
  for (int i = 0; i < truth->arena->n_places; i++)
    {
      long double value = truth->values[i].value;

      truth->size = MAX (truth->size, truth->values[i].size);
      truth->is_huge |=
          game->objective == VG_OBJECTIVE_COST && isfinite (value) && fabsl (value) > VG_MAX_PAYOFF;
    }
  return truth;
}

void
vg_truth_free (VgTruth *truth)
{
  g_free (truth->values);
  vg_arena_free (truth->arena);
  vg_reference_free (truth->reference);
  vg_game_unref (truth->game);
  g_free (truth);
}

gboolean
vg_truth_is_near (VgWorth a, VgWorth b, double tolerance)
{
  if (isinf (a.value) || isinf (b.value))
    return a.value == b.value;
  return fabsl (a.value - b.value)
         <= tolerance * MAX (1, fabsl (b.value)) + DOUBT * (a.size + b.size);
}

G_GNUC_PRINTF (3, 4)
static char *
complain (const VgTruth *truth, int place, const char *format, ...)
{
  VgState state = truth->arena->places[place].state;
  g_autofree char *node = vg_test_dup_node_name (state);
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *what = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return g_strdup_printf ("%s at %s, %s to move, worth %.18Lg", what, node,
                          vg_player_name (state.mover),
                          truth->values != NULL ? truth->values[place].value : NAN);
}

static const char *
compare_moves (const VgMove *got, const VgReferenceMove *want)
{
  const VgChance *chance = &got->chance;

  if (!vg_step_equal (got->step, want->step) || got->kind != want->kind || got->cost != want->cost)
    return "a different move";
  if (vg_move_goes_on (got)
          ? !vg_vec_equal (got->node, want->node) || !vg_sheet_equal (got->sheet, want->sheet)
          : got->payoff != want->payoff)
    return "a different end of a move";
  if (g_strcmp0 (chance->name, want->chance.name) != 0 || chance->k != want->chance.k
      || chance->in_family != want->chance.in_family || (int) chance->index != want->chance.index
      || chance->blocked != want->chance.is_blocked)
    return "a different outcome";
  if (chance->error > 1e-12
      || fabsl (chance->probability - want->chance.probability)
             > (chance->error + DOUBT) * want->chance.probability)
    return "a different probability";
  return NULL;
}

char *
vg_truth_check_moves (const VgTruth *truth)
{
  g_autoptr (VgBoard) board = vg_board_new (truth->game);
  g_autoptr (GArray) got = g_array_new (FALSE, FALSE, sizeof (VgMove));

  for (int i = 0; i < truth->arena->n_places; i++)
    {
      VgState state = truth->arena->places[i].state;
      const GArray *want = vg_reference_get_moves (truth->reference, state);
      g_autoptr (GError) error = NULL;

      if (!vg_board_list_moves (board, state, truth->game->lattice, got, NULL, &error))
        return complain (truth, i, "%s", error->message);
      if (got->len != want->len)
        return complain (truth, i, "%u arrows, not %u", got->len, want->len);
      for (guint m = 0; m < got->len; m++)
        {
          const char *difference = compare_moves (&g_array_index (got, VgMove, m),
                                                  &g_array_index (want, VgReferenceMove, m));

          if (difference != NULL)
            return complain (truth, i, "arrow %u: %s", m, difference);
        }
    }
  return NULL;
}

char *
vg_truth_check_refusal (const VgTruth *truth, const GError *error)
{
  VgState state = { 0 };

  if (error == NULL)
    return truth->values == NULL ? g_strdup ("a negative cost on a cycle is not refused")
           : truth->is_huge      ? g_strdup ("a value past the limit is not refused")
                                 : NULL;
  if (!vg_error_get_node (error, &state.node, &state.sheet))
    return g_strdup (error->message);
  if (strstr (error->message, "cycle") == NULL)
    return error->code == VG_ERROR_LIMIT && (truth->is_huge || truth->values == NULL)
               ? NULL
               : g_strdup (error->message);
  for (state.mover = VG_E; state.mover <= VG_P; state.mover++)
    if (vg_error_get_line (error) > 0 && vg_reference_has_negative_cycle (truth->reference, state))
      return NULL;
  return g_strdup (error->message);
}

/* By the rules' own words. */
static gboolean
is_settled (VgBounds bounds, double tolerance)
{
  return bounds.low == bounds.high
         || (isfinite (bounds.low) && isfinite (bounds.high)
             && bounds.high - bounds.low
                    <= tolerance * MAX (1, MIN (fabs (bounds.low), fabs (bounds.high))));
}

gboolean
vg_truth_is_settled (const VgTruth *truth, const VgSolution *solution)
{
  for (int i = 0; i < truth->arena->n_places; i++)
    if (!is_settled (vg_solution_get_proof (solution, truth->arena->places[i].state),
                     vg_solution_get_tolerance (solution)))
      return FALSE;
  return TRUE;
}

static gboolean
holds (VgBounds bounds, VgWorth worth)
{
  return bounds.low <= worth.value + DOUBT * worth.size
         && bounds.high >= worth.value - DOUBT * worth.size;
}

/* The same for bounds that read as their middle once they are settled. */
static gboolean
reads_as (VgBounds bounds, VgWorth worth, double tolerance)
{
  return holds (bounds, worth)
         || (bounds.low == bounds.high
             && vg_truth_is_near ((VgWorth){ bounds.low }, worth, tolerance));
}

static const VgOption *
skip_move (const VgOption *option)
{
  return option + vg_move_count_entries (&option->move);
}

static char *
check_options (const VgTruth *truth, int index, const VgOption *option, double tolerance,
               gboolean settled)
{
  const VgPlace *place = &truth->arena->places[index];

  for (int c = 0; c < place->n_choices; c++, option = skip_move (option))
    {
      VgWorth outcome = vg_arena_weigh (&place->choices[c], truth->values);
      gboolean must = vg_truth_is_near (outcome, truth->values[index], tolerance * 0.999);
      gboolean may = vg_truth_is_near (outcome, truth->values[index], 3 * tolerance);

      if (!reads_as (option->outcome, outcome, tolerance))
        return complain (truth, index, "move %d comes to %.18Lg, not %.17g..%.17g", c,
                         outcome.value, option->outcome.low, option->outcome.high);
      if (option->optimal == VG_VERDICT_YES  ? !may
          : option->optimal == VG_VERDICT_NO ? must || (settled && option->chosen)
                                             : settled)
        return complain (truth, index, "move %d comes to %.18Lg (%g..%g), but has the verdict %d",
                         c, outcome.value, option->outcome.low, option->outcome.high,
                         option->optimal);
    }
  return NULL;
}

char *
vg_truth_check_bounds (const VgTruth *truth, const VgSolution *solution)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  g_autofree char *reason = vg_solution_dup_stop_reason (solution);
  double tolerance = vg_solution_get_tolerance (solution);
  gboolean settled = vg_truth_is_settled (truth, solution);
  char *complaint = NULL;

  if (!settled && reason == NULL)
    return g_strdup ("no reason is given for the values that are not settled");
  if (vg_solution_summarize (solution, truth->game->lattice, NULL).states != truth->arena->n_places)
    return g_strdup ("a different number of states");
  for (int i = 0; i < truth->arena->n_places && complaint == NULL; i++)
    {
      VgState state = truth->arena->places[i].state;
      VgBounds proof = vg_solution_get_proof (solution, state);
      VgBounds read = vg_solution_get (solution, state);

      /* Infinite values come from the graph, so no budget leaves them open. */
      if (!holds (proof, truth->values[i])
          || (isinf (truth->values[i].value) && !isinf (proof.low)))
        return complain (truth, i, "the bounds %.17g..%.17g", proof.low, proof.high);
      if (vg_bounds_are_exact (read) != is_settled (proof, tolerance)
          || !reads_as (read, truth->values[i], tolerance))
        return complain (truth, i, "%.17g..%.17g reads as %.17g..%.17g", proof.low, proof.high,
                         read.low, read.high);
      g_assert_true (vg_solution_list_options (solution, state, options, NULL, NULL));
      g_assert_cmpuint (options->len, ==, vg_reference_get_moves (truth->reference, state)->len);
      complaint =
          check_options (truth, i, &g_array_index (options, VgOption, 0), tolerance, settled);
    }
  return complaint;
}

/* The choices of best play, which has exactly one at each place. The caller frees them. */
static int *
dup_best_play (const VgTruth *truth, const VgSolution *solution)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  int *choices = g_new0 (int, truth->arena->n_places);

  for (int i = 0; i < truth->arena->n_places; i++)
    {
      const VgPlace *place = &truth->arena->places[i];
      int n_chosen = 0;

      g_assert_true (vg_solution_list_options (solution, place->state, options, NULL, NULL));

      const VgOption *option = &g_array_index (options, VgOption, 0);

      for (int c = 0; c < place->n_choices; c++, option = skip_move (option))
        if (option->chosen)
          {
            choices[i] = c;
            n_chosen++;
          }
      g_assert_cmpint (n_chosen, ==, 1);
    }
  return choices;
}

char *
vg_truth_check_play (const VgTruth *truth, const VgSolution *solution)
{
  const VgArena *arena = truth->arena;
  g_autofree int *best = dup_best_play (truth, solution);
  g_autofree int *fixed = g_new (int, arena->n_places);

  for (VgPlayer player = VG_E; player <= VG_P; player++)
    {
      for (int i = 0; i < arena->n_places; i++)
        fixed[i] = arena->places[i].state.mover == player ? best[i] : VG_ARENA_FREE;

      g_autofree VgWorth *earned = vg_arena_improve (arena, fixed);

      for (int i = 0; i < arena->n_places; i++)
        if (!vg_truth_is_near (earned[i], truth->values[i], vg_solution_get_tolerance (solution)))
          return complain (truth, i, "the best play of %s earns %.18Lg", vg_player_name (player),
                           earned[i].value);
    }
  return NULL;
}

char *
vg_truth_check_odds (const VgTruth *truth, const VgSolution *solution, int start)
{
  g_autoptr (VgCache) cache = vg_cache_new (solution, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (VgOdds) odds = vg_odds_find (cache, truth->arena->places[start].state, NULL, &error);

  if (odds == NULL || odds->warning != NULL)
    return complain (truth, start, "odds: %s", odds == NULL ? error->message : odds->warning);

  g_autofree int *best = dup_best_play (truth, solution);
  double tolerance = vg_solution_get_tolerance (solution);
  long double total = odds->never, mean = 0, size = 0;

  for (gsize i = 0; i < odds->n_endings; i++)
    {
      VgOddsEnding ending = odds->endings[i];

      if (!(ending.probability > 0) || (i > 0 && ending.payoff <= odds->endings[i - 1].payoff))
        return complain (truth, start, "the odds of %g are out of place", ending.payoff);
      total += ending.probability;
      mean += (long double) ending.probability * ending.payoff;
      size += ending.probability * fabs (ending.payoff);
      if (!truth->arena->must_end
          && fabsl (vg_arena_find_odds (truth->arena, best, start, ending.payoff)
                    - ending.probability)
                 > VG_TOLERANCE)
        return complain (truth, start, "the odds of %g are not %.17g", ending.payoff,
                         ending.probability);
    }
  if (fabsl (total - 1) > 1e-11)
    return complain (truth, start, "the odds add up to %.18Lg", total);
  if (truth->arena->must_end ? isfinite (truth->values[start].value) && odds->never != 0
                             : !vg_truth_is_near ((VgWorth){ mean }, truth->values[start],
                                                  tolerance + 1e-13 * (double) size))
    return complain (truth, start, "the odds have the mean %.18Lg, and never %g", mean,
                     odds->never);
  return NULL;
}
