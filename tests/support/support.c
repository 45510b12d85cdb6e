#include "tests/support/support.h"

#include <ftw.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#define VG_TEST_DATA VG_TEST_SOURCE "/tests/data"

static char *scratch;

/* The children go on the game's own line, so that lines count as they do in @xml. */
static char *
dup_whole_file (const char *xml)
{
  if (strstr (xml, "<game") != NULL)
    return g_strdup (xml);
  return g_strconcat ("<game version=\"2\">", xml, "</game>", NULL);
}

VgGame *
vg_test_read_game (const char *xml)
{
  char *text = dup_whole_file (xml);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));
  g_autoptr (GError) error = NULL;
  VgGame *game = vg_vgame_read (bytes, NULL, &error);
  if (game == NULL)
    g_error ("line %d: %s\n%s", vg_error_get_line (error), error->message, text);
  return game;
}

VgSolution *
vg_test_solve (const VgGame *game, const VgSolveOptions *options)
{
  g_autoptr (GError) error = NULL;
  VgSolution *solution = vg_solve (game, options, NULL, &error);

  g_assert_no_error (error);
  return solution;
}

VgSolution *
vg_test_solve_text (const char *xml, const VgSolveOptions *options)
{
  g_autoptr (VgGame) game = vg_test_read_game (xml);

  return vg_test_solve (game, options);
}

GArray *
vg_test_list_states (const VgGame *game, VgRect area)
{
  GArray *states = g_array_new (FALSE, FALSE, sizeof (VgState));
  VG_FOR_SHEETS (sheet, &game->sheets)
    VG_FOR_NODES (node, area)
      for (VgState state = { node, sheet, VG_E }; state.mover <= VG_P; state.mover++)
        g_array_append_val (states, state);
  return states;
}

char *
vg_test_dup_node_name (VgState state)
{
  GString *name = g_string_new (NULL);
  g_string_printf (name, "%" PRId64 ",%" PRId64, state.node.x, state.node.y);
  for (int i = 0; i < state.sheet.count; i++)
    g_string_append_printf (name, ",%d", state.sheet.at[i]);
  return g_string_free (name, FALSE);
}

char *
vg_test_dup_game_path (const char *name)
{
  return g_strconcat (VG_TEST_DATA "/games/", name, ".vgame", NULL);
}

char *
vg_test_dup_source_path (const char *name)
{
  return g_build_filename (VG_TEST_SOURCE, name, NULL);
}

char *
vg_test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;
  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

char *
vg_test_dup_game_text (const char *name)
{
  g_autofree char *path = vg_test_dup_game_path (name);
  return vg_test_read_file (path);
}

VgGame *
vg_test_load_game (const char *name)
{
  g_autofree char *text = vg_test_dup_game_text (name);
  return vg_test_read_game (text);
}

char *
vg_test_dup_expected (const char *name)
{
  g_autofree char *path = g_build_filename (VG_TEST_DATA, "expected", name, NULL);
  return vg_test_read_file (path);
}

void
vg_test_assert_same_text (const char *text, const char *expected)
{
  gsize start = 0;
  int line = 1;
  for (gsize i = 0; text[i] == expected[i]; i++)
    {
      if (text[i] == '\0')
        return;
      if (text[i] == '\n')
        {
          start = i + 1;
          line++;
        }
    }
  g_error ("line %d differs:\n     got: %.*s\nexpected: %.*s", line,
           (int) strcspn (text + start, "\n"), text + start, (int) strcspn (expected + start, "\n"),
           expected + start);
}

void
vg_test_assert_expected (const char *text, const char *name)
{
  g_autofree char *expected = vg_test_dup_expected (name);
  vg_test_assert_same_text (text, expected);
}

void
vg_test_assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("\"%s\" is missing from:\n%.4000s", part, text);
}

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  return g_remove (path);
}

static void
remove_scratch (void)
{
  nftw (scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
  g_clear_pointer (&scratch, g_free);
}

static const char *
get_scratch (void)
{
  if (scratch == NULL)
    {
      scratch = g_dir_make_tmp ("vectogram-test-XXXXXX", NULL);
      g_assert_nonnull (scratch);
      atexit (remove_scratch);
    }
  return scratch;
}

char *
vg_test_dup_scratch_path (const char *name)
{
  return g_build_filename (get_scratch (), name, NULL);
}

char *
vg_test_write_scratch (const char *name, const char *text)
{
  g_autoptr (GError) error = NULL;
  char *path = vg_test_dup_scratch_path (name);
  /* In this mode GLib 2.74 does not truncate a longer file. */
  g_unlink (path);
  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, &error);
  g_assert_no_error (error);
  return path;
}

