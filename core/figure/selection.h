/* What is drawn over the layers: the selected node with its optimal moves, and a trail of play. */
#pragma once

#include "core/figure/painting.h"

void vg_selection_plan (VgPainting *painting);
void vg_selection_paint (const VgPainting *painting);
