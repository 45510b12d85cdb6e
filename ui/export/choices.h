/* The choices of a window's export dialog, for those who keep them with a scene. Main thread. */
#pragma once

#include "core/figure/diagram.h"
#include "ui/window/window.h"

/* The title of @page is NULL for the game's own and empty for none. Its texts are interned. */
void vg_export_get_page (VgWindow *window, VgPageOptions *page, VgBlanks *blanks);

/* The dialog next opens with these, on the figure that is on screen. It copies the texts. */
void vg_export_set_page (VgWindow *window, const VgPageOptions *page, VgBlanks blanks);
