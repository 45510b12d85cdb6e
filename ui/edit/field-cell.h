/* A field after its name, for what only some games have: a coordinate or a cost. */
#pragma once

#include "ui/edit/field.h"

#define VG_TYPE_FIELD_CELL (vg_field_cell_get_type ())
G_DECLARE_FINAL_TYPE (VgFieldCell, vg_field_cell, VG, FIELD_CELL, GtkBox)

VgFieldCell *vg_field_cell_new (VgFieldUse use);
VgField *vg_field_cell_get_field (VgFieldCell *self);

/* Shows the cell with @label, or hides it if that is NULL. @name is the field's accessible name. */
void vg_field_cell_show (VgFieldCell *self, const char *label, const char *name,
                         const char *tooltip);

/* Sets out the visible children of @grid in their order: two to a line, but alone if their place in
 * that order is among the bits of @wide. A grid with none to show is hidden. */
void vg_field_cells_pack (GtkGrid *grid, guint wide);
