/* The backward solver, for games with no flow, with much fence or with long families. It spreads
 * the values of the endings over all the states at once, as graph.h says, but finds a state's
 * predecessors from the steps of the game: see mesh.h. */
#pragma once

#include "core/solve/solver.h"

/* Solves the solver's new solution, whose frame has upright columns. It may give up and set no
 * error: on a negative cost, on a value past the limit, and on moves that repeat from sheet to
 * sheet or in too many ways. It also tries formulas where no play need go. So if it fails, another
 * solver has the last word. */
gboolean vg_backward_run (VgSolver *solver);
