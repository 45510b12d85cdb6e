/* What `solve` and `check` print. */
#include "tests/support/support.h"

#define HEADER "x,y,mover,value,low,high,optimal"

/* Take one or two; whoever reaches 0 is paid `prize`. */
static const char heap[] = "<parameter name='prize' value='1'/><lattice x='0..3' y='0'/>"
                           "<terminal x='0' payoff='mover * prize'/>"
                           "<vectogram name='v' player='both'><move dx='-1'/><move dx='-2'/>"
                           "</vectogram><zone vectogram='v'/>";

static void
test_expected_files (void)
{
  static const char *const names[] = { "extinction", "squad-car",     "standoff",  "wythoff",
                                       "deadline",   "three-heaps",   "tow-truck", "coin-row",
                                       "long-war",   "cat-and-mouse", "two-cops" };
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = vg_test_dup_game_path (names[i]);
      g_autofree char *name = g_strconcat (names[i], ".solve.csv", NULL);
      g_autofree char *expected = vg_test_dup_expected (name);
      vg_test_assert_prints (vg_test_run ("solve", path, NULL), expected);
    }
}

static void
test_files_and_locales (void)
{
  g_autofree char *expected = vg_test_dup_expected ("extinction.solve.csv");
  vg_test_assert_prints (
      vg_test_run_script ("cp \"$GAMES/extinction.vgame\" './-бой 1.vgame'\n"
                          "env LC_ALL=ru_RU.UTF-8 LANGUAGE=ru \"$VECTOGRAM\" solve "
                          "--threads 3 -o 'итог 1.csv' -- '-бой 1.vgame'"),
      "");
  vg_test_assert_prints (vg_test_run_script ("cat 'итог 1.csv'"), expected);
  vg_test_assert_prints (vg_test_run_script ("cat ./-бой* | LC_ALL=C vectogram solve - -o -"),
                         expected);
}

static void
test_area (void)
{
  g_autofree char *path = vg_test_dup_game_path ("extinction");
  g_autofree char *all = vg_test_dup_expected ("extinction.solve.csv");
  g_autofree char *last = g_strconcat (HEADER, strstr (all, "\n16,13,E"), NULL);
  vg_test_assert_prints (vg_test_run ("solve", path, "--x=16", "--y", "13..", NULL), last);
  vg_test_assert_prints (vg_test_run ("solve", path, "--x=0", NULL), HEADER "\n");
  vg_test_assert_prints (vg_test_run_on (heap, "solve", "-", "--x=\u22121..0", NULL),
                         HEADER "\n-1,0,E,0,0,0,\n-1,0,P,0,0,0,\n");
  vg_test_assert_prints (vg_test_run_on (heap, "solve", "-", "--x=4..4", NULL),
                         HEADER "\n4,0,E,1,1,1,(-1 0)\n4,0,P,-1,-1,-1,(-1 0)\n");
}

static void
test_set (void)
{
  vg_test_assert_prints (
      vg_test_run_on (heap, "solve", "-", "--x=1", "--set=prize=2", "--set", "prize = +7.0", NULL),
      HEADER "\n1,0,E,7,7,7,(-2 0) (-1 0)\n1,0,P,-7,-7,-7,(-2 0) (-1 0)\n");
}

static void
test_added_columns (void)
{
  vg_test_assert_prints (
      vg_test_run_on (heap, "solve", "-", "--x=3", "--with", "length,stage", NULL),
      HEADER ",length,stage\n3,0,E,-1,-1,-1,(-2 0) (-1 0),2,3\n"
             "3,0,P,1,1,1,(-2 0) (-1 0),2,3\n");
  vg_test_assert_prints (
      vg_test_run_on (heap, "solve", "-", "--x=2", "--with=Stage", "--with=length", NULL),
      HEADER ",stage,length\n2,0,E,1,1,1,(-2 0),2,1\n2,0,P,-1,-1,-1,(-2 0),2,1\n");
  vg_test_assert_prints (
      vg_test_run_on ("<lattice x='0' y='0'/>", "solve", "-", "--with=length", NULL),
      HEADER ",length\n0,0,E,0,0,0,,inf\n0,0,P,0,0,0,,inf\n");
}

