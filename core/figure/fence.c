#include "core/figure/fence.h"

#include "core/figure/grid.h"

#include <math.h>

/* The kinds of the nodes shown and of a ring around them. */
typedef struct
{
  VgRect shown, nodes;
  guint8 *kinds;
} Kinds;

static guint8 *
find_kind (const Kinds *kinds, VgVec node)
{
  return &kinds->kinds[(node.x - kinds->nodes.x0) * vg_rect_height (kinds->nodes) + node.y
                       - kinds->nodes.y0];
}

static gboolean
is_fence (const Kinds *kinds, VgVec node)
{
  return *find_kind (kinds, node) == VG_NODE_TERMINAL || *find_kind (kinds, node) == VG_NODE_WALL;
}

static void
clear_kinds (Kinds *kinds)
{
  g_free (kinds->kinds);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Kinds, clear_kinds)

static Kinds
read_kinds (const VgPainting *painting, VgRect shown)
{
  Kinds kinds = { shown, vg_rect_grow (shown, 1) };
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));

  kinds.kinds = g_malloc0 ((gsize) vg_rect_size (kinds.nodes));
  for (int64_t x = kinds.nodes.x0; x <= kinds.nodes.x1; x++)
    {
      /* Past a formula that fails, the column is drawn as playable; solving reports the fault. */
      vg_board_list_runs (painting->map, x, kinds.nodes.y0, kinds.nodes.y1, painting->ground, runs,
                          NULL, NULL);
      VG_FOR_EACH (const VgRun, run, runs)
        memset (find_kind (&kinds, (VgVec){ x, run->y0 }), (int) run->kind, run->y1 - run->y0 + 1);
    }
  return kinds;
}

/* A closed side is a plain line. An open one is dotted, with chevrons that point on outward. */
static void
paint_side (const VgPainting *painting, VgPoint from, VgPoint to, VgPoint outward, gboolean open)
{
  VgPen pen = vg_painting_get_pen (painting, VG_ROLE_MUTED, open ? 0.9 : 0.65);
  double length = fabs (to.x - from.x) + fabs (to.y - from.y), size = 0.24 * painting->em,
         start = 0, end = 1;
  double count = MAX (1, floor (length / (9 * painting->em)));

  if (!vg_box_cut_line (vg_box_grow (painting->clip, pen.width), from, to, &start, &end))
    return;
  vg_painting_draw_line (painting, from, to,
                         open ? (VgPen){ pen.role, pen.width, VG_DASH_DOTTED } : pen);
  for (int64_t i = (int64_t) (start * count);
       open && !painting->bare && (double) i + 0.5 <= end * count; i++)
    {
      VgPoint at = vg_point_between (from, to, ((double) i + 0.5) / count);
      VgPoint base = { at.x + outward.x * size, at.y + outward.y * size },
              across = { outward.y * size * 1.3, outward.x * size * 1.3 };

      vg_draw_polyline (
          painting->draw,
          (VgPoint[]){ { base.x - across.x, base.y - across.y },
                       { base.x + outward.x * size * 1.2, base.y + outward.y * size * 1.2 },
                       { base.x + across.x, base.y + across.y } },
          3, pen);
    }
}

static void
paint_sides (const VgPainting *painting)
{
  VgRect area = painting->viewport->area, lattice = painting->game->lattice;
  VgSides open = painting->game->open;
  VgBox box = painting->cells;
  gboolean left = !painting->rulers[0].fenced || (open & VG_SIDE_LEFT),
           bottom = !painting->rulers[1].fenced || (open & VG_SIDE_BOTTOM);

  /* A terminal axis is its own side. */
  box.x0 += left ? 0 : painting->pitch / 2;
  box.y1 -= bottom ? 0 : painting->pitch / 2;
  if (area.x0 == lattice.x0 && left)
    paint_side (painting, (VgPoint){ box.x0, box.y1 }, (VgPoint){ box.x0, box.y0 },
                (VgPoint){ -1, 0 }, (open & VG_SIDE_LEFT) != 0);
  if (area.x1 == lattice.x1)
    paint_side (painting, (VgPoint){ box.x1, box.y1 }, (VgPoint){ box.x1, box.y0 },
                (VgPoint){ 1, 0 }, (open & VG_SIDE_RIGHT) != 0);
  if (area.y0 == lattice.y0 && bottom)
    paint_side (painting, (VgPoint){ box.x0, box.y1 }, (VgPoint){ box.x1, box.y1 },
                (VgPoint){ 0, 1 }, (open & VG_SIDE_BOTTOM) != 0);
  if (area.y1 == lattice.y1)
    paint_side (painting, (VgPoint){ box.x0, box.y0 }, (VgPoint){ box.x1, box.y0 },
                (VgPoint){ 0, -1 }, (open & VG_SIDE_TOP) != 0);
}

