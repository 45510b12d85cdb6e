#include "core/solve/order.h"

#include "core/game/reach.h"

/* 1 if the coordinate @index can be taken upward, as none of @shifts raises it; -1 if downward; or
 * else 0. */
static int
find_direction (const GArray *shifts, const VgSheets *sheets, int index)
{
  gboolean rises = FALSE, falls = FALSE;

  VG_FOR_EACH (const VgSheets, shift, shifts)
    {
      rises |= shift->ranges[index].high > 0;
      falls |= shift->ranges[index].low < 0;
    }
  if ((sheets->wraps & 1U << index) != 0 ? rises || falls : rises && falls)
    return 0;
  return rises ? -1 : 1;
}

static void
drop_sure_changes (GArray *shifts, int index)
{
  for (guint i = shifts->len; i-- > 0;)
    if (!vg_range_contains (g_array_index (shifts, VgSheets, i).ranges[index], 0))
      g_array_remove_index_fast (shifts, i);
}

VgOrder
vg_order_find (const VgBoard *board, VgRect area)
{
  const VgSheets *sheets = &vg_board_get_game (board)->sheets;
  VgOrder order = { *sheets, .count = (int64_t) vg_sheets_size (sheets) };

  order.bundle = order.count;
  gboolean ordered = vg_game_count_coordinates (vg_board_get_game (board)) > 0;
  g_autoptr (GArray) shifts = ordered ? vg_board_estimate_shifts (board, area) : NULL;
  for (int turn = 0; ordered && turn < sheets->count * sheets->count; turn++)
    {
      int i = turn % sheets->count;
      int direction = order.strides[i] == 0 ? find_direction (shifts, sheets, i) : 0;
      if (direction == 0)
        continue;
      order.bundle /= vg_sheets_get_length (sheets, i);
      order.strides[i] = direction * order.bundle;
      drop_sure_changes (shifts, i);
    }
  int64_t stride = order.bundle;
  for (int i = 0; i < sheets->count; i++)
    if (order.strides[i] == 0)
      order.strides[i] = stride /= vg_sheets_get_length (sheets, i);
  return order;
}

VgSheet
vg_order_get (const VgOrder *order, int64_t position)
{
  VgSheet sheet = { order->sheets.count };

  for (int i = 0; i < sheet.count; i++)
    {
      VgRange range = order->sheets.ranges[i];
      int64_t done =
          position / MAX (ABS (order->strides[i]), 1) % vg_sheets_get_length (&order->sheets, i);
      sheet.at[i] = (int32_t) (order->strides[i] > 0 ? range.low + done : range.high - done);
    }
  return sheet;
}

int64_t
vg_order_measure (const VgOrder *order, VgSheet more)
{
  int64_t later = 0;
  for (int i = 0; i < more.count; i++)
    later += order->strides[i] * more.at[i];
  return later;
}
