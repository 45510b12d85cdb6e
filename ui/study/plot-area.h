/* The plot of a sweep on screen. Pointing at it reads off the values; a click, or the left and
 * right keys, give the parameter one of the settings. A known curve can be typed under it. */
#pragma once

#include "core/draw/page.h"
#include "core/study/sweep.h"
#include "ui/window/window.h"

#define VG_TYPE_PLOT_AREA (vg_plot_area_get_type ())
G_DECLARE_FINAL_TYPE (VgPlotArea, vg_plot_area, VG, PLOT_AREA, GtkBox)

void vg_plot_area_bind (VgPlotArea *self, VgWindow *window);

/* @sweep varies one parameter, and is kept by reference. With NULL the area hides. */
void vg_plot_area_set_sweep (VgPlotArea *self, const VgSweep *sweep);
const VgSweep *vg_plot_area_get_sweep (VgPlotArea *self);

/* The plot on show, as vg_plot_make_artwork() gives it. */
VgArtwork vg_plot_area_make_artwork (VgPlotArea *self);
