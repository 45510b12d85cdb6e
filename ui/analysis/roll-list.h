/* In play: the outcomes of a chance move with their chances, and the roll among them. */
#pragma once

#include "ui/analysis/match.h"

#include <gtk/gtk.h>

#define VG_TYPE_ROLL_LIST (vg_roll_list_get_type ())
G_DECLARE_FINAL_TYPE (VgRollList, vg_roll_list, VG, ROLL_LIST, GtkGrid)

/* Shows what vg_match_get_throw() gives from now on, and hides while that is nothing. */
void vg_roll_list_follow (VgRollList *self, VgMatch *match, VgDocument *document);
