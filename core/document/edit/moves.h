/* Edits of a vectogram's moves. The contract of game.h holds. A new move goes last. */
#pragma once

#include "core/game/game.h"

guint vg_edit_count_moves (const VgGame *game);

/* Whether all the moves of @vectogram, or with -1 of the game, have the same @part. *@shared is
 * lent that, and is NULL if it is 0 or they have not. */
gboolean vg_edit_find_shared (const VgGame *game, int vectogram, VgRulePart part,
                              const VgFormula **shared);

/* The move @step for @vectogram. In each other coordinate it takes the step that all its neighbours
 * share, or if it has none, all the moves of the game: so it keeps a clock running. */
VgMoveRule *vg_edit_new_move (const VgGame *game, guint vectogram, VgVec step);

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
