/* g_file_replace() would be the library's way, but when a write fails it can leave a truncated file
 * in place of a good one. */
#include "core/base/output.h"

#include "core/base/overwrite.h"
#include "core/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <poll.h>
#include <unistd.h>

#define BUFFER_SIZE 65536
#define MAX_LINKS 40

struct VgOutput
{
  GString *buffer;
  gboolean to_string; /* the buffer is the caller's, and is never flushed */
  int fd;
  char *name;        /* for messages; NULL for standard output */
  char *target;      /* the file itself, at the end of any links */
  char *sibling;     /* NULL when writing directly, and once it has become the target */
  gboolean in_place; /* the folder takes no new file, so the sibling is among the temporary files */
  char *backup;      /* of a target that a failure has left damaged */
  int failure;       /* the errno of the first call that failed */
};

/* Notes errno if a call has not @succeeded. Returns whether all is well so far. */
static gboolean
note (VgOutput *output, gboolean succeeded)
{
  if (!succeeded && output->failure == 0)
    output->failure = errno;
  return output->failure == 0;
}

static gboolean
report (const VgOutput *output, GError **error)
{
  if (output->failure == 0)
    return TRUE;
  int code = g_io_error_from_errno (output->failure);
  const char *cause = g_strerror (output->failure);
  if (output->name == NULL)
    g_set_error (error, G_IO_ERROR, code, _ ("Cannot write to standard output: %s"), cause);
  else if (output->backup != NULL)
    g_set_error (error, G_IO_ERROR, code, _ ("Cannot write “%s”: %s. What it held is kept in “%s”"),
                 output->name, cause, output->backup);
  else
    g_set_error (error, G_IO_ERROR, code, _ ("Cannot write “%s”: %s"), output->name, cause);
  return FALSE;
}

/* Unlike realpath(), this follows a link to a file that does not exist yet, and stops at the
 * name of a descriptor. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);
  for (int i = 0; i < MAX_LINKS && !vg_system_names_descriptor (target, NULL); i++)
    {
      g_autofree char *link = g_file_read_link (target, NULL);
      if (link == NULL)
        break;
      g_autofree char *folder = g_path_get_dirname (target);
      g_free (target);
      target = g_path_is_absolute (link) ? g_strdup (link) : g_build_filename (folder, link, NULL);
    }
  return target;
}

/* Whether the call that just failed was refused a change to a folder's list of files. The folder
 * may be protected or sticky, or the file be mounted on its own. */
static gboolean
is_folder_fixed (void)
{
  return errno == EACCES || errno == EPERM || errno == EROFS || errno == EBUSY;
}

static gboolean
create_sibling (VgOutput *output, const char *folder, int mode)
{
  g_autofree char *sibling = g_build_filename (folder, ".vectogram-XXXXXX", NULL);
  output->fd = g_mkstemp_full (sibling, O_WRONLY | O_CLOEXEC, mode);
  if (output->fd >= 0)
    output->sibling = g_steal_pointer (&sibling);
  return output->fd >= 0;
}

/* @old is the file to be replaced, or NULL. */
static void
open_sibling (VgOutput *output, const char *target, const GStatBuf *old)
{
  /* A rename would go through where the file itself is protected. */
  if (old != NULL && !note (output, g_access (target, W_OK) == 0))
    return;
  output->target = g_strdup (target);
  g_autofree char *folder = g_path_get_dirname (target);
  if (!create_sibling (output, folder, old != NULL ? 0600 : 0666))
    {
      output->in_place = old != NULL && is_folder_fixed ();
      note (output, output->in_place && create_sibling (output, g_get_tmp_dir (), 0600));
      return;
    }

  /* Only root can give a file away, and some file systems have no modes: neither stops a save. */
  if (old != NULL)
    {
      G_GNUC_UNUSED gboolean same_group = fchown (output->fd, old->st_uid, old->st_gid) == 0
                                          || fchown (output->fd, (uid_t) -1, old->st_gid) == 0;
      fchmod (output->fd, old->st_mode & 0777);
    }
}

