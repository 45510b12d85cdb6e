#include "core/analysis/heap.h"

#include "core/analysis/cache-private.h"
#include "core/formula/program.h"

#include <glib/gi18n.h>

#define POLL_INTERVAL 65536

/* Whether the two are the same number, however spelt, or the same text. */
static gboolean
components_match (const VgFormula *a, const VgFormula *b)
{
  int64_t first, second;

  if (vg_formula_get_number (a, &first) && vg_formula_get_number (b, &second))
    return first == second;
  return vg_formula_equal (a, b);
}

static gboolean
rules_match (const VgMoveRule *a, const VgMoveRule *b)
{
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if (!(vg_rule_part_is_step (part) ? components_match : vg_formula_equal) (a->formulas[part],
                                                                              b->formulas[part]))
      return FALSE;
  return a->repeat == b->repeat && a->again == b->again;
}

static gboolean
uses_mover (const VgMoveRule *rule, const VgNames *names)
{
  for (VgRulePart part = 0; part < VG_N_RULE_PARTS; part++)
    if ((vg_formula_get_uses (rule->formulas[part], names) & 1U << VG_OP_MOVER) != 0)
      return TRUE;
  return FALSE;
}

/* Whether every move of @a is one of @b, and the same for either mover. */
static gboolean
is_subset (const VgVectogram *a, const VgVectogram *b, const VgNames *names)
{
  guint count = b->moves->len;

  for (guint i = 0; i < a->moves->len; i++)
    {
      const VgMoveRule *rule = vg_vectogram_get_move (a, i);
      guint tried = 0;

      /* Starting at the same place makes this linear for lists in the same order. */
      while (tried < count && !rules_match (rule, vg_vectogram_get_move (b, (i + tried) % count)))
        tried++;
      if (tried == count || uses_mover (rule, names))
        return FALSE;
    }
  return TRUE;
}

static const VgVectogram *
get_vectogram (GHashTable *vectograms, const VgRegion *zone)
{
  return g_hash_table_lookup (vectograms, zone->vectogram);
}

/* The next zone of @player from *@index on, or NULL. */
static const VgRegion *
next_zone (const VgGame *game, GHashTable *vectograms, VgPlayer player, guint *index)
{
  while (*index < game->regions->len)
    {
      const VgRegion *region = vg_game_get_region (game, (*index)++);

      if (region->kind == VG_REGION_ZONE
          && vg_owner_includes (get_vectogram (vectograms, region)->owner, player))
        return region;
    }
  return NULL;
}

/* Whether the players have the same zones in the same order, with the same moves in each. */
static gboolean
shares_moves (const VgGame *game, const VgNames *names)
{
  g_autoptr (GHashTable) vectograms = g_hash_table_new (g_str_hash, g_str_equal);
  guint index[2] = { 0, 0 };
  gboolean has_moves = FALSE;

  for (guint i = 0; i < game->vectograms->len; i++)
    g_hash_table_insert (vectograms, vg_game_get_vectogram (game, i)->name,
                         g_ptr_array_index (game->vectograms, i));

  for (;;)
    {
      const VgRegion *of_e = next_zone (game, vectograms, VG_E, &index[VG_E]);
      const VgRegion *of_p = next_zone (game, vectograms, VG_P, &index[VG_P]);

      if (of_e == NULL || of_p == NULL)
        return of_e == of_p && has_moves;

      const VgVectogram *a = get_vectogram (vectograms, of_e);
      const VgVectogram *b = get_vectogram (vectograms, of_p);
      if (!vg_rect_equal (of_e->rect, of_p->rect)
          || memcmp (of_e->more, of_p->more, sizeof of_e->more) != 0
          || !vg_formula_equal (of_e->where, of_p->where) || !is_subset (a, b, names)
          || (a != b && !is_subset (b, a, names)))
        return FALSE;
      has_moves |= a->moves->len > 0;
    }
}

gboolean
vg_heap_get_stake (const VgRegion *terminal, VgNames *names, int64_t *stake)
{
  int64_t to_p;

  g_autofree VgProgram *payoff = vg_program_new (terminal->payoff, names, VG_SCOPE_MOVER, 0, NULL);
  return payoff != NULL && (payoff->uses & (VG_USES_NODE | VG_USES_SHEET)) == 0
         && vg_program_run (payoff, (VgState){ .mover = VG_E }, VG_NO_MEMBER, VG_MAX_PAYOFF, stake,
                            NULL)
         && vg_program_run (payoff, (VgState){ .mover = VG_P }, VG_NO_MEMBER, VG_MAX_PAYOFF, &to_p,
                            NULL)
         && to_p == -*stake;
}

