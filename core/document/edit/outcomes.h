/* Edits that make and unmake chance moves. The contract of game.h holds. An outcome is changed and
 * removed as a move is: see moves.h. */
#pragma once

#include "core/document/edit/moves.h"

/* Gives the move of @path a last outcome, of weight 1. A plain move first becomes a chance move,
 * with a name that is free and itself as its first outcome. With no @step the new one is a miss, or
 * if the move has one already, the first short step that it lacks. */
VgGame *vg_edit_add_outcome (const VgGame *game, VgMovePath path, const VgVec *step,
                             GError **error);

/* Puts the outcome of @path, or else the first, in the place of its chance move. */
VgGame *vg_edit_make_plain (const VgGame *game, VgMovePath path, GError **error);

VgGame *vg_edit_rename_move (const VgGame *game, VgMovePath path, const char *name, GError **error);
