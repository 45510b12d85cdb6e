/* Small labels by the arrows on the lattice: the step to another sheet at the head, and the cost
 * beside the shaft. One that finds no free place is left out. */
#pragma once

#include "core/figure/keys.h"

/* Once the arrows have their places. The selected node's come first, as other labels give way to
 * them. */
void vg_tags_plan_selection (VgPainting *painting);
void vg_tags_plan_layers (VgPainting *painting);

void vg_tags_explain (const VgPainting *painting, GArray *keys);
