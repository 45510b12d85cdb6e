/* The pad, on which the selected vectogram's moves are added, split, dragged and deleted, with a
 * line of help under it. */
#pragma once

#include "ui/edit/editor.h"

#define VG_TYPE_PAD (vg_pad_get_type ())
G_DECLARE_FINAL_TYPE (VgPad, vg_pad, VG, PAD, GtkBox)

void vg_pad_bind (VgPad *self, VgEditor *editor);

/* The chance of the outcome at @path, as vg_pad_picture_spell_share() has it. */
VgLabel vg_pad_spell_share (VgPad *self, VgMovePath path);
