/* The selected node, with all its moves and their outcomes. It is drawn over the layers, which step
 * back, and labels give way to its arrows. */
#pragma once

#include "core/figure/painting.h"

/* Lists the node's moves into the painting, and decides which layers step back. */
void vg_selection_survey (VgPainting *painting);

void vg_selection_plan (VgPainting *painting);

/* Once the arrows have their places: puts the outcomes at their tips. */
void vg_selection_finish (VgPainting *painting);

/* Whether @box touches one of the corners that frame the node. */
gboolean vg_selection_frame_touches (const VgPainting *painting, VgBox box);

void vg_selection_paint (const VgPainting *painting);
void vg_selection_explain (const VgPainting *painting, GArray *keys);
