#include "core/figure/line.h"

#include "core/figure/arrows.h"

void
vg_played_plan (VgPainting *painting)
{
  for (guint i = 0; i < painting->figure->n_trail; i++)
    {
      const VgTrailMove *trail = &painting->figure->trail[i];

      vg_arrows_add (painting, VG_PART_TRAIL, 0, trail->from, &trail->move,
                     vg_painting_get_move_pen (painting, trail->from.mover, !trail->strong,
                                               trail->strong ? 1.5 : 0.9));
    }
}
