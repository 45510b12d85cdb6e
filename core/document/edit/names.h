/* Following a name through all the formulas of a game: in moves, regions, captures, definitions and
 * the ends of ranges. Where an argument hides the name, it is left alone. */
#pragma once

#include "core/game/game.h"

gboolean vg_edit_is_name_used (const VgGame *game, const char *name);

/* Whether a parameter, coordinate or definition is called @name. */
gboolean vg_edit_is_name_taken (const VgGame *game, const char *name);

/* The first of @letters that is free as a name, or else the first with a number after it. The
 * caller frees it. */
char *vg_edit_make_name (const VgGame *game, const char *letters);

/* Fails if @rule uses the variable @name through a definition, where an edit of the move alone
 * cannot reach it. */
gboolean vg_edit_check_direct (const VgGame *game, const VgMoveRule *rule, const char *name,
                               GError **error);

/* These rewrite a game that nobody shares yet, but leave the part called @name to the caller. They
 * refuse what would change the meaning of a formula. @replacement is a bracketed formula. */
gboolean vg_edit_follow_rename (VgGame *game, const char *name, const char *fresh, GError **error);
gboolean vg_edit_write_out (VgGame *game, const char *name, const char *replacement,
                            GError **error);
gboolean vg_edit_write_value (VgGame *game, const char *name, VgNumber value, GError **error);
