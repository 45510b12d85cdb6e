#include "core/figure/steps.h"

#include "core/game/move.h"

/* A ray is drawn to this multiple of its step. */
#define RAY 3.0
#define MAX_RIBS 9

static VgPoint
get_tip (const VgOffer *step, VgPoint centre, double pitch)
{
  return (VgPoint){ centre.x + (double) step->step.x * pitch,
                    centre.y - (double) step->step.y * pitch };
}

VgBox
vg_steps_get_extents (const GArray *steps)
{
  VgBox box = { 0 };

  VG_FOR_EACH (const VgOffer, step, steps)
    {
      VgPoint tip = get_tip (step, (VgPoint){ 0, 0 }, step->repeat ? RAY : 1);

      box = vg_box_union (box, (VgBox){ tip.x, tip.y, tip.x, tip.y });
    }
  return box;
}

static void
draw_step (VgDraw *draw, const VgOffer *step, VgPoint centre, double pitch, VgPen pen)
{
  VgPoint tip = get_tip (step, centre, pitch);

  if (vg_vec_equal (vg_step_get_vec (step->step), (VgVec){ 0, 0 }))
    {
      vg_draw_circle (draw, centre, 4 * pen.width, VG_ROLE_NONE, pen);
      return;
    }
  vg_draw_arrow (draw, centre, tip, pen);
  if (step->repeat)
    {
      VgPoint second = get_tip (step, centre, 2 * pitch);

      vg_draw_arrow (draw, tip, second, pen);
      vg_draw_line (draw, second, get_tip (step, centre, RAY * pitch),
                    (VgPen){ pen.role, pen.width, VG_DASH_DOTTED });
    }
}

/* A family: a dotted rim through its tips, and at most a few of its arrows, evenly picked. */
static void
draw_fan (VgDraw *draw, const VgOffer *steps, guint count, VgPoint centre, double pitch, VgPen pen)
{
  VgPoint rim[64] = { 0 };
  guint n_rim = MIN (count, G_N_ELEMENTS (rim)), n_ribs = MIN (count, MAX_RIBS);

  for (guint i = 0; i < n_rim; i++)
    rim[i] = get_tip (&steps[(gsize) i * (count - 1) / (n_rim - 1)], centre, pitch);
  vg_draw_polyline (draw, rim, n_rim, (VgPen){ pen.role, 0.7 * pen.width, VG_DASH_DOTTED });
  for (guint i = 0; i < n_ribs; i++)
    draw_step (draw, &steps[(gsize) i * (count - 1) / (n_ribs - 1)], centre, pitch, pen);
}

void
vg_draw_steps (VgDraw *draw, const GArray *steps, VgPoint centre, double pitch, VgPen pen)
{
  for (guint i = 0, count; i < steps->len; i += count)
    {
      const VgOffer *first = &g_array_index (steps, VgOffer, i);

      for (count = 1; i + count < steps->len && first[count].rule == first->rule;)
        count++;
      if (count > 1)
        draw_fan (draw, first, count, centre, pitch, pen);
      else
        draw_step (draw, first, centre, pitch, pen);
    }
  vg_draw_circle (draw, centre, 1.7 * pen.width, pen.role, VG_PEN_NONE);
}
