#include "core/document/edit/moves.h"

#include "core/document/edit/names.h"
#include "core/document/edit/private.h"
#include "core/formula/program.h"

static gboolean
has_move (const VgGame *game, guint vectogram, guint move)
{
  return vectogram < game->vectograms->len
         && move < vg_game_get_vectogram (game, vectogram)->moves->len;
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

gboolean
vg_edit_find_shared (const VgGame *game, int vectogram, VgRulePart part, const VgFormula **shared)
{
  const VgMoveRule *first = NULL;

  *shared = NULL;
  for (guint v = 0; v < game->vectograms->len; v++)
    {
      const VgVectogram *each = vg_game_get_vectogram (game, v);
      for (guint i = 0; (vectogram < 0 || vectogram == (int) v) && i < each->moves->len; i++)
        {
          const VgMoveRule *rule = vg_vectogram_get_move (each, i);
          first = first != NULL ? first : rule;
          if (!is_same (rule->formulas[part], first->formulas[part]))
            return FALSE;
        }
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

VgGame *
vg_edit_set_move (const VgGame *game, guint vectogram, guint move, const VgMoveRule *rule,
                  GError **error)
{
  g_return_val_if_fail (has_move (game, vectogram, move), NULL);

  VgGame *edited = vg_game_copy (game);
  GPtrArray *moves = vg_edit_unshare_vectogram (edited, vectogram)->moves;
  vg_move_rule_unref (moves->pdata[move]);
  moves->pdata[move] = vg_move_rule_ref (rule);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_remove_move (const VgGame *game, guint vectogram, guint move, GError **error)
{
  g_return_val_if_fail (has_move (game, vectogram, move), NULL);

  VgGame *edited = vg_game_copy (game);
  g_ptr_array_remove_index (vg_edit_unshare_vectogram (edited, vectogram)->moves, move);
  return vg_edit_finish (edited, error);
}

VgGame *
vg_edit_shift_move (const VgGame *game, guint vectogram, guint move, VgVec by, GError **error)
{
  g_return_val_if_fail (has_move (game, vectogram, move), NULL);

  if (by.x == 0 && by.y == 0)
    return vg_game_ref (game);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  VgMoveRule *rule = vg_edit_unshare_move (vg_edit_unshare_vectogram (edited, vectogram), move);
  if (!vg_edit_shift_formula (&rule->formulas[VG_RULE_DX], by.x, error)
      || !vg_edit_shift_formula (&rule->formulas[VG_RULE_DY], by.y, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

static gboolean
multiply_by_k (VgFormula **holder, GError **error)
{
  int64_t number = 0;

  if (!vg_formula_get_number (*holder, &number))
    return vg_edit_put_parsed (holder, g_strdup_printf ("k * (%s)", vg_formula_get_text (*holder)),
                               error);
  if (number == 1 || number == -1)
    return vg_edit_put_parsed (holder, g_strdup (number < 0 ? "-k" : "k"), error);
  return number == 0
         || vg_edit_put_parsed (holder, g_strdup_printf ("%" PRId64 " * k", number), error);
}

static gboolean
grows_with_k (VgRulePart part)
{
  return vg_rule_part_is_step (part) || part == VG_RULE_COST;
}

static gboolean
make_family (VgMoveRule *rule, GError **error)
{
  rule->formulas[VG_RULE_FROM] = vg_formula_new_number (1);
  rule->formulas[VG_RULE_TO] = vg_formula_new_number (3);
  rule->repeat = FALSE;
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (grows_with_k (part) && !multiply_by_k (&rule->formulas[part], error))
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
keep_first_member (const VgGame *game, VgMoveRule *rule, GError **error)
{
  g_autofree char *first =
      g_strdup_printf ("(%s)", vg_formula_get_text (rule->formulas[VG_RULE_FROM]));

  if (!vg_edit_check_direct (game, rule, "k", error))
    return FALSE;
  vg_edit_put_formula (&rule->formulas[VG_RULE_FROM], NULL);
  vg_edit_put_formula (&rule->formulas[VG_RULE_TO], NULL);
  if (!vg_edit_replace_in_move (rule, "k", first, error))
    return FALSE;
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (grows_with_k (part) && rule->formulas[part] != NULL)
      fold (game, &rule->formulas[part]);
  return TRUE;
}

VgGame *
vg_edit_set_family (const VgGame *game, guint vectogram, guint move, gboolean family,
                    GError **error)
{
  g_return_val_if_fail (has_move (game, vectogram, move), NULL);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  VgMoveRule *rule = vg_edit_unshare_move (vg_edit_unshare_vectogram (edited, vectogram), move);
  if (family == (rule->formulas[VG_RULE_FROM] != NULL))
    return vg_game_ref (game);
  if (!(family ? make_family (rule, error) : keep_first_member (game, rule, error)))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}
