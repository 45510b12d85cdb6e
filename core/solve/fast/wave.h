/* The wave: lines across the flow of play are solved one after another, each stretch of a block by
 * vector instructions from lines that are done. The states between the blocks, and any whose
 * successors are not yet solved, go to the plain solver, which may run ahead to reach those. */
#pragma once

#include "core/solve/fast/plan.h"
#include "core/solve/plain.h"

/* Solves the solver's sheets in their order, which has no bundles. The frame is that of @plan, and
 * sheets that it does not suit get plans of their own. It gives up once the plain solver has had to
 * take more than @allowance states. */
VgPlainResult vg_wave_run (VgSolver *solver, const VgPlan *plan, double allowance);
