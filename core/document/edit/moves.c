#include "core/document/edit/moves.h"

#include "core/document/edit/names.h"
#include "core/document/edit/private.h"
#include "core/formula/program.h"

#include <glib/gi18n.h>

const VgMoveRule *
vg_edit_get_move (const VgGame *game, VgMovePath path)
{
  if (path.vectogram < 0 || path.vectogram >= (int) game->vectograms->len || path.move < 0
      || path.move >= (int) vg_game_get_vectogram (game, path.vectogram)->moves->len)
    return NULL;

  const VgMoveRule *rule =
      vg_vectogram_get_move (vg_game_get_vectogram (game, path.vectogram), path.move);
  if (path.outcome >= (int) vg_move_rule_count_outcomes (rule))
    return NULL;
  return path.outcome >= 0 ? vg_move_rule_get_outcome (rule, path.outcome) : rule;
}

guint
vg_edit_count_moves (const VgGame *game)
{
  guint count = 0;
  for (guint v = 0; v < game->vectograms->len; v++)
    count += vg_game_get_vectogram (game, v)->moves->len;
  return count;
}

static gboolean
is_same (const VgFormula *a, const VgFormula *b)
{
  int64_t first = 0, second = 0;

  if (vg_formula_get_number (a, &first) && vg_formula_get_number (b, &second))
    return first == second;
  return vg_formula_equal (a, b);
}

/* Whether @rule has the @part of *@first, which it becomes if there is none yet. */
static gboolean
agrees (const VgMoveRule *rule, VgRulePart part, const VgMoveRule **first)
{
  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    if (!agrees (vg_move_rule_get_outcome (rule, i), part, first))
      return FALSE;
  if (!vg_edit_has_part (rule, part))
    return TRUE;
  *first = *first != NULL ? *first : rule;
  return is_same (rule->formulas[part], (*first)->formulas[part]);
}

gboolean
vg_edit_find_shared (const VgGame *game, int vectogram, VgRulePart part, const VgFormula **shared)
{
  const VgMoveRule *first = NULL;

  *shared = NULL;
  for (guint v = 0; v < game->vectograms->len; v++)
    {
      const VgVectogram *each = vg_game_get_vectogram (game, v);
      for (guint i = 0; (vectogram < 0 || vectogram == (int) v) && i < each->moves->len; i++)
        if (!agrees (vg_vectogram_get_move (each, i), part, &first))
          return FALSE;
    }
  if (first != NULL && !is_same (first->formulas[part], NULL))
    *shared = first->formulas[part];
  return TRUE;
}

VgMoveRule *
vg_edit_new_move (const VgGame *game, guint vectogram, VgVec step)
{
  VgMoveRule *rule = vg_move_rule_new (step);
  int among = vg_game_get_vectogram (game, vectogram)->moves->len > 0 ? (int) vectogram : -1;
  const VgFormula *shared = NULL;

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    if (vg_edit_find_shared (game, among, VG_RULE_MORE + i, &shared)
        && vg_game_check_formula (game, shared, VG_SCOPE_MOVER, NULL))
      rule->formulas[VG_RULE_MORE + i] = vg_formula_ref (shared);
  return rule;
}

VgGame *
vg_edit_add_move (const VgGame *game, guint vectogram, const VgMoveRule *rule, GError **error)
{
  g_return_val_if_fail (vectogram < game->vectograms->len, NULL);

  VgGame *edited = vg_game_copy (game);
  g_ptr_array_add (vg_edit_unshare_vectogram (edited, vectogram)->moves, vg_move_rule_ref (rule));
  return vg_edit_finish (edited, error);
}

/* The array that holds @path, made ready to be changed, and the place in it. */
static GPtrArray *
unshare_siblings (VgGame *game, VgMovePath path, guint *index)
{
  *index = path.outcome >= 0 ? path.outcome : path.move;
  return path.outcome >= 0 ? vg_edit_unshare_path (game, vg_move_path_get_parent (path))->outcomes
                           : vg_edit_unshare_vectogram (game, path.vectogram)->moves;
}

