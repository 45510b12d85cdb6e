/* The Play tool: its options, its bar, and its actions on the canvas. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_PLAY_BAR (vg_play_bar_get_type ())
G_DECLARE_FINAL_TYPE (VgPlayBar, vg_play_bar, VG, PLAY_BAR, GtkBox)

/* Adds the tool "play", and the actions "win.play-move", "win.take-back", "win.play-again" and
 * "win.play-outcomes". */
void vg_play_bar_attach (VgWindow *window);