/* Closing a copy brings out a late error, and leaves the original open. */
static void
open_copy (VgOutput *output, int fd)
{
  output->fd = fcntl (fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  note (output, output->fd >= 0);
}

static void
open_file (VgOutput *output, const char *path)
{
  g_autofree char *target = follow_links (path);
  int own = -1;
  gboolean is_descriptor = vg_system_names_descriptor (target, &own);
  GStatBuf old;

  output->name = g_utf8_make_valid (path, -1);
  if (own >= 0)
    {
      open_copy (output, own);
      lseek (own, 0, SEEK_END);
    }
  else if (g_stat (path, &old) != 0)
    {
      if (note (output, errno == ENOENT && *path != '\0'))
        open_sibling (output, target, NULL);
    }
  else if (S_ISREG (old.st_mode) && !is_descriptor)
    open_sibling (output, target, &old);
  else
    {
      output->fd = g_open (path, O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY, 0);
      note (output, output->fd >= 0);
    }
}

VgOutput *
vg_output_open (const char *path, GError **error)
{
  g_autoptr (VgOutput) output = g_new (VgOutput, 1);
  *output = (VgOutput){ .buffer = g_string_new (NULL), .fd = -1 };
  if (path == NULL || g_str_equal (path, "-") || g_str_equal (path, "/dev/stdout"))
    open_copy (output, STDOUT_FILENO);
  else
    open_file (output, path);
  return report (output, error) ? g_steal_pointer (&output) : NULL;
}

VgOutput *
vg_output_new_for_string (GString *string)
{
  VgOutput *output = g_new (VgOutput, 1);
  *output = (VgOutput){ .buffer = string, .to_string = TRUE, .fd = -1 };
  return output;
}

static void
write_all (VgOutput *output, const char *data, gsize size)
{
  while (size > 0 && output->failure == 0)
    {
      ssize_t written = write (output->fd, data, size);
      if (written >= 0)
        {
          data += written;
          size -= (gsize) written;
        }
      else if (errno == EAGAIN)
        poll (&(struct pollfd){ .fd = output->fd, .events = POLLOUT }, 1, -1);
      else
        note (output, errno == EINTR);
    }
}

static void
flush (VgOutput *output)
{
  write_all (output, output->buffer->str, output->buffer->len);
  g_string_truncate (output->buffer, 0);
}

gboolean
vg_output_write (VgOutput *output, const char *data, gsize size, GError **error)
{
  if (!output->to_string && output->buffer->len + size > BUFFER_SIZE)
    flush (output);
  if (!output->to_string && size > BUFFER_SIZE)
    write_all (output, data, size);
  else
    g_string_append_len (output->buffer, data, (gssize) size);
  return report (output, error);
}

gboolean
vg_output_printf (VgOutput *output, GError **error, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return vg_output_write (output, text, strlen (text), error);
}

/* Makes the rename itself outlast a power cut, where the file system can. */
static void
sync_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  if (fd < 0)
    return;
  g_fsync (fd);
  close (fd);
}

static gboolean
finish_writing (VgOutput *output)
{
  flush (output);
  if (output->sibling != NULL && output->failure == 0)
    note (output, g_fsync (output->fd) == 0 || errno == EINVAL || errno == ENOTSUP);
  note (output, close (output->fd) == 0 || errno == EINTR);
  output->fd = -1;
  return output->failure == 0;
}

static void
put_in_place (VgOutput *output)
{
  if (output->sibling == NULL)
    return;
  if (!output->in_place && g_rename (output->sibling, output->target) == 0)
    {
      g_clear_pointer (&output->sibling, g_free);
      sync_folder (output->target);
    }
  else if (note (output, output->in_place || is_folder_fixed ()))
    {
      output->failure = vg_overwrite (output->target, output->sibling, &output->backup);
      g_unlink (output->sibling);
      g_clear_pointer (&output->sibling, g_free);
    }
}

gboolean
vg_output_commit (VgOutput *output, GError **error)
{
  if (!output->to_string && finish_writing (output))
    put_in_place (output);
  return report (output, error);
}

void
vg_output_free (VgOutput *output)
{
  if (output == NULL)
    return;
  if (output->fd >= 0)
    close (output->fd);
  if (output->sibling != NULL)
    g_unlink (output->sibling);
  if (!output->to_string)
    g_string_free (output->buffer, TRUE);
  g_free (output->name);
  g_free (output->target);
  g_free (output->sibling);
  g_free (output->backup);
  g_free (output);
}

gboolean
vg_output_save (const char *path, GBytes *bytes, const VgStamp *expected, VgStamp *stamp,
                GError **error)
{
  g_autoptr (VgOutput) output = vg_output_open (path, error);
  if (output == NULL)
    return FALSE;
  write_all (output, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  if (!finish_writing (output))
    return report (output, error);

  /* Asked after the slow part, so that another writer has next to no time to slip in. */
  if (expected != NULL && output->target != NULL && vg_stamp_has_changed (expected, output->target))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                   _ ("“%s” has been changed on disk since it was read"), output->name);
      return FALSE;
    }
  put_in_place (output);
  if (stamp != NULL && output->failure == 0)
    *stamp = vg_stamp_of_bytes (bytes);
  return report (output, error);
}