void
vg_lattice_paint (const VgPainting *painting)
{
  VgRect nodes = painting->visible;
  /* Among numbers a dot must be strong enough to show which pair is whose. */
  gboolean among_numbers = vg_painting_has_numbers (painting);
  double radius = MAX (0.11 * painting->unit, 0.055 * painting->em) * (among_numbers ? 1.25 : 1);

  paint_sides (painting);
  if (!vg_painting_is_close (painting) || painting->pitch < 0.8 * painting->em
      || (painting->slots == NULL && vg_rect_size (nodes) > 2e4))
    return;
  VG_FOR_NODES (node, nodes)
    vg_draw_circle (painting->draw, vg_painting_locate (painting, node), radius,
                    among_numbers ? VG_ROLE_MUTED : VG_ROLE_GRID, VG_PEN_NONE);
}

static VgPen
get_fence_pen (const VgPainting *painting, VgNodeKind kind)
{
  VgPen pen = vg_painting_get_pen (painting, kind == VG_NODE_WALL ? VG_ROLE_WALL : VG_ROLE_INK,
                                   kind == VG_NODE_WALL ? 3 : 1.4);

  if (painting->viewport->on_screen)
    pen.width = round (pen.width);
  return pen;
}

/* Joins the fence nodes of the row or column that starts at @node. Each node owns half of a
 * segment, as it decides what happens there. */
static void
paint_segments (const VgPainting *painting, const Kinds *kinds, VgVec node, VgVec step)
{
  VgVec back = { -step.x, -step.y };
  VgPoint half = { (double) step.x * painting->pitch / 2, (double) -step.y * painting->pitch / 2 };

  for (; vg_rect_contains (kinds->shown, node); node = vg_vec_add (node, step))
    {
      VgNodeKind kind = *find_kind (kinds, node);
      VgPoint from = vg_painting_locate (painting, node), to;

      if (!is_fence (kinds, node))
        continue;
      if (is_fence (kinds, vg_vec_add (node, back)))
        from = (VgPoint){ from.x - half.x, from.y - half.y };
      while (vg_rect_contains (kinds->shown, vg_vec_add (node, step))
             && *find_kind (kinds, vg_vec_add (node, step)) == kind)
        node = vg_vec_add (node, step);
      to = vg_painting_locate (painting, node);
      if (is_fence (kinds, vg_vec_add (node, step)))
        to = (VgPoint){ to.x + half.x, to.y + half.y };
      if (from.x != to.x || from.y != to.y)
        vg_painting_draw_line (painting, from, to, get_fence_pen (painting, kind));
    }
}

static void
paint_node (const VgPainting *painting, const Kinds *kinds, VgVec node)
{
  VgPoint centre = vg_painting_locate (painting, node);
  double radius = MAX (0.27 * painting->unit, 0.15 * painting->em);
  gboolean in_row = is_fence (kinds, (VgVec){ node.x - 1, node.y })
                    && is_fence (kinds, (VgVec){ node.x + 1, node.y });
  gboolean in_column = is_fence (kinds, (VgVec){ node.x, node.y - 1 })
                       && is_fence (kinds, (VgVec){ node.x, node.y + 1 });

  /* From afar, the lines that run through a node say enough. */
  if (painting->game->ending == VG_ENDING_CROSS && painting->pitch < 1.5 * painting->em
      && (in_row || in_column))
    return;
  if (*find_kind (kinds, node) == VG_NODE_WALL)
    vg_draw_rect (painting->draw, vg_box_around (centre, 1.2 * radius), VG_ROLE_WALL, VG_PEN_NONE);
  else
    vg_draw_circle (painting->draw, centre, radius, VG_ROLE_INK, VG_PEN_NONE);
}

