/* The ribbons under lines of play. They lie under the lattice and the labels, so a line stays whole
 * where its arrows break off. */
#pragma once

#include "core/figure/painting.h"

gboolean vg_ribbons_are_shown (const VgPainting *painting);
void vg_ribbons_paint (const VgPainting *painting);
