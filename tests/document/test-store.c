/* Saving, loading and drafts. */
#include "core/document/edit/parameters.h"
#include "core/document/store.h"
#include "tests/document/common.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

typedef struct
{
  VgDocument *document;
  VgStore *store;
  char *path, *drafts;
  GError *error;
} Fixture;

static void
keep_error (const GError *error, gpointer data)
{
  Fixture *f = data;
  g_clear_error (&f->error);
  f->error = error != NULL ? g_error_copy (error) : NULL;
}

static void
save (Fixture *f, gboolean overwrite)
{
  vg_store_save (f->store, f->path, overwrite, keep_error, f);
  TURN_UNTIL (!vg_store_is_saving (f->store));
}

static void
loaded_cb (const char *path, const VgContents *contents, const GError *error, gpointer data)
{
  keep_error (error, data);
  if (contents != NULL)
    vg_store_adopt (((Fixture *) data)->store, contents, NULL);
}

static void
load (Fixture *f, const char *path)
{
  vg_store_load (f->store, path, loaded_cb, f);
  vg_runner_wait_for_all ();
}

static void
edit (Fixture *f, int64_t scale)
{
  g_autoptr (VgGame) game = with_scale (vg_document_get_game (f->document), scale);
  vg_document_commit (f->document, game, "Scale");
}

static int64_t
read_scale (const char *path)
{
  g_autoptr (VgGame) game = vg_vgame_read_file (path, NULL, NULL, NULL);
  return game != NULL ? get_scale (game) : 0;
}

/* The scale in the one draft of the fixture, or 0 if there is none. */
static int64_t
read_draft_scale (Fixture *f)
{
  g_autoptr (GDir) dir = g_dir_open (f->drafts, 0, NULL);
  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, ".vgame"))
      {
        g_autofree char *path = g_build_filename (f->drafts, name, NULL);
        return read_scale (path);
      }
  return 0;
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  g_autofree char *name = g_uuid_string_random ();
  g_autofree char *file = g_strconcat (name, " игра.vgame", NULL);
  g_autoptr (VgGame) game = new_scaled_game (4);
  f->path = vg_test_dup_scratch_path (file);
  f->drafts = vg_test_dup_scratch_path (name);
  f->document = vg_document_new (game, NULL);
  f->store = vg_store_new (f->document, f->drafts);
  save (f, FALSE);
  g_assert_no_error (f->error);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_clear_object (&f->store);
  g_object_unref (f->document);
  vg_runner_wait_for_all ();
  /* A store that was closed leaves nothing behind. */
  g_rmdir (f->drafts);
  g_assert_false (g_file_test (f->drafts, G_FILE_TEST_EXISTS));
  g_clear_error (&f->error);
  g_free (f->path);
  g_free (f->drafts);
}

static void
test_view_is_saved (Fixture *f, gconstpointer unused)
{
  VgView view = *vg_document_get_view (f->document);
  vg_view_set_layer (&view, VG_LAYER_HEAT, TRUE);
  vg_view_add_pin (&view, vg_state_make ((VgVec){ 3, 2 }, VG_FLAT, VG_P), NULL);
  vg_document_set_view (f->document, &view);
  save (f, FALSE);
  vg_document_set_layer (f->document, VG_LAYER_HEAT, FALSE);
  load (f, f->path);
  g_assert_true (vg_view_equal (vg_document_get_view (f->document), &view));
}

static void
set_view (Fixture *f, const char *name, const char *value)
{
  VgView view = *vg_document_get_view (f->document);
  g_assert_true (vg_view_set_attribute (&view, name, value, NULL));
  vg_document_set_view (f->document, &view);
}

static void
assert_saved_with (Fixture *f, const char *part)
{
  save (f, FALSE);
  g_autofree char *text = vg_test_read_file (f->path);
  vg_test_assert_contains (text, part);
  g_assert_false (vg_document_is_modified (f->document));
}

static void
load_text (Fixture *f, const char *text)
{
  g_assert_true (g_file_set_contents (f->path, text, -1, NULL));
  load (f, f->path);
  g_assert_no_error (f->error);
}

#define TWO_PARAMETERS                                                                             \
  "<parameter name='a' value='1' min='1' max='3'/><parameter name='b' value='1'/>"                 \
  "<lattice x='0..3' y='0..3'/>"

static void
test_pins_are_work_and_looking_is_not (Fixture *f, gconstpointer unused)
{
  set_view (f, "selected", "1,1");
  set_view (f, "show", "heat paths");
  set_view (f, "first", "P");
  g_assert_false (vg_document_is_modified (f->document));

  set_view (f, "pins", "3,2,P");
  g_assert_true (vg_document_is_modified (f->document));
  TURN_UNTIL (read_draft_scale (f) == 1);
  set_view (f, "pins", "");
  g_assert_false (vg_document_is_modified (f->document));
  set_view (f, "pins", "3,2,P");
  assert_saved_with (f, "version=\"1\"");
}

