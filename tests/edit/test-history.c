/* Random edits through a document: undo and redo give back the same file at every step. */
#include "core/document/document.h"
#include "tests/edit/random-edit.h"
#include "tests/support/support.h"

#define EDITS (g_getenv ("VG_TEST_FULL") != NULL ? 300U : 90U)

static char *
save (const VgGame *game)
{
  g_autoptr (GBytes) bytes = vg_vgame_write (game, NULL);
  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
assert_saves_as (const VgGame *game, const char *expected)
{
  g_autofree char *text = save (game);
  vg_test_assert_same_text (text, expected);
}

static void
assert_same_formula (const VgFormula *a, const VgFormula *b)
{
  g_assert_cmpstr (a != NULL ? vg_formula_get_text (a) : "0", ==,
                   b != NULL ? vg_formula_get_text (b) : "0");
}

static void
assert_same_moves (const VgVectogram *a, const VgVectogram *b)
{
  g_assert_cmpuint (a->moves->len, ==, b->moves->len);
  for (guint i = 0; i < a->moves->len; i++)
    {
      const VgMoveRule *first = vg_vectogram_get_move (a, i),
                       *second = vg_vectogram_get_move (b, i);
      g_assert_cmpint (first->again, ==, second->again);
      for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
        assert_same_formula (first->formulas[part], second->formulas[part]);
    }
}

/* What an edit leaves where the writer does not look would be lost with no change to the file. */
static void
assert_same_parts (const VgGame *a, const VgGame *b)
{
  g_assert_cmpuint (a->sheets.wraps, ==, b->sheets.wraps);
  g_assert_cmpuint (a->definitions->len, ==, b->definitions->len);
  g_assert_cmpuint (a->regions->len, ==, b->regions->len);
  for (int column = 0; column < VG_MAX_COLUMNS; column++)
    {
      g_assert_true (
          vg_extent_equal (vg_game_get_extent (a, column), vg_game_get_extent (b, column)));
      for (guint i = 0; i < a->regions->len; i++)
        g_assert_true (vg_extent_equal (vg_region_get_extent (vg_game_get_region (a, i), column),
                                        vg_region_get_extent (vg_game_get_region (b, i), column)));
    }
  for (guint i = 0; i < a->vectograms->len; i++)
    assert_same_moves (vg_game_get_vectogram (a, i), vg_game_get_vectogram (b, i));
}

static void
test_undo_redo (gconstpointer name)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (g_str_hash (name));
  g_autoptr (VgGame) first = g_str_has_prefix (name, "wide") ? vg_wide_game_new ()
                             : g_str_equal (name, "chase")   ? vg_chase_game_new ()
                                                             : vg_test_load_game (name);
  g_autoptr (VgDocument) document = vg_document_new (first, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);
  guint changes = 0;

  g_ptr_array_add (files, save (first));
  while (files->len <= EDITS)
    {
      g_autoptr (VgGame) edited = vg_random_edit (rand, vg_document_get_game (document));
      if (edited == NULL || edited == vg_document_get_game (document))
        continue;

      char *file = save (edited);
      changes += !g_str_equal (file, files->pdata[files->len - 1]);
      g_ptr_array_add (files, file);
      vg_document_commit (document, edited, "Edit");

      /* Whatever can be made can be saved and opened again. */
      g_autoptr (VgGame) reopened = vg_test_read_game (file);
      assert_saves_as (reopened, file);
      assert_same_parts (reopened, edited);
    }
  g_assert_cmpuint (changes, >, EDITS * 3 / 4);

  for (guint i = EDITS; i-- > 0;)
    {
      vg_document_undo (document);
      assert_saves_as (vg_document_get_game (document), files->pdata[i]);
    }
  g_assert_null (vg_document_get_undo_label (document));
  for (guint i = 1; i <= EDITS; i++)
    {
      vg_document_redo (document);
      assert_saves_as (vg_document_get_game (document), files->pdata[i]);
    }
  g_assert_null (vg_document_get_redo_label (document));
  vg_document_close (document);
  g_clear_object (&document);
  vg_runner_wait_for_all ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/edit/history/extinction", "extinction", test_undo_redo);
  g_test_add_data_func ("/edit/history/standoff", "standoff", test_undo_redo);
  g_test_add_data_func ("/edit/history/squad-car", "squad-car", test_undo_redo);
  g_test_add_data_func ("/edit/history/wide", "wide", test_undo_redo);
  g_test_add_data_func ("/edit/history/wide-again", "wide again", test_undo_redo);
  g_test_add_data_func ("/edit/history/chase", "chase", test_undo_redo);
  return g_test_run ();
}
