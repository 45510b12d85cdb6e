/* One parameter: either its slider and value, or its name and the ends of its slider. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_PARAMETER_ROW (vg_parameter_row_get_type ())
G_DECLARE_FINAL_TYPE (VgParameterRow, vg_parameter_row, VG, PARAMETER_ROW, GtkBox)

/* Brings the rows in @box in step with the game's parameters. */
void vg_parameter_rows_show (GtkBox *box, VgEditor *editor, gboolean sliders);

/* All the sliders, for the side panel. It hides while there are none. */
GtkWidget *vg_parameter_strip_new (VgEditor *editor);