static void
test_overlay_is_saved (Fixture *f, gconstpointer unused)
{
  load_text (f, "<game version='1'>" TWO_PARAMETERS "<view show='overlay'/></game>");
  set_view (f, "overlay", "a=1..3");
  g_assert_false (vg_document_is_modified (f->document));
  assert_saved_with (f, "version=\"1\"");

  set_view (f, "overlay", "b=2, 5");
  g_assert_true (vg_document_is_modified (f->document));
  assert_saved_with (f, "version=\"2\"");
  load (f, f->path);
  g_assert_cmpstr (vg_document_get_view (f->document)->varied, ==, "b");
  g_assert_cmpstr (vg_document_get_view (f->document)->settings, ==, "2, 5");

  vg_document_set_layer (f->document, VG_LAYER_OVERLAY, FALSE);
  assert_saved_with (f, "version=\"1\"");
}

static void
test_overlay_follows_its_parameter (Fixture *f, gconstpointer unused)
{
  load_text (f,
             "<game version='2'>" TWO_PARAMETERS "<view show='overlay' overlay='b=2,5'/></game>");
  g_autoptr (VgGame) renamed =
      vg_edit_rename_parameter (vg_document_get_game (f->document), 1, "c", NULL);
  vg_document_commit (f->document, renamed, "Rename");
  assert_saved_with (f, "overlay=\"c=2,5\"");
  vg_document_undo (f->document);
  assert_saved_with (f, "overlay=\"b=2,5\"");

  g_autoptr (VgGame) without =
      vg_edit_remove_parameter (vg_document_get_game (f->document), 1, NULL);
  vg_document_commit (f->document, without, "Remove");
  assert_saved_with (f, "<view show=\"none\"/>");
}

static void
test_reference_is_saved (Fixture *f, gconstpointer unused)
{
  TURN_UNTIL (vg_document_is_settled (f->document));
  vg_document_set_reference (f->document, vg_document_get_solution (f->document));
  g_assert_true (vg_document_is_modified (f->document));
  vg_document_set_layer (f->document, VG_LAYER_COMPARE, TRUE);
  edit (f, 2);
  assert_saved_with (f, "version=\"2\"");

  vg_document_set_reference (f->document, NULL);
  load (f, f->path);
  TURN_UNTIL (vg_document_is_settled (f->document));
  const VgWorkings *workings = vg_document_get_workings (f->document);
  g_assert_cmpint (get_scale (vg_solution_get_game (workings->reference)), ==, 1);
  g_assert_cmpint (get_scale (vg_solution_get_game (workings->solution)), ==, 2);
  g_assert_true (vg_view_shows (&workings->view, VG_LAYER_COMPARE));
  g_assert_false (vg_document_is_modified (f->document));

  vg_document_set_reference (f->document, NULL);
  assert_saved_with (f, "version=\"1\"");
}

static void
test_unsolved_reference_is_kept (Fixture *f, gconstpointer unused)
{
  load_text (f, "<game version='2'>" TWO_PARAMETERS "<reference>" TWO_PARAMETERS
                "<terminal payoff='1/x'/></reference></game>");
  TURN_UNTIL (vg_document_is_settled (f->document));
  g_assert_error (vg_document_get_reference_error (f->document), VG_ERROR, VG_ERROR_FORMULA);
  assert_saved_with (f, "1/x");
}

static void
test_heap_game_keeps_the_usual_layers (Fixture *f, gconstpointer unused)
{
  g_autofree char *text = vg_test_dup_game_text ("wythoff");
  load_text (f, text);
  set_view (f, "show", "values barrier vectograms");
  assert_saved_with (f, "version=\"1\"");
  load (f, f->path);
  g_assert_true (vg_view_shows (vg_document_get_view (f->document), VG_LAYER_VALUES));
}

static void
test_edit_during_a_save_stays_unsaved (Fixture *f, gconstpointer unused)
{
  edit (f, 2);
  vg_store_save (f->store, f->path, FALSE, keep_error, f);
  edit (f, 3);
  TURN_UNTIL (!vg_store_is_saving (f->store));
  g_assert_cmpint (read_scale (f->path), ==, 2);
  g_assert_true (vg_document_is_modified (f->document));
}

