/* The lines of the Layers tab that count the nodes won and lost, and the players' choices. */
#pragma once

#include "ui/window/window.h"

void vg_summaries_attach (VgWindow *window);
