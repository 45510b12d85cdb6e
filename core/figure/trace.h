/* The lines along which a function of the plane has a given value: contours and known curves are
 * both found here, by marching squares. Any thread. */
#pragma once

#include "core/draw/draw.h"
#include "core/formula/equation.h"

/* Lines on the page. */
typedef struct
{
  GPtrArray *lines; /* of GArray of VgPoint, each with two or more; the longest first */
  gboolean gave_up; /* it is too intricate, and has no lines */
} VgTrace;

void vg_trace_free (VgTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgTrace, vg_trace_free)

/* An array that frees its traces, any of which may be NULL. */
GPtrArray *vg_traces_new (void);

/* The length of one of the lines. */
double vg_trace_measure (const GArray *line);

/* A function that is known only on a grid. Where a value is not finite there is none. */
typedef struct
{
  int columns, rows;
  double *values;  /* column by column */
  double *xs, *ys; /* the places of the columns and the rows on the page */
} VgSamples;

/* The lines that part the values below @level from the rest, taking the function to be linear from
 * each sample to the next. A short line goes on half way to where there are no values. */
VgTrace *vg_trace_samples (const VgSamples *samples, double level);

/* A part of the plane of an equation, and where it lies on the page. */
typedef struct
{
  VgPoint low, high; /* at the bottom left of the box, and at its top right */
  VgBox box;
} VgChart;

typedef enum
{
  VG_TRACE_GLIMPSE, /* only enough to tell whether a screen would have lines */
  VG_TRACE_SCREEN,
  VG_TRACE_PAGE,
} VgTraceEffort;

/* The lines on which the sides of @locus cross. Every point of them is a root, so no line spans a
 * pole or a jump. Sides that only touch, or a loop below a hundredth of the chart, may be missed.
 */
VgTrace *vg_trace_locus (const VgLocus *locus, VgChart chart, VgTraceEffort effort);
