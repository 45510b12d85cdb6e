/* The bar under the canvas that leafs through the sheets and sets them side by side. */
#pragma once

#include "ui/window/window.h"

void vg_sheet_bar_attach (VgWindow *window);
