/* The way that play flows, and so the way for a wave to cross a game.
 *
 * Count lines in the order of the wave. If no move of E goes more than `lead` lines ahead, and
 * every move of P goes more than `lead` lines back, then P's line t + lead and E's line t, in that
 * order, depend only on lines that are done. A move to another sheet may go anywhere, and one that
 * keeps the turn has to go back. The choice affects speed alone: a wave never uses a
 * cell that is not solved. */
#pragma once

#include "core/solve/fast/blocks.h"

typedef struct
{
  VgFrame frame;
  int64_t lead;
  double share; /* of the states with moves in blocks, those whose moves go with the flow */
} VgFlow;

/* The flow of the @blocks of @sheet in @frame; or, if that is NULL, in the best of the frames
 * tried: columns or rows, skewed by a little, in either direction. */
VgFlow vg_flow_find (const VgBoard *board, VgRect area, VgSheet sheet, VgBlocks *const blocks[2],
                     const VgFrame *frame);

/* How many lines ahead @step goes. */
static inline int64_t
vg_flow_measure (const VgFrame *frame, VgStep step)
{
  return vg_frame_turn (frame, vg_step_get_vec (step)).x * frame->direction;
}
