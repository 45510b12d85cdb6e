/* The commands on games with chance, whose results can be worked out by hand. */
#include "core/solve/solve.h"
#include "core/text/field.h"
#include "tests/support/support.h"

#define ROW "<rules ending='land'/><lattice x='0..3' y='0'/>"
#define MOVES(moves) "<vectogram name='v' player='E'>" moves "</vectogram><zone vectogram='v'/>"

/* From 1, a bet of k wins with the chance k in 4. At 2 play is stuck for ever. */
static const char bets[] = ROW "<terminal x='0' payoff='-1'/><terminal x='3' payoff='3'/>" MOVES (
    "<move dx='-1' where='x == 1'/>"
    "<move name='bet' from='1' to='2' where='x == 1'><outcome dx='2' weight='k'/>"
    "<outcome dx='-1' weight='3 - k'/><outcome dx='1' again='true'/></move>");

static void
test_tables (void)
{
  vg_test_assert_prints (vg_test_run_on (bets, "solve", "-", NULL),
                         "x,y,mover,value,low,high,optimal\n"
                         "1,0,E,1.25,1.24999999999,1.25000000001,bet[2]\n"
                         "1,0,P,1.25,1.24999999999,1.25000000001,\n"
                         "2,0,E,0,0,0,\n2,0,P,0,0,0,\n");
  vg_test_assert_prints (vg_test_run_on (bets, "solve", "-", "--summary", NULL),
                         "states: 4\nexact: 4\nsum: 2.5\ninfinite: 0\nmargin: 0\n");
  vg_test_assert_prints (vg_test_run_on (bets, "paths", "-", "--from=1,0", NULL),
                         "x,y,mover,dx,dy,again,name,payoff,length\n"
                         "1,0,E,2,0,false,bet[2],3,\n1,0,E,-1,0,false,bet[2],-1,\n"
                         "1,0,E,1,0,true,bet[2],,\n2,0,E,,,,,,\n2,0,P,,,,,,\n");
  vg_test_assert_prints (vg_test_run_on (bets, "odds", "-", "--from=1,0", "--first=P", NULL),
                         "payoff,probability\n-1,0.25\n3,0.5\nnever,0.25\n");
  vg_test_assert_prints (vg_test_run_on (bets, "barrier", "-", NULL),
                         "x,y,safe\n1,0,bet[1] bet[2]\n2,0,\n");
}

static void
test_sweep (void)
{
  vg_test_assert_prints (
      vg_test_run_on ("<parameter name='p' value='0.5'/>" ROW "<terminal x='0' payoff='1'/>"
                      "<terminal x='2'/>" MOVES ("<move name='m'><outcome dx='-1' weight='p'/>"
                                                 "<outcome dx='1' weight='1 - p'/></move>"),
                      "sweep", "-", "--from=1,0", "--vary=p=0.7..1:0.3", NULL),
      "p,value_E,value_P,low_E,high_E,low_P,high_P\n"
      "0.7,0.7,0.7,0.699999999999,0.700000000001,0.699999999999,0.700000000001\n1,1,1,1,1,1,1\n");
}

static void
test_odds_without_chance (void)
{
  vg_test_assert_prints (vg_test_run_on (ROW
                                         "<terminal x='0' payoff='7'/>" MOVES ("<move dx='-1'/>"),
                                         "odds", "-", "--from=3,0", NULL),
                         "payoff,probability\n7,1\n");
  vg_test_assert_prints (vg_test_run_on (ROW, "odds", "-", "--from=3,0", NULL),
                         "payoff,probability\nnever,1\n");
}

