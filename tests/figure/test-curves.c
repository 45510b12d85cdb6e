/* Contours and known curves, against geometry that is known. */
#include "core/figure/curves.h"
#include "core/view/levels.h"
#include "tests/figure/recorder.h"

#include <math.h>

#define GAME(lattice, more)                                                                        \
  "<game version='2'><parameter name='a' value='4'/><define name='twice' of='u' as='2*u'/>"        \
  "<lattice " lattice "/>" more "</game>"

/* The value is x - y. */
#define RACE                                                                                       \
  "<terminal x='0' payoff='-y'/><terminal y='0' payoff='x'/>"                                      \
  "<vectogram name='e' player='E'><move dx='-1' dy='-1'/></vectogram><zone vectogram='e'/>"

/* The page is the plane, upside down. */
static VgTrace *
trace (const char *equation, double side, VgTraceEffort effort)
{
  g_autoptr (VgGame) game = vg_test_read_game (GAME ("x='0..1' y='0..1'", ""));
  g_autoptr (VgKnownCurve) curve = vg_known_curve_parse (equation, NULL);
  g_autoptr (VgLocus) locus = vg_known_curve_on_lattice (curve, game, 0, VG_FLAT, NULL);

  return vg_trace_locus (locus, (VgChart){ { 0, 0 }, { side, side }, { 0, -side, side, 0 } },
                         effort);
}

static void
test_lengths (void)
{
  static const struct
  {
    const char *equation;
    double side;
    guint lines;
    double length;
    double loss; /* allowed: a line may stop one cell short of a jump */
  } cases[] = {
    { "(x - 5)^2 + (y - 5)^2 = a", 10, 1, 4 * G_PI },
    { "a*y^2 == x^2", 10, 1, 11.1803 },
    { "y = x", 1e9, 1, G_SQRT2 * 1e9 },
    { "y = 0", 10, 1, 10 },
    { "x = 10", 10, 1, 10 },
    { "y = twice(x)/3", 9, 1, 10.8167 },
    { "y = sqrt(16 - (x - 5)^2)", 10, 1, 4 * G_PI },
    { "y = abs(x - 5)", 10, 1, 10 * G_SQRT2 },
    { "y = floor(x) + 0.5", 10, 10, 10 },
    { "y = if(x < 5, 5, 5.02)", 10, 2, 10 },
    { "y = x % 2 + 1", 10, 5, 10 * G_SQRT2, 0.6 },
    /* Both branches hug the pole all the way, which is far finer than a cell. */
    { "y = 500 + 1/(x - 300)", 1000, 2, 1998 },
    { "y = -1", 10 },
    { "y = sqrt(-1 - x)", 10 },
    { "1/(x - 3) = 0", 10 },
    { "x^2 - y^2 = (x - y)*(x + y) + 1", 10 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (VgTrace) found = trace (cases[i].equation, cases[i].side, VG_TRACE_SCREEN);
      g_autoptr (VgTrace) glimpse = trace (cases[i].equation, cases[i].side, VG_TRACE_GLIMPSE);
      double length = 0;

      g_test_message ("%s", cases[i].equation);
      for (guint j = 0; j < found->lines->len; j++)
        length += vg_trace_measure (found->lines->pdata[j]);
      g_assert_false (found->gave_up);
      g_assert_cmpint (glimpse->lines->len > 0, ==, cases[i].lines > 0);
      g_assert_cmpuint (found->lines->len, ==, cases[i].lines);
      g_assert_cmpfloat (fabs (length - cases[i].length), <=,
                         0.003 * cases[i].length + cases[i].loss);
    }
}

static void
test_no_false_line (void)
{
  g_autoptr (VgTrace) found = trace ("y = 5 + 1/(x - 3)", 10, VG_TRACE_SCREEN);
  g_autoptr (VgTrace) tangle = trace ("sin(x*y) = 0", 1000, VG_TRACE_GLIMPSE);

  g_assert_cmpuint (found->lines->len, ==, 2);
  for (guint i = 0; i < found->lines->len; i++)
    {
      const GArray *line = found->lines->pdata[i];

      VG_FOR_EACH (const VgPoint, point, line)
        {
          g_assert_cmpfloat_with_epsilon ((point->x - 3) * (-point->y - 5), 1, 1e-5);
          g_assert_cmpint (point->x > 3, ==, g_array_index (line, VgPoint, 0).x > 3);
        }
    }
  g_assert_true (tangle->gave_up);
  g_assert_cmpuint (tangle->lines->len, ==, 0);
}

static void
test_bad_equations (void)
{
  static const struct
  {
    const char *text, *words;
    int offset;
  } cases[] = {
    { "y = x +", "ends", 7 },        { "y", "needs “=”", 1 },
    { "y =", "each side", 3 },       { "= y", "each side", 0 },
    { "y = x = 1", "only one", 6 },  { "y <= x", "comparison", 2 },
    { "(y = x", "never closed", 0 }, { "y = 2*q", "“q”", 6 },
    { "y = mover", "“mover”", -1 },  { "a = 4", "must use “x” or “y”", -1 },
  };
  g_autoptr (VgGame) game = vg_test_read_game (GAME ("x='0..1' y='0..1'", ""));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (VgKnownCurve) curve = vg_known_curve_parse (cases[i].text, &error);

      g_assert_true (curve == NULL
                     || vg_known_curve_on_lattice (curve, game, 0, VG_FLAT, &error) == NULL);
      vg_test_assert_contains (error->message, cases[i].words);
      g_assert_cmpint (vg_error_get_offset (error), ==, cases[i].offset);
    }
}

