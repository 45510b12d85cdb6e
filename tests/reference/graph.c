/* Lengths, stages and Grundy values, each by applying its definition until nothing changes. */

#include "tests/reference/reference-private.h"

static gboolean
mover_hurries (const VgReference *reference, const VgReferenceState *state)
{
  VgValue value = state->bounds.low;

  if (reference->game->objective != VG_OBJECTIVE_PAYOFF)
    return state->state.mover == VG_P && value != VG_INFINITY;
  return state->state.mover == VG_E ? value > 0 : value < 0;
}

static int
get_move_length (const VgReference *reference, const VgReferenceState *state,
                 const VgReferenceMove *move)
{
  const VgReferenceState *next = vg_reference_follow (reference, state, move);

  if (vg_reference_move_ends (move))
    return move->kind == VG_MOVE_STUCK ? 0 : 1;
  if (next == NULL)
    return VG_REFERENCE_UNKNOWN;
  if (next->length == VG_REFERENCE_UNKNOWN || next->length == VG_REFERENCE_ENDLESS)
    return next->length;
  return next->length + 1;
}

static int
find_length (const VgReference *reference, const VgReferenceState *state)
{
  gboolean hurries = mover_hurries (reference, state);
  int best = hurries ? VG_REFERENCE_ENDLESS : 0;

  if (state->bounds.low != state->bounds.high)
    return VG_REFERENCE_UNKNOWN;
  for (guint i = 0; i < state->moves->len; i++)
    {
      const VgReferenceMove *move = vg_reference_move_at (state, i);
      int length = get_move_length (reference, state, move);

      if (move->optimal == VG_VERDICT_NO)
        continue;
      if (move->optimal == VG_VERDICT_MAYBE || length == VG_REFERENCE_UNKNOWN)
        return VG_REFERENCE_UNKNOWN;
      best = hurries ? MIN (best, length) : MAX (best, length);
    }
  return best;
}

/* Every state starts as endless, and stays so unless play is forced to end. */
static void
find_lengths (VgReference *reference)
{
  for (int i = 0; i < reference->count; i++)
    reference->states[i].length = VG_REFERENCE_ENDLESS;
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int i = 0; i < reference->count; i++)
        {
          VgReferenceState *state = &reference->states[i];
          int length = state->moves != NULL ? find_length (reference, state) : VG_REFERENCE_UNKNOWN;

          changed |= length != state->length;
          state->length = length;
        }
    }
  reference->has_lengths = TRUE;
}

int
vg_reference_get_length (VgReference *reference, VgState state)
{
  const VgReferenceState *found = vg_reference_find (reference, state);

  if (!reference->has_lengths)
    find_lengths (reference);
  return found != NULL ? found->length : VG_REFERENCE_UNKNOWN;
}

/* Marks in @reached, by index, the states that one move or more can reach from @state. */
static void
mark_reached (const VgReference *reference, const VgReferenceState *state, guint8 *reached)
{
  for (guint i = 0; i < vg_reference_count_moves (state); i++)
    {
      const VgReferenceState *next =
          vg_reference_follow (reference, state, vg_reference_move_at (state, i));

      if (next != NULL && !reached[next - reference->states])
        {
          reached[next - reference->states] = TRUE;
          mark_reached (reference, next, reached);
        }
    }
}

gboolean
vg_reference_has_negative_cycle (const VgReference *reference, VgState state)
{
  const VgReferenceState *from = vg_reference_find (reference, state);

  for (guint i = 0; from != NULL && i < from->moves->len; i++)
    {
      const VgReferenceMove *move = vg_reference_move_at (from, i);
      const VgReferenceState *next = vg_reference_follow (reference, from, move);

      if (move->cost >= 0 || next == NULL)
        continue;

      g_autofree guint8 *reached = g_new0 (guint8, reference->count);

      mark_reached (reference, next, reached);
      if (reached[from - reference->states])
        return TRUE;
    }
  return FALSE;
}

/* A move to a state that can come back stays within a critical set, and so within a stage. */
static int
find_stage (const VgReference *reference, const guint8 *reaches, int index)
{
  const VgReferenceState *state = &reference->states[index];
  int stage = 1;

  for (guint i = 0; i < vg_reference_count_moves (state); i++)
    {
      const VgReferenceMove *move = vg_reference_move_at (state, i);
      const VgReferenceState *next = vg_reference_follow (reference, state, move);

      if (vg_reference_move_ends (move))
        continue;
      if (next == NULL || next->stage == VG_REFERENCE_UNKNOWN)
        return VG_REFERENCE_UNKNOWN;

      gboolean comes_back = reaches[(next - reference->states) * reference->count + index];

      stage = MAX (stage, comes_back ? next->stage : next->stage + 1);
    }
  return stage;
}

static void
find_stages (VgReference *reference)
{
  gsize count = reference->count;
  g_autofree guint8 *reaches = g_new0 (guint8, count * count);

  for (gsize i = 0; i < count; i++)
    {
      mark_reached (reference, &reference->states[i], &reaches[i * count]);
      reference->states[i].critical = reaches[i * count + i];
    }
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int i = 0; i < reference->count; i++)
        {
          int stage = find_stage (reference, reaches, i);

          changed |= stage != reference->states[i].stage;
          reference->states[i].stage = stage;
        }
    }
  reference->has_stages = TRUE;
}

int
vg_reference_get_stage (VgReference *reference, VgState state)
{
  const VgReferenceState *found = vg_reference_find (reference, state);

  if (!reference->has_stages)
    find_stages (reference);
  return found != NULL ? found->stage : VG_REFERENCE_UNKNOWN;
}

gboolean
vg_reference_is_critical (VgReference *reference, VgState state)
{
  const VgReferenceState *found = vg_reference_find (reference, state);

  if (!reference->has_stages)
    find_stages (reference);
  return found != NULL && found->critical;
}

static int
find_grundy (const VgReference *reference, const VgReferenceState *state)
{
  g_autofree gboolean *taken = g_new0 (gboolean, state->moves->len + 1);
  int least = 0;

  for (guint i = 0; i < state->moves->len; i++)
    {
      const VgReferenceMove *move = vg_reference_move_at (state, i);
      const VgReferenceState *next = vg_reference_follow (reference, state, move);

      if (move->kind == VG_MOVE_ENDS)
        taken[0] = TRUE;
      else if (move->kind == VG_MOVE_STUCK)
        continue;
      else if (next == NULL || next->grundy == VG_REFERENCE_UNKNOWN)
        return VG_REFERENCE_UNKNOWN;
      else if (next->grundy < (int) state->moves->len)
        taken[next->grundy] = TRUE;
    }
  while (taken[least])
    least++;
  return least;
}

int
vg_reference_get_grundy (VgReference *reference, VgState state)
{
  const VgReferenceState *found = vg_reference_find (reference, state);

  for (int i = 0; i < reference->count && !reference->has_grundy; i++)
    reference->states[i].grundy = VG_REFERENCE_UNKNOWN;
  while (!reference->has_grundy)
    {
      reference->has_grundy = TRUE;
      for (int i = 0; i < reference->count; i++)
        {
          VgReferenceState *each = &reference->states[i];

          if (each->moves == NULL || each->grundy != VG_REFERENCE_UNKNOWN)
            continue;
          each->grundy = find_grundy (reference, each);
          reference->has_grundy &= each->grundy == VG_REFERENCE_UNKNOWN;
        }
    }
  return found != NULL ? found->grundy : VG_REFERENCE_UNKNOWN;
}
