/* The exact barrier, the direct one, and the barriers of several settings. */
#include "core/figure/painter.h"

#include <math.h>

#define MAX_MARKS 12000

const VgBarrier *
vg_painter_get_barrier (const VgPainter *painter, VgLayer layer)
{
  const VgBarrier *barrier =
      layer == VG_LAYER_DIRECT ? painter->workings->direct : painter->workings->barrier;

  return vg_painter_shows (painter, layer) && barrier != NULL
                 && vg_barrier_get_first (barrier) == painter->view->first
             ? barrier
             : NULL;
}

/* The last column to show: the direct method may be part of the way through. */
static int64_t
get_last_column (const VgPainter *painter, VgLayer layer, VgRect nodes)
{
  if (layer == VG_LAYER_DIRECT && painter->view->has_trial)
    return MIN (nodes.x1, painter->view->trial.x - 1);
  return nodes.x1;
}

gboolean
vg_barriers_have_arrows (const VgPainter *painter)
{
  return vg_painter_is_close (painter) && painter->pitch >= 0.8 * painter->em;
}

static void
plan_safe_moves (VgPainter *painter, VgLayer layer)
{
  const VgBarrier *barrier = vg_painter_get_barrier (painter, layer);
  VgPlayer first = painter->view->first;
  gboolean among_values = painter->slots != NULL && painter->numbers != VG_PART_FENCE;
  gboolean behind =
      (vg_painter_shows (painter, VG_LAYER_DIRECT) && painter->view->has_trial)
      || (vg_painter_shows (painter, VG_LAYER_PATHS) && painter->workings->n_tracks > 0);
  VgRect nodes = vg_painter_get_sources (painter);
  gsize room = painter->viewport->on_screen ? 2500 : MAX_MARKS;

  if (barrier == NULL || !vg_barriers_have_arrows (painter))
    return;
  for (int64_t x = nodes.x0; x <= get_last_column (painter, layer, nodes); x++)
    {
      VgColumn column = vg_barrier_get_column (barrier, x);
      VgState state = vg_state_make ((VgVec){ x, column.y }, first);

      if (column.kind != VG_COLUMN_FOUND || column.y < painter->viewport->area.y0
          || column.y > painter->viewport->area.y1)
        continue;
      for (guint i = 0; i < column.n_moves && room > 0; i++, room--)
        {
          gboolean proved = column.moves[i].safe == VG_VERDICT_YES;

          VgPen pen = vg_painter_get_move_pen (painter, first, behind || among_values || !proved,
                                               behind ? 0.75 : 0.9);
          VgMove move;

          pen.dash = proved ? pen.dash : VG_DASH_DOTTED;
          if (vg_board_judge (vg_solution_get_board (painter->workings->solution), state,
                              column.moves[i].step, &move, NULL))
            vg_arrows_add (painter, layer, VG_LAYER_BARRIER, state, &move, pen);
        }
    }
}

/* The tests of the node on trial, or NULL until the workings have caught up with the view. */
static const GArray *
get_tests (const VgPainter *painter)
{
  const VgView *view = painter->view, *seen = &painter->workings->view;

  if (vg_painter_get_barrier (painter, VG_LAYER_DIRECT) == NULL || !view->has_trial
      || !seen->has_trial || !vg_vec_equal (view->trial, seen->trial))
    return NULL;
  return painter->workings->tests;
}

void
vg_barriers_plan (VgPainter *painter)
{
  const GArray *tests = get_tests (painter);
  VgState trial = vg_state_make (painter->view->trial, painter->view->first);

  plan_safe_moves (painter, VG_LAYER_BARRIER);
  plan_safe_moves (painter, VG_LAYER_DIRECT);
  for (guint i = 0; tests != NULL && i < MIN (tests->len, 500); i++)
    {
      const VgTest *test = &g_array_index (tests, VgTest, i);
      VgState next = vg_move_get_next (&test->move, trial.mover);

      vg_arrows_add (
          painter, VG_LAYER_DIRECT, VG_LAYER_DIRECT, trial, &test->move,
          vg_painter_get_move_pen (painter, trial.mover, FALSE, vg_test_passes (test) ? 1.6 : 1));
      if (vg_test_has_reply (test))
        vg_arrows_add (painter, VG_LAYER_DIRECT, VG_LAYER_DIRECT, next, &test->reply,
                       vg_painter_get_move_pen (painter, next.mover, FALSE, 1.2));
    }
}

