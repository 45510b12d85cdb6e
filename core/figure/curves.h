/* Known curves on the lattice. */
#pragma once

#include "core/figure/keys.h"
#include "core/figure/trace.h"
#include "core/view/curve.h"

/* Of the curve at @index, on the lattice or on a plot. No two of one list have both the same
 * dashes and the same weight. */
VgPen vg_curves_get_pen (guint index, double width, gboolean may_be_solid);

/* Why @trace, of @curve, has no line, as a sentence; NULL if it has one. With a NULL @trace, @error
 * is why it could not be made. The caller frees it. */
char *vg_curves_dup_excuse (const VgKnownCurve *curve, const VgTrace *trace, const GError *error);

/* Its words in a legend, which tell the same in short. */
char *vg_curves_dup_key (const VgKnownCurve *curve, const VgTrace *trace);

/* The excuse for @curve in @area of the slice that @figure draws. */
char *vg_curves_dup_fault (const VgKnownCurve *curve, const VgFigure *figure, VgRect area,
                           VgTraceEffort effort);

gboolean vg_curves_are_shown (const VgPainting *painting);

/* They are traced before the layers are planned, whose labels keep off them, and are labelled
 * after, clear of the arrows. */
void vg_curves_trace (VgPainting *painting);
void vg_curves_label (VgPainting *painting);
void vg_curves_paint (const VgPainting *painting);
void vg_curves_explain (const VgPainting *painting, GArray *keys);

/* Whether a label in @box would be in sight on the lattice, and hide no barrier. */
gboolean vg_curves_can_label (const VgPainting *painting, VgBox box);

/* Whether some curve passes through @box. */
gboolean vg_curves_meet (const VgPainting *painting, VgBox box);
