/* Arrows that lie on one line are moved sideways into lanes, so that each can be seen. Those that
 * leave one state in one direction form a bundle: one shaft, with a head for each. */
#pragma once

#include "core/figure/painting.h"

void vg_arrows_arrange (VgPainting *painting);
