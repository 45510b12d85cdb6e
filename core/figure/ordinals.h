/* The numbers of the moves of lines of play. Each stands in a circle on its arrow or beside it,
 * clear of the labels and of the others; where there is no room, some are left out. */
#pragma once

#include "core/figure/painting.h"

/* Of the paths layer or of VG_PART_TRAIL. Labels and arrows must have been planned. */
void vg_ordinals_paint (const VgPainting *painting, VgLayer owner);

/* @size is that of the digits, and the circle is as wide as they need. */
void vg_draw_ordinal (VgDraw *draw, VgPoint centre, const char *text, double size, VgRole fill,
                      VgPen pen);
