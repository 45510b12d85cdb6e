/* The notes of a figure, each in a bubble that points at its node. */
#pragma once

#include "core/figure/painting.h"

/* Draws the group "notes", if any note is in sight. It comes after the planning, so that bubbles
 * can keep off the arrows. */
void vg_notes_paint (const VgPainting *painting);
