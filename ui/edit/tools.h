/* The drawing tools: terminal, wall, zone and erase. Each draws as a brush, a line or a rectangle
 * on the lattice, and makes bands beside it. */
#pragma once

#include "ui/edit/editor.h"

void vg_edit_add_tools (VgEditor *editor);
