/* The shape of one vectogram, beside the lattice or on the pad. */
#pragma once

#include "core/draw/draw.h"

/* How far the drawing of @steps (of VgOffer) reaches around its centre, at a pitch of 1. */
VgBox vg_steps_get_extents (const GArray *steps);

/* Draws @steps (of VgOffer) from @centre, @pitch to the node: a repeating move as a ray that runs
 * on past its first head, and a family as a fan. */
void vg_draw_steps (VgDraw *draw, const GArray *steps, VgPoint centre, double pitch, VgPen pen);
