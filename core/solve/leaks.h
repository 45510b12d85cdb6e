/* By which sides play from the lattice can leave an area. That depends on the game alone. */
#pragma once

#include "core/game/board.h"

/* A rectangle round (0, 0) that reaches toward each such side as far as the longest step that way,
 * and not at all toward the others. Where play cannot be followed within an allowance of work, any
 * open side that a move goes toward counts. */
VgRect vg_leaks_find (const VgBoard *board, VgRect area, const VgContext *context);
