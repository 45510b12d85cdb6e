#pragma once

#include "ui/edit/editor.h"

/* Marks slow ground on the canvas with ripples, whichever layers are on. */
void vg_edit_add_slow_marks (VgEditor *editor);
