/* A game's regions as a list of GtkStringObject, each made only when it comes into sight. */
#pragma once

#include "core/game/game.h"

#include <gtk/gtk.h>

#define VG_TYPE_REGION_LIST (vg_region_list_get_type ())
G_DECLARE_FINAL_TYPE (VgRegionList, vg_region_list, VG, REGION_LIST, GObject)

void vg_region_list_set_game (VgRegionList *self, const VgGame *game);
