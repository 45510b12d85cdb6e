/* Pointing at the tips of moves. */
#include "core/figure/tips.h"
#include "tests/figure/recorder.h"

#include <math.h>

static gboolean
pick (const Sheet *sheet, VgPoint point, VgTip *tip)
{
  return vg_figure_pick_tip (&sheet->figure, &sheet->viewport, point, -1, tip);
}

static VgPoint
locate (const Sheet *sheet, int64_t x, int64_t y)
{
  return vg_viewport_to_page (&sheet->viewport, (VgVec){ x, y });
}

static void
test_beside_the_lattice (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "vectograms", NULL);
  VgTip tip;

  sheet_paint (sheet);
  g_autoptr (GPtrArray) arrows = sheet_list (sheet, "vectograms", ITEM_ARROW);
  g_assert_cmpuint (arrows->len, ==, 16);
  for (guint i = 0; i < arrows->len; i++)
    {
      const Item *arrow = g_ptr_array_index (arrows, i);

      g_assert_true (pick (sheet, arrow->to, &tip));
      g_assert_cmpfloat (hypot (tip.at.x - arrow->to.x, tip.at.y - arrow->to.y), <, 1e-6);
      g_assert_cmpint (tip.player, ==, arrow->pen.dash == VG_DASH_SOLID ? VG_E : VG_P);
    }
}

static void
test_at_the_node (void)
{
  g_autoptr (Sheet) sheet = sheet_new (vg_test_load_game ("extinction"), "none", NULL);
  g_autoptr (Sheet) heaps = sheet_new (vg_test_load_game ("wythoff"), "none", NULL);
  VgTip tip;

  g_assert_false (pick (sheet, locate (sheet, 6, 4), &tip));
  sheet_set (sheet, "selected", "7,2");
  g_assert_false (pick (sheet, locate (sheet, 7, 2), &tip));
  g_assert_true (pick (sheet, locate (sheet, 6, 4), &tip));
  g_assert_true (tip.at_node && vg_vec_equal (tip.step, (VgVec){ -1, 2 }));

  /* (-1, -5) meets the fence at two fifths of its length. */
  g_assert_false (pick (sheet, locate (sheet, 6, -3), &tip));
  g_assert_true (
      pick (sheet, vg_point_between (locate (sheet, 7, 2), locate (sheet, 6, -3), 0.4), &tip));
  g_assert_true (tip.player == VG_P && vg_vec_equal (tip.step, (VgVec){ -1, -5 }));

  sheet_set (heaps, "selected", "6,5");
  g_assert_true (pick (heaps, locate (heaps, 5, 4), &tip) && !tip.is_multiple);
  g_assert_true (pick (heaps, locate (heaps, 3, 2), &tip) && tip.is_multiple);
  g_assert_false (pick (heaps, locate (heaps, 3, 3), &tip));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tips/beside-the-lattice", test_beside_the_lattice);
  g_test_add_func ("/tips/at-the-node", test_at_the_node);
  return g_test_run ();
}
