#include "core/figure/trace-labels.h"

#include "core/figure/heat-map.h"
#include "core/figure/signs.h"
#include "core/figure/slots.h"

#include <math.h>

#define LINES_TRIED 3
#define PLACES_TRIED 24

/* In type sizes: from a label to the lines that stop at it. */
#define CLEARANCE 0.08

VgPoint
vg_trace_walk (const GArray *line, double distance, VgPoint *way)
{
  for (guint i = 1;; i++)
    {
      VgPoint from = g_array_index (line, VgPoint, i - 1), to = g_array_index (line, VgPoint, i);
      double length = MAX (hypot (to.x - from.x, to.y - from.y), DBL_MIN);

      if (distance <= length || i + 1 == line->len)
        {
          if (way != NULL)
            *way = (VgPoint){ (to.x - from.x) / length, (to.y - from.y) / length };
          return vg_point_between (from, to, MIN (distance / length, 1));
        }
      distance -= length;
    }
}

gboolean
vg_trace_meets (const VgTrace *trace, VgBox box)
{
  for (guint i = 0; trace != NULL && i < trace->lines->len; i++)
    {
      const GArray *line = trace->lines->pdata[i];

      for (guint j = 1; j < line->len; j++)
        if (vg_box_cut_line (box, g_array_index (line, VgPoint, j - 1),
                             g_array_index (line, VgPoint, j), &(double){ 0 }, &(double){ 1 }))
          return TRUE;
    }
  return FALSE;
}

/* From near the end that is further up and to the right, and on the upper side first. */
static void
add_places (GArray *places, const GArray *line, VgPoint size, double gap)
{
  VgPoint first = g_array_index (line, VgPoint, 0);
  VgPoint last = g_array_index (line, VgPoint, line->len - 1);
  double length = vg_trace_measure (line);

  for (int i = 0; i < 2 * PLACES_TRIED; i++)
    {
      double share = (PLACES_TRIED * 7 / 8 + PLACES_TRIED - i / 2) % PLACES_TRIED + 0.5;
      VgPoint way;

      share /= PLACES_TRIED;
      share = last.x - last.y >= first.x - first.y ? share : 1 - share;

      VgPoint at = vg_trace_walk (line, share * length, &way);
      double side = (way.x >= 0) == (i % 2 == 0) ? 1 : -1;
      VgPoint out = { side * way.y, -side * way.x };
      /* The nearest corner stands at the gap from the point, or on a level line the nearest edge.
       */
      VgPoint middle = { at.x + gap * out.x + CLAMP (8 * out.x, -1, 1) * size.x / 2,
                         at.y + gap * out.y + CLAMP (8 * out.y, -1, 1) * size.y / 2 };
      VgBox box = { middle.x - size.x / 2, middle.y - size.y / 2, middle.x + size.x / 2,
                    middle.y + size.y / 2 };

      g_array_append_val (places, box);
    }
}

GArray *
vg_trace_list_places (const VgTrace *trace, VgPoint size, double gap)
{
  GArray *places = g_array_new (FALSE, FALSE, sizeof (VgBox));

  for (guint i = 0; i < MIN (trace->lines->len, LINES_TRIED); i++)
    add_places (places, trace->lines->pdata[i], size, gap);
  return places;
}

/* ---- Drawing ---- */

/* Shares of the way along a segment. */
typedef struct
{
  double start, end;
} Gap;

static int
compare_gaps (gconstpointer a, gconstpointer b)
{
  const Gap *first = a, *second = b;

  return (first->start > second->start) - (first->start < second->start);
}

static void
add_gap (GArray *gaps, VgBox box, VgPoint from, VgPoint to)
{
  Gap gap = { 0, 1 };

  if (vg_box_cut_line (box, from, to, &gap.start, &gap.end))
    g_array_append_val (gaps, gap);
}