static void
test_other_pieces (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      GAME ("x='0..9' y='0..9'", "<token name='m' player='E'/><token name='c' player='P'/>"));
  g_autoptr (VgKnownCurve) curve = vg_known_curve_parse ("m.x + 10*m.y = 100*c.x + 1000*c.y", NULL);
  VgSheet other = { 2, { 3, 4 } };
  g_autoptr (VgLocus) of_m = vg_known_curve_on_lattice (curve, game, 0, other, NULL);
  g_autoptr (VgLocus) of_c = vg_known_curve_on_lattice (curve, game, 1, other, NULL);

  g_assert_cmpfloat (vg_locus_try (of_m, 1, 2), ==, 21 - 4300);
  g_assert_cmpfloat (vg_locus_try (of_c, 1, 2), ==, 43 - 2100);
}

static void
assert_levels (const VgLevels *levels, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < levels->count; i++)
    g_string_append_printf (text, "%s ", levels->at[i].label.text);
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
}

static void
test_levels (void)
{
  VgLevels levels;

  g_assert_true (vg_levels_parse ("inf, 50 % -2 0.5, 1..7:3", &levels, NULL));
  assert_levels (&levels, "−2 50% 1 4 7 ∞");
  g_assert_cmpfloat (levels.at[1].value, ==, 0.5);
  g_assert_false (vg_levels_parse ("0..1000000000", &levels, NULL));
  g_assert_false (vg_levels_parse ("%", &levels, NULL));
  vg_levels_choose ((VgBounds){ -14, 16 }, TRUE, &levels);
  assert_levels (&levels, "−10 −5 0 5 10 15");
  vg_levels_choose ((VgBounds){ 0, 1 }, TRUE, &levels);
  assert_levels (&levels, "0.5");
  vg_levels_choose ((VgBounds){ -1e-10, 0.08 + 1e-10 }, FALSE, &levels);
  assert_levels (&levels, "0.01 0.02 0.03 0.04 0.05 0.06 0.07");
  vg_levels_choose ((VgBounds){ 3, 3 }, TRUE, &levels);
  assert_levels (&levels, "");
}

static VgPoint
to_plane (const Sheet *sheet, VgPoint point)
{
  return (VgPoint){ (point.x - sheet->viewport.origin.x) / sheet->viewport.pitch,
                    (sheet->viewport.origin.y - point.y) / sheet->viewport.pitch };
}

/* The lines of @group lie on x - y = @level, and have a gap for the text @label. */
static void
assert_diagonal (const Sheet *sheet, const char *group, double level, const char *label)
{
  g_autoptr (GPtrArray) lines = sheet_list (sheet, group, ITEM_LINE);
  const Item *text = sheet_find_text (sheet, group, label);

  g_assert_nonnull (text);
  g_assert_cmpuint (lines->len, >, 0);
  g_assert_cmpuint (lines->len, <, 100);
  for (guint i = 0; i < lines->len; i++)
    {
      const Item *line = lines->pdata[i];
      VgPoint from = to_plane (sheet, line->from), to = to_plane (sheet, line->to);

      g_assert_cmpfloat_with_epsilon (from.x - from.y, level, 1e-3);
      g_assert_cmpfloat_with_epsilon (to.x - to.y, level, 1e-3);
      g_assert_false (
          vg_box_cut_line (text->box, line->from, line->to, &(double){ 0 }, &(double){ 1 }));
    }
}

static void
test_on_the_lattice (void)
{
  g_autoptr (Sheet) sheet =
      sheet_new (vg_test_read_game (GAME ("x='0..700' y='0..650'", RACE)), "contours", NULL);
  g_autoptr (GPtrArray) curves = vg_known_curves_new (NULL);

  g_ptr_array_add (curves, vg_known_curve_parse ("y = x + 25*a; the edge", NULL));
  g_ptr_array_add (curves, vg_known_curve_parse ("y = gone", NULL));
  sheet->figure.curves = curves;
  sheet_set (sheet, "levels", "120.5");
  sheet_paint (sheet);
  assert_diagonal (sheet, "contours", 120.5, "120.5");
  assert_diagonal (sheet, "curves", -100, "the edge");

  sheet_set (sheet, "levels", "");
  sheet_set (sheet, "curves", "false");
  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "curves", ITEM_LINE), ==, 0);
  g_assert_nonnull (sheet_find_text (sheet, "contours", "−400"));

  g_autoptr (GPtrArray) texts = sheet_list (sheet, "contours", ITEM_TEXT);
  for (guint i = 0; i < texts->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (
          vg_box_overlaps (((Item *) texts->pdata[i])->box, ((Item *) texts->pdata[j])->box));
}

