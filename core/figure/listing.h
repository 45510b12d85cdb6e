/* The optimal moves that a painting shows. A screen lists them on the main thread, so it first
 * finds out whether it can afford to. */
#pragma once

#include "core/figure/painting.h"

/* Sets `reader`, and `lists_moves` if that is @wanted. */
void vg_listing_begin (VgPainting *painting, gboolean wanted);

/* Whether the moves of all the states of @nodes can be afforded. */
gboolean vg_listing_can_afford (const VgPainting *painting, VgRect nodes);

/* At least the options (of VgOption) at @state that are not ruled out, lent until the next call.
 * NULL if its value is not shown. Ask only about nodes that can be afforded. */
const GArray *vg_listing_get (const VgPainting *painting, VgState state);

/* Whether tints can stand in for the optimal moves, and say where a chance move is best: the first
 * player has moves with chance and without, and nothing else colours the nodes. And whether they
 * do so at any pitch, if @nodes are in sight. */
gboolean vg_listing_can_tint (const VgGame *game, const VgView *view);
gboolean vg_listing_prefers_tints (const VgGame *game, const VgView *view, VgRect nodes);

/* Whether nodes are far enough apart, and few enough, for arrows from every one. */
gboolean vg_listing_has_room (const VgPainting *painting);
