/* What is drawn over the layers: the selected node with its optimal moves. */
#pragma once

#include "core/figure/painting.h"

/* Whether the selected node has too many moves to go through. */
gboolean vg_selection_is_crowded (const VgPainting *painting);

void vg_selection_plan (VgPainting *painting);
void vg_selection_paint (const VgPainting *painting);
