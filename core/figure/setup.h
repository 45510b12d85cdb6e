/* Begins a painting: asks the layers what they bring, and measures what they need. */
#pragma once

#include "core/figure/painting.h"

/* Sets all that follows from the viewport alone, which is enough for measuring the margins. */
void vg_painting_init (VgPainting *painting, const VgFigure *figure, const VgViewport *viewport,
                       VgDraw *draw);

/* Looks at the values, and so sets the sizes of labels and marks and the heat map's range. */
void vg_painting_survey (VgPainting *painting);

/* After that: places the labels, and lists the arrows. */
void vg_painting_plan (VgPainting *painting);
void vg_painting_clear (VgPainting *painting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgPainting, vg_painting_clear)
