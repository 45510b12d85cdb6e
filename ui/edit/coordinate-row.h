/* One coordinate besides x and y: its name, its range, and the step that all moves share. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_COORDINATE_ROW (vg_coordinate_row_get_type ())
G_DECLARE_FINAL_TYPE (VgCoordinateRow, vg_coordinate_row, VG, COORDINATE_ROW, GtkBox)

/* Brings the rows in @box in step with the game's coordinates. */
void vg_coordinate_rows_show (GtkBox *box, VgEditor *editor);

/* Gives the focus to the name of the coordinate @index, or to its @step. */
void vg_coordinate_rows_focus (GtkBox *box, int index, gboolean step);
