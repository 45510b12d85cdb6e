#include "core/game/game.h"
#include "core/base/spelling.h"

#include <glib/gi18n.h>

static void
parameter_clear (VgParameter *parameter)
{
  g_free (parameter->name);
  g_free (parameter->comment);
}

static void
region_clear (VgRegion *region)
{
  vg_formula_unref (region->where);
  vg_formula_unref (region->payoff);
  g_free (region->vectogram);
  g_free (region->comment);
}

static void
move_rule_clear (VgMoveRule *rule)
{
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    vg_formula_unref (rule->formulas[part]);
  g_free (rule->comment);
}

static void
vectogram_clear (VgVectogram *vectogram)
{
  g_free (vectogram->name);
  g_ptr_array_unref (vectogram->moves);
  g_free (vectogram->comment);
}

static void
game_clear (VgGame *game)
{
  g_free (game->title);
  g_free (game->about);
  g_ptr_array_unref (game->parameters);
  g_ptr_array_unref (game->vectograms);
  g_ptr_array_unref (game->regions);
  g_free (game->comment);
}

VG_DEFINE_SHARED (VgParameter, vg_parameter, parameter_clear)
VG_DEFINE_SHARED (VgRegion, vg_region, region_clear)
VG_DEFINE_SHARED (VgMoveRule, vg_move_rule, move_rule_clear)
VG_DEFINE_SHARED (VgVectogram, vg_vectogram, vectogram_clear)
VG_DEFINE_SHARED (VgGame, vg_game, game_clear)

/* A new array, with the same way of dropping, that shares the parts. */
static GPtrArray *
share_parts (GPtrArray *parts)
{
  GPtrArray *copy = g_ptr_array_copy (parts, NULL, NULL);
  for (guint i = 0; i < copy->len; i++)
    copy->pdata[i] = g_atomic_rc_box_acquire (copy->pdata[i]);
  return copy;
}

VgParameter *
vg_parameter_new (const char *name, int64_t value)
{
  return vg_parameter_copy (&(VgParameter){ .name = (char *) name, .value = value });
}

VgParameter *
vg_parameter_copy (const VgParameter *parameter)
{
  VgParameter *copy = g_atomic_rc_box_new (VgParameter);
  *copy = *parameter;
  copy->name = g_strdup (parameter->name);
  copy->comment = g_strdup (parameter->comment);
  return copy;
}

VgRegion *
vg_region_new (VgRegionKind kind, VgRect rect)
{
  return vg_region_copy (&(VgRegion){ .kind = kind, .rect = rect });
}

VgRegion *
vg_region_copy (const VgRegion *region)
{
  VgRegion *copy = g_atomic_rc_box_new (VgRegion);
  *copy = *region;
  copy->where = vg_formula_ref (region->where);
  copy->payoff = vg_formula_ref (region->payoff);
  copy->vectogram = g_strdup (region->vectogram);
  copy->comment = g_strdup (region->comment);
  return copy;
}

VgMoveRule *
vg_move_rule_new (VgVec step)
{
  VgMoveRule *rule = g_atomic_rc_box_new0 (VgMoveRule);
  rule->formulas[VG_RULE_DX] = vg_formula_new_number (step.x);
  rule->formulas[VG_RULE_DY] = vg_formula_new_number (step.y);
  return rule;
}

VgMoveRule *
vg_move_rule_copy (const VgMoveRule *rule)
{
  VgMoveRule *copy = g_atomic_rc_box_new (VgMoveRule);
  *copy = *rule;
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    vg_formula_ref (copy->formulas[part]);
  copy->comment = g_strdup (rule->comment);
  return copy;
}

const char *
vg_rule_part_get_name (VgRulePart part)
{
  static const char *const names[VG_N_RULE_PARTS] = { "dx", "dy", "from", "to", "where" };
  return names[part];
}

VgScope
vg_move_rule_get_scope (const VgMoveRule *rule, VgRulePart part)
{
  gboolean is_end = part == VG_RULE_FROM || part == VG_RULE_TO;
  return rule->formulas[VG_RULE_FROM] != NULL && !is_end ? VG_SCOPE_FAMILY : VG_SCOPE_MOVER;
}

gboolean
vg_move_rule_uses (const VgMoveRule *rule, const char *name)
{
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (vg_formula_uses (rule->formulas[part], name))
      return TRUE;
  return FALSE;
}

VgVectogram *
vg_vectogram_new (const char *name, VgOwner owner)
{
  VgVectogram *vectogram = g_atomic_rc_box_new0 (VgVectogram);
  vectogram->name = g_strdup (name);
  vectogram->owner = owner;
  vectogram->moves = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_move_rule_unref);
  return vectogram;
}

VgVectogram *
vg_vectogram_copy (const VgVectogram *vectogram)
{
  VgVectogram *copy = g_atomic_rc_box_new (VgVectogram);
  *copy = *vectogram;
  copy->name = g_strdup (vectogram->name);
  copy->moves = share_parts (vectogram->moves);
  copy->comment = g_strdup (vectogram->comment);
  return copy;
}

