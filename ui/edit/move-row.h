/* One move of the selected vectogram, or one outcome, as fields. */
#pragma once

#include "ui/edit/pad.h"

#define VG_TYPE_MOVE_ROW (vg_move_row_get_type ())
G_DECLARE_FINAL_TYPE (VgMoveRow, vg_move_row, VG, MOVE_ROW, GtkBox)

GtkWidget *vg_move_row_new (VgEditor *editor);

/* Makes the row stand for what is at @path. */
void vg_move_row_show (VgMoveRow *self, VgMovePath path);

/* Puts the chance of an outcome, as it is on @pad, beside its weight. */
void vg_move_row_show_share (VgMoveRow *self, VgPad *pad);
