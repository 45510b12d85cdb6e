/* The sheets that a document shows, through leafing, edits, undo and scenes. */
#include "core/document/fitting.h"
#include "core/document/panelling.h"
#include "tests/document/common.h"

#define BATTLE(coordinates, steps)                                                                 \
  "<game version='2'><parameter name='n' value='6'/><lattice x='0..5' y='0..5'/>" coordinates      \
  "<terminal x='0' payoff='y'/><terminal y='0' payoff='-x'/>"                                      \
  "<vectogram name='V' player='both'><move dx='-1' " steps "/><move dy='-1'/></vectogram>"         \
  "<zone vectogram='V'/></game>"
#define CLOCK BATTLE ("<coordinate name='t' range='0..n'/>", "dt='-1'")

static VgDocument *
open_game (const char *xml)
{
  g_autoptr (VgGame) game = vg_test_read_game (xml);
  VgView view;

  vg_view_init_for_game (&view, game);
  return vg_document_new (game, &view);
}

static void
set (VgDocument *document, const char *name, const char *value)
{
  VgView view = *vg_document_get_view (document);

  g_assert_true (vg_view_set_attribute (&view, name, value, NULL));
  vg_document_set_view (document, &view);
}

static void
commit (VgDocument *document, VgGame *game)
{
  vg_document_commit (document, game, "Edit");
  vg_game_unref (game);
}

/* The sheets on show, with a star after the view's. What would be saved must read back. */
static void
assert_sheets (VgDocument *document, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_auto (VgContents) saved = vg_document_dup_contents (document), read = { 0 };
  g_autoptr (GBytes) bytes = vg_contents_write (&saved);
  g_autoptr (GError) error = NULL;

  VG_FOR_EACH (const VgSheet, sheet, vg_document_get_sheets (document))
    g_string_append_printf (text, "%s%s ", vg_label_ascii_sheet (*sheet).text,
                            vg_sheet_equal (*sheet, vg_document_get_sheet (document)) ? "*" : "");
  g_assert_cmpstr (g_strchomp (text->str), ==, expected);
  vg_contents_read (&read, bytes, &error);
  g_assert_no_error (error);
}

static void
test_leafing (void)
{
  g_autoptr (VgDocument) document = open_game (CLOCK);
  g_auto (VgContents) untouched = vg_document_dup_contents (document);

  g_assert_false (untouched.has_view);
  TURN_UNTIL (vg_document_is_settled (document));
  const VgSolution *solution = vg_document_get_solution (document);
  set (document, "panels", "t=1, 3");
  assert_sheets (document, "1 3 6*");
  vg_document_set_sheet (document, (VgSheet){ 1, { 3 } });
  assert_sheets (document, "1 3*");
  TURN_UNTIL (vg_document_is_settled (document));
  g_assert_true (vg_document_get_solution (document) == solution);
  g_assert_false (vg_document_is_modified (document));
  VG_FOR_EACH (const VgSheet, sheet, vg_document_get_sheets (document))
    {
      const VgWorkings *workings = vg_document_get_figure_on (document, *sheet).workings;
      g_assert_cmpint (workings->sheet.at[0], ==, sheet->at[0]);
      g_assert_nonnull (workings->barrier);
    }
}

static void
test_edits (void)
{
  g_autoptr (VgDocument) document = open_game (CLOCK);

  set (document, "sheet", "4");
  set (document, "panels", "t=2..4");
  set (document, "pins", "3,3,1,E; 3,3,2,E");
  VgView before = *vg_document_get_view (document);
  commit (document, vg_test_read_game (BATTLE ("<coordinate name='day' range='0..n'/>", "")));
  assert_sheets (document, "2 3 4*");
  commit (document, vg_test_read_game (BATTLE ("<coordinate name='h' range='-1..1' wrap='true'/>"
                                               "<coordinate name='day' range='0..3'/>",
                                               "")));
  assert_sheets (document, "-1,2 -1,3*");
  commit (document, vg_test_read_game (BATTLE ("", "")));
  assert_sheets (document, "*");
  g_assert_cmpuint (vg_document_get_view (document)->n_pins, ==, 1);
  for (int i = 0; i < 3; i++)
    vg_document_undo (document);
  g_assert_true (vg_view_equal (vg_document_get_view (document), &before));

  g_autoptr (VgGame) flat = vg_test_read_game (BATTLE ("", ""));
  vg_document_preview (document, flat);
  assert_sheets (document, "*");
  vg_document_preview (document, NULL);
  assert_sheets (document, "2 3 4*");
  commit (document, vg_game_with_value (vg_document_get_game (document), "n", VG_WHOLE (1), NULL));
  assert_sheets (document, "1*");
  commit (document, vg_game_with_value (vg_document_get_game (document), "n", VG_WHOLE (9), NULL));
  assert_sheets (document, "2 3 4*");
  vg_document_undo (document);
  set (document, "sheet", "0");
  vg_document_redo (document);
  assert_sheets (document, "0* 2 3 4");
}

