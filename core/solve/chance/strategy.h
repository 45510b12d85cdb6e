/* Choosing the trial moves of a player in a knot. Nothing here has to be right for the bounds to be
 * true, but for what makes the game end, and the two that set bounds. */
#pragma once

#include "core/solve/chance/proof.h"

/* What is taken for a state's value. */
typedef enum
{
  VG_GUIDE_MIDDLE,
  VG_GUIDE_LOW,
  VG_GUIDE_HIGH,
} VgGuide;

/* The moves that look best by the bounds that are known. */
void vg_strategy_guess (VgProof *proof, VgPlayer player, VgGuide guide);

/* Where endless play costs infinity: changes P's moves until they are sure to end the game. */
void vg_strategy_make_ending (VgKnot *knot);

/* Improves the moves of the player of @proof, which has just succeeded with that @slack and is out
 * by up to @doubt. Returns the most that a changed move gains at once; or 0 if none is changed. */
double vg_strategy_improve (VgProof *proof, double slack, double doubt);

/* Where the choices of @player are sure to earn a whole number, whatever the chances, and rounding
 * alone keeps his bound from it, makes that the bound. So a draw is exactly 0. */
void vg_strategy_find_whole (VgKnot *knot, VgPlayer player);

/* Lets both players improve their trial moves at once, against each other's. That may go round in
 * circles, but mostly comes near to best play in far fewer solves than proofs would take. */
void vg_strategy_rehearse (VgProof *proof);

/* For a knot in which no state has a choice: narrows its bounds to those of the elimination's own
 * error, which hold however long play lasts. FALSE if there are none. */
gboolean vg_strategy_bound_chain (VgProof *proof);
