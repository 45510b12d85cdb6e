/* Lengths and stages, each by applying its definition until nothing changes. */

#include "tests/reference/reference-private.h"

static gboolean
mover_hurries (const VgReference *reference, const VgReferenceState *state)
{
  VgValue value = state->bounds.low;

  if (reference->game->objective == VG_OBJECTIVE_TIME)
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
