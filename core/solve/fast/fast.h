/* The fast solver: it looks at how a game is built, and picks the way to solve it. */
#pragma once

#include "core/solve/solver.h"

/* Solves @board over @area, and sets the solver's solution. Where it cannot help, or runs out of
 * memory that the plain solver may not need, it returns TRUE and leaves the solution NULL. */
gboolean vg_fast_run (VgSolver *solver, const VgBoard *board, VgRect area);