static void
find_gaps (const VgPainting *painting, VgPoint from, VgPoint to, double clearance, GArray *gaps)
{
  VgBox span = vg_box_union (vg_box_around (from, clearance), vg_box_around (to, clearance));
  VgRect nodes =
      vg_rect_intersect (painting->visible, vg_viewport_get_nodes (painting->viewport, span));

  g_array_set_size (gaps, 0);
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (vg_box_overlaps (sign->box, span))
      add_gap (gaps, vg_box_grow (sign->box, clearance), from, to);
  for (int64_t x = nodes.x0; painting->slots != NULL && x <= nodes.x1; x++)
    for (int64_t y = nodes.y0; y <= nodes.y1; y++)
      for (VgPlayer player = VG_E; player <= VG_P; player++)
        {
          const VgSlot *slot =
              vg_slots_find (painting, vg_painting_get_state (painting, (VgVec){ x, y }, player));

          if (slot != NULL)
            add_gap (gaps, vg_box_grow (slot->box, clearance), from, to);
        }
  g_array_sort (gaps, compare_gaps);
}

static void
flush (const VgPainting *painting, GArray *run, VgPen pen)
{
  if (run->len > 1 && vg_trace_measure (run) > pen.width)
    vg_draw_polyline (painting->draw, &g_array_index (run, VgPoint, 0), run->len, pen);
  g_array_set_size (run, 0);
}

static void
extend (GArray *run, VgPoint from, VgPoint to, double start, double end)
{
  VgPoint points[] = { vg_point_between (from, to, start), vg_point_between (from, to, end) };

  if (start < end)
    g_array_append_vals (run, points + (run->len > 0), run->len > 0 ? 1 : 2);
}

static void
paint_line (const VgPainting *painting, const GArray *line, VgPen pen, double clearance)
{
  g_autoptr (GArray) run = g_array_new (FALSE, FALSE, sizeof (VgPoint));
  g_autoptr (GArray) gaps = g_array_new (FALSE, FALSE, sizeof (Gap));

  for (guint i = 1; i < line->len; i++)
    {
      VgPoint from = g_array_index (line, VgPoint, i - 1), to = g_array_index (line, VgPoint, i);
      double done = 0;

      find_gaps (painting, from, to, clearance, gaps);
      VG_FOR_EACH (const Gap, gap, gaps)
        {
          extend (run, from, to, done, gap->start);
          flush (painting, run, pen);
          done = MAX (done, gap->end);
        }
      extend (run, from, to, done, 1);
    }
  flush (painting, run, pen);
}

void
vg_trace_paint (const VgTrace *trace, const VgPainting *painting, VgPen pen)
{
  double clearance = CLEARANCE * painting->em + pen.width / 2;
  VgPen border = { VG_ROLE_PAPER, pen.width + 0.12 * painting->em };
  VgPen faint = { VG_ROLE_FAINT, pen.width };

  for (guint i = 0; i < trace->lines->len && vg_painting_has_numbers (painting); i++)
    {
      const GArray *line = trace->lines->pdata[i];

      vg_draw_polyline (painting->draw, &g_array_index (line, VgPoint, 0), line->len, faint);
    }
  for (guint i = 0; i < trace->lines->len && vg_heat_is_strong (painting); i++)
    paint_line (painting, trace->lines->pdata[i], border, clearance);
  for (guint i = 0; i < trace->lines->len && vg_draw_goes_on (painting->draw, 0); i++)
    paint_line (painting, trace->lines->pdata[i], pen, clearance);
}

void
vg_trace_back_signs (const VgPainting *painting, VgLayer owner)
{
  VG_FOR_EACH (const VgSign, sign, painting->signs)
    if (sign->owner == owner && !sign->framed)
      vg_draw_rect (painting->draw, vg_box_grow (sign->box, VG_SIGN_FRAME * sign->style.font.size),
                    VG_ROLE_PAPER, VG_PEN_NONE);
}
