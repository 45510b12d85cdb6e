/* How the states of an area lie in memory: in parallel lines, chosen across the flow of play so
 * that the nodes of a line do not depend on each other.
 *
 * Counted from the area's lower left corner, a node is (a, b) = (x, y), or (y, x) if the frame is
 * transposed. It lies on the line a + skew * b, at the place b. Skewed lines are of unequal length,
 * and share the rows of memory as stripes wrap round a cylinder, so that none is wasted. */
#pragma once

#include "core/formula/program.h"

typedef struct
{
  VgRect area;
  gboolean transposed;
  int skew;
  int direction;  /* 1 or -1: the order in which the lines are finished */
  int64_t rows;   /* the extent of a */
  int64_t places; /* the extent of b */
} VgFrame;

/* Places first..last of a line; empty if they run backward. */
typedef struct
{
  int64_t first, last;
} VgSpan;

static inline VgFrame
vg_frame_make (VgRect area, gboolean transposed, int skew, int direction)
{
  int64_t width = vg_rect_width (area), height = vg_rect_height (area);
  return (VgFrame){
    area, transposed, skew, direction, transposed ? height : width, transposed ? width : height
  };
}

/* How far @step goes in lines, as x, and in places, as y. */
static inline VgVec
vg_frame_turn (const VgFrame *frame, VgVec step)
{
  VgVec turned = frame->transposed ? (VgVec){ step.y, step.x } : step;
  return (VgVec){ turned.x + frame->skew * turned.y, turned.y };
}

/* The line, as x, and the place, as y, of @node. */
static inline VgVec
vg_frame_locate (const VgFrame *frame, VgVec node)
{
  return vg_frame_turn (frame, (VgVec){ node.x - frame->area.x0, node.y - frame->area.y0 });
}

static inline VgVec
vg_frame_get_node (const VgFrame *frame, int64_t line, int64_t place)
{
  int64_t a = line - frame->skew * place;
  return vg_vec_add ((VgVec){ frame->area.x0, frame->area.y0 },
                     frame->transposed ? (VgVec){ place, a } : (VgVec){ a, place });
}

/* The index of the cell at place 0 of @line. */
static inline gsize
vg_frame_index_line (const VgFrame *frame, int64_t line, VgPlayer mover)
{
  return (gsize) ((2 * vg_wrap (line, frame->rows) + mover) * frame->places);
}

/* For a state in the area: its place among the cells of its sheet. */
static inline gsize
vg_frame_index (const VgFrame *frame, VgState state)
{
  VgVec at = vg_frame_locate (frame, state.node);
  return vg_frame_index_line (frame, at.x, state.mover) + (gsize) at.y;
}

/* The cells of one sheet. */
static inline gsize
vg_frame_count_cells (const VgFrame *frame)
{
  return (gsize) (2 * frame->rows * frame->places);
}

VgState vg_frame_get_state (const VgFrame *frame, gsize index, VgSheet sheet);

/* The lines that meet @rect, which is not empty. */
VgSpan vg_frame_get_lines (const VgFrame *frame, VgRect rect);

/* The places of @line that lie in @rect. */
VgSpan vg_frame_clip (const VgFrame *frame, int64_t line, VgRect rect);

/* As many of the first states of @span as fit in lanes. */
VgLanes vg_frame_get_lanes (const VgFrame *frame, int64_t line, VgSpan span, VgSheet sheet,
                            VgPlayer mover);

/* A rectangle that the first @done lines cover. It grows with @done, up to the area. */
VgRect vg_frame_get_covered (const VgFrame *frame, int64_t done);
