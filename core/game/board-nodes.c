/* What a board says of its nodes. */
#include "core/base/meter.h"
#include "core/game/board-private.h"

gboolean
vg_board_probe_ground (const VgBoard *board, VgVec node, VgSheet sheet, VgNodeKind *kind,
                       int *region, int64_t *last_y, GError **error)
{
  *kind = VG_NODE_OUTSIDE;
  *region = -1;
  if (!vg_sheets_contain (&board->game->sheets, sheet))
    return TRUE;
  if (!vg_rect_contains (board->world, node))
    {
      if (vg_rect_contains (board->world, (VgVec){ node.x, board->world.y0 })
          && node.y < board->world.y0)
        *last_y = MIN (*last_y, board->world.y0 - 1);
      return TRUE;
    }
  *last_y = MIN (*last_y, board->world.y1);
  if (!vg_patchwork_probe (vg_quilt_get (&board->ground, sheet), node, sheet, region, last_y,
                           error))
    return FALSE;
  *kind = *region >= 0 ? board->regions[*region].kind : VG_NODE_PLAYABLE;
  return TRUE;
}

gboolean
vg_board_get_kind (const VgBoard *board, VgVec node, VgSheet sheet, VgNodeKind *kind,
                   GError **error)
{
  int region;
  int64_t last_y = node.y;

  if (vg_game_has_tokens (board->game))
    return vg_board_probe_position (board, vg_state_make (node, sheet, VG_E), kind, NULL, error);
  return vg_board_probe_ground (board, node, sheet, kind, &region, &last_y, error);
}

/* A run that starts at @node and ends by @last_y; the next may be just like it. */
static gboolean
probe (const VgBoard *board, VgVec node, VgSheet sheet, int64_t last_y, VgRun *run, GError **error)
{
  *run = (VgRun){ node.y, last_y, .zone = { -1, -1 }, .vectogram = { -1, -1 } };
  if (!vg_board_probe_ground (board, node, sheet, &run->kind, &run->region, &run->y1, error))
    return FALSE;
  for (int p = 0; p < 2 && run->kind == VG_NODE_PLAYABLE; p++)
    {
      if (!vg_patchwork_probe (vg_quilt_get (&board->zones[p], sheet), node, sheet, &run->zone[p],
                               &run->y1, error))
        return FALSE;
      if (run->zone[p] >= 0)
        run->vectogram[p] = board->regions[run->zone[p]].vectogram;
    }
  return TRUE;
}

gboolean
vg_board_get_node (const VgBoard *board, VgVec node, VgSheet sheet, VgRun *run, GError **error)
{
  return probe (board, node, sheet, node.y, run, error);
}

gboolean
vg_board_pay (const VgBoard *board, int region, VgState state, VgValue *payoff, GError **error)
{
  int64_t value;
  if (!vg_program_run (board->regions[region].payoff, state, VG_NO_MEMBER, VG_MAX_PAYOFF, &value,
                       error))
    return FALSE;
  *payoff = (VgValue) value;
  return TRUE;
}

gboolean
vg_board_get_payoff (const VgBoard *board, VgVec node, VgSheet sheet, VgPlayer mover,
                     VgValue *payoff, GError **error)
{
  VgNodeKind kind;
  int region;
  int64_t last_y = node.y;

  *payoff = 0;
  if (vg_game_has_tokens (board->game))
    return vg_board_probe_position (board, vg_state_make (node, sheet, mover), &kind, payoff,
                                    error);
  return vg_board_probe_ground (board, node, sheet, &kind, &region, &last_y, error)
         && (kind != VG_NODE_TERMINAL
             || vg_board_pay (board, region, vg_state_make (node, sheet, mover), payoff, error));
}

static gboolean
find_run (const VgBoard *board, VgVec node, VgSheet sheet, int64_t last_y, VgRun *run,
          VgMeter *meter, gsize listed)
{
  if (!probe (board, node, sheet, last_y, run, meter->error) || !vg_meter_tick (meter, 1, listed))
    return FALSE;
  for (VgRun next; run->y1 < last_y; run->y1 = next.y1)
    {
      if (!probe (board, (VgVec){ node.x, run->y1 + 1 }, sheet, last_y, &next, NULL)
          || next.kind != run->kind || next.region != run->region
          || next.zone[VG_E] != run->zone[VG_E] || next.zone[VG_P] != run->zone[VG_P])
        break;
      if (!vg_meter_tick (meter, 1, listed))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_board_get_run (const VgBoard *board, VgVec node, VgSheet sheet, int64_t last_y, VgRun *run,
                  const VgContext *context, GError **error)
{
  VgMeter meter = { context, error };
  return find_run (board, node, sheet, last_y, run, &meter, 0) && vg_meter_close (&meter);
}

gboolean
vg_board_list_runs (const VgBoard *board, int64_t x, int64_t y0, int64_t y1, VgSheet sheet,
                    GArray *runs, const VgContext *context, GError **error)
{
  VgMeter meter = { context, error };

  g_array_set_size (runs, 0);
  for (VgRun run = { .y1 = y0 - 1 }; run.y1 < y1; g_array_append_val (runs, run))
    if (!find_run (board, (VgVec){ x, run.y1 + 1 }, sheet, y1, &run, &meter, runs->len))
      return FALSE;
  return vg_meter_close (&meter);
}

VgRect
vg_board_get_like_columns (const VgBoard *board, int64_t x, VgSheet sheet)
{
  VgRect columns = VG_RECT_ALL;
  if (x < board->world.x0)
    columns.x1 = board->world.x0 - 1;
  else if (x > board->world.x1)
    columns.x0 = board->world.x1 + 1;
  else
    {
      columns.x0 = board->world.x0;
      columns.x1 = board->world.x1;
      vg_patchwork_narrow_columns (vg_quilt_get (&board->ground, sheet), x, sheet, &columns);
      vg_patchwork_narrow_columns (vg_quilt_get (&board->zones[VG_E], sheet), x, sheet, &columns);
      vg_patchwork_narrow_columns (vg_quilt_get (&board->zones[VG_P], sheet), x, sheet, &columns);
    }
  return columns;
}

gboolean
vg_board_is_clear (const VgBoard *board, VgRect rect, VgSheet sheet)
{
  return vg_patchwork_is_clear (vg_quilt_get (&board->ground, sheet),
                                vg_rect_intersect (rect, board->world), sheet);
}

gboolean
vg_board_sheets_are_alike (const VgBoard *board, VgSheet a, VgSheet b)
{
  for (int i = 0; i < a.count; i++)
    if (a.at[i] != b.at[i] && (board->shape_uses & 1U << (VG_OP_MORE + i)) != 0)
      return FALSE;
  return vg_quilt_get (&board->ground, a) == vg_quilt_get (&board->ground, b)
         && vg_quilt_get (&board->zones[VG_E], a) == vg_quilt_get (&board->zones[VG_E], b)
         && vg_quilt_get (&board->zones[VG_P], a) == vg_quilt_get (&board->zones[VG_P], b);
}

gboolean
vg_board_pays_alike (const VgBoard *board)
{
  return (board->payoff_uses & VG_USES_SHEET) == 0;
}
