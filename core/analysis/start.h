/* What the jobs of analysis have in common.
 *
 * A job that takes `VgSolution **solution` needs a complete solution, from vg_solve() with any
 * goal. It widens the margin until its own result is settled, as far as @options (may be NULL)
 * allow, and leaves the last solution in *@solution in place of the reference that it was given.
 * It blocks, keeps to the memory budget, and fails with VG_ERROR_MEMORY or on cancellation. What
 * stays unsettled is no error: the result leaves it out, and has a warning that says so.
 *
 * Results are immutable and reference-counted, may be read from any thread, and grow with the
 * lattice: drop the last reference off the main thread. Warnings are whole, translated sentences,
 * lent by the result. */
#pragma once

#include "core/solve/solve.h"

/* Fails with VG_ERROR_REQUEST, saying what is there instead, unless play can start at @node. */
gboolean vg_board_check_start (const VgBoard *board, VgVec node, GError **error);
