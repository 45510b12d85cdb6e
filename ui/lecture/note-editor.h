/* The inspector's section in which the note at the selected node is written. */
#pragma once

#include "ui/window/window.h"

void vg_note_editor_attach (VgWindow *window);
