/* The export dialog for a drawing other than the game's diagram, such as a plot. */
#pragma once

#include "core/draw/page.h"
#include "ui/window/window.h"

/* Opens the dialog on @artwork, with @title as the figure's title to begin with, and @ending (such
 * as "-sweep") after the game's name in the name offered for the file. The dialog takes the
 * artwork's data: it paints it on workers, one at a time, and at last gives it to @free there. */
void vg_export_drawing (VgWindow *window, const VgArtwork *artwork, GDestroyNotify free,
                        const char *title, const char *ending);
