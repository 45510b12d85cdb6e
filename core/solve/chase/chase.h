#pragma once

#include "core/solve/solver.h"

/* The solver for games with tokens. atlas.h says how it sees them. */

/* Fails with VG_ERROR_MEMORY, which gives the largest map that would fit, unless @game does. */
gboolean vg_chase_check_room (const VgGame *game, const VgContext *context, GError **error);

/* Leaves the solver with no solution if some arrow has a negative cost: whether that is allowed
 * depends on the cycles, which the plain solver finds. */
gboolean vg_chase_run (VgSolver *solver, const VgBoard *board);
