/* The steps of vg_game_finish() that have files of their own. */
#pragma once

#include "core/game/game.h"

/* That the names of the parameters, coordinates and definitions are legal and all different, and
 * that each definition can be compiled with @names. */
gboolean vg_game_check_names (const VgGame *game, VgNames *names, GError **error);

/* That the tokens are well named, that whatever names one can have it, and that the game has
 * nothing that they do not combine with. */
gboolean vg_game_check_tokens (const VgGame *game, GError **error);
