/* Compare: keeps a solution as the reference, and says what the edits since have changed. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_COMPARE_PANEL (vg_compare_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgComparePanel, vg_compare_panel, VG, COMPARE_PANEL, GtkBox)

/* It adds a section to the inspector, and the actions "win.keep-reference", "win.forget-reference",
 * "win.restore-reference" and "win.largest-change". */
GtkWidget *vg_compare_panel_new (VgWindow *window);
