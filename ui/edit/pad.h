/* The pad, on which the selected vectogram's moves are added, dragged and deleted, with a line of
 * help under it. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_PAD (vg_pad_get_type ())
G_DECLARE_FINAL_TYPE (VgPad, vg_pad, VG, PAD, GtkBox)

void vg_pad_bind (VgPad *self, VgEditor *editor);
