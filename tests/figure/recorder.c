#include "tests/figure/recorder.h"

#include <math.h>

static VgBox
span (VgPoint a, VgPoint b)
{
  return (VgBox){ MIN (a.x, b.x), MIN (a.y, b.y), MAX (a.x, b.x), MAX (a.y, b.y) };
}

static void
keep (VgDraw *draw, Item item)
{
  Sheet *sheet = (Sheet *) draw;

  g_assert_true (isfinite (item.box.x0 + item.box.x1 + item.box.y0 + item.box.y1));
  g_assert_true (item.box.x0 <= item.box.x1 && item.box.y0 <= item.box.y1);
  item.group = sheet->group;
  g_array_append_val (sheet->items, item);
}

static void
begin_group (VgDraw *draw, const char *name)
{
  Sheet *sheet = (Sheet *) draw;

  g_assert_cmpstr (sheet->group, ==, "");
  sheet->group = g_intern_string (name);
  g_assert_false (g_ptr_array_find (sheet->groups, sheet->group, NULL));
  g_ptr_array_add (sheet->groups, (char *) sheet->group);
}

static void
end_group (VgDraw *draw)
{
  ((Sheet *) draw)->group = "";
}

static void
keep_line (VgDraw *draw, const VgPoint *points, guint n_points, VgPen pen)
{
  for (guint i = 1; i < n_points; i++)
    keep (draw, (Item){ ITEM_LINE, .box = span (points[i - 1], points[i]), points[i - 1], points[i],
                        pen });
}

static void
keep_arrow (VgDraw *draw, VgPoint from, VgPoint to, VgPen pen)
{
  keep (draw, (Item){ ITEM_ARROW, .box = span (from, to), from, to, pen });
}

static void
keep_polygon (VgDraw *draw, const VgPoint *points, guint n_points, VgRole fill, VgPen pen)
{
  VgBox box = span (points[0], points[0]);

  for (guint i = 1; i < n_points; i++)
    box = vg_box_union (box, span (points[i], points[i]));
  keep (draw, (Item){ ITEM_POLYGON, .box = box, .pen = pen, fill });
}

static void
keep_rect (VgDraw *draw, VgBox box, VgRole fill, VgPen pen)
{
  keep (draw, (Item){ ITEM_RECT, .box = box, .pen = pen, fill });
}

static void
keep_circle (VgDraw *draw, VgPoint centre, double radius, VgRole fill, VgPen pen)
{
  keep (draw, (Item){ ITEM_CIRCLE, .box = vg_box_grow (span (centre, centre), radius), centre,
                      .pen = pen, fill });
}

static void
keep_text (VgDraw *draw, VgPoint at, const char *text, VgTextStyle style)
{
  double width = vg_font_measure (style.font, text), left = at.x - width * style.align / 2;

  keep (draw,
        (Item){ ITEM_TEXT,
                .box = { left, at.y - VG_FONT_DIGIT_HEIGHT * style.font.size, left + width, at.y },
                at, .text = g_strdup (text), style });
}

static void
keep_image (VgDraw *draw, VgBox box, const VgImage *image)
{
  VgImage copy = { image->width, image->height,
                   g_memdup2 (image->pixels, sizeof (guint32) * image->width * image->height) };

  keep (draw, (Item){ ITEM_IMAGE, .box = box, .image = copy });
}

static void
clear_item (gpointer data)
{
  Item *item = data;

  g_free (item->text);
  g_free (item->image.pixels);
}

Sheet *
sheet_new (VgGame *game, const char *show, const VgSolveOptions *options)
{
  static const VgDrawOps ops = { begin_group, end_group,   keep_line, keep_arrow, keep_polygon,
                                 keep_rect,   keep_circle, keep_text, keep_image };
  Sheet *sheet = g_new0 (Sheet, 1);
  g_autoptr (GError) error = NULL;

  *sheet = (Sheet){
    { &ops, VG_PALETTE_COLOUR }, "", g_ptr_array_new (), g_array_new (FALSE, FALSE, sizeof (Item))
  };
  g_array_set_clear_func (sheet->items, clear_item);
  sheet->solution = vg_solve (game, options, NULL, &error);
  g_assert_no_error (error);
  sheet->cache = vg_cache_new (sheet->solution, options);
  sheet->figure =
      (VgFigure){ vg_solution_get_board (sheet->solution), &sheet->view, sheet->solution };
  sheet->viewport = (VgViewport){ .area = game->lattice, .type_size = 8, .resolution = 2 };
  vg_view_init (&sheet->view);
  sheet_set (sheet, "show", show);
  vg_figure_fit (&sheet->figure, &sheet->viewport, (VgBox){ 0, 0, 600, INFINITY });
  vg_game_unref (game);
  return sheet;
}

