/* What can be checked of a game without visiting its nodes. */
#include "core/base/spelling.h"
#include "core/formula/program.h"
#include "core/game/game.h"

#include <glib/gi18n.h>

static gboolean
check_range (int64_t from, int64_t to, gboolean may_run_on, int line, GError **error)
{
  const int64_t ends[] = { from, to };
  for (int i = 0; i < 2; i++)
    {
      gboolean missing = ends[i] == (i == 0 ? -VG_UNBOUNDED : VG_UNBOUNDED);
      if (missing && !may_run_on)
        return vg_fail (
            error, VG_ERROR_INVALID, line,
            _ ("the lattice needs both ends of each range; use “open” to let the world run on"));
      if (!missing && (ends[i] < -VG_MAX_COORDINATE || ends[i] > VG_MAX_COORDINATE))
        return vg_fail (error, VG_ERROR_LIMIT, line,
                        _ ("the coordinate %" PRId64 " is past the limit of ±%d"), ends[i],
                        VG_MAX_COORDINATE);
    }
  return from <= to
         || vg_fail (
             error, VG_ERROR_INVALID, line,
             _ ("the range %" PRId64 "..%" PRId64 " runs backward; put the smaller end first"),
             from, to);
}

static gboolean
check_rect (VgRect rect, gboolean may_run_on, int line, GError **error)
{
  return check_range (rect.x0, rect.x1, may_run_on, line, error)
         && check_range (rect.y0, rect.y1, may_run_on, line, error);
}

/* A plain number is held to @limit at once; any other formula only where it applies. */
static gboolean
check_formula (const VgFormula *formula, GHashTable *parameters, VgScope scope, int64_t limit,
               int line, GError **error)
{
  int64_t number;
  if (vg_formula_get_number (formula, &number))
    return (number >= -limit && number <= limit)
           || vg_fail (error, VG_ERROR_LIMIT, line,
                       limit == VG_MAX_STEP
                           ? _ ("the move component %" PRId64 " is past the limit of ±%" PRId64)
                           : _ ("the payoff %" PRId64 " is past the limit of ±%" PRId64),
                       number, limit);
  g_autofree VgProgram *program = vg_program_new (formula, parameters, scope, line, error);
  return program != NULL;
}

static gboolean
check_parameters (const VgGame *game, GError **error)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < game->parameters->len; i++)
    {
      const VgParameter *parameter = vg_game_get_parameter (game, i);
      if (!vg_formula_check_parameter_name (parameter->name, error))
        {
          vg_error_set_line (error, parameter->line);
          return FALSE;
        }
      if (!g_hash_table_add (seen, parameter->name))
        return vg_fail (error, VG_ERROR_INVALID, parameter->line,
                        _ ("there is already a parameter called “%s”"), parameter->name);
      if (parameter->has_min && parameter->has_max && parameter->min > parameter->max)
        return vg_fail (error, VG_ERROR_INVALID, parameter->line,
                        _ ("the min of “%s” is above its max"), parameter->name);
    }
  return TRUE;
}

static gboolean
check_move (const VgMoveRule *rule, GHashTable *parameters, GError **error)
{

  if ((rule->formulas[VG_RULE_FROM] == NULL) != (rule->formulas[VG_RULE_TO] == NULL))
    return vg_fail (error, VG_ERROR_INVALID, rule->line,
                    _ ("a family of moves needs both “from” and “to”"));
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (!check_formula (rule->formulas[part], parameters, vg_move_rule_get_scope (rule, part),
                        vg_rule_part_is_step (part) ? VG_MAX_STEP : INT64_MAX, rule->line, error))
      return FALSE;
  return TRUE;
}

/* Adds the name to @names. */
static gboolean
check_vectogram (const VgVectogram *vectogram, GHashTable *names, GHashTable *parameters,
                 GError **error)
{
  if (vectogram->name == NULL || *vectogram->name == '\0')
    return vg_fail (error, VG_ERROR_INVALID, vectogram->line, _ ("a vectogram needs a name"));
  if (!g_hash_table_add (names, vectogram->name))
    return vg_fail (error, VG_ERROR_INVALID, vectogram->line,
                    _ ("there is already a vectogram called “%s”"), vectogram->name);
  for (guint i = 0; i < vectogram->moves->len; i++)
    if (!check_move (vg_vectogram_get_move (vectogram, i), parameters, error))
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
  guint64 elements = (guint64) game->parameters->len + game->regions->len + game->vectograms->len;
  for (guint i = 0; i < game->vectograms->len; i++)
    elements += vg_game_get_vectogram (game, i)->moves->len;
  return elements <= VG_MAX_ELEMENTS
         || vg_fail (error, VG_ERROR_LIMIT, 0,
                     _ ("the game has too many elements; the limit is %d"), VG_MAX_ELEMENTS);
}

gboolean
vg_game_validate (const VgGame *game, GError **error)
{
  if (!check_size (game, error) || !check_rect (game->lattice, FALSE, game->lattice_line, error)
      || !check_parameters (game, error))
    return FALSE;
  if (game->objective->stuck_must_pass && game->stuck != VG_STUCK_PASS)
    return vg_fail (error, VG_ERROR_INVALID, game->rules_line,
                    _ ("with the objective “%s”, a stuck player must pass: set “stuck” to “pass”"),
                    game->objective->name);

  g_autoptr (GHashTable) parameters = vg_game_index_values (game);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < game->vectograms->len; i++)
    if (!check_vectogram (vg_game_get_vectogram (game, i), names, parameters, error))
      return FALSE;

  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      if (!check_rect (region->rect, TRUE, region->line, error)
          || !check_formula (region->where, parameters, VG_SCOPE_NODE, INT64_MAX, region->line,
                             error)
          || !check_formula (region->payoff, parameters, VG_SCOPE_MOVER, VG_MAX_PAYOFF,
                             region->line, error))
        return FALSE;
      if (region->kind == VG_REGION_ZONE
          && (region->vectogram == NULL || !g_hash_table_contains (names, region->vectogram)))
        return refuse_zone (game, region, error);
    }
  return TRUE;
}

gboolean
vg_game_check_formula (const VgGame *game, const VgFormula *formula, VgScope scope, GError **error)
{
  g_autoptr (GHashTable) parameters = vg_game_index_values (game);
  return check_formula (formula, parameters, scope, INT64_MAX, 0, error);
}

gboolean
vg_game_evaluate (const VgGame *game, const VgFormula *formula, VgState state, int64_t k,
                  int64_t *value, GError **error)
{
  g_autoptr (GHashTable) parameters = vg_game_index_values (game);
  g_autofree VgProgram *program = vg_program_new (formula, parameters, VG_SCOPE_FAMILY, 0, error);
  return program != NULL && vg_program_run (program, state, k, INT64_MAX, value, error);
}
