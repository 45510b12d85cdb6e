#include "core/document/edit/parameters.h"

#include "core/document/edit/private.h"

#include <glib/gi18n.h>

static char *
make_name (const VgGame *game)
{
  static const char letters[] = "abcdmnrstuvw";
  const guint count = sizeof letters - 1;

  for (guint i = 0;; i++)
    {
      g_autofree char *name =
          i < count ? g_strndup (&letters[i], 1) : g_strdup_printf ("a%u", i - count + 2);
      if (vg_game_find_parameter (game, name) < 0)
        return g_steal_pointer (&name);
    }
}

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
  g_autofree char *name = make_name (game);
  VgParameter *parameter = vg_parameter_new (name, 1);
  VgGame *edited = vg_game_copy (game);

  put_slider (parameter, 0, 10);
  g_ptr_array_add (edited->parameters, parameter);
  return vg_edit_finish (edited, error);
}

static gboolean
replace_in_vectogram (VgGame *game, guint index, const char *name, const char *replacement,
                      GError **error)
{
  VgVectogram *own = NULL;

  for (guint i = 0; i < vg_game_get_vectogram (game, index)->moves->len; i++)
    {
      if (!vg_move_rule_uses (vg_vectogram_get_move (vg_game_get_vectogram (game, index), i), name))
        continue;
      if (own == NULL)
        own = vg_edit_unshare_vectogram (game, index);
      if (!vg_edit_replace_in_move (vg_edit_unshare_move (own, i), name, replacement, error))
        return FALSE;
    }
  return TRUE;
}

/* Rewrites the formulas of the unshared @game. */
static gboolean
replace_everywhere (VgGame *game, const char *name, const char *replacement, GError **error)
{
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      if (!vg_formula_uses (region->where, name) && !vg_formula_uses (region->payoff, name))
        continue;
      VgRegion *own = vg_region_copy (region);
      vg_edit_put_region (game, i, own);
      if (!vg_edit_replace_name (&own->where, name, replacement, error)
          || !vg_edit_replace_name (&own->payoff, name, replacement, error))
        return FALSE;
    }
  for (guint i = 0; i < game->vectograms->len; i++)
    if (!replace_in_vectogram (game, i, name, replacement, error))
      return FALSE;
  return TRUE;
}

VgGame *
vg_edit_rename_parameter (const VgGame *game, guint index, const char *name, GError **error)
{
  g_return_val_if_fail (index < game->parameters->len, NULL);

  g_autofree char *clean = vg_edit_clean_text (name);
  int holder = vg_game_find_parameter (game, clean);

  if (holder == (int) index)
    return vg_game_ref (game);
  if (holder >= 0)
    {
      g_set_error (error, VG_ERROR, VG_ERROR_INVALID, _ ("Another parameter is called “%s”"),
                   clean);
      return NULL;
    }
  if (!vg_formula_check_name (clean, FALSE, error))
    return NULL;

  g_autoptr (VgGame) edited = vg_game_copy (game);
  if (!replace_everywhere (edited, vg_game_get_parameter (game, index)->name, clean, error))
    return NULL;
  VgParameter *renamed = vg_edit_unshare_parameter (edited, index);
  g_free (renamed->name);
  renamed->name = g_steal_pointer (&clean);
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_remove_parameter (const VgGame *game, guint index, GError **error)
{
  g_return_val_if_fail (index < game->parameters->len, NULL);

  const VgParameter *parameter = vg_game_get_parameter (game, index);
  g_autofree char *value =
      g_strdup_printf (parameter->value < 0 ? "(%" PRId64 ")" : "%" PRId64, parameter->value);
  g_autoptr (VgGame) edited = vg_game_copy (game);

  if (!replace_everywhere (edited, parameter->name, value, error))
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
