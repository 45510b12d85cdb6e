#include "core/solve/frame.h"

static VgRect
transpose (const VgFrame *frame, VgRect rect)
{
  return frame->transposed ? vg_rect_transpose (rect) : rect;
}

/* @rect with a as its x, and b as its y. */
static VgRect
to_frame (const VgFrame *frame, VgRect rect)
{
  return transpose (frame, vg_rect_shift (rect, (VgVec){ -frame->area.x0, -frame->area.y0 }));
}

VgState
vg_frame_get_state (const VgFrame *frame, gsize index, VgSheet sheet)
{
  int64_t row = (int64_t) index / frame->places, place = (int64_t) index % frame->places;
  int64_t a = vg_wrap (row / 2 - frame->skew * place, frame->rows);
  return vg_state_make (vg_frame_get_node (frame, a + frame->skew * place, place), sheet,
                        (VgPlayer) (row % 2));
}

VgSpan
vg_frame_get_lines (const VgFrame *frame, VgRect rect)
{
  VgRect r = to_frame (frame, rect);
  int64_t low = frame->skew * r.y0, high = frame->skew * r.y1;
  return (VgSpan){ r.x0 + MIN (low, high), r.x1 + MAX (low, high) };
}

VgSpan
vg_frame_clip (const VgFrame *frame, int64_t line, VgRect rect)
{
  VgRect r = to_frame (frame, rect);
  int64_t slope = ABS (frame->skew);

  if (slope == 0)
    return line >= r.x0 && line <= r.x1 ? (VgSpan){ r.y0, r.y1 } : (VgSpan){ 0, -1 };
  /* Solve r.x0 <= line - skew * b <= r.x1 for b. */
  int64_t low = frame->skew > 0 ? line - r.x1 : r.x0 - line;
  int64_t first = -vg_divide_down (-low, slope), last = vg_divide_down (low + r.x1 - r.x0, slope);
  return (VgSpan){ MAX (r.y0, first), MIN (r.y1, last) };
}

VgLanes
vg_frame_get_lanes (const VgFrame *frame, int64_t line, VgSpan span, VgSheet sheet, VgPlayer mover)
{
  VgVec stride = frame->transposed ? (VgVec){ 1, -frame->skew } : (VgVec){ -frame->skew, 1 };
  return (VgLanes){ { vg_frame_get_node (frame, line, span.first), sheet, mover },
                    stride,
                    (guint) MIN (VG_LANES, span.last - span.first + 1) };
}

VgRect
vg_frame_get_covered (const VgFrame *frame, int64_t done)
{
  VgSpan all = vg_frame_get_lines (frame, frame->area);
  guint64 lines = (guint64) (all.last - all.first + 1);
  VgRect r = { 0, frame->rows - 1, 0, frame->places - 1 };

  /* Skewed lines cut off a corner, in which the area fits when scaled by the share done. */
  int64_t rows =
      frame->skew == 0 ? done : (int64_t) ((guint64) done * (guint64) frame->rows / lines);
  int64_t places =
      frame->skew == 0 ? frame->places : (int64_t) ((guint64) done * (guint64) r.y1 / lines) + 1;
  if (rows <= 0)
    return VG_RECT_EMPTY;
  r.x0 = frame->direction > 0 ? 0 : frame->rows - rows;
  r.x1 = r.x0 + rows - 1;
  r.y0 = frame->direction * frame->skew >= 0 ? 0 : frame->places - places;
  r.y1 = r.y0 + places - 1;
  return vg_rect_shift (transpose (frame, r), (VgVec){ frame->area.x0, frame->area.y0 });
}
