/* Scenes and notes in the window. */
#pragma once

#include "ui/window/window.h"

void vg_lecture_attach (VgWindow *window);
