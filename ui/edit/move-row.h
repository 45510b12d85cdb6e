/* One move of the selected vectogram, as fields. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_MOVE_ROW (vg_move_row_get_type ())
G_DECLARE_FINAL_TYPE (VgMoveRow, vg_move_row, VG, MOVE_ROW, GtkBox)

GtkWidget *vg_move_row_new (VgEditor *editor);

/* Makes the row stand for the move of index @move. */
void vg_move_row_show (VgMoveRow *self, int move);
