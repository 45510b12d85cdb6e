/* Commands that do not run to their end: a full disk, a closed pipe and Ctrl-C. */
#include "tests/support/support.h"

#include <fcntl.h>
#include <gio/gio.h>
#include <signal.h>
#include <unistd.h>

#define SOLVE "\"$VECTOGRAM\" solve \"$GAMES/extinction.vgame\" --x=0..200 --y=0..200"

/* Every state has 1,000 moves to try, which is long work in little memory. */
static const char slow_game[] =
    "<game version='1'><rules ending='land'/><lattice x='0..999' y='0..999'/>"
    "<vectogram name='v' player='both'>"
    "<move from='1' to='1000' dx='-1' where='(k * x + y) % 1009 == 0'/></vectogram>"
    "<zone vectogram='v'/></game>";

static void
assert_script (const char *script, const char *out, const char *err)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (script);
  g_assert_cmpstr (run->err, ==, err);
  g_assert_cmpstr (run->out, ==, out);
}

static void
test_full_disk (void)
{
  static const char full[] =
      "vectogram: Cannot write to standard output: No space left on device\n";
  assert_script (SOLVE " > /dev/full; echo $?", "1\n", full);
  assert_script (SOLVE " --summary > /dev/full; echo $?", "1\n", full);
  assert_script ("vectogram solve --help > /dev/full; echo $?", "1\n", full);
  assert_script ("mkdir full; cd full; echo old > out.csv; ulimit -f 8\n" SOLVE
                 " -o out.csv; echo $?; ls -A; cat out.csv",
                 "1\nout.csv\nold\n", "vectogram: Cannot write “out.csv”: File too large\n");
}

static void
test_closed_pipe (void)
{
  assert_script ("set -o pipefail; " SOLVE " --margin 0 | head -n 1; echo $?",
                 "x,y,mover,value,low,high,optimal\n0\n", "");
}

static void
test_appending (void)
{
  assert_script ("echo first > log; " SOLVE " --summary -o /dev/fd/3 3>> log; head -n 2 log",
                 "first\nstates: 80000\n", "");
  assert_script (
      "ln -s /dev/stdout link; ln -s link link-to-link; ln -s /dev/fd folder\n"
      "for name in link link-to-link folder/1 /dev//stdout /proc/$$/fd/3; do\n"
      "  echo first > log; exec 3>> log\n"
      "  { vectogram examples nim -o $name; echo last; } >&3\n"
      "  { echo first; vectogram examples nim; echo last; } | cmp - log\n"
      "done\n"
      "{ echo first; vectogram examples nim -o link; echo last; } > plain; cmp plain log",
      "", "");
}

static void
test_interrupt_removes_file (void)
{
  g_autofree char *game = vg_test_write_scratch ("slow.vgame", slow_game);
  assert_script (
      "mkdir stopped; cd stopped; echo old > out.csv\n"
      "\"$VECTOGRAM\" solve ../slow.vgame -o out.csv &\n"
      "until compgen -G '.vectogram-*' > /dev/null; do kill -0 $! || exit; sleep 0.02; done\n"
      "kill -INT $!; wait $!; echo $?; ls -A; cat out.csv",
      "130\nout.csv\nold\n", "");
}

static void
test_interrupt_on_stalled_pipe (void)
{
  assert_script ("mkfifo stalled; " SOLVE " > stalled &\n"
                 "exec < stalled; read -r; kill -INT $!; wait $!; echo $?",
                 "130\n", "");
}

static void
test_progress_on_terminal (void)
{
  g_autofree char *game = vg_test_write_scratch ("slow.vgame", slow_game);
  int terminal = posix_openpt (O_RDWR | O_NOCTTY | O_CLOEXEC);
  g_assert_true (terminal >= 0 && grantpt (terminal) == 0 && unlockpt (terminal) == 0);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_subprocess_launcher_take_stderr_fd (launcher, open (ptsname (terminal), O_RDWR | O_NOCTTY));
  g_autoptr (GSubprocess) process = g_subprocess_launcher_spawn (
      launcher, NULL, vg_test_get_program (), "solve", game, "--summary", NULL);
  g_subprocess_launcher_close (launcher);

  g_autoptr (GString) shown = g_string_new (NULL);
  char c = 0;
  while (c != '%' && read (terminal, &c, 1) == 1)
    g_string_append_c (shown, c);
  g_subprocess_send_signal (process, SIGINT);
  while (read (terminal, &c, 1) == 1)
    g_string_append_c (shown, c);
  close (terminal);

  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (process), ==, SIGINT);
  g_assert_true (g_regex_match_simple ("^(Solving: [0-9]+% *\r)+ +\r$", shown->str, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stops/full-disk", test_full_disk);
  g_test_add_func ("/stops/closed-pipe", test_closed_pipe);
  g_test_add_func ("/stops/appending", test_appending);
  g_test_add_func ("/stops/interrupt-removes-file", test_interrupt_removes_file);
  g_test_add_func ("/stops/interrupt-on-stalled-pipe", test_interrupt_on_stalled_pipe);
  g_test_add_func ("/stops/progress-on-terminal", test_progress_on_terminal);
  return g_test_run ();
}
