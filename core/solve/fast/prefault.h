/* A thread that has the system clear a solution's pages ahead of the wave. That is the one part of
 * a wave worth a second core: a line takes about a microsecond, less than handing it over would.
 */
#pragma once

#include "core/solve/solver.h"

typedef struct VgPrefault VgPrefault;

/* For a solver that has just begun. NULL if it has one thread, its solution is too small to gain,
 * or the system cannot do it. It never touches a cell. */
VgPrefault *vg_prefault_start (VgSolver *solver);

/* Stops the thread and waits for it. */
void vg_prefault_stop (VgPrefault *prefault);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgPrefault, vg_prefault_stop)
