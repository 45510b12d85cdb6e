/* The ranges of a game, which follow its parameters. */

/* Past this the positions of the tokens cannot be numbered. Memory runs out far sooner. */
#define MOST_POSITIONS 1e18
#include "core/game/game.h"
#include "core/game/quilt.h"
#include "core/game/tokens.h"

#include <glib/gi18n.h>

static gboolean
resolve_column (VgGame *game, int column, VgNames *names, GError **error)
{
  VgExtent extent = vg_game_get_extent (game, column);
  int line = column < 2 ? game->lattice_line : game->coordinates[column - 2].line;

  if (!vg_extent_resolve (&extent, names, line, error))
    return FALSE;
  if (extent.range.low == -VG_UNBOUNDED || extent.range.high == VG_UNBOUNDED)
    return vg_fail (
        error, VG_ERROR_INVALID, line,
        column < 2
            ? _ ("the lattice needs both ends of each range; use “open” to let the world run on")
            : _ ("a coordinate needs both ends of its range, as in 0..20"));
  vg_game_set_extent (game, column, extent);
  return TRUE;
}

/* Copies the region only if a range changes. */
static gboolean
resolve_region (VgGame *game, guint index, VgNames *names, GError **error)
{
  for (int column = 0; column < vg_game_count_axes (game); column++)
    {
      VgRegion *region = game->regions->pdata[index];
      VgExtent before = vg_region_get_extent (region, column), extent = before;

      if (!vg_extent_resolve (&extent, names, region->line, error))
        return FALSE;
      if (vg_range_equal (extent.range, before.range))
        continue;
      game->regions->pdata[index] = vg_region_copy (region);
      vg_region_set_extent (game->regions->pdata[index], column, extent);
      vg_region_unref (region);
    }
  return TRUE;
}

static gboolean
check_sheets (const VgGame *game, GError **error)
{
  int widest = 0;

  if (vg_game_count_coordinates (game) == 0)
    return TRUE;
  for (int i = 1; i < game->sheets.count; i++)
    if (vg_range_size (game->sheets.ranges[i]) > vg_range_size (game->sheets.ranges[widest]))
      widest = i;
  if (vg_sheets_size (&game->sheets) > VG_MAX_SHEETS)
    return vg_fail (error, VG_ERROR_LIMIT, game->coordinates[widest].line,
                    _ ("the coordinates make %.15g sheets, and the limit is %d; shorten the range "
                       "of “%s”"),
                    vg_sheets_size (&game->sheets), VG_MAX_SHEETS, game->coordinates[widest].name);
  return vg_quilt_count_patches (&game->sheets, game->regions) <= VG_MAX_PATCHES
         || vg_fail (error, VG_ERROR_LIMIT, game->coordinates[widest].line,
                     _ ("too many sheets have regions of their own, past the limit of %d regions "
                        "in all; give the regions longer ranges, or use “where”"),
                     VG_MAX_PATCHES);
}

gboolean
vg_game_resolve (VgGame *game, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);

  for (int column = 0; column < vg_game_count_axes (game); column++)
    if (!resolve_column (game, column, names, error))
      return FALSE;
  for (guint i = 0; i < game->regions->len; i++)
    if (!resolve_region (game, i, names, error))
      return FALSE;
  vg_game_spread_tokens (game);
  if (vg_game_has_tokens (game) && vg_game_count_nodes (game) > MOST_POSITIONS)
    return vg_fail (error, VG_ERROR_LIMIT, game->lattice_line,
                    _ ("this map is far too large: the states multiply with every token, so one of "
                       "100 × 100 is large for two, and one of 20 × 20 for three"));
  return check_sheets (game, error);
}
