#include "core/analysis/compare.h"
#include "core/figure/grid.h"
#include "core/figure/keys.h"
#include "core/figure/layer.h"

#include <glib/gi18n.h>

static const char *
get_obstacle (const VgSolution *reference, const VgSolution *solution)
{
  if (reference == NULL)
    return _ ("There is no reference solution to compare with.");
  return vg_compare_get_obstacle (vg_solution_get_game (reference),
                                  vg_solution_get_game (solution));
}

static gboolean
work_out (const VgWork *work, GError **error)
{
  const char *obstacle = get_obstacle (work->workings->reference, work->workings->solution);

  return obstacle == NULL || vg_fail (error, VG_ERROR_REQUEST, 0, "%s", obstacle);
}

static gboolean
prepare (VgPainting *painting)
{
  if (painting->solution == NULL
      || get_obstacle (painting->workings->reference, painting->solution) != NULL)
    return FALSE;
  /* Changes are drawn in the colours that these would use for who wins. */
  painting->layers &= ~(VG_LAYER_BIT (VG_LAYER_HEAT) | VG_LAYER_BIT (VG_LAYER_REGIONS));
  return TRUE;
}

static VgBounds
read_number (const VgPainting *painting, VgState state, VgBounds value)
{
  VgChange change = vg_compare_state (painting->workings->reference, painting->solution, state);

  if (change.kind == VG_CHANGE_UNSETTLED)
    return (VgBounds){ -VG_INFINITY, VG_INFINITY };
  return change.has_difference && change.difference != 0 ? vg_bounds_exactly (change.difference)
                                                         : VG_BOUNDS_MISSING;
}

static VgShade
shade_change (const VgPainting *painting, VgState state, gpointer data)
{
  VgChange change = vg_compare_state (painting->workings->reference, painting->solution, state);

  if (change.kind == VG_CHANGE_RAISED)
    return change.winner_changed ? VG_ROLE_E_SHADE : VG_ROLE_E_TINT;
  if (change.kind == VG_CHANGE_LOWERED)
    return change.winner_changed ? VG_ROLE_P_SHADE : VG_ROLE_P_TINT;
  return VG_ROLE_NONE;
}

static void
tint (const VgPainting *painting)
{

  vg_grid_shade (painting, VG_LAYER_COMPARE, 0, VG_GRID_HALVES, shade_change, NULL);
}

static void
explain (const VgPainting *painting, GArray *keys)
{

  vg_keys_add_tint (keys, VG_ROLE_E_TINT, _ ("better for E"));
  vg_keys_add_tint (keys, VG_ROLE_E_SHADE, _ ("the result turns to E"));
  vg_keys_add_tint (keys, VG_ROLE_P_TINT, _ ("better for P"));
  vg_keys_add_tint (keys, VG_ROLE_P_SHADE, _ ("the result turns to P"));
  if (painting->numbers == VG_LAYER_COMPARE && painting->label_size > 0)
    vg_keys_add (keys, (VgKey){ VG_KEY_TEXT, { VG_ROLE_INK }, .sample = "+2" },
                 _ ("change in value; ? if not settled"));
  vg_keys_add_halves (keys, painting);
}

const VgLayerSpec vg_layer_compare = {
  .layer = VG_LAYER_COMPARE,
  .title = N_ ("Changes"),
  .description = N_ ("Where the values and the winner differ from the reference"),
  .traits = VG_TRAIT_TINTS | VG_TRAIT_FOREIGN,
  .work_out = work_out,
  .prepare = prepare,
  .read_number = read_number,
  .tint = tint,
  .explain = explain,
  .rank = 11,
};
