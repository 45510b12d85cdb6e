#include "core/document/edit/coordinates.h"

#include "core/document/edit/moves.h"
#include "core/document/edit/names.h"
#include "core/document/edit/private.h"

static gboolean
has_coordinate (const VgGame *game, int index)
{
  return index >= 0 && index < vg_game_count_coordinates (game);
}

VgGame *
vg_edit_add_coordinate (const VgGame *game, GError **error)
{
  g_autofree char *name = vg_edit_make_name (game, "tzuw");
  g_autoptr (VgGame) edited = vg_game_copy (game);

  if (vg_game_add_coordinate (edited, name, 0, error) == NULL)
    return NULL;
  vg_game_set_extent (edited, vg_game_count_columns (game), (VgExtent){ { 0, 10 } });
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_rename_coordinate (const VgGame *game, int index, const char *name, GError **error)
{
  g_return_val_if_fail (has_coordinate (game, index), NULL);

  g_autofree char *clean = vg_edit_clean_text (name);
  g_autoptr (VgGame) edited = vg_game_copy (game);

  if (g_str_equal (clean, game->coordinates[index].name))
    return vg_game_ref (game);
  if (!vg_coordinate_check_name (clean, error)
      || !vg_edit_follow_rename (edited, game->coordinates[index].name, clean, error))
    return NULL;
  vg_coordinate_set_name (&edited->coordinates[index], clean);
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_set_wrap (const VgGame *game, int index, gboolean wrap, GError **error)
{
  g_return_val_if_fail (has_coordinate (game, index), NULL);

  VgGame *edited = vg_game_copy (game);
  edited->sheets.wraps = (game->sheets.wraps & ~(1U << index)) | (wrap ? 1U << index : 0);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_every_step (const VgGame *game, int index, const VgFormula *step, GError **error)
{
  g_return_val_if_fail (has_coordinate (game, index), NULL);

  VgGame *edited = vg_game_copy (game);
  vg_edit_put_in_every_move (edited, VG_RULE_MORE + index, step);
  return vg_edit_finish (edited, error);
}

static void
remove_steps (VgGame *game, int index)
{
  VgRulePart first = VG_RULE_MORE + index, last = VG_RULE_MORE + VG_MAX_MORE - 1;
  g_autoptr (GPtrArray) rules = vg_edit_open_moves (game);

  for (guint i = 0; i < rules->len; i++)
    {
      VgFormula **steps = ((VgMoveRule *) rules->pdata[i])->formulas;
      vg_formula_unref (steps[first]);
      memmove (steps + first, steps + first + 1, (last - first) * sizeof (VgFormula *));
      steps[last] = NULL;
    }
}

static void
remove_ranges (VgGame *game, int index, int64_t value)
{
  g_autoptr (GPtrArray) before = vg_parts_share (game->regions);
  int last = vg_game_count_columns (game) - 1;

  g_ptr_array_set_size (game->regions, 0);
  for (guint i = 0; i < before->len; i++)
    {
      const VgRegion *old = before->pdata[i];
      if (!vg_range_contains (old->more[index], value))
        continue;
      VgRegion *region = vg_region_copy (old);
      for (int column = 2 + index; column < last; column++)
        vg_region_set_extent (region, column, vg_region_get_extent (old, column + 1));
      vg_region_set_extent (region, last, (VgExtent){ VG_RANGE_ALL });
      g_ptr_array_add (game->regions, region);
    }
}

static void
remove_column (VgGame *game, int index)
{
  int last = --game->sheets.count;
  guint below = (1U << index) - 1;

  g_free (game->coordinates[index].name);
  g_free (game->coordinates[index].step_name);
  g_free (game->coordinates[index].comment);
  for (int i = index; i < last; i++)
    {
      game->coordinates[i] = game->coordinates[i + 1];
      vg_game_set_extent (game, 2 + i, vg_game_get_extent (game, 3 + i));
    }
  game->coordinates[last] = (VgCoordinate){ 0 };
  vg_game_set_extent (game, 2 + last, (VgExtent){ 0 });
  game->sheets.wraps = (game->sheets.wraps & below) | (game->sheets.wraps >> 1 & ~below);
}

VgGame *
vg_edit_remove_coordinate (const VgGame *game, int index, int64_t value, GError **error)
{
  g_return_val_if_fail (has_coordinate (game, index), NULL);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  remove_steps (edited, index);
  remove_ranges (edited, index, value);
  remove_column (edited, index);
  if (!vg_edit_write_value (edited, game->coordinates[index].name, VG_WHOLE (value), error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

gboolean
vg_edit_is_coordinate_used (const VgGame *game, int index)
{
  const VgFormula *step = NULL;

  for (guint i = 0; i < game->regions->len; i++)
    if (!vg_range_equal (vg_game_get_region (game, i)->more[index], VG_RANGE_ALL))
      return TRUE;
  return !vg_edit_find_shared (game, -1, VG_RULE_MORE + index, &step) || step != NULL
         || vg_edit_is_name_used (game, game->coordinates[index].name);
}
