#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>

#define MAX_DOTS 20000

static gboolean
applies (const VgGame *game, GError **error)
{
  return vg_game_is_heap_game (game)
         || vg_fail (error, VG_ERROR_REQUEST, 0,
                     _ ("Losing positions belong to heap games, in which both players have "
                        "the same moves and only who moves last decides."));
}

static gboolean
work_out (const VgWork *work, GError **error)
{
  VgSheets sheets = vg_sheets_make_single (work->workings->sheet);

  work->workings->losing =
      vg_losing_positions_find (work->cache, NULL, &sheets, work->context, error);
  return work->workings->losing != NULL;
}

static VgShade
shade_position (const VgPainting *painting, VgState state, gpointer data)
{
  VgPosition position = vg_heap_get_position (painting->solution, state.node, state.sheet);

  return position == VG_POSITION_LOSING  ? VG_ROLE_INK
         : position == VG_POSITION_DRAWN ? VG_ROLE_DRAW_TINT
                                         : VG_ROLE_NONE;
}

static void
paint_near_positions (const VgPainting *painting)
{
  VgRect nodes = painting->visible;
  gboolean labelled = vg_painting_has_numbers (painting);
  double radius = labelled ? vg_painting_get_mark_radius (painting)
                           : MIN (0.34 * painting->pitch, 0.9 * painting->em);
  VgPen pen =
      vg_painting_get_pen (painting, vg_painting_dim (painting, VG_LAYER_VALUES, VG_ROLE_INK), 0.8);

  VG_FOR_NODES (node, nodes)
    {
      VgPosition position = vg_heap_get_position (painting->solution, node, painting->sheet);
      VgPoint centre = vg_painting_locate (painting, node);

      if (position == VG_POSITION_LOSING)
        vg_draw_mark (painting->draw, VG_MARK_DISC, centre, radius, pen);
      else if (position == VG_POSITION_DRAWN)
        vg_draw_mark (painting->draw, VG_MARK_HALF, centre, 0.8 * radius, pen);
      else if (position == VG_POSITION_UNSETTLED)
        vg_draw_mark (painting->draw, VG_MARK_DASH, centre, 0.7 * radius,
                      (VgPen){ VG_ROLE_GRID, pen.width });
    }
}

static void
paint_dot (const VgPainting *painting, VgVec node)
{
  vg_draw_circle (painting->draw, vg_painting_locate (painting, node),
                  MAX (0.4 * painting->pitch, 0.11 * painting->em),
                  vg_painting_dim (painting, VG_LAYER_LOSING, VG_ROLE_INK), VG_PEN_NONE);
}

/* A few scattered positions would fall between the samples of an image, so each gets a dot. */
static gboolean
paint_dots (const VgPainting *painting)
{
  const VgLosingPositions *losing = painting->workings->losing;

  if (losing == NULL || losing->count > MAX_DOTS
      || !vg_painting_is_on (painting, painting->workings->sheet))
    return FALSE;
  for (gsize i = 0; i < losing->count; i++)
    if (vg_rect_contains (painting->visible, losing->states[i].node))
      paint_dot (painting, losing->states[i].node);
  return TRUE;
}

/* A sheet can be finished long before the positions are listed, which waits for all the others. */
static gboolean
paint_early_dots (const VgPainting *painting)
{
  gsize count = 0;

  if (painting->sheet.count == 0 || vg_solution_is_complete (painting->solution)
      || vg_rect_size (painting->visible) > VG_MAX_LABELLED_NODES)
    return FALSE;
  VG_FOR_NODES (node, painting->visible)
    count += vg_heap_get_position (painting->solution, node, painting->sheet) == VG_POSITION_LOSING;
  if (count > MAX_DOTS)
    return FALSE;
  VG_FOR_NODES (node, painting->visible)
    if (vg_heap_get_position (painting->solution, node, painting->sheet) == VG_POSITION_LOSING)
      paint_dot (painting, node);
  return TRUE;
}

static void
paint (const VgPainting *painting)
{
  if (painting->solution == NULL)
    return;
  if (vg_painting_is_close (painting) && vg_rect_size (painting->visible) <= 2 * MAX_DOTS)
    paint_near_positions (painting);
  else if (!paint_dots (painting) && !paint_early_dots (painting))
    vg_grid_shade (painting, VG_LAYER_LOSING, 0, VG_GRID_PLAIN, shade_position, NULL);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  const VgLosingPositions *losing = painting->workings->losing;

  vg_keys_add_mark (keys, painting, VG_MARK_DISC, VG_ROLE_INK, _ ("the player to move loses"));
  if (losing != NULL && losing->has_draws)
    vg_keys_add_mark (keys, painting, VG_MARK_HALF, VG_ROLE_INK, _ ("drawn"));
  if (losing != NULL && losing->unsettled > 0)
    vg_keys_add_mark (keys, painting, VG_MARK_DASH, VG_ROLE_GRID, _ ("not settled"));
}

const VgLayerSpec vg_layer_losing = {
  .layer = VG_LAYER_LOSING,
  .title = N_ ("Losing positions"),
  .description = N_ ("The nodes of a heap game where the player to move loses"),
  .traits = VG_TRAIT_TINTS | VG_TRAIT_MARKS,
  .applies = applies,
  .not_with_chance = N_ ("A game with chance has no losing positions, only chances of winning."),
  .work_out = work_out,
  .paint = paint,
  .explain = explain,
  .rank = 7,
};
