#pragma once

#include "core/game/move.h"
#include "core/game/tokens.h"

/* The rule for a turn where there are tokens: one arrow for each of the mover's, each a move on
 * that token's map. Threads and errors are as in move.h.
 *
 * vg_board_list_moves() gives turns as moves. The step of one is those of the mover's tokens, and
 * its node and sheet are where all the tokens are afterwards: one that ends the game stands at the
 * terminal that it met. */

/* Fills @arrows (of VgMove) with the allowed arrows of @token from @node, in the order of their
 * steps. One that has none gets a VG_MOVE_PASS, so the list is empty only if it cannot stand there.
 */
gboolean vg_board_list_arrows (const VgBoard *board, int token, VgVec node, GArray *arrows,
                               const VgContext *context, GError **error);

/* The part of @step, a turn of @mover, that @token makes; (0, 0) for the other player's. */
VgVec vg_turn_get_step (const VgGame *game, VgPlayer mover, VgStep step, int token);

/* The turn of @mover in which each of his tokens makes its one of @steps, which are by token. */
VgStep vg_turn_make_step (const VgGame *game, VgPlayer mover, const VgVec *steps);

/* Gives every token its arrow in @turn, which is one of those at @state: a VG_MOVE_PASS if it has
 * none or is the other player's. A turn that ends the game is a capture if none of them does. */
gboolean vg_board_split_turn (const VgBoard *board, VgState state, const VgMove *turn,
                              VgMove arrows[VG_MAX_TOKENS], const VgContext *context,
                              GError **error);
