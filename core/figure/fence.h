/* The board: its nodes, its open and closed sides, and the fence as the rules see it. */
#pragma once

#include "core/figure/painting.h"

void vg_lattice_paint (const VgPainting *painting);
void vg_fence_paint (const VgPainting *painting);
