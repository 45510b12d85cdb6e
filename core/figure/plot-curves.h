/* Known curves on the plot of a sweep. Private to plot.c. */
#pragma once

#include "core/figure/trace.h"
#include "core/view/curve.h"

/* In type sizes: what each curve adds to the height of the legend. */
#define VG_PLOT_KEY_HEIGHT 1.4

typedef struct
{
  const VgSweep *sweep;
  const GPtrArray *curves; /* of VgKnownCurve */
  VgChart chart;
  VgTraceEffort effort;
  double em;
  const VgTrace *values; /* the plotted lines, which labels keep off */
  VgBox legend;          /* a row for each curve */
} VgPlotCurves;

/* As the group "curves". */
void vg_plot_curves_paint (const VgPlotCurves *plot, VgDraw *draw);

/* Why the curve at @index has no line, as a sentence; or NULL. The caller frees it. */
char *vg_plot_curves_dup_fault (const VgPlotCurves *plot, guint index);
