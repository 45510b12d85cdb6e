#include "core/game/parts.h"

static void
parameter_clear (VgParameter *parameter)
{
  g_free (parameter->name);
  g_free (parameter->comment);
}

static void
definition_clear (VgDefinition *definition)
{
  g_free (definition->name);
  g_strfreev (definition->arguments);
  vg_formula_unref (definition->formula);
  vg_table_unref (definition->table);
  g_free (definition->comment);
}

static void
region_clear (VgRegion *region)
{
  vg_ends_unref (&region->ends);
  vg_formula_unref (region->where);
  vg_formula_unref (region->payoff);
  g_free (region->vectogram);
  g_free (region->token);
  g_free (region->comment);
}

static void
move_rule_clear (VgMoveRule *rule)
{
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    vg_formula_unref (rule->formulas[part]);
  g_free (rule->name);
  g_clear_pointer (&rule->outcomes, g_ptr_array_unref);
  g_free (rule->comment);
}

static void
vectogram_clear (VgVectogram *vectogram)
{
  g_free (vectogram->name);
  g_ptr_array_unref (vectogram->moves);
  g_free (vectogram->comment);
}

VG_DEFINE_SHARED (VgParameter, vg_parameter, parameter_clear)
VG_DEFINE_SHARED (VgRegion, vg_region, region_clear)
VG_DEFINE_SHARED (VgMoveRule, vg_move_rule, move_rule_clear)
VG_DEFINE_SHARED (VgVectogram, vg_vectogram, vectogram_clear)
VG_DEFINE_SHARED (VgDefinition, vg_definition, definition_clear)

GPtrArray *
vg_parts_share (GPtrArray *parts)
{
  GPtrArray *copy = g_ptr_array_copy (parts, NULL, NULL);
  for (guint i = 0; i < copy->len; i++)
    copy->pdata[i] = g_atomic_rc_box_acquire (copy->pdata[i]);
  return copy;
}

VgParameter *
vg_parameter_new (const char *name, VgNumber value)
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

VgDefinition *
vg_definition_new (const char *name, const VgFormula *formula, const VgTable *table)
{
  return vg_definition_copy (&(VgDefinition){ (char *) name, (char *[]){ NULL },
                                              (VgFormula *) formula, (VgTable *) table });
}

VgDefinition *
vg_definition_copy (const VgDefinition *definition)
{
  VgDefinition *copy = g_atomic_rc_box_new (VgDefinition);
  *copy = (VgDefinition){ g_strdup (definition->name),
                          g_strdupv (definition->arguments),
                          vg_formula_ref (definition->formula),
                          vg_table_ref (definition->table),
                          definition->line,
                          g_strdup (definition->comment) };
  return copy;
}

VgRegion *
vg_region_new (VgRegionKind kind, VgRect rect)
{
  VgRegion region = { .kind = kind, .rect = rect };
  for (int i = 0; i < VG_MAX_MORE; i++)
    region.more[i] = VG_RANGE_ALL;
  return vg_region_copy (&region);
}

VgRegion *
vg_region_copy (const VgRegion *region)
{
  VgRegion *copy = g_atomic_rc_box_new (VgRegion);
  *copy = *region;
  vg_ends_ref (&copy->ends);
  copy->where = vg_formula_ref (region->where);
  copy->payoff = vg_formula_ref (region->payoff);
  copy->vectogram = g_strdup (region->vectogram);
  copy->token = g_strdup (region->token);
  copy->comment = g_strdup (region->comment);
  return copy;
}

gboolean
vg_region_is_on (const VgRegion *region, VgSheet sheet)
{
  for (int i = 0; i < sheet.count; i++)
    if (!vg_range_contains (region->more[i], sheet.at[i]))
      return FALSE;
  return TRUE;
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
  copy->name = g_strdup (rule->name);
  copy->outcomes = rule->outcomes != NULL ? vg_parts_share (rule->outcomes) : NULL;
  copy->comment = g_strdup (rule->comment);
  return copy;
}

void
vg_move_rule_take_outcome (VgMoveRule *rule, VgMoveRule *outcome)
{
  if (rule->outcomes == NULL)
    rule->outcomes = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_move_rule_unref);
  g_ptr_array_add (rule->outcomes, outcome);
}

VgScope
vg_move_rule_get_scope (const VgMoveRule *rule, const VgMoveRule *parent, VgRulePart part)
{
  gboolean in_family =
      rule->formulas[VG_RULE_FROM] != NULL && part != VG_RULE_FROM && part != VG_RULE_TO;
  gboolean has_k = parent != NULL ? parent->formulas[VG_RULE_FROM] != NULL : in_family;

  if (parent != NULL && in_family)
    return has_k ? VG_SCOPE_BOTH_FAMILIES : VG_SCOPE_OUTCOMES;
  return has_k ? VG_SCOPE_FAMILY : VG_SCOPE_MOVER;
}

gboolean
vg_move_rule_uses (const VgMoveRule *rule, const char *name)
{
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (vg_formula_uses (rule->formulas[part], name))
      return TRUE;
  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    if (vg_move_rule_uses (vg_move_rule_get_outcome (rule, i), name))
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
  copy->moves = vg_parts_share (vectogram->moves);
  copy->comment = g_strdup (vectogram->comment);
  return copy;
}
