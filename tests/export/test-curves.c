/* Contours and known curves from the commands, in every format. */
#include "tests/export/inspect.h"

/* E wins a fair fight of x against y; at (1, y) his chance is 1 - 2^-y, if a is 0.5. */
#define FIGHT(more)                                                                                \
  "<game version='2'><parameter name='a' value='0.5'/><lattice x='0..12' y='0..12'/>"              \
  "<terminal x='0' payoff='1'/><terminal y='0' payoff='0'/><vectogram name='e' player='E'>"        \
  "<move name='fire'><outcome dx='-1' weight='a'/><outcome dy='-1' weight='1 - a'/></move>"        \
  "</vectogram><zone vectogram='e'/>" more "</game>"

static const char game[] = FIGHT ("<curve equation='a*y = (1 - a)*x' label='even odds'/>"
                                  "<scene name='s' show='none'><curve equation='y = b'/>"
                                  "<curve equation='y = 3' label='three'/></scene>");

/* What @script prints and warns of. It must succeed. */
static char *
run (const char *script)
{
  g_autoptr (VgTestRun) result = vg_test_run_script (script);

  g_assert_cmpint (result->status, ==, 0);
  return g_strconcat (result->out, result->err, NULL);
}

static guint
count_texts (const char *name, const char *group, const char *text)
{
  g_autofree char *path = vg_test_dup_scratch_path (name);
  g_autoptr (xmlDoc) svg = parse_svg (path);
  g_autofree char *query = g_strdup_printf ("//s:g[@id='%s']//s:text[.='%s']", group, text);

  return count_elements (svg, query);
}

/* All four formats of @command have @label, and the PNG shows what the SVG does. */
static void
assert_formats (const char *command, const char *label)
{
  g_autofree char *script =
      g_strdup_printf ("set -e; for f in svg pdf tex png; do %s --dpi 110 -o out.$f; done; "
                       "grep -c '%s' out.tex; pdftotext out.pdf - | grep -c '%s'",
                       command, label, label);
  g_autofree char *said = run (script);
  g_autofree char *svg = vg_test_dup_scratch_path ("out.svg");
  g_autofree char *png = vg_test_dup_scratch_path ("out.png");
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create_from_png (png);
  g_autoptr (cairo_surface_t) rendered = render_svg (svg, picture);

  /* Beside the curve, and in the legend. */
  g_assert_cmpstr (said, ==, "2\n2\n");
  g_assert_cmpfloat (measure_difference (picture, rendered), <, SAME_PICTURE);
  assert_blank_border (picture);
}

static void
test_lattice (void)
{
  g_autofree char *path = vg_test_write_scratch ("g.vgame", game);

  assert_formats ("vectogram export g.vgame --show heat,contours --curve 'y = x^2/20; drift'",
                  "drift");
  g_assert_cmpuint (count_texts ("out.svg", "contours", "10%"), >, 0);
  g_assert_cmpuint (count_texts ("out.svg", "contours", "90%"), >, 0);
  g_assert_cmpuint (count_texts ("out.svg", "curves", "even odds"), ==, 1);
  g_assert_cmpuint (count_texts ("out.svg", "legend", "contours, E to move: 10%, 50%, 90%"), ==, 1);

  g_autofree char *said = run ("vectogram export g.vgame --scene s --levels 0.25 --curve 'x = 13' "
                               "-o out.svg");
  vg_test_assert_contains (said, "The curve “y = b” cannot be drawn");
  vg_test_assert_contains (said, "The curve “x = 13” does not cross the picture.");
  g_assert_cmpuint (count_texts ("out.svg", "curves", "three"), ==, 1);
  g_assert_cmpuint (count_texts ("out.svg", "contours", "0.25"), >, 0);

  g_free (run ("vectogram export g.vgame --show none --no-curves --curve 'y = 2' -o out.svg"));
  g_assert_cmpuint (count_texts ("out.svg", "legend", "even odds"), ==, 0);
  g_assert_cmpuint (count_texts ("out.svg", "legend", "y = 2"), ==, 1);
}

static void
test_plot (void)
{
  g_autofree char *path = vg_test_write_scratch ("g.vgame", game);

  assert_formats ("vectogram sweep g.vgame --vary a=0..1:0.1 --from 1,3 "
                  "--curve 'value = 1 - (1 - a)^y; theory'",
                  "theory");
  g_assert_cmpuint (count_texts ("out.svg", "axes", "0.4"), ==, 2);
  g_assert_cmpuint (count_texts ("out.svg", "axes", "1"), ==, 2);
  g_assert_cmpuint (count_texts ("out.svg", "axes", "1.1"), ==, 0);
}

static void
test_refusals (void)
{
  g_autofree char *path = vg_test_write_scratch ("g.vgame", game);
  g_autofree char *bad =
      vg_test_write_scratch ("bad.vgame", FIGHT ("\n<curve equation='y &lt; x'/>"));

  vg_test_assert_fails ("vectogram export g.vgame --curve 'y = x +' -o o.svg", 2, "“y = x +”");
  vg_test_assert_fails ("vectogram export g.vgame --curve 'y = q' -o o.svg", 2, "“q”");
  vg_test_assert_fails ("vectogram export g.vgame --levels high -o o.svg", 2, "no level");
  vg_test_assert_fails ("vectogram sweep g.vgame --vary a=0,1 --from 1,1 --curve value=a", 2,
                        "drawn on a plot");
  vg_test_assert_fails ("vectogram check bad.vgame", 1, "bad.vgame:2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curves/lattice", test_lattice);
  g_test_add_func ("/curves/plot", test_plot);
  g_test_add_func ("/curves/refusals", test_refusals);
  return g_test_run ();
}
