#include "core/figure/marks.h"

void
vg_draw_mark (VgDraw *draw, VgMark mark, VgPoint centre, double radius, VgPen pen)
{
  /* An outline with no room inside would be a blot, so it is filled. */
  gboolean solid = mark == VG_MARK_DISC || radius < 1.6 * pen.width;
  VgRole fill = solid ? pen.role : VG_ROLE_NONE;
  VgPen outline = solid ? VG_PEN_NONE : pen;
  VgBox box = vg_box_around (centre, 0.8 * radius), wide = vg_box_around (centre, 1.3 * radius);

  if (mark == VG_MARK_RING || mark == VG_MARK_DISC)
    vg_draw_circle (draw, centre, radius, fill, outline);
  else if (mark == VG_MARK_DIAMOND)
    vg_draw_polygon (draw,
                     (VgPoint[]){ { centre.x, wide.y0 },
                                  { wide.x1, centre.y },
                                  { centre.x, wide.y1 },
                                  { wide.x0, centre.y } },
                     4, fill, outline);
  else if (mark == VG_MARK_SQUARE || solid)
    vg_draw_rect (draw, box, fill, outline);
  else
    {
      vg_draw_line (draw, (VgPoint){ box.x0, box.y0 }, (VgPoint){ box.x1, box.y1 }, pen);
      vg_draw_line (draw, (VgPoint){ box.x0, box.y1 }, (VgPoint){ box.x1, box.y0 }, pen);
    }
}

void
vg_draw_cut (VgDraw *draw, VgPoint centre, VgPoint along, double em, VgPen pen)
{
  VgPoint half = { (0.12 * along.x + 0.36 * along.y) * em, (0.12 * along.y - 0.36 * along.x) * em };

  for (int side = -1; side <= 1; side += 2)
    {
      VgPoint at = { centre.x + side * 0.13 * em * along.x, centre.y + side * 0.13 * em * along.y };

      vg_draw_line (draw, (VgPoint){ at.x - half.x, at.y - half.y },
                    (VgPoint){ at.x + half.x, at.y + half.y },
                    (VgPen){ pen.role, MIN (pen.width, 0.1 * em) });
    }
}

double
vg_painting_get_mark_radius (const VgPainting *painting)
{
  if (painting->label_size > 0)
    return 0.38 * painting->unit;
  return CLAMP (0.3 * painting->pitch, 0.11 * painting->em, 0.36 * painting->em);
}

void
vg_painting_mark (const VgPainting *painting, VgLayer owner, VgMark mark, VgVec node, VgRole role)
{
  vg_draw_mark (painting->draw, mark, vg_painting_locate (painting, node),
                vg_painting_get_mark_radius (painting),
                vg_painting_get_pen (painting, vg_painting_dim (painting, owner, role), 0.95));
}
