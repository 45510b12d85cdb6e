#include "core/draw/draw.h"

#include <math.h>

/* In pen widths. */
#define HEAD_LENGTH 5.8
#define HEAD_WIDTH 4.3

guint
vg_pen_get_dashes (VgPen pen, double lengths[4])
{
  static const struct
  {
    guint count;
    double lengths[4];
  } patterns[] = {
    [VG_DASH_SOLID] = { 0 },
    [VG_DASH_DASHED] = { 2, { 3.4, 2 } },
    [VG_DASH_DOTTED] = { 2, { 1, 2 } },
    [VG_DASH_DASH_DOT] = { 4, { 5, 1.8, 1, 1.8 } },
    [VG_DASH_LONG] = { 2, { 8, 2.5 } },
    [VG_DASH_PAIRED_DOTS] = { 4, { 1, 0.8, 1, 4 } },
  };

  for (guint i = 0; i < patterns[pen.dash].count; i++)
    lengths[i] = patterns[pen.dash].lengths[i] * pen.width;
  return patterns[pen.dash].count;
}

VgArrowShape
vg_arrow_get_shape (VgPoint from, VgPoint to, VgPen pen)
{
  double dx = to.x - from.x, dy = to.y - from.y, length = sqrt (dx * dx + dy * dy);
  VgPoint along = length > 0 ? (VgPoint){ dx / length, dy / length } : (VgPoint){ 1, 0 };
  double head = MIN (HEAD_LENGTH * pen.width, length);
  double half = head * HEAD_WIDTH / HEAD_LENGTH / 2;
  VgPoint base = { to.x - along.x * head, to.y - along.y * head };

  /* The shaft ends inside the head, so that no seam shows between them. */
  return (VgArrowShape){
    .from = from,
    .neck = { base.x + along.x * head * 0.35, base.y + along.y * head * 0.35 },
    .head = { to,
              { base.x - along.y * half, base.y + along.x * half },
              { base.x + along.x * head * 0.2, base.y + along.y * head * 0.2 },
              { base.x + along.y * half, base.y - along.x * half } },
    .head_length = head,
    .head_width = 2 * half,
  };
}

static void
cut_axis (double from, double to, double low, double high, double *start, double *end)
{
  if (MIN (from, to) >= low && MAX (from, to) <= high && *start >= 0 && *end <= 1)
    return;
  if (from != to)
    {
      double a = (low - from) / (to - from), b = (high - from) / (to - from);

      *start = MAX (*start, MIN (a, b));
      *end = MIN (*end, MAX (a, b));
    }
  else if (from < low || from > high)
    *end = -INFINITY;
}

gboolean
vg_box_cut_line (VgBox box, VgPoint from, VgPoint to, double *start, double *end)
{
  cut_axis (from.x, to.x, box.x0, box.x1, start, end);
  cut_axis (from.y, to.y, box.y0, box.y1, start, end);
  return *start < *end;
}

void
vg_draw_begin_group (VgDraw *draw, const char *name)
{
  g_autofree char *numbered = draw->panel > 0 ? g_strdup_printf ("%s-%u", name, draw->panel) : NULL;

  draw->ops->begin_group (draw, numbered != NULL ? numbered : name);
}
