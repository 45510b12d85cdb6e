/* The losing positions of a heap game, as a list to copy. It hides for other games. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_LOSING_PANEL (vg_losing_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgLosingPanel, vg_losing_panel, VG, LOSING_PANEL, GtkBox)

/* It adds the action "win.copy-losing", whose target is "pairs" or "csv". */
GtkWidget *vg_losing_panel_new (VgWindow *window);
