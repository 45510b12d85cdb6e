/* The moves at a state: families spelt out, repeats followed, equal moves merged. */
#include "core/game/move.h"
#include "core/base/meter.h"
#include "core/game/board-private.h"
#include "core/game/turn.h"

#include <glib/gi18n.h>

/* Runs through the steps of one vectogram at one state. */
typedef struct
{
  const VgBoard *board;
  int vectogram; /* may be -1 */
  VgState state;
  guint next_rule;
  int64_t last_k, left; /* of the rule before next_rule */
  gboolean failed;
  VgMeter meter;
  const GArray *list; /* that is being made of them */
} Steps;

static gboolean
run (Steps *steps, const VgProgram *program, int64_t k, int64_t limit, int64_t *value)
{
  steps->failed = !vg_program_run (program, steps->state, k, limit, value, steps->meter.error);
  return !steps->failed;
}

static gboolean
tick (Steps *steps, gsize work)
{
  steps->failed = !vg_meter_tick (&steps->meter, work, steps->list->len);
  return !steps->failed;
}

static gboolean
finish (Steps *steps)
{
  return !steps->failed && vg_meter_close (&steps->meter);
}

/* Where walls are formulas, a long arrow is followed node by node, which takes a while. */
static gboolean
judge (Steps *steps, const VgStep *step, int64_t k, VgMove *move)
{
  return (ABS (step->x) + ABS (step->y) < VG_METER_INTERVAL
          || !vg_context_is_stopped (steps->meter.context, steps->meter.error))
         && vg_board_judge_multiple (steps->board, &steps->state, step, k, move,
                                     steps->meter.error);
}

static gboolean
open_rule (Steps *steps, const VgBoardRule *rule)
{
  int64_t from;

  steps->last_k = 0;
  steps->left = 1;
  if (rule->programs[VG_RULE_FROM] == NULL)
    return TRUE;
  if (!run (steps, rule->programs[VG_RULE_FROM], 0, INT64_MAX, &from)
      || !run (steps, rule->programs[VG_RULE_TO], 0, INT64_MAX, &steps->last_k))
    return FALSE;
  if (from <= steps->last_k && (uint64_t) steps->last_k - (uint64_t) from >= VG_MAX_FAMILY)
    {
      g_autofree char *what = g_strdup_printf (
          _ ("the family from %" PRId64 " to %" PRId64 " is past the limit of %d moves"), from,
          steps->last_k, VG_MAX_FAMILY);
      vg_program_set_error (rule->programs[VG_RULE_TO], steps->state, what, steps->meter.error);
      steps->failed = TRUE;
      return FALSE;
    }
  steps->left = from <= steps->last_k ? steps->last_k - from + 1 : 0;
  return TRUE;
}

static gboolean
work_out_step (Steps *steps, const VgBoardRule *rule, int64_t k, VgStep *step)
{
  *step = (VgStep){ .more.count = steps->board->game->sheets.count, .again = rule->again };
  if (!run (steps, rule->programs[VG_RULE_DX], k, VG_MAX_STEP, &step->x)
      || !run (steps, rule->programs[VG_RULE_DY], k, VG_MAX_STEP, &step->y))
    return FALSE;
  for (int i = 0; i < step->more.count; i++)
    {
      const VgProgram *program = rule->programs[VG_RULE_MORE + i];
      int64_t more = 0;
      if (program != NULL && !run (steps, program, k, VG_MAX_STEP, &more))
        return FALSE;
      step->more.at[i] = (int32_t) more;
    }
  return TRUE;
}

/* FALSE after the last offer, or on failure. */
static gboolean
next_offer (Steps *steps, VgOffer *offer)
{
  if (steps->vectogram < 0)
    return FALSE;
  for (const VgBoardVectogram *vectogram = &steps->board->vectograms[steps->vectogram];;)
    {
      while (steps->left == 0)
        if (steps->next_rule == vectogram->n_rules || !tick (steps, 1)
            || !open_rule (steps, &vectogram->rules[steps->next_rule++]))
          return FALSE;

      const VgBoardRule *rule = &vectogram->rules[steps->next_rule - 1];
      int64_t k = steps->last_k - --steps->left, exists = 1;
      if (steps->left > 0 && !tick (steps, 1))
        return FALSE;
      if (rule->programs[VG_RULE_WHERE] != NULL
          && !run (steps, rule->programs[VG_RULE_WHERE], k, INT64_MAX, &exists))
        return FALSE;
      if (exists == 0)
        continue;
      if (!work_out_step (steps, rule, k, &offer->step))
        return FALSE;
      offer->repeat = rule->repeat && !vg_step_is_zero (offer->step);
      offer->vectogram = steps->vectogram;
      offer->rule = (int) steps->next_rule - 1;
      offer->k = k;
      return TRUE;
    }
}

gboolean
vg_board_list_offers (const VgBoard *board, int vectogram, VgState state, GArray *offers,
                      const VgContext *context, GError **error)
{
  Steps source = { board, vectogram, state, .meter = { context, error }, .list = offers };

  g_array_set_size (offers, 0);
  for (VgOffer offer; next_offer (&source, &offer);)
    g_array_append_val (offers, offer);
  return finish (&source);
}

