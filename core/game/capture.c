#include "core/game/capture.h"

#include "core/base/slice.h"
#include "core/game/board-private.h"

gboolean
vg_board_find_capture (const VgBoard *board, VgState state, int *capture, VgValue *payoff,
                       GError **error)
{
  int64_t holds = 0, paid = 0;

  for (*capture = (int) board->game->captures->len - 1; *capture >= 0; --*capture)
    {
      if (!vg_program_run (board->captures[*capture].where, state, VG_NO_MEMBER, INT64_MAX, &holds,
                           error))
        return FALSE;
      if (holds != 0)
        break;
    }
  if (payoff == NULL)
    return TRUE;
  if (holds != 0
      && !vg_program_run (board->captures[*capture].payoff, state, VG_NO_MEMBER, VG_MAX_PAYOFF,
                          &paid, error))
    return FALSE;
  *payoff = (VgValue) paid;
  return TRUE;
}

gboolean
vg_board_probe_position (const VgBoard *board, VgState state, VgNodeKind *kind, VgValue *payoff,
                         GError **error)
{
  int capture;

  for (int i = 0; i < board->game->n_tokens; i++)
    {
      VgVec node = vg_state_get_token (state, i);

      if (!vg_board_get_kind (board->maps[i], node, VG_FLAT, kind, error))
        return FALSE;
      if (*kind != VG_NODE_PLAYABLE)
        return payoff == NULL
               || vg_board_get_payoff (board->maps[i], node, VG_FLAT, state.mover, payoff, error);
    }
  if (!vg_board_find_capture (board, state, &capture, payoff, error))
    return FALSE;
  *kind = capture >= 0 ? VG_NODE_TERMINAL : VG_NODE_PLAYABLE;
  return TRUE;
}

static gboolean
may_meet (const VgBoard *board, const VgDomain *domain)
{
  for (guint i = 0; i < board->game->captures->len; i++)
    {
      VgEstimate holds = vg_program_estimate (board->captures[i].where, domain);

      if (holds.may_fail || holds.low != 0 || holds.high != 0)
        return TRUE;
    }
  return FALSE;
}

static void
try_lanes (const VgBoard *board, const VgLanes *lanes, GArray *nodes)
{
  guint8 meets[VG_LANES] = { 0 };
  int64_t holds[VG_LANES];

  for (guint i = 0; i < board->game->captures->len; i++)
    {
      vg_program_run_lanes (board->captures[i].where, lanes, VG_NO_MEMBER, holds, meets);
      for (guint lane = 0; lane < lanes->count; lane++)
        meets[lane] |= holds[lane] != 0;
    }
  for (guint lane = 0; lane < lanes->count; lane++)
    if (meets[lane])
      g_array_append_vals (nodes, &(VgVec){ lanes->first.node.x, lanes->first.node.y + lane }, 1);
}

/* Halves @domain until it is ruled out, or fits in lanes. */
static void
search (const VgBoard *board, VgDomain domain, VgSheet sheet, GArray *nodes)
{
  VgRect whole = domain.rect;
  VgDomain rest = domain;

  if (!may_meet (board, &domain))
    return;
  if (whole.x0 < whole.x1)
    rest.rect.x0 = (domain.rect.x1 = whole.x0 + (whole.x1 - whole.x0) / 2) + 1;
  else if (vg_rect_height (whole) > VG_LANES)
    rest.rect.y0 = (domain.rect.y1 = whole.y0 + (whole.y1 - whole.y0) / 2) + 1;
  else
    {
      try_lanes (
          board,
          &(VgLanes){ { { whole.x0, whole.y0 }, sheet }, { 0, 1 }, (guint) vg_rect_height (whole) },
          nodes);
      return;
    }
  search (board, domain, sheet, nodes);
  search (board, rest, sheet, nodes);
}

void
vg_board_list_meetings (const VgBoard *board, VgSheet sheet, GArray *nodes)
{
  g_array_set_size (nodes, 0);
  search (board, (VgDomain){ board->world, vg_sheets_make_single (sheet) }, sheet, nodes);
}
