/* Exit statuses, and what a wrong call or a bad file is told. */
#include "tests/support/support.h"

static void
assert_fails (const char *script, int status, const char *words)
{
  g_autofree char *whole = g_strconcat ("cp \"$GAMES/lanchester.vgame\" g.vgame\n", script, NULL);
  vg_test_assert_fails (whole, status, words);
}

static void
test_help (void)
{
  g_autoptr (VgTestRun) version = vg_test_run ("--version", NULL);
  g_assert_cmpint (version->status, ==, 0);
  g_assert_cmpstr (version->out, ==, "vectogram " VG_VERSION "\n");

  g_autoptr (VgTestRun) help = vg_test_run ("solve", "--help", NULL);
  g_autoptr (VgTestRun) same = vg_test_run ("help", "solve", NULL);
  g_assert_cmpint (help->status, ==, 0);
  g_assert_cmpstr (help->err, ==, "");
  vg_test_assert_contains (help->out, "vectogram solve");
  g_assert_cmpstr (same->out, ==, help->out);
}

static void
test_wrong_calls (void)
{
  static const char *const calls[][2] = {
    { "vectogram slove g.vgame", "did you mean “solve”?" },
    { "vectogram --summary solve g.vgame", "unknown option --summary" },
    { "vectogram solve", "name a game file" },
    { "vectogram solve g.vgame g.vgame", "too many" },
    { "vectogram solve g.vgame --sumary", "did you mean --summary?" },
    { "vectogram solve g.vgame --first P", "--first" },
    { "vectogram solve g.vgame --margin", "--margin" },
    { "vectogram solve g.vgame --margin=-1", "--margin: “-1”" },
    { "vectogram solve g.vgame --x=3-7", "write 3..7" },
    { "vectogram solve g.vgame --y=501..", "give both ends" },
    { "vectogram solve g.vgame --set c=1", "“c”" },
    { "vectogram solve g.vgame --set ж=1", "“ж”" },
    { "vectogram solve g.vgame --set a", "NAME=VALUE" },
    { "vectogram solve g.vgame --set a=0,5", "did you mean 0.5?" },
    { "vectogram solve g.vgame --memory lots", "500M" },
    { "vectogram solve g.vgame --threads 0", "from 1 to" },
    { "vectogram solve g.vgame --with lenght", "did you mean “length”?" },
    { "vectogram solve g.vgame --with stage --summary", "choose one" },
    { "vectogram solve g.vgame -o ./g.vgame", "the game file itself" },
    { "vectogram paths g.vgame", "--from X,Y" },
    { "vectogram paths g.vgame --from 3", "14,11" },
    { "vectogram barrier g.vgame --first Q", "E, P" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    assert_fails (calls[i][0], 2, calls[i][1]);
}

static void
test_bad_input (void)
{
  assert_fails ("vectogram solve нет.vgame", 1, "нет.vgame: cannot read the file: No such file");
  assert_fails ("vectogram check .", 1, ".: cannot read the file: Is a directory");
  assert_fails ("sed s/payoff/payof/ g.vgame > 'моя игра'; LANGUAGE=ru vectogram solve 'моя игра'",
                1, "моя игра:7: <terminal> has no attribute “payof”; did you mean “payoff”?\n");
  assert_fails ("head -n 8 g.vgame | vectogram check -", 1, "-:8: the file ends before </game>");
  assert_fails ("vectogram solve g.vgame --set a=2000000", 1, "g.vgame:10: ");
  assert_fails ("vectogram solve g.vgame -o none/out.csv", 1, "“none/out.csv”: No such file");
}

static void
test_limits (void)
{
  assert_fails ("vectogram solve g.vgame --x=0..1000000 --y=0..1000000", 1, "would need");
  assert_fails ("vectogram solve g.vgame --memory 100k", 1, "would need");
  assert_fails ("vectogram check /dev/zero", 1, "100 MB");
  assert_fails ("truncate -s 50G huge; vectogram check huge", 1, "100 MB");
}

/* ASan maps terabytes of address space, so under it the allocator is made to refuse instead. */
#ifdef __SANITIZE_ADDRESS__
#define SCARCE                                                                                     \
  "export ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=100:log_path=refused; "
#else
#define SCARCE "ulimit -v 300000; "
#endif

static void
test_limits_under_ulimit (void)
{
  assert_fails (SCARCE "vectogram solve g.vgame --x=0..1000000 --y=0..1000000", 1, "would need");
  assert_fails (SCARCE "vectogram solve g.vgame --x=0..9999 --y=0..9999 --memory 1T", 1,
                "the system");
  assert_fails ("{ head -n 6 g.vgame; yes '<wall x=\"1\"/>' | head -n 999000; echo '</game>'; } > "
                "many; " SCARCE "vectogram check many",
                1, "the system");
}

static void
test_threads_under_ulimit (void)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (
      "set -o pipefail; " SCARCE "vectogram solve \"$GAMES/extinction.vgame\" --x=0..300 "
      "--y=0..300 --threads 64 | wc -l");
  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==, "180001\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/calls/help", test_help);
  g_test_add_func ("/calls/wrong", test_wrong_calls);
  g_test_add_func ("/calls/bad-input", test_bad_input);
  g_test_add_func ("/calls/limits", test_limits);
  g_test_add_func ("/calls/limits-under-ulimit", test_limits_under_ulimit);
  g_test_add_func ("/calls/threads-under-ulimit", test_threads_under_ulimit);
  return g_test_run ();
}
