#pragma once

#include "ui/window/window.h"

/* Gives @window the action "win.help", which shows the manual, and its key. */
void vg_help_attach (VgWindow *window);
