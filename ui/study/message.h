/* The line under a control that says how its work went. It hides while it has nothing to say. */
#pragma once

#include <gtk/gtk.h>

/* @text may be NULL; @style is a style class, such as "warning". */
void vg_message_show (GtkLabel *label, const char *text, const char *style);

/* @error may be NULL. */
void vg_message_show_error (GtkLabel *label, const GError *error);
