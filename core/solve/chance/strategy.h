/* Choosing the trial moves of a player in a knot. Nothing here has to be right for the bounds to be
 * true, but for vg_strategy_make_ending() and vg_strategy_find_whole(). */
#pragma once

#include "core/solve/chance/proof.h"

/* The moves that look best by the bounds that are known. */
void vg_strategy_guess (VgKnot *knot, VgPlayer player);

/* Where endless play costs infinity: changes P's moves until they are sure to end the game. */
void vg_strategy_make_ending (VgKnot *knot);

/* Improves the moves of the player of @proof, which has just succeeded with that @slack and is out
 * by up to @doubt. Returns the most that a changed move gains at once; or 0 if none is changed. */
double vg_strategy_improve (VgProof *proof, double slack, double doubt);

/* Where the choices of @player are sure to earn a whole number, whatever the chances, and rounding
 * alone keeps his bound from it, makes that the bound. So a draw is exactly 0. */
void vg_strategy_find_whole (VgKnot *knot, VgPlayer player);
