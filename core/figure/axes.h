/* Draws the rulers. */
#pragma once

#include "core/figure/painting.h"

/* Adds the number of row or column @index to a ruler, if there is room. */
gboolean vg_axes_add_tick (VgPainting *painting, VgLayer owner, const VgRuler *ruler,
                           int64_t index);

/* The viewport's window, less the strips of the rulers that are pinned to its edges. */
VgBox vg_axes_get_uncovered (const VgPainting *painting);

void vg_axes_plan (VgPainting *painting);
void vg_axes_paint (const VgPainting *painting);