static void
test_undo_after_leafing (void)
{
  g_autoptr (VgDocument) document = open_game (
      BATTLE ("<coordinate name='t' range='0..5'/><coordinate name='h' range='0..3'/>", ""));

  set (document, "sheet", "4,2");
  commit (document, vg_test_read_game (BATTLE ("<coordinate name='t' range='0..5'/>", "")));
  set (document, "sheet", "1");
  vg_document_undo (document);
  assert_sheets (document, "1,2*");
}

static void
test_default_layers (void)
{
  static const char *const objectives[] = { "payoff", "time", "cost" };

  for (gsize i = 0; i < G_N_ELEMENTS (objectives); i++)
    {
      char *xml = g_strdup_printf ("<game version='2'><rules objective='%s'/>"
                                   "<lattice x='0..1' y='0..1'/><scene name='a'/>"
                                   "<scene name='b' show='barrier'/></game>",
                                   objectives[i]);
      g_autoptr (GBytes) bytes = g_bytes_new_take (xml, strlen (xml));
      g_auto (VgContents) read = { 0 };

      g_assert_true (vg_contents_read (&read, bytes, NULL));
      const VgView *plain = &vg_lecture_get_scene (read.lecture, 0)->view;
      g_assert_true (vg_view_shows (plain, VG_LAYER_VALUES));
      g_assert_cmpint (vg_view_shows (plain, VG_LAYER_BARRIER), ==, i == 0);
      g_assert_true (
          vg_view_shows (&vg_lecture_get_scene (read.lecture, 1)->view, VG_LAYER_BARRIER));
    }
}

static void
test_scenes (void)
{
  g_autoptr (VgDocument) document = open_game (CLOCK);
  g_autoptr (VgLecture) lecture = vg_lecture_new ();
  VgScene *longer = vg_scene_new ("longer"), *spoilt = vg_scene_new ("spoilt");
  g_autoptr (GError) error = NULL;

  g_assert_true (vg_scene_set_attribute (longer, "set", "n=9", NULL));
  g_assert_true (vg_scene_set_attribute (longer, "panels", "t=8..9", NULL));
  g_assert_true (vg_scene_set_attribute (spoilt, "set", "n=-1", NULL));
  g_ptr_array_add (lecture->scenes, longer);
  g_ptr_array_add (lecture->scenes, spoilt);
  vg_document_replace (document, vg_document_get_game (document), NULL, NULL, lecture);
  set (document, "sheet", "2");

  vg_document_show_scene (document, 0);
  assert_sheets (document, "8 9*");
  g_assert_false (vg_document_has_left_scene (document));
  set (document, "sheet", "8");
  g_assert_true (vg_document_has_left_scene (document));

  vg_document_show_scene (document, 1);
  assert_sheets (document, "6*");
  g_assert_false (vg_document_check_scene (document, &error));
  vg_test_assert_contains (error->message, "spoilt");
  vg_document_show_scene (document, -1);
  assert_sheets (document, "2*");
  g_assert_false (vg_document_is_modified (document));
}

static void
test_choosing_panels (void)
{
  g_autoptr (VgGame) game = vg_test_read_game (
      BATTLE ("<coordinate name='t' range='-50..50'/><coordinate name='h' range='0..3'/>", ""));
  static const char *const refused[] = { "51", "-50..50", "3..1", "x", "1,,", "0..16" };
  VgView view;

  vg_view_init (&view);
  g_autofree char *near = vg_view_suggest_panels (&view, game, 0);
  g_autofree char *whole = vg_view_suggest_panels (&view, game, 1);
  g_assert_cmpstr (near, ==, "48..50");
  g_assert_true (vg_view_choose_panels (&view, game, 1, whole, NULL));
  g_assert_true (vg_view_choose_panels (&view, game, 0, " -2, n ", NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (vg_view_choose_panels (&view, game, 0, refused[i], NULL));
  g_assert_cmpstr (view.panels, ==, "t=-2, 6, h=0..3");
  g_assert_cmpint (view.sheet.at[0], ==, 6);
  g_assert_true (vg_view_choose_panels (&view, game, 0, "", NULL));
  g_assert_cmpstr (view.panels, ==, "h=0..3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/leafing", test_leafing);
  g_test_add_func ("/sheets/edits", test_edits);
  g_test_add_func ("/sheets/default-layers", test_default_layers);
  g_test_add_func ("/sheets/undo-after-leafing", test_undo_after_leafing);
  g_test_add_func ("/sheets/scenes", test_scenes);
  g_test_add_func ("/sheets/choosing-panels", test_choosing_panels);
  return run_tests ();
}
