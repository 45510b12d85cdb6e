/* Painting nodes on one @sheet, or with NULL on all. The contract of game.h holds. */
#pragma once

#include "core/document/edit/shape.h"
#include "core/game/game.h"

/* Makes the nodes of @shape what @ink says: its kind, with its payoff or its vectogram. The ink's
 * own ranges and `where` are ignored.
 *
 * Earlier paint is cut away and joined with the new, so the number of regions follows the picture
 * and not the number of strokes. A region that came from a file, has a formula in its shape or is
 * on other sheets too is never reshaped, and goes only when the stroke hides the last of it. If
 * nothing changes, the result is @game. */
VgGame *vg_edit_paint (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                       const VgRegion *ink, GError **error);

/* Takes the nodes of @shape out of every zone that serves one of @players. A zone that serves both
 * loses them for both. A range whose end is a formula is not cut: the zone gets a `where` instead.
 * If nothing changes, the result is @game. */
VgGame *vg_edit_erase_zones (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                             VgOwner players, GError **error);
