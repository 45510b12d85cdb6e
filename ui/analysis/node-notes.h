/* What analysis adds to the inspector: lengths, best moves, stages and the ways out of cycles. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_NODE_NOTES (vg_node_notes_get_type ())
G_DECLARE_FINAL_TYPE (VgNodeNotes, vg_node_notes, VG, NODE_NOTES, GtkBox)

void vg_node_notes_attach (VgWindow *window);
