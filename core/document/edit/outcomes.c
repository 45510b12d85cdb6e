#include "core/document/edit/outcomes.h"

#include "core/document/edit/private.h"

#include <glib/gi18n.h>

static char *
make_name (const VgVectogram *vectogram)
{
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  /* Translators: the name of a new chance move; one word. */
  char *name = g_strdup (_ ("roll"));

  for (guint i = 0; i < vectogram->moves->len; i++)
    if (vg_vectogram_get_move (vectogram, i)->name != NULL)
      g_hash_table_add (taken, vg_vectogram_get_move (vectogram, i)->name);
  for (guint number = 2; g_hash_table_contains (taken, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s%u", _ ("roll"), number);
    }
  return name;
}

/* Hands the step of @from to @to, which has none. */
static void
pass_step (VgMoveRule *from, VgMoveRule *to)
{
  for (VgRulePart part = 0; vg_rule_part_is_step (part); part++)
    vg_edit_put_formula (&to->formulas[part], g_steal_pointer (&from->formulas[part]));
  to->again = from->again;
  from->again = FALSE;
}

static gboolean
has_step (const VgMoveRule *rule, VgVec step)
{
  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    {
      const VgMoveRule *outcome = vg_move_rule_get_outcome (rule, i);
      VgVec own;

      if (vg_formula_get_number (outcome->formulas[VG_RULE_DX], &own.x)
          && vg_formula_get_number (outcome->formulas[VG_RULE_DY], &own.y)
          && vg_vec_equal (own, step))
        return TRUE;
    }
  return FALSE;
}

static VgVec
choose_step (const VgMoveRule *rule)
{
  static const VgVec steps[] = { { 0, 0 },   { -1, 0 }, { 0, -1 }, { 1, 0 }, { 0, 1 },
                                 { -1, -1 }, { 1, -1 }, { 1, 1 },  { -1, 1 } };
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (steps) && has_step (rule, steps[i]))
    i++;
  return steps[i];
}

static gboolean
always_moves_again (const VgMoveRule *rule)
{
  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    if (!vg_move_rule_get_outcome (rule, i)->again)
      return FALSE;
  return TRUE;
}

VgGame *
vg_edit_add_outcome (const VgGame *game, VgMovePath path, const VgVec *step, GError **error)
{
  g_return_val_if_fail (vg_edit_get_move (game, path) != NULL, NULL);

  if (vg_edit_get_move (game, path)->repeat)
    {
      vg_fail (error, VG_ERROR_INVALID, 0,
               _ ("a repeating move cannot be split by chance; make it a family first"));
      return NULL;
    }

  VgGame *edited = vg_game_copy (game);
  VgMoveRule *rule = vg_edit_unshare_path (edited, vg_move_path_get_parent (path));
  if (rule->outcomes == NULL)
    {
      VgMoveRule *first = vg_move_rule_new ((VgVec){ 0, 0 });

      pass_step (rule, first);
      vg_move_rule_take_outcome (rule, first);
      rule->name = make_name (vg_game_get_vectogram (game, path.vectogram));
    }

  VgMoveRule *outcome =
      vg_edit_new_move (game, path.vectogram, step != NULL ? *step : choose_step (rule));
  outcome->again = always_moves_again (rule);
  vg_move_rule_take_outcome (rule, outcome);
  return vg_edit_finish (edited, error);
}

/* Puts *@holder, @sign and @other in *@holder. Either formula may be NULL. */
static gboolean
join (VgFormula **holder, const char *sign, const VgFormula *other, GError **error)
{
  if (*holder != NULL && other != NULL)
    return vg_edit_put_parsed (holder,
                               g_strdup_printf ("(%s) %s (%s)", vg_formula_get_text (*holder), sign,
                                                vg_formula_get_text (other)),
                               error);
  if (other != NULL)
    *holder = vg_formula_ref (other);
  return TRUE;
}

static gboolean
add_cost (VgFormula **holder, const VgFormula *extra, GError **error)
{
  int64_t number = 0;

  return vg_formula_get_number (extra, &number) ? vg_edit_shift_formula (holder, number, error)
                                                : join (holder, "+", extra, error);
}

VgGame *
vg_edit_make_plain (const VgGame *game, VgMovePath path, GError **error)
{
  path.outcome = MAX (path.outcome, 0);
  g_return_val_if_fail (vg_edit_get_move (game, path) != NULL, NULL);

  g_autoptr (VgGame) single = vg_edit_set_family (game, path, FALSE, error);
  if (single == NULL)
    return NULL;

  g_autoptr (VgGame) edited = vg_game_copy (single);
  g_autoptr (VgMoveRule) kept = vg_move_rule_copy (vg_edit_get_move (single, path));
  VgMoveRule *rule = vg_edit_unshare_path (edited, vg_move_path_get_parent (path));

  g_clear_pointer (&rule->name, g_free);
  g_clear_pointer (&rule->outcomes, g_ptr_array_unref);
  pass_step (kept, rule);
  if (!join (&rule->formulas[VG_RULE_WHERE], "and", kept->formulas[VG_RULE_WHERE], error)
      || !add_cost (&rule->formulas[VG_RULE_COST], kept->formulas[VG_RULE_COST], error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

VgGame *
vg_edit_rename_move (const VgGame *game, VgMovePath path, const char *name, GError **error)
{
  g_return_val_if_fail (vg_edit_get_move (game, path) != NULL, NULL);

  g_autofree char *clean = vg_edit_clean_text (name);
  VgGame *edited = vg_game_copy (game);

  vg_edit_put_text (&vg_edit_unshare_path (edited, vg_move_path_get_parent (path))->name, clean);
  return vg_edit_finish (edited, error);
}
