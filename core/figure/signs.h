/* Labels that have no slot: the rulers' numbers, the arrows' tags, and payoffs at the ends of
 * trajectories. */
#pragma once

#include "core/figure/painting.h"

/* In type sizes: from the digits of a sign to its frame. */
#define VG_SIGN_FRAME 0.24

/* Adds a sign whose digits are centred at the height of @at, unless it would touch another label.
 * The numbers at the nodes give way to those of the selected node. */
gboolean vg_signs_add (VgPainting *painting, VgLayer owner, VgLabel label, VgPoint at,
                       VgTextStyle style, gboolean framed);
void vg_signs_paint (const VgPainting *painting, VgLayer owner);
