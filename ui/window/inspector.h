/* The inspector: the selected node's values and moves, or with none, what the game is about. It
 * also keeps the canvas's accessible description, so that a screen reader follows the selection. */
#pragma once

#include "ui/canvas/canvas.h"

#define VG_TYPE_INSPECTOR (vg_inspector_get_type ())
G_DECLARE_FINAL_TYPE (VgInspector, vg_inspector, VG, INSPECTOR, GtkBox)

/* Once, before anything else listens to the canvas. */
void vg_inspector_follow (VgInspector *self, VgCanvas *canvas);

/* See vg_window_add_inspector_section() and vg_window_annotate_state(). */
void vg_inspector_add_section (VgInspector *self, int order, GtkWidget *section);
void vg_inspector_annotate (VgInspector *self, VgPlayer mover, const char *remark,
                            const GArray *best);
