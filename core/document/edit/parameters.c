#include "core/document/edit/parameters.h"

#include "core/document/edit/names.h"
#include "core/document/edit/private.h"

static void
put_slider (VgParameter *parameter, int64_t min, int64_t max)
{
  parameter->has_min = parameter->has_max = TRUE;
  parameter->min = min;
  parameter->max = max;
}

VgGame *
vg_edit_add_parameter (const VgGame *game, GError **error)
{
  g_autofree char *name = vg_edit_make_name (game, "abcdmnrstuvw");
  VgParameter *parameter = vg_parameter_new (name, 1);
  VgGame *edited = vg_game_copy (game);

  put_slider (parameter, 0, 10);
  g_ptr_array_add (edited->parameters, parameter);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_rename_parameter (const VgGame *game, guint index, const char *name, GError **error)
{
  g_return_val_if_fail (index < game->parameters->len, NULL);

  g_autofree char *clean = vg_edit_clean_text (name);
  g_autoptr (VgGame) edited = vg_game_copy (game);
  const char *old = vg_game_get_parameter (game, index)->name;

  if (g_str_equal (clean, old))
    return vg_game_ref (game);
  if (!vg_formula_check_name (clean, FALSE, error)
      || !vg_edit_follow_rename (edited, old, clean, error))
    return NULL;
  vg_edit_put_text (&vg_edit_unshare_parameter (edited, index)->name, clean);
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_remove_parameter (const VgGame *game, guint index, GError **error)
{
  g_return_val_if_fail (index < game->parameters->len, NULL);

  const VgParameter *parameter = vg_game_get_parameter (game, index);
  g_autoptr (VgGame) edited = vg_game_copy (game);

  if (!vg_edit_write_value (edited, parameter->name, parameter->value, error))
    return NULL;
  g_ptr_array_remove_index (edited->parameters, index);
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_set_slider (const VgGame *game, guint index, int64_t min, int64_t max, GError **error)
{
  g_return_val_if_fail (index < game->parameters->len, NULL);

  VgGame *edited = vg_game_copy (game);
  put_slider (vg_edit_unshare_parameter (edited, index), min, max);
  return vg_edit_finish (edited, error);
}

/* The least power of ten, from 10 on, that is no smaller than @value. */
static int64_t
round_up (int64_t value)
{
  int64_t round = 10;
  while (round < value && round <= INT64_MAX / 10)
    round *= 10;
  return MAX (round, value);
}

void
vg_parameter_get_slider (const VgParameter *parameter, int64_t *min, int64_t *max)
{
  int64_t low = parameter->has_max ? MIN (parameter->value, parameter->max) : parameter->value;
  int64_t high = parameter->has_min ? MAX (parameter->value, parameter->min) : parameter->value;

  *min = low < 0 ? -round_up (-MAX (low, -INT64_MAX)) : 0;
  *max = round_up (high);
  if (parameter->has_min)
    *min = parameter->min;
  if (parameter->has_max)
    *max = parameter->max;
}
