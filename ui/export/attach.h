#pragma once

#include "ui/window/window.h"

/* Adds this part's tools, panels and actions to a new window. */
void vg_export_attach (VgWindow *window);
