/* The reach of the capture, in a game with tokens.
 *
 * The nodes of the slice at which a capture holds are shaded. A line goes round those at which an
 * evader would be caught: the same nodes, unless the chosen token is a pursuer. */
#pragma once

#include "core/figure/keys.h"

gboolean vg_captures_are_shown (const VgPainting *painting);
void vg_captures_paint (const VgPainting *painting);
void vg_captures_explain (const VgPainting *painting, GArray *keys);
