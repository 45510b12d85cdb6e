/* The side panel's page for the lattice, the rules, the parameters, the title and the description.
 */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_GAME_PAGE (vg_game_page_get_type ())
G_DECLARE_FINAL_TYPE (VgGamePage, vg_game_page, VG, GAME_PAGE, GtkBox)

GtkWidget *vg_game_page_new (VgEditor *editor);
