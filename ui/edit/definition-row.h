/* One named formula or table. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_DEFINITION_ROW (vg_definition_row_get_type ())
G_DECLARE_FINAL_TYPE (VgDefinitionRow, vg_definition_row, VG, DEFINITION_ROW, GtkBox)

/* Brings the rows in @box in step with the game's definitions. */
void vg_definition_rows_show (GtkBox *box, VgEditor *editor);

/* Gives the focus to the name of the definition @index, if it has a row. */
void vg_definition_rows_focus (GtkBox *box, int index);
