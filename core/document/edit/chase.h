/* The chase to start from, and what is painted on its map. The contract of game.h holds.
 *
 * Each stroke is for the @tokens that have their bit set, and with all set for any token. */
#pragma once

#include "core/document/edit/paint.h"

/* An open field with a mouse, a faster cat and a capture, played for time. */
VgGame *vg_edit_new_chase (void);

/* vg_edit_paint() and vg_edit_erase_zones() for some tokens. Without tokens they are just those. */
VgGame *vg_edit_paint_for (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                           const VgRegion *ink, guint tokens, GError **error);
VgGame *vg_edit_erase_zones_for (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                                 VgEraser eraser, guint tokens, GError **error);

/* Lays the vectogram “Slow” over the other zones. If there is none yet, it is made for both
 * players: a step along a row or a column, or a wait. */
VgGame *vg_edit_paint_slow (const VgGame *game, const VgShape *shape, guint tokens, GError **error);

/* Takes away walls, terminals and slow ground. */
VgGame *vg_edit_clear_ground (const VgGame *game, const VgShape *shape, guint tokens,
                              GError **error);
