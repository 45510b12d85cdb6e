/* The side panel's layout. Its first child, the inspector in a scrolled window, is as high as it
 * needs, up to a share of the panel. Its second child has the rest, and holds still under the hand.
 */
#pragma once

#include "core/document/document.h"

#include <gtk/gtk.h>

#define VG_TYPE_SIDE_PANEL (vg_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgSidePanel, vg_side_panel, VG, SIDE_PANEL, GtkWidget)

void vg_side_panel_follow (VgSidePanel *self, VgDocument *document);
