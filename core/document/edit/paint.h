/* Painting nodes on one @sheet, or with NULL on all. The contract of game.h holds. */
#pragma once

#include "core/document/edit/shape.h"
#include "core/game/game.h"

/* Makes the nodes of @shape what @ink says: its kind, with its payoff or its vectogram, for its
 * token or for all. The ink's own ranges and `where` are ignored.
 *
 * Earlier paint is cut away and joined with the new, so the number of regions follows the picture
 * and not the number of strokes. A region that came from a file, has a formula in its shape or is
 * on other sheets too is never reshaped, and goes only when the stroke hides the last of it. If
 * nothing changes, the result is @game. */
VgGame *vg_edit_paint (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                       const VgRegion *ink, GError **error);

/* The same, but other inks stay whole underneath, so that erasing this one brings them back. */
VgGame *vg_edit_paint_on_top (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                              const VgRegion *ink, GError **error);

/* Which zones are erased. */
typedef struct
{
  VgOwner players;       /* those that serve one of these */
  const char *vectogram; /* NULL: whichever they give */
  const char *token;     /* NULL: on every map */
} VgEraser;

/* Takes the nodes of @shape out of zones. A zone that serves both players loses them for both, but
 * erasing for one token leaves the others' maps alone. A range whose end is a formula is not cut:
 * the zone gets a `where` instead. If nothing changes, the result is @game. */
VgGame *vg_edit_erase_zones (const VgGame *game, const VgShape *shape, const VgSheet *sheet,
                             VgEraser eraser, GError **error);
