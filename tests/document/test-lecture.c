/* Scenes and notes in a document: what they cost, what they leave alone, and what they survive. */
#include "core/document/edit/game.h"
#include "core/document/edit/lecture.h"
#include "core/document/edit/parameters.h"
#include "tests/document/common.h"

static void
commit (VgDocument *document, VgLecture *lecture)
{
  g_assert_true (vg_document_commit_lecture (document, lecture, "Edit", NULL, NULL));
  vg_lecture_unref (lecture);
}

static void
commit_game (VgDocument *document, VgGame *game)
{
  vg_document_commit (document, game, "Edit");
  vg_game_unref (game);
}

/* At scale 1 with one pin. Its scenes are "two", with an overlay and a note, and "plain". */
static VgDocument *
new_document (void)
{
  g_autoptr (VgGame) game = new_scaled_game (8);
  g_autoptr (VgLecture) lecture = vg_lecture_new ();
  VgDocument *document = vg_document_new (game, NULL);
  VgScene *two = vg_scene_new ("two");
  VgView view;

  g_assert_true (vg_scene_set_attribute (two, "set", "scale=2", NULL));
  g_assert_true (vg_scene_set_attribute (two, "overlay", "scale=1..3", NULL));
  g_assert_true (vg_scene_set_attribute (two, "x", "6..8", NULL));
  g_ptr_array_add (two->notes, vg_lecture_note_new ((VgVec){ 8, 8 }, "far"));
  g_ptr_array_add (lecture->scenes, two);
  g_ptr_array_add (lecture->scenes, vg_scene_new ("plain"));
  vg_view_init (&view);
  g_assert_true (vg_view_set_attribute (&view, "pins", "3,3,E", NULL));
  vg_document_replace (document, game, &view, NULL, lecture);
  return document;
}

#define assert_scale(document, scale)                                                              \
  g_assert_cmpint (get_scale (vg_document_get_game (document)), ==, scale)

static void
test_visit (void)
{
  g_autoptr (VgDocument) document = new_document ();

  vg_document_set_layer (document, VG_LAYER_STAGES, TRUE);
  VgView shown = *vg_document_get_view (document), whole = vg_document_get_whole_view (document);
  g_assert_false (vg_view_equal (&shown, &whole));

  vg_document_show_scene (document, 0);
  assert_scale (document, 2);
  g_assert_cmpuint (vg_document_get_view (document)->n_pins, ==, 0);
  g_assert_cmpuint (vg_document_get_figure (document).notes->len, ==, 1);
  g_assert_false (vg_document_is_modified (document));
  g_auto (VgContents) contents = vg_document_dup_contents (document);
  g_assert_cmpint (get_scale (contents.game), ==, 1);
  g_assert_true (vg_view_equal (&contents.view, &whole));

  vg_document_show_scene (document, 1);
  assert_scale (document, 1);
  g_assert_cmpuint (vg_document_get_figure (document).notes->len, ==, 0);
  vg_document_show_scene (document, -1);
  VgView after = vg_document_get_whole_view (document);
  g_assert_true (vg_view_equal (vg_document_get_view (document), &shown));
  g_assert_true (vg_view_equal (&after, &whole));
  g_assert_false (vg_document_is_modified (document));
  g_assert_null (vg_document_get_undo_label (document));
}

static void
test_edits_cost_no_solve (void)
{
  g_autoptr (VgDocument) document = new_document ();
  g_autoptr (VgLectureNote) note = vg_edit_write_note (NULL, (VgVec){ 1, 1 }, " a\001 ");
  g_autoptr (VgScene) scene = vg_edit_new_scene (vg_document_get_lecture (document));

  vg_document_show_scene (document, 0);
  TURN_UNTIL (vg_document_is_settled (document));
  const VgSolution *solution = vg_document_get_solution (document);
  vg_document_capture (document, scene);
  commit (document, vg_edit_insert_scene (vg_document_get_lecture (document), 2, scene));
  vg_document_show_scene (document, 2);
  commit (document, vg_edit_move_scene (vg_document_get_lecture (document), 2, 0));
  commit (document, vg_edit_rename_scene (vg_document_get_lecture (document), 0, "first"));
  commit (document, vg_edit_replace_note (vg_document_get_lecture (document), 0, NULL, note));
  g_assert_cmpstr (vg_document_get_scene (document)->name, ==, "first");
  g_assert_cmpstr (((VgLectureNote *) vg_document_get_notes (document)->pdata[0])->text, ==, "a");
  g_assert_true (vg_document_is_modified (document));

  g_autoptr (VgLecture) twins = vg_edit_rename_scene (vg_document_get_lecture (document), 0, "two");
  g_assert_false (vg_document_commit_lecture (document, twins, "Edit", NULL, NULL));
  for (int i = 0; i < 3; i++)
    vg_document_undo (document);
  g_assert_cmpint (vg_document_get_scene_index (document), ==, 2);
  g_assert_true (vg_document_get_solution (document) == solution);

  vg_document_undo (document);
  g_assert_null (vg_document_get_scene (document));
  assert_scale (document, 1);
  g_assert_false (vg_document_is_modified (document));
}

