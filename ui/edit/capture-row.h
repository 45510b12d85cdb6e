/* A capture on the Game page, in plain words or as a formula. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_CAPTURE_ROW (vg_capture_row_get_type ())
G_DECLARE_FINAL_TYPE (VgCaptureRow, vg_capture_row, VG, CAPTURE_ROW, GtkBox)

/* Makes @box hold a row for each capture of the game on show, or one that says it has none. */
void vg_capture_rows_show (GtkBox *box, VgEditor *editor);
