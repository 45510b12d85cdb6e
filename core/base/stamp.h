/* What a file held when it was read or saved, to tell whether someone has changed it since.
 *
 * A stamp is a digest of the contents: times miss an edit made within one tick of the clock, and
 * cry wolf at a file that was only touched. Any thread. */
#pragma once

#include <glib.h>

typedef struct
{
  gsize size;
  guint8 digest[32];
} VgStamp;

VgStamp vg_stamp_of_bytes (GBytes *bytes);

/* Whether @path is a file that now holds something else. One that is gone has not changed: writing
 * it again destroys nothing. It reads the file, and so blocks. */
gboolean vg_stamp_has_changed (const VgStamp *stamp, const char *path);
