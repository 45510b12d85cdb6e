/* Values, by applying "the best of the outcomes" until nothing changes; verdicts; the barrier. */

#include "tests/reference/reference-private.h"

static VgReferenceState *
get_slot (const VgReference *reference, VgState state)
{
  VgRect area = reference->area;
  int64_t index = (state.node.x - area.x0) * vg_rect_height (area) + state.node.y - area.y0;

  for (int i = 0; i < state.sheet.count; i++)
    index =
        index * vg_range_size (reference->ranges[i]) + state.sheet.at[i] - reference->ranges[i].low;
  return &reference->states[2 * index + state.mover];
}

/* The state whose slot is at @index. */
static VgState
get_state (const VgReference *reference, int64_t index)
{
  VgState state = { .sheet.count = reference->game->sheets.count,
                    .mover = index % 2 == 0 ? VG_E : VG_P };

  index /= 2;
  for (int i = state.sheet.count - 1; i >= 0; i--)
    {
      state.sheet.at[i] =
          (int32_t) (reference->ranges[i].low + index % vg_range_size (reference->ranges[i]));
      index /= vg_range_size (reference->ranges[i]);
    }
  state.node.x = reference->area.x0 + index / vg_rect_height (reference->area);
  state.node.y = reference->area.y0 + index % vg_rect_height (reference->area);
  return state;
}

VgReferenceState *
vg_reference_find (const VgReference *reference, VgState state)
{
  if (!vg_rect_contains (reference->area, state.node) || get_slot (reference, state)->moves == NULL)
    return NULL;
  return get_slot (reference, state);
}

VgReferenceState *
vg_reference_follow (const VgReference *reference, const VgReferenceState *from,
                     const VgReferenceMove *move)
{
  if (vg_reference_move_ends (move))
    return NULL;
  return vg_reference_find (
      reference,
      vg_state_make (move->node, move->sheet,
                     move->step.again ? from->state.mover : vg_player_other (from->state.mover)));
}

static VgValue
add_cost (VgValue value, int64_t cost)
{
  return value + (VgValue) cost;
}

static VgBounds
get_outcome (const VgReference *reference, const VgReferenceState *from,
             const VgReferenceMove *move)
{
  gboolean timed = reference->game->objective == VG_OBJECTIVE_TIME;
  const VgReferenceState *next = vg_reference_follow (reference, from, move);
  VgBounds outcome = { timed ? 0 : -VG_INFINITY, VG_INFINITY };
  int64_t cost = timed ? from->state.mover == VG_P : move->cost;

  if (next != NULL)
    outcome = next->bounds;
  else if (vg_reference_move_ends (move) && timed)
    outcome.low = outcome.high = move->payoff > 0 ? VG_INFINITY : 0;
  else if (vg_reference_move_ends (move))
    outcome.low = outcome.high = move->payoff;
  else if (reference->outlook != NULL)
    outcome = vg_outlook_weigh (
        reference->outlook,
        &(VgMove){ move->step, move->node, move->sheet, .stands_for_more = move->stands_for_more },
        from->state.mover);
  return (VgBounds){ add_cost (outcome.low, cost), add_cost (outcome.high, cost) };
}

/* Returns whether the bounds of the playable @state changed. */
static gboolean
improve (const VgReference *reference, VgReferenceState *state)
{
  VgBounds old = state->bounds, best = old;

  for (guint i = 0; i < state->moves->len; i++)
    {
      VgReferenceMove *move = vg_reference_move_at (state, i);

      move->outcome = get_outcome (reference, state, move);
      if (i == 0)
        best = move->outcome;
      else if (state->state.mover == VG_E)
        best = (VgBounds){ MAX (best.low, move->outcome.low), MAX (best.high, move->outcome.high) };
      else
        best = (VgBounds){ MIN (best.low, move->outcome.low), MIN (best.high, move->outcome.high) };
    }
  state->bounds = best;
  return best.low != old.low || best.high != old.high;
}

/* The bounds as @mover sees them: low is his worst case and high his best. */
static VgBounds
as_seen_by (VgBounds bounds, VgPlayer mover)
{
  return mover == VG_E ? bounds : (VgBounds){ -bounds.high, -bounds.low };
}

