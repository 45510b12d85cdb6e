#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layers.h"
#include "core/figure/listing.h"

#include <glib/gi18n.h>

static gboolean
work_out (const VgWork *work, GError **error)
{
  /* A slice changes with every drag of a piece, so it is counted as it is drawn. */
  if (vg_game_has_tokens (vg_cache_get_game (work->cache)))
    return TRUE;
  work->workings->choices =
      vg_choice_map_find (work->cache, work->area, work->workings->sheet, work->context, error);
  return work->workings->choices != NULL;
}

static VgBounds
read_number (const VgPainting *painting, VgState state, VgBounds value)
{
  if (!painting->lists_moves)
    return VG_BOUNDS_MISSING;

  VgCountBounds count = vg_choices_count (vg_listing_get (painting, state));
  return count.low == VG_COUNT_UNKNOWN || count.high == 1 ? VG_BOUNDS_MISSING
                                                          : (VgBounds){ count.low, count.high };
}

/* @data is the workings' map, or NULL to count afresh. */
static VgShade
shade_choice (const VgPainting *painting, VgState state, gpointer data)
{
  if (vg_bounds_are_missing (vg_painting_get_value (painting, state)))
    return VG_ROLE_NONE;
  VgCount count = data == NULL ? vg_choices_count (vg_listing_get (painting, state)).low
                               : (VgCount) vg_choice_map_get (data, state);
  return count < 2 ? VG_ROLE_NONE : VG_ROLE_FEW + MIN (count, 4) - 2;
}

static void
tint (const VgPainting *painting)
{
  VgChoiceMap *map =
      vg_painting_is_on (painting, painting->workings->sheet) ? painting->workings->choices : NULL;
  gboolean afresh = (map == NULL || map->stride > 1) && painting->lists_moves;

  if (afresh || map != NULL)
    vg_grid_shade (painting, VG_LAYER_CHOICES, 0, VG_GRID_HALVES, shade_choice,
                   afresh ? NULL : map);
}

static gboolean
is_crowded (VgPainting *painting)
{
  return vg_painting_has_tokens (painting) && !painting->lists_moves;
}

static void
explain (const VgPainting *painting, GArray *keys)
{
  const char *ahead[VG_N_AHEAD] = { _ ("Along the paths where E is ahead"),
                                    _ ("Along the paths where P is ahead"),
                                    _ ("Along the drawn paths"), _ ("Along the unsettled paths") };
  /* Over other tints, a state with one optimal move has theirs. */
  gboolean alone = (painting->layers & vg_layers_with (VG_TRAIT_TINTS)
                    & ~(VG_LAYER_BIT (VG_LAYER_CHOICES) | VG_LAYER_BIT (VG_LAYER_LOSING)))
                   == 0;

  if (alone)
    vg_keys_add_tint (keys, VG_ROLE_PAPER, _ ("one optimal move"));
  vg_keys_add_tint (keys, VG_ROLE_FEW, alone ? "2" : _ ("2 optimal moves"));
  vg_keys_add_tint (keys, VG_ROLE_SOME, "3");
  vg_keys_add_tint (keys, VG_ROLE_MANY, _ ("4 or more"));
  vg_keys_add_halves (keys, painting);
  for (VgAhead who = 0; who < VG_N_AHEAD && vg_painting_shows (painting, VG_LAYER_PATHS); who++)
    {
      const VgFreedom *of = painting->workings->totals.of[who];

      if (of[VG_E].turns + of[VG_P].turns > 0)
        /* Translators: the numbers are how many of each player's turns offer a choice, of how many.
         */
        vg_keys_add (
            keys, (VgKey){ VG_KEY_NONE }, _ ("%s, turns with a choice: E %s of %s, P %s of %s"),
            ahead[who], vg_label_number (of[VG_E].with_choice).text,
            vg_label_number (of[VG_E].turns).text, vg_label_number (of[VG_P].with_choice).text,
            vg_label_number (of[VG_P].turns).text);
    }
}

const VgLayerSpec vg_layer_choices = {
  .layer = VG_LAYER_CHOICES,
  .title = N_ ("Freedom of choice"),
  .description = N_ ("How many optimal moves each player has"),
  .traits = VG_TRAIT_VALUES | VG_TRAIT_MOVES | VG_TRAIT_TINTS,
  .work_out = work_out,
  .read_number = read_number,
  .tint = tint,
  .is_crowded = is_crowded,
  .explain = explain,
  .rank = 12,
};
