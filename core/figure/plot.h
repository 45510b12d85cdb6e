/* The plot of a sweep over one parameter: both values at its node against the setting. Any thread.
 */
#pragma once

#include "core/draw/page.h"
#include "core/view/curve.h"

/* The height that suits a plot, as a share of its width. */
#define VG_PLOT_ASPECT 0.66

typedef struct
{
  const VgSweep *sweep; /* borrowed; it varies just one parameter */
  VgBox box;            /* holds all the ink, labels and legend included */
  double type_size;
  gboolean has_mark; /* a line stands at the setting `mark` */
  VgNumber mark;
  const GPtrArray *curves; /* of VgKnownCurve; borrowed, and may be NULL */
  gboolean on_screen;
} VgPlot;

/* Paints no background. The groups are "axes", "values-E", "values-P", "curves" and "legend". */
void vg_plot_paint (const VgPlot *plot, VgDraw *draw);

/* The run that is drawn nearest to the page's @x. */
guint vg_plot_find_run (const VgPlot *plot, double x);

/* Why the curve at @index has no line, as a sentence; or NULL. The caller frees it. */
char *vg_plot_dup_curve_fault (const VgPlot *plot, guint index);

/* The plot of @sweep and @curves, which may be NULL, as a drawing to export. Its data is the VgPlot
 * that it last painted, and is to be given to vg_plot_free(). */
VgArtwork vg_plot_make_artwork (const VgSweep *sweep, const GPtrArray *curves);
void vg_plot_free (VgPlot *plot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgPlot, vg_plot_free)
