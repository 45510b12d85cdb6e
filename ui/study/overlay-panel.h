/* Finds the barriers of several settings of a parameter while the overlay layer is on. It hides for
 * a game with no parameters or no barrier. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_OVERLAY_PANEL (vg_overlay_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgOverlayPanel, vg_overlay_panel, VG, OVERLAY_PANEL, GtkBox)

GtkWidget *vg_overlay_panel_new (VgWindow *window);
