#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>

#define N_LEVELS 127

static gboolean
work_out (const VgWork *work, GError **error)
{
  VgWorkings *workings = work->workings;

  workings->grundy = vg_grundy_find (work->cache, work->area, NULL, work->context, error);
  if (workings->grundy != NULL)
    vg_workings_add_note (workings, VG_LAYER_GRUNDY, VG_NOTE_WARNING,
                          vg_grundy_get_warning (workings->grundy));
  return workings->grundy != NULL;
}

/* These only tell whether a Grundy value is 0, and would take its place. */
static gboolean
prepare (VgPainting *painting)
{
  painting->layers &= ~(VG_LAYER_BIT (VG_LAYER_VALUES) | VG_LAYER_BIT (VG_LAYER_HEAT)
                        | VG_LAYER_BIT (VG_LAYER_REGIONS));
  painting->numbers = VG_PART_FENCE;
  return TRUE;
}

static VgCount
get_number (const VgPainting *painting, VgState state)
{
  const VgGrundy *grundy = painting->workings->grundy;

  return grundy != NULL ? vg_grundy_get (grundy, state.node, state.sheet) : VG_COUNT_UNKNOWN;
}

/* It is the same for both players, and is written once. */
static VgBounds
read_number (const VgPainting *painting, VgState state, VgBounds value)
{
  VgCount number = state.mover == VG_E ? get_number (painting, state) : VG_COUNT_UNKNOWN;

  return number != VG_COUNT_UNKNOWN ? vg_bounds_exactly (number) : VG_BOUNDS_MISSING;
}

static VgCount
get_greatest (const VgPainting *painting)
{
  return MAX (1, vg_grundy_get_greatest (painting->workings->grundy));
}

/* 0 is set off from the rest, because the player to move loses there. */
static VgColour
get_colour (const VgPainting *painting, const VgKey *key, double share)
{
  VgPalette palette = painting->draw->palette;
  VgColour paper = vg_palette_get_colour (palette, VG_ROLE_PAPER);
  VgColour deepest = vg_palette_get_heat (palette, palette == VG_PALETTE_BOOK ? -1 : 1);

  return vg_colour_mix (
      paper, deepest, share == 0 ? 0 : (0.2 + 0.8 * share) * (painting->label_size > 0 ? 0.5 : 1));
}

static VgShade
shade_number (const VgPainting *painting, VgState state, gpointer data)
{
  const VgShade *levels = data;
  int64_t number = get_number (painting, state), greatest = get_greatest (painting);

  if (number != VG_COUNT_UNKNOWN)
    return levels[MIN ((number * N_LEVELS + greatest - 1) / greatest, N_LEVELS)];
  return vg_bounds_are_missing (vg_painting_get_value (painting, state)) ? VG_ROLE_NONE
                                                                         : VG_ROLE_ENDLESS;
}

static void
tint (const VgPainting *painting)
{
  VgShade levels[N_LEVELS + 1];

  if (painting->workings->grundy == NULL)
    return;
  for (int level = 0; level <= N_LEVELS; level++)
    levels[level] = VG_SHADE_OF_COLOUR (get_colour (painting, NULL, (double) level / N_LEVELS));
  vg_grid_shade (painting, VG_LAYER_GRUNDY, 0, VG_GRID_PLAIN, shade_number, levels);
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  if (painting->workings->grundy == NULL)
    return;
  vg_keys_add (keys,
               (VgKey){ VG_KEY_BAR, .colour = get_colour, .scale = { 0, get_greatest (painting) } },
               _ ("Grundy value; at 0 the player to move loses"));
  if (vg_grundy_get_warning (painting->workings->grundy) != NULL)
    vg_keys_add_tint (keys, VG_ROLE_ENDLESS, _ ("no Grundy value"));
}

const VgLayerSpec vg_layer_grundy = {
  .layer = VG_LAYER_GRUNDY,
  .title = N_ ("Grundy values"),
  .description = N_ ("The size of the Nim heap that each node of a heap game is worth"),
  .traits = VG_TRAIT_TINTS,
  .applies = vg_grundy_check_game,
  .not_with_chance = N_ ("A game with chance has no Grundy values."),
  .work_out = work_out,
  .prepare = prepare,
  .read_number = read_number,
  .tint = tint,
  .explain = explain,
  .rank = 1,
};
