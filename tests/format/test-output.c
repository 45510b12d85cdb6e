#include "core/base/output.h"
#include "tests/support/support.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define NOBODY 65534

/* A folder of its own with one file, which holds "old". */
typedef struct
{
  char *folder, *path;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer unused)
{
  fixture->folder = g_mkdtemp (vg_test_dup_scratch_path ("XXXXXX"));
  fixture->path = g_build_filename (fixture->folder, "моя игра.vgame", NULL);
  g_assert_true (g_file_set_contents (fixture->path, "old", -1, NULL));
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
  uid_t real, effective, saved;
  getresuid (&real, &effective, &saved);
  g_assert_cmpint (setresuid (saved, saved, saved), ==, 0);
  g_chmod (fixture->folder, 0700);
  g_free (fixture->folder);
  g_free (fixture->path);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = vg_test_read_file (path);
  g_assert_cmpstr (text, ==, expected);
}

static void
assert_alone (const Fixture *fixture, const char *expected)
{
  g_autoptr (GDir) folder = g_dir_open (fixture->folder, 0, NULL);
  g_assert_nonnull (g_dir_read_name (folder));
  g_assert_null (g_dir_read_name (folder));
  assert_holds (fixture->path, expected);
}

static GError *
save (const char *path, const char *text, VgStamp *stamp)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  GError *error = NULL;
  gboolean saved = vg_output_save (path, bytes, stamp, stamp, &error);
  g_assert_true (saved == (error == NULL));
  return error;
}

static void
assert_not_saved (const char *path, VgStamp *stamp, GIOErrorEnum code)
{
  g_autoptr (GError) error = save (path, "new text", stamp);
  g_assert_error (error, G_IO_ERROR, (int) code);
  vg_test_assert_contains (error->message, path);
}

static void
test_stream (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *block = g_strnfill (200000, 'x');
  g_autofree char *whole = g_strconcat ("1,", block, "!", NULL);
  g_assert_cmpint (g_chmod (fixture->path, 0640), ==, 0);

  g_autoptr (VgOutput) output = vg_output_open (fixture->path, NULL);
  g_assert_true (vg_output_printf (output, NULL, "%d,", 1));
  g_assert_true (vg_output_write (output, block, strlen (block), NULL));
  g_assert_true (vg_output_write (output, "!", 1, NULL));
  assert_holds (fixture->path, "old");
  g_assert_true (vg_output_commit (output, NULL));
  assert_alone (fixture, whole);

  GStatBuf status;
  g_assert_cmpint (g_stat (fixture->path, &status), ==, 0);
  g_assert_cmpuint (status.st_mode & 0777, ==, 0640);
}

static void
test_abandon (Fixture *fixture, gconstpointer unused)
{
  VgOutput *output = vg_output_open (fixture->path, NULL);
  g_assert_true (vg_output_write (output, "new", 3, NULL));
  vg_output_free (output);
  assert_alone (fixture, "old");
}

/* Saves on a disk where no file can pass @room bytes. */
static GError *
save_within (const char *path, const char *text, rlim_t room)
{
  struct rlimit usual;
  g_autoptr (VgOutput) output = vg_output_open (path, NULL);
  GError *error = NULL;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  vg_output_write (output, text, strlen (text), NULL);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ room, usual.rlim_max });
  vg_output_commit (output, &error);
  setrlimit (RLIMIT_FSIZE, &usual);
  return error;
}

static void
test_full_disk (Fixture *fixture, gconstpointer unused)
{
  g_autoptr (GError) error = save_within (fixture->path, "new text", 4);
  g_assert_nonnull (error);
  assert_alone (fixture, "old");
  assert_not_saved ("/dev/full", NULL, G_IO_ERROR_NO_SPACE);
}

/* Root may write anywhere, so it stands in for another user until tear_down(). */
static gboolean
protect (const Fixture *fixture, int folder_mode, int file_mode)
{
  g_autofree char *scratch = g_path_get_dirname (fixture->folder);
  g_chmod (scratch, 0755);
  g_chmod (fixture->folder, folder_mode);
  g_chmod (fixture->path, file_mode);
  if (getuid () != 0 || setresuid (NOBODY, NOBODY, 0) == 0)
    return TRUE;
  g_test_skip ("there is no other user to be");
  return FALSE;
}

static void
test_read_only (Fixture *fixture, gconstpointer unused)
{
  if (!protect (fixture, 0777, 0444))
    return;
  assert_not_saved (fixture->path, NULL, G_IO_ERROR_PERMISSION_DENIED);
  assert_alone (fixture, "old");
}