static void
set_scale (VgDocument *document, int64_t scale)
{
  commit_game (document, vg_game_with_value (vg_document_get_committed_game (document), "scale",
                                             VG_WHOLE (scale), NULL));
}

/* What would be saved is at scale 1, and is modified only by its title. */
static void
assert_own (VgDocument *document, gboolean titled)
{
  g_auto (VgContents) contents = vg_document_dup_contents (document);

  g_assert_cmpint (get_scale (contents.game), ==, 1);
  g_assert_cmpint (g_str_equal (contents.game->title, "T"), ==, titled);
  g_assert_cmpint (vg_document_is_modified (document), ==, titled);
}

static void
test_edit_in_scene (void)
{
  g_autoptr (VgDocument) document = new_document ();

  vg_document_show_scene (document, 0);
  g_assert_false (vg_document_has_left_scene (document));
  set_scale (document, 5);
  assert_scale (document, 5);
  assert_own (document, FALSE);
  g_assert_true (vg_document_has_left_scene (document));

  commit_game (document, vg_edit_set_title (vg_document_get_committed_game (document), "T", NULL));
  assert_scale (document, 5);
  assert_own (document, TRUE);
  vg_document_undo (document);
  assert_scale (document, 5);
  vg_document_undo (document);
  assert_scale (document, 2);
  assert_own (document, FALSE);
  g_assert_false (vg_document_has_left_scene (document));
  vg_document_redo (document);
  vg_document_redo (document);

  /* The setting goes with its scene, and the title stays. */
  vg_document_show_scene (document, 1);
  assert_scale (document, 1);
  vg_document_show_scene (document, 0);
  assert_own (document, TRUE);
  vg_document_undo (document);
  assert_scale (document, 2);
  assert_own (document, FALSE);
  g_assert_null (vg_document_get_undo_label (document));

  commit_game (document, vg_edit_rename_parameter (vg_document_get_game (document), 0, "s", NULL));
  vg_document_show_scene (document, -1);
  g_assert_cmpstr (vg_game_get_parameter (vg_document_get_game (document), 0)->name, ==, "s");
  g_assert_cmpint (vg_game_get_parameter (vg_document_get_game (document), 0)->value.units, ==, 1);
}

static void
assert_reopens (VgDocument *document, const char *words)
{
  g_auto (VgContents) contents = vg_document_dup_contents (document);
  g_auto (VgContents) again = { 0 };
  g_autoptr (GBytes) bytes = vg_contents_write (&contents);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  g_assert_true (vg_contents_read (&again, bytes, NULL));
  vg_test_assert_contains (text, words);
}

static void
test_follows_game (void)
{
  g_autoptr (VgDocument) document = new_document ();

  commit_game (document, vg_edit_rename_parameter (vg_document_get_game (document), 0, "s", NULL));
  assert_reopens (document, "<scene name=\"two\" overlay=\"s=1..3\" set=\"s=2\" x=\"6..8\">");
  commit_game (document, vg_edit_remove_parameter (vg_document_get_game (document), 0, NULL));
  assert_reopens (document, "<scene name=\"two\" x=\"6..8\">");
  commit_game (document,
               vg_edit_set_lattice (vg_document_get_game (document), (VgRect){ 0, 2, 0, 2 }, NULL));
  assert_reopens (document, "<note x=\"8\" y=\"8\">far</note>");
  for (int i = 0; i < 3; i++)
    vg_document_undo (document);
  assert_reopens (document, "set=\"scale=2\"");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lecture/visit", test_visit);
  g_test_add_func ("/lecture/edits-cost-no-solve", test_edits_cost_no_solve);
  g_test_add_func ("/lecture/edit-in-scene", test_edit_in_scene);
  g_test_add_func ("/lecture/follows-game", test_follows_game);
  return run_tests ();
}
