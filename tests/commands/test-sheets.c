/* The commands on games with more coordinates, `again`, costs and tokens. */
#include "tests/support/support.h"

#define IN_GAMES "cd \"$GAMES\"; "

/* Both are scripts. @oracle works from the expected files, and has to print more than a heading. */
static void
assert_prints_as (const char *script, const char *oracle)
{
  g_autofree char *ours = g_strconcat (IN_GAMES "vectogram ", script, NULL);
  g_autofree char *theirs = g_strconcat ("cd \"$GAMES/../expected\"; ", oracle, NULL);
  g_autoptr (VgTestRun) expected = vg_test_run_script (theirs);

  g_test_message ("%s", script);
  g_assert_cmpstr (expected->err, ==, "");
  g_assert_true (strchr (expected->out, '\n') != strrchr (expected->out, '\n'));
  vg_test_assert_prints (vg_test_run_script (ours), expected->out);
}

static void
test_at (void)
{
  assert_prints_as ("solve deadline.vgame --at t=3",
                    "awk -F, 'NR == 1 || $3 == 3' deadline.solve.csv");
  assert_prints_as ("solve deadline.vgame --at t=ticks-1.. --at x=2..4 --at t=1 --at x=8",
                    "awk -F, 'NR == 1 || $3 ~ /[156]/ && $1 ~ /[2348]/' deadline.solve.csv");
  assert_prints_as ("solve extinction.vgame --at y=..2",
                    "awk -F, 'NR == 1 || $2 <= 2' extinction.solve.csv");
  /* Unlike --x, it does not make the lattice grow. */
  assert_prints_as ("solve long-war.vgame --at x=11..40",
                    "awk -F, 'NR == 1 || $1 >= 11' long-war.solve.csv");
  assert_prints_as (
      "solve tow-truck.vgame --summary --at heading=1 --at heading=3 --at y=2..5",
      "awk -F, '$3 % 2 == 1 && $2 >= 2 && $2 <= 5 { n++; if ($5 != \"inf\") s += $5; else i++ }"
      " END { printf \"states: %d\\nexact: %d\\nsum: %d\\ninfinite: %d\\nmargin: 0\\n\", n, n, s, "
      "i }' "
      "tow-truck.solve.csv");
}

static void
test_heaps (void)
{
  assert_prints_as ("losing three-heaps.vgame --set n=9",
                    "echo x,y,z; for x in {0..9}; do for y in {0..9}; do "
                    "((z = x ^ y, z > 9)) || echo $x,$y,$z; done; done");
  assert_prints_as (
      "losing three-heaps.vgame --at z=1 --at z=6 --at x=..3",
      "echo x,y,z; awk -F, '/^[0-3],.,[16],E,-1/ { print $1 FS $2 FS $3 }' three-heaps.solve.csv");
  assert_prints_as ("solve three-heaps.vgame --with grundy",
                    "{ read -r row; echo $row,grundy; while IFS=, read -r x y z rest; do "
                    "echo \"$x,$y,$z,$rest,$((x ^ y ^ z))\"; done; } < three-heaps.solve.csv");

  /* From 2 play can stay where it is. */
  g_autoptr (VgTestRun) run = vg_test_run_on (
      "<rules stuck='lose'/><lattice x='0..3' y='0'/><vectogram name='v' player='both'>"
      "<move dx='-1'/><move where='x == 2'/></vectogram><zone vectogram='v'/>",
      "solve", "-", "--with=grundy", "--at", "x=1..2", NULL);
  g_assert_cmpint (run->status, ==, 0);
  vg_test_assert_same_text (run->out,
                            "x,y,mover,value,low,high,optimal,grundy\n1,0,E,1,1,1,(-1 0),1\n"
                            "1,0,P,-1,-1,-1,(-1 0),1\n2,0,E,0,0,0,(0 0),\n2,0,P,0,0,0,(0 0),\n");
  vg_test_assert_contains (run->err, "can reach a cycle");
}

static void
test_paths (void)
{
  vg_test_assert_prints (
      vg_test_run_script (IN_GAMES "vectogram paths deadline.vgame --from 5,5,2"),
      "x,y,t,mover,dx,dy,dt,payoff,length\n4,6,1,P,1,-1,-1,0,1\n5,5,2,E,-1,1,-1,,2\n");
  vg_test_assert_prints (
      vg_test_run_script (
          IN_GAMES "vectogram paths tow-truck.vgame --from 1,2,1 --first P | cut -d, -f1-8,10"),
      "x,y,heading,mover,dx,dy,dheading,again,length\n1,2,1,P,0,0,1,true,2\n"
      "1,2,2,P,0,-2,0,false,1\n1,2,2,P,0,-1,0,false,1\n");
}

