/* Bands: regions of whole rows or whole columns. The contract of game.h holds. */
#pragma once

#include "core/game/game.h"

typedef enum
{
  VG_BANDS_OF_ROWS,
  VG_BANDS_OF_COLUMNS,
} VgBandsOf;

/* The whole rows or columns from @a to @b, in either order, as a region of @kind should have them:
 * the band runs on past an open side that it reaches. A zone runs on past the top and the right
 * even if they are closed, so that it still serves when the lattice grows. */
VgRect vg_edit_make_band (const VgGame *game, VgRegionKind kind, VgBandsOf of, int64_t a,
                          int64_t b);

/* @rect, or the band that it stands for if it reaches from one side of the lattice to the other. */
VgRect vg_edit_widen_to_band (const VgGame *game, VgRegionKind kind, VgRect rect);

/* Moves the border of @player's zones on @sheet that lies just before row or column @from to just
 * before @to. It stops where a band beside it would be left with no row. A band moves on all of its
 * sheets, and an end that is a formula stays one. With tokens, the zones are those on the map of
 * @token, and a band moves on all of its maps. */
VgGame *vg_edit_move_border (const VgGame *game, VgSheet sheet, int token, VgPlayer player,
                             VgBandsOf of, int64_t from, int64_t to, GError **error);
