#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"
#include "core/figure/rulers.h"
#include "core/figure/starts.h"

#include <glib/gi18n.h>

#define N_LEVELS 64

static gboolean
applies (const VgGame *game, GError **error)
{
  return vg_game_has_chance (game)
         || vg_fail (
             error, VG_ERROR_REQUEST, 0,
             _ ("A game without chance has no cloud. Its trajectories show where play goes."));
}

static gboolean
work_out (const VgWork *work, GError **error)
{
  VgWorkings *workings = work->workings;
  VgState starts[VG_MAX_PINS + 1];
  guint count =
      vg_starts_list (&workings->view, vg_solution_get_board (workings->solution), starts);

  if (count == 0)
    vg_workings_add_note (workings, VG_LAYER_CLOUD, VG_NOTE_WARNING,
                          _ ("The cloud needs a playable node to start from."));
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (GError) failure = NULL;
      const VgOdds *odds = vg_starts_find_odds (work, starts[i], &failure);

      vg_workings_add_note (workings, VG_LAYER_CLOUD,
                            odds != NULL ? VG_NOTE_WARNING : VG_NOTE_FAILURE,
                            odds != NULL ? odds->warning : failure->message);
    }
  if (workings->n_odds == 0)
    return TRUE;
  workings->cloud =
      vg_cloud_new (workings->odds, workings->n_odds, workings->sheet, work->context, error);
  return workings->cloud != NULL;
}

/* Its colours take the place of the heat map's. */
static gboolean
prepare (VgPainting *painting)
{
  if (painting->workings->cloud == NULL || !vg_painting_is_on (painting, painting->workings->sheet))
    return FALSE;
  painting->layers &= ~VG_LAYER_BIT (VG_LAYER_HEAT);
  return TRUE;
}

/* It stays pale enough for the numbers and the arrows that lie on it. */
static VgColour
get_colour (const VgPainting *painting, const VgKey *key, double share)
{
  VgPalette palette = painting->draw->palette;
  gboolean covered =
      vg_painting_has_numbers (painting)
      || (vg_painting_is_close (painting)
          && (vg_painting_shows (painting, VG_LAYER_PATHS)
              || vg_painting_shows (painting, VG_LAYER_MOVES) || painting->has_selection));
  double strength = (covered ? 0.5 : 0.9) * (palette == VG_PALETTE_BOOK ? 0.75 : 1);

  return vg_colour_mix (vg_palette_get_colour (palette, VG_ROLE_PAPER),
                        vg_palette_get_colour (palette, VG_ROLE_DIRECT),
                        strength * (0.04 + 0.96 * share * share));
}

/* A cell of many nodes shows the one that is visited most, so that no thin track is lost. */
static void
fill (VgGrid *grid, const VgPainting *painting)
{
  const VgCloud *cloud = painting->workings->cloud;
  VgShade shades[N_LEVELS + 2] = { VG_ROLE_NONE };

  for (int level = 0; level <= N_LEVELS; level++)
    shades[level + 1] = VG_SHADE_OF_COLOUR (get_colour (painting, NULL, (double) level / N_LEVELS));
  for (gsize i = 0; i < cloud->n_points; i++)
    {
      VgCloudPoint point = cloud->points[i];

      if (!vg_rect_contains (painting->visible, point.node))
        continue;

      int64_t up = (point.node.y - grid->first.y) / grid->stride;
      VgShade *cell = &grid->shades[(grid->rows - 1 - up) * grid->columns
                                    + (point.node.x - grid->first.x) / grid->stride];
      *cell = MAX (*cell, 1 + (VgShade) lroundf (point.share * N_LEVELS));
    }
  for (gsize i = 0; i < (gsize) grid->columns * grid->rows; i++)
    grid->shades[i] = shades[grid->shades[i]];
}

static void
tint (const VgPainting *painting)
{
  g_auto (VgGrid) grid = { 0 };

  if (!vg_grid_init (&grid, painting, 0, VG_GRID_PLAIN))
    return;
  fill (&grid, painting);
  vg_grid_paint (&grid, painting, VG_LAYER_CLOUD);
  for (guint i = 0; i < painting->workings->n_odds && !vg_painting_shows (painting, VG_LAYER_PATHS);
       i++)
    {
      VgState start = painting->workings->odds[i]->start;

      if (vg_painting_is_on (painting, start.sheet)
          && vg_rect_contains (painting->visible, start.node))
        vg_painting_mark (painting, VG_LAYER_CLOUD, VG_MARK_DISC, start.node, VG_ROLE_INK);
    }
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  const VgWorkings *workings = painting->workings;
  VgState start = workings->odds[0]->start;
  VgKey mark = { VG_KEY_MARK, { VG_ROLE_INK }, VG_MARK_DISC };

  vg_keys_add (keys,
               (VgKey){ VG_KEY_BAR, .colour = get_colour,
                        .scale = { workings->cloud->top / VG_CLOUD_RANGE, workings->cloud->top } },
               _ ("visits in a game, on average (log scale)"));
  if (vg_painting_shows (painting, VG_LAYER_PATHS))
    return;
  if (workings->n_odds > 1)
    vg_keys_add (keys, mark, _ ("a start; the one that brings most visits counts"));
  else
    vg_keys_add (keys, mark, _ ("best play from %s, %s first"),
                 vg_axes_name_node (vg_figure_get_axes (painting->figure->board, painting->view),
                                    start.node, start.sheet, VG_FORM_PAIR)
                     .text,
                 vg_player_name (start.mover));
}

const VgLayerSpec vg_layer_cloud = {
  .layer = VG_LAYER_CLOUD,
  .title = N_ ("Cloud of play"),
  .description = N_ ("Where play from the selected node and the pinned ones is likely to pass"),
  .traits = VG_TRAIT_TINTS,
  .applies = applies,
  .work_out = work_out,
  .prepare = prepare,
  .tint = tint,
  .explain = explain,
  .rank = 7,
};
