/* What the solver can say at one state. */
#include "core/analysis/lots.h"
#include "core/analysis/play.h"

static gboolean
is_surer (VgBounds own, VgBounds other, VgPlayer mover)
{
  if (mover == VG_E)
    return own.low != other.low ? own.low > other.low : own.high > other.high;
  return own.high != other.high ? own.high < other.high : own.low < other.low;
}

/* @proved is the move of vg_paths_choose(). */
static guint
choose (const VgAdvice *advice, const VgPathMove *proved)
{
  guint surest = 0;

  for (guint i = 0; i < advice->moves->len; i++)
    {
      const VgOption *option = &vg_advice_get_move (advice, i)->option;

      if (proved != NULL && vg_step_equal (option->move.step, proved->move.step))
        return i;
      if (is_surer (option->outcome, vg_advice_get_move (advice, surest)->option.outcome,
                    advice->state.mover))
        surest = i;
    }
  return surest;
}

static VgAdvice *
advise_with_chance (const VgSolution *solution, VgState state, const VgContext *context,
                    GError **error)
{
  g_autoptr (VgAdvice) advice = g_new (VgAdvice, 1);

  *advice = (VgAdvice){ state, vg_solution_get (solution, state), VG_COUNT_UNKNOWN,
                        g_array_new (FALSE, FALSE, sizeof (VgAdvisedMove)),
                        .entries = g_array_new (FALSE, FALSE, sizeof (VgOption)) };
  if (!vg_solution_list_options (solution, state, advice->entries, context, error))
    return NULL;
  for (guint i = 0; i < advice->entries->len; i++)
    {
      const VgOption *option = &g_array_index (advice->entries, VgOption, i);

      if (option->move.chance.index > 0)
        continue;
      if (option->chosen)
        advice->chosen = advice->moves->len;
      g_array_append_vals (advice->moves,
                           &(VgAdvisedMove){ *option, VG_COUNT_UNKNOWN, option->optimal, i }, 1);
    }
  return g_steal_pointer (&advice);
}

/* With no lengths, and no choice made. */
static VgAdvice *
list_moves (const VgSolution *solution, VgState state, const VgContext *context, GError **error)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  if (!vg_solution_list_options (solution, state, options, context, error))
    return NULL;

  VgAdvice *advice = g_new (VgAdvice, 1);
  *advice = (VgAdvice){ state, vg_solution_get (solution, state), VG_COUNT_UNKNOWN,
                        g_array_new (FALSE, FALSE, sizeof (VgAdvisedMove)) };
  VG_FOR_EACH (const VgOption, option, options)
    g_array_append_vals (
        advice->moves,
        &(VgAdvisedMove){ *option, VG_COUNT_UNKNOWN, MIN (option->optimal, VG_VERDICT_MAYBE) }, 1);
  return advice;
}

VgAdvice *
vg_advice_new (const VgSolution *solution, const VgPaths *paths, const VgContext *context,
               GError **error)
{
  if (vg_solution_has_chance (solution))
    return advise_with_chance (solution, vg_paths_get_start (paths), context, error);

  VgAdvice *advice = list_moves (solution, vg_paths_get_start (paths), context, error);
  gsize n_optimal, next = 0;

  if (advice == NULL)
    return NULL;
  advice->value = vg_paths_get_value (paths);
  advice->length = vg_paths_get_length (paths);
  const VgPathMove *optimal = vg_paths_get_moves_at (paths, advice->state, &n_optimal);
  VG_FOR_EACH (VgAdvisedMove, move, advice->moves)
    if (next < n_optimal && vg_step_equal (optimal[next].move.step, move->option.move.step))
      {
        move->length = optimal[next].length;
        move->best = optimal[next++].best;
      }
  advice->chosen = choose (advice, vg_paths_choose (paths, advice->state));
  return advice;
}

VgAdvice *
vg_advice_glance (VgCache *cache, VgState state, const VgContext *context)
{
  g_autoptr (VgSolution) solution = vg_cache_dup_widest (cache);
  g_autoptr (VgAdvice) advice = list_moves (solution, state, context, NULL);

  if (advice == NULL || advice->moves->len == 0)
    return NULL;
  advice->chosen = choose (advice, NULL);
  return g_steal_pointer (&advice);
}

VgAdvice *
vg_advice_find (VgCache *cache, VgState state, const VgContext *context, GError **error)
{
  g_autoptr (VgSolution) solution = vg_cache_dup_widest (cache);

  if (vg_solution_has_chance (solution))
    return vg_board_check_start (vg_cache_get_board (cache), state.node, state.sheet, error)
               ? advise_with_chance (solution, state, context, error)
               : NULL;
  g_clear_pointer (&solution, vg_solution_unref);

  g_autoptr (VgPaths) paths =
      vg_paths_find (cache, state, VG_BREADTH_START, &solution, context, error);
  return paths != NULL ? vg_advice_new (solution, paths, context, error) : NULL;
}

void
vg_advice_free (VgAdvice *advice)
{
  g_clear_pointer (&advice->entries, g_array_unref);
  g_array_unref (advice->moves);
  g_free (advice);
}

guint
vg_advice_choose (const VgAdvice *advice)
{
  return advice->chosen;
}

const VgOption *
vg_advice_get_entries (const VgAdvice *advice, guint index)
{
  const VgAdvisedMove *move = vg_advice_get_move (advice, index);

  return advice->entries != NULL ? &g_array_index (advice->entries, VgOption, move->entry)
                                 : &move->option;
}

const VgOption *
vg_advice_roll (const VgAdvice *advice, guint index, double roll)
{
  const VgOption *entry = vg_advice_get_entries (advice, index);

  while (!vg_roll_takes (&roll, &entry->move))
    entry++;
  return entry;
}

gboolean
vg_advice_needs_roll (const VgAdvice *advice, guint index)
{
  const VgOption *entries = vg_advice_get_entries (advice, index);

  for (guint i = 1; i < vg_move_count_entries (&entries->move); i++)
    if (!vg_outcomes_are_alike (&entries[i].move, &entries->move))
      return TRUE;
  return FALSE;
}

gboolean
vg_advice_find_endless (const VgAdvice *advice, VgCache *cache, VgOwner people, gboolean *endless,
                        const VgContext *context, GError **error)
{
  g_autoptr (VgSolution) solution = vg_cache_dup_widest (cache);
  VgValue worth = vg_cache_get_game (cache)->objective->endless;
  double slack = 3 * vg_solution_get_tolerance (solution);

  /* Best play earns the value, so most states need no walk. */
  *endless = advice->value.low - slack <= worth && worth <= advice->value.high + slack;
  if (!*endless)
    return TRUE;

  g_autoptr (VgPaths) paths =
      vg_paths_find (cache, advice->state, VG_BREADTH_PICTURE, NULL, context, error);
  gsize count = 0;
  const VgPathMove *moves = paths != NULL ? vg_paths_get_moves (paths, &count) : NULL;
  for (gsize i = 0; i < count; i++)
    *endless &=
        vg_move_goes_on (&moves[i].move)
        && (vg_move_is_stuck (&moves[i].move) || !vg_owner_includes (people, moves[i].from.mover));
  return paths != NULL;
}
