/* Many nodes on trial at once: what makes the direct method's time follow the columns. */
#include "core/analysis/barrier/trial.h"
#include "core/game/reach.h"

#define MAX_LANDINGS 4096

typedef struct
{
  VgPiece *piece;
  VgCourt *court;
  VgVec node;
  VgRect box; /* holds every arrow of both turns, forbidden ones too */
} Model;

void
vg_piece_clear (VgPiece *piece)
{
  g_clear_pointer (&piece->moves, g_array_unref);
  g_clear_pointer (&piece->landings, g_array_unref);
}

/* Lists the moves at @state and takes their arrows into the box, unless they may depend on the
 * node, as formulas and repeats do. */
static gboolean
note_turn (Model *model, VgState state, GArray *moves, GError **error)
{
  VgCourt *court = model->court;
  VgRun run;

  if (!vg_board_get_node (court->board, state.node, state.sheet, &run, error))
    return FALSE;
  model->piece->alike = vg_board_has_fixed_steps (court->board, run.vectogram[state.mover]);
  if (model->piece->alike
      && !vg_board_list_offers (court->board, run.vectogram[state.mover], state, court->steps,
                                court->context, error))
    return FALSE;
  for (guint i = 0; model->piece->alike && i < court->steps->len; i++)
    {
      const VgOffer *offer = &g_array_index (court->steps, VgOffer, i);
      model->box =
          vg_rect_union (model->box, vg_rect_shift (vg_step_get_span (offer->step), state.node));
      model->piece->alike = !offer->repeat;
    }
  return !model->piece->alike
         || vg_board_list_moves (court->board, state, model->box, moves, court->context, error);
}

/* The two nodes between which the arrow stops at the exact middle, else the one that decides. */
static VgRect
get_deciders (VgVec from, const VgMove *move)
{
  VgVec twice = { 2 * move->step.x * move->reach, 2 * move->step.y * move->reach };
  if (twice.x % move->whole != 0 || twice.y % move->whole != 0)
    return vg_rect_spanning (move->node, move->node);
  return vg_rect_spanning (move->node,
                           (VgVec){ 2 * from.x + twice.x / move->whole - move->node.x,
                                    2 * from.y + twice.y / move->whole - move->node.y });
}

/* Notes the terminals on which the ending @move rests, and tells whether it is safe. */
static gboolean
note_ending (const Model *model, VgState from, const VgMove *move)
{
  VgCourt *court = model->court;
  gboolean safe = vg_move_ends_safely (move, court->direct->first);
  VgRect deciders = move->kind == VG_MOVE_ENDS ? get_deciders (from.node, move) : VG_RECT_EMPTY;

  for (int64_t x = deciders.x0; x <= deciders.x1; x++)
    for (int64_t y = deciders.y0; y <= deciders.y1; y++)
      {
        VgRun run;
        if (!vg_board_get_node (court->board, (VgVec){ x, y }, VG_FLAT, &run, NULL)
            || run.kind != VG_NODE_TERMINAL)
          continue;
        VgPieceEnding ending = { { x, y }, run.region, safe ? VG_VERDICT_YES : VG_VERDICT_NO };
        g_array_append_val (court->endings, ending);
      }
  return safe;
}

/* Adds the landings of the replies from @from, and tells whether they leave the move a chance. */
static gboolean
note_replies (const Model *model, VgState from)
{
  VgPiece *piece = model->piece;
  const GArray *replies = model->court->replies;
  int sign = vg_player_sign (model->court->direct->first);
  gboolean has_chance = TRUE;

  VG_FOR_EACH (const VgMove, reply, replies)
    {
      VgVec landing = { reply->node.x - model->node.x, (reply->node.y - model->node.y) * sign };
      if (!vg_move_goes_on (reply))
        {
          has_chance &= note_ending (model, from, reply);
          continue;
        }
      piece->least_dx = MIN (piece->least_dx, landing.x);
      piece->most_dx = MAX (piece->most_dx, landing.x);
      if (landing.x < 0)
        g_array_append_val (piece->landings, landing);
      else
        has_chance &= landing.x == 0 && landing.y >= 0;
    }
  return has_chance;
}

/* Keeps only the moves that can pass somewhere in the piece. */
static gboolean
note_moves (Model *model, GError **error)
{
  VgPiece *piece = model->piece;
  VgCourt *court = model->court;
  VgState state = vg_state_make (model->node, VG_FLAT, court->direct->first);

  if (!note_turn (model, state, court->moves, error))
    return FALSE;
  for (guint i = 0; piece->alike && i < court->moves->len; i++)
    {
      const VgMove *move = &g_array_index (court->moves, VgMove, i);
      VgState next = vg_move_get_next (move, state.mover);
      guint n_landings = piece->landings->len;
      if (vg_move_goes_on (move) && !note_turn (model, next, court->replies, error))
        return FALSE;
      piece->alike &= n_landings + court->endings->len < MAX_LANDINGS;
      if (piece->alike
          && (vg_move_goes_on (move) ? note_replies (model, next)
                                     : note_ending (model, state, move)))
        {
          VgPieceMove kept = { move->step, vg_move_is_stuck (move), piece->landings->len };
          g_array_append_val (piece->moves, kept);
        }
      else
        g_array_set_size (piece->landings, n_landings);
    }
  return TRUE;
}