static void
test_barrier (void)
{
  /* The lowest node of each column and sheet at which E does not lose. */
  assert_prints_as ("barrier deadline.vgame | cut -d, -f1-3",
                    "echo x,y,t; awk -F, '$4 == \"E\" && $5 >= 0 && !seen[$1, $3]++ "
                    "{ print $1 FS $2 FS $3 }' deadline.solve.csv");
  vg_test_assert_prints (
      vg_test_run_script (IN_GAMES "vectogram barrier deadline.vgame --at t=2 --at y=2..3"),
      "x,y,t,safe\n2,2,2,(-1 1 -1)\n3,3,2,(-1 1 -1)\n");
}

/* P walks to the goal at a cost of 3 a step. The last step needs no time, as it meets the fence on
 * the sheet that it starts from. */
static const char walk[] =
    "<parameter name='low' value='0'/><parameter name='high' value='2'/><rules objective='cost'/>"
    "<lattice x='low..high' y='0'/><coordinate name='t' range='0..high'/><terminal x='low'/>"
    "<vectogram name='v' player='P'><move dx='-1' dt='-1' cost='3'/></vectogram><zone "
    "vectogram='v'/>";

static void
test_ranges_follow (void)
{
  /* After the first alone, the range would run backward. */
  vg_test_assert_prints (
      vg_test_run_on (walk, "solve", "-", "--set", "low=5", "--set", "high=6", "--at", "t=..1",
                      NULL),
      "x,y,t,mover,value,low,high,optimal\n6,0,0,E,3,3,3,\n6,0,0,P,3,3,3,(-1 0 -1)\n"
      "6,0,1,E,3,3,3,\n6,0,1,P,3,3,3,(-1 0 -1)\n");
  vg_test_assert_prints (
      vg_test_run_on (walk, "sweep", "-", "--from=2,0,2", "--vary", "low=-2..1", NULL),
      "low,value_E,value_P,low_E,high_E,low_P,high_P\n-2,inf,inf,inf,inf,inf,inf\n-1,9,9,9,9,9,9\n"
      "0,6,6,6,6,6,6\n1,3,3,3,3,3,3\n");
  vg_test_assert_prints (
      vg_test_run_on (walk, "sweep", "-", "--from=7,0,7", "--vary", "low=5,6", "--vary", "high=8",
                      NULL),
      "low,high,value_E,value_P,low_E,high_E,low_P,high_P\n5,8,6,6,6,6,6,6\n6,8,3,3,3,3,3,3\n");
}