gboolean
vg_heap_check_game (const VgGame *game, GError **error)
{
  g_autoptr (VgNames) names = vg_game_dup_names (game);
  gboolean decided = game->stuck != VG_STUCK_PASS;
  const VgRegion *checked = NULL;

  if (vg_game_has_tokens (game))
    return vg_fail (error, VG_ERROR_REQUEST, game->tokens[0].line,
                    _ ("this is not a heap game: each player has tokens of his own"));
  if (!vg_game_check_certain (game, _ ("this is not a heap game: it has chance"), error))
    return FALSE;
  if (!game->objective->is_signed)
    return vg_fail (error, VG_ERROR_REQUEST, game->rules_line,
                    _ ("this is not a heap game: that needs objective=\"payoff\""));
  for (guint i = 0; i < game->regions->len; i++)
    {
      const VgRegion *region = vg_game_get_region (game, i);
      int64_t stake = 0;

      if (region->kind != VG_REGION_TERMINAL
          || (checked != NULL && vg_formula_equal (checked->payoff, region->payoff)))
        continue;
      if (!vg_heap_get_stake (region, names, &stake))
        return vg_fail (error, VG_ERROR_REQUEST, region->line,
                        _ ("this is not a heap game: every terminal must pay “mover”, “-mover” "
                           "or 0"));
      decided |= stake != 0;
      checked = region;
    }
  if (!decided)
    return vg_fail (error, VG_ERROR_REQUEST, game->rules_line,
                    _ ("this is not a heap game: a stuck player must lose or win, or a terminal "
                       "must pay “mover”"));
  return shares_moves (game, names)
         || vg_fail (error, VG_ERROR_REQUEST, 0,
                     _ ("this is not a heap game: both players must have the same moves"));
}

gboolean
vg_game_is_heap_game (const VgGame *game)
{
  return vg_heap_check_game (game, NULL);
}

VgPosition
vg_heap_get_position (const VgSolution *solution, VgVec node, VgSheet sheet)
{
  VgBounds bounds = vg_solution_get (solution, vg_state_make (node, sheet, VG_E));
  const VgBoard *board = vg_solution_get_board (solution);
  VgNodeKind kind;
  VgValue payoff;

  if (!vg_bounds_are_missing (bounds))
    return vg_position_from_bounds (bounds);

  /* E is to move at a terminal if P has just arrived. */
  if (vg_board_get_kind (board, node, sheet, &kind, NULL) && kind == VG_NODE_TERMINAL
      && vg_board_get_payoff (board, node, sheet, VG_P, &payoff, NULL))
    return vg_position_from_bounds (vg_bounds_exactly (payoff));
  return VG_POSITION_NONE;
}

static gpointer
list_losing (const VgAttempt *attempt, GError **error)
{
  g_autoptr (VgLosingPositions) positions = g_atomic_rc_box_new0 (VgLosingPositions);
  gsize seen = 0;

  VG_FOR_NODES (node, attempt->area)
    VG_FOR_SHEETS (sheet, &attempt->sheets)
      {
        if (seen++ % POLL_INTERVAL == 0 && vg_context_is_stopped (attempt->context, error))
          return NULL;

        VgPosition position = vg_heap_get_position (attempt->solution, node, sheet);
        positions->unsettled += position == VG_POSITION_UNSETTLED;
        positions->has_draws |= position == VG_POSITION_DRAWN;
        if (position != VG_POSITION_LOSING)
          continue;

        if (!vg_memory_reserve (attempt->context, &positions->states, positions->count + 1, error))
          return NULL;
        positions->states[positions->count++] = vg_state_make (node, sheet, VG_E);
      }
  return g_steal_pointer (&positions);
}

VgLosingPositions *
vg_losing_positions_find (VgCache *cache, const VgRect *area, const VgSheets *sheets,
                          const VgContext *context, GError **error)
{
  static const VgAnalysis analysis = { list_losing, (GDestroyNotify) vg_losing_positions_unref };
  return vg_cache_ask (cache, &analysis, vg_cache_pose (cache, area, sheets, 0), context, error);
}

static void
clear_losing (VgLosingPositions *positions)
{
  vg_memory_free (positions->states);
}

VG_DEFINE_SHARED (VgLosingPositions, vg_losing_positions, clear_losing)
