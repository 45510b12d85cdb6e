#include "core/document/edit/shape.h"

#include <cairo.h>
#include <stdlib.h>

/* cairo counts in ints. This stands for an unbounded end: it is past every coordinate that a game
 * can name, and a rectangle from -FAR to FAR still has a width that fits. */
#define FAR ((1 << 30) - 2)

/* A line costs a region for each of its stairs. */
#define MAX_STAIRS 2048

struct VgShape
{
  cairo_region_t *nodes;
};

static cairo_rectangle_int_t
to_cairo (VgRect rect)
{
  rect = vg_rect_intersect (rect, (VgRect){ -FAR, FAR, -FAR, FAR });
  if (vg_rect_is_empty (rect))
    return (cairo_rectangle_int_t){ 0 };
  return (cairo_rectangle_int_t){ (int) rect.x0, (int) rect.y0, (int) vg_rect_width (rect),
                                  (int) vg_rect_height (rect) };
}

static int64_t
to_coordinate (int value)
{
  if (abs (value) < FAR)
    return value;
  return value < 0 ? -VG_UNBOUNDED : VG_UNBOUNDED;
}

static VgRect
from_cairo (cairo_rectangle_int_t box)
{
  return (VgRect){ to_coordinate (box.x), to_coordinate (box.x + box.width - 1),
                   to_coordinate (box.y), to_coordinate (box.y + box.height - 1) };
}

static VgShape *
wrap (cairo_region_t *nodes)
{
  VgShape *shape = g_new (VgShape, 1);
  shape->nodes = nodes;
  return shape;
}

VgShape *
vg_shape_new (VgRect rect)
{
  cairo_rectangle_int_t box = to_cairo (rect);
  return wrap (cairo_region_create_rectangle (&box));
}

VgShape *
vg_shape_copy (const VgShape *shape)
{
  return wrap (cairo_region_copy (shape->nodes));
}

void
vg_shape_free (VgShape *shape)
{
  cairo_region_destroy (shape->nodes);
  g_free (shape);
}

void
vg_shape_add_rect (VgShape *shape, VgRect rect)
{
  cairo_rectangle_int_t box = to_cairo (rect);
  cairo_region_union_rectangle (shape->nodes, &box);
}

void
vg_shape_remove_rect (VgShape *shape, VgRect rect)
{
  cairo_rectangle_int_t box = to_cairo (rect);
  cairo_region_subtract_rectangle (shape->nodes, &box);
}

void
vg_shape_add (VgShape *shape, const VgShape *other)
{
  cairo_region_union (shape->nodes, other->nodes);
}

void
vg_shape_remove (VgShape *shape, const VgShape *other)
{
  cairo_region_subtract (shape->nodes, other->nodes);
}

void
vg_shape_clip (VgShape *shape, VgRect rect)
{
  cairo_rectangle_int_t box = to_cairo (rect);
  cairo_region_intersect_rectangle (shape->nodes, &box);
}

static void
add_leg (GArray *boxes, VgVec *at, VgVec to)
{
  cairo_rectangle_int_t box = to_cairo (vg_rect_spanning (*at, to));
  g_array_append_val (boxes, box);
  *at = to;
}

void
vg_shape_add_line (VgShape *shape, VgVec from, VgVec to)
{
  g_autoptr (GArray) boxes = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_int_t));
  VgVec span = { to.x - from.x, to.y - from.y };
  gboolean flat = llabs (span.x) >= llabs (span.y);
  int64_t stairs = MIN (llabs (flat ? span.y : span.x), MAX_STAIRS);
  VgVec at = from;

  /* Each riser stands where the true line passes halfway between two treads. */
  for (int64_t i = 1; i <= stairs; i++)
    {
      VgVec halfway = { from.x + span.x * (2 * i - 1) / (2 * stairs),
                        from.y + span.y * (2 * i - 1) / (2 * stairs) };
      VgVec tread = { from.x + span.x * i / stairs, from.y + span.y * i / stairs };
      add_leg (boxes, &at, flat ? (VgVec){ halfway.x, at.y } : (VgVec){ at.x, halfway.y });
      add_leg (boxes, &at, flat ? (VgVec){ at.x, tread.y } : (VgVec){ tread.x, at.y });
    }
  add_leg (boxes, &at, to);

  cairo_region_t *line = cairo_region_create_rectangles (
      &g_array_index (boxes, cairo_rectangle_int_t, 0), (int) boxes->len);
  cairo_region_union (shape->nodes, line);
  cairo_region_destroy (line);
}