static void
assert_saves (const Fixture *fixture)
{
  g_assert_no_error (save (fixture->path, "a longer text", NULL));
  assert_alone (fixture, "a longer text");
  g_assert_no_error (save (fixture->path, "short", NULL));
  assert_alone (fixture, "short");
}

static void
test_sticky_folder (Fixture *fixture, gconstpointer unused)
{
  if (protect (fixture, 01777, 0666))
    assert_saves (fixture);
}

static void
test_fixed_folder (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *other = g_build_filename (fixture->folder, "other", NULL);
  VgStamp stale = { 0 };

  if (!protect (fixture, 0555, 0666))
    return;
  assert_not_saved (other, NULL, G_IO_ERROR_PERMISSION_DENIED);
  assert_not_saved (fixture->path, &stale, G_IO_ERROR_WRONG_ETAG);
  test_abandon (fixture, NULL);
  assert_saves (fixture);
}

/* A text this long is past the buffer, so the disk fills only as it is copied into the file. */
static void
test_fixed_folder_on_full_disk (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *text = g_strnfill (200000, 'x');

  if (!protect (fixture, 0555, 0666))
    return;
  for (rlim_t room = 2; room < 200000; room *= 200)
    {
      g_autoptr (GError) error = save_within (fixture->path, text, room);
      g_assert_nonnull (error);
      assert_alone (fixture, "old");
    }
}

static void
test_wrong_names (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *astray = g_build_filename (fixture->folder, "missing", "game", NULL);
  assert_not_saved (astray, NULL, G_IO_ERROR_NOT_FOUND);
  assert_not_saved ("", NULL, G_IO_ERROR_NOT_FOUND);
  assert_not_saved (fixture->folder, NULL, G_IO_ERROR_IS_DIRECTORY);
  assert_alone (fixture, "old");
}

static void
test_links (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *link = g_build_filename (fixture->folder, "link", NULL);
  g_assert_cmpint (symlink ("моя игра.vgame", link), ==, 0);
  g_assert_no_error (save (link, "new", NULL));
  assert_holds (fixture->path, "new");
  g_unlink (fixture->path);
  g_assert_no_error (save (link, "newer", NULL));
  assert_holds (fixture->path, "newer");
  g_assert_true (g_file_test (link, G_FILE_TEST_IS_SYMLINK));
}

static void
test_pipe (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *pipe = g_build_filename (fixture->folder, "pipe", NULL);
  char got[8] = "";
  g_assert_cmpint (mkfifo (pipe, 0600), ==, 0);
  int reader = g_open (pipe, O_RDONLY | O_NONBLOCK, 0);
  g_assert_no_error (save (pipe, "new", NULL));
  g_assert_cmpint (read (reader, got, sizeof got - 1), ==, 3);
  g_assert_cmpstr (got, ==, "new");
  close (reader);
}

static void
test_changed_on_disk (Fixture *fixture, gconstpointer unused)
{
  g_autofree char *text = vg_test_dup_game_text ("wythoff");
  VgStamp stamp;
  g_assert_no_error (save (fixture->path, text, NULL));
  g_autoptr (VgGame) game = vg_vgame_read_file (fixture->path, NULL, &stamp, NULL);
  g_assert_no_error (save (fixture->path, text, NULL));
  g_assert_false (vg_stamp_has_changed (&stamp, fixture->path));
  g_assert_no_error (save (fixture->path, "mine", &stamp));

  g_assert_no_error (save (fixture->path, "hers", NULL));
  assert_not_saved (fixture->path, &stamp, G_IO_ERROR_WRONG_ETAG);
  assert_alone (fixture, "hers");

  g_unlink (fixture->path);
  g_assert_no_error (save (fixture->path, "mine again", &stamp));
  assert_alone (fixture, "mine again");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*test) (Fixture *fixture, gconstpointer unused);
  } tests[] = {
    { "/output/stream", test_stream },
    { "/output/abandon", test_abandon },
    { "/output/full-disk", test_full_disk },
    { "/output/read-only", test_read_only },
    { "/output/sticky-folder", test_sticky_folder },
    { "/output/fixed-folder", test_fixed_folder },
    { "/output/fixed-folder-on-full-disk", test_fixed_folder_on_full_disk },
    { "/output/wrong-names", test_wrong_names },
    { "/output/links", test_links },
    { "/output/pipe", test_pipe },
    { "/output/changed-on-disk", test_changed_on_disk },
  };
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, NULL, set_up, tests[i].test, tear_down);
  return g_test_run ();
}
