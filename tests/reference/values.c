/* Values, by applying "the best of the outcomes" until nothing changes; verdicts; the barrier. */

#include "tests/reference/reference-private.h"

static VgReferenceState *
get_slot (const VgReference *reference, VgState state)
{
  VgRect area = reference->area;

  return &reference->states[2
                                * ((state.node.x - area.x0) * vg_rect_height (area) + state.node.y
                                   - area.y0)
                            + state.mover];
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
      reference, vg_state_make (move->node, move->sheet, vg_player_other (from->state.mover)));
}

static VgValue
add_turn (VgValue turns)
{
  return turns == VG_INFINITY ? turns : turns + 1;
}

static VgBounds
get_outcome (const VgReference *reference, const VgReferenceState *from,
             const VgReferenceMove *move)
{
  gboolean timed = reference->game->objective == VG_OBJECTIVE_TIME;
  const VgReferenceState *next = vg_reference_follow (reference, from, move);
  VgBounds outcome = { timed ? 0 : -VG_INFINITY, VG_INFINITY };

  if (next != NULL)
    outcome = next->bounds;
  else if (vg_reference_move_ends (move) && timed)
    outcome.low = outcome.high = move->payoff > 0 ? VG_INFINITY : 0;
  else if (vg_reference_move_ends (move))
    outcome.low = outcome.high = move->payoff;

  if (timed && from->state.mover == VG_P)
    outcome = (VgBounds){ add_turn (outcome.low), add_turn (outcome.high) };
  return outcome;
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
  VgVerdict verdict = VG_VERDICT_YES;

  for (guint i = 0; i < state->moves->len; i++)
    {
      const VgReferenceMove *other = vg_reference_move_at (state, i);
      VgBounds rival = as_seen_by (other->outcome, state->state.mover);

      if (other == move && !move->stands_for_more)
        continue;
      if (rival.low > own.high)
        return VG_VERDICT_NO;
      if (own.low < rival.high)
        verdict = VG_VERDICT_MAYBE;
    }
  return verdict;
}

static void
solve (VgReference *reference)
{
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
}

VgReference *
vg_reference_new (const VgGame *game, int64_t margin)
{
  VgReference *reference = g_new0 (VgReference, 1);
  /* The iteration starts from what endless play is worth. */
  VgValue start = game->objective == VG_OBJECTIVE_TIME ? VG_INFINITY : 0;
  VgRect area = game->lattice;

  area.x0 -= game->open & VG_SIDE_LEFT ? margin : 0;
  area.x1 += game->open & VG_SIDE_RIGHT ? margin : 0;
  area.y0 -= game->open & VG_SIDE_BOTTOM ? margin : 0;
  area.y1 += game->open & VG_SIDE_TOP ? margin : 0;

  reference->game = vg_game_ref (game);
  reference->world = vg_reference_world_new (game);
  reference->area = area;
  reference->count = 2 * (int) vg_rect_size (area);
  reference->states = g_new0 (VgReferenceState, reference->count);
  for (int64_t x = area.x0; x <= area.x1; x++)
    for (int64_t y = area.y0; y <= area.y1; y++)
      for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
        {
          VgState state = vg_state_make ((VgVec){ x, y }, VG_FLAT, mover);

          if (vg_reference_world_is_playable (reference->world, state.node))
            *get_slot (reference, state) = (VgReferenceState){
              .state = state,
              .moves = vg_reference_world_list_moves (reference->world, state, area),
              .bounds = { start, start },
            };
        }
  solve (reference);
  return reference;
}

void
vg_reference_free (VgReference *reference)
{
  for (int i = 0; i < reference->count; i++)
    g_clear_pointer (&reference->states[i].moves, g_array_unref);
  g_free (reference->states);
  vg_reference_world_free (reference->world);
  vg_game_unref (reference->game);
  g_free (reference);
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
  return vg_reference_world_is_playable (reference->world, state.node) ? VG_VERDICT_MAYBE
                                                                       : VG_VERDICT_NO;
}

VgVerdict
vg_reference_find_barrier (const VgReference *reference, VgPlayer first, int64_t x, int64_t *y)
{
  VgRect lattice = reference->game->lattice;
  int64_t start = first == VG_E ? lattice.y0 : lattice.y1, step = first == VG_E ? 1 : -1;
  VgVerdict past =
      is_state_safe (reference, vg_state_make ((VgVec){ x, start - step }, VG_FLAT, first));

  if (past == VG_VERDICT_YES)
    return VG_VERDICT_NO;
  for (*y = start; *y >= lattice.y0 && *y <= lattice.y1; *y += step)
    {
      VgVerdict safe = is_state_safe (reference, vg_state_make ((VgVec){ x, *y }, VG_FLAT, first));

      if (safe != VG_VERDICT_NO)
        return past == VG_VERDICT_NO ? safe : VG_VERDICT_MAYBE;
    }
  return VG_VERDICT_NO;
}
