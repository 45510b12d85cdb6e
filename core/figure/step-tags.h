/* The tags at the heads of a vectogram that is drawn beside the lattice. */
#pragma once

#include "core/draw/draw.h"
#include "core/figure/tag-text.h"
#include "core/game/move.h"

typedef struct
{
  VgLabel label;
  VgBox box; /* from the centre of the drawing */
} VgStepTag;

/* A new array of VgStepTag for @steps (of VgOffer), which were listed at @state and are drawn with
 * @pitch and @pen. No two of them touch, and none touches an arrow. */
GArray *vg_step_tags_place (const VgBoard *board, VgState state, const GArray *steps, double pitch,
                            VgPen pen, VgFont font);
