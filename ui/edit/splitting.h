/* Splitting the selected move by chance, and making it plain again: the actions chance-move and
 * add-outcome. */
#pragma once

#include "ui/edit/editor.h"

void vg_edit_add_splitting (VgEditor *editor);

/* Commits vg_edit_add_outcome() for the selected move, and selects the new outcome. If the game has
 * open sides, it first asks whether to close them. @step may be NULL. */
void vg_editor_split (VgEditor *editor, const VgVec *step);

/* Selects the last outcome of the selected move. */
void vg_editor_select_last_outcome (VgEditor *editor);
