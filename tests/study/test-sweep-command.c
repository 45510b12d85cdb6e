#include "tests/support/support.h"

#include <string.h>

/* From (1, y) E's move pays y + a at once, and P's pays 12 / b - 1. */
static const char duel[] =
    "<parameter name='a' value='0'/><parameter name='b' value='1'/><lattice x='0..2' y='0..2'/>\n"
    "<terminal x='0' payoff='y + a'/>\n<terminal y='0' payoff='12 / b - x'/>\n"
    "<wall x='2' y='2' where='a == 1'/>"
    "<vectogram name='E' player='E'><move dx='-2'/></vectogram><zone vectogram='E'/>"
    "<vectogram name='P' player='P'><move dy='-2'/></vectogram><zone vectogram='P'/>";

/* A fast E runs off past the open side, to a capture that no margin reaches. */
static const char flight[] =
    "<parameter name='v' value='1'/><rules objective='time'/>"
    "<lattice x='0..4' y='0..0' open='right'/><terminal x='0'/>"
    "<terminal x='900000000..'/>"
    "<vectogram name='E' player='E'><move dx='v'/></vectogram><zone vectogram='E'/>"
    "<vectogram name='P' player='P'><move dx='-2'/></vectogram><zone vectogram='P'/>";

static void
test_table (void)
{
  g_autoptr (VgTestRun) run = vg_test_run_on (duel, "sweep", "-", "--vary", "a=-1..0", "--vary",
                                              "b=2..6:4", "--from", "1,2", NULL);

  g_assert_cmpstr (run->err, ==, "");
  vg_test_assert_same_text (
      run->out, "a,b,value_E,value_P,low_E,high_E,low_P,high_P\n"
                "-1,2,1,5,1,1,5,5\n-1,6,1,1,1,1,1,1\n0,2,2,5,2,2,5,5\n0,6,2,1,2,2,1,1\n");
}

static void
test_node_sometimes_playable (void)
{
  g_autoptr (VgTestRun) run =
      vg_test_run_on (duel, "sweep", "-", "--vary=a=0..1", "--set=b=3", "--from=2,2", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_str_has_suffix (run->out, "\n0,2,2,2,2,2,2\n1,,,,,,\n"));
}

static void
test_unsettled (void)
{
  g_autoptr (VgTestRun) run =
      vg_test_run_on (flight, "sweep", "-", "--vary=v=1..3", "--from=3,0", "--margin=10", NULL);

  g_assert_cmpint (run->status, ==, 0);
  vg_test_assert_contains (run->out, "\n1,3,2,3,3,2,2\n2,inf,inf,inf,inf,inf,inf\n3,,,");
  vg_test_assert_contains (run->err, "in 1 of the 3 runs");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *arguments[3];
    int status;
    const char *message;
  } cases[] = {
    { { "--from=1,1" }, 2, "--vary a=1..20" },
    { { "--vary=a=1..2" }, 2, "--from" },
    { { "--from=1,1", "--vary=c=1..2" }, 2, "no parameter “c”" },
    { { "--from=1,1", "--vary=a" }, 2, "--vary" },
    { { "--from=1,1", "--vary=a=5..1" }, 2, "1..5" },
    { { "--from=1,1", "--vary=a=1", "--vary=a=2" }, 2, "varied twice" },
    { { "--from=0,1", "--vary=a=1..2" }, 1, "(0, 1) is not playable" },
    { { "--from=9,9", "--vary=a=1..2" }, 1, "(9, 9) is not playable" },
    { { "--from=1,1", "--vary=a=1..5000", "--vary=b=1..3000" }, 1, "is 15000000 runs" },
    { { "--from=1,1", "--vary=a=1..3", "--vary=b=-2..2" }, 1, ":3: with a = 1, b = 0: " },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *const *arguments = cases[i].arguments;
      g_autoptr (VgTestRun) run =
          vg_test_run_on (duel, "sweep", "-", arguments[0], arguments[1], arguments[2], NULL);

      vg_test_assert_contains (run->err, cases[i].message);
      g_assert_cmpint (run->status, ==, cases[i].status);
      g_assert_cmpstr (run->out, ==, "");
    }
}

static guint
count (const char *text, const char *part)
{
  guint found = 0;

  for (const char *at = strstr (text, part); at != NULL; at = strstr (at + 1, part))
    found++;
  return found;
}

static void
test_plot (void)
{
  g_autofree char *path = vg_test_dup_scratch_path ("plot.svg");
  g_autoptr (VgTestRun) run =
      vg_test_run_on (duel, "sweep", "-", "--vary=a=-10..-4", "--from=1,2", "-o", path, NULL);

  g_assert_cmpstr (run->err, ==, "");

  g_autofree char *svg = vg_test_read_file (path);
  vg_test_assert_contains (svg, ">Value at (1, 2)<");
  vg_test_assert_contains (svg, ">−10<");
  vg_test_assert_contains (svg, "id=\"values-P\"");
  /* One of E's dots for each run, and one in the legend. */
  g_assert_cmpuint (count (svg, "<circle"), ==, 8);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sweep-command/table", test_table);
  g_test_add_func ("/sweep-command/node-sometimes-playable", test_node_sometimes_playable);
  g_test_add_func ("/sweep-command/unsettled", test_unsettled);
  g_test_add_func ("/sweep-command/refusals", test_refusals);
  g_test_add_func ("/sweep-command/plot", test_plot);
  return g_test_run ();
}
