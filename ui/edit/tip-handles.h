/* Edits a vectogram where it is seen: with the Inspect tool, the tip of a move can be dragged
 * beside the lattice and at the selected node. Add it after the other handles, so that it is asked
 * first. */
#pragma once

#include "ui/edit/editor.h"

void vg_edit_add_tip_handles (VgEditor *editor);
