/* Edits of vectograms. The contract of game.h holds. A new vectogram goes last. */
#pragma once

#include "core/game/game.h"

/* An empty vectogram with a name that is free, such as "E 2". */
VgGame *vg_edit_add_vectogram (const VgGame *game, VgOwner owner, GError **error);
VgGame *vg_edit_duplicate_vectogram (const VgGame *game, guint index, GError **error);

/* Adds the other player's counterpart: the reflection in the diagonal, in which dx and dy change
 * places, as do x and y in formulas, and `mover` changes sign. The zones are reflected too, if the
 * other player has none there yet. It is refused if a definition in use depends on those three, or
 * if a zone is for one token and the other player has not just one to take its place. */
VgGame *vg_edit_mirror_vectogram (const VgGame *game, guint index, GError **error);

/* Gives @token a copy of the vectogram, named after it, wherever it had the original. No result
 * changes. */
VgGame *vg_edit_give_own_vectogram (const VgGame *game, guint index, int token, GError **error);

/* A bit for each token to which some zone gives the vectogram. */
guint vg_edit_find_users (const VgGame *game, guint index);

/* Its zones follow a vectogram that is renamed, and go with one that is removed. */
VgGame *vg_edit_rename_vectogram (const VgGame *game, guint index, const char *name,
                                  GError **error);
VgGame *vg_edit_remove_vectogram (const VgGame *game, guint index, GError **error);

VgGame *vg_edit_set_owner (const VgGame *game, guint index, VgOwner owner, GError **error);
