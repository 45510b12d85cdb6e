/* Words for the positions and turns of a game with tokens. Any thread. The caller frees every
 * string. */
#pragma once

#include "core/analysis/wording.h"

/* "mouse at (1, 1), cat at (5, 4)" */
char *vg_wording_position (const VgGame *game, VgState state);

/* Why play cannot start at @state, or NULL if it can. */
char *vg_wording_no_state (const VgBoard *board, VgState state);

/* "first → (1, 2), second stays": @turn, which is one of those at @state. */
char *vg_wording_turn (const VgGame *game, VgState state, const VgMove *turn);

/* "mouse escapes at (6, 4)" or "Capture": how @turn has ended the game. */
char *vg_wording_last_turn (const VgBoard *board, VgState state, const VgMove *turn);

/* Adds to @rows (of VgMoveRow) the @options (of VgOption), which are all the turns at @state.
 *
 * The turns of two tokens are bundled. A row lists some nodes for each, and every pair of those is
 * a turn with the row's outcome and ending. Each turn is in one row, whose option is the first of
 * them. A lone token has a row for each turn, and for each arrow that is barred. */
void vg_wording_add_turns (const VgBoard *board, VgState state, const GArray *options,
                           GArray *rows);
