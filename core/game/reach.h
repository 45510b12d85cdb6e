/* Safe guesses, made without visiting nodes, at how far a game's moves go and how many they are. */
#pragma once

#include "core/game/move.h"

/* A new list of steps (VgStep) whose convex hull holds every step that the vectogram of index
 * @vectogram comes to in @rect. */
GArray *vg_board_estimate_steps (const VgBoard *board, int vectogram, VgRect rect);

/* A rectangle that holds (0, 0) and every move of either player in @rect, with VG_UNBOUNDED on the
 * sides toward which a move repeats. */
VgRect vg_board_estimate_reach (const VgBoard *board, VgRect rect);

/* No state in @rect has more moves than this, @rect being the horizon. */
double vg_board_estimate_moves (const VgBoard *board, VgRect rect);

/* Whether any move of the vectogram repeats. */
gboolean vg_board_has_repeats (const VgBoard *board, int vectogram);

/* Bounds on what the terminal region of index @region pays anywhere in @rect, whoever moves;
 * infinite if its formula may fail there. */
VgBounds vg_board_estimate_payoff (const VgBoard *board, int region, VgRect rect);
