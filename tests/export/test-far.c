/* Far arrows are cut short, and leave the page its size. */
#include "tests/export/inspect.h"

#define KEY "//s:g[@id='legend']/s:text[.='long move, cut short']"

#define WITH_MOVES(e, p)                                                                           \
  "<lattice x='0..10' y='0..8' open='right top'/><terminal y='0' payoff='-1'/>"                    \
  "<terminal x='40..' payoff='9'/><vectogram name='e' player='E'>" e "</vectogram>"                \
  "<vectogram name='p' player='P'>" p "</vectogram><zone vectogram='e'/><zone vectogram='p'/>"

static const char long_move[] =
    WITH_MOVES ("<move dx='40' dy='1'/><move dx='-1' dy='-1'/>", "<move dy='-1'/>");
static const char there_and_back[] =
    WITH_MOVES ("<move dx='25' dy='-1'/>", "<move dx='-26' dy='-1'/>");
static const char ray[] = WITH_MOVES ("<move dx='1' repeat='true'/>", "<move/>");
static const char short_move[] = WITH_MOVES ("<move dx='2'/>", "<move dx='-2'/>");

typedef struct
{
  double width, height; /* in millimetres */
  guint keys;
} Sizes;

static Sizes
measure (const char *game, const char *flags)
{
  g_autofree char *text = g_strconcat ("<game version='1'>", game, "</game>", NULL);
  g_autofree char *input = vg_test_write_scratch ("far.vgame", text);
  g_autofree char *script = g_strdup_printf (
      "vectogram export '%s' -o out.svg %s && grep -o -m1 'width=.*mm\" height=\"[0-9.]*' out.svg |"
      " tr -c '0-9.' ' '",
      input, flags);
  g_autoptr (VgTestRun) run = vg_test_run_script (script);
  g_autofree char *path = vg_test_dup_scratch_path ("out.svg");
  char *rest;

  g_assert_cmpint (run->status, ==, 0);
  g_autoptr (xmlDoc) svg = parse_svg (path);
  Sizes sizes = { g_ascii_strtod (run->out, &rest), .keys = count_elements (svg, KEY) };
  sizes.height = g_ascii_strtod (rest, NULL);
  return sizes;
}

static void
test_pages_keep_their_size (void)
{
  static const struct
  {
    const char *game, *flags;
  } cases[] = {
    { long_move, "--show barrier" },  { long_move, "--show moves" },
    { long_move, "--show direct" },   { long_move, "--trial 4,1" },
    { long_move, "--select 10,5" },   { long_move, "--from 4,5" },
    { there_and_back, "--from 4,5" }, { ray, "--show moves" },
  };
  Sizes plain = measure (long_move, "--show values");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_test_message ("%s", cases[i].flags);
      Sizes sizes = measure (cases[i].game, cases[i].flags);

      g_assert_cmpfloat_with_epsilon (sizes.width, plain.width, 7);
      g_assert_cmpuint (sizes.keys, ==, 1);
    }
}

static void
test_usual_width_is_not_passed (void)
{
  Sizes sizes = measure (long_move, "--show barrier --x 0..20");

  g_assert_cmpfloat (sizes.width, <=, 170);
  g_assert_cmpfloat (sizes.width, >, 160);
}

static void
test_lattice_fills_a_given_width (void)
{
  Sizes plain = measure (long_move, "--show none --width 100mm --no-legend");
  Sizes sizes = measure (long_move, "--show barrier --width 100mm --no-legend");

  g_assert_cmpfloat_with_epsilon (sizes.height, plain.height, 4);
}

static void
test_near_arrows_are_whole (void)
{
  g_assert_cmpuint (measure (short_move, "--show moves --from 10,4").keys, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/far/pages-keep-their-size", test_pages_keep_their_size);
  g_test_add_func ("/far/usual-width", test_usual_width_is_not_passed);
  g_test_add_func ("/far/given-width", test_lattice_fills_a_given_width);
  g_test_add_func ("/far/near-arrows", test_near_arrows_are_whole);
  return g_test_run ();
}
