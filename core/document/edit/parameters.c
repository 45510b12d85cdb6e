#include "core/document/edit/parameters.h"

#include "core/document/edit/names.h"
#include "core/document/edit/private.h"

static void
put_slider (VgParameter *parameter, VgNumber min, VgNumber max)
{
  parameter->has_min = parameter->has_max = TRUE;
  parameter->min = min;
  parameter->max = max;
}

VgGame *
vg_edit_add_parameter (const VgGame *game, GError **error)
{
  g_autofree char *name = vg_edit_make_name (game, "abcdmnrstuvw");
  VgParameter *parameter = vg_parameter_new (name, VG_WHOLE (1));
  VgGame *edited = vg_game_copy (game);

  put_slider (parameter, VG_WHOLE (0), VG_WHOLE (10));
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
vg_edit_set_slider (const VgGame *game, guint index, VgNumber min, VgNumber max, GError **error)
{
  g_return_val_if_fail (index < game->parameters->len, NULL);

  VgGame *edited = vg_game_copy (game);
  put_slider (vg_edit_unshare_parameter (edited, index), min, max);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_set_slider_step (const VgGame *game, guint index, VgNumber step, GError **error)
{
  g_return_val_if_fail (index < game->parameters->len && step.units >= 0, NULL);

  VgGame *edited = vg_game_copy (game);
  vg_edit_unshare_parameter (edited, index)->step = step;
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_slide (const VgGame *game, guint index, VgNumber value, GError **error)
{
  g_return_val_if_fail (index < game->parameters->len, NULL);

  const VgParameter *before = vg_game_get_parameter (game, index);
  VgNumber step = vg_parameter_get_slider (before).step;
  VgGame *edited = vg_game_with_value (game, before->name, value, error);

  if (edited != NULL && !vg_number_is_whole (step)
      && vg_number_is_whole (vg_parameter_get_slider (vg_game_get_parameter (edited, index)).step))
    vg_edit_unshare_parameter (edited, index)->step = step;
  return edited;
}
