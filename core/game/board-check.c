/* Whether the formulas work all over the lattice. Each region's part of it is halved until interval
 * arithmetic clears a piece, or the piece is small enough to try node by node. */
#include "core/base/meter.h"
#include "core/game/board-private.h"
#include "core/game/move.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

#define SMALL_PIECE 4

/* The least that a solution takes for a node. */
#define NODE_BYTES 8
#define BRIEF_WORK ((gint64) 1 << 22)

static const VgEstimate no_k = { 0 };

static gboolean
is_within (VgEstimate value, int64_t limit)
{
  return !value.may_fail && value.low >= -limit && value.high <= limit;
}

/* Whether @where, which may be NULL, settles the matter: *@safe if it is never met, or not if it
 * may fail itself. */
static gboolean
condition_decides (const VgProgram *where, VgRect piece, VgEstimate k, gboolean *safe)
{
  if (where == NULL)
    return FALSE;
  VgEstimate met = vg_program_estimate (where, piece, k);
  *safe = !met.may_fail;
  return met.may_fail || is_within (met, 0);
}

static gboolean
rule_is_safe (const VgBoardRule *rule, VgRect piece)
{
  VgEstimate k = no_k;
  gboolean safe;

  if (rule->programs[VG_RULE_FROM] != NULL)
    {
      VgEstimate from = vg_program_estimate (rule->programs[VG_RULE_FROM], piece, no_k);
      VgEstimate to = vg_program_estimate (rule->programs[VG_RULE_TO], piece, no_k);
      if (from.may_fail || to.may_fail || from.low > to.high)
        return !from.may_fail && !to.may_fail;
      if ((uint64_t) to.high - (uint64_t) from.low >= VG_MAX_FAMILY)
        return FALSE;
      k = (VgEstimate){ from.low, to.high };
    }
  if (condition_decides (rule->programs[VG_RULE_WHERE], piece, k, &safe))
    return safe;
  return is_within (vg_program_estimate (rule->programs[VG_RULE_DX], piece, k), VG_MAX_STEP)
         && is_within (vg_program_estimate (rule->programs[VG_RULE_DY], piece, k), VG_MAX_STEP);
}

static gboolean
region_is_safe (const VgBoard *board, const VgBoardRegion *region, VgRect piece)
{
  gboolean safe;

  if (condition_decides (region->where, piece, no_k, &safe))
    return safe;
  if (region->payoff != NULL)
    return is_within (vg_program_estimate (region->payoff, piece, no_k), VG_MAX_PAYOFF);
  for (guint i = 0; region->vectogram >= 0 && i < board->vectograms[region->vectogram].n_rules; i++)
    if (!rule_is_safe (&board->vectograms[region->vectogram].rules[i], piece))
      return FALSE;
  return TRUE;
}

static gboolean
try_node (const VgBoard *board, VgVec node, GArray *steps, const VgContext *context, GError **error)
{
  VgRun run;
  VgValue payoff;

  if (!vg_board_get_node (board, node, &run, error))
    return FALSE;
  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    if (run.kind == VG_NODE_TERMINAL
            ? !vg_board_pay (board, run.region, vg_state_make (node, mover), &payoff, error)
            : !vg_board_list_steps (board, run.vectogram[mover], vg_state_make (node, mover), steps,
                                    context, error))
      return FALSE;
  return TRUE;
}

static gboolean
try_piece (const VgBoard *board, VgRect piece, GArray *steps, const VgContext *context,
           GError **error)
{
  VG_FOR_NODES (node, piece)
    if (!try_node (board, node, steps, context, error))
      return FALSE;
  return TRUE;
}

/* The lower half goes on last, so that it is tried first. */
static void
push_halves (GArray *pieces, VgRect piece)
{
  VgRect halves[2] = { piece, piece };
  if (vg_rect_width (piece) >= vg_rect_height (piece))
    {
      halves[0].x0 = piece.x0 + vg_rect_width (piece) / 2;
      halves[1].x1 = halves[0].x0 - 1;
    }
  else
    {
      halves[0].y0 = piece.y0 + vg_rect_height (piece) / 2;
      halves[1].y1 = halves[0].y0 - 1;
    }
  g_array_append_vals (pieces, halves, 2);
}

gboolean
vg_board_check (const VgBoard *board, const VgContext *context, GError **error)
{
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (VgRect));
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (VgStep));

  for (guint i = 0; i < board->game->regions->len; i++)
    {
      VgRect piece =
          vg_rect_intersect (vg_game_get_region (board->game, i)->rect, board->game->lattice);
      g_array_append_val (pieces, piece);
      while (pieces->len > 0)
        {
          piece = g_array_index (pieces, VgRect, pieces->len - 1);
          g_array_set_size (pieces, pieces->len - 1);
          if (!vg_meter_charge (&(VgMeter){ context, error, 1 }, 0))
            return FALSE;
          if (vg_rect_is_empty (piece) || region_is_safe (board, &board->regions[i], piece))
            continue;
          if (vg_rect_size (piece) > SMALL_PIECE)
            push_halves (pieces, piece);
          else if (!try_piece (board, piece, steps, context, error))
            return FALSE;
        }
    }
  return TRUE;
}

gboolean
vg_board_check_briefly (const VgBoard *board, gboolean *whole, const VgContext *context,
                        GError **error)
{
  VgAllowance allowance;
  gboolean solvable =
      vg_memory_check (context, NODE_BYTES * vg_rect_size (board->game->lattice), NULL);
  VgContext limited = vg_context_limit (context, &allowance, solvable ? G_MAXINT64 : BRIEF_WORK);
  gboolean sound = vg_board_check (board, &limited, error);

  *whole = allowance.left >= 0;
  if (!*whole)
    g_clear_error (error);
  return sound || (!*whole && !vg_context_is_stopped (context, error));
}

gboolean
vg_board_check_start (const VgBoard *board, VgVec node, GError **error)
{
  VgNodeKind kind;

  if (!vg_board_get_kind (board, node, &kind, error))
    return FALSE;
  if (kind == VG_NODE_PLAYABLE)
    return TRUE;
  g_set_error (error, VG_ERROR, VG_ERROR_REQUEST,
               kind == VG_NODE_TERMINAL ? _ ("the node %s is not playable: it is a terminal")
               : kind == VG_NODE_WALL
                   ? _ ("the node %s is not playable: it is a wall")
                   : _ ("the node %s is not playable: it lies past a closed side"),
               vg_label_ascii_node (node, VG_FORM_PAIR).text);
  vg_error_set_node (error, node);
  return FALSE;
}