/* @rect and all its shifts by up to @shift. */
static VgRect
drag (VgRect rect, VgVec shift)
{
  return vg_rect_union (
      rect, (VgRect){ rect.x0 + shift.x, rect.x1 + shift.x, rect.y0 + shift.y, rect.y1 + shift.y });
}

static gboolean
has_even_columns (const VgCourt *court, VgRect rect)
{
  int n_columns = 0;
  VgRun run;

  for (int64_t x = rect.x0; x <= rect.x1;
       x = vg_board_get_like_columns (court->board, x, VG_FLAT).x1 + 1)
    if (++n_columns > VG_MAX_UNLIKE_COLUMNS
        || !vg_board_get_run (court->board, (VgVec){ x, rect.y0 }, VG_FLAT, rect.y1, &run,
                              court->context, NULL)
        || run.y1 < rect.y1)
      return FALSE;
  return TRUE;
}

/* Whether the model is sure to hold at every node up to @shift away. */
static gboolean
holds (const Model *model, VgVec shift)
{
  const VgCourt *court = model->court;
  VgRect box = drag (model->box, shift);

  if (shift.x != 0 && vg_board_get_like_columns (court->board, box.x0, VG_FLAT).x1 < box.x1)
    return FALSE;
  if (shift.y != 0 && !has_even_columns (court, box))
    return FALSE;
  VG_FOR_EACH (const VgPieceEnding, ending, court->endings)
    {
      VgRect nodes = drag (vg_rect_spanning (ending->node, ending->node), shift);
      if (vg_bounds_are_safe (vg_board_estimate_payoff (court->board, ending->region, nodes),
                              court->direct->first)
          != ending->safe)
        return FALSE;
    }
  return TRUE;
}

/* Adds to @shift as many of @unit as hold, up to @most, by doubling and then halving. */
static VgVec
stretch (const Model *model, VgVec shift, VgVec unit, int64_t most)
{
  gboolean doubling = TRUE;

  for (int64_t stride = MIN (1, most); stride > 0;
       stride = MIN (doubling ? stride * 2 : stride / 2, most))
    {
      VgVec further = { shift.x + stride * unit.x, shift.y + stride * unit.y };
      if (holds (model, further))
        {
          shift = further;
          most -= stride;
        }
      else
        doubling = FALSE;
    }
  return shift;
}

gboolean
vg_piece_build (VgPiece *piece, VgCourt *court, VgVec node, VgRect limits, GError **error)
{
  Model model = { piece, court, node, vg_rect_spanning (node, node) };
  int sign = vg_player_sign (court->direct->first);
  VgNodeKind kind;

  if (piece->moves == NULL)
    {
      piece->moves = g_array_new (FALSE, FALSE, sizeof (VgPieceMove));
      piece->landings = g_array_new (FALSE, FALSE, sizeof (VgVec));
    }
  *piece = (VgPiece){ node.x,
                      node.y * sign,
                      node.y * sign,
                      .alike = TRUE,
                      .moves = g_array_set_size (piece->moves, 0),
                      .landings = g_array_set_size (piece->landings, 0) };
  g_array_set_size (court->endings, 0);
  if (!vg_board_get_kind (court->board, node, VG_FLAT, &kind, error)
      || (kind == VG_NODE_PLAYABLE && !note_moves (&model, error)))
    {
      piece->first_rank = VG_RANK_NONE;
      return FALSE;
    }
  piece->playable = kind == VG_NODE_PLAYABLE;
  if (!piece->alike)
    return TRUE;

  VgVec shift = stretch (&model, (VgVec){ 0, 0 }, (VgVec){ 0, sign },
                         sign > 0 ? limits.y1 - node.y : node.y - limits.y0);
  shift = stretch (&model, shift, (VgVec){ 1, 0 }, limits.x1 - node.x);
  piece->last_x += shift.x;
  piece->last_rank += shift.y * sign;
  return TRUE;
}

int64_t
vg_piece_try (const VgPiece *piece, VgCourt *court, int64_t x, GArray *passing)
{
  const VgBarrier *direct = court->direct;
  int64_t best = piece->last_rank + 1;

  court->met_unbuilt |= piece->most_dx > 0 || x + piece->least_dx < direct->area.x0;
  for (guint m = 0, i = 0; m < piece->moves->len; m++)
    {
      const VgPieceMove *move = &g_array_index (piece->moves, VgPieceMove, m);
      int64_t rank = piece->first_rank;
      for (; i < move->end_landing && rank <= best; i++)
        {
          VgVec landing = g_array_index (piece->landings, VgVec, i);
          int64_t barrier = x + landing.x < direct->area.x0
                                ? VG_RANK_NONE
                                : vg_direct_get_rank (direct, x + landing.x);
          rank = MAX (rank, barrier - landing.y);
        }
      i = move->end_landing;
      if (rank > MIN (best, piece->last_rank))
        continue;
      if (rank < best)
        g_array_set_size (passing, 0);
      best = rank;
      VgSafeMove safe = { move->step, VG_VERDICT_YES };
      if (!move->stuck)
        g_array_append_val (passing, safe);
    }
  return best <= piece->last_rank ? best : VG_RANK_NONE;
}
