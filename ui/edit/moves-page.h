/* The side panel's page for vectograms: which is selected, its pad, and its moves as fields. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_MOVES_PAGE (vg_moves_page_get_type ())
G_DECLARE_FINAL_TYPE (VgMovesPage, vg_moves_page, VG, MOVES_PAGE, GtkBox)

GtkWidget *vg_moves_page_new (VgEditor *editor);
