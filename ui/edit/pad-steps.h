/* What the pad makes of the offers of a vectogram (arrays of VgOffer, as the board lists them). */
#pragma once

#include "core/game/move.h"

/* The chance of an outcome, or of a whole family of them. */
typedef struct
{
  int rule, outcome;
  double probability;
} VgPadShare;

/* Keeps an even sample of each large family, with both its ends, but of a family of chance moves
 * only the middle one; and once the pad is full, only the move @selected. The outcomes that are
 * left keep their chances. It gives a new array of VgPadShare, for the chance moves that were kept.
 */
GArray *vg_pad_thin_out (GArray *steps, int selected);
