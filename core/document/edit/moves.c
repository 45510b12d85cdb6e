#include "core/document/edit/moves.h"

#include "core/document/edit/private.h"

#include <stdlib.h>
#include <string.h>

static gboolean
has_move (const VgGame *game, guint vectogram, guint move)
{
  return vectogram < game->vectograms->len
         && move < vg_game_get_vectogram (game, vectogram)->moves->len;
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

/* Puts the formula @text, which it takes, in *@holder. */
static gboolean
put_text (VgFormula **holder, char *text, GError **error)
{
  VgFormula *formula = vg_formula_parse (text, error);
  g_free (text);
  if (formula != NULL)
    vg_edit_put_formula (holder, formula);
  return formula != NULL;
}

/* Whether a term can be added to @text as it stands: no comparison or logic is outside brackets. */
static gboolean
is_sum (const char *text)
{
  g_autoptr (GString) outside = g_string_new (NULL);
  int depth = 0;

  for (const char *at = text; *at != '\0'; at++)
    {
      depth -= *at == ')';
      if (depth == 0)
        g_string_append_c (outside, *at);
      depth += *at == '(';
    }
  return !g_regex_match_simple ("[<>=≤≥≠]|\\b(and|or|not)\\b", outside->str, G_REGEX_CASELESS, 0);
}

/* Adds @by to the formula in *@holder. */
static gboolean
shift (VgFormula **holder, int64_t by, GError **error)
{
  g_autoptr (GMatchInfo) match = NULL;
  int64_t number = 0;

  if (by == 0)
    return TRUE;
  if (vg_formula_get_number (*holder, &number))
    return put_text (holder, g_strdup_printf ("%" PRId64, number + by), error);

  const char *text = vg_formula_get_text (*holder);
  g_autofree char *sum = is_sum (text) ? g_strdup (text) : g_strdup_printf ("(%s)", text);
  g_autoptr (GRegex) last_term = g_regex_new ("^(.*[\\w)]) *([-+]) *([0-9]{1,9})$", 0, 0, NULL);

  if (g_regex_match (last_term, sum, 0, &match))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);
      by += (parts[2][0] == '-' ? -1 : 1) * g_ascii_strtoll (parts[3], NULL, 10);
      sum[strlen (parts[1])] = '\0';
    }
  if (by == 0)
    return put_text (holder, g_steal_pointer (&sum), error);
  return put_text (holder, g_strdup_printf ("%s %c %lld", sum, by < 0 ? '-' : '+', llabs (by)),
                   error);
}

VgGame *
vg_edit_shift_move (const VgGame *game, guint vectogram, guint move, VgVec by, GError **error)
{
  g_return_val_if_fail (has_move (game, vectogram, move), NULL);

  if (by.x == 0 && by.y == 0)
    return vg_game_ref (game);

  g_autoptr (VgGame) edited = vg_game_copy (game);
  VgMoveRule *rule = vg_edit_unshare_move (vg_edit_unshare_vectogram (edited, vectogram), move);
  if (!shift (&rule->formulas[VG_RULE_DX], by.x, error)
      || !shift (&rule->formulas[VG_RULE_DY], by.y, error))
    return NULL;
  return vg_edit_finish (g_steal_pointer (&edited), error);
}

static gboolean
multiply_by_k (VgFormula **holder, GError **error)
{
  int64_t number = 0;

  if (!vg_formula_get_number (*holder, &number))
    return put_text (holder, g_strdup_printf ("k * (%s)", vg_formula_get_text (*holder)), error);
  if (number == 1 || number == -1)
    return put_text (holder, g_strdup (number < 0 ? "-k" : "k"), error);
  return number == 0 || put_text (holder, g_strdup_printf ("%" PRId64 " * k", number), error);
}

static gboolean
make_family (VgMoveRule *rule, GError **error)
{
  rule->formulas[VG_RULE_FROM] = vg_formula_new_number (1);
  rule->formulas[VG_RULE_TO] = vg_formula_new_number (3);
  rule->repeat = FALSE;
  return multiply_by_k (&rule->formulas[VG_RULE_DX], error)
         && multiply_by_k (&rule->formulas[VG_RULE_DY], error);
}

/* Works out the formula in *@holder if it comes to the same number everywhere. */
static void
fold (const VgGame *game, VgFormula **holder)
{
  gboolean varies = vg_formula_uses (*holder, "x") || vg_formula_uses (*holder, "y")
                    || vg_formula_uses (*holder, "mover");
  int64_t value = 0;

  for (guint i = 0; i < game->parameters->len; i++)
    varies = varies || vg_formula_uses (*holder, vg_game_get_parameter (game, i)->name);
  if (!varies
      && vg_game_evaluate (game, *holder, vg_state_make ((VgVec){ 0, 0 }, VG_FLAT, VG_E), 0, &value,
                           NULL))
    vg_edit_put_formula (holder, vg_formula_new_number (value));
}

static gboolean
keep_first_member (const VgGame *game, VgMoveRule *rule, GError **error)
{
  g_autofree char *first =
      g_strdup_printf ("(%s)", vg_formula_get_text (rule->formulas[VG_RULE_FROM]));

  vg_edit_put_formula (&rule->formulas[VG_RULE_FROM], NULL);
  vg_edit_put_formula (&rule->formulas[VG_RULE_TO], NULL);
  if (!vg_edit_replace_in_move (rule, "k", first, error))
    return FALSE;
  fold (game, &rule->formulas[VG_RULE_DX]);
  fold (game, &rule->formulas[VG_RULE_DY]);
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
