/* Plots the values at the selected node against a parameter, and follows the selection and the
 * edits for as long as the plot is on. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_SWEEP_PANEL (vg_sweep_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgSweepPanel, vg_sweep_panel, VG, SWEEP_PANEL, GtkBox)

/* It adds the actions "win.export-plot" and "win.export-sweep". */
GtkWidget *vg_sweep_panel_new (VgWindow *window);
