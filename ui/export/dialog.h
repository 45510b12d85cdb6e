/* The export dialog: the choices, a live preview, and the ways out to a file and the clipboard. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_EXPORT_DIALOG (vg_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (VgExportDialog, vg_export_dialog, VG, EXPORT_DIALOG, GtkWindow)

/* Opens it on the diagram that @window shows. */
void vg_export_diagram (VgWindow *window);
