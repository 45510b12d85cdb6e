/* The moves that have no step in the plane. They stand in the corner of the cell that has no
 * label. */
#pragma once

#include "core/figure/painting.h"

/* The head of a move that changes only the sheet, in a direction that few steps have. */
VgPoint vg_loops_locate_hop (const VgPainting *painting, const VgArrow *arrow);

/* A pass, or a move that goes nowhere. */
void vg_loops_paint (const VgPainting *painting, const VgArrow *arrow);
