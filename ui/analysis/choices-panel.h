/* The players' freedom of choice along the trajectories on show. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_CHOICES_PANEL (vg_choices_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgChoicesPanel, vg_choices_panel, VG, CHOICES_PANEL, GtkBox)

void vg_choices_panel_attach (VgChoicesPanel *self, VgWindow *window);
