/* The details of the contours layer: the levels. */
#pragma once

#include "ui/window/window.h"

void vg_levels_panel_attach (VgWindow *window);