static void
test_summary (void)
{
  g_autoptr (VgTestRun) totals =
      vg_test_run_script ("awk -F, 'NR > 1 { n++; if ($4 != \"inf\") s += $4; else i++ }"
                          " END { printf \"states: %d\\nexact: %d\\nsum: %d\\ninfinite: "
                          "%d\\nmargin: 0\\n\", n, n, s, i }' "
                          "\"$GAMES/../expected/squad-car.solve.csv\"");
  vg_test_assert_prints (
      vg_test_run_script ("vectogram solve \"$GAMES/squad-car.vgame\" --summary"), totals->out);
  vg_test_assert_prints (vg_test_run_on (heap, "solve", "-", "--summary", "--x=2..3", NULL),
                         "states: 4\nexact: 4\nsum: 0\ninfinite: 0\nmargin: 0\n");
}

static void
test_unsettled (void)
{
  g_autofree char *path = vg_test_dup_game_path ("extinction");
  g_autoptr (VgTestRun) summary = vg_test_run ("solve", path, "--margin", "0", "--summary", NULL);
  g_assert_cmpint (summary->status, ==, 0);
  g_assert_true (g_str_has_prefix (summary->out, "states: 448\nexact: 410\n"));
  vg_test_assert_contains (summary->err, "extinction.vgame: warning: 38 values are not settled");

  g_autoptr (VgTestRun) table = vg_test_run ("solve", path, "--margin=0", NULL);
  g_assert_cmpint (table->status, ==, 0);
  vg_test_assert_contains (table->out, ",E,,");
  vg_test_assert_contains (table->out, ")?");
  vg_test_assert_contains (table->err, "38 values are not settled, and ");

  g_autoptr (VgTestRun) wider = vg_test_run ("solve", path, "--margin=2", "--summary", NULL);
  vg_test_assert_contains (wider->out, "exact: 448\n");
  g_assert_cmpstr (wider->err, ==, "");
}

static void
test_check (void)
{
  vg_test_assert_prints (
      vg_test_run_script ("for game in \"$GAMES\"/{extinction,lanchester,wythoff}.vgame; "
                          "do vectogram check \"$game\" || exit; done"),
      "");

  g_autofree char *spare =
      g_strconcat (heap, "<rules ending='land'/>\n<vectogram name='запас' player='E'/>", NULL);
  g_autoptr (VgTestRun) hinted = vg_test_run_on (spare, "check", "-", NULL);
  g_assert_cmpint (hinted->status, ==, 0);
  g_assert_cmpstr (hinted->out, ==, "");
  g_assert_true (g_str_has_prefix (hinted->err, "-:2: warning: "));
  vg_test_assert_contains (hinted->err, "запас");

  g_autofree char *dividing =
      g_strconcat (heap, "<rules ending='land'/>\n\n<wall where='1 / (x - 7)'/>", NULL);
  vg_test_assert_prints (vg_test_run_on (dividing, "check", "-", NULL), "");
  g_autoptr (VgTestRun) failed = vg_test_run_on (dividing, "check", "-", "--x=0..9", NULL);
  g_assert_cmpint (failed->status, ==, 1);
  g_assert_true (g_str_has_prefix (failed->err, "-:3: "));
  vg_test_assert_contains (failed->err, "1 / (x - 7)");
  vg_test_assert_contains (failed->err, "(7, 0)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solve/expected-files", test_expected_files);
  g_test_add_func ("/solve/files-and-locales", test_files_and_locales);
  g_test_add_func ("/solve/area", test_area);
  g_test_add_func ("/solve/set", test_set);
  g_test_add_func ("/solve/added-columns", test_added_columns);
  g_test_add_func ("/solve/summary", test_summary);
  g_test_add_func ("/solve/unsettled", test_unsettled);
  g_test_add_func ("/check/warnings-and-errors", test_check);
  return g_test_run ();
}
