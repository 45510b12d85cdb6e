/* A line of play: moves in the order in which they are made. */
#pragma once

#include "core/figure/painting.h"

/* The game that was played, which is drawn over the layers. */
void vg_played_plan (VgPainting *painting);
