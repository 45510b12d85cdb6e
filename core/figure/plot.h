/* The plot of a sweep over one parameter: both values at its node against the setting. Any thread.
 */
#pragma once

#include "core/draw/page.h"
#include "core/study/sweep.h"

/* The height that suits a plot, as a share of its width. */
#define VG_PLOT_ASPECT 0.66

typedef struct
{
  const VgSweep *sweep; /* borrowed; it varies just one parameter */
  VgBox box;            /* holds all the ink, labels and legend included */
  double type_size;
  gboolean has_mark; /* a line stands at the setting `mark` */
  VgNumber mark;
} VgPlot;

/* Paints no background. The groups are "axes", "values-E", "values-P" and "legend". */
void vg_plot_paint (const VgPlot *plot, VgDraw *draw);

/* The run that is drawn nearest to the page's @x. */
guint vg_plot_find_run (const VgPlot *plot, double x);

/* The plot of @sweep as a drawing to export. It borrows @sweep. */
VgArtwork vg_plot_get_artwork (const VgSweep *sweep);