static void
paint_nodes (const VgPainter *painter, VgLayer layer, VgMark mark, VgRole role)
{
  const VgBarrier *barrier = vg_painter_get_barrier (painter, layer);
  int64_t stride = painter->viewport->on_screen ? (int64_t) ceil (0.7 / painter->pitch)
                                                : vg_rect_width (painter->visible) / MAX_MARKS + 1;

  for (int64_t x = painter->visible.x0; x <= get_last_column (painter, layer, painter->visible);
       x += stride)
    {
      VgColumn column = vg_barrier_get_column (barrier, x);

      if (column.kind == VG_COLUMN_FOUND
          && vg_rect_contains (painter->visible, (VgVec){ x, column.y }))
        vg_painter_mark (painter, mark, (VgVec){ x, column.y },
                         vg_painter_dim (painter, layer, role));
    }
}

static VgShade
shade_wrong_side (const VgPainter *painter, VgState state, gpointer data)
{
  VgBounds value = vg_solution_get (painter->workings->solution, state);

  return !vg_bounds_are_missing (value)
                 && vg_barrier_is_wrong_side (painter->workings->barrier, state.node, value)
             ? VG_ROLE_WARNING
             : VG_ROLE_NONE;
}

/* Marks the nodes on the wrong side, and circles the terminals that pay 0, as the book does. */
static void
paint_exceptions (const VgPainter *painter)
{
  VgRect nodes = painter->visible;
  const VgBoard *board = painter->figure->board;
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));

  for (int64_t x = nodes.x0; x <= nodes.x1; x++)
    {
      gboolean some_wrong = vg_barrier_get_column (painter->workings->barrier, x).n_wrong > 0;

      for (int64_t y = nodes.y0; y <= nodes.y1 && some_wrong; y++)
        if (shade_wrong_side (painter, vg_state_make ((VgVec){ x, y }, painter->view->first), NULL)
            != VG_ROLE_NONE)
          vg_painter_mark (painter, VG_MARK_CROSS, (VgVec){ x, y },
                           vg_painter_dim (painter, VG_LAYER_BARRIER, VG_ROLE_WARNING));
      vg_board_list_runs (board, x, nodes.y0, nodes.y1, runs, NULL);
      for (guint i = 0; i < runs->len; i++)
        {
          const VgRun *run = &g_array_index (runs, VgRun, i);
          VgValue payoff;

          for (int64_t y = run->y0; y <= run->y1 && run->kind == VG_NODE_TERMINAL; y++)
            if (vg_board_get_payoff (board, (VgVec){ x, y }, painter->view->first, &payoff, NULL)
                && payoff == 0)
              vg_draw_circle (painter->draw, vg_painter_locate (painter, (VgVec){ x, y }),
                              1.25 * vg_painter_get_mark_radius (painter), VG_ROLE_NONE,
                              vg_painter_get_pen (painter, VG_ROLE_INK, 0.8));
        }
    }
}

void
vg_barrier_paint (const VgPainter *painter)
{
  const VgBarrier *barrier = vg_painter_get_barrier (painter, VG_LAYER_BARRIER);
  g_auto (VgGrid) grid = { 0 };

  if (barrier == NULL || vg_rect_is_empty (painter->visible))
    return;
  if (vg_painter_can_mark_all (painter))
    paint_exceptions (painter);
  else if (vg_barrier_count_regions (barrier).wrong > 0
           && vg_grid_init (&grid, painter, 0, VG_GRID_PLAIN))
    {
      vg_grid_fill (&grid, painter, shade_wrong_side, NULL);
      if (vg_barrier_is_scattered (barrier) && grid.stride > 1)
        vg_grid_stipple (&grid);
      vg_grid_paint (&grid, painter, VG_LAYER_BARRIER);
    }
  paint_nodes (painter, VG_LAYER_BARRIER, VG_MARK_RING, VG_ROLE_INK);
}

