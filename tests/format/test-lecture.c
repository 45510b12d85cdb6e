/* Notes and scenes in a file. */
#include "tests/support/support.h"

#define HEAD "<game version='2'>\n<lattice x='0..9' y='0..9'/><parameter name='size' value='1'/>\n"

static gboolean
read_text (VgContents *contents, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  return vg_contents_read (contents, bytes, error);
}

static const char whole[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<game version=\"2\" title=\"\">\n"
    "  <parameter name=\"a\" value=\"1\"/>\n"
    "  <parameter name=\"б\" value=\"2\"/>\n"
    "  <lattice x=\"0..9\" y=\"0..9\"/>\n"
    "  <view axes=\"plain\" notes=\"false\"/>\n"
    "  <!-- before a note -->\n"
    "  <note x=\"5\" y=\"9\">x &lt; y &amp; 𝔼\n\nтретья строка</note> <!-- beside it -->\n"
    "  <note x=\"-50\" y=\"0\">off the lattice</note>\n"
    "  <scene name=\"Z &amp; &quot;z&quot;\" show=\"values stages\" stage=\"2\" axes=\"book\" "
    "set=\"б=-4, a=3\" x=\"2..\" y=\"0..4\" blanks=\"key\" width=\"85mm\" type-size=\"10.5\" "
    "style=\"book\" title=\"\" legend=\"false\" font=\"No Such Face\" dpi=\"150\">\n"
    "    <note x=\"1\" y=\"1\">its own</note>\n"
    "    <!-- inside a scene -->\n"
    "  </scene>\n"
    "  <!-- before a scene -->\n"
    "  <scene name=\"A\" x=\"20..30\" width=\"240pt\"/>\n"
    "</game>\n";

static void
test_whole (void)
{
  g_auto (VgContents) contents = { 0 };
  g_assert_true (read_text (&contents, whole, NULL));
  g_autoptr (GBytes) saved = vg_contents_write (&contents);
  g_autofree char *text = g_strndup (g_bytes_get_data (saved, NULL), g_bytes_get_size (saved));
  vg_test_assert_same_text (text, whole);

  const VgScene *full = vg_lecture_get_scene (contents.lecture, 0);
  g_autoptr (VgGame) game = vg_scene_dup_game (full, contents.game, NULL);
  g_autoptr (GPtrArray) notes = vg_lecture_dup_notes (contents.lecture, full);
  g_assert_cmpint (vg_game_get_parameter (game, 0)->value.units, ==, 3);
  g_assert_cmpint (vg_game_get_parameter (game, 1)->value.units, ==, -4);
  g_assert_true (vg_rect_equal (vg_scene_get_area (full, game), (VgRect){ 2, 9, 0, 4 }));
  g_assert_cmpint (vg_scene_get_view (full, &contents.view).axes, ==, VG_AXES_BOOK);
  g_assert_cmpuint (notes->len, ==, 3);
  g_assert_cmpstr (((VgLectureNote *) notes->pdata[0])->text, ==, "x < y & 𝔼\n\nтретья строка");

  const VgScene *bare = vg_lecture_get_scene (contents.lecture, 1);
  g_autoptr (VgGame) same = vg_scene_dup_game (bare, contents.game, NULL);
  g_assert_true (same == contents.game);
  g_assert_true (vg_rect_equal (vg_scene_get_area (bare, same), same->lattice));
  g_assert_cmpint (vg_scene_get_view (bare, &contents.view).axes, ==, VG_AXES_PLAIN);
  g_assert_null (bare->page.title);
}

static void
assert_refused (const char *text, int line, const char *words)
{
  g_auto (VgContents) contents = { 0 };
  g_autoptr (GError) error = NULL;
  g_test_message ("expecting “%s”", words);
  g_assert_false (read_text (&contents, text, &error));
  vg_test_assert_contains (error->message, words);
  g_assert_cmpint (vg_error_get_line (error), ==, line);
}

static void
test_faults (void)
{
  static const char *const faults[][2] = {
    { "<scene/>", "needs the attribute “name”" },
    { "<scene name=' '/>", "a scene needs a name" },
    { "<scene name='A'/><scene name='A '/>", "already a scene called “A”" },
    { "<scene name='A' widht='1'/>", "did you mean “width”?" },
    { "<scene name='A' shwo='values'/>", "did you mean “show”?" },
    { "<scene name='A' show='valuse'/>", "<scene> show: " },
    { "<scene name='A' set='sise=2'/>", "set: the game has no parameter “sise”; did you mean" },
    { "<scene name='A' set='size=2, size=3'/>", "“size” is set twice" },
    { "<scene name='A' set='size'/>", "NAME=VALUE" },
    { "<scene name='A' overlay='b=1..2'/>", "overlay: the game has no parameter “b”" },
    { "<scene name='A' width='1mm'/>", "is not a width" },
    { "<scene name='A' x='3-7'/>", "3..7" },
    { "<scene name='A'>text</scene>", "the text “text” means nothing" },
    { "<scene name='A'><scene name='B'/></scene>", "inside the <scene>" },
    { "<note x='1'>a</note>", "needs the attribute “y”" },
    { "<note x='1..2' y='1'>a</note>", "<note> x: " },
    { "<note x='1' y='1'> </note>", "the note has no text" },
    { "<note x='1' y='1'><note x='1' y='1'/></note>", "inside the <note>" },
    { "<reference><note x='1' y='1'>a</note></reference>", "inside the <reference>" },
    { "<reference><scene name='A'/></reference>", "inside the <reference>" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *text = g_strconcat (HEAD, faults[i][0], "\n</game>", NULL);
      assert_refused (text, 3, faults[i][1]);
    }
  assert_refused ("<game version='1'>\n<scene name='A'/></game>", 2, "raise the version");
  assert_refused ("<game version='1'>\n<note x='1' y='1'>a</note></game>", 2, "raise the version");
  assert_refused ("<game version='1'>\n<view notes='false'/></game>", 2, "raise the version");
}

static void
test_limits (void)
{
  g_autoptr (GString) scenes = g_string_new (HEAD);
  g_autoptr (GString) notes = g_string_new (HEAD);
  g_autofree char *run = g_strnfill (VG_MAX_NOTE_LENGTH + 1, 'a');
  g_autofree char *note = g_strdup_printf (HEAD "<note x='1' y='1'>%s</note></game>", run);
  g_autofree char *name = g_strdup_printf (HEAD "<scene name='%.101s'/></game>", run);
  g_autofree char *title = g_strdup_printf (HEAD "<scene name='A' title='%s'/></game>", run);

  for (int i = 0; i < 2000; i++)
    {
      g_string_append_printf (scenes, "<scene name='%d'/>\n", i);
      g_string_append (notes, "<note x='1' y='1'>a</note>\n");
    }
  assert_refused (g_string_append (scenes, "</game>")->str, 3 + VG_MAX_SCENES, "too many scenes");
  assert_refused (g_string_append (notes, "</game>")->str, 3 + VG_MAX_NOTES, "too many notes");
  assert_refused (note, 3, "the note is too long");
  assert_refused (name, 3, "name is too long");
  assert_refused (title, 3, "title or font is too long");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lecture/whole", test_whole);
  g_test_add_func ("/lecture/faults", test_faults);
  g_test_add_func ("/lecture/limits", test_limits);
  return g_test_run ();
}
