/* The game of kind in figures: the regions, and how well the barrier divides them. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_KIND_PANEL (vg_kind_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgKindPanel, vg_kind_panel, VG, KIND_PANEL, GtkBox)

void vg_kind_panel_attach (VgKindPanel *self, VgWindow *window);
