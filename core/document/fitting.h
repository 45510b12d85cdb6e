/* What a view takes from its game. Any thread. */
#pragma once

#include "core/game/board.h"
#include "core/view/view.h"

/* The view of a file that has none: the layers that suit its kind of game, on plain axes. */
void vg_view_init_for_game (VgView *view, const VgGame *game);

/* An overlay that is shown but not chosen gets a few settings of the first parameter. */
void vg_view_complete_overlay (VgView *view, const VgGame *game);

/* @view as a file has it: with no overlay that is hidden, or that goes without saying. */
VgView vg_view_trim (const VgView *view, const VgGame *game);

/* After an edit: the overlay follows its parameter to a new name, and goes if that is removed. The
 * sheet, the panels and the pins do likewise with the coordinates. */
void vg_view_follow_edit (VgView *view, const VgGame *before, const VgGame *after);

/* Gives @view a sheet that @game has. */
void vg_view_settle (VgView *view, const VgGame *game);

/* The node of the lattice nearest to (@x, @y) on which @token can stand. FALSE if none is near. */
gboolean vg_board_find_footing (const VgBoard *board, int token, double x, double y, VgVec *node);

/* Moves the pieces of a settled @view to such nodes, but for one that is the selected node. */
void vg_view_step_aside (VgView *view, const VgBoard *board);