VgGame *
vg_edit_set_move (const VgGame *game, VgMovePath path, const VgMoveRule *rule, GError **error)
{
  g_return_val_if_fail (vg_edit_get_move (game, path) != NULL, NULL);

  VgGame *edited = vg_game_copy (game);
  guint index;
  GPtrArray *siblings = unshare_siblings (edited, path, &index);
  vg_move_rule_unref (siblings->pdata[index]);
  siblings->pdata[index] = vg_move_rule_ref (rule);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_remove_move (const VgGame *game, VgMovePath path, GError **error)
{
  g_return_val_if_fail (vg_edit_get_move (game, path) != NULL, NULL);

  if (vg_move_rule_count_outcomes (vg_edit_get_move (game, vg_move_path_get_parent (path))) == 1)
    path.outcome = -1;

  VgGame *edited = vg_game_copy (game);
  guint index;
  GPtrArray *siblings = unshare_siblings (edited, path, &index);
  g_ptr_array_remove_index (siblings, index);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_shift_move (const VgGame *game, VgMovePath path, VgVec by, GError **error)
{
  g_return_val_if_fail (vg_edit_get_move (game, path) != NULL, NULL);

  if (by.x == 0 && by.y == 0)
    return vg_game_ref (game);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  g_autoptr (GPtrArray) rules = vg_edit_open_move (vg_edit_unshare_path (edited, path));
  for (guint i = 0; i < rules->len; i++)
    {
      VgMoveRule *rule = rules->pdata[i];
      if (vg_edit_has_part (rule, VG_RULE_DX)
          && (!vg_edit_shift_formula (&rule->formulas[VG_RULE_DX], by.x, error)
              || !vg_edit_shift_formula (&rule->formulas[VG_RULE_DY], by.y, error)))
        return NULL;
    }
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

static gboolean
multiply (VgFormula **holder, const char *name, GError **error)
{
  int64_t number = 0;

  if (!vg_formula_get_number (*holder, &number))
    return vg_edit_put_parsed (
        holder, g_strdup_printf ("%s * (%s)", name, vg_formula_get_text (*holder)), error);
  if (number == 1 || number == -1)
    return vg_edit_put_parsed (holder, g_strconcat (number < 0 ? "-" : "", name, NULL), error);
  return number == 0
         || vg_edit_put_parsed (holder, g_strdup_printf ("%" PRId64 " * %s", number, name), error);
}

static gboolean
grows_in_family (VgRulePart part)
{
  return vg_rule_part_is_step (part) || part == VG_RULE_COST;
}

static gboolean
make_family (const VgGame *game, VgMoveRule *rule, const char *name, GError **error)
{
  g_autoptr (GPtrArray) rules = vg_edit_open_move (rule);

  if (vg_edit_is_name_taken (game, name))
    return vg_fail (error, VG_ERROR_INVALID, 0,
                    _ ("a family of outcomes counts with “%s”, and the game gives that name to "
                       "something else; rename that first"),
                    name);
  rule->formulas[VG_RULE_FROM] = vg_formula_new_number (1);
  rule->formulas[VG_RULE_TO] = vg_formula_new_number (3);
  rule->repeat = FALSE;
  for (guint i = 0; i < rules->len; i++)
    for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
      if (grows_in_family (part)
          && !multiply (&((VgMoveRule *) rules->pdata[i])->formulas[part], name, error))
        return FALSE;
  return TRUE;
}

/* Works out the formula in *@holder if it comes to the same number everywhere. */
static void
fold (const VgGame *game, VgFormula **holder)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  gboolean varies = vg_formula_get_uses (*holder, names) != 0;
  int64_t value = 0;

  for (guint i = 0; i < game->parameters->len; i++)
    varies = varies || vg_formula_uses (*holder, vg_game_get_parameter (game, i)->name);
  for (guint i = 0; i < game->definitions->len; i++)
    varies = varies || vg_formula_uses (*holder, vg_game_get_definition (game, i)->name);
  if (!varies && vg_game_evaluate (game, *holder, VG_NOWHERE, 0, &value, NULL))
    vg_edit_put_formula (holder, vg_formula_new_number (value));
}

static gboolean
keep_first_member (const VgGame *game, VgMoveRule *rule, const char *name, GError **error)
{
  g_autofree char *first =
      g_strdup_printf ("(%s)", vg_formula_get_text (rule->formulas[VG_RULE_FROM]));

  vg_edit_put_formula (&rule->formulas[VG_RULE_FROM], NULL);
  vg_edit_put_formula (&rule->formulas[VG_RULE_TO], NULL);
  if (!vg_edit_is_name_taken (game, name)
      && (!vg_edit_check_direct (game, rule, name, error)
          || !vg_edit_replace_in_move (rule, name, first, error)))
    return FALSE;

  g_autoptr (GPtrArray) rules = vg_edit_open_move (rule);
  for (guint i = 0; i < rules->len; i++)
    for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
      {
        VgFormula **holder = &((VgMoveRule *) rules->pdata[i])->formulas[part];
        if (grows_in_family (part) && *holder != NULL)
          fold (game, holder);
      }
  return TRUE;
}

VgGame *
vg_edit_set_family (const VgGame *game, VgMovePath path, gboolean family, GError **error)
{
  g_return_val_if_fail (vg_edit_get_move (game, path) != NULL, NULL);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  VgMoveRule *rule = vg_edit_unshare_path (edited, path);
  const char *name = path.outcome >= 0 ? "j" : "k";
  if (family == (rule->formulas[VG_RULE_FROM] != NULL))
    return vg_game_ref (game);
  if (!(family ? make_family (game, rule, name, error)
               : keep_first_member (game, rule, name, error)))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}
