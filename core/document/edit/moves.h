/* Edits of a vectogram's moves. The contract of game.h holds. A new move goes last. */
#pragma once

#include "core/game/game.h"

/* Both take a reference to @rule. */
VgGame *vg_edit_add_move (const VgGame *game, guint vectogram, const VgMoveRule *rule,
                          GError **error);
VgGame *vg_edit_set_move (const VgGame *game, guint vectogram, guint move, const VgMoveRule *rule,
                          GError **error);
VgGame *vg_edit_remove_move (const VgGame *game, guint vectogram, guint move, GError **error);

/* Moves a tip by @by. A formula stays one: the number at its end changes, or it gains one. */
VgGame *vg_edit_shift_move (const VgGame *game, guint vectogram, guint move, VgVec by,
                            GError **error);

/* Makes a move the family of its first three multiples, or a family its first member. */
VgGame *vg_edit_set_family (const VgGame *game, guint vectogram, guint move, gboolean family,
                            GError **error);
