#include "core/analysis/play.h"

#include "core/solve/score.h"

struct VgPlay
{
  const VgObjective *objective;
  VgState start;
  GArray *turns;
};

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

VgAdvice *
vg_advice_new (const VgSolution *solution, const VgPaths *paths, const VgContext *context,
               GError **error)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  if (!vg_solution_list_options (solution, vg_paths_get_start (paths), options, context, error))
    return NULL;

  VgAdvice *advice = g_new (VgAdvice, 1);
  gsize n_optimal, next = 0;

  *advice =
      (VgAdvice){ vg_paths_get_start (paths), vg_paths_get_value (paths),
                  vg_paths_get_length (paths), g_array_new (FALSE, FALSE, sizeof (VgAdvisedMove)) };
  const VgPathMove *optimal = vg_paths_get_moves_at (paths, advice->state, &n_optimal);
  for (guint i = 0; i < options->len; i++)
    {
      VgAdvisedMove move = { g_array_index (options, VgOption, i), VG_COUNT_UNKNOWN };
      move.best = MIN (move.option.optimal, VG_VERDICT_MAYBE);
      if (next < n_optimal && vg_step_equal (optimal[next].move.step, move.option.move.step))
        {
          move.length = optimal[next].length;
          move.best = optimal[next++].best;
        }
      g_array_append_val (advice->moves, move);
    }
  advice->chosen = choose (advice, vg_paths_choose (paths, advice->state));
  return advice;
}

void
vg_advice_free (VgAdvice *advice)
{
  g_array_unref (advice->moves);
  g_free (advice);
}

guint
vg_advice_choose (const VgAdvice *advice)
{
  return advice->chosen;
}

VgPlay *
vg_play_new (const VgObjective *objective, VgState start)
{
  VgPlay *play = g_new (VgPlay, 1);
  *play = (VgPlay){ objective, start, g_array_new (FALSE, FALSE, sizeof (VgTurn)) };
  return play;
}

void
vg_play_free (VgPlay *play)
{
  g_array_unref (play->turns);
  g_free (play);
}

VgState
vg_play_get_start (const VgPlay *play)
{
  return play->start;
}

gboolean
vg_play_get_state (const VgPlay *play, VgState *state)
{
  *state = play->start;
  if (play->turns->len == 0)
    return TRUE;

  const VgTurn *last = vg_play_get_turn (play, play->turns->len - 1);
  gboolean goes_on = vg_move_goes_on (&last->made.option.move);
  *state = goes_on ? vg_move_get_next (&last->made.option.move, last->from.mover) : last->from;
  return goes_on;
}

void
vg_play_make (VgPlay *play, const VgAdvice *advice, guint index)
{
  VgState state;

  g_return_if_fail (vg_play_get_state (play, &state) && vg_state_equal (state, advice->state));
  g_return_if_fail (index < advice->moves->len);
  VgTurn turn = { advice->state, advice->value, *vg_advice_get_move (advice, index),
                  vg_advice_get_move (advice, vg_advice_choose (advice))->option.move };
  g_array_append_val (play->turns, turn);
}

void
vg_play_rewind (VgPlay *play, guint count)
{
  g_array_set_size (play->turns, MIN (count, play->turns->len));
}

guint
vg_play_count_turns (const VgPlay *play)
{
  return play->turns->len;
}

const VgTurn *
vg_play_get_turn (const VgPlay *play, guint index)
{
  return &g_array_index (play->turns, VgTurn, index);
}

int64_t
vg_play_get_length (const VgPlay *play)
{
  guint count = play->turns->len;
  return count
         - (count > 0
            && vg_play_get_turn (play, count - 1)->made.option.move.kind == VG_MOVE_STUCK);
}

int64_t
vg_play_get_spent (const VgPlay *play)
{
  int64_t spent = 0;

  VG_FOR_EACH (const VgTurn, turn, play->turns)
    spent += turn->made.option.move.cost + vg_score_counts_turn (play->objective, turn->from.mover);
  return spent;
}

VgValue
vg_play_get_result (const VgPlay *play)
{
  g_return_val_if_fail (play->turns->len > 0, 0);
  VgValue payoff = vg_play_get_turn (play, play->turns->len - 1)->made.option.move.payoff;
  return vg_score_ending (play->objective, payoff).low + (VgValue) vg_play_get_spent (play);
}

gboolean
vg_play_is_repeating (const VgPlay *play, guint since)
{
  VgState state;

  if (!vg_play_get_state (play, &state))
    return FALSE;
  for (guint i = since; i < play->turns->len; i++)
    if (vg_state_equal (vg_play_get_turn (play, i)->from, state))
      return TRUE;
  return FALSE;
}

VgLine *
vg_play_dup_line (const VgPlay *play, GError **error)
{
  g_autoptr (VgLine) line = vg_line_new (play->objective, play->start);

  VG_FOR_EACH (const VgTurn, turn, play->turns)
    if (!vg_line_append (
            line,
            &(VgPathMove){ turn->from, turn->made.option.move, VG_COUNT_UNKNOWN, VG_VERDICT_MAYBE },
            NULL, error))
      return NULL;
  return g_steal_pointer (&line);
}
