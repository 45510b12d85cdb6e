/* A draft is three files with one stem: the game, where it came from, and the lock. The first two
 * are replaced whole at each write, so the lock cannot be on either. */
#include "core/document/draft.h"

#include "core/base/output.h"
#include "core/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define GAME_ENDING ".vgame"
#define ORIGIN_GROUP "Origin 1"

struct VgDraft
{
  char *folder, *game_path, *origin_path, *lock_path;
  int lock;   /* a descriptor, or -1 */
  int doomed; /* atomic */
  gint64 time;
};

char *
vg_draft_dup_default_folder (void)
{
  return g_build_filename (g_get_user_state_dir (), "vectogram", "drafts", NULL);
}

static VgDraft *
new_named (const char *folder, const char *name)
{
  g_autofree char *stem = g_build_filename (folder, name, NULL);
  VgDraft *draft = g_atomic_rc_box_new0 (VgDraft);
  draft->folder = g_strdup (folder);
  draft->game_path = g_strconcat (stem, GAME_ENDING, NULL);
  draft->origin_path = g_strconcat (stem, ".origin", NULL);
  draft->lock_path = g_strconcat (stem, ".lock", NULL);
  draft->lock = -1;
  return draft;
}

VgDraft *
vg_draft_new (const char *folder)
{
  g_autofree char *name = g_uuid_string_random ();
  return new_named (folder, name);
}

static void
clear_draft (VgDraft *draft)
{
  if (draft->lock >= 0)
    {
      if (g_atomic_int_get (&draft->doomed))
        {
          g_unlink (draft->game_path);
          g_unlink (draft->origin_path);
          g_unlink (draft->lock_path);
        }
      close (draft->lock);
    }
  g_free (draft->folder);
  g_free (draft->game_path);
  g_free (draft->origin_path);
  g_free (draft->lock_path);
}

VG_DEFINE_SHARED (VgDraft, vg_draft, clear_draft)

void
vg_draft_doom (VgDraft *draft)
{
  g_atomic_int_set (&draft->doomed, TRUE);
}

const char *
vg_draft_get_path (const VgDraft *draft)
{
  return draft->game_path;
}

gint64
vg_draft_get_time (const VgDraft *draft)
{
  return draft->time;
}

static gboolean
take_lock (VgDraft *draft, GError **error)
{
  if (draft->lock >= 0)
    return TRUE;

  int lock = -1;
  if (g_mkdir_with_parents (draft->folder, 0700) == 0)
    lock = g_open (draft->lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  /* On a file system with no locks, a draft that may be offered too soon beats none. */
  if (lock >= 0 && vg_system_try_lock (lock))
    {
      draft->lock = lock;
      return TRUE;
    }

  int code = errno;
  if (lock >= 0)
    close (lock);
  g_autofree char *folder = g_filename_display_name (draft->folder);
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code), _ ("cannot write in “%s”: %s"),
               folder, g_strerror (code));
  return FALSE;
}

static GBytes *
write_origin (const VgContents *contents)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  /* A file's name need not be UTF-8, and a key file must be. */
  g_autofree char *uri = contents->path ? g_filename_to_uri (contents->path, NULL, NULL) : NULL;
  if (uri != NULL)
    {
      const VgStamp *stamp = &contents->stamp;
      g_autofree char *digest = g_base64_encode (stamp->digest, sizeof stamp->digest);
      g_key_file_set_string (keys, ORIGIN_GROUP, "uri", uri);
      g_key_file_set_uint64 (keys, ORIGIN_GROUP, "size", stamp->size);
      g_key_file_set_string (keys, ORIGIN_GROUP, "digest", digest);
    }
  gsize size = 0;
  char *text = g_key_file_to_data (keys, &size, NULL);
  return g_bytes_new_take (text, size);
}

/* A damaged origin costs only the name: the game comes back as one with no file. */
static void
read_origin (const VgDraft *draft, VgContents *contents)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  if (!g_key_file_load_from_file (keys, draft->origin_path, G_KEY_FILE_NONE, NULL))
    return;
  g_autofree char *uri = g_key_file_get_string (keys, ORIGIN_GROUP, "uri", NULL);
  g_autofree char *text = g_key_file_get_string (keys, ORIGIN_GROUP, "digest", NULL);
  gsize size = 0;
  g_autofree guchar *digest = text != NULL ? g_base64_decode (text, &size) : NULL;
  if (uri == NULL || digest == NULL || size != sizeof contents->stamp.digest)
    return;
  contents->path = g_filename_from_uri (uri, NULL, NULL);
  contents->stamp.size = g_key_file_get_uint64 (keys, ORIGIN_GROUP, "size", NULL);
  memcpy (contents->stamp.digest, digest, size);
}

gboolean
vg_draft_write (VgDraft *draft, const VgContents *contents, GError **error)
{
  g_autoptr (GBytes) origin = write_origin (contents);
  g_autoptr (GBytes) game = vg_contents_write (contents);
  return take_lock (draft, error) && vg_output_save (draft->origin_path, origin, NULL, NULL, error)
         && vg_output_save (draft->game_path, game, NULL, NULL, error);
}

gboolean
vg_draft_read (VgDraft *draft, VgContents *contents, GError **error)
{
  *contents = (VgContents){ 0 };
  if (!vg_contents_read_file (contents, draft->game_path, error))
    return FALSE;
  contents->stamp = (VgStamp){ 0 };
  read_origin (draft, contents);
  return TRUE;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(VgDraft *const *) a)->time, second = (*(VgDraft *const *) b)->time;
  return (first < second) - (first > second);
}

GPtrArray *
vg_draft_find_abandoned (const char *folder)
{
  GPtrArray *drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_draft_unref);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *file;
  while (dir != NULL && (file = g_dir_read_name (dir)) != NULL)
    {
      if (!g_str_has_suffix (file, GAME_ENDING))
        continue;
      g_autofree char *name = g_strndup (file, strlen (file) - strlen (GAME_ENDING));
      g_autoptr (VgDraft) draft = new_named (folder, name);
      GStatBuf status;
      if (take_lock (draft, NULL) && g_stat (draft->game_path, &status) == 0)
        {
          draft->time = status.st_mtime;
          g_ptr_array_add (drafts, g_steal_pointer (&draft));
        }
    }
  g_ptr_array_sort (drafts, compare_newest_first);
  return drafts;
}
