/* Safe guesses, made without visiting nodes, at how far a game's moves go and how many they are. */
#pragma once

#include "core/game/board.h"

/* A rectangle that holds every step that the vectogram of index @vectogram comes to in @rect; of a
 * repeating move, the first multiple. It is empty if there is none. */
VgRect vg_board_estimate_steps (const VgBoard *board, int vectogram, VgRect rect);

/* A rectangle that holds (0, 0) and every move of either player in @rect, with VG_UNBOUNDED on the
 * sides toward which a move repeats. */
VgRect vg_board_estimate_reach (const VgBoard *board, VgRect rect);

/* No state in @rect has more moves than this, @rect being the horizon. */
double vg_board_estimate_moves (const VgBoard *board, VgRect rect);

/* Whether any move of the vectogram repeats. */
gboolean vg_board_has_repeats (const VgBoard *board, int vectogram);