static VgVerdict
judge_move (const VgReferenceState *state, const VgReferenceMove *move)
{
  VgBounds own = as_seen_by (move->outcome, state->state.mover);
  VgVerdict verdict = move->stands_for_more ? VG_VERDICT_MAYBE : VG_VERDICT_YES;

  for (guint i = 0; i < state->moves->len; i++)
    {
      const VgReferenceMove *other = vg_reference_move_at (state, i);
      VgBounds rival = as_seen_by (other->outcome, state->state.mover);

      if (other == move)
        continue;
      if (rival.low > own.high)
        return VG_VERDICT_NO;
      if (own.low < rival.high)
        verdict = VG_VERDICT_MAYBE;
    }
  return verdict;
}

static gboolean
is_past_limit (VgValue value)
{
  return ABS (value) > VG_MAX_PAYOFF && ABS (value) != VG_INFINITY;
}

static void
find_huge_values (VgReference *reference)
{
  for (int i = 0; i < reference->count && reference->fault != VG_REFERENCE_HUGE_BOUND; i++)
    {
      VgBounds bounds = reference->states[i].bounds;

      if (is_past_limit (bounds.low) || is_past_limit (bounds.high))
        reference->fault =
            bounds.low == bounds.high ? VG_REFERENCE_HUGE_VALUE : VG_REFERENCE_HUGE_BOUND;
    }
}

static gboolean
has_outcomes (const VgReference *reference)
{
  for (int i = 0; i < reference->count; i++)
    for (guint m = 0; m < vg_reference_count_moves (&reference->states[i]); m++)
      if (vg_reference_move_at (&reference->states[i], m)->chance.name != NULL)
        return TRUE;
  return FALSE;
}

static void
solve (VgReference *reference)
{
  for (int i = 0; i < reference->count; i++)
    if (vg_reference_has_negative_cycle (reference, get_state (reference, i)))
      {
        reference->fault = VG_REFERENCE_NEGATIVE_CYCLE;
        return;
      }
  if (has_outcomes (reference))
    return;
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int i = 0; i < reference->count; i++)
        if (reference->states[i].moves != NULL)
          changed |= improve (reference, &reference->states[i]);
    }
  for (int i = 0; i < reference->count; i++)
    for (guint m = 0; m < vg_reference_count_moves (&reference->states[i]); m++)
      {
        VgReferenceMove *move = vg_reference_move_at (&reference->states[i], m);

        move->optimal = judge_move (&reference->states[i], move);
      }
  find_huge_values (reference);
}

/* NULL if there is no such state. */
static GArray *
list_moves (const VgReference *reference, VgState state)
{
  if (reference->game->n_tokens > 0)
    return vg_reference_list_turns (reference, state);
  if (!vg_reference_world_is_playable (reference->worlds[0], state.node, state.sheet))
    return NULL;
  return vg_reference_world_list_moves (reference->worlds[0], state, reference->area);
}

static VgReference *
make (const VgGame *game, int64_t margin, const VgOutlook *outlook)
{
  VgReference *reference = g_new0 (VgReference, 1);
  /* The iteration starts from what endless play is worth. */
  VgValue start = game->objective == VG_OBJECTIVE_PAYOFF ? 0 : VG_INFINITY;
  VgRange x = vg_reference_evaluate_range (game, vg_game_get_extent (game, 0));
  VgRange y = vg_reference_evaluate_range (game, vg_game_get_extent (game, 1));
  VgRect area = { x.low, x.high, y.low, y.high };

  reference->lattice = area;
  area.x0 -= game->open & VG_SIDE_LEFT ? margin : 0;
  area.x1 += game->open & VG_SIDE_RIGHT ? margin : 0;
  area.y0 -= game->open & VG_SIDE_BOTTOM ? margin : 0;
  area.y1 += game->open & VG_SIDE_TOP ? margin : 0;

  reference->game = vg_game_ref (game);
  for (int i = 0; i < MAX (game->n_tokens, 1); i++)
    reference->worlds[i] =
        vg_reference_world_new (game, i < game->n_tokens ? &game->tokens[i] : NULL);
  reference->area = area;
  reference->count = 2 * (int) vg_rect_size (area);
  reference->outlook = outlook;
  for (int i = 0; i < game->sheets.count; i++)
    {
      int axis = game->n_tokens > 0 ? i % 2 : 2 + i;

      reference->ranges[i] = vg_reference_evaluate_range (game, vg_game_get_extent (game, axis));
      reference->count *= (int) vg_range_size (reference->ranges[i]);
    }
  reference->states = g_new0 (VgReferenceState, reference->count);
  for (int i = 0; i < reference->count; i++)
    {
      VgState state = get_state (reference, i);

      reference->states[i] =
          (VgReferenceState){ state, list_moves (reference, state), { start, start } };
    }
  solve (reference);
  return reference;
}