static void
test_statuses (void)
{
  static const struct
  {
    const char *call;
    int status;
    const char *words;
  } cases[] = {
    { "solve deadline.vgame --at q=1", 2, "x, y, t" },
    { "solve deadline.vgame --at t", 2, "NAME=RANGE" },
    { "solve deadline.vgame --at t=3-4", 2, "write 3..4" },
    { "paths deadline.vgame --from 5,5", 2, "x,y,t" },
    { "paths deadline.vgame --from 5,5,2,1", 2, "x,y,t" },
    { "paths extinction.vgame --from 5,5,1", 2, "x,y" },
    { "sweep three-heaps.vgame --from 1,1 --vary n=1..3", 2, "x,y,z" },
    { "paths deadline.vgame --from 5,5,9", 1, "past the end" },
    { "solve deadline.vgame --with grundy", 1, "no Grundy values" },
    { "solve coin-row.vgame --with grundy", 1, "coin-row.vgame:4: " },
    { "losing deadline.vgame", 1, "heap game" },
    { "barrier deadline.vgame --direct", 1, "use the exact barrier" },
    { "barrier long-war.vgame", 1, "objective=\"payoff\"" },
    { "solve three-heaps.vgame --set n=-1", 1,
      "three-heaps.vgame:4: the range “0..n” comes to 0..-1" },
    { "solve three-heaps.vgame --set n=100000000", 1, "three-heaps.vgame:5: " },
    { "solve three-heaps.vgame --set n=5000 --memory 1G", 1, "of memory" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script = g_strconcat (IN_GAMES "vectogram ", cases[i].call, NULL);
      vg_test_assert_fails (script, cases[i].status, cases[i].words);
    }
}

static void
test_token_tables (void)
{
  assert_prints_as ("solve cat-and-mouse.vgame --at cat.x=2..4 --at mouse.y=0",
                    "awk -F, 'NR == 1 || $3 ~ /[234]/ && $2 == 0' cat-and-mouse.solve.csv");
  /* An area holds for every token. */
  assert_prints_as ("solve two-cops.vgame --x=2..3 --at first.y=1",
                    "awk -F, 'NR == 1 || ($1 $3 $5) ~ /^[23]+$/ && $4 == 1' two-cops.solve.csv");
  assert_prints_as ("solve two-cops.vgame --y=..2 --summary | head -2",
                    "awk -F, '($2 $4 $6) ~ /^[12]+$/ { n++ } END { print \"states: \" n; print "
                    "\"exact: \" n }' two-cops.solve.csv");
  vg_test_assert_prints (vg_test_run_script (IN_GAMES "vectogram solve big-maze.vgame --summary"),
                         "states: 9112\nexact: 9112\nsum: 53721\ninfinite: 0\nmargin: 0\n");
  vg_test_assert_prints (
      vg_test_run_script (IN_GAMES "vectogram paths cat-and-mouse.vgame --from 0,0,0,1"),
      "mouse.x,mouse.y,cat.x,cat.y,mover,mouse.dx,mouse.dy,cat.dx,cat.dy,payoff,length\n"
      "0,0,0,1,E,0,0,0,0,,2\n0,0,0,1,E,1,0,0,0,,2\n0,0,0,1,P,0,0,0,-1,,1\n1,0,0,1,P,0,0,1,-1,,1\n");
  vg_test_assert_prints (
      vg_test_run_script (IN_GAMES
                          "vectogram sweep two-cops.vgame --from 1,1,1,2,1,2 --vary n=1..3:2"),
      "n,value_E,value_P,low_E,high_E,low_P,high_P\n1,,,,,,\n3,4,1,4,4,1,1\n");
}

static void
test_token_refusals (void)
{
  static const struct
  {
    const char *call;
    int status;
    const char *words;
  } calls[] = {
    { "paths cat-and-mouse.vgame --from 0,0", 2, "each of mouse.x,mouse.y,cat.x,cat.y" },
    { "paths cat-and-mouse.vgame --from 0,0,0,0", 1, "a capture holds there" },
    { "paths cat-and-mouse.vgame --from 0,0,6,4", 1,
      "for “cat”, the node (6, 4) is not playable: it is a wall" },
    { "paths cat-and-mouse.vgame --from 0,0,7,0", 1, "past a closed side" },
    { "solve cat-and-mouse.vgame --at x=1", 2, "mouse.x, mouse.y, cat.x, cat.y" },
    { "solve cat-and-mouse.vgame --with grundy", 1, "tokens" },
    { "losing cat-and-mouse.vgame", 1, "tokens" },
    { "barrier cat-and-mouse.vgame", 1, "tokens has no barrier" },
    { "barrier cat-and-mouse.vgame --direct", 1, "tokens has no barrier" },
    { "check <(sed 's|<capture|& where=\"1/(cat.x - mouse.x - 5) == 2\"|' cat-and-mouse.vgame)", 1,
      "division by zero" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    {
      g_autofree char *script = g_strconcat (IN_GAMES "vectogram ", calls[i].call, NULL);

      vg_test_assert_fails (script, calls[i].status, calls[i].words);
    }
}

/* The size that the refusal names does fit, and the next does not. */
static void
test_map_too_large (void)
{
  g_autoptr (VgTestRun) run = vg_test_run_script (
      IN_GAMES "solve() { vectogram solve big-maze.vgame --summary --memory 2M --set n=$1; }; "
               "n=$(solve 100 2>&1 | sed -n 's/.*one of \\([0-9]*\\) × .* would fit/\\1/p'); "
               "((n > 10)) && solve $n && ! solve $((n + 1))");

  g_assert_cmpint (run->status, ==, 0);
  vg_test_assert_contains (run->out, "infinite: 0");
  vg_test_assert_contains (run->err, "would fit");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/at", test_at);
  g_test_add_func ("/sheets/heaps", test_heaps);
  g_test_add_func ("/sheets/paths", test_paths);
  g_test_add_func ("/sheets/barrier", test_barrier);
  g_test_add_func ("/sheets/ranges-follow", test_ranges_follow);
  g_test_add_func ("/sheets/statuses", test_statuses);
  g_test_add_func ("/sheets/token-tables", test_token_tables);
  g_test_add_func ("/sheets/token-refusals", test_token_refusals);
  g_test_add_func ("/sheets/map-too-large", test_map_too_large);
  return g_test_run ();
}
