/* The window's side of showing scenes: their area and export settings, the keys of a clicker, and
 * the label that names the scene in a presentation. */
#pragma once

#include "ui/window/window.h"

void vg_presenter_attach (VgWindow *window);

/* Gives @scene, which nobody shares yet, all that brings back the picture on show. */
void vg_presenter_capture (VgWindow *window, VgScene *scene);
