/* The bubbles of notes. */
#include "core/view/scene.h"
#include "tests/figure/recorder.h"

static const VgVec nodes[] = { { 5, 9 }, { 6, 9 }, { 6, 9 }, { 5, 8 }, { 0, 0 }, { 16, 14 } };

#define N_NODES G_N_ELEMENTS (nodes)

static GPtrArray *
new_notes (const char *text)
{
  GPtrArray *notes = vg_lecture_notes_new (NULL);

  for (guint i = 0; i < N_NODES; i++)
    g_ptr_array_add (notes, vg_lecture_note_new (nodes[i], text));
  g_ptr_array_add (notes, vg_lecture_note_new ((VgVec){ 40, 3 }, "off the lattice"));
  return notes;
}

static gboolean
holds (VgBox outer, VgBox inner)
{
  return vg_box_contains (outer, (VgPoint){ inner.x0, inner.y0 })
         && vg_box_contains (outer, (VgPoint){ inner.x1, inner.y1 });
}

/* Each bubble has its @words whole and a tail to its node, and covers no other and no such node. */
static void
assert_bubbles (const Sheet *sheet, VgBox room, const char *words)
{
  g_autoptr (GPtrArray) boxes = sheet_list (sheet, "notes", ITEM_RECT);
  g_autoptr (GPtrArray) tails = sheet_list (sheet, "notes", ITEM_POLYGON);
  g_autoptr (GPtrArray) texts = sheet_list (sheet, "notes", ITEM_TEXT);

  g_assert_cmpuint (boxes->len, ==, N_NODES);
  g_assert_cmpuint (tails->len, ==, N_NODES);
  for (guint i = 0; i < N_NODES; i++)
    {
      VgBox box = ((Item *) boxes->pdata[i])->box, tail = ((Item *) tails->pdata[i])->box;
      VgPoint node = vg_viewport_to_page (&sheet->viewport, nodes[i]);
      g_autoptr (GString) inside = g_string_new (NULL);

      g_assert_true (holds (room, box));
      g_assert_true (vg_box_overlaps (tail, box));
      g_assert_true (vg_box_contains (vg_box_grow (tail, sheet->viewport.type_size / 4), node));
      for (guint j = 0; j < N_NODES; j++)
        {
          g_assert_false (i != j && vg_box_overlaps (box, ((Item *) boxes->pdata[j])->box));
          g_assert_false (vg_box_contains (box, vg_viewport_to_page (&sheet->viewport, nodes[j])));
        }
      for (guint j = 0; j < texts->len; j++)
        if (holds (box, ((Item *) texts->pdata[j])->box))
          g_string_append_printf (inside, "%s ", ((Item *) texts->pdata[j])->text);
      g_assert_cmpstr (g_strchomp (inside->str), ==, words);
    }
}

static void
test_on_paper (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "values barrier", NULL);
  g_autoptr (GPtrArray) notes = new_notes ("A note so long that it has to be broken\n\t  in lines");

  sheet->figure.notes = notes;
  sheet_paint (sheet);
  assert_bubbles (sheet, (VgBox){ -200, -200, 800, 800 },
                  "A note so long that it has to be broken in lines");
  g_assert_nonnull (sheet_find_text (sheet, "notes", "in lines"));
  g_assert_cmpuint (sheet_count (sheet, "notes", ITEM_TEXT), ==, 3 * N_NODES);
  g_assert_cmpstr (sheet->groups->pdata[sheet->groups->len - 1], ==, "notes");

  sheet_set (sheet, "notes", "false");
  sheet_paint (sheet);
  g_assert_false (g_ptr_array_find (sheet->groups, g_intern_string ("notes"), NULL));
}

static void
test_on_screen (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "values barrier", NULL);
  g_autoptr (GPtrArray) notes = new_notes ("Заметка у самого края окна");
  VgBox clear = vg_viewport_get_cells (&sheet->viewport, sheet->viewport.area);

  sheet->figure.notes = notes;
  sheet->viewport.on_screen = TRUE;
  sheet->viewport.window = clear;
  sheet->viewport.window.x1 += 200;
  sheet->viewport.covered = 200;
  sheet_paint (sheet);
  assert_bubbles (sheet, clear, "Заметка у самого края окна");
}

static void
test_tall (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "none", NULL);
  g_autoptr (GPtrArray) notes = vg_lecture_notes_new (NULL);
  g_autoptr (GString) text = g_string_new ("a");

  while (text->len < 999)
    g_string_append (text, "\na");
  g_ptr_array_add (notes, vg_lecture_note_new (nodes[0], text->str));
  sheet->figure.notes = notes;
  sheet->viewport.on_screen = TRUE;
  sheet->viewport.window = (VgBox){ 0, 0, 600, 500 };
  sheet_paint (sheet);
  g_autoptr (GPtrArray) boxes = sheet_list (sheet, "notes", ITEM_RECT);
  g_assert_true (holds (sheet->viewport.window, ((Item *) boxes->pdata[0])->box));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notes/on-paper", test_on_paper);
  g_test_add_func ("/notes/on-screen", test_on_screen);
  g_test_add_func ("/notes/tall", test_tall);
  return g_test_run ();
}