VgReference *
vg_reference_new (const VgGame *game, int64_t margin)
{
  return make (game, margin, NULL);
}

VgReference *
vg_reference_new_trusting (const VgBoard *board, int64_t margin)
{
  return make (vg_board_get_game (board), margin, vg_board_get_outlook (board));
}

void
vg_reference_free (VgReference *reference)
{
  for (int i = 0; i < reference->count; i++)
    g_clear_pointer (&reference->states[i].moves, g_array_unref);
  g_free (reference->states);
  for (int i = 0; i < VG_MAX_TOKENS; i++)
    g_clear_pointer (&reference->worlds[i], vg_reference_world_free);
  vg_game_unref (reference->game);
  g_free (reference);
}

VgReferenceFault
vg_reference_get_fault (const VgReference *reference)
{
  return reference->fault;
}

VgRect
vg_reference_get_area (const VgReference *reference)
{
  return reference->area;
}

VgBounds
vg_reference_get_bounds (const VgReference *reference, VgState state)
{
  const VgReferenceState *found = vg_reference_find (reference, state);

  return found != NULL ? found->bounds : VG_BOUNDS_MISSING;
}

const GArray *
vg_reference_get_moves (const VgReference *reference, VgState state)
{
  const VgReferenceState *found = vg_reference_find (reference, state);

  return found != NULL ? found->moves : NULL;
}

char *
vg_reference_dup_optimal (const VgReference *reference, VgState state)
{
  const GArray *moves = vg_reference_get_moves (reference, state);
  GString *text = g_string_new (NULL);

  VG_FOR_EACH (const VgReferenceMove, move, moves)
    if (move->optimal == VG_VERDICT_YES && move->kind != VG_MOVE_PASS
        && move->kind != VG_MOVE_STUCK)
      {
        g_string_append_printf (text, "(%" PRId64 " %" PRId64, move->step.x, move->step.y);
        for (int i = 0; i < move->step.more.count; i++)
          g_string_append_printf (text, " %d", move->step.more.at[i]);
        g_string_append (text, move->step.again ? ")+ " : ") ");
      }
  return g_strchomp (g_string_free (text, FALSE));
}

VgVerdict
vg_reference_is_safe (VgBounds bounds, VgPlayer player)
{
  VgBounds own = as_seen_by (bounds, player);

  if (own.low >= 0)
    return VG_VERDICT_YES;
  return own.high < 0 ? VG_VERDICT_NO : VG_VERDICT_MAYBE;
}

static VgVerdict
is_state_safe (const VgReference *reference, VgState state)
{
  const VgReferenceState *found = vg_reference_find (reference, state);

  if (found != NULL)
    return vg_reference_is_safe (found->bounds, state.mover);
  return vg_reference_world_is_playable (reference->worlds[0], state.node, state.sheet)
             ? VG_VERDICT_MAYBE
             : VG_VERDICT_NO;
}

VgVerdict
vg_reference_find_barrier (const VgReference *reference, VgSheet sheet, VgPlayer first, int64_t x,
                           int64_t *y)
{
  VgRect lattice = reference->lattice;
  int64_t start = first == VG_E ? lattice.y0 : lattice.y1, step = first == VG_E ? 1 : -1;
  VgVerdict past =
      is_state_safe (reference, vg_state_make ((VgVec){ x, start - step }, sheet, first));

  if (past == VG_VERDICT_YES)
    return VG_VERDICT_NO;
  for (*y = start; *y >= lattice.y0 && *y <= lattice.y1; *y += step)
    {
      VgVerdict safe = is_state_safe (reference, vg_state_make ((VgVec){ x, *y }, sheet, first));

      if (safe != VG_VERDICT_NO)
        return past == VG_VERDICT_NO ? safe : VG_VERDICT_MAYBE;
    }
  return VG_VERDICT_NO;
}