VgGame *
vg_game_new (VgRect lattice)
{
  VgGame *game = g_atomic_rc_box_new0 (VgGame);
  game->title = g_strdup ("");
  game->about = g_strdup ("");
  game->lattice = lattice;
  game->objective = VG_OBJECTIVE_PAYOFF;
  game->parameters = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_parameter_unref);
  game->vectograms = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_vectogram_unref);
  game->regions = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_region_unref);
  return game;
}

VgGame *
vg_game_copy (const VgGame *game)
{
  VgGame *copy = g_atomic_rc_box_new (VgGame);
  *copy = *game;
  copy->title = g_strdup (game->title);
  copy->about = g_strdup (game->about);
  copy->parameters = share_parts (game->parameters);
  copy->vectograms = share_parts (game->vectograms);
  copy->regions = share_parts (game->regions);
  copy->comment = g_strdup (game->comment);
  return copy;
}

int
vg_game_find_parameter (const VgGame *game, const char *name)
{
  for (guint i = 0; i < game->parameters->len; i++)
    if (g_strcmp0 (vg_game_get_parameter (game, i)->name, name) == 0)
      return (int) i;
  return -1;
}

int
vg_game_find_vectogram (const VgGame *game, const char *name)
{
  for (guint i = 0; i < game->vectograms->len; i++)
    if (g_strcmp0 (vg_game_get_vectogram (game, i)->name, name) == 0)
      return (int) i;
  return -1;
}

const char *
vg_game_find_successor (const VgGame *before, const VgGame *after, const char *name)
{
  if (vg_game_find_parameter (after, name) >= 0)
    return name;

  int index = vg_game_find_parameter (before, name);
  if (index < 0 || before->parameters->len != after->parameters->len)
    return NULL;
  const char *other = vg_game_get_parameter (after, (guint) index)->name;
  return vg_game_find_parameter (before, other) < 0 ? other : NULL;
}

gboolean
vg_game_is_set_alike (const VgGame *a, const VgGame *b)
{
  if (!vg_rect_equal (a->lattice, b->lattice) || a->parameters->len != b->parameters->len)
    return FALSE;
  for (guint i = 0; i < a->parameters->len; i++)
    if (vg_game_get_parameter (a, i)->value != vg_game_get_parameter (b, i)->value)
      return FALSE;
  return TRUE;
}

VgRect
vg_game_get_world (const VgGame *game)
{
  return (VgRect){
    game->open & VG_SIDE_LEFT ? -VG_UNBOUNDED : game->lattice.x0,
    game->open & VG_SIDE_RIGHT ? VG_UNBOUNDED : game->lattice.x1,
    game->open & VG_SIDE_BOTTOM ? -VG_UNBOUNDED : game->lattice.y0,
    game->open & VG_SIDE_TOP ? VG_UNBOUNDED : game->lattice.y1,
  };
}

VgGame *
vg_game_with_area (const VgGame *game, VgRect area)
{
  VgGame *grown = vg_game_copy (game);
  grown->lattice = vg_rect_union (game->lattice, area);
  return grown;
}

static void
set_unknown_parameter (const VgGame *game, const char *name, GError **error)
{
  g_autofree const char **names = g_new0 (const char *, game->parameters->len + 1);
  for (guint i = 0; i < game->parameters->len; i++)
    names[i] = vg_game_get_parameter (game, i)->name;

  const char *nearest = vg_spelling_nearest (name, names);
  if (nearest != NULL)
    g_set_error (error, VG_ERROR, VG_ERROR_REQUEST,
                 _ ("the game has no parameter “%s”; did you mean “%s”?"), name, nearest);
  else
    g_set_error (error, VG_ERROR, VG_ERROR_REQUEST, _ ("the game has no parameter “%s”"), name);
}

VgGame *
vg_game_with_value (const VgGame *game, const char *name, int64_t value, GError **error)
{
  int index = vg_game_find_parameter (game, name);
  if (index < 0)
    {
      set_unknown_parameter (game, name, error);
      return NULL;
    }

  VgGame *changed = vg_game_copy (game);
  VgParameter *parameter = vg_parameter_copy (vg_game_get_parameter (game, (guint) index));
  parameter->value = value;
  vg_parameter_unref (g_ptr_array_index (changed->parameters, index));
  changed->parameters->pdata[index] = parameter;
  return changed;
}

GHashTable *
vg_game_index_values (const VgGame *game)
{
  GHashTable *index = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < game->parameters->len; i++)
    {
      VgParameter *parameter = g_ptr_array_index (game->parameters, i);
      g_hash_table_insert (index, parameter->name, &parameter->value);
    }
  return index;
}

GHashTable *
vg_game_index_owners (const VgGame *game)
{
  GHashTable *owners = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < game->vectograms->len; i++)
    {
      const VgVectogram *vectogram = vg_game_get_vectogram (game, i);
      g_hash_table_insert (owners, vectogram->name, GUINT_TO_POINTER (vectogram->owner));
    }
  return owners;
}

VgOwner
vg_region_get_players (GHashTable *owners, const VgRegion *region)
{
  if (region->kind != VG_REGION_ZONE)
    return 0;
  return GPOINTER_TO_UINT (g_hash_table_lookup (owners, region->vectogram));
}