static void
paint_near_fence (const VgPainting *painting)
{
  /* Where play leaves the lattice, the fence that it ends on is shown too. */
  VgRect reach = vg_rect_intersect (
      painting->reach,
      vg_viewport_get_nodes (painting->viewport, vg_box_grow (painting->clip, -1e-3)));
  gboolean wider = !vg_rect_equal (painting->reach, painting->viewport->area) && !painting->bare
                   && vg_rect_size (reach) <= VG_MAX_LABELLED_NODES;
  VgRect nodes = wider ? vg_rect_union (reach, painting->visible) : painting->visible;
  g_auto (Kinds) kinds = read_kinds (painting, nodes);

  for (int64_t x = nodes.x0; x <= nodes.x1 && painting->game->ending == VG_ENDING_CROSS; x++)
    paint_segments (painting, &kinds, (VgVec){ x, nodes.y0 }, (VgVec){ 0, 1 });
  for (int64_t y = nodes.y0; y <= nodes.y1 && painting->game->ending == VG_ENDING_CROSS; y++)
    paint_segments (painting, &kinds, (VgVec){ nodes.x0, y }, (VgVec){ 1, 0 });
  VG_FOR_NODES (node, nodes)
    if (is_fence (&kinds, node))
      paint_node (painting, &kinds, node);
}

/* The cells, counted from the bottom left, that the visible part of a fence region touches. */
static VgRect
get_cells (const VgPainting *painting, const VgGrid *grid, const VgRegion *region)
{
  VgRect rect = vg_rect_intersect (region->rect, painting->visible);

  if ((region->kind != VG_REGION_TERMINAL && region->kind != VG_REGION_WALL)
      || vg_rect_is_empty (rect) || !vg_region_is_on (region, painting->ground))
    return VG_RECT_EMPTY;
  return (
      VgRect){ (rect.x0 - grid->first.x) / grid->stride, (rect.x1 - grid->first.x) / grid->stride,
               (rect.y0 - grid->first.y) / grid->stride, (rect.y1 - grid->first.y) / grid->stride };
}

static VgShade *
get_shade (const VgGrid *grid, int64_t column, int64_t up)
{
  return &grid->shades[(grid->rows - 1 - up) * grid->columns + column];
}

/* Asks about each @block by @block cells of @region at a node of its own, so that a thin fence
 * cannot fall between the samples. If the region is @sure to hold, there is no need to ask. */
static void
sample_region (const VgPainting *painting, VgGrid *grid, const VgRegion *region, int64_t block,
               gboolean sure)
{
  VgRect cells = get_cells (painting, grid, region);

  for (int64_t column = cells.x0; column <= cells.x1; column += block)
    for (int64_t up = cells.y0; up <= cells.y1; up += block)
      {
        VgVec node = { MAX (grid->first.x + column * grid->stride, region->rect.x0),
                       MAX (grid->first.y + up * grid->stride, region->rect.y0) };
        VgVec last = { MIN (column + block - 1, cells.x1), MIN (up + block - 1, cells.y1) };
        VgNodeKind kind = region->kind == VG_REGION_WALL ? VG_NODE_WALL : VG_NODE_TERMINAL;

        if ((*get_shade (grid, column, up) != VG_ROLE_NONE
             && *get_shade (grid, last.x, last.y) != VG_ROLE_NONE)
            || (!sure && !vg_board_get_kind (painting->map, node, painting->ground, &kind, NULL))
            || kind == VG_NODE_PLAYABLE)
          continue;
        for (int64_t j = up; j <= last.y; j++)
          for (int64_t i = column; i <= last.x; i++)
            *get_shade (grid, i, j) = kind == VG_NODE_WALL ? VG_ROLE_WALL : VG_ROLE_INK;
      }
}

static void
paint_far_fence (const VgPainting *painting)
{
  const VgGame *game = vg_board_get_game (painting->map);
  g_auto (VgGrid) grid = { 0 };
  gboolean erased = FALSE;
  double total = 0;
  int64_t block;

  /* Axes are a few rectangles however fine the grid, so a format's limit on images has no say. */
  if (!vg_grid_init (&grid, painting, 0.12 * painting->em,
                     game->regions->len <= 100 ? VG_GRID_SHARP : VG_GRID_PLAIN))
    return;
  for (guint i = 0; i < game->regions->len; i++)
    total += vg_rect_size (get_cells (painting, &grid, vg_game_get_region (game, i)));
  block = (int64_t) ceil (sqrt (total / (painting->viewport->on_screen ? 6e4 : 2e6)));
  for (guint i = game->regions->len; i-- > 0;)
    {
      const VgRegion *region = vg_game_get_region (game, i);

      erased =
          erased
          || (region->kind == VG_REGION_PLAYABLE && vg_region_is_on (region, painting->ground));
      sample_region (painting, &grid, region, block, !erased && region->where == NULL);
    }
  vg_grid_paint (&grid, painting, VG_PART_FENCE);
}

void
vg_fence_paint (const VgPainting *painting)
{
  if (vg_rect_is_empty (painting->visible))
    return;
  if (vg_painting_is_close (painting))
    paint_near_fence (painting);
  else
    paint_far_fence (painting);
}