static void
test_changed_file_is_not_overwritten (Fixture *f, gconstpointer unused)
{
  edit (f, 2);
  g_assert_true (g_file_set_contents (f->path, "theirs", -1, NULL));
  save (f, FALSE);
  g_assert_error (f->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  g_autofree char *text = vg_test_read_file (f->path);
  g_assert_cmpstr (text, ==, "theirs");
  g_assert_true (vg_document_is_modified (f->document));

  save (f, TRUE);
  g_assert_cmpint (read_scale (f->path), ==, 2);
  edit (f, 3);
  save (f, FALSE);
  g_assert_no_error (f->error);
}

/* The limit on a file's size fails a write half-way, as a full disk does. */
static void
test_failed_save_loses_nothing (Fixture *f, gconstpointer unused)
{
  struct rlimit usual;
  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &usual), ==, 0);
  signal (SIGXFSZ, SIG_IGN);
  edit (f, 2);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max }), ==, 0);
  save (f, FALSE);
  TURN_UNTIL (vg_store_get_draft_error (f->store) != NULL);
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &usual), ==, 0);

  g_assert_nonnull (f->error);
  g_assert_cmpint (read_scale (f->path), ==, 1);
  g_assert_cmpint (get_scale (vg_document_get_game (f->document)), ==, 2);
  g_assert_true (vg_document_is_modified (f->document));
}

static void
test_failed_load_changes_nothing (Fixture *f, gconstpointer unused)
{
  g_autofree char *bad = vg_test_write_scratch ("bad.vgame", "<game version='1'><lattice");
  edit (f, 2);
  load (f, bad);
  g_assert_nonnull (f->error);
  g_assert_cmpstr (vg_store_get_path (f->store), ==, f->path);
  g_assert_cmpint (get_scale (vg_document_get_game (f->document)), ==, 2);
  g_assert_nonnull (vg_document_get_undo_label (f->document));
}

static void
test_draft_follows_the_edits (Fixture *f, gconstpointer unused)
{
  edit (f, 2);
  TURN_UNTIL (read_draft_scale (f) == 2);
  edit (f, 3);
  TURN_UNTIL (read_draft_scale (f) == 3);
  g_assert_cmpint (read_scale (f->path), ==, 1);

  g_autoptr (GPtrArray) abandoned = vg_draft_find_abandoned (f->drafts);
  g_assert_cmpuint (abandoned->len, ==, 0);

  save (f, FALSE);
  vg_runner_wait_for_all ();
  g_assert_cmpint (read_draft_scale (f), ==, 0);
}

static void
test_recovered_draft_guards_its_file (Fixture *f, gconstpointer unused)
{
  g_auto (VgContents) lost = { .path = g_strdup (f->path) };
  g_autoptr (VgGame) saved = vg_vgame_read_file (f->path, &lost.view, &lost.stamp, NULL);
  lost.game = with_scale (saved, 8);
  VgDraft *draft = vg_draft_new (f->drafts);
  g_assert_true (vg_draft_write (draft, &lost, NULL));
  vg_draft_unref (draft);

  g_autoptr (GPtrArray) abandoned = vg_draft_find_abandoned (f->drafts);
  g_assert_cmpuint (abandoned->len, ==, 1);
  g_auto (VgContents) found = { 0 };
  g_assert_true (vg_draft_read (g_ptr_array_index (abandoned, 0), &found, NULL));
  vg_store_adopt (f->store, &found, g_ptr_array_index (abandoned, 0));
  g_assert_cmpstr (vg_store_get_path (f->store), ==, f->path);
  g_assert_true (vg_document_is_modified (f->document));
  g_assert_cmpint (read_draft_scale (f), ==, 8);
  g_assert_cmpmem (&found.stamp, sizeof found.stamp, &lost.stamp, sizeof lost.stamp);

  save (f, FALSE);
  g_assert_cmpint (read_scale (f->path), ==, 8);
}

static void
add_test (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (name, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/store/view-is-saved", test_view_is_saved);
  add_test ("/store/pins-are-work", test_pins_are_work_and_looking_is_not);
  add_test ("/store/overlay-is-saved", test_overlay_is_saved);
  add_test ("/store/overlay-follows", test_overlay_follows_its_parameter);
  add_test ("/store/reference-is-saved", test_reference_is_saved);
  add_test ("/store/unsolved-reference", test_unsolved_reference_is_kept);
  add_test ("/store/heap-game-layers", test_heap_game_keeps_the_usual_layers);
  add_test ("/store/edit-during-a-save", test_edit_during_a_save_stays_unsaved);
  add_test ("/store/changed-on-disk", test_changed_file_is_not_overwritten);
  add_test ("/store/failed-save", test_failed_save_loses_nothing);
  add_test ("/store/failed-load", test_failed_load_changes_nothing);
  add_test ("/store/draft-follows", test_draft_follows_the_edits);
  add_test ("/store/recovery", test_recovered_draft_guards_its_file);
  return run_tests ();
}
