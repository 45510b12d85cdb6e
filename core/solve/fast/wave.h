/* The wave: lines across the flow of play are solved one after another, each stretch of a block by
 * vector instructions from lines that are done. The states between the blocks, and any whose
 * successors are not yet solved, go to the plain solver, which may run ahead to reach those. */
#pragma once

#include "core/solve/fast/flow.h"
#include "core/solve/plain.h"

/* Solves the solver's area, whose frame is that of @flow. It gives up once the plain solver has had
 * to take more than @allowance states. */
VgPlainResult vg_wave_run (VgSolver *solver, const VgFlow *flow, const VgBlocks *const blocks[2],
                           double allowance);
