/* Finds the best start for a player's tokens, puts the pieces there, and says what it comes to. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_START_BAR (vg_start_bar_get_type ())
G_DECLARE_FINAL_TYPE (VgStartBar, vg_start_bar, VG, START_BAR, GtkBox)

void vg_start_bar_attach (VgWindow *window);
