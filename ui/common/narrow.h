#pragma once

#include <gtk/gtk.h>

/* Keeps a long choice of @list, whose items are strings, from widening its button. */
void vg_drop_down_ellipsize (GtkDropDown *list);
