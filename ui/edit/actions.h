/* The window's actions that edit vectograms, moves, regions and parameters. Each acts on the part
 * that the editor has selected, and is disabled while there is none. */
#pragma once

#include "ui/edit/editor.h"

void vg_edit_add_actions (VgEditor *editor);
