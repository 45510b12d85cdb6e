/* What the moves at a solved state are worth where there is chance, and which are optimal. */
#include "core/solve/chance/chance.h"
#include "core/solve/chance/mean.h"

static VgBounds
weigh_entry (const VgSolution *solution, const VgMove *move, VgPlayer mover)
{
  VgBounds next =
      vg_move_goes_on (move)
          ? solution->proofs[vg_solution_index (solution, vg_move_get_next (move, mover))]
          : vg_score_ending (solution->objective, move->payoff);

  return vg_bounds_add (next,
                        (double) (move->cost + vg_score_counts_turn (solution->objective, mover)));
}

static VgBounds
weigh_move (const VgSolution *solution, VgOption *first, VgPlayer mover)
{
  VgOption *end = first + vg_move_count_entries (&first->move), *heaviest = first;

  for (VgOption *option = first; option < end; option++)
    {
      option->worth = weigh_entry (solution, &option->move, mover);
      heaviest =
          option->move.chance.probability > heaviest->move.chance.probability ? option : heaviest;
    }
  if (end == first + 1)
    return first->worth;

  VgMean mean = vg_mean_begin (vg_both_from_bounds (heaviest->worth));
  for (const VgOption *option = first; option < end; option++)
    vg_mean_add (&mean, option->move.chance.probability, vg_both_from_bounds (option->worth));
  return vg_both_to_bounds (vg_mean_end (&mean, first->move.chance.error));
}

void
vg_chance_judge_options (const VgSolution *solution, VgState state, VgOption *options, guint count)
{
  gsize cell = vg_solution_index (solution, state);
  VgBounds value = vg_score_as_gain (solution->proofs[cell], state.mover);
  VgValue assured = -VG_INFINITY, best = -VG_INFINITY, second = -VG_INFINITY;
  guint surest = 0;

  for (guint i = 0; i < count; i += vg_move_count_entries (&options[i].move))
    {
      options[i].outcome = weigh_move (solution, &options[i], state.mover);

      VgBounds gain = vg_score_as_gain (options[i].outcome, state.mover);
      surest = gain.low > assured ? i : surest;
      assured = MAX (assured, gain.low);
      second = MAX (second, MIN (best, gain.high));
      best = MAX (best, gain.high);
    }

  guint32 choice = vg_solution_get_choice (solution, cell) & ~VG_DOUBTED_CHOICE;
  gboolean earns = choice == vg_solution_get_choice (solution, cell)
                   && vg_bounds_are_exact (vg_solution_settle (solution, value));
  VgValue low = MAX (value.low, assured), size = MAX (1, MAX (low, -MIN (value.high, best)));
  double margin = isfinite (size) ? solution->tolerance * size : 0;
  VgValue least = isfinite (low) ? low - solution->tolerance * MAX (1, fabs (low)) : low;

  if (choice == VG_ANY_CHOICE
      || (!earns && vg_score_as_gain (options[choice].outcome, state.mover).high < least))
    choice = surest;
  for (guint i = 0, end; i < count; i = end)
    {
      VgBounds outcome = options[i].outcome, gain = vg_score_as_gain (outcome, state.mover);
      VgValue rival = MIN (value.high, gain.high == best ? second : best);
      VgVerdict optimal = i == choice && earns             ? VG_VERDICT_YES
                          : gain.high < least              ? VG_VERDICT_NO
                          : gain.low >= rival - 3 * margin ? VG_VERDICT_YES
                                                           : VG_VERDICT_MAYBE;

      end = i + vg_move_count_entries (&options[i].move);
      for (VgOption *option = options + i; option < options + end; option++)
        {
          option->outcome = vg_solution_settle (solution, outcome);
          option->worth = vg_solution_settle (solution, option->worth);
          option->optimal = optimal;
          option->chosen = i != choice ? VG_VERDICT_NO : earns ? VG_VERDICT_YES : VG_VERDICT_MAYBE;
        }
    }
}
