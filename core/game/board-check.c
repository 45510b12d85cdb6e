/* Whether the formulas work all over the lattice. Each region's part of it is halved until interval
 * arithmetic clears a piece, or the piece is small enough to try node by node. */
#include "core/base/meter.h"
#include "core/base/slice.h"
#include "core/game/board-private.h"
#include "core/game/move.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

#define SMALL_PIECE 4

/* The least that a solution takes for a node. */
#define NODE_BYTES 8
#define BRIEF_WORK ((gint64) 1 << 22)

static gboolean
is_within (VgEstimate value, int64_t limit)
{
  return !value.may_fail && value.low >= -limit && value.high <= limit;
}

/* Whether @where, which may be NULL, settles the matter: *@safe if it is never met, or not if it
 * may fail itself. */
static gboolean
condition_decides (const VgProgram *where, const VgDomain *piece, gboolean *safe)
{
  if (where == NULL)
    return FALSE;
  VgEstimate met = vg_program_estimate (where, piece);
  *safe = !met.may_fail;
  return met.may_fail || is_within (met, 0);
}

static gboolean
rule_is_safe (const VgBoardRule *rule, const VgDomain *nodes)
{
  gboolean may_fail, safe;
  VgDomain piece = vg_rule_get_domain (rule, *nodes, &may_fail);

  /* Weights have no interval arithmetic. */
  if (rule->name != NULL)
    return FALSE;
  if (may_fail || piece.k.low > piece.k.high)
    return !may_fail;
  if ((uint64_t) piece.k.high - (uint64_t) piece.k.low >= VG_MAX_FAMILY)
    return FALSE;
  if (condition_decides (rule->programs[VG_RULE_WHERE], &piece, &safe))
    return safe;
  for (VgRulePart part = 0; vg_rule_part_is_step (part); part++)
    if (!is_within (vg_program_estimate (rule->programs[part], &piece), VG_MAX_STEP))
      return FALSE;
  return is_within (vg_program_estimate (rule->programs[VG_RULE_COST], &piece), VG_MAX_PAYOFF);
}

static gboolean
region_is_safe (const VgBoard *board, const VgBoardRegion *region, const VgDomain *piece)
{
  gboolean safe;

  if (condition_decides (region->where, piece, &safe))
    return safe;
  if (region->payoff != NULL)
    return is_within (vg_program_estimate (region->payoff, piece), VG_MAX_PAYOFF);
  for (guint i = 0; region->vectogram >= 0 && i < board->vectograms[region->vectogram].n_rules; i++)
    if (!rule_is_safe (&board->vectograms[region->vectogram].rules[i], piece))
      return FALSE;
  return TRUE;
}

/* A cost has to work only where its move is allowed. */
static gboolean
try_moves (const VgBoard *board, int vectogram, VgState state, GArray *offers,
           const VgContext *context, GError **error)
{
  if (!vg_board_list_offers (board, vectogram, state, offers, context, error))
    return FALSE;
  VG_FOR_EACH (const VgOffer, offer, offers)
    {
      VgMove move;
      int64_t cost;
      if (!vg_board_price (board, offer, state, &cost, NULL)
          && (!vg_board_judge (board, state, offer->step, &move, error)
              || ((!vg_move_is_forbidden (&move) || offer->chance.name != NULL)
                  && !vg_board_price (board, offer, state, &cost, error))))
        return FALSE;
    }
  return TRUE;
}

static gboolean
try_capture (const VgBoard *board, VgState state, GError **error)
{
  VgNodeKind kind = VG_NODE_PLAYABLE;
  VgValue payoff;

  for (int i = 0; i < board->game->n_tokens && kind == VG_NODE_PLAYABLE; i++)
    if (!vg_board_get_kind (board->maps[i], vg_state_get_token (state, i), VG_FLAT, &kind, error))
      return FALSE;
  return kind != VG_NODE_PLAYABLE || vg_board_probe_position (board, state, &kind, &payoff, error);
}

static gboolean
try_state (const VgBoard *board, VgState state, GArray *offers, const VgContext *context,
           GError **error)
{
  VgRun run;
  VgValue payoff;

  if (vg_game_has_tokens (board->game))
    return try_capture (board, state, error);

  if (!vg_board_get_node (board, state.node, state.sheet, &run, error))
    return FALSE;
  return run.kind == VG_NODE_TERMINAL
             ? vg_board_pay (board, run.region, state, &payoff, error)
             : try_moves (board, run.vectogram[state.mover], state, offers, context, error);
}

static gboolean
try_piece (const VgBoard *board, const VgDomain *piece, GArray *offers, const VgContext *context,
           GError **error)
{
  VG_FOR_NODES (node, piece->rect)
    VG_FOR_SHEETS (sheet, &piece->sheets)
      for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
        if (vg_owner_includes (board->movers, mover)
            && !try_state (board, vg_state_make (node, sheet, mover), offers, context, error))
          return FALSE;
  return TRUE;
}

static VgRange
get_range (const VgDomain *piece, int column)
{
  return vg_extent_gather (&piece->rect, piece->sheets.ranges, &(VgEnds){ 0 }, column).range;
}

