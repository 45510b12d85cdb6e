/* The shape of one vectogram, beside the lattice or on the pad. */
#pragma once

#include "core/draw/draw.h"

/* A ray is drawn to this multiple of its step. */
#define VG_STEPS_RAY 3.0

/* How far the drawing of @steps (of VgOffer) reaches around its centre, at a pitch of 1. */
VgBox vg_steps_get_extents (const GArray *steps);

/* Where the arrow of each of @steps ends, from the centre, as a new array of VgPoint. A move that
 * changes only the sheet is a short dotted arrow in a direction that the others leave free. */
GArray *vg_steps_dup_heads (const GArray *steps, double pitch, VgPen pen);

/* How many of @steps, from @first on, come from one rule. */
guint vg_steps_count_family (const GArray *steps, guint first);

/* Draws @steps (of VgOffer) from @centre, @pitch to the node: a repeating move as a ray that runs
 * on past its first head, and a family as a fan. */
void vg_draw_steps (VgDraw *draw, const GArray *steps, VgPoint centre, double pitch, VgPen pen);
