/* The values as colours: a layer, and what the values become where they have no room. */
#pragma once

#include "core/figure/keys.h"

/* How strongly the heat layer, and the values layer, show as a heat map, from 0 to 1. */
double vg_heat_get_strength (const VgPainting *painting);
double vg_values_get_heat (const VgPainting *painting);

/* Whether a heat map is shown that is too strong to write on. */
gboolean vg_heat_is_strong (const VgPainting *painting);

void vg_heat_paint (const VgPainting *painting, double strength);
void vg_heat_explain (const VgPainting *painting, GArray *keys, double strength);
