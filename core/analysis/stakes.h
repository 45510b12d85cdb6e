/* Games whose value is E's chance of winning. Any thread. */
#pragma once

#include "core/game/game.h"

/* In such a game, the value at which the two are as likely to win. */
#define VG_EVEN_CHANCE 0.5

/* Whether @game has chance, and its terminals pay just the numbers 0 and 1. A reader then takes an
 * ending of 0 as P's win, and not as a draw. The time follows the regions and the moves. */
gboolean vg_game_is_all_or_nothing (const VgGame *game);
