#include "core/figure/axes.h"

#include "core/figure/rulers.h"
#include "core/figure/signs.h"

#define MAX_TICKS 1500

/* The strip of the window that a pinned ruler covers. */
static VgBox
get_strip (const VgPainting *painting, const VgRuler *ruler)
{
  VgBox strip = painting->viewport->window;

  if (ruler->rows)
    strip.x1 = ruler->near + 0.5 * painting->em;
  else
    strip.y0 = ruler->near - 0.5 * painting->em;
  return strip;
}

VgBox
vg_axes_get_uncovered (const VgPainting *painting)
{
  VgBox free = painting->viewport->window;

  if (painting->rulers[0].pinned)
    free.x0 = get_strip (painting, &painting->rulers[0]).x1;
  if (painting->rulers[1].pinned)
    free.y1 = get_strip (painting, &painting->rulers[1]).y0;
  return free;
}

/* Whether a number at @at would be cut by the window's edge or by the other ruler's strip. */
static gboolean
is_cut (const VgPainting *painting, const VgRuler *ruler, VgPoint at)
{
  VgBox free = vg_axes_get_uncovered (painting);
  double half = ruler->size * (ruler->rows ? VG_FONT_DIGIT_HEIGHT : ruler->widest) / 2;

  if (!painting->viewport->on_screen)
    return FALSE;
  if (ruler->rows)
    return at.y - half < free.y0 || at.y + half > free.y1;
  return at.x - half < free.x0 || at.x + half > free.x1;
}

gboolean
vg_axes_add_tick (VgPainting *painting, VgLayer owner, const VgRuler *ruler, int64_t index)
{
  VgPoint at = vg_painting_locate (painting, (VgVec){ index, index });
  VgTextStyle style = { { ruler->size, ruler->pays },
                        ruler->pays ? VG_ROLE_INK : VG_ROLE_MUTED,
                        ruler->rows ? VG_ALIGN_RIGHT : VG_ALIGN_CENTRE };
  VgLabel label;

  if (ruler->rows)
    at.x = ruler->near;
  else
    at.y = ruler->near + VG_FONT_DIGIT_HEIGHT * ruler->size / 2;
  return !is_cut (painting, ruler, at) && vg_ruler_read_tick (painting, ruler, index, &label)
         && vg_signs_add (painting, owner, label, at, style, owner != VG_PART_AXES);
}

/* 1, 2, 5, 10, 20 and so on: the least that leaves room between the numbers. */
static int64_t
get_step (const VgPainting *painting, const VgRuler *ruler)
{
  double tight = (ruler->rows ? 1.5 : ruler->widest + 0.7) * ruler->size,
         easy = tight + (painting->pitch > painting->em ? 0 : 1.5) * ruler->size;
  double length = (double) (vg_ruler_get_last (painting->visible, ruler->rows)
                            - vg_ruler_get_first (painting->visible, ruler->rows));
  static const int64_t factors[] = { 1, 2, 5 };
  int64_t step = 1;

  if (painting->pitch >= tight * (1 - 1e-9) && length < MAX_TICKS)
    return 1;
  for (int64_t i = 0, power = 1;
       step < VG_UNBOUNDED
       && ((double) step * painting->pitch < easy || length > (double) step * MAX_TICKS);
       i++)
    {
      step = factors[i % 3] * power;
      power *= i % 3 == 2 ? 10 : 1;
    }
  return step;
}

static int64_t
get_first_tick (const VgPainting *painting, const VgRuler *ruler, int64_t step)
{
  int64_t first = vg_ruler_get_first (painting->visible, ruler->rows);

  return first + ((-first) % step + step) % step;
}

static void
add_name (VgPainting *painting, const VgRuler *ruler)
{
  VgTextStyle style = { { ruler->size, FALSE, TRUE },
                        VG_ROLE_MUTED,
                        ruler->rows ? VG_ALIGN_RIGHT : VG_ALIGN_LEFT };
  VgPoint at = { ruler->near,
                 MIN (painting->cells.y0, painting->cells.y0 + painting->pitch / 2 - painting->em)
                     - 0.6 * painting->em };
  double overhang = ruler->widest * ruler->size / 2 - painting->pitch / 2;

  if (ruler->pinned || (ruler->pays && !ruler->as_book))
    return;
  if (!ruler->rows)
    at = (VgPoint){ painting->cells.x1 + MAX (overhang, 0) + 0.7 * painting->em,
                    ruler->near + VG_FONT_DIGIT_HEIGHT * ruler->size / 2 };
  if (painting->viewport->on_screen && !vg_box_contains (painting->clip, at))
    return;
  vg_signs_add (painting, VG_PART_AXES,
                ruler->rows   ? (VgLabel){ "y" }
                : ruler->pays ? (VgLabel){ "−x" }
                              : (VgLabel){ "x" },
                at, style, FALSE);
}

void
vg_axes_plan (VgPainting *painting)
{
  for (int i = 0; i < 2 && !vg_rect_is_empty (painting->visible); i++)
    {
      const VgRuler *ruler = &painting->rulers[i];
      int64_t step = get_step (painting, ruler),
              last = vg_ruler_get_last (painting->visible, ruler->rows);
      int64_t first = get_first_tick (painting, ruler, step);

      if (first > last)
        vg_axes_add_tick (painting, VG_PART_AXES, ruler,
                          vg_ruler_get_first (painting->visible, ruler->rows));
      for (int64_t index = first; index <= last; index += step)
        vg_axes_add_tick (painting, VG_PART_AXES, ruler, index);
      add_name (painting, ruler);
    }
}

/* Where numbers skip nodes, a stroke says which node each stands for. */
static void
paint_strokes (const VgPainting *painting, const VgRuler *ruler)
{
  int64_t step = get_step (painting, ruler);
  double inward = (ruler->rows ? 1 : -1) * painting->em;
  double from = ruler->near + 0.25 * inward, to = ruler->near
                                                  + (ruler->pinned   ? 0.5
                                                     : ruler->fenced ? 0.85
                                                                     : 0.6)
                                                        * inward;
  VgPen pen = vg_painting_get_pen (painting, VG_ROLE_MUTED, 0.6);

  for (int64_t index = get_first_tick (painting, ruler, step);
       step > 1 && index <= vg_ruler_get_last (painting->visible, ruler->rows); index += step)
    {
      VgPoint at = vg_painting_locate (painting, (VgVec){ index, index });

      vg_draw_line (painting->draw, ruler->rows ? (VgPoint){ from, at.y } : (VgPoint){ at.x, from },
                    ruler->rows ? (VgPoint){ to, at.y } : (VgPoint){ at.x, to }, pen);
    }
}

static void
paint_strip (const VgPainting *painting, const VgRuler *ruler)
{
  VgBox strip = get_strip (painting, ruler);

  vg_draw_rect (painting->draw, strip, VG_ROLE_PAPER, VG_PEN_NONE);
  vg_draw_line (painting->draw, (VgPoint){ strip.x1, strip.y0 },
                ruler->rows ? (VgPoint){ strip.x1, strip.y1 } : (VgPoint){ strip.x0, strip.y0 },
                (VgPen){ VG_ROLE_GRID, 1 });
}

void
vg_axes_paint (const VgPainting *painting)
{
  for (int i = 0; i < 2 && !vg_rect_is_empty (painting->visible); i++)
    {
      if (painting->rulers[i].pinned)
        paint_strip (painting, &painting->rulers[i]);
      paint_strokes (painting, &painting->rulers[i]);
    }
}
