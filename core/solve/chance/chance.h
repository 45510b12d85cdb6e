/* The solver of games with chance, and the reading of its results. */
#pragma once

#include "core/solve/solver.h"

/* Begins a solution for @board, and fills it. */
gboolean vg_chance_run (VgSolver *solver, const VgBoard *board);

/* The memory that its solution takes for a state. */
#define VG_CHANCE_STATE_BYTES (sizeof (VgCell) + sizeof (VgBounds))

/* Fills in all but the moves of the @count @options, which are those of the solved @state. */
void vg_chance_judge_options (const VgSolution *solution, VgState state, VgOption *options,
                              guint count);
