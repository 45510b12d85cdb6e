#include "core/game/turn.h"

#include "core/base/meter.h"
#include "core/game/board-private.h"
#include "core/game/capture.h"

/* A turn that is being put together, token by token. */
typedef struct
{
  const VgBoard *board;
  VgPlayer mover;
  GArray *arrows[VG_MAX_TOKENS]; /* of VgMove; NULL for the other player's tokens */
  VgVec steps[VG_MAX_TOKENS];
  GArray *turns;
  VgMeter meter;
} Choice;

static VgMove
make_stay (VgVec node, VgPlayer player)
{
  return vg_move_make_stuck (VG_STUCK_PASS, vg_state_make (node, VG_FLAT, player));
}

gboolean
vg_board_list_arrows (const VgBoard *board, int token, VgVec node, GArray *arrows,
                      const VgContext *context, GError **error)
{
  VgPlayer player = board->game->tokens[token].player;

  if (!vg_board_list_moves (board->maps[token], vg_state_make (node, VG_FLAT, player), board->world,
                            arrows, context, error))
    return FALSE;
  if (arrows->len == 1 && vg_move_is_stuck (&g_array_index (arrows, VgMove, 0)))
    g_array_index (arrows, VgMove, 0) = make_stay (node, player);
  return TRUE;
}

VgVec
vg_turn_get_step (const VgGame *game, VgPlayer mover, VgStep step, int token)
{
  int place = 0;

  if (game->tokens[token].player != mover)
    return (VgVec){ 0, 0 };
  for (int i = 0; i < token; i++)
    place += game->tokens[i].player == mover;
  return vg_state_get_token (vg_state_make (vg_step_get_vec (step), step.more, mover), place);
}

VgStep
vg_turn_make_step (const VgGame *game, VgPlayer mover, const VgVec *steps)
{
  VgState all = { 0 };
  int count = 0;

  for (int i = 0; i < game->n_tokens; i++)
    if (game->tokens[i].player == mover)
      vg_state_put_token (&all, count++, steps[i]);
  all.sheet.count = 2 * MAX (count - 1, 0);
  return (VgStep){ all.node.x, all.node.y, all.sheet };
}

/* @ending is the first arrow that ends the game, or NULL. */
static gboolean
add_turn (Choice *choice, VgState after, int64_t cost, const VgMove *ending)
{
  VgMove turn = { vg_turn_make_step (choice->board->game, choice->mover, choice->steps),
                  after.node,
                  after.sheet,
                  VG_MOVE_ENDS,
                  .cost = cost,
                  .reach = 1,
                  .whole = 1 };
  int capture = -1;

  if (ending != NULL)
    turn.payoff = ending->payoff;
  else if (!vg_board_find_capture (choice->board, after, &capture, &turn.payoff,
                                   choice->meter.error))
    return FALSE;
  else if (capture < 0)
    turn.kind = VG_MOVE_LANDS;
  g_array_append_val (choice->turns, turn);
  return vg_meter_tick (&choice->meter, 1, choice->turns->len);
}

/* Adds every turn in which the tokens before @token have gone to @after. */
static gboolean
choose (Choice *choice, int token, VgState after, int64_t cost, const VgMove *ending)
{
  if (token == choice->board->game->n_tokens)
    return add_turn (choice, after, cost, ending);
  if (choice->arrows[token] == NULL)
    return choose (choice, token + 1, after, cost, ending);
  VG_FOR_EACH (const VgMove, arrow, choice->arrows[token])
    {
      choice->steps[token] = vg_step_get_vec (arrow->step);
      vg_state_put_token (&after, token, arrow->node);
      if (!choose (choice, token + 1, after, cost + arrow->cost,
                   ending == NULL && arrow->kind == VG_MOVE_ENDS ? arrow : ending))
        return FALSE;
    }
  return TRUE;
}

static gboolean
list_choices (Choice *choice, VgState state)
{
  const VgGame *game = choice->board->game;
  gboolean can_move = FALSE;

  for (int i = 0; i < game->n_tokens; i++)
    if (game->tokens[i].player == state.mover)
      {
        choice->arrows[i] = g_array_sized_new (FALSE, FALSE, sizeof (VgMove), 16);
        if (!vg_board_list_arrows (choice->board, i, vg_state_get_token (state, i),
                                   choice->arrows[i], choice->meter.context, choice->meter.error))
          return FALSE;
        can_move |= g_array_index (choice->arrows[i], VgMove, 0).kind != VG_MOVE_PASS;
      }
  if (can_move)
    return choose (choice, 0, state, 0, NULL) && vg_meter_close (&choice->meter);

  VgMove stuck = vg_move_make_stuck (game->stuck, state);
  g_array_append_val (choice->turns, stuck);
  return TRUE;
}

gboolean
vg_board_list_turns (const VgBoard *board, VgState state, GArray *turns, const VgContext *context,
                     GError **error)
{
  Choice choice = { board, state.mover, .turns = turns, .meter = { context, error } };
  VgNodeKind kind;

  g_array_set_size (turns, 0);
  gboolean listed = vg_board_probe_position (board, state, &kind, NULL, error)
                    && (kind != VG_NODE_PLAYABLE || list_choices (&choice, state));
  for (int i = 0; i < VG_MAX_TOKENS; i++)
    g_clear_pointer (&choice.arrows[i], g_array_unref);
  return listed;
}

gboolean
vg_board_split_turn (const VgBoard *board, VgState state, const VgMove *turn,
                     VgMove arrows[VG_MAX_TOKENS], const VgContext *context, GError **error)
{
  const VgGame *game = board->game;
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (VgMove));

  for (int i = 0; i < game->n_tokens; i++)
    {
      VgVec node = vg_state_get_token (state, i);

      arrows[i] = make_stay (node, game->tokens[i].player);
      if (game->tokens[i].player != state.mover)
        continue;
      if (!vg_board_list_arrows (board, i, node, own, context, error))
        return FALSE;
      VG_FOR_EACH (const VgMove, arrow, own)
        if (vg_vec_equal (vg_step_get_vec (arrow->step),
                          vg_turn_get_step (game, state.mover, turn->step, i)))
          arrows[i] = *arrow;
    }
  return TRUE;
}
