/* Edits of vectograms and their moves. The contract of game.h holds. A new vectogram or move goes
 * last in its list. */
#pragma once

#include "core/game/game.h"

/* An empty vectogram with a name that is free, such as "E 2". */
VgGame *vg_edit_add_vectogram (const VgGame *game, VgOwner owner, GError **error);
VgGame *vg_edit_duplicate_vectogram (const VgGame *game, guint index, GError **error);

/* Adds the other player's counterpart: the reflection in the diagonal, in which dx and dy change
 * places, as do x and y in formulas, and `mover` changes sign. If the other player has no zone yet,
 * the zones are reflected too. */
VgGame *vg_edit_mirror_vectogram (const VgGame *game, guint index, GError **error);

/* Its zones follow a vectogram that is renamed, and go with one that is removed. */
VgGame *vg_edit_rename_vectogram (const VgGame *game, guint index, const char *name,
                                  GError **error);
VgGame *vg_edit_remove_vectogram (const VgGame *game, guint index, GError **error);

VgGame *vg_edit_set_owner (const VgGame *game, guint index, VgOwner owner, GError **error);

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
