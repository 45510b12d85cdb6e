/* A cost that follows only x or only y comes to the same numbers along every line, so they are
 * worked out once for a sheet. */
#include "core/solve/fast/wave-private.h"

void
vg_wave_clear_tariffs (VgWaveSide *side)
{
  for (; side->tariffs->count > 0; side->tariffs->count--)
    vg_memory_free (side->tariffs->all[side->tariffs->count - 1].costs);
}

/* At @count nodes from the first of @lanes on. NULL if a formula may fail, or memory is short. */
static int32_t *
list_costs (const VgSolver *solver, const VgOffer *offer, VgLanes lanes, int64_t count)
{
  int32_t *costs = vg_memory_alloc (solver->context, (double) count, sizeof (int32_t), NULL);

  for (int64_t done = 0; costs != NULL && done < count; done += VG_LANES)
    {
      lanes.count = (guint) MIN (count - done, VG_LANES);
      if (!vg_board_price_lanes (solver->solution->board, offer, &lanes, costs + done))
        g_clear_pointer (&costs, vg_memory_free);
      lanes.first = vg_lanes_get_state (&lanes, VG_LANES);
    }
  return costs;
}

const int32_t *
vg_wave_find_tariff (const VgWaveSide *side, const VgOffer *offer, const VgLanes *lanes)
{
  const VgBoard *board = side->solver->solution->board;
  VgRect area = side->solver->solution->frame.area;
  VgTariffs *tariffs = side->tariffs;
  gboolean by_y = vg_board_price_is_level (board, offer, (VgVec){ 1, 0 });
  VgVec way = by_y ? (VgVec){ 0, lanes->stride.y } : (VgVec){ lanes->stride.x, 0 };
  VgLanes start = { lanes->first, way };
  VgTariff *tariff = tariffs->all;

  if (ABS (way.x + way.y) != 1
      || !(by_y || vg_board_price_is_level (board, offer, (VgVec){ 0, 1 })))
    return NULL;
  start.first.node = (VgVec){ way.x < 0 ? area.x1 : area.x0, way.y < 0 ? area.y1 : area.y0 };
  while (tariff < tariffs->all + tariffs->count
         && !(tariff->vectogram == offer->vectogram && tariff->rule == offer->rule
              && tariff->k == offer->k))
    tariff++;
  if (tariff == tariffs->all + VG_MOST_TARIFFS)
    return NULL;
  if (tariff == tariffs->all + tariffs->count)
    tariffs->all[tariffs->count++] =
        (VgTariff){ offer->vectogram, offer->rule, offer->k,
                    list_costs (side->solver, offer, start,
                                by_y ? vg_rect_height (area) : vg_rect_width (area)) };
  if (tariff->costs == NULL)
    return NULL;
  return tariff->costs + (lanes->first.node.x - start.first.node.x) * way.x
         + (lanes->first.node.y - start.first.node.y) * way.y;
}
