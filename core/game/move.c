/* The moves at a state: offers judged, repeats followed, equal moves merged. */
#include "core/game/move.h"
#include "core/game/offers.h"
#include "core/game/turn.h"

/* Where walls are formulas, a long arrow is followed node by node, which takes a while. */
static gboolean
judge (VgOfferWalk *walk, const VgStep *step, int64_t k, VgMove *move)
{
  return (ABS (step->x) + ABS (step->y) < VG_METER_INTERVAL
          || !vg_context_is_stopped (walk->meter.context, walk->meter.error))
         && vg_board_judge_multiple (walk->board, &walk->state, step, k, move, walk->meter.error);
}

/* Starts on the offers that the zones give at the state of @walk. */
static gboolean
open_zone (VgOfferWalk *walk, gboolean *playable)
{
  const VgBoard *board = walk->board;
  const VgState *state = &walk->state;
  GError **error = walk->meter.error;
  VgNodeKind kind;
  int64_t last_y = state->node.y;
  int zone = -1;

  if (!vg_board_get_kind (board, state->node, state->sheet, &kind, error))
    return FALSE;
  *playable = kind == VG_NODE_PLAYABLE;
  if (*playable
      && !vg_patchwork_probe (vg_quilt_get (&board->zones[state->mover], state->sheet), state->node,
                              state->sheet, &zone, &last_y, error))
    return FALSE;
  if (zone >= 0)
    walk->vectogram = board->regions[zone].vectogram;
  return TRUE;
}

static void
mark_outcome (VgMove *move, const VgOffer *offer, const VgState *from)
{
  move->chance = offer->chance;
  move->chance.blocked = (guint8) vg_move_is_forbidden (move);
  if (move->chance.blocked)
    {
      move->kind = VG_MOVE_LANDS;
      move->node = from->node;
      move->sheet = from->sheet;
      move->payoff = 0;
    }
}

/* The cost is worked out only if the move is allowed. */
static gboolean
add_multiples (VgOfferWalk *walk, const VgOffer *offer, VgRect horizon, GArray *moves)
{
  int64_t cost = 0;

  for (int64_t k = 1;; k++)
    {
      VgMove move;
      if ((k > 1 && !vg_offer_walk_tick (walk, 1)) || !judge (walk, &offer->step, k, &move))
        return FALSE;
      if (offer->chance.name != NULL)
        mark_outcome (&move, offer, &walk->state);
      if (vg_move_is_forbidden (&move))
        return TRUE;
      if (k == 1 && !vg_board_price (walk->board, offer, walk->state, &cost, walk->meter.error))
        return FALSE;
      move.cost = k * cost;
      move.stands_for_more =
          offer->repeat && move.kind == VG_MOVE_LANDS && !vg_rect_contains (horizon, move.node);
      g_array_append_val (moves, move);
      if (!offer->repeat || move.kind != VG_MOVE_LANDS || move.stands_for_more)
        return TRUE;
    }
}

/* Outcomes come last, and the sort keeps their order. */
static int
compare_moves (const VgMove *a, const VgMove *b)
{
  if (vg_move_is_outcome (a) || vg_move_is_outcome (b))
    return vg_move_is_outcome (a) - vg_move_is_outcome (b);
  return vg_step_compare (a->step, b->step);
}

static gboolean
precedes (const VgMove *a, const VgMove *b)
{
  return vg_move_is_outcome (b) || compare_moves (a, b) < 0;
}

static void
sort_and_merge (GArray *moves, VgPlayer mover)
{
  guint in_order = 1, kept = 1;

  if (moves->len < 2)
    return;
  VgMove *list = &g_array_index (moves, VgMove, 0);
  while (in_order < moves->len && precedes (&list[in_order - 1], &list[in_order]))
    in_order++;
  if (in_order == moves->len)
    return;

  g_array_sort (moves, (GCompareFunc) compare_moves);
  for (guint i = 1; i < moves->len; i++)
    {
      VgMove *last = &list[kept - 1];
      if (precedes (last, &list[i]))
        {
          list[kept++] = list[i];
          continue;
        }
      last->stands_for_more |= list[i].stands_for_more;
      last->cost = mover == VG_E ? MAX (last->cost, list[i].cost) : MIN (last->cost, list[i].cost);
    }
  g_array_set_size (moves, kept);
}

VgMove
vg_move_make_stuck (VgStuck rule, VgState state)
{
  VgMove move = { vg_step_make ((VgVec){ 0, 0 }, state.sheet),
                  state.node,
                  state.sheet,
                  VG_MOVE_PASS,
                  .reach = 1,
                  .whole = 1 };
  if (rule != VG_STUCK_PASS)
    {
      move.kind = VG_MOVE_STUCK;
      move.payoff =
          vg_player_sign (rule == VG_STUCK_WIN ? state.mover : vg_player_other (state.mover));
    }
  return move;
}

