#pragma once

#include "core/game/board.h"

/* Where the tokens of a game meet. Threads and errors are as for the board. */

/* Gives the index of the capture that holds at @state, whose tokens all stand on playable nodes, or
 * -1. *@payoff, unless NULL, gets what it pays if the state's mover brought it about. */
gboolean vg_board_find_capture (const VgBoard *board, VgState state, int *capture, VgValue *payoff,
                                GError **error);

/* Fills @nodes (of VgVec) with the places of the first token at which a capture may hold or fail,
 * while the others stand at @sheet. It passes over the rest many at a time. */
void vg_board_list_meetings (const VgBoard *board, VgSheet sheet, GArray *nodes);
