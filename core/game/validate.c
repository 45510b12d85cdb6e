/* What can be checked of a game without visiting its nodes. */
#include "core/base/spelling.h"
#include "core/formula/program.h"
#include "core/game/validate-private.h"

#include <glib/gi18n.h>

typedef struct
{
  int64_t limit;
  const char *what;
} Bound;

static const Bound no_bound = { INT64_MAX },
                   step_bound = { VG_MAX_STEP, N_ ("the move component") },
                   payoff_bound = { VG_MAX_PAYOFF, N_ ("the payoff") },
                   cost_bound = { VG_MAX_PAYOFF, N_ ("the cost") };

/* A plain number is held to its bound at once; any other formula only where it applies. */
static gboolean
check_formula (const VgFormula *formula, VgNames *names, VgScope scope, Bound bound, int line,
               GError **error)
{
  int64_t number;
  if (vg_formula_get_number (formula, &number))
    return (number >= -bound.limit && number <= bound.limit)
           || vg_fail (error, VG_ERROR_LIMIT, line,
                       /* Translators: %s is "the payoff", "the cost" or "the move component". */
                       _ ("%s %" PRId64 " is past the limit of ±%" PRId64), _ (bound.what), number,
                       bound.limit);
  g_autofree VgProgram *program = vg_program_new (formula, names, scope, line, error);
  return program != NULL;
}

static gboolean
check_real_formula (const VgFormula *formula, VgNames *names, VgScope scope, int line,
                    GError **error)
{
  g_autofree VgProgram *program = vg_program_new_real (formula, names, scope, line, error);
  return program != NULL;
}

static gboolean
check_repeat (const VgGame *game, const VgMoveRule *rule, GError **error)
{
  for (int i = 0; rule->repeat && i < vg_game_count_coordinates (game); i++)
    {
      int64_t step;
      if ((game->sheets.wraps & 1U << i) != 0
          && !(vg_formula_get_number (rule->formulas[VG_RULE_MORE + i], &step) && step == 0))
        return vg_fail (error, VG_ERROR_INVALID, rule->line,
                        _ ("a repeating move cannot change “%s”, which wraps round; use a family "
                           "with “from” and “to”"),
                        game->coordinates[i].name);
    }
  return TRUE;
}

/* @parent is NULL, or the chance move of which @rule is an outcome. */
static gboolean
check_move (const VgGame *game, const VgMoveRule *rule, const VgMoveRule *parent, VgNames *names,
            GError **error)
{
  if ((rule->formulas[VG_RULE_FROM] == NULL) != (rule->formulas[VG_RULE_TO] == NULL))
    return vg_fail (error, VG_ERROR_INVALID, rule->line,
                    parent != NULL ? _ ("a family of outcomes needs both “from” and “to”")
                                   : _ ("a family of moves needs both “from” and “to”"));
  if (rule->formulas[VG_RULE_COST] != NULL && !game->objective->has_costs)
    return vg_fail (error, VG_ERROR_INVALID, rule->line,
                    _ ("a move has a cost only under objective=\"cost\"; choose that objective, or "
                       "remove the cost"));
  for (VgRulePart part = 0; part < VG_RULE_WEIGHT; part++)
    {
      Bound bound = vg_rule_part_is_step (part) ? step_bound
                    : part == VG_RULE_COST      ? cost_bound
                                                : no_bound;
      if (!check_formula (rule->formulas[part], names, vg_move_rule_get_scope (rule, parent, part),
                          bound, rule->line, error))
        return FALSE;
    }
  for (guint i = 0; i < vg_move_rule_count_outcomes (rule); i++)
    if (!check_move (game, vg_move_rule_get_outcome (rule, i), rule, names, error))
      return FALSE;
  if (parent != NULL)
    return check_real_formula (rule->formulas[VG_RULE_WEIGHT], names,
                               vg_move_rule_get_scope (rule, parent, VG_RULE_WEIGHT), rule->line,
                               error);
  return check_repeat (game, rule, error);
}

/* Adds the name to @seen. */
static gboolean
check_vectogram (const VgGame *game, const VgVectogram *vectogram, GHashTable *seen, VgNames *names,
                 GError **error)
{
  if (vectogram->name == NULL || *vectogram->name == '\0')
    return vg_fail (error, VG_ERROR_INVALID, vectogram->line, _ ("a vectogram needs a name"));
  if (!g_hash_table_add (seen, vectogram->name))
    return vg_fail (error, VG_ERROR_INVALID, vectogram->line,
                    _ ("there is already a vectogram called “%s”"), vectogram->name);

  g_autoptr (GHashTable) called = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < vectogram->moves->len; i++)
    if (!vg_game_check_chance (game, vg_vectogram_get_move (vectogram, i), called, error)
        || !check_move (game, vg_vectogram_get_move (vectogram, i), NULL, names, error))
      return FALSE;
  return TRUE;
}

