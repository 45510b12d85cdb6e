/* The row under a map with tokens: whose values are shown, and what can be asked of the chase. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_PIECE_BAR (vg_piece_bar_get_type ())
G_DECLARE_FINAL_TYPE (VgPieceBar, vg_piece_bar, VG, PIECE_BAR, GtkBox)

void vg_piece_bar_attach (VgWindow *window);
