/* What the pad writes beside a tip: all of the move that its arrow cannot show. */
#pragma once

#include "ui/edit/pad-picture.h"

/* "t −1, again, cost 5" for @offer at @state; empty for a plain move. An outcome, which must stand
 * among the others of its move, has its chance first; of several alike, the first speaks for all.
 * The caller frees it. */
char *vg_pad_dup_note (const VgBoard *board, const VgOffer *offer, VgState state);

/* Writes the notes of @picture beside its tips, which have that @radius. Those of the selected move
 * come first, and one that finds no room is left out. */
void vg_pad_paint_notes (const VgPadPicture *picture, VgDraw *draw, double radius);