/* Most states have plain moves and no fence near, and one look then does for all the arrows. */
static gboolean
list_free_moves (const VgOfferWalk *walk, GArray *moves)
{
  const VgBoard *board = walk->board;
  const VgState *state = &walk->state;

  if (walk->vectogram < 0 || board->vectograms[walk->vectogram].plain == NULL)
    return FALSE;
  const VgBoardVectogram *vectogram = &board->vectograms[walk->vectogram];
  VgRect around = vg_rect_shift (vectogram->reach, state->node);
  if (!vg_rect_holds (board->world, around) || !vg_board_is_clear (board, around, state->sheet))
    return FALSE;

  g_array_set_size (moves, vectogram->plain->len);
  for (guint i = 0; i < moves->len; i++)
    {
      VgMove *move = &g_array_index (moves, VgMove, i);
      *move = g_array_index (vectogram->plain, VgMove, i);
      move->node = vg_vec_add (state->node, vg_step_get_vec (move->step));
      move->sheet = state->sheet;
    }
  return TRUE;
}

gboolean
vg_board_list_moves (const VgBoard *board, VgState state, VgRect horizon, GArray *moves,
                     const VgContext *context, GError **error)
{
  if (vg_game_has_tokens (board->game))
    return vg_board_list_turns (board, state, moves, context, error);

  VgOfferWalk walk = { board, -1, state, .meter = { context, error }, .list = moves };
  gboolean playable;

  gboolean opened = open_zone (&walk, &playable);
  if (opened && list_free_moves (&walk, moves))
    return vg_offer_walk_tick (&walk, moves->len) && vg_offer_walk_finish (&walk);
  g_array_set_size (moves, 0);
  if (!opened)
    return FALSE;
  for (VgOffer offer; vg_offer_walk_next (&walk, &offer);)
    if (!add_multiples (&walk, &offer, horizon, moves))
      return FALSE;
  if (walk.failed)
    return FALSE;
  if (playable && moves->len == 0)
    {
      VgMove stuck = vg_move_make_stuck (board->game->stuck, state);
      g_array_append_val (moves, stuck);
    }
  sort_and_merge (moves, state.mover);
  return vg_offer_walk_finish (&walk);
}

gboolean
vg_board_list_forbidden (const VgBoard *board, VgState state, GArray *moves,
                         const VgContext *context, GError **error)
{
  VgOfferWalk walk = { board, -1, state, .meter = { context, error }, .list = moves };
  gboolean playable;

  g_array_set_size (moves, 0);
  if (!open_zone (&walk, &playable))
    return FALSE;
  for (VgOffer offer; vg_offer_walk_next (&walk, &offer);)
    {
      VgMove move;
      if (!judge (&walk, &offer.step, 1, &move))
        return FALSE;
      if (vg_move_is_forbidden (&move) && offer.chance.name == NULL)
        g_array_append_val (moves, move);
    }
  sort_and_merge (moves, state.mover);
  return vg_offer_walk_finish (&walk);
}

/* That of its cheapest arrow. */
static int
find_line_of_turn (const VgBoard *board, VgState state, const VgMove *turn)
{
  VgMove arrows[VG_MAX_TOKENS];
  int token = 0;

  if (!vg_board_split_turn (board, state, turn, arrows, NULL, NULL))
    return 0;
  for (int i = 1; i < board->game->n_tokens; i++)
    token = arrows[i].cost < arrows[token].cost ? i : token;
  return vg_board_find_line (
      board->maps[token], vg_state_make (vg_state_get_token (state, token), VG_FLAT, state.mover),
      &arrows[token]);
}

int
vg_board_find_line (const VgBoard *board, VgState state, const VgMove *move)
{
  if (vg_game_has_tokens (board->game))
    return find_line_of_turn (board, state, move);

  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  VgOfferWalk walk = { board, -1, state, .list = moves };
  VgRect horizon = vg_rect_spanning (state.node, move->node);
  gboolean playable;

  if (!open_zone (&walk, &playable))
    return 0;
  for (VgOffer offer;
       vg_offer_walk_next (&walk, &offer) && add_multiples (&walk, &offer, horizon, moves);
       g_array_set_size (moves, 0))
    VG_FOR_EACH (const VgMove, given, moves)
      if (vg_move_is_same (given, move) && given->chance.index == move->chance.index
          && given->cost == move->cost)
        return vg_offer_get_rule (&offer, board)->programs[VG_RULE_DX]->line;
  return 0;
}
