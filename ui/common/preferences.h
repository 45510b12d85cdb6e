/* What the program remembers between runs. Main thread only. */
#pragma once

#include <gio/gio.h>

/* The settings, lent. NULL if the schema cannot be found, which a caller reports once at start-up;
 * everything else may count on them. */
GSettings *vg_preferences_get (void);

/* Puts @path first among the recent files, or takes it off the list. */
void vg_preferences_set_recent (const char *path, gboolean listed);
