/* The way that play flows, and so the way for a wave to cross a game.
 *
 * Count lines in the order of the wave. If no move of E goes more than `lead` lines ahead, and
 * every move of P goes more than `lead` lines back, then P's line t + lead and E's line t, in that
 * order, depend only on lines that are done. The choice affects speed alone: a wave never uses a
 * cell that is not solved. */
#pragma once

#include "core/solve/fast/blocks.h"

typedef struct
{
  VgFrame frame;
  int64_t lead;
  double share; /* of the states with moves in blocks, those whose moves go with the flow */
} VgFlow;

/* The best of the frames tried: columns or rows, skewed by a little, in either direction. */
VgFlow vg_flow_find (const VgBoard *board, VgRect area, const VgBlocks *const blocks[2]);

/* How many lines ahead @step goes. */
static inline int64_t
vg_flow_measure (const VgFrame *frame, VgVec step)
{
  return vg_frame_turn (frame, step).x * frame->direction;
}
