/* The vectograms stand in lanes beside the lattice: on each side, a lane for each player's bands
 * and one for his other zones. */
#pragma once

#include "core/figure/band-list.h"
#include "core/figure/painting.h"

/* A new array of VgBand, laid out. */
GArray *vg_bands_list (const VgPainting *painting);

/* @inner, with the vectograms beside it. */
VgBox vg_bands_get_extents (const VgPainting *painting, VgBox inner);

/* Adds the entries that tell the players' vectograms apart, for a legend in which no other arrows
 * do. */
void vg_bands_explain (const VgPainting *painting, GArray *keys);
