/* Files as people really write them: each must give what the clean file gives. */
#include "core/format/csv.h"
#include "core/solve/solve.h"
#include "tests/support/support.h"

#define NBSP "\u00a0"
#define MINUS "\u2212"

static VgGame *
read_bytes (const char *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  VgGame *game = vg_vgame_read (bytes, NULL, &error);
  g_assert_no_error (error);
  return game;
}

static void
assert_solves_like (const VgGame *game, const char *name)
{
  g_autofree char *expected = g_strconcat (name, ".solve.csv", NULL);
  g_autoptr (GString) table = g_string_new (NULL);
  g_autoptr (VgOutput) output = vg_output_new_for_string (table);
  g_autoptr (VgSolution) solution =
      vg_solve (game, &(VgSolveOptions){ .goal = VG_GOAL_MOVES }, NULL, NULL);
  g_assert_true (vg_csv_write_values (output, solution, NULL, NULL, NULL, NULL));
  vg_test_assert_expected (table->str, expected);
}

static GString *
new_variant (const char *name, const char *from, const char *to)
{
  g_autofree char *clean = vg_test_dup_game_text (name);
  GString *text = g_string_new (clean);
  g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  return text;
}

static void
test_spellings (void)
{
  static const char *const variants[][3] = {
    { "extinction", "<?xml", "\uFEFF<?xml" },
    { "extinction", "<?xml", "\n\n  <?xml" },
    { "extinction", "<?xml", "\uFEFF\r\n<!-- mine -->\n<?xml" },
    { "extinction", "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", "" },
    { "extinction", "UTF-8", "utf-16" },
    { "extinction", "\n", "\r\n" },
    { "extinction", "\n", "\r" },
    { "extinction", "\n", "" },
    { "extinction", "/>", "/> <!-- <wall/> isn't \"here\" -->" },
    { "extinction", "/>", "/><?editor fold?>" },
    { "extinction", "<move dx=\"-2\" dy=\"-1\"/>", "<move dy = '-1'\n dx='-2' ></move>" },
    { "extinction", "\"/>", " \"/>" },
    { "extinction", " player=\"E\"", " player=\" e\"" },
    { "extinction", "name=\"", "name=\" " },
    { "extinction", "right top", "Right,TOP" },
    { "extinction", "right top", "top, right" },
    { "extinction", "\"2\"", "\"+2\"" },
    { "extinction", "\"2\"", "\"2.0\"" },
    { "extinction", "\"0..3\"", "\"+0 .. 3.0\"" },
    { "extinction", "version=\"1\"", "version=\" 1.0\"" },
    { "extinction", "\"-", "\"" MINUS },
    { "extinction", "\"-", "\"&#8722;" },
    { "extinction", "vectogram=\"E ", "vectogram=\"E" NBSP },
    { "extinction", "  <", NBSP NBSP "<" },
    { "extinction", " dy", NBSP "dy" },
    { "wythoff", "true", "TRUE" },
    { "wythoff", "\"both\"", "\"Both\"" },
    { "wythoff", "\"lose\"", "\"LOSE\"" },
    { "wythoff", " dy=\"0\"", "" },
    { "squad-car", "-12..", MINUS "12.." },
    { "squad-car", " - ", NBSP MINUS NBSP },
    { "standoff", "x + y >= 8", "8 &lt;= x + y" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (variants); i++)
    {
      g_test_message ("%s, variant %zu", variants[i][0], i);
      g_autoptr (GString) text = new_variant (variants[i][0], variants[i][1], variants[i][2]);
      g_autoptr (VgGame) game = read_bytes (text->str, text->len);
      assert_solves_like (game, variants[i][0]);
    }
}

static void
test_encodings (void)
{
  static const struct
  {
    const char *real, *declared, *start, *title;
  } files[] = {
    { "UTF-16LE", "UTF-16", "\uFEFF", "Бой 𝔸" },  { "UTF-16BE", "UTF-16", "\uFEFF\n\n", "Бой" },
    { "UTF-16LE", "UTF-8", "\uFEFF", "Бой" },     { "UTF-16LE", "UTF-16", "", "Бой" },
    { "UTF-16BE", "UTF-16BE", "", "Бой" },        { "UTF-32LE", "UTF-32", "\uFEFF", "Бой" },
    { "CP1251", "windows-1251", "", "Бой №1" },   { "CP1251", "Windows-1251", "\r\n", "Бой" },
    { "ISO-8859-1", "ISO-8859-1", "", "Mêlée" },  { "ISO-8859-1", "Latin-1", "", "Mêlée" },
    { "UTF-8", "windows-1251", "\uFEFF", "Бой" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GString) text = new_variant ("extinction", "UTF-8", files[i].declared);
      g_string_replace (text, "Battle of extinction", files[i].title, 1);
      g_string_prepend (text, files[i].start);
      gsize size = 0;
      g_autofree char *data = g_convert (text->str, -1, files[i].real, "UTF-8", NULL, &size, NULL);
      g_autoptr (VgGame) game = read_bytes (data, size);
      g_assert_cmpstr (game->title, ==, files[i].title);
      assert_solves_like (game, "extinction");
    }
}

static void
test_any_order (void)
{
  g_autoptr (VgGame) game =
      vg_test_read_game ("<zone vectogram='v' x='2..'/>\n"
                         "<wall where='x == n'/>\n"
                         "<vectogram name='v' player='both'>\n"
                         "  <move from='1' to='n' dx='-k' where='k != 2' repeat='true'/>\n"
                         "</vectogram>\n"
                         "<lattice\n x='0..5'\n y='-1' open='left bottom'/>\n"
                         "<parameter name='n' value='3' max='9'/>\n"
                         "<about> a &amp; b <![CDATA[<c>]]>\n d </about><rules stuck='win'/>");
  g_assert_cmpstr (game->title, ==, "");
  g_assert_cmpstr (game->about, ==, "a & b <c>\n d");
  g_assert_cmpint (game->stuck, ==, VG_STUCK_WIN);
  g_assert_true (vg_rect_equal (game->lattice, (VgRect){ 0, 5, -1, -1 }));
  g_assert_cmpint (game->open, ==, VG_SIDE_LEFT | VG_SIDE_BOTTOM);
  g_assert_cmpint (game->lattice_line, ==, 6);

  const VgParameter *parameter = vg_game_get_parameter (game, 0);
  g_assert_true (parameter->value.units == 3 && !parameter->has_min && parameter->max.units == 9);
  const VgRegion *zone = vg_game_get_region (game, 0);
  g_assert_true (
      vg_rect_equal (zone->rect, (VgRect){ 2, VG_UNBOUNDED, -VG_UNBOUNDED, VG_UNBOUNDED }));
  g_assert_cmpint (vg_game_get_region (game, 1)->kind, ==, VG_REGION_WALL);
  const VgMoveRule *move = vg_vectogram_get_move (vg_game_get_vectogram (game, 0), 0);
  g_assert_true (move->repeat && move->formulas[VG_RULE_DY] == NULL && move->line == 4);
  g_assert_cmpstr (vg_formula_get_text (move->formulas[VG_RULE_WHERE]), ==, "k != 2");
}

/* Past the 65,535 lines that libxml2's tree can count, and the 10 MB that it reads at once. */
static void
test_painted_game (void)
{
  g_autoptr (GString) text = g_string_new ("<lattice x='0..999' y='0..99'/>");
  for (int i = 0; i < 100000; i++)
    g_string_append_printf (text, "\n%90s<wall x='%d' y='%d'/>", "", i / 100, i % 100);
  g_autoptr (VgGame) game = vg_test_read_game (text->str);
  g_assert_cmpuint (game->regions->len, ==, 100000);
  const VgRegion *last = vg_game_get_region (game, 99999);
  g_assert_cmpint (last->line, ==, 100001);
  g_assert_true (vg_rect_equal (last->rect, (VgRect){ 999, 999, 99, 99 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/read/spellings", test_spellings);
  g_test_add_func ("/read/encodings", test_encodings);
  g_test_add_func ("/read/any-order", test_any_order);
  g_test_add_func ("/read/painted-game", test_painted_game);
  return g_test_run ();
}
