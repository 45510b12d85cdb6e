/* The legend of what a canvas shows. It is as high as its width makes it. */
#pragma once

#include "ui/canvas/canvas.h"

#define VG_TYPE_LEGEND (vg_legend_get_type ())
G_DECLARE_FINAL_TYPE (VgLegend, vg_legend, VG, LEGEND, GtkWidget)

void vg_legend_follow (VgLegend *self, VgCanvas *canvas);