gboolean
vg_shape_is_empty (const VgShape *shape)
{
  return cairo_region_is_empty (shape->nodes);
}

gboolean
vg_shape_meets (const VgShape *shape, VgRect rect)
{
  cairo_rectangle_int_t box = to_cairo (rect);
  return box.width > 0
         && cairo_region_contains_rectangle (shape->nodes, &box) != CAIRO_REGION_OVERLAP_OUT;
}

gboolean
vg_shape_covers (const VgShape *shape, VgRect rect)
{
  cairo_rectangle_int_t box = to_cairo (rect);
  return box.width == 0
         || cairo_region_contains_rectangle (shape->nodes, &box) == CAIRO_REGION_OVERLAP_IN;
}

VgRect
vg_shape_get_bounds (const VgShape *shape)
{
  cairo_rectangle_int_t box;
  cairo_region_get_extents (shape->nodes, &box);
  return vg_shape_is_empty (shape) ? VG_RECT_EMPTY : from_cairo (box);
}

static int
compare_stacked (gconstpointer first, gconstpointer second)
{
  const VgRect *a = first;
  const VgRect *b = second;
  int order = vg_vec_compare ((VgVec){ a->x0, a->x1 }, (VgVec){ b->x0, b->x1 });
  return order != 0 ? order : (a->y0 > b->y0) - (a->y0 < b->y0);
}

/* cairo slices a region at every row where anything changes; this joins the slices again. */
static GArray *
list_stacks (const cairo_region_t *nodes)
{
  GArray *rects = g_array_new (FALSE, FALSE, sizeof (VgRect));
  guint kept = 0;

  for (int i = 0; i < cairo_region_num_rectangles (nodes); i++)
    {
      cairo_rectangle_int_t box;
      cairo_region_get_rectangle (nodes, i, &box);
      VgRect rect = from_cairo (box);
      g_array_append_val (rects, rect);
    }
  g_array_sort (rects, compare_stacked);
  for (guint i = 0; i < rects->len; i++)
    {
      VgRect rect = g_array_index (rects, VgRect, i);
      VgRect *below = kept > 0 ? &g_array_index (rects, VgRect, kept - 1) : NULL;
      if (below != NULL && below->x0 == rect.x0 && below->x1 == rect.x1 && below->y1 + 1 == rect.y0)
        below->y1 = rect.y1;
      else
        g_array_index (rects, VgRect, kept++) = rect;
    }
  return g_array_set_size (rects, kept);
}

GArray *
vg_shape_list_rects (const VgShape *shape)
{
  g_autoptr (GArray) by_rows = list_stacks (shape->nodes);
  if (by_rows->len < 3)
    return g_steal_pointer (&by_rows);

  /* Slicing the other way may need fewer. */
  g_autofree cairo_rectangle_int_t *boxes = g_new (cairo_rectangle_int_t, by_rows->len);
  for (guint i = 0; i < by_rows->len; i++)
    boxes[i] = to_cairo (vg_rect_transpose (g_array_index (by_rows, VgRect, i)));
  g_autoptr (VgShape) turned = wrap (cairo_region_create_rectangles (boxes, (int) by_rows->len));
  g_autoptr (GArray) by_columns = list_stacks (turned->nodes);
  if (by_columns->len >= by_rows->len)
    return g_steal_pointer (&by_rows);

  for (guint i = 0; i < by_columns->len; i++)
    g_array_index (by_columns, VgRect, i) =
        vg_rect_transpose (g_array_index (by_columns, VgRect, i));
  return g_steal_pointer (&by_columns);
}
