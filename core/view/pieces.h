#pragma once

#include "core/game/tokens.h"
#include "core/view/view.h"

/* Where a view has the pieces of a game with tokens, and which slice it draws. Any thread.
 *
 * The view keeps states, as files and tables spell them. What is drawn is the slice of its chosen
 * token, with a node and a sheet of its own. Without tokens the two are the same, so these serve
 * every game. */

/* The chosen token: the one that the view names, or else E's first. 0 without tokens. */
int vg_view_get_token (const VgView *view, const VgGame *game);

/* Chooses @token, and gives up the panels of the last one's slices. */
void vg_view_set_token (VgView *view, const VgGame *game, int token);

/* The selected state, on one of the game's sheets. Pieces that the view has not placed stand where
 * play can start, if such a position is quickly found. */
VgState vg_view_get_state (const VgView *view, const VgGame *game, VgPlayer mover);

/* Puts the selection, and so the pieces, at @state. It leaves `has_selection` alone. */
void vg_view_set_state (VgView *view, const VgGame *game, VgState state);

/* The selected node of the slice: where the chosen piece stands. */
VgVec vg_view_get_node (const VgView *view, const VgGame *game);
void vg_view_set_node (VgView *view, const VgGame *game, VgVec node);

/* The sheet of the slice: where the other pieces stand, or the other coordinates. */
VgSheet vg_view_get_sheet (const VgView *view, const VgGame *game);
void vg_view_set_sheet (VgView *view, const VgGame *game, VgSheet sheet);

/* Keeps the pieces and the pins through an edit of the tokens. A game that was played stays only if
 * the tokens were merely renamed. */
void vg_view_follow_tokens (VgView *view, const VgGame *before, const VgGame *after);
