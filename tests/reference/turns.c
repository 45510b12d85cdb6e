/* A token each: a turn is every choice of one arrow for each of the mover's tokens. */

#include "tests/reference/reference-private.h"

/* The arrows of one token. One that is not to move, or has no arrow, has a single one that stays.
 */
typedef struct
{
  GArray *arrows; /* of VgReferenceMove */
  guint chosen;
  gboolean is_idle;
} Choice;

static VgVec
get_node (VgState state, int token)
{
  return (VgVec){ vg_reference_get_column (state, 2 * token),
                  vg_reference_get_column (state, 2 * token + 1) };
}

/* Writes the first @count of @pairs as the columns of a node. */
static VgState
join (const VgVec *pairs, int count)
{
  VgState state = { pairs[0] };

  for (int i = 1; i < count; i++)
    {
      state.sheet.at[state.sheet.count++] = (int32_t) pairs[i].x;
      state.sheet.at[state.sheet.count++] = (int32_t) pairs[i].y;
    }
  return state;
}

static gboolean
do_rivals_meet (const VgGame *game, VgState state)
{
  for (int e = 0; e < game->n_tokens; e++)
    for (int p = 0; p < game->n_tokens; p++)
      if (game->tokens[e].player == VG_E && game->tokens[p].player == VG_P
          && vg_vec_equal (get_node (state, e), get_node (state, p)))
        return TRUE;
  return FALSE;
}

gboolean
vg_reference_find_capture (const VgGame *game, VgState state, VgReferenceMove *turn)
{
  gboolean found = FALSE;

  for (guint i = 0; i < game->captures->len; i++)
    {
      const VgRegion *capture = vg_game_get_capture (game, i);

      if (capture->where != NULL ? vg_reference_evaluate (game, capture->where, state, 0) == 0
                                 : !do_rivals_meet (game, state))
        continue;

      VgValue payoff = (VgValue) vg_reference_evaluate (game, capture->payoff, state, 0);

      turn->traits |= VG_TURN_CAPTURE;
      if (found && payoff != turn->payoff)
        turn->traits |= VG_TURN_RIVAL_CAPTURES;
      turn->kind = VG_MOVE_ENDS;
      turn->payoff = payoff;
      found = TRUE;
    }
  return found;
}

gboolean
vg_reference_can_stand (const VgReference *reference, int index, VgVec node)
{
  return vg_reference_world_is_playable (reference->worlds[index], node, VG_FLAT);
}

static Choice
list_arrows (const VgReference *reference, VgState state, int token)
{
  VgState alone = vg_state_make (get_node (state, token), VG_FLAT, state.mover);
  gboolean moves = reference->game->tokens[token].player == state.mover;
  Choice choice = {
    moves ? vg_reference_world_list_moves (reference->worlds[token], alone, reference->area)
          : g_array_new (FALSE, FALSE, sizeof (VgReferenceMove)),
  };
  VgMoveKind kind = moves ? g_array_index (choice.arrows, VgReferenceMove, 0).kind : VG_MOVE_PASS;

  if (kind == VG_MOVE_PASS || kind == VG_MOVE_STUCK)
    {
      VgReferenceMove stay = { .node = alone.node, .kind = VG_MOVE_LANDS };

      g_array_append_val (g_array_set_size (choice.arrows, 0), stay);
      choice.is_idle = TRUE;
    }
  return choice;
}

static void
add_arrow (VgReferenceMove *turn, const VgReferenceMove *arrow)
{
  turn->cost += arrow->cost;
  if (arrow->cost < 0)
    turn->traits |= VG_TURN_REFUND;
  if (arrow->kind == VG_MOVE_ENDS && turn->kind != VG_MOVE_ENDS)
    {
      turn->kind = VG_MOVE_ENDS;
      turn->payoff = arrow->payoff;
    }
  else if (arrow->kind == VG_MOVE_ENDS && arrow->payoff != turn->payoff)
    turn->traits |= VG_TURN_RIVAL_ENDINGS;
}

static VgReferenceMove
make_turn (const VgGame *game, const Choice *choices, VgPlayer mover)
{
  VgReferenceMove turn = { .kind = VG_MOVE_LANDS };
  VgVec nodes[VG_MAX_TOKENS] = { 0 }, steps[VG_MAX_TOKENS] = { 0 };
  int n_steps = 0;

  for (int i = 0; i < game->n_tokens; i++)
    {
      const VgReferenceMove *arrow =
          &g_array_index (choices[i].arrows, VgReferenceMove, choices[i].chosen);

      nodes[i] = arrow->node;
      if (game->tokens[i].player != mover)
        continue;
      steps[n_steps++] = (VgVec){ arrow->step.x, arrow->step.y };
      add_arrow (&turn, arrow);
      if (choices[i].is_idle)
        turn.traits |= VG_TURN_IDLE_TOKEN;
    }

  VgState step = join (steps, n_steps), after = join (nodes, game->n_tokens);

  turn.step = (VgStep){ step.node.x, step.node.y, step.sheet };
  turn.node = after.node;
  turn.sheet = after.sheet;
  after.mover = mover;
  if (turn.kind == VG_MOVE_LANDS)
    vg_reference_find_capture (game, after, &turn);
  return turn;
}

/* The last token changes fastest, which keeps the turns in the order of their steps. */
static gboolean
choose_next (Choice *choices, int count)
{
  while (count-- > 0)
    if (++choices[count].chosen < choices[count].arrows->len)
      return TRUE;
    else
      choices[count].chosen = 0;
  return FALSE;
}

GArray *
vg_reference_list_turns (const VgReference *reference, VgState state)
{
  const VgGame *game = reference->game;
  int count = game->n_tokens;
  Choice choices[VG_MAX_TOKENS];
  gboolean is_stuck = TRUE;

  for (int i = 0; i < count; i++)
    if (!vg_reference_can_stand (reference, i, get_node (state, i)))
      return NULL;
  if (vg_reference_find_capture (game, state, &(VgReferenceMove){ 0 }))
    return NULL;

  GArray *turns = g_array_new (FALSE, FALSE, sizeof (VgReferenceMove));

  for (int i = 0; i < count; i++)
    {
      choices[i] = list_arrows (reference, state, i);
      is_stuck &= choices[i].is_idle;
    }
  do
    {
      VgReferenceMove turn = is_stuck ? vg_reference_get_stuck_move (game, state)
                                      : make_turn (game, choices, state.mover);

      g_array_append_val (turns, turn);
    }
  while (choose_next (choices, count));
  for (int i = 0; i < count; i++)
    g_array_unref (choices[i].arrows);
  return turns;
}
