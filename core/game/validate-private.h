/* The steps of vg_game_finish() that have files of their own. */
#pragma once

#include "core/game/game.h"

/* That the names of the parameters, coordinates and definitions are legal and all different, and
 * that each definition can be compiled with @names. */
gboolean vg_game_check_names (const VgGame *game, VgNames *names, GError **error);

/* That the tokens are well named, that whatever names one can have it, and that the game has
 * nothing that they do not combine with. */
gboolean vg_game_check_tokens (const VgGame *game, GError **error);

/* What concerns chance in the move @rule. @seen has the names of the earlier moves of its
 * vectogram, and gains its own. */
gboolean vg_game_check_chance (const VgGame *game, const VgMoveRule *rule, GHashTable *seen,
                               GError **error);
