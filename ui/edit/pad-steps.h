/* What the pad makes of the offers of a vectogram (arrays of VgOffer, as the board lists them). */
#pragma once

#include "core/game/move.h"

/* The chance of an outcome, or of a family of them: its least and most among the members of the
 * move. */
typedef struct
{
  int rule, outcome;
  double least, most;
} VgPadShare;

/* A new array of VgPadShare, for the outcomes that are among @steps. */
GArray *vg_pad_list_shares (const GArray *steps);

/* Keeps an even sample of each large family, with both its ends; and once the pad is full, only the
 * move @selected. The outcomes that are left keep their chances. */
void vg_pad_thin_out (GArray *steps, int selected);
