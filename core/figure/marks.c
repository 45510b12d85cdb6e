#include "core/figure/marks.h"

#include <math.h>

#define MAX_CORNERS 16

/* Each is a star of so many points, turned by so many quarters. `waist` is how near the middle its
 * sides come between the points; 0 leaves them straight. */
static const struct
{
  int points;
  double quarters, waist;
} series[VG_N_SERIES_MARKS] = {
  { 3, 0, 0 }, { 5, 0, 0.42 }, { 3, 2, 0 },    { 4, 0, 0.33 }, { 3, 1, 0 },      { 4, 0.5, 0.33 },
  { 3, 3, 0 }, { 2, 0, 0.42 }, { 2, 1, 0.42 }, { 8, 0, 0.35 }, { 2, 0.5, 0.42 }, { 2, 1.5, 0.42 },
};

static void
draw_series_mark (VgDraw *draw, guint index, VgPoint centre, double radius, VgRole role)
{
  int count = series[index].points * (series[index].waist > 0 ? 2 : 1);
  VgPoint corners[MAX_CORNERS];

  for (int i = 0; i < count; i++)
    {
      double angle = G_PI * (series[index].quarters / 2 + 2.0 * i / count);
      double reach =
          1.35 * radius * (series[index].waist > 0 && i % 2 == 1 ? series[index].waist : 1);

      corners[i] = (VgPoint){ centre.x + reach * sin (angle), centre.y - reach * cos (angle) };
    }
  vg_draw_polygon (draw, corners, count, role, VG_PEN_NONE);
}

static void
draw_half (VgDraw *draw, VgPoint centre, double radius, VgPen pen)
{
  VgPoint arc[MAX_CORNERS];

  for (int i = 0; i < MAX_CORNERS; i++)
    arc[i] = (VgPoint){ centre.x - radius * sin (G_PI * i / (MAX_CORNERS - 1)),
                        centre.y - radius * cos (G_PI * i / (MAX_CORNERS - 1)) };
  vg_draw_polygon (draw, arc, MAX_CORNERS, pen.role, VG_PEN_NONE);
  vg_draw_circle (draw, centre, radius, VG_ROLE_NONE,
                  (VgPen){ pen.role, MIN (pen.width, radius / 4) });
}

static void
draw_flag (VgDraw *draw, VgPoint centre, double radius, VgPen pen)
{
  VgPoint top = { centre.x + 0.78 * radius, centre.y - radius };

  vg_draw_line (draw, (VgPoint){ top.x, centre.y + radius }, top, pen);
  vg_draw_polygon (draw,
                   (VgPoint[]){ top,
                                { centre.x - 0.85 * radius, centre.y - 0.42 * radius },
                                { top.x, centre.y + 0.16 * radius } },
                   3, pen.role, VG_PEN_NONE);
}

/* Two strokes of one shape: slants, tufts, waves or bricks. */
static void
draw_texture (VgDraw *draw, guint index, VgPoint centre, double radius, VgPen pen)
{
  static const VgPoint shapes[VG_N_TEXTURES][4] = {
    { { -0.8, 0.3 }, { -0.3, 0.1 }, { 0.3, -0.1 }, { 0.8, -0.3 } },
    { { -0.6, -0.3 }, { 0, 0.3 }, { 0.3, 0 }, { 0.6, -0.3 } },
    { { -1, 0.2 }, { -0.35, -0.2 }, { 0.35, 0.2 }, { 1, -0.2 } },
    { { -0.8, 0.25 }, { -0.8, -0.2 }, { 0.8, -0.2 }, { 0.8, 0.25 } },
  };

  for (int side = -1; side <= 1; side += 2)
    {
      VgPoint points[4];

      for (guint i = 0; i < G_N_ELEMENTS (points); i++)
        points[i] = (VgPoint){ centre.x + shapes[index][i].x * radius,
                               centre.y + (shapes[index][i].y + 0.38 * side) * radius };
      vg_draw_polyline (draw, points, G_N_ELEMENTS (points), pen);
    }
}

void
vg_draw_mark (VgDraw *draw, VgMark mark, VgPoint centre, double radius, VgPen pen)
{
  /* An outline with no room inside would be a blot, so it is filled. */
  gboolean solid = mark == VG_MARK_DISC || radius < 1.6 * pen.width;
  VgRole fill = solid ? pen.role : VG_ROLE_NONE;
  VgPen outline = solid ? VG_PEN_NONE : pen;
  VgBox box = vg_box_around (centre, 0.8 * radius), wide = vg_box_around (centre, 1.3 * radius);

  if (mark >= VG_MARK_SERIES)
    draw_series_mark (draw, mark - VG_MARK_SERIES, centre, radius, pen.role);
  else if (mark >= VG_MARK_TEXTURE)
    draw_texture (draw, mark - VG_MARK_TEXTURE, centre, radius, pen);
  else if (mark == VG_MARK_FLAG)
    draw_flag (draw, centre, radius, pen);
  else if (mark == VG_MARK_HALF)
    draw_half (draw, centre, radius, pen);
  else if (mark == VG_MARK_DASH)
    vg_draw_line (draw, (VgPoint){ box.x0, centre.y }, (VgPoint){ box.x1, centre.y }, pen);
  else if (mark == VG_MARK_RING || mark == VG_MARK_DISC)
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
