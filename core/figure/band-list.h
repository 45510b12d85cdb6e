/* Which zones are bands, and how much of each the later ones leave showing. */
#pragma once

#include "core/figure/bands.h"

/* A new array of VgBand with no geometry: the bands that reach into @area, and one entry for each
 * vectogram whose zones have other shapes. Those of one player and side are together and in order.
 * What both players share is listed once, as E's. */
GArray *vg_game_list_bands (const VgGame *game, VgRect area);
