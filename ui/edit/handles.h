/* What can be grabbed on the canvas whatever the tool: the lattice's edges, the borders of bands
 * and the vectograms beside them. It also draws the editor's marks and outlines the selected
 * region. */
#pragma once

#include "ui/edit/editor.h"

void vg_edit_add_handles (VgEditor *editor);
