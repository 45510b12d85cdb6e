/* `paths` and `barrier`, run as a user would. */
#include "tests/analysis/analysis.h"

/* E must step right before he can win, so the reply that he needs lands in a later column. */
#define RIGHTWARD                                                                                  \
  "<lattice x='0..4' y='0..1'/><terminal x='4' payoff='2*y - 1'/>"                                 \
  "<vectogram name='v' player='both'><move dx='1'/></vectogram><zone vectogram='v'/>"

static VgTestRun *
run (const char *game, const char *arguments)
{
  g_autofree char *script = g_strdup_printf ("vectogram %s \"$GAMES/%s.vgame\"", arguments, game);
  return vg_test_run_script (script);
}

static void
test_expected (void)
{
  static const char *const cases[][3] = {
    { "extinction", "paths --from 14,10", "extinction.paths-14-10-E.csv" },
    { "extinction", "paths --from 14,11 --x=0..3", "extinction.paths-14-11-E.csv" },
    { "squad-car", "paths --from 2,7 --first P", "squad-car.paths-2-7-P.csv" },
    { "standoff", "paths --from 2,1", "standoff.paths-2-1-E.csv" },
    { "standoff", "paths --from 2,4", "standoff.paths-2-4-E.csv" },
    { "wythoff", "paths --from 4,5", "wythoff.paths-4-5-E.csv" },
    { "extinction", "barrier", "extinction.barrier-E.csv" },
    { "extinction", "barrier --first P", "extinction.barrier-P.csv" },
    { "extinction", "barrier --direct", "extinction.barrier-E.csv" },
    { "extinction", "barrier --direct --first P", "extinction.barrier-P.csv" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VgTestRun) result = run (cases[i][0], cases[i][1]);
      g_assert_cmpint (result->status, ==, 0);
      vg_test_assert_expected (result->out, cases[i][2]);
    }
}

static void
test_messages (void)
{
  static const struct
  {
    const char *game, *arguments;
    int status;
    const char *message;
  } cases[] = {
    { "extinction", "paths --from 0,3", 1, "(0, 3) is not playable: it is a terminal" },
    { "extinction", "paths --from=-1,3", 1, "past a closed side" },
    { "standoff", "paths --from 5,4", 1, "it is a wall" },
    { "extinction", "paths", 2, "--from" },
    { "extinction", "paths --from 900000000,900000000", 1, "memory" },
    { "extinction", "paths --from 16,14 --margin 0", 0, "only proved moves are followed" },
    { "extinction", "paths --from 3,3 --from 4,4", 2, "once" },
    { "extinction", "paths --one", 2, "--from" },
    { "extinction", "paths --one --from 3,3 --from 0,3", 1, "(0, 3) is not playable" },
    { "extinction", "paths --one --from 16,14 --margin 0", 0, "no move is proved optimal" },
    { "standoff", "paths --one --from 2,1", 0, "repeat for ever" },
    { "squad-car", "barrier", 1, "objective=\"payoff\"" },
    { "squad-car", "barrier --direct", 1, "objective=\"payoff\"" },
    { "extinction", "barrier --first P", 0, "3 columns are left out (x = 14..16)" },
    { "extinction", "barrier --first P --margin 0", 0, "not settled and are left out" },
    { "extinction", "barrier --direct", 0, "rests on the assumption" },
    { "wythoff", "barrier", 0, "No curve divides the regions" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VgTestRun) result = run (cases[i].game, cases[i].arguments);
      g_assert_cmpint (result->status, ==, cases[i].status);
      vg_test_assert_contains (result->err, cases[i].message);
    }
}

static void
test_start_off_the_lattice (void)
{
  g_autoptr (VgTestRun) off = run ("extinction", "paths --from 120,95");
  g_autoptr (VgTestRun) on = run ("extinction", "paths --from 120,95 --x=0..200 --y=0..200");

  g_assert_cmpstr (off->err, ==, "");
  vg_test_assert_contains (off->out, "\n120,95,E,");
  g_assert_cmpstr (off->out, ==, on->out);
}

static void
test_area_only_cuts (void)
{
  const char *expected = "x,y,safe\n7,7,(-3 -1) (-2 2)\n8,7,(-2 2)\n";
  g_autoptr (VgTestRun) exact = run ("extinction", "barrier --x=5..12 --y=5..7");
  g_autoptr (VgTestRun) direct = run ("extinction", "barrier --x=5..12 --y=5..7 --direct");

  g_assert_cmpstr (exact->out, ==, expected);
  g_assert_cmpstr (direct->out, ==, expected);
}

static void
test_direct_is_wrong (void)
{
  g_autoptr (VgTestRun) exact = vg_test_run_on (RIGHTWARD, "barrier", "-", NULL);
  g_autoptr (VgTestRun) direct = vg_test_run_on (RIGHTWARD, "barrier", "-", "--direct", NULL);

  g_assert_cmpstr (exact->out, ==, "x,y,safe\n0,1,(1 0)\n1,1,(1 0)\n2,1,(1 0)\n3,1,(1 0)\n");
  g_assert_cmpint (direct->status, ==, 0);
  g_assert_cmpstr (direct->out, ==, "x,y,safe\n2,1,(1 0)\n3,1,(1 0)\n");
  vg_test_assert_contains (direct->err, "a column not yet built");
  vg_test_assert_contains (direct->err, "differs from the exact one in 2 columns, first at x = 0");
}

static void
test_passes_and_escapes (void)
{
  g_autoptr (VgTestRun) result = vg_test_run_on (
      "<rules objective='time'/><lattice x='0..2' y='0..0'/><terminal x='0' payoff='5'/>"
      "<vectogram name='v' player='E'><move dx='-1'/></vectogram><zone vectogram='v'/>",
      "paths", "-", "--from", "2,0", NULL);

  g_assert_cmpstr (result->out, ==,
                   "x,y,mover,dx,dy,payoff,length\n1,0,E,-1,0,,1\n1,0,P,,,,2\n2,0,E,-1,0,,3\n");
}

static void
test_one_play (void)
{
  g_autoptr (VgTestRun) result = run ("wythoff", "paths --one --from 4,5 --from 0,2");

  g_assert_cmpstr (result->err, ==, "");
  g_assert_cmpstr (result->out, ==,
                   "x,y,mover,dx,dy,payoff,length\n"
                   "4,5,E,-3,-3,,3\n1,2,P,-1,-1,,2\n0,1,E,0,-1,,1\n0,0,P,,,1,0\n"
                   "0,2,E,0,-2,,1\n0,0,P,,,1,0\n");
}

void
add_command_tests (void)
{
  g_test_add_func ("/commands/expected", test_expected);
  g_test_add_func ("/commands/messages", test_messages);
  g_test_add_func ("/commands/start-off-the-lattice", test_start_off_the_lattice);
  g_test_add_func ("/commands/area-only-cuts", test_area_only_cuts);
  g_test_add_func ("/commands/direct-is-wrong", test_direct_is_wrong);
  g_test_add_func ("/commands/one-play", test_one_play);
  g_test_add_func ("/commands/passes-and-escapes", test_passes_and_escapes);
}
