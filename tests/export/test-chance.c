/* `export` and `odds` draw games with chance in every format, and say what does not apply. */
#include "tests/support/support.h"

#define EXPORT(game) "vectogram export \"$GAMES/" game ".vgame\" "

static char *
read_scratch (const char *name)
{
  g_autofree char *path = vg_test_dup_scratch_path (name);

  return vg_test_read_file (path);
}

static void
test_every_format (void)
{
  vg_test_assert_prints (
      vg_test_run_script (
          "set -e; for end in svg pdf png tex; do\n"
          "vectogram odds \"$GAMES/risk.vgame\" --from 3,3 -o odds.$end --dpi 50\n"
          "vectogram export \"$GAMES/volleys.vgame\" -o all.$end --dpi 50 --style book "
          "--show values,moves,barrier,vectograms,cloud,paths --select 5,6\n"
          "test -s odds.$end -a -s all.$end; done"),
      "");

  g_autofree char *odds = read_scratch ("odds.svg"), *all = read_scratch ("all.svg");
  g_autofree char *tikz = read_scratch ("all.tex");
  vg_test_assert_contains (odds, "E wins: 47%");
  vg_test_assert_contains (odds, "P wins: 53%");
  vg_test_assert_contains (all, "id=\"cloud\"");
  vg_test_assert_contains (tikz, "39\\%");
}

static void
test_lines_and_scenes (void)
{
  vg_test_assert_prints (
      vg_test_run_script (
          "set -e; sed \"s|</game>|<scene name='line' show='paths' pins='4,4,E' one='true'/>"
          "<scene name='game' show='none' played='4,4,E; volley(-2, 0); volley(0, 0)'/>&|\" "
          "\"$GAMES/volleys.vgame\" >talk.vgame\n"
          "for end in svg pdf png tex; do for scene in line game; do\n"
          "vectogram export talk.vgame --scene $scene -o $scene.$end --dpi 30\n"
          "test -s $scene.$end; done; done"),
      "");

  for (const char *const *name =
           (const char *[]){ "line.svg", "game.svg", "line.tex", "game.tex", NULL };
       *name != NULL; name++)
    {
      g_autofree char *text = read_scratch (*name);

      vg_test_assert_contains (text, "picked by chance");
    }
}

static void
test_a_start_serves_the_cloud (void)
{
  vg_test_assert_prints (vg_test_run_script (EXPORT ("duel") "-o c.svg --show cloud --from 5,4"),
                         "");

  g_autofree char *svg = read_scratch ("c.svg");
  vg_test_assert_contains (svg, "best play from (4, −5), E first");
  g_assert_null (strstr (svg, "id=\"paths\""));
}

static void
test_the_rules_have_their_weights (void)
{
  vg_test_assert_prints (
      vg_test_run_script (EXPORT ("duel") "-o r.svg --preset rules --width 250mm"), "");

  g_autofree char *svg = read_scratch ("r.svg");
  vg_test_assert_contains (svg, "fire {(−1, 0) with weight 3*y | (0, −1) with weight 2*x}");
}

static void
test_refusals (void)
{
  vg_test_assert_fails (EXPORT ("duel") "-o x.svg --preset first-stage", 1, "no stages");
  vg_test_assert_fails (EXPORT ("duel") "-o x.svg --show cycles", 1, "no critical sets");
  vg_test_assert_fails (EXPORT ("duel") "-o x.svg --show direct", 1, "chance");
  vg_test_assert_fails (EXPORT ("duel") "-o x.svg --preset exercise", 1, "no exercise sheet");
  vg_test_assert_fails (EXPORT ("extinction") "-o x.svg --show cloud", 1, "without chance");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chance/every-format", test_every_format);
  g_test_add_func ("/chance/lines-and-scenes", test_lines_and_scenes);
  g_test_add_func ("/chance/a-start-serves-the-cloud", test_a_start_serves_the_cloud);
  g_test_add_func ("/chance/the-rules-have-their-weights", test_the_rules_have_their_weights);
  g_test_add_func ("/chance/refusals", test_refusals);
  return g_test_run ();
}
