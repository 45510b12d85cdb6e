#include "core/figure/selection.h"

#include "core/figure/arrows.h"
#include "core/figure/heat-map.h"
#include "core/figure/listing.h"
#include "core/figure/marks.h"

gboolean
vg_selection_is_crowded (const VgPainting *painting)
{
  VgVec node = painting->view->selection;

  return painting->view->has_selection && painting->solution != NULL
         && !vg_listing_can_afford (painting, vg_rect_spanning (node, node));
}

void
vg_selection_plan (VgPainting *painting)
{
  if (painting->view->has_selection && !vg_selection_is_crowded (painting))
    vg_arrows_add_optimal (painting, VG_PART_SELECTION, painting->view->selection);
}

void
vg_selection_paint (const VgPainting *painting)
{
  VgPoint centre = vg_painting_locate (painting, painting->view->selection);
  double radius = MAX (painting->pitch / 2, 0.65 * painting->em), arm = 0.35 * radius;
  VgPen pen = vg_painting_get_pen (painting, VG_ROLE_ACCENT, 1.1);

  if (!vg_box_contains (vg_box_grow (painting->clip, painting->viewport->on_screen ? radius : 0),
                        centre))
    return;
  for (int corner = 0; corner < 4; corner++)
    {
      double x = corner % 2 == 0 ? -1 : 1, y = corner < 2 ? -1 : 1;
      VgPoint at = { centre.x + x * radius, centre.y + y * radius };
      VgPoint points[] = { { at.x - x * arm, at.y }, at, { at.x, at.y - y * arm } };

      if (vg_heat_is_strong (painting))
        vg_draw_polyline (painting->draw, points, 3, (VgPen){ VG_ROLE_PAPER, 3 * pen.width });
      vg_draw_polyline (painting->draw, points, 3, pen);
    }
  vg_draw_circle (painting->draw, centre, 0.55 * vg_painting_get_mark_radius (painting),
                  VG_ROLE_ACCENT, VG_PEN_NONE);
}