void
vg_direct_paint (const VgPainter *painter)
{
  const GArray *tests = get_tests (painter);
  VgVec trial = painter->view->trial;
  gboolean passes = FALSE;

  if (vg_painter_get_barrier (painter, VG_LAYER_DIRECT) == NULL)
    return;
  paint_nodes (painter, VG_LAYER_DIRECT, VG_MARK_DIAMOND, VG_ROLE_DIRECT);
  for (guint i = 0; tests != NULL && i < tests->len; i++)
    {
      const VgTest *test = &g_array_index (tests, VgTest, i);
      VgVec fault = vg_test_has_reply (test) ? test->reply.node : test->move.node;

      passes = passes || vg_test_passes (test);
      if (!vg_test_passes (test) && i < 500
          && vg_box_contains (painter->clip, vg_painter_locate (painter, fault)))
        vg_painter_mark (painter, VG_MARK_CROSS, fault, VG_ROLE_WARNING);
    }
  if (tests == NULL || !vg_rect_contains (painter->visible, trial))
    return;
  vg_draw_rect (
      painter->draw,
      vg_box_around (vg_painter_locate (painter, trial), MAX (painter->pitch, painter->em) / 2),
      VG_ROLE_NONE, vg_painter_get_pen (painter, VG_ROLE_DIRECT, 1.1));
  if (passes)
    vg_painter_mark (painter, VG_MARK_DIAMOND, trial, VG_ROLE_DIRECT);
}

VgPen
vg_overlay_get_pen (const VgPainter *painter, guint index)
{
  /* The first two series look like the players' colours, so they come last. */
  VgPen pen = vg_painter_get_pen (painter, vg_role_of_series (index + 2), 1.9);

  pen.dash = (VgDash) (index % 4);
  return pen;
}

static void
flush_curve (const VgPainter *painter, GArray *points, VgPen pen)
{
  if (points->len == 1)
    vg_draw_circle (painter->draw, g_array_index (points, VgPoint, 0), pen.width, pen.role,
                    VG_PEN_NONE);
  else if (painter->slots != NULL && painter->numbers != VG_PART_FENCE)
    for (guint i = 1; i < points->len; i++)
      vg_painter_draw_broken_line (painter, g_array_index (points, VgPoint, i - 1),
                                   g_array_index (points, VgPoint, i), pen);
  else if (points->len > 1)
    vg_draw_polyline (painter->draw, &g_array_index (points, VgPoint, 0), points->len, pen);
  g_array_set_size (points, 0);
}

/* A column that is left out breaks the curve. */
static void
paint_curve (const VgPainter *painter, const GArray *nodes, VgPen pen)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (VgPoint));
  VgRect shown =
      painter->viewport->on_screen ? vg_rect_grow (painter->visible, 1) : painter->visible;
  guint stride = (guint) CLAMP (0.25 * painter->em / painter->pitch, 1, MAX (nodes->len, 1));

  for (guint i = 0; i < nodes->len; i += stride)
    {
      VgVec node = g_array_index (nodes, VgVec, i);
      VgPoint point = vg_painter_locate (painter, node);

      if (!vg_rect_contains (shown, node)
          || (i > 0 && node.x != g_array_index (nodes, VgVec, i - stride).x + stride))
        flush_curve (painter, points, pen);
      if (vg_rect_contains (shown, node))
        g_array_append_val (points, point);
    }
  flush_curve (painter, points, pen);
}

void
vg_overlay_paint (const VgPainter *painter)
{
  const GArray *curves = painter->workings->overlays;

  for (guint i = 0; curves != NULL && i < curves->len; i++)
    paint_curve (painter, g_array_index (curves, VgCurve, i).nodes,
                 vg_overlay_get_pen (painter, i));
}
