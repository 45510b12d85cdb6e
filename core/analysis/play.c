#include "core/analysis/play.h"

#include "core/analysis/lots.h"
#include "core/solve/score.h"
#include "core/solve/solve.h"

struct VgPlay
{
  const VgObjective *objective;
  VgState start;
  GArray *turns;
  GRand *dice;
  double roll;
};

/* Values within the tolerance of each other do not differ. */
static VgValue
subtract (VgBounds a, VgBounds b)
{
  if (!vg_bounds_are_exact (a) || !vg_bounds_are_exact (b))
    return NAN;
  if (a.low == b.low)
    return 0;

  double size = MAX (1, MIN (fabs (a.low), fabs (b.low)));
  return fabs (a.low - b.low) <= VG_TOLERANCE * size ? 0 : a.low - b.low;
}

VgValue
vg_turn_get_loss (const VgTurn *turn)
{
  if (turn->made.option.optimal == VG_VERDICT_YES)
    return 0;
  return vg_player_sign (turn->from.mover) * subtract (turn->value, turn->made.option.outcome);
}

VgValue
vg_turn_get_luck (const VgTurn *turn)
{
  return turn->was_rolled ? subtract (turn->made.option.worth, turn->made.option.outcome) : 0;
}

VgPlay *
vg_play_new (const VgObjective *objective, VgState start)
{
  VgPlay *play = g_new (VgPlay, 1);
  *play = (VgPlay){ objective, start, g_array_new (FALSE, FALSE, sizeof (VgTurn)), g_rand_new () };
  play->roll = g_rand_double (play->dice);
  return play;
}

void
vg_play_free (VgPlay *play)
{
  g_array_unref (play->turns);
  g_rand_free (play->dice);
  g_free (play);
}

void
vg_play_seed (VgPlay *play, guint32 seed)
{
  g_rand_set_seed (play->dice, seed);
  play->roll = g_rand_double (play->dice);
}

double
vg_play_get_roll (const VgPlay *play)
{
  return play->roll;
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
                  vg_advice_get_move (advice, vg_advice_choose (advice))->option.move,
                  vg_advice_needs_roll (advice, index) };
  const VgOption *entries = vg_advice_get_entries (advice, index);

  turn.made.option = *vg_advice_roll (advice, index, play->roll);
  for (guint i = 0; i < entries->move.chance.count; i++)
    if (vg_outcomes_are_alike (&entries[i].move, &turn.made.option.move))
      turn.probability += entries[i].move.chance.probability;
  play->roll = g_rand_double (play->dice);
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

VgAccount
vg_play_get_account (const VgPlay *play)
{
  VgAccount account = { 0 };

  VG_FOR_EACH (const VgTurn, turn, play->turns)
    {
      account.lost[turn->from.mover] += vg_turn_get_loss (turn);
      account.luck += vg_turn_get_luck (turn);
    }
  if (fabs (account.luck) <= VG_TOLERANCE * play->turns->len)
    account.luck = 0;
  return account;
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
