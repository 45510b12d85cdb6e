/* The graph of a game with chance, and what play comes to once every choice is made. */

#include "tests/reference/arena.h"

#include "tests/reference/reference-private.h"

#include <math.h>

static long double
get_gain (const VgGame *game, VgPlayer mover, const VgReferenceMove *move)
{
  long double payoff = vg_reference_move_ends (move) ? move->payoff : 0;

  if (game->objective == VG_OBJECTIVE_TIME)
    return payoff > 0 ? HUGE_VALL : mover == VG_P;
  return payoff + move->cost;
}

VgArena *
vg_arena_new (const VgReference *reference)
{
  VgArena *arena = g_new0 (VgArena, 1);
  g_autofree int *numbers = g_new (int, reference->count);
  gsize n_arrows = 0;

  for (int i = 0; i < reference->count; i++)
    {
      numbers[i] = arena->n_places;
      arena->n_places += reference->states[i].moves != NULL;
      n_arrows += vg_reference_count_moves (&reference->states[i]);
    }
  arena->must_end = reference->game->objective != VG_OBJECTIVE_PAYOFF;
  arena->places = g_new (VgPlace, arena->n_places);
  arena->choices = g_new0 (VgChoice, n_arrows);
  arena->branches = g_new (VgBranch, n_arrows);

  gsize n_choices = 0, n_branches = 0;

  for (int i = 0; i < reference->count; i++)
    for (guint m = 0; m < vg_reference_count_moves (&reference->states[i]); m++)
      {
        const VgReferenceState *from = &reference->states[i];
        const VgReferenceMove *move = vg_reference_move_at (from, m);
        const VgReferenceState *next = vg_reference_follow (reference, from, move);
        VgPlace *place = &arena->places[numbers[i]];

        if (m == 0)
          *place = (VgPlace){ from->state, &arena->choices[n_choices] };
        if (move->chance.index == 0)
          {
            arena->choices[n_choices++] = (VgChoice){ &arena->branches[n_branches] };
            place->n_choices++;
          }
        arena->choices[n_choices - 1].n_branches++;
        arena->branches[n_branches++] =
            (VgBranch){ move->chance.name != NULL ? move->chance.probability : 1,
                        get_gain (reference->game, from->state.mover, move),
                        next != NULL ? numbers[next - reference->states] : VG_ARENA_END };
      }
  return arena;
}

void
vg_arena_free (VgArena *arena)
{
  g_free (arena->places);
  g_free (arena->choices);
  g_free (arena->branches);
  g_free (arena);
}

int
vg_arena_find (const VgArena *arena, VgState state)
{
  for (int i = 0; i < arena->n_places; i++)
    if (vg_state_equal (arena->places[i].state, state))
      return i;
  g_assert_not_reached ();
}

VgWorth
vg_arena_weigh (const VgChoice *choice, const VgWorth *worths)
{
  VgWorth mean = { 0 };

  for (int b = 0; b < choice->n_branches; b++)
    {
      const VgBranch *branch = &choice->branches[b];
      VgWorth after = branch->next != VG_ARENA_END ? worths[branch->next] : (VgWorth){ 0 };

      if (isinf (branch->gain) || isinf (after.value))
        return (VgWorth){ HUGE_VALL };
      mean.value += branch->probability * (branch->gain + after.value);
      mean.size += branch->probability * (fabsl (branch->gain) + after.size);
    }
  return mean;
}

/* Adds to @marked every place from which play by @choices can reach a marked one, or an ending that
 * gains at least @gain. */
static void
mark_backward (const VgArena *arena, const int *choices, long double gain, gboolean *marked)
{
  for (gboolean changed = TRUE; changed;)
    {
      changed = FALSE;
      for (int i = 0; i < arena->n_places; i++)
        {
          const VgChoice *choice = &arena->places[i].choices[choices[i]];

          for (int b = 0; b < choice->n_branches && !marked[i]; b++)
            {
              const VgBranch *branch = &choice->branches[b];

              marked[i] =
                  branch->next != VG_ARENA_END ? marked[branch->next] : branch->gain >= gain;
              changed |= marked[i];
            }
        }
    }
}

