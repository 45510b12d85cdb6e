/* Estimates over parts of the plane that have slanting sides, or no end. */
#pragma once

#include "core/formula/program.h"

/* The nodes with normal.x * x + normal.y * y >= least. The normal's parts have no common factor. */
typedef struct
{
  VgVec normal;
  int64_t least;
} VgHalfPlane;

/* Bounds on what @program gives, wherever it works, at the nodes of @domain that lie in all @count
 * of @halves, and for the @movers (as signs). A side at VG_UNBOUNDED has no end. */
VgRange vg_program_estimate_within (const VgProgram *program, const VgDomain *domain,
                                    VgRange movers, const VgHalfPlane *halves, int count);
