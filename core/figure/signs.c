#include "core/figure/signs.h"

#include "core/figure/slots.h"

#include <math.h>

#define MAX_SIGNS 4000

/* In type sizes, between two signs. */
#define GAP 0.2

static gboolean
touches_slot (const VgPainting *painting, VgBox box)
{
  VgRect nodes =
      vg_rect_intersect (painting->visible, vg_viewport_get_nodes (painting->viewport, box));

  for (int64_t x = nodes.x0; painting->slots != NULL && x <= nodes.x1; x++)
    for (int64_t y = nodes.y0; y <= nodes.y1; y++)
      for (VgPlayer player = VG_E; player <= VG_P; player++)
        {
          const VgSlot *slot =
              vg_slots_find (painting, vg_painting_get_state (painting, (VgVec){ x, y }, player));

          if (slot != NULL && vg_box_overlaps (slot->box, box))
            return TRUE;
        }
  return FALSE;
}

gboolean
vg_signs_add (VgPainting *painting, VgLayer owner, VgLabel label, VgPoint at, VgTextStyle style,
              gboolean framed)
{
  double size = style.font.size, width = vg_font_measure (style.font, label.text),
         half = VG_FONT_DIGIT_HEIGHT * size / 2;
  double left = at.x - width * style.align / 2;
  VgSign sign = {
    owner, label, style, { at.x, at.y + half }, { left, at.y - half, left + width, at.y + half },
    framed
  };
  /* A pinned ruler lies on a strip of its own, over the labels. */
  gboolean floats =
      owner == VG_PART_AXES && (painting->rulers[0].pinned || painting->rulers[1].pinned);
  VgBox room;

  if (framed)
    sign.box = vg_box_grow (sign.box, VG_SIGN_FRAME * size);
  room = vg_box_grow (sign.box, GAP * size / (framed ? 2 : 1));
  if (painting->signs->len == MAX_SIGNS
      || (!floats && owner != VG_PART_SELECTION && touches_slot (painting, sign.box)))
    return FALSE;
  VG_FOR_EACH (const VgSign, other, painting->signs)
    if (vg_box_overlaps (other->box, other->framed ? vg_box_grow (sign.box, GAP * size / 2) : room))
      return FALSE;
  g_array_append_val (painting->signs, sign);
  return TRUE;
}

/* On the top or the bottom of the frame. */
static void
paint_point (const VgPainting *painting, const VgSign *sign)
{
  double size = sign->style.font.size, half = 0.3 * size;
  VgPoint base = { CLAMP (sign->target.x, sign->box.x0 + half, sign->box.x1 - half),
                   CLAMP (sign->target.y, sign->box.y0, sign->box.y1) };
  double length = hypot (sign->target.x - base.x, sign->target.y - base.y);
  VgPoint corners[] = { { base.x - half, base.y },
                        vg_point_between (base, sign->target, MIN (0.7 * size / length, 0.9)),
                        { base.x + half, base.y } };
  VgRole role = sign->fill != VG_ROLE_NONE ? sign->fill : sign->style.role;

  vg_draw_polygon (painting->draw, corners, G_N_ELEMENTS (corners),
                   vg_painting_dim (painting, sign->owner, role), VG_PEN_NONE);
}

void
vg_signs_paint (const VgPainting *painting, VgLayer owner)
{
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    {
      VgTextStyle style = sign->style;

      if (sign->owner != owner)
        continue;
      style.role = vg_painting_dim (painting, owner, style.role);
      if (sign->style.role == VG_ROLE_PAPER)
        {
          style.role = VG_ROLE_PAPER;
          /* The number of a pursuer's turn would sink into the heat round him. */
          vg_draw_rect (painting->draw, sign->box, vg_painting_dim (painting, owner, sign->fill),
                        vg_painting_has_tokens (painting)
                            ? vg_painting_get_pen (painting, VG_ROLE_PAPER, 0.5)
                            : VG_PEN_NONE);
        }
      else if (sign->framed)
        vg_draw_rect (painting->draw, sign->box,
                      sign->fill != VG_ROLE_NONE ? sign->fill : VG_ROLE_PAPER,
                      vg_painting_get_pen (painting, style.role, 0.6));
      if (sign->points)
        paint_point (painting, sign);
      vg_draw_text (painting->draw, sign->at, sign->label.text, style);
    }
}
