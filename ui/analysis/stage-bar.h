/* The slider that fills the diagram in by stages. */
#pragma once

#include "ui/window/window.h"

#define VG_TYPE_STAGE_BAR (vg_stage_bar_get_type ())
G_DECLARE_FINAL_TYPE (VgStageBar, vg_stage_bar, VG, STAGE_BAR, GtkBox)

/* Adds the bar to @window, with the actions of a stepper called "stage". */
void vg_stage_bar_attach (VgWindow *window);
