/* Where the labels of traced lines can stand, and how the lines keep clear of labels. */
#pragma once

#include "core/figure/painting.h"
#include "core/figure/trace.h"

/* The point @distance along @line, and the direction there, of length 1. @way may be NULL. */
VgPoint vg_trace_walk (const GArray *line, double distance, VgPoint *way);

/* Whether some line of @trace, which may be NULL, passes through @box. */
gboolean vg_trace_meets (const VgTrace *trace, VgBox box);

/* Boxes (of VgBox) of @size that stand @gap beside the longer lines of @trace, the best first. */
GArray *vg_trace_list_places (const VgTrace *trace, VgPoint size, double gap);

/* Draws the lines, broken off at the signs, and faint under the numbers. Over a strong heat map
 * they have a pale border. */
void vg_trace_paint (const VgTrace *trace, const VgPainting *painting, VgPen pen);

/* Lays paper under the signs of @owner. */
void vg_trace_back_signs (const VgPainting *painting, VgLayer owner);