static gboolean
refuse_zone (const VgGame *game, const VgRegion *zone, GError **error)
{
  if (zone->vectogram == NULL)
    return vg_fail (error, VG_ERROR_INVALID, zone->line,
                    _ ("a zone needs the name of a vectogram"));

  g_autofree const char **names = g_new0 (const char *, game->vectograms->len + 1);
  for (guint i = 0; i < game->vectograms->len; i++)
    names[i] = vg_game_get_vectogram (game, i)->name;
  const char *nearest = vg_spelling_nearest (zone->vectogram, names);
  if (nearest != NULL)
    return vg_fail (error, VG_ERROR_INVALID, zone->line,
                    _ ("there is no vectogram “%s” for this zone; did you mean “%s”?"),
                    zone->vectogram, nearest);
  return vg_fail (error, VG_ERROR_INVALID, zone->line,
                  _ ("there is no vectogram “%s” for this zone; add one, or remove the zone"),
                  zone->vectogram);
}

static gboolean
check_size (const VgGame *game, GError **error)
{
  guint64 elements = (guint64) game->parameters->len + game->definitions->len + game->regions->len
                     + game->captures->len + game->vectograms->len;
  for (guint v = 0; v < game->vectograms->len; v++)
    for (guint i = 0; i < vg_game_get_vectogram (game, v)->moves->len; i++)
      elements += 1
                  + vg_move_rule_count_outcomes (
                      vg_vectogram_get_move (vg_game_get_vectogram (game, v), i));
  return elements <= VG_MAX_ELEMENTS
         || vg_fail (error, VG_ERROR_LIMIT, 0,
                     _ ("the game has too many elements; the limit is %d"), VG_MAX_ELEMENTS);
}

gboolean
vg_game_finish (VgGame *game, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  if (!check_size (game, error) || !vg_game_check_tokens (game, error)
      || !vg_game_check_names (game, names, error) || !vg_game_resolve (game, error))
    return FALSE;
  if (game->objective->stuck_must_pass && game->stuck != VG_STUCK_PASS)
    return vg_fail (error, VG_ERROR_INVALID, game->rules_line,
                    _ ("with the objective “%s”, a stuck player must pass: set “stuck” to “pass”"),
                    game->objective->name);

  for (guint i = 0; i < game->vectograms->len; i++)
    if (!check_vectogram (game, vg_game_get_vectogram (game, i), seen, names, error))
      return FALSE;

  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      if (!check_formula (region->where, names, VG_SCOPE_NODE, no_bound, region->line, error)
          || !check_formula (region->payoff, names, VG_SCOPE_MOVER, payoff_bound, region->line,
                             error))
        return FALSE;
      if (region->kind == VG_REGION_ZONE
          && (region->vectogram == NULL || !g_hash_table_contains (seen, region->vectogram)))
        return refuse_zone (game, region, error);
    }
  for (guint i = 0; i < game->captures->len; i++)
    {
      const VgRegion *capture = vg_game_get_capture (game, i);

      if (!check_formula (capture->where, names, VG_SCOPE_TOKENS, no_bound, capture->line, error)
          || !check_formula (capture->payoff, names, VG_SCOPE_CAPTURE, payoff_bound, capture->line,
                             error))
        return FALSE;
    }
  return TRUE;
}

gboolean
vg_game_check_formula (const VgGame *game, const VgFormula *formula, VgScope scope, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  return check_formula (formula, names, scope, no_bound, 0, error);
}

gboolean
vg_game_check_real_formula (const VgGame *game, const VgFormula *formula, VgScope scope,
                            GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  return check_real_formula (formula, names, scope, 0, error);
}

gboolean
vg_game_evaluate (const VgGame *game, const VgFormula *formula, VgState state, int64_t k,
                  int64_t *value, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  g_autofree VgProgram *program = vg_program_new (formula, names, VG_SCOPE_ANY, 0, error);
  return program != NULL
         && vg_program_run (program, state, (VgMember){ k }, INT64_MAX, value, error);
}
