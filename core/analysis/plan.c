#include "core/analysis/plan.h"

#include "core/game/turn.h"

static VgVec
get_step (const VgGame *game, const VgAdvice *advice, guint index, int token)
{
  return vg_turn_get_step (game, advice->state.mover,
                           vg_advice_get_move (advice, index)->option.move.step, token);
}

gboolean
vg_plan_awaits (const VgPlan *plan, const VgGame *game, const VgAdvice *advice, int token)
{
  for (int i = 0; i < plan->n_moved; i++)
    if (plan->tokens[i] == token)
      return FALSE;
  for (guint i = 0; i < advice->moves->len; i++)
    if (!vg_vec_equal (get_step (game, advice, i, token), (VgVec){ 0, 0 }))
      return TRUE;
  return FALSE;
}

int
vg_plan_find_next (const VgPlan *plan, const VgGame *game, const VgAdvice *advice, int token)
{
  for (int i = 0; i < game->n_tokens; i++)
    if (vg_plan_awaits (plan, game, advice, (token + i) % game->n_tokens))
      return (token + i) % game->n_tokens;
  return -1;
}

void
vg_plan_add (VgPlan *plan, int token, const VgMove *arrow)
{
  g_return_if_fail (plan->n_moved < VG_MAX_TOKENS);
  plan->tokens[plan->n_moved] = token;
  plan->arrows[plan->n_moved++] = *arrow;
}

static gboolean
allows (const VgPlan *plan, const VgGame *game, const VgAdvice *advice, guint index)
{
  for (int i = 0; i < plan->n_moved; i++)
    if (!vg_vec_equal (get_step (game, advice, index, plan->tokens[i]),
                       vg_step_get_vec (plan->arrows[i].step)))
      return FALSE;
  return TRUE;
}

static gboolean
is_better (const VgAdvice *advice, guint index, guint other)
{
  VgValue own = vg_advice_get_move (advice, index)->option.outcome.low;
  VgValue rival = vg_advice_get_move (advice, other)->option.outcome.low;

  return advice->state.mover == VG_E ? own > rival : own < rival;
}

int
vg_plan_complete (const VgPlan *plan, const VgGame *game, const VgAdvice *advice)
{
  int best = -1;

  for (guint i = 0; i < advice->moves->len; i++)
    if (allows (plan, game, advice, i) && (best < 0 || is_better (advice, i, (guint) best)))
      best = (int) i;
  return best;
}

VgAdvice *
vg_plan_advise (const VgPlan *plan, const VgBoard *board, const VgAdvice *advice, int token,
                GError **error)
{
  VgVec node = vg_state_get_token (advice->state, token);
  g_autoptr (GArray) arrows = g_array_new (FALSE, FALSE, sizeof (VgMove));

  if (!vg_board_list_arrows (board, token, node, arrows, NULL, error))
    return NULL;

  VgAdvice *own = g_new (VgAdvice, 1);
  *own = (VgAdvice){ vg_state_make (node, VG_FLAT, advice->state.mover), advice->value,
                     advice->length, g_array_new (FALSE, FALSE, sizeof (VgAdvisedMove)) };
  VG_FOR_EACH (const VgMove, arrow, arrows)
    {
      VgPlan further = *plan;

      vg_plan_add (&further, token, arrow);
      VgAdvisedMove move = *vg_advice_get_move (
          advice, (guint) vg_plan_complete (&further, vg_board_get_game (board), advice));
      move.option.move = *arrow;
      g_array_append_val (own->moves, move);
    }
  return own;
}

VgState
vg_plan_get_position (const VgPlan *plan, VgState state)
{
  for (int i = 0; i < plan->n_moved; i++)
    vg_state_put_token (&state, plan->tokens[i], plan->arrows[i].node);
  return state;
}
