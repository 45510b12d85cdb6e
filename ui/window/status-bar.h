/* The status bar: what is known of the solution, the work under way, and the zoom. */
#pragma once

#include "ui/canvas/canvas.h"

#define VG_TYPE_STATUS_BAR (vg_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (VgStatusBar, vg_status_bar, VG, STATUS_BAR, GtkBox)

/* Once. */
void vg_status_bar_follow (VgStatusBar *self, VgCanvas *canvas);

/* Opens the field that selects a node by its coordinates. */
void vg_status_bar_ask_for_node (VgStatusBar *self);

/* See vg_window_set_note() and vg_window_add_status_widget(). */
void vg_status_bar_set_note (VgStatusBar *self, const char *key, const char *text);
void vg_status_bar_add_widget (VgStatusBar *self, GtkWidget *widget);
