/* From a name to the bytes of a game file. */
#include "core/format/refusals.h"
#include "core/format/vgame.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define FIRST_CAPACITY 65536

static GBytes *
refuse_unreadable (GError **error)
{
  int cause = errno;
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), _ ("cannot read the file: %s"),
               g_strerror (cause));
  return NULL;
}

/* A pipe or a device may never end, so this stops one byte past the limit. */
static GBytes *
read_all (int fd, GError **error)
{
  struct stat status;
  gsize expected = fstat (fd, &status) == 0 && S_ISREG (status.st_mode) ? status.st_size : 0;
  g_autofree char *data = NULL;
  gsize capacity = 0;
  gsize size = 0;

  while (MAX (size, expected) <= VG_MAX_FILE_SIZE)
    {
      if (size == capacity)
        {
          capacity = CLAMP (MAX (2 * size, expected + 1), FIRST_CAPACITY, VG_MAX_FILE_SIZE + 1);
          if (!vg_refuse_unless_room (error, capacity))
            return NULL;
          data = g_realloc (data, capacity);
        }
      ssize_t count = read (fd, data + size, capacity - size);
      if (count == 0)
        return g_bytes_new_take (g_steal_pointer (&data), size);
      if (count < 0 && errno != EINTR)
        return refuse_unreadable (error);
      size += MAX (count, 0);
    }
  vg_refuse_too_large (error);
  return NULL;
}

static GBytes *
read_path (const char *path, GError **error)
{
  if (g_str_equal (path, "-"))
    return read_all (STDIN_FILENO, error);
  int fd = g_open (path, O_RDONLY | O_CLOEXEC | O_NOCTTY, 0);
  if (fd < 0)
    return refuse_unreadable (error);
  GBytes *bytes = read_all (fd, error);
  close (fd);
  return bytes;
}

gboolean
vg_contents_read_file (VgContents *contents, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = read_path (path, error);
  if (bytes == NULL || !vg_contents_read (contents, bytes, error))
    return FALSE;
  contents->stamp = vg_stamp_of_bytes (bytes);
  return TRUE;
}

char *
vg_vgame_describe_error (const char *file, const GError *error)
{
  int line = vg_error_get_line (error);
  if (line > 0)
    return g_strdup_printf ("%s:%d: %s", file, line, error->message);
  return g_strdup_printf ("%s: %s", file, error->message);
}
