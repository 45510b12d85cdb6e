/* The cells of a table as text, which follows the rules of a live VgField. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_TABLE_VIEW (vg_table_view_get_type ())
G_DECLARE_FINAL_TYPE (VgTableView, vg_table_view, VG, TABLE_VIEW, GtkBox)

void vg_table_view_bind (VgTableView *self, VgEditor *editor);

/* Makes it stand for the definition @index, which is a table. */
void vg_table_view_show (VgTableView *self, guint index);

/* Replaces the table with the clipboard's text, as one step. */
void vg_table_view_paste (VgTableView *self);