/* The columns of an equation, after one for each place. */
enum
{
  COLUMN_END,
  COLUMN_VALUE,
  COLUMN_SIZE,
  N_MORE_COLUMNS,
};

/* A pivot is the chance of going anywhere but back, summed rather than taken from 1. So a rare way
 * out of a cycle loses no digits (Grassmann, Taksar and Heyman). */
static void
eliminate (long double *rows, gsize n, VgWorth *worths)
{
  gsize width = n + N_MORE_COLUMNS;
  g_autofree gsize *used = g_new (gsize, width);

  for (gsize i = 0; i < n; i++)
    {
      long double *row = &rows[i * width], pivot = 0;
      gsize n_used = 0;

      for (gsize j = i + 1; j < width; j++)
        if (row[j] != 0)
          {
            used[n_used++] = j;
            pivot += j <= n + COLUMN_END ? row[j] : 0;
          }
      for (gsize u = 0; u < n_used; u++)
        row[used[u]] /= pivot;
      for (gsize later = i + 1; later < n; later++)
        for (gsize u = 0; u < n_used && rows[later * width + i] != 0; u++)
          rows[later * width + used[u]] += rows[later * width + i] * row[used[u]];
    }
  for (gsize i = n; i-- > 0;)
    {
      const long double *row = &rows[i * width];

      worths[i] = (VgWorth){ row[n + COLUMN_VALUE], row[n + COLUMN_SIZE] };
      for (gsize j = i + 1; j < n; j++)
        if (row[j] != 0)
          {
            worths[i].value += row[j] * worths[j].value;
            worths[i].size += row[j] * worths[j].size;
          }
    }
}

/* With @counted, an ending that gains so much is worth 1 and all else nothing. */
static void
solve_chain (const VgArena *arena, const int *choices, const gboolean *infinite,
             const long double *counted, VgWorth *worths)
{
  gsize n = arena->n_places, width = n + N_MORE_COLUMNS;
  g_autofree gboolean *can_end = g_new0 (gboolean, n);
  g_autofree gboolean *lost = g_new0 (gboolean, n);
  g_autofree long double *rows = g_new0 (long double, n *width);

  mark_backward (arena, choices, -HUGE_VALL, can_end);
  for (gsize i = 0; i < n && arena->must_end; i++)
    lost[i] = !can_end[i] || (infinite != NULL && infinite[i]);
  mark_backward (arena, choices, HUGE_VALL, lost);
  for (gsize i = 0; i < n; i++)
    {
      const VgChoice *choice = &arena->places[i].choices[choices[i]];
      long double *row = &rows[i * width];

      if (lost[i] || !can_end[i])
        row[n + COLUMN_END] = 1;
      else
        for (int b = 0; b < choice->n_branches; b++)
          {
            const VgBranch *branch = &choice->branches[b];
            gboolean ends = branch->next == VG_ARENA_END;
            long double gain = counted != NULL ? ends && branch->gain == *counted : branch->gain;

            row[ends ? n + COLUMN_END : (gsize) branch->next] += branch->probability;
            row[n + COLUMN_VALUE] += branch->probability * gain;
            row[n + COLUMN_SIZE] += branch->probability * fabsl (gain);
          }
    }
  eliminate (rows, n, worths);
  for (gsize i = 0; i < n; i++)
    if (lost[i])
      worths[i] = (VgWorth){ HUGE_VALL };
}

void
vg_arena_follow (const VgArena *arena, const int *choices, const gboolean *infinite,
                 VgWorth *worths)
{
  solve_chain (arena, choices, infinite, NULL, worths);
}

long double
vg_arena_find_odds (const VgArena *arena, const int *choices, int start, long double gain)
{
  g_autofree VgWorth *worths = g_new0 (VgWorth, arena->n_places);

  solve_chain (arena, choices, NULL, &gain, worths);
  return worths[start].value;
}
