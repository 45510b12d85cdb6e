/* Marks on particular nodes: the critical sets, and a heap game's losing positions. */
#include "core/figure/painter.h"

#include <math.h>

#define MAX_DOTS 20000
#define MAX_SETS 8000

static gboolean
is_critical (const VgPainter *painter, VgVec node)
{
  return vg_stages_get_critical (painter->workings->stages, vg_state_make (node, VG_E)) != NULL
         || vg_stages_get_critical (painter->workings->stages, vg_state_make (node, VG_P)) != NULL;
}

/* Adds the moves that keep @state in its critical set, if that is small enough to follow. */
static void
add_inner_moves (VgPainter *painter, VgState state, GArray *options)
{
  const VgCriticalSet *set = vg_stages_get_critical (painter->workings->stages, state);
  VgPen pen = vg_painter_get_move_pen (painter, state.mover, FALSE, 0.6);

  if (set == NULL || set->size > 64)
    return;
  pen.role = VG_ROLE_CYCLE_SOFT;
  vg_solution_list_options (painter->workings->solution, state, options);
  for (guint i = 0; i < options->len; i++)
    {
      const VgMove *move = &g_array_index (options, VgOption, i).move;

      if (vg_move_goes_on (move)
          && vg_stages_get_critical (painter->workings->stages,
                                     vg_move_get_next (move, state.mover))
                 == set)
        vg_arrows_add (painter, VG_LAYER_CYCLES, VG_LAYER_CYCLES, state, move, pen);
    }
}

void
vg_cycles_plan (VgPainter *painter)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  VgRect nodes = painter->visible;

  if (!vg_painter_shows (painter, VG_LAYER_CYCLES) || painter->workings->stages == NULL
      || !vg_moves_have_room (painter))
    return;
  for (int64_t x = nodes.x0; x <= nodes.x1; x++)
    for (int64_t y = nodes.y0; y <= nodes.y1; y++)
      for (VgPlayer player = VG_E; player <= VG_P; player++)
        add_inner_moves (painter, vg_state_make ((VgVec){ x, y }, player), options);
}

static VgShade
shade_critical (const VgPainter *painter, VgState state, gpointer data)
{
  return is_critical (painter, state.node) ? VG_ROLE_CYCLE : VG_ROLE_NONE;
}

/* From afar: a mark for each set if they are few, else a stipple that lets the tints show. */
static void
paint_far_cycles (const VgPainter *painter)
{
  gsize count;
  const VgCriticalSet *sets = vg_stages_list_critical (painter->workings->stages, &count);
  g_auto (VgGrid) grid = { 0 };

  if (vg_grid_init (&grid, painter, 0, VG_GRID_PLAIN))
    {
      vg_grid_fill (&grid, painter, shade_critical, NULL);
      vg_grid_stipple (&grid);
      vg_grid_paint (&grid, painter, VG_LAYER_CYCLES);
    }
  for (gsize i = 0; i < count && count <= MAX_SETS; i++)
    if (vg_rect_contains (painter->visible, sets[i].first[VG_E].node))
      vg_painter_mark (painter, VG_MARK_SQUARE, sets[i].first[VG_E].node,
                       vg_painter_dim (painter, VG_LAYER_CYCLES, VG_ROLE_CYCLE));
}

void
vg_cycles_paint (const VgPainter *painter)
{
  VgRect nodes = painter->visible;

  if (painter->workings->stages == NULL)
    return;
  if (!vg_painter_can_mark_all (painter))
    {
      paint_far_cycles (painter);
      return;
    }
  for (int64_t x = nodes.x0; x <= nodes.x1; x++)
    for (int64_t y = nodes.y0; y <= nodes.y1; y++)
      if (is_critical (painter, (VgVec){ x, y }))
        vg_painter_mark (painter, VG_MARK_SQUARE, (VgVec){ x, y },
                         vg_painter_dim (painter, VG_LAYER_CYCLES, VG_ROLE_CYCLE));
}

static VgShade
shade_position (const VgPainter *painter, VgState state, gpointer data)
{
  VgPosition position = vg_heap_get_position (painter->solution, state.node);

  return position == VG_POSITION_LOSING  ? VG_ROLE_INK
         : position == VG_POSITION_DRAWN ? VG_ROLE_DRAW_TINT
                                         : VG_ROLE_NONE;
}

static void
paint_near_positions (const VgPainter *painter)
{
  VgRect nodes = painter->visible;
  gboolean labelled = painter->label_size > 0 && painter->numbers != VG_PART_FENCE;
  double radius = labelled ? vg_painter_get_mark_radius (painter)
                           : MIN (0.34 * painter->pitch, 0.9 * painter->em);
  VgPen pen =
      vg_painter_get_pen (painter, vg_painter_dim (painter, VG_LAYER_VALUES, VG_ROLE_INK), 0.8);

  for (int64_t x = nodes.x0; x <= nodes.x1; x++)
    for (int64_t y = nodes.y0; y <= nodes.y1; y++)
      {
        VgPosition position = vg_heap_get_position (painter->solution, (VgVec){ x, y });
        VgPoint centre = vg_painter_locate (painter, (VgVec){ x, y });

        if (position == VG_POSITION_LOSING)
          vg_draw_mark (painter->draw, VG_MARK_DISC, centre, radius, pen);
        else if (position == VG_POSITION_DRAWN)
          vg_draw_mark (painter->draw, VG_MARK_DIAMOND, centre, 0.7 * radius, pen);
        else if (position == VG_POSITION_UNSETTLED)
          vg_draw_mark (painter->draw, VG_MARK_CROSS, centre, 0.7 * radius,
                        (VgPen){ VG_ROLE_GRID, pen.width });
      }
}

/* A few scattered positions would fall between the samples of an image, so each gets a dot. */
static gboolean
paint_dots (const VgPainter *painter)
{
  const VgLosingPositions *losing =
      painter->workings->losing != NULL ? painter->workings->losing : NULL;
  double radius = MAX (0.4 * painter->pitch, 0.11 * painter->em);

  if (losing == NULL || losing->count > MAX_DOTS)
    return FALSE;
  for (gsize i = 0; i < losing->count; i++)
    if (vg_rect_contains (painter->visible, losing->nodes[i]))
      vg_draw_circle (painter->draw, vg_painter_locate (painter, losing->nodes[i]), radius,
                      vg_painter_dim (painter, VG_LAYER_LOSING, VG_ROLE_INK), VG_PEN_NONE);
  return TRUE;
}

void
vg_losing_paint (const VgPainter *painter)
{
  g_auto (VgGrid) grid = { 0 };

  if (painter->solution == NULL)
    return;
  if (vg_painter_is_close (painter) && vg_rect_size (painter->visible) <= 2 * MAX_DOTS)
    paint_near_positions (painter);
  else if (!paint_dots (painter) && vg_grid_init (&grid, painter, 0, VG_GRID_PLAIN))
    {
      vg_grid_fill (&grid, painter, shade_position, NULL);
      vg_grid_paint (&grid, painter, VG_LAYER_LOSING);
    }
}
