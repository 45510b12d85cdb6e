/* Whether optimal play always ends: in the panel and in the status bar. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_ENDLESS_PANEL (vg_endless_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgEndlessPanel, vg_endless_panel, VG, ENDLESS_PANEL, GtkBox)

/* Adds the actions "win.show-cycle" and "win.next-critical". */
void vg_endless_panel_attach (VgWindow *window);