/* Cuts the longest range. The lower half goes on last, so that it is tried first. */
static void
push_halves (GArray *pieces, const VgDomain *piece)
{
  int longest = 0;

  for (int column = 1; column < 2 + piece->sheets.count; column++)
    if (vg_range_size (get_range (piece, column)) > vg_range_size (get_range (piece, longest)))
      longest = column;

  VgRange whole = get_range (piece, longest);
  int64_t middle = whole.low + vg_range_size (whole) / 2;
  const VgExtent halves[] = { { { middle, whole.high } }, { { whole.low, middle - 1 } } };
  for (int i = 0; i < 2; i++)
    {
      VgDomain half = *piece;
      vg_extent_scatter (halves[i], &half.rect, half.sheets.ranges, &(VgEnds){ 0 }, longest);
      g_array_append_val (pieces, half);
    }
}

static gboolean
check_region (const VgBoard *board, const VgBoardRegion *region, VgDomain piece, GArray *pieces,
              GArray *offers, const VgContext *context, GError **error)
{
  g_array_append_val (pieces, piece);
  while (pieces->len > 0)
    {
      piece = g_array_index (pieces, VgDomain, pieces->len - 1);
      g_array_set_size (pieces, pieces->len - 1);
      if (!vg_meter_charge (&(VgMeter){ context, error, 1 }, 0))
        return FALSE;

      double size = vg_rect_size (piece.rect) * vg_sheets_size (&piece.sheets);
      if (size == 0 || region_is_safe (board, region, &piece))
        continue;
      if (size > SMALL_PIECE)
        push_halves (pieces, &piece);
      else if (!try_piece (board, &piece, offers, context, error))
        return FALSE;
    }
  return TRUE;
}

/* Without @moves, it takes a zone to be sound if its condition is. */
static gboolean
check (const VgBoard *board, gboolean moves, const VgContext *context, GError **error)
{
  const VgGame *game = board->game;
  gboolean has_tokens = vg_game_has_tokens (game);
  const GPtrArray *regions = has_tokens ? game->captures : game->regions;
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (VgDomain));
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (VgOffer));

  for (int i = 0; i < game->n_tokens; i++)
    if (!vg_board_check (board->maps[i], context, error))
      return FALSE;
  for (guint i = 0; i < regions->len; i++)
    {
      const VgRegion *region = regions->pdata[i];
      VgDomain whole = { vg_rect_intersect (region->rect, game->lattice),
                         vg_sheets_intersect (&game->sheets, region->more) };
      VgBoardRegion compiled = has_tokens ? board->captures[i] : board->regions[i];

      compiled.vectogram = moves ? compiled.vectogram : -1;
      if (!check_region (board, &compiled, whole, pieces, offers, context, error))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_board_check (const VgBoard *board, const VgContext *context, GError **error)
{
  return check (board, TRUE, context, error);
}

gboolean
vg_board_check_for_solving (const VgBoard *board, const VgContext *context, GError **error)
{
  return check (board, !vg_game_has_chance (board->game), context, error);
}

/* Names the token that cannot stand where it is, or else the capture. */
static gboolean
refuse_position (const VgBoard *board, VgState state, GError **error)
{
  for (int i = 0; i < board->game->n_tokens; i++)
    if (!vg_board_check_start (board->maps[i], vg_state_get_token (state, i), VG_FLAT, error))
      {
        /* Translators: %s is the name of a token, and why it cannot stand at a node follows. */
        g_prefix_error (error, _ ("for “%s”, "), board->game->tokens[i].name);
        return FALSE;
      }
  return vg_fail (error, VG_ERROR_REQUEST, 0, _ ("play cannot start at %s: a capture holds there"),
                  vg_label_ascii_node (state.node, state.sheet, VG_FORM_PAIR).text);
}

gboolean
vg_board_check_briefly (const VgBoard *board, gboolean *whole, const VgContext *context,
                        GError **error)
{
  VgAllowance allowance;
  gboolean solvable =
      vg_memory_check (context, NODE_BYTES * vg_game_count_nodes (board->game), NULL);
  VgContext limited = vg_context_limit (context, &allowance, solvable ? G_MAXINT64 : BRIEF_WORK);
  gboolean sound = vg_board_check (board, &limited, error);

  *whole = allowance.left >= 0;
  if (!*whole)
    g_clear_error (error);
  return sound || (!*whole && !vg_context_is_stopped (context, error));
}

gboolean
vg_board_check_start (const VgBoard *board, VgVec node, VgSheet sheet, GError **error)
{
  VgNodeKind kind;

  if (!vg_game_check_columns (board->game, sheet, error)
      || !vg_board_get_kind (board, node, sheet, &kind, error))
    return FALSE;
  if (kind == VG_NODE_PLAYABLE)
    return TRUE;
  if (vg_game_has_tokens (board->game))
    return refuse_position (board, vg_state_make (node, sheet, VG_E), error);
  g_set_error (
      error, VG_ERROR, VG_ERROR_REQUEST,
      kind == VG_NODE_TERMINAL ? _ ("the node %s is not playable: it is a terminal")
      : kind == VG_NODE_WALL   ? _ ("the node %s is not playable: it is a wall")
      : vg_sheets_contain (&board->game->sheets, sheet)
          ? _ ("the node %s is not playable: it lies past a closed side")
          : _ ("the node %s is not playable: it lies past the end of a coordinate’s range"),
      vg_label_ascii_node (node, sheet, VG_FORM_PAIR).text);
  vg_error_set_node (error, node, sheet);
  return FALSE;
}
