/* Undo, redo and the modified mark. */
#include "tests/document/common.h"

static VgDocument *
new_document (void)
{
  g_autoptr (VgGame) game = new_scaled_game (4);
  return vg_document_new (game, NULL);
}

static void
commit_scale (VgDocument *document, int64_t scale, const char *key)
{
  g_autoptr (VgGame) game = with_scale (vg_document_get_committed_game (document), scale);
  vg_document_commit_merging (document, game, "Scale", key);
}

#define assert_scale(document, scale)                                                              \
  g_assert_cmpint (get_scale (vg_document_get_game (document)), ==, scale)

static void
test_unlimited (void)
{
  g_autoptr (VgDocument) document = new_document ();
  for (int scale = 2; scale <= 3000; scale++)
    commit_scale (document, scale, NULL);
  for (int scale = 3000; scale > 1; scale--, vg_document_undo (document))
    assert_scale (document, scale);
  g_assert_null (vg_document_get_undo_label (document));
  g_assert_false (vg_document_is_modified (document));
  for (int scale = 1; scale < 3000; scale++, vg_document_redo (document))
    assert_scale (document, scale);
  g_assert_null (vg_document_get_redo_label (document));
}

static void
test_one_drag_is_one_step (void)
{
  g_autoptr (VgDocument) document = new_document ();
  for (int scale = 2; scale <= 9; scale++)
    {
      g_autoptr (VgGame) game = with_scale (vg_document_get_committed_game (document), scale);
      vg_document_preview (document, game);
      assert_scale (document, scale);
      g_assert_false (vg_document_is_modified (document));
    }
  vg_document_commit (document, vg_document_get_game (document), "Drag");
  g_assert_cmpstr (vg_document_get_undo_label (document), ==, "Drag");
  vg_document_undo (document);
  assert_scale (document, 1);
  g_assert_null (vg_document_get_undo_label (document));
}

static void
test_abandoned_drag_keeps_redo (void)
{
  g_autoptr (VgDocument) document = new_document ();
  commit_scale (document, 2, NULL);
  vg_document_undo (document);
  g_autoptr (VgGame) game = with_scale (vg_document_get_game (document), 7);
  vg_document_preview (document, game);
  vg_document_preview (document, NULL);
  assert_scale (document, 1);
  vg_document_redo (document);
  assert_scale (document, 2);
}

static void
test_merging_stops_at_a_save (void)
{
  g_autoptr (VgDocument) document = new_document ();
  commit_scale (document, 2, "slider");
  commit_scale (document, 3, "slider");
  g_auto (VgContents) saved = vg_document_dup_contents (document);
  vg_document_mark_saved (document, &saved);
  commit_scale (document, 4, "slider");
  commit_scale (document, 5, "other");

  vg_document_undo (document);
  assert_scale (document, 4);
  vg_document_undo (document);
  assert_scale (document, 3);
  g_assert_false (vg_document_is_modified (document));
  vg_document_undo (document);
  assert_scale (document, 1);
  g_assert_true (vg_document_is_modified (document));
}

static void
test_retract_leaves_no_trace (void)
{
  g_autoptr (VgDocument) document = new_document ();
  commit_scale (document, 2, NULL);
  vg_document_retract (document);
  assert_scale (document, 1);
  g_assert_null (vg_document_get_redo_label (document));
  g_assert_false (vg_document_is_modified (document));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/unlimited", test_unlimited);
  g_test_add_func ("/history/one-drag-is-one-step", test_one_drag_is_one_step);
  g_test_add_func ("/history/abandoned-drag", test_abandoned_drag_keeps_redo);
  g_test_add_func ("/history/merging", test_merging_stops_at_a_save);
  g_test_add_func ("/history/retract", test_retract_leaves_no_trace);
  return run_tests ();
}