void
vg_test_run_free (VgTestRun *run)
{
  g_free (run->out);
  g_free (run->err);
  g_free (run);
}

const char *
vg_test_get_program (void)
{
  const char *program = g_getenv ("VECTOGRAM");
  return program != NULL ? program : VG_TEST_PROGRAM;
}

static char *
dup_text (GBytes *bytes)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  return g_strndup (size > 0 ? data : "", size);
}

static VgTestRun *
spawn (const char *const *argv, const char *input)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *input_path = vg_test_write_scratch (".input", input);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_subprocess_launcher_set_stdin_file_path (launcher, input_path);
  g_subprocess_launcher_set_cwd (launcher, get_scratch ());
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  g_subprocess_launcher_unsetenv (launcher, "WAYLAND_DISPLAY");
  g_subprocess_launcher_unsetenv (launcher, "DBUS_SESSION_BUS_ADDRESS");
  g_subprocess_launcher_setenv (launcher, "VECTOGRAM", vg_test_get_program (), TRUE);
  g_subprocess_launcher_setenv (launcher, "GAMES", VG_TEST_DATA "/games", TRUE);

  /* To suppress Fontconfig's leaks, the checker would otherwise read every library's symbols. */
  g_autofree char *quick = g_strjoin (":", "symbolize=0", g_getenv ("LSAN_OPTIONS"), NULL);
  g_subprocess_launcher_setenv (launcher, "LSAN_OPTIONS", quick, TRUE);
  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawnv (launcher, argv, &error);
  g_assert_no_error (error);

  g_autoptr (GBytes) out = NULL;
  g_autoptr (GBytes) err = NULL;
  g_subprocess_communicate (process, NULL, NULL, &out, &err, &error);
  g_assert_no_error (error);
  VgTestRun *run = g_new (VgTestRun, 1);
  run->status = g_subprocess_get_if_exited (process) ? g_subprocess_get_exit_status (process)
                                                     : 128 + g_subprocess_get_term_sig (process);
  run->out = dup_text (out);
  run->err = dup_text (err);

  /* A sanitizer's report comes with status 1, and would pass for an expected refusal. */
  if (strstr (run->err, "Sanitizer") != NULL || strstr (run->err, "runtime error:") != NULL)
    g_error ("%s", run->err);
  return run;
}

static VgTestRun *
run_arguments (const char *input, const char *argument, va_list more)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, vg_test_get_program ());
  for (; argument != NULL; argument = va_arg (more, const char *))
    g_strv_builder_add (builder, argument);
  g_auto (GStrv) argv = g_strv_builder_end (builder);
  return spawn ((const char *const *) argv, input);
}

VgTestRun *
vg_test_run (const char *argument, ...)
{
  va_list more;
  va_start (more, argument);
  VgTestRun *run = run_arguments ("", argument, more);
  va_end (more);
  return run;
}

VgTestRun *
vg_test_run_on (const char *xml, const char *argument, ...)
{
  g_autofree char *input = dup_whole_file (xml);
  va_list more;
  va_start (more, argument);
  VgTestRun *run = run_arguments (input, argument, more);
  va_end (more);
  return run;
}

VgTestRun *
vg_test_run_script (const char *script)
{
  g_autofree char *whole = g_strconcat ("vectogram () { \"$VECTOGRAM\" \"$@\"; }\n", script, NULL);
  return spawn ((const char *const[]){ "bash", "-c", whole, NULL }, "");
}

void
vg_test_assert_prints (VgTestRun *run, const char *expected)
{
  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  vg_test_assert_same_text (run->out, expected);
  vg_test_run_free (run);
}

void
vg_test_assert_fails (const char *script, int status, const char *words)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (script);
  g_test_message ("%s", script);
  vg_test_assert_contains (run->err, words);
  g_assert_cmpint (run->status, ==, status);
  g_assert_cmpstr (run->out, ==, "");
}

guint32
vg_test_count_seeds (guint32 quick)
{
  if (g_test_thorough ())
    return 30 * quick;
  return g_getenv ("VG_TEST_FULL") != NULL ? 4 * quick : quick;
}
