/* Holding what a solver says against the reference. */
#pragma once

#include "core/solve/optimal.h"
#include "tests/reference/reference.h"

static inline gboolean
vg_reference_bounds_equal (VgBounds a, VgBounds b)
{
  return a.low == b.low && a.high == b.high;
}

/* What differs between the two at @state, or NULL. @options (of VgOption) is scratch space. */
const char *vg_reference_find_difference (const VgSolution *solution, const VgReference *reference,
                                          VgState state, GArray *options);

/* What the two ways of reading optimal moves tell that the reference's @moves do not, or NULL. */
const char *vg_reference_find_misreading (VgOptimalReader *reader, VgState state,
                                          const GArray *moves);

/* Whether a solver that gave @error, or NULL, refused the game with a true reason if and only if it
 * had to. */
gboolean vg_reference_explains (const VgReference *reference, const GError *error);
