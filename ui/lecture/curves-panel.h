/* The known curves, in the Layers tab. */
#pragma once

#include "ui/window/window.h"

void vg_curves_panel_attach (VgWindow *window);
