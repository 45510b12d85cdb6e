/* The pinned starts of trajectories. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_PATHS_PANEL (vg_paths_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgPathsPanel, vg_paths_panel, VG, PATHS_PANEL, GtkBox)

/* Adds the actions "win.pin", "win.unpin", "win.unpin-all" and "win.select-pin". */
void vg_paths_panel_attach (VgWindow *window);
