/* A sweep: the two values at one node, for every combination of some parameters' settings.
 * A finished sweep is immutable and reference-counted. Any thread. */
#pragma once

#include "core/solve/solve.h"
#include "core/study/settings.h"
#include "core/text/label.h"

#define VG_MAX_SWEEP_RUNS 1000000
#define VG_MAX_SWEEP_STATES 100000000000 /* of all the runs together */

typedef struct VgSweep VgSweep;

typedef struct
{
  const VgGame *game;
  VgSettings *const *varied; /* the last one changes fastest */
  guint n_varied;
  VgVec node; /* any node of the world */
  VgSheet sheet;
  const VgRect *held;   /* that the lattice of each run grows to hold; may be NULL */
  VgSolveOptions solve; /* for the margin of each run */
  gboolean as_book;     /* the node is named as under VG_AXES_BOOK */
} VgSweepRequest;

/* Whether the sweep can be started, without solving anything. An unknown or repeated parameter is
 * VG_ERROR_REQUEST; a sweep past the limits is VG_ERROR_LIMIT, which says how many runs it is. */
gboolean vg_sweep_check (const VgSweepRequest *request, GError **error);

/* Blocks. It also fails if the node is playable in no run, or with the error of the first run that
 * fails, which names its settings. The result does not depend on the number of threads. */
VgSweep *vg_sweep_solve (const VgSweepRequest *request, const VgContext *context, GError **error);
VG_DECLARE_SHARED (VgSweep, vg_sweep)

VgLabel vg_sweep_name_node (const VgSweep *sweep);

const VgGame *vg_sweep_get_game (const VgSweep *sweep);
VgVec vg_sweep_get_node (const VgSweep *sweep);
VgSheet vg_sweep_get_sheet (const VgSweep *sweep);
guint vg_sweep_count_varied (const VgSweep *sweep);
const VgSettings *vg_sweep_get_varied (const VgSweep *sweep, guint index);
guint vg_sweep_count_runs (const VgSweep *sweep);

/* What the varied parameter @index is in @run. */
VgNumber vg_sweep_get_setting (const VgSweep *sweep, guint run, guint index);

/* Missing if the node is not playable in @run. */
VgBounds vg_sweep_get_bounds (const VgSweep *sweep, guint run, VgPlayer mover);
VgBounds vg_sweep_get_proof (const VgSweep *sweep, guint run, VgPlayer mover);

/* The runs in which a value stayed an interval. */
guint vg_sweep_count_unsettled (const VgSweep *sweep);
