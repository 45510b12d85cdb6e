/* The manual's window: the pages that its index links to, and the one on show. */
#pragma once

#include <gtk/gtk.h>

#define VG_TYPE_HELP_WINDOW (vg_help_window_get_type ())
G_DECLARE_FINAL_TYPE (VgHelpWindow, vg_help_window, VG, HELP_WINDOW, GtkWindow)

/* A window that goes away with @parent. */
GtkWindow *vg_help_window_new (GtkWindow *parent);
