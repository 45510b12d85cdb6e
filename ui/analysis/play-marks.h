/* Play on the canvas: the token, the moves made, and the moves on offer. */
#pragma once

#include "ui/analysis/match.h"
#include "ui/canvas/canvas.h"

/* Where the token stands, or has ended the game. */
VgSheet vg_play_marks_get_sheet (const VgPlay *play);

/* Gives @canvas the moves of @play, which may be NULL, and keeps the token in sight. */
void vg_play_marks_show_trail (VgCanvas *canvas, const VgPlay *play);

/* The index of the move of @choice that is marked nearest to @pointer, or -1 if none is near. */
int vg_play_marks_pick (VgCanvas *canvas, const VgAdvice *choice, const VgPointer *pointer);

/* The index of the chance move of @choice that is likeliest to land on @node, or -1. */
int vg_play_marks_find_chance (const VgAdvice *choice, VgVec node);

void vg_play_marks_draw (VgCanvas *canvas, cairo_t *cr, VgMatch *match, gboolean outcomes);
