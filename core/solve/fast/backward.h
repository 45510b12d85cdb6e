/* For games with no one flow, such as those full of cycles: the whole area becomes one graph, built
 * from the blocks a stretch at a time, and the values spread backward over it. */
#pragma once

#include "core/solve/fast/blocks.h"

/* Solves the solver's area, whose frame is that of columns from the left. The game has no other
 * coordinates and no costs, and no move may repeat. */
gboolean vg_backward_run (VgSolver *solver, VgBlocks *const blocks[2]);