void
sheet_free (Sheet *sheet)
{
  g_ptr_array_unref (sheet->groups);
  g_array_unref (sheet->items);
  vg_workings_unref (sheet->workings);
  vg_cache_unref (sheet->cache);
  vg_solution_unref (sheet->solution);
  g_free (sheet);
}

void
sheet_set (Sheet *sheet, const char *name, const char *value)
{
  g_autoptr (VgWorkings) previous = sheet->workings;
  g_autoptr (GError) error = NULL;

  vg_view_set_attribute (&sheet->view, name, value, &error);
  g_assert_no_error (error);
  sheet->workings = vg_workings_compute (
      &(VgWorkingsRequest){ sheet->solution, sheet->cache, &sheet->view, .previous = previous },
      NULL, &error);
  g_assert_no_error (error);
  sheet->figure.workings = sheet->workings;
}

void
sheet_wipe (Sheet *sheet)
{
  g_ptr_array_set_size (sheet->groups, 0);
  g_array_set_size (sheet->items, 0);
}

void
sheet_paint (Sheet *sheet)
{
  sheet_wipe (sheet);
  vg_figure_paint (&sheet->figure, &sheet->viewport, &sheet->draw);
  g_assert_cmpstr (sheet->group, ==, "");
}

GPtrArray *
sheet_list (const Sheet *sheet, const char *group, ItemKind kind)
{
  GPtrArray *found = g_ptr_array_new ();

  group = g_intern_string (group);
  for (guint i = 0; i < sheet->items->len; i++)
    {
      Item *item = &g_array_index (sheet->items, Item, i);

      if (item->kind == kind && (group == NULL || item->group == group))
        g_ptr_array_add (found, item);
    }
  return found;
}

guint
sheet_count (const Sheet *sheet, const char *group, ItemKind kind)
{
  g_autoptr (GPtrArray) found = sheet_list (sheet, group, kind);

  return found->len;
}

const Item *
sheet_find_text (const Sheet *sheet, const char *group, const char *text)
{
  g_autoptr (GPtrArray) found = sheet_list (sheet, group, ITEM_TEXT);

  for (guint i = 0; i < found->len; i++)
    if (g_str_equal (((Item *) found->pdata[i])->text, text))
      return found->pdata[i];
  return NULL;
}

static VgPoint
get_middle (VgBox box)
{
  return (VgPoint){ (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2 };
}

/* The last item of @kind whose middle is in @box. */
static const Item *
find_in (const Sheet *sheet, const char *group, ItemKind kind, VgBox box)
{
  g_autoptr (GPtrArray) found = sheet_list (sheet, group, kind);

  for (guint i = found->len; i-- > 0;)
    if (vg_box_contains (box, get_middle (((Item *) found->pdata[i])->box)))
      return found->pdata[i];
  return NULL;
}

/* The quarter of the cell above right of the node for E, and below left for P. */
static VgBox
get_quarter (const Sheet *sheet, VgState state)
{
  VgPoint node = vg_viewport_to_page (&sheet->viewport, state.node);
  double reach = sheet->viewport.pitch / 2 * vg_player_sign (state.mover);

  return span (node, (VgPoint){ node.x + reach, node.y - reach });
}

const Item *
sheet_find_label (const Sheet *sheet, const char *group, VgState state)
{
  return find_in (sheet, group, ITEM_TEXT, get_quarter (sheet, state));
}

VgRole
sheet_get_tint (const Sheet *sheet, const char *group, VgState state)
{
  g_autoptr (GPtrArray) found = sheet_list (sheet, group, ITEM_RECT);

  for (guint i = found->len; i-- > 0;)
    if (vg_box_contains (((Item *) found->pdata[i])->box, get_middle (get_quarter (sheet, state))))
      return ((Item *) found->pdata[i])->fill;
  return VG_ROLE_NONE;
}

gboolean
sheet_has_mark (const Sheet *sheet, const char *group, ItemKind kind, VgVec node)
{
  VgPoint at = vg_viewport_to_page (&sheet->viewport, node);

  return find_in (sheet, group, kind, vg_box_grow (span (at, at), 1e-6)) != NULL;
}

guint32
sheet_get_pixel (const Sheet *sheet, const char *group, VgVec node)
{
  g_autoptr (GPtrArray) found = sheet_list (sheet, group, ITEM_IMAGE);
  VgPoint at = vg_viewport_to_page (&sheet->viewport, node);
  const Item *item;
  int column, row;

  g_assert_cmpuint (found->len, >, 0);
  item = found->pdata[0];
  g_assert_true (vg_box_contains (item->box, at));
  column = (int) ((at.x - item->box.x0) / (item->box.x1 - item->box.x0) * item->image.width);
  row = (int) ((at.y - item->box.y0) / (item->box.y1 - item->box.y0) * item->image.height);
  return item->image.pixels[row * item->image.width + column];
}
