/* The direct method step by step, and whether it agrees with the exact barrier. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_DIRECT_BAR (vg_direct_bar_get_type ())
G_DECLARE_FINAL_TYPE (VgDirectBar, vg_direct_bar, VG, DIRECT_BAR, GtkBox)

/* Adds the bar to @window, with the actions of a stepper called "trial". */
void vg_direct_bar_attach (VgWindow *window);
