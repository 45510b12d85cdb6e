/* The font families that this computer has. Any thread. */
#pragma once

#include <glib.h>

/* Their names in order, lent for the life of the program. */
const char *const *vg_families_list (void);

/* The family that @name stands for, as it spells itself, lent likewise. Letter case and spaces do
 * not count, and "serif", "sans" and "monospace" are the system's choices. NULL with
 * VG_ERROR_REQUEST if it is not installed; the error suggests one that is. */
const char *vg_families_find (const char *name, GError **error);
