/* The Scenes button: the list of scenes, and the means to make and arrange them. */
#pragma once

#include "ui/window/window.h"

void vg_scenes_popover_attach (VgWindow *window);
