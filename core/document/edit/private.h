/* What the edits share. */
#pragma once

#include "core/game/game.h"

/* Takes the edited copy @game, and returns it if it is valid. */
VgGame *vg_edit_finish (VgGame *game, GError **error);

/* Puts @region, which it takes, in place of another, in a game that nobody shares yet. */
void vg_edit_put_region (VgGame *game, guint index, VgRegion *region);

/* Each puts a copy in place of a part, and lends the copy to be changed. Whatever holds the part
 * must not be shared yet. */
VgParameter *vg_edit_unshare_parameter (VgGame *game, guint index);
VgVectogram *vg_edit_unshare_vectogram (VgGame *game, guint index);
VgMoveRule *vg_edit_unshare_move (VgVectogram *vectogram, guint index);

/* Puts @formula, which it takes, in *@holder. */
void vg_edit_put_formula (VgFormula **holder, VgFormula *formula);

/* vg_formula_replace() on *@holder, which may hold NULL, and on every formula of a move. */
gboolean vg_edit_replace_name (VgFormula **holder, const char *name, const char *replacement,
                               GError **error);
gboolean vg_edit_replace_in_move (VgMoveRule *rule, const char *name, const char *replacement,
                                  GError **error);

/* Typed or pasted @text as a file can hold it: trimmed, and without the characters that XML bars.
 * The caller frees it. */
char *vg_edit_clean_text (const char *text);
