#include "core/figure/barrier-nodes.h"
#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>

static gboolean
work_out (const VgWork *work, GError **error)
{
  if (!vg_barrier_nodes_find_exact (work, error))
    return FALSE;
  vg_barrier_nodes_add_notes (work->workings, VG_LAYER_BARRIER, work->workings->barrier);
  return TRUE;
}

static gboolean
prepare (VgPainting *painting)
{
  return vg_barrier_nodes_prepare (painting, VG_LAYER_BARRIER);
}

static void
plan (VgPainting *painting)
{
  vg_barrier_nodes_plan (painting, VG_LAYER_BARRIER);
}

static VgShade
shade_wrong_side (const VgPainting *painting, VgState state, gpointer data)
{
  VgBounds value = vg_solution_get (painting->workings->solution, state);

  return !vg_bounds_are_missing (value)
                 && vg_barrier_is_wrong_side (painting->workings->barrier, state.node, value)
             ? VG_ROLE_WARNING
             : VG_ROLE_NONE;
}

/* Marks the nodes on the wrong side, and circles the terminals that pay 0, as the book does. */
static void
paint_exceptions (const VgPainting *painting)
{
  VgRect nodes = painting->visible;
  const VgBoard *board = painting->figure->board;
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));

  for (int64_t x = nodes.x0; x <= nodes.x1; x++)
    {
      gboolean some_wrong = vg_barrier_get_column (painting->workings->barrier, x).n_wrong > 0;

      for (int64_t y = nodes.y0; y <= nodes.y1 && some_wrong; y++)
        if (shade_wrong_side (
                painting, vg_painting_get_state (painting, (VgVec){ x, y }, painting->view->first),
                NULL)
            != VG_ROLE_NONE)
          vg_painting_mark (painting, VG_LAYER_BARRIER, VG_MARK_CROSS, (VgVec){ x, y },
                            VG_ROLE_WARNING);
      vg_board_list_runs (board, x, nodes.y0, nodes.y1, painting->sheet, runs, NULL, NULL);
      VG_FOR_EACH (const VgRun, run, runs)
        {
          VgValue payoff;

          for (int64_t y = run->y0; y <= run->y1 && run->kind == VG_NODE_TERMINAL; y++)
            if (vg_board_get_payoff (board, (VgVec){ x, y }, painting->sheet, painting->view->first,
                                     &payoff, NULL)
                && payoff == 0)
              vg_draw_circle (painting->draw, vg_painting_locate (painting, (VgVec){ x, y }),
                              1.25 * vg_painting_get_mark_radius (painting), VG_ROLE_NONE,
                              vg_painting_get_pen (painting, VG_ROLE_INK, 0.8));
        }
    }
}

static void
paint (const VgPainting *painting)
{
  const VgBarrier *barrier = vg_barrier_nodes_get (painting, VG_LAYER_BARRIER);
  g_auto (VgGrid) grid = { 0 };

  if (barrier == NULL || vg_rect_is_empty (painting->visible))
    return;
  if (vg_painting_can_mark_all (painting))
    paint_exceptions (painting);
  else if (vg_barrier_count_regions (barrier).wrong > 0
           && vg_grid_init (&grid, painting, 0, VG_GRID_PLAIN))
    {
      vg_grid_fill (&grid, painting, shade_wrong_side, NULL);
      if (vg_barrier_is_scattered (barrier) && grid.stride > 1)
        vg_grid_stipple (&grid);
      vg_grid_paint (&grid, painting, VG_LAYER_BARRIER);
    }
  vg_barrier_nodes_paint (painting, VG_LAYER_BARRIER, VG_MARK_RING, VG_ROLE_INK);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  const VgBarrier *barrier = vg_barrier_nodes_get (painting, VG_LAYER_BARRIER);
  g_autofree char *text =
      g_strdup_printf (_ ("barrier, %s first"), vg_player_name (painting->view->first));

  if (vg_painting_is_close (painting))
    vg_keys_add_mark (keys, painting, VG_MARK_RING, VG_ROLE_INK, text);
  else
    vg_keys_add (keys, (VgKey){ VG_KEY_LINE, { VG_ROLE_INK, 0.22 * painting->em } }, "%s", text);
  if (barrier != NULL && vg_barrier_count_regions (barrier).wrong > 0)
    vg_keys_add_mark (keys, painting, VG_MARK_CROSS, VG_ROLE_WARNING, _ ("on the wrong side"));
  vg_barrier_nodes_explain (painting, VG_LAYER_BARRIER, VG_MARK_RING, VG_ROLE_INK, keys);
}

const VgLayerSpec vg_layer_barrier = {
  .layer = VG_LAYER_BARRIER,
  .title = N_ ("Barrier"),
  .description = N_ ("The last safe node of each column, with its safe moves"),
  .traits = VG_TRAIT_MARKS | VG_TRAIT_EARLY,
  .applies = vg_barrier_check_game,
  .work_out = work_out,
  .prepare = prepare,
  .plan = plan,
  .paint = paint,
  .explain = explain,
  .rank = 4,
};
