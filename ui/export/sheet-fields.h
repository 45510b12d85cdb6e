/* The fields of the export dialog that choose the sheets: one for each coordinate besides x and y,
 * or two for each piece. It emits "changed". */
#pragma once

#include "core/view/view.h"

#include <gtk/gtk.h>

#define VG_TYPE_SHEET_FIELDS (vg_sheet_fields_get_type ())
G_DECLARE_FINAL_TYPE (VgSheetFields, vg_sheet_fields, VG, SHEET_FIELDS, GtkBox)

/* Makes the fields of @game, or hides itself if there are none. Call it once, before the rest. */
void vg_sheet_fields_start (VgSheetFields *self, const VgGame *game);

/* Here @game is that one, with any values of its parameters. */
void vg_sheet_fields_show (VgSheetFields *self, const VgGame *game, const VgView *view);

/* Sets the panels of @view, and places its pieces, unless the fields say what it shows already. */
gboolean vg_sheet_fields_read (VgSheetFields *self, const VgGame *game, VgView *view,
                               GError **error);
