#include "core/figure/steps.h"

#include "core/game/move.h"

#include <math.h>

/* A ray is drawn to this multiple of its step. */
#define VG_STEPS_RAY 3.0
#define MAX_RIBS 9

/* A move that changes only the sheet takes one of so many directions, and is so many pens long. */
#define N_WAYS 8
#define HOP_LENGTH 15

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
      VgPoint tip = get_tip (step, (VgPoint){ 0, 0 }, step->repeat ? VG_STEPS_RAY : 1);

      box = vg_box_union (box, (VgBox){ tip.x, tip.y, tip.x, tip.y });
    }
  return box;
}

guint
vg_steps_count_family (const GArray *steps, guint first)
{
  const VgOffer *offers = &g_array_index (steps, VgOffer, first);
  guint count = 1;

  while (first + count < steps->len && offers[count].rule == offers->rule)
    count++;
  return count;
}

/* None is a direction of the short steps on a lattice. The first is up and to the left. */
static VgPoint
get_way (guint index)
{
  double angle = G_PI * (1.125 + 2.0 * index / N_WAYS);

  return (VgPoint){ cos (angle), sin (angle) };
}

/* @nearest has, for each way, the cosine of its angle to the nearest arrow. */
static void
take_way (double nearest[N_WAYS], VgPoint head)
{
  double length = hypot (head.x, head.y);

  for (guint i = 0; i < N_WAYS && length > 0; i++)
    nearest[i] = fmax (nearest[i], (get_way (i).x * head.x + get_way (i).y * head.y) / length);
}

static VgPoint
choose_way (double nearest[N_WAYS], double length)
{
  guint best = 0;

  for (guint i = 1; i < N_WAYS; i++)
    best = nearest[i] < nearest[best] - 1e-6 ? i : best;
  take_way (nearest, get_way (best));
  return (VgPoint){ length * get_way (best).x, length * get_way (best).y };
}

GArray *
vg_steps_dup_heads (const GArray *steps, double pitch, VgPen pen)
{
  GArray *heads = g_array_sized_new (FALSE, FALSE, sizeof (VgPoint), steps->len);
  double nearest[N_WAYS] = { 0 };
  gboolean hops = FALSE;
  VgPoint way = { 0, 0 };

  VG_FOR_EACH (const VgOffer, step, steps)
    {
      g_array_append_vals (heads, (VgPoint[]){ get_tip (step, (VgPoint){ 0, 0 }, pitch) }, 1);
      hops |= vg_step_is_hop (step->step);
    }
  if (!hops)
    return heads;
  VG_FOR_EACH (const VgPoint, head, heads)
    take_way (nearest, *head);
  for (guint i = 0; i < steps->len; i++)
    {
      const VgOffer *step = &g_array_index (steps, VgOffer, i);

      if (!vg_step_is_hop (step->step))
        continue;
      /* Those of a family share an arrow. */
      if (i == 0 || step[-1].rule != step->rule || !vg_step_is_hop (step[-1].step))
        way = choose_way (nearest, HOP_LENGTH * pen.width);
      g_array_index (heads, VgPoint, i) = way;
    }
  return heads;
}

static void
draw_step (VgDraw *draw, const VgOffer *step, VgPoint head, VgPoint centre, double pitch, VgPen pen)
{
  VgPoint tip = { centre.x + head.x, centre.y + head.y };

  if (vg_step_is_zero (step->step))
    {
      vg_draw_circle (draw, centre, 4 * pen.width, VG_ROLE_NONE, pen);
      return;
    }
  vg_draw_arrow (draw, centre, tip,
                 vg_step_is_hop (step->step) ? (VgPen){ pen.role, pen.width, VG_DASH_DOTTED }
                                             : pen);
  if (step->repeat && !vg_step_is_hop (step->step))
    {
      VgPoint second = get_tip (step, centre, 2 * pitch);

      vg_draw_arrow (draw, tip, second, pen);
      vg_draw_line (draw, second, get_tip (step, centre, VG_STEPS_RAY * pitch),
                    (VgPen){ pen.role, pen.width, VG_DASH_DOTTED });
    }
}

/* A family: a dotted rim through its tips, and at most a few of its arrows, evenly picked. */
static void
draw_fan (VgDraw *draw, const VgOffer *steps, const VgPoint *heads, guint count, VgPoint centre,
          double pitch, VgPen pen)
{
  VgPoint rim[64] = { 0 };
  guint n_rim = MIN (count, G_N_ELEMENTS (rim)), n_ribs = MIN (count, MAX_RIBS);

  for (guint i = 0; i < n_rim; i++)
    rim[i] = get_tip (&steps[(gsize) i * (count - 1) / (n_rim - 1)], centre, pitch);
  vg_draw_polyline (draw, rim, n_rim, (VgPen){ pen.role, 0.7 * pen.width, VG_DASH_DOTTED });
  for (guint i = 0; i < n_ribs; i++)
    {
      gsize rib = (gsize) i * (count - 1) / (n_ribs - 1);

      draw_step (draw, &steps[rib], heads[rib], centre, pitch, pen);
    }
}

void
vg_draw_steps (VgDraw *draw, const GArray *steps, VgPoint centre, double pitch, VgPen pen)
{
  g_autoptr (GArray) heads = vg_steps_dup_heads (steps, pitch, pen);

  for (guint i = 0, count; i < steps->len; i += count)
    {
      const VgOffer *first = &g_array_index (steps, VgOffer, i);
      const VgPoint *head = &g_array_index (heads, VgPoint, i);

      count = vg_steps_count_family (steps, i);
      if (count > 1)
        draw_fan (draw, first, head, count, centre, pitch, pen);
      else
        draw_step (draw, first, *head, centre, pitch, pen);
    }
  vg_draw_circle (draw, centre, 1.7 * pen.width, pen.role, VG_PEN_NONE);
}
