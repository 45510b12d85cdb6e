/* What the document hides while a class works the answer out, and how it names nodes. */
#include "tests/document/common.h"

#define ALL "values paths barrier regions vectograms"

static VgDocument *
open_with (const char *show, const char *stage)
{
  g_autoptr (VgGame) game = vg_test_load_game ("extinction");
  VgView view;

  vg_view_init (&view);
  g_assert_true (vg_view_set_attribute (&view, "show", show, NULL));
  g_assert_true (vg_view_set_attribute (&view, "stage", stage, NULL));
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
assert_layers (VgDocument *document, const char *shown, const char *saved)
{
  g_auto (VgContents) contents = vg_document_dup_contents (document);
  g_autofree char *on_show = vg_layers_to_string (vg_document_get_view (document)->layers, " ");
  g_autofree char *in_file = vg_layers_to_string (contents.view.layers, " ");

  g_assert_cmpstr (on_show, ==, shown);
  g_assert_cmpstr (in_file, ==, saved);
  g_assert_false (vg_document_is_modified (document));
}

static void
test_stages (void)
{
  g_autoptr (VgDocument) document = open_with (ALL, "all");
  const char *whole = "values paths barrier regions stages vectograms";

  vg_document_set_layer (document, VG_LAYER_STAGES, TRUE);
  assert_layers (document, "values stages vectograms", whole);
  TURN_UNTIL (vg_document_is_settled (document));
  g_assert_false (vg_document_conceals (document, vg_state_make ((VgVec){ 1, 1 }, VG_FLAT, VG_E)));
  g_assert_true (vg_document_conceals (document, vg_state_make ((VgVec){ 11, 8 }, VG_FLAT, VG_E)));
  set (document, "stage", "all");
  assert_layers (document, whole, whole);
  set (document, "stage", "3");
  vg_document_set_layer (document, VG_LAYER_STAGES, FALSE);
  assert_layers (document, ALL, ALL);

  g_autoptr (VgDocument) reopened = open_with (whole, "3");
  assert_layers (reopened, "values stages vectograms", whole);
}

static void
test_the_user_has_the_last_word (void)
{
  g_autoptr (VgDocument) document = open_with ("values barrier regions", "all");

  vg_document_set_layer (document, VG_LAYER_DIRECT, TRUE);
  assert_layers (document, "direct", "values barrier regions direct");
  vg_document_set_layer (document, VG_LAYER_BARRIER, TRUE);
  vg_document_set_layer (document, VG_LAYER_REGIONS, TRUE);
  vg_document_set_layer (document, VG_LAYER_REGIONS, FALSE);
  set (document, "trial", "4,3");
  assert_layers (document, "barrier direct", "values barrier direct");
  vg_document_set_layer (document, VG_LAYER_DIRECT, FALSE);
  assert_layers (document, "values barrier", "values barrier");
}

static void
test_play_during_stages (void)
{
  g_autoptr (VgDocument) document = open_with ("values barrier stages zones", "2");
  const char *whole = "values barrier stages zones";

  vg_document_set_playing (document, TRUE);
  assert_layers (document, "zones", whole);
  g_assert_true (vg_document_conceals (document, vg_state_make ((VgVec){ 1, 1 }, VG_FLAT, VG_E)));
  vg_document_set_playing (document, FALSE);
  assert_layers (document, "values stages zones", whole);

  /* A scene is shown as it was made. */
  VgView scene = vg_document_get_whole_view (document);
  vg_document_show_view (document, &scene);
  set (document, "stage", "3");
  assert_layers (document, whole, whole);
}

static void
test_names (void)
{
  g_autoptr (VgDocument) document = open_with (ALL, "all");
  VgVec node = { 11, 8 };

  TURN_UNTIL (vg_document_is_settled (document));
  g_assert_cmpstr (
      vg_axes_name_node (vg_document_get_axes (document), node, VG_FLAT, VG_FORM_PAIR).text, ==,
      "(8, −11)");
  g_assert_true (vg_vec_equal (vg_axes_find_node (VG_AXES_BOOK, (VgVec){ 8, -11 }), node));
  set (document, "axes", "plain");
  g_assert_cmpstr (
      vg_axes_name_node (vg_document_get_axes (document), node, VG_FLAT, VG_FORM_PAIR).text, ==,
      "(11, 8)");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/showing/stages", test_stages);
  g_test_add_func ("/showing/the-user-has-the-last-word", test_the_user_has_the_last_word);
  g_test_add_func ("/showing/play-during-stages", test_play_during_stages);
  g_test_add_func ("/showing/names", test_names);
  return run_tests ();
}
