#include "core/base/stamp.h"

#include <glib/gstdio.h>

VgStamp
vg_stamp_of_bytes (GBytes *bytes)
{
  VgStamp stamp = { 0 };
  const guchar *data = g_bytes_get_data (bytes, &stamp.size);
  gsize length = sizeof stamp.digest;
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_checksum_update (checksum, data, (gssize) stamp.size);
  g_checksum_get_digest (checksum, stamp.digest, &length);
  return stamp;
}

gboolean
vg_stamp_has_changed (const VgStamp *stamp, const char *path)
{
  GStatBuf status;
  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return FALSE;

  /* A file that can no longer be read is not known to be the same. */
  char *contents = NULL;
  gsize size = 0;
  if ((guint64) status.st_size != stamp->size
      || !g_file_get_contents (path, &contents, &size, NULL))
    return TRUE;
  g_autoptr (GBytes) bytes = g_bytes_new_take (contents, size);
  VgStamp now = vg_stamp_of_bytes (bytes);
  return memcmp (now.digest, stamp->digest, sizeof now.digest) != 0;
}
