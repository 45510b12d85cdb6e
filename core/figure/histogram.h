/* How best play from one state ends: a bar for each payoff, under the chance that each side wins.
 * Any thread. */
#pragma once

#include "core/analysis/odds.h"
#include "core/draw/page.h"
#include "core/text/label.h"

/* The height that suits a histogram, as a share of its width; and its least size, in type sizes. */
#define VG_HISTOGRAM_ASPECT 0.6
#define VG_HISTOGRAM_LEAST_WIDTH 16
#define VG_HISTOGRAM_LEAST_HEIGHT 13

typedef struct
{
  const VgOdds *odds; /* both borrowed */
  const VgGame *game;
  VgBox box; /* holds all the ink, labels and legend included */
  double type_size;
  VgAxes axes;   /* under which the heading names the start */
  gboolean bare; /* it has no heading and no chances of winning above it */
} VgHistogram;

/* Paints no background. The groups are "axes", "bars" and "legend". Where the payoffs are too many
 * for a bar each, a bar stands for a round number of them, all of one sign. */
void vg_histogram_paint (const VgHistogram *histogram, VgDraw *draw);

/* The same as a drawing to export, whatever its box and type size. It borrows @histogram. */
VgArtwork vg_histogram_get_artwork (const VgHistogram *histogram);
