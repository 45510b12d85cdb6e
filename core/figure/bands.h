/* The vectograms beside the lattice: where they stand, for pointing at them.
 * A band is a zone of whole rows, drawn on the left, or of whole columns, drawn below. */
#pragma once

#include "core/figure/band-list.h"
#include "core/figure/figure.h"

/* A new array of VgBand; empty unless the view shows the vectograms layer. */
GArray *vg_figure_list_bands (const VgFigure *figure, const VgViewport *viewport);

typedef enum
{
  VG_BAND_NOTHING,
  VG_BAND_VECTOGRAM, /* the drawing or the bar */
  VG_BAND_FROM,      /* the border before `from` */
  VG_BAND_TO,        /* the border after `to` */
} VgBandPart;

/* What is at @point. Unless it is nothing, fills @band. */
VgBandPart vg_figure_pick_band (const VgFigure *figure, const VgViewport *viewport, VgPoint point,
                                VgBand *band);
