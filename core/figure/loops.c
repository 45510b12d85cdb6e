#include "core/figure/loops.h"

#include "core/figure/pieces.h"
#include "core/figure/slots.h"

#include <math.h>

VgPoint
vg_loops_locate_hop (const VgPainting *painting, const VgArrow *arrow)
{
  VgPoint node = vg_painting_locate (painting, arrow->from.node);
  double length = -vg_player_sign (arrow->from.mover)
                  * MAX (MIN (0.46 * painting->pitch, 2.6 * painting->em), 7 * arrow->pen.width);

  return (VgPoint){ node.x + 0.82 * length, node.y + 0.57 * length };
}

void
vg_loops_paint (const VgPainting *painting, const VgArrow *arrow)
{
  static const VgPoint shape[] = { { 0.05, 0.2 },  { 0.14, 0.62 }, { 0.32, 0.9 },
                                   { 0.58, 1 },    { 0.82, 0.92 }, { 0.97, 0.72 },
                                   { 0.98, 0.48 }, { 0.8, 0.26 },  { 0.22, 0.06 } };
  VgPoint node = vg_painting_locate (painting, arrow->from.node), points[G_N_ELEMENTS (shape)];
  double size =
      (arrow->from.mover == VG_E ? -1 : 1) * MIN (1.15 * painting->unit, 0.42 * painting->pitch);
  const VgSlot *slot = vg_slots_find (
      painting, vg_painting_get_state (painting, arrow->from.node, arrow->from.mover));
  guint last = G_N_ELEMENTS (shape) - 1;
  double flatness = 1;
  VgPen pen = { arrow->pen.role, MIN (arrow->pen.width, fabs (size) / 11), arrow->pen.dash };

  if (!vg_box_contains (painting->clip, node) || !vg_painting_is_close (painting))
    return;
  /* Beside a label that reaches back over the node, only a flat one fits. */
  if (slot != NULL
      && vg_box_overlaps (
          vg_box_grow (slot->box, pen.width),
          vg_box_around ((VgPoint){ node.x + size / 2, node.y + size / 2 }, fabs (size) / 2)))
    flatness = (MIN (fabs (slot->box.y0 - node.y), fabs (slot->box.y1 - node.y)) - pen.width)
               / fabs (size);
  /* It looks out from behind a piece. */
  double out = copysign (0.56 * vg_pieces_get_room (painting, arrow->from.node), size);
  node = (VgPoint){ node.x + out, node.y + out };
  for (guint i = 0; i <= last; i++)
    points[i] = (VgPoint){ node.x + shape[i].x * size, node.y + shape[i].y * size * flatness };
  vg_draw_polyline (painting->draw, points, last, pen);
  vg_draw_arrow (painting->draw, points[last - 1], points[last], (VgPen){ pen.role, pen.width });
}
