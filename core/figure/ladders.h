/* The moves of the selected node that one arrow cannot tell apart: those that only change the
 * sheet, and those that have the same step in the plane. They are listed at its head, a plate to a
 * move. */
#pragma once

#include "core/figure/painting.h"

/* What the move of @arrow is worth; empty if that is not told. */
typedef VgLabel (*VgOutcomeFunc) (const VgPainting *painting, const VgArrow *arrow);

/* Adds the list of @arrow if it needs one, and then marks its moves as `laddered`. */
void vg_ladders_add (VgPainting *painting, const VgArrow *arrow, VgRole role, VgOutcomeFunc spell);
