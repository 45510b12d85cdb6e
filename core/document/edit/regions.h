/* Edits of the list of regions. The contract of game.h holds. */
#pragma once

#include "core/game/game.h"

/* Both take a reference to @region. A new region goes last, over all the others. */
VgGame *vg_edit_add_region (const VgGame *game, const VgRegion *region, GError **error);
VgGame *vg_edit_set_region (const VgGame *game, guint index, const VgRegion *region,
                            GError **error);

VgGame *vg_edit_remove_region (const VgGame *game, guint index, GError **error);

/* Moves the region at @index so that its index becomes @to. */
VgGame *vg_edit_reorder_region (const VgGame *game, guint index, guint to, GError **error);

/* A bit for each token on whose map @region has an effect. */
guint vg_edit_get_tokens (const VgGame *game, const VgRegion *region);
