#include "core/base/overwrite.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* These return FALSE with errno set. */

static gboolean
copy (int to, int from, off_t start, off_t end)
{
  char block[16384];

  while (start < end)
    {
      ssize_t size = pread (from, block, (gsize) MIN (end - start, (off_t) sizeof block), start);
      if (size == 0)
        errno = EIO;
      if (size > 0)
        size = pwrite (to, block, (gsize) size, start);
      if (size > 0)
        start += size;
      else if (errno != EINTR)
        return FALSE;
    }
  return g_fsync (to) == 0 || errno == EINVAL || errno == ENOTSUP;
}

static gboolean
measure (int fd, off_t *size)
{
  *size = lseek (fd, 0, SEEK_END);
  return *size >= 0;
}

/* The file grows first, so that a full disk stops it before any old byte is touched. Only a file
 * system that never writes in place, or a broken one, fails later. */
static int
replace_contents (int file, int source, int backup, gboolean *whole)
{
  off_t old_size = 0, size = 0;

  if (!measure (file, &old_size) || !measure (source, &size) || !copy (backup, file, 0, old_size))
    return errno;

  gboolean grown = copy (file, source, old_size, size);
  if (grown && copy (file, source, 0, MIN (old_size, size)) && ftruncate (file, size) == 0)
    return 0;

  int failure = errno;
  *whole = ftruncate (file, old_size) == 0 && (!grown || copy (file, backup, 0, old_size));
  return failure;
}

int
vg_overwrite (const char *target, const char *source, char **backup)
{
  g_autofree char *path = g_build_filename (g_get_tmp_dir (), "vectogram-backup-XXXXXX", NULL);
  int file = g_open (target, O_RDWR | O_CLOEXEC, 0);
  int from = file >= 0 ? g_open (source, O_RDONLY | O_CLOEXEC, 0) : -1;
  int kept = from >= 0 ? g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600) : -1;
  gboolean whole = TRUE;
  int failure = kept >= 0 ? replace_contents (file, from, kept, &whole) : errno;

  if (!whole)
    *backup = g_steal_pointer (&path);
  else if (kept >= 0)
    g_unlink (path);
  if (kept >= 0)
    close (kept);
  if (from >= 0)
    close (from);
  if (file >= 0)
    close (file);
  return failure;
}
