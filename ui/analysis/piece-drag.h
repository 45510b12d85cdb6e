/* Moving the pieces of a game with tokens about the map, to look at another position. */
#pragma once

#include "ui/window/window.h"

void vg_piece_drag_attach (VgWindow *window);

/* The token whose piece is under @pointer, which may be NULL; or -1. */
int vg_canvas_pick_piece (VgCanvas *canvas, const VgPointer *pointer);
