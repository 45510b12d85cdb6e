/* The gallery: the New dialog, and the row of examples that greets a first start. */
#pragma once

#include "ui/window/window.h"

/* Adds the actions "win.new", which opens the dialog, and "win.new-from", whose target is "empty",
 * "quadrant", "chase" or the name of an example. */
void vg_gallery_attach (VgWindow *window);
