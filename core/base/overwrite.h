/* Changing a file in place, for VgOutput, where no other file can take its name. Any thread. */
#pragma once

#include <glib.h>

/* Gives @target the contents of @source, and returns 0 or an errno. After a failure @target is as
 * it was. If not even that could be done, @backup gets the path of a copy of what it held; the
 * caller frees it. */
int vg_overwrite (const char *target, const char *source, char **backup);