/* The time is x left of the wall, and infinite right of it and above y = 4. */
static void
test_walls_and_infinity (void)
{
  g_autoptr (Sheet) sheet = sheet_new (
      vg_test_read_game (
          GAME ("x='0..9' y='0..9'",
                "<rules objective='time'/><terminal x='0' y='..4'/><wall x='6'/>"
                "<vectogram name='p' player='P'><move dx='-1'/></vectogram><zone vectogram='p'/>")),
      "contours", NULL);

  sheet_set (sheet, "first", "P");
  for (int infinite = FALSE; infinite <= TRUE; infinite++)
    {
      sheet_set (sheet, "levels", infinite ? "inf" : "2.25, 7");
      sheet_paint (sheet);

      g_autoptr (GPtrArray) lines = sheet_list (sheet, "contours", ITEM_LINE);
      g_assert_cmpuint (lines->len, >, 0);
      for (guint i = 0; i < lines->len; i++)
        {
          VgPoint to = to_plane (sheet, ((Item *) lines->pdata[i])->to);

          g_assert_cmpfloat_with_epsilon (infinite ? to.y : to.x, infinite ? 4.5 : 2.25, 1e-6);
          g_assert_true (to.x < 5.51 && to.y < 4.51);
        }
    }
}

static void
test_too_many (void)
{
  g_autoptr (Sheet) sheet =
      sheet_new (vg_test_read_game (
                     GAME ("x='0..199' y='0..199'",
                           "<terminal x='0' payoff='y % 2 * 100'/><vectogram name='e' player='E'>"
                           "<move dx='-x'/></vectogram><zone vectogram='e'/>")),
                 "contours", NULL);

  sheet_paint (sheet);
  g_assert_cmpuint (sheet_count (sheet, "contours", ITEM_LINE), ==, 0);
  g_assert_cmpuint (vg_figure_get_crowded (&sheet->figure, &sheet->viewport), ==,
                    VG_LAYER_BIT (VG_LAYER_CONTOURS));
}

static void
test_in_files (void)
{
  static const char text[] = GAME (
      "x='0..9' y='0..9'", "\n<!-- Theory. --><curve equation='y==twice(a*x)' label='&lt;a'/>"
                           "<scene name='s' levels='10%'><curve equation='y = a + lost'/></scene>");
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_auto (VgContents) contents = { 0 };

  g_assert_true (vg_contents_read (&contents, bytes, NULL));

  g_autoptr (VgGame) before = contents.game;
  g_autoptr (VgLecture) lecture = contents.lecture;
  contents.game = vg_test_read_game ("<game version='2'><parameter name='b' value='4'/>"
                                     "<define name='two' of='u' as='2*u'/>"
                                     "<lattice x='0..9' y='0..9'/></game>");
  contents.lecture = vg_lecture_follow_edit (lecture, before, contents.game);

  g_autoptr (VgLecture) same = vg_lecture_follow_edit (lecture, before, before);
  g_autoptr (GBytes) written = vg_contents_write (&contents);
  g_autofree char *saved = g_strndup (g_bytes_get_data (written, NULL), g_bytes_get_size (written));
  g_assert_true (same == lecture);
  vg_test_assert_contains (saved, "<!-- Theory. -->\n"
                                  "  <curve equation=\"y = two(b*x)\" label=\"&lt;a\"/>\n");
  vg_test_assert_contains (saved, "levels=\"10%\">\n    <curve equation=\"y = b + lost\"/>\n");
}

static void
test_version (void)
{
  g_auto (VgContents) contents = { .game = vg_test_read_game ("<lattice x='0..9' y='0..9'/>"),
                                   .lecture = vg_lecture_new () };

  for (int use = 0; use < 4; use++)
    {
      vg_view_init (&contents.view);
      vg_view_set_layer (&contents.view, VG_LAYER_CONTOURS, use == 1);
      vg_view_set_attribute (&contents.view, "levels", use == 2 ? "3" : "", NULL);
      if (use == 3)
        g_ptr_array_add (contents.lecture->curves, vg_known_curve_parse ("y = x", NULL));

      g_autoptr (GBytes) bytes = vg_contents_write (&contents);
      g_assert_nonnull (g_strstr_len (g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes),
                                      use > 0 ? "<game version=\"2\"" : "<game version=\"1\""));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curves/lengths", test_lengths);
  g_test_add_func ("/curves/no-false-line", test_no_false_line);
  g_test_add_func ("/curves/bad-equations", test_bad_equations);
  g_test_add_func ("/curves/other-pieces", test_other_pieces);
  g_test_add_func ("/curves/levels", test_levels);
  g_test_add_func ("/curves/on-the-lattice", test_on_the_lattice);
  g_test_add_func ("/curves/walls-and-infinity", test_walls_and_infinity);
  g_test_add_func ("/curves/too-many", test_too_many);
  g_test_add_func ("/curves/in-files", test_in_files);
  g_test_add_func ("/curves/version", test_version);
  return g_test_run ();
}
