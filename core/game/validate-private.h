/* The steps of vg_game_finish() that have files of their own. */
#pragma once

#include "core/game/game.h"

/* That the names of the parameters, coordinates and definitions are legal and all different, and
 * that each definition can be compiled with @names. */
gboolean vg_game_check_names (const VgGame *game, VgNames *names, GError **error);
