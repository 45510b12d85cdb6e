/* Safe guesses, made without visiting nodes, at how far a game's moves go and how many they are.
 * Where no sheet is named, they hold on all. */
#pragma once

#include "core/game/move.h"

/* A new list of offers (VgOffer) whose convex hull holds every step in the plane that the vectogram
 * of index @vectogram comes to in @rect on @sheet. They keep the sheet, unless their move is sure
 * to leave it. */
GArray *vg_board_estimate_offers (const VgBoard *board, int vectogram, VgRect rect, VgSheet sheet);

/* A rectangle that holds (0, 0) and every move of either player in @rect, with VG_UNBOUNDED on the
 * sides toward which a move repeats. */
VgRect vg_board_estimate_reach (const VgBoard *board, VgRect rect);

/* The same for only the first multiple of each move. */
VgRect vg_board_estimate_steps (const VgBoard *board, VgRect rect);

/* A new list (of VgSheets) with an item for each move rule that can apply in @rect: the ranges of
 * its steps in the other coordinates. */
GArray *vg_board_estimate_shifts (const VgBoard *board, VgRect rect);

/* No state in @rect has more moves than this, @rect being the horizon. */
double vg_board_estimate_moves (const VgBoard *board, VgRect rect);

/* Whether any move of the vectogram repeats; and whether any of the game does. */
gboolean vg_board_has_repeats (const VgBoard *board, int vectogram);
gboolean vg_board_has_any_repeats (const VgBoard *board);

/* Bounds on what the terminal region of index @region pays anywhere in @rect, whoever moves;
 * infinite if its formula may fail there. */
VgBounds vg_board_estimate_payoff (const VgBoard *board, int region, VgRect rect);

/* FALSE only if no move in the world has a negative cost. */
gboolean vg_board_may_refund (const VgBoard *board);