gboolean
vg_board_price (const VgBoard *board, const VgOffer *offer, VgState state, int64_t *cost,
                GError **error)
{
  const VgProgram *program = vg_board_get_cost (board, offer);

  *cost = 0;
  return program == NULL || vg_program_run (program, state, offer->k, VG_MAX_PAYOFF, cost, error);
}

gboolean
vg_board_has_fixed_cost (const VgBoard *board, const VgOffer *offer)
{
  const VgProgram *program = vg_board_get_cost (board, offer);
  return program == NULL || (program->uses & (VG_USES_NODE | VG_USES_SHEET)) == 0;
}

gboolean
vg_board_has_fixed_steps (const VgBoard *board, int vectogram)
{
  return vectogram < 0 || (board->vectograms[vectogram].uses & VG_USES_NODE) == 0;
}

gboolean
vg_board_has_constant_steps (const VgBoard *board, int vectogram)
{
  return vectogram < 0 || (board->vectograms[vectogram].uses & (VG_USES_NODE | VG_USES_SHEET)) == 0;
}

/* Starts on the steps that the zones give at the state of @steps. */
static gboolean
open_zone (Steps *steps, gboolean *playable)
{
  const VgBoard *board = steps->board;
  const VgState *state = &steps->state;
  GError **error = steps->meter.error;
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
    steps->vectogram = board->regions[zone].vectogram;
  return TRUE;
}

/* The cost is worked out only if the move is allowed. */
static gboolean
add_multiples (Steps *steps, const VgOffer *offer, VgRect horizon, GArray *moves)
{
  int64_t cost = 0;

  for (int64_t k = 1;; k++)
    {
      VgMove move;
      if ((k > 1 && !tick (steps, 1)) || !judge (steps, &offer->step, k, &move))
        return FALSE;
      if (vg_move_is_forbidden (&move))
        return TRUE;
      if (k == 1 && !vg_board_price (steps->board, offer, steps->state, &cost, steps->meter.error))
        return FALSE;
      move.cost = k * cost;
      move.stands_for_more =
          offer->repeat && move.kind == VG_MOVE_LANDS && !vg_rect_contains (horizon, move.node);
      g_array_append_val (moves, move);
      if (!offer->repeat || move.kind != VG_MOVE_LANDS || move.stands_for_more)
        return TRUE;
    }
}

static int
compare_moves (const VgMove *a, const VgMove *b)
{
  return vg_step_compare (a->step, b->step);
}

static void
sort_and_merge (GArray *moves, VgPlayer mover)
{
  guint in_order = 1, kept = 1;

  if (moves->len < 2)
    return;
  VgMove *list = &g_array_index (moves, VgMove, 0);
  while (in_order < moves->len && compare_moves (&list[in_order - 1], &list[in_order]) < 0)
    in_order++;
  if (in_order == moves->len)
    return;

  g_array_sort (moves, (GCompareFunc) compare_moves);
  for (guint i = 1; i < moves->len; i++)
    {
      VgMove *last = &list[kept - 1];
      if (compare_moves (&list[i], last) != 0)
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
list_free_moves (const Steps *steps, GArray *moves)
{
  const VgBoard *board = steps->board;
  const VgState *state = &steps->state;

  if (steps->vectogram < 0 || board->vectograms[steps->vectogram].plain == NULL)
    return FALSE;
  const VgBoardVectogram *vectogram = &board->vectograms[steps->vectogram];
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

  Steps steps = { board, -1, state, .meter = { context, error }, .list = moves };
  gboolean playable;

  gboolean opened = open_zone (&steps, &playable);
  if (opened && list_free_moves (&steps, moves))
    return tick (&steps, moves->len) && finish (&steps);
  g_array_set_size (moves, 0);
  if (!opened)
    return FALSE;
  for (VgOffer offer; next_offer (&steps, &offer);)
    if (!add_multiples (&steps, &offer, horizon, moves))
      return FALSE;
  if (steps.failed)
    return FALSE;
  if (playable && moves->len == 0)
    {
      VgMove stuck = vg_move_make_stuck (board->game->stuck, state);
      g_array_append_val (moves, stuck);
    }
  sort_and_merge (moves, state.mover);
  return finish (&steps);
}

gboolean
vg_board_list_forbidden (const VgBoard *board, VgState state, GArray *moves,
                         const VgContext *context, GError **error)
{
  Steps steps = { board, -1, state, .meter = { context, error }, .list = moves };
  gboolean playable;

  g_array_set_size (moves, 0);
  if (!open_zone (&steps, &playable))
    return FALSE;
  for (VgOffer offer; next_offer (&steps, &offer);)
    {
      VgMove move;
      if (!judge (&steps, &offer.step, 1, &move))
        return FALSE;
      if (vg_move_is_forbidden (&move))
        g_array_append_val (moves, move);
    }
  sort_and_merge (moves, state.mover);
  return finish (&steps);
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
  Steps steps = { board, -1, state, .list = moves };
  VgRect horizon = vg_rect_spanning (state.node, move->node);
  gboolean playable;

  if (!open_zone (&steps, &playable))
    return 0;
  for (VgOffer offer; next_offer (&steps, &offer) && add_multiples (&steps, &offer, horizon, moves);
       g_array_set_size (moves, 0))
    VG_FOR_EACH (const VgMove, given, moves)
      if (vg_step_equal (given->step, move->step) && given->cost == move->cost)
        return board->vectograms[offer.vectogram].rules[offer.rule].programs[VG_RULE_DX]->line;
  return 0;
}
