/* The shape of one vectogram, for the bands beside the lattice. */
#pragma once

#include "core/draw/draw.h"

/* How far the drawing of @steps (of VgStep) reaches around its centre, at a pitch of 1. */
VgBox vg_steps_get_extents (const GArray *steps);
