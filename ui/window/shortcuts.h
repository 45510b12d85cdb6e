/* A window's keyboard shortcuts, and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

typedef struct VgShortcuts VgShortcuts;

/* A plain key acts in @window when the focused widget has no use for it. A key with Ctrl or Alt,
 * and a function key, comes before the bindings of GTK's own widgets. */
VgShortcuts *vg_shortcuts_new (GtkWindow *window);
void vg_shortcuts_free (VgShortcuts *self);

/* As vg_window_add_shortcut(). @accelerators may hold several, with spaces between; the first is
 * the one that menus show. A NULL @title keeps them off the list. */
void vg_shortcuts_add (VgShortcuts *self, const char *group, const char *title, const char *action,
                       const char *accelerators);

void vg_shortcuts_show (VgShortcuts *self);
