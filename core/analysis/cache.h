/* All that has been worked out from one solution, for whoever asks: layers, panels, tables and
 * commands. It is reference-counted and may be asked from several threads at once; a question that
 * is being answered is waited for, not worked out twice.
 *
 * An analysis that takes a cache needs its solution to be complete. It starts at the widest margin
 * solved so far and widens that, for all who come later, until its own result is settled. It
 * blocks, and fails with VG_ERROR_MEMORY or on cancellation. What stays unsettled is no error: the
 * result leaves it out, and has a warning that says so. An `area` of NULL is the lattice, and
 * `sheets` of NULL are all.
 *
 * Results are immutable and reference-counted, and may be read from any thread. Their warnings are
 * whole, translated sentences. They and the cache grow with the lattice: drop the last reference
 * off the main thread. */
#pragma once

#include "core/solve/solve.h"

typedef struct VgCache VgCache;

/* @options, which may be NULL, say how to widen; their goal and area are not heeded. */
VgCache *vg_cache_new (const VgSolution *solution, const VgSolveOptions *options);

/* The same for the first margin of @game, which it solves. It fails as vg_solve() does. */
VgCache *vg_cache_solve (const VgGame *game, const VgSolveOptions *options,
                         const VgContext *context, GError **error);

VG_DECLARE_SHARED (VgCache, vg_cache)

const VgBoard *vg_cache_get_board (const VgCache *cache);
const VgGame *vg_cache_get_game (const VgCache *cache);

/* The solution with the widest margin so far. The caller unrefs it. */
VgSolution *vg_cache_dup_widest (VgCache *cache);