static void
test_tolerance (void)
{
  g_autoptr (VgTestRun) run = vg_test_run_on (bets, "solve", "-", "--tolerance=1e-20", NULL);

  g_assert_cmpint (run->status, ==, 0);
  vg_test_assert_contains (run->out, "\n1,0,E,,1.24999999999,1.25000000001,bet[2]\n");
  vg_test_assert_contains (run->err, "2 values are not settled: rounding keeps");
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *call;
    int status;
    const char *words;
  } calls[] = {
    { "solve risk.vgame --with length", 1, "no one length" },
    { "solve risk.vgame --with stage", 1, "no stages" },
    { "solve risk.vgame --with grundy", 1, "chance" },
    { "losing risk.vgame", 1, "it has chance" },
    { "barrier risk.vgame --direct", 1, "this game has chance" },
    { "odds slippery.vgame --from 1,1", 1, "objective=\"payoff\"" },
    { "odds risk.vgame --from 0,3", 1, "it is a terminal" },
    { "odds risk.vgame", 2, "--from" },
    { "solve risk.vgame --tolerance 0", 2, "above 0" },
    { "solve risk.vgame --tolerance fine", 2, "--tolerance" },
    { "solve volleys.vgame --set p=1.5", 1, "a weight cannot be negative" },
    { "check volleys.vgame --set p=1.5", 1, "a weight cannot be negative" },
    { "solve duel.vgame --set n=2.5", 1, "“n” is not whole" },
    { "solve duel.vgame --set n=1000 --memory 20M", 1, "would need at least" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    {
      g_autofree char *script = g_strconcat ("cd \"$GAMES\"; vectogram ", calls[i].call, NULL);
      vg_test_assert_fails (script, calls[i].status, calls[i].words);
    }
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { "<move><outcome/></move>", "needs a name" },
    { "<move name='a'/>", "only a move with outcomes" },
    { "<move name='a b'><outcome/></move>", "no spaces" },
    { "<move name='a'><outcome/></move><move name='a'><outcome/></move>", "already has a move" },
    { "<move name='a' dx='1'><outcome/></move>", "no “dx” of its own" },
    { "<move name='a' again='true'><outcome/></move>", "no “again” of its own" },
    { "<move name='a' repeat='true'><outcome/></move>", "cannot repeat" },
    { "<move name='a'><outcome repeat='true'/></move>", "no attribute “repeat”" },
    { "<move name='a'><outcome><outcome/></outcome></move>", "cannot stand inside" },
    { "<outcome/>", "cannot stand inside" },
    { "<move name='a'><outcome from='1'/></move>", "family of outcomes needs both" },
    { "<move name='a'><outcome dx='j'/></move>", "“j” can be used only" },
    { "<move name='a'><outcome from='0' to='j'/></move>", "“j” can be used only" },
    { "<move name='a'><outcome weight='k'/></move>", "“k” can be used only" },
    { "<move name='a'><outcome cost='1'/></move>", "only under objective" },
    { "<move name='a'><outcome dx='0.5'/></move>", "0.5 is not an integer" },
    { "<move name='a'><outcome dx='exp(1)'/></move>", "“exp” gives fractions" },
    { "<move name='a'><outcome where='x > pi'/></move>", "“pi” is not whole" },
    { "<move name='a'><outcome weight='1/x'/></move>", "division by zero" },
    { "<move name='a'><outcome weight='log(x)'/></move>", "logarithm" },
    { "<move name='a'><outcome weight='10^400'/></move>", "past 10^308" },
    { "<move name='a'><outcome weight='(x - 1)^0.5'/></move>", "fractional power" },
    { "<move name='a'><outcome weight='gcd(x/2, 2)'/></move>", "take whole numbers" },
    { "<move name='a'><outcome from='0' to='100000'/></move>", "limit of 100000 outcomes" },
  };
  static const char *const games[][2] = {
    { "<lattice x='0..3' y='0' open='top'/>", "chance needs closed sides" },
    { (ROW "<token name='a' player='E'/><token name='b' player='P'/>"),
      "tokens do not combine with chance" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults) + G_N_ELEMENTS (games); i++)
    {
      gboolean is_move = i < G_N_ELEMENTS (faults);
      const char *const *fault = is_move ? faults[i] : games[i - G_N_ELEMENTS (faults)];
      g_autofree char *text = g_strdup_printf (
          "<game version='2'>%s" MOVES ("\n%s") "</game>", is_move ? ROW : fault[0],
          is_move ? fault[0] : "<move name='a'><outcome/></move>");
      g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
      g_autoptr (GError) error = NULL;
      g_autoptr (VgGame) game = vg_vgame_read (bytes, NULL, &error);

      g_assert_null (game != NULL ? vg_solve (game, NULL, NULL, &error) : NULL);
      vg_test_assert_contains (error->message, fault[1]);
      g_assert_cmpint (vg_error_get_line (error), ==, 2);
    }
}

static double
read_back (double value, VgRounding rounding)
{
  char text[VG_FIELD_SIZE];

  *vg_put_value (text, value, rounding) = '\0';
  return g_ascii_strtod (text, NULL);
}

/* The C library is the oracle, but for ties, and numbers so far out that the last digit may differ.
 */
static void
test_decimals (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (12);

  for (int i = 0; i < 20000; i++)
    {
      int exponent =
          i % 2 == 0 ? g_rand_int_range (rand, -9, 16) : g_rand_int_range (rand, -300, 300);
      double digits =
          i % 3 == 0 ? g_rand_int_range (rand, -10, 11) : g_rand_double_range (rand, -10, 10);
      double value = digits * pow (10, exponent);
      double low = read_back (value, VG_ROUND_DOWN), high = read_back (value, VG_ROUND_UP);
      char ours[VG_FIELD_SIZE], theirs[G_ASCII_DTOSTR_BUF_SIZE];

      g_assert_cmpfloat (low, <=, value);
      g_assert_cmpfloat (high, >=, value);
      g_assert_cmpfloat (high - low, <=, 2.1e-11 * fabs (value));
      *vg_put_value (ours, value, VG_ROUND_NEAREST) = '\0';
      if (i % 2 == 0)
        g_assert_cmpstr (ours, ==, g_ascii_formatd (theirs, sizeof theirs, "%.12g", value));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chance/tables", test_tables);
  g_test_add_func ("/chance/sweep", test_sweep);
  g_test_add_func ("/chance/odds-without-chance", test_odds_without_chance);
  g_test_add_func ("/chance/tolerance", test_tolerance);
  g_test_add_func ("/chance/refusals", test_refusals);
  g_test_add_func ("/chance/faults", test_faults);
  g_test_add_func ("/chance/decimals", test_decimals);
  return g_test_run ();
}
