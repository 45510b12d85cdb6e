/* The vectograms beside the lattice: where they stand, for drawing them and for pointing at them.
 * A band is a zone of whole rows, drawn on the left, or of whole columns, drawn below. */
#pragma once

#include "core/figure/figure.h"

/* The part of a zone that later bands leave showing. */
typedef struct
{
  int region, vectogram; /* indices into the game's arrays */
  VgPlayer player;
  gboolean rows;    /* it stands on the left; else below */
  gboolean banded;  /* FALSE for a zone of any other shape, which has no bar and no borders */
  int64_t from, to; /* its rows or columns within the area */
  VgPoint bar[2];   /* the ends of its bar: the border before `from`, and the one after `to` */
  VgBox box;        /* around the drawing of the vectogram; empty if there is no room for it */
} VgBand;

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

/* Draws @steps (of VgStep) from @centre, @pitch to the node: a repeating move as a ray that runs on
 * past its first head, and a family as a fan. */
void vg_draw_steps (VgDraw *draw, const GArray *steps, VgPoint centre, double pitch, VgPen pen);
