#include "core/solve/chance/elimination.h"
#include "core/formula/real.h"

/* An elimination may take so many operations for each step and state of the chain, up to a most. */
#define QUICK_EFFORT 16
#define AFFORDED_EFFORT 8192
#define MOST_EFFORT 0x1p32

/* Two entries of this size can be multiplied with no underflow. */
#define SMALLEST_SAFE 1e-150

#define POLL_STATES 64

void
vg_elimination_clear (VgElimination *elimination)
{
  vg_memory_free (elimination->order);
  vg_memory_free (elimination->ranks);
  vg_memory_free (elimination->pivots);
  vg_memory_free (elimination->columns);
  vg_memory_free (elimination->entries);
  vg_memory_free (elimination->row);
  vg_memory_free (elimination->seen);
  vg_memory_free (elimination->earlier);
  vg_memory_free (elimination->later);
}

/* The row being worked out. The turns before its own that it still leads to are kept in a heap. */
typedef struct
{
  VgElimination *elimination;
  guint32 turn, n_earlier, n_later;
} Row;

static void
open_column (Row *row, guint32 column)
{
  VgElimination *self = row->elimination;

  self->seen[column] = row->turn;
  self->row[column] = 0;
  if (column > row->turn)
    self->later[row->n_later++] = column;
  if (column >= row->turn)
    return;

  guint32 at = row->n_earlier++;
  for (; at > 0 && self->earlier[(at - 1) / 2] > column; at = (at - 1) / 2)
    self->earlier[at] = self->earlier[(at - 1) / 2];
  self->earlier[at] = column;
}

static guint32
take_earliest (Row *row)
{
  guint32 *heap = row->elimination->earlier;
  guint32 earliest = heap[0], last = heap[--row->n_earlier], at = 0;

  for (guint32 child; (child = 2 * at + 1) < row->n_earlier; at = child)
    {
      child += child + 1 < row->n_earlier && heap[child + 1] < heap[child];
      if (heap[child] > last)
        break;
      heap[at] = heap[child];
    }
  heap[at] = last;
  return earliest;
}

static void
add_multiple (Row *row, const VgPivot *pivot, double factor)
{
  const guint32 *columns = row->elimination->columns, *seen = row->elimination->seen;
  const double *entries = row->elimination->entries;
  double *sums = row->elimination->row;
  guint32 turn = row->turn;

  for (gsize i = pivot->middle, end = pivot[1].first; i < end; i++)
    {
      if (G_UNLIKELY (seen[columns[i]] != turn))
        open_column (row, columns[i]);
      sums[columns[i]] += factor * entries[i];
    }
}

static void
add_entry (VgElimination *self, gsize *end, guint32 column, double entry)
{
  self->columns[*end] = column;
  self->entries[(*end)++] = entry;
  if (entry < SMALLEST_SAFE)
    self->error = VG_INFINITY;
}

/* Replaces each step to a state that is out by the steps of that state. */
static void
take_out (VgElimination *self, const VgChain *chain, guint32 turn)
{
  VgPivot *pivot = &self->pivots[turn];
  guint32 state = self->order[turn];
  Row row = { self, turn };
  gsize end = pivot->first, effort = 0;

  pivot->leak = chain->leaks[state];
  for (gsize i = vg_chain_get_first (chain, state); i < chain->ends[state]; i++, effort++)
    {
      guint32 column = self->ranks[chain->targets[i]];

      if (self->seen[column] != turn)
        open_column (&row, column);
      self->row[column] += chain->chances[i];
    }
  while (row.n_earlier > 0)
    {
      guint32 column = take_earliest (&row);
      const VgPivot *out = &self->pivots[column];

      add_entry (self, &end, column, self->row[column]);
      add_multiple (&row, out, self->row[column]);
      pivot->leak += self->row[column] * out->leak;
      effort += out[1].first - out->middle + 8;
    }

  pivot->middle = end;
  pivot->total = pivot->leak;
  for (guint32 i = 0; i < row.n_later; i++)
    pivot->total += self->row[self->later[i]];
  for (guint32 i = 0; pivot->total > 0 && i < row.n_later; i++)
    add_entry (self, &end, self->later[i], self->row[self->later[i]] / pivot->total);
  pivot->leak = pivot->total > 0 ? pivot->leak / pivot->total : 1;
  if (pivot->total < SMALLEST_SAFE || (pivot->leak > 0 && pivot->leak < SMALLEST_SAFE))
    self->error = VG_INFINITY;
  pivot[1].first = end;
  self->effort += (double) (effort + row.n_later + 4);
}

/* Each result is a ratio of two sums of products that have one factor from each row (the matrix
 * tree theorem). So a rounding in a row changes it by at most twice its share, and there are fewer
 * than three roundings for each unit of effort. */
static gboolean
take_all_out (VgElimination *self, const VgChain *chain, double limit)
{
  guint32 count = chain->n_states, turn = 0;

  for (guint32 i = 0; i < count; i++)
    {
      self->ranks[self->order[i]] = i;
      self->seen[i] = G_MAXUINT32;
    }
  self->effort = self->error = 0;
  self->pivots[0].first = 0;
  for (gsize room = 0; turn < count && self->effort <= limit; turn++)
    {
      gsize needed = self->pivots[turn].first + count;

      if (needed > room)
        room = needed + count;
      if ((room == needed + count
           && !(vg_memory_reserve (self->context, &self->columns, room, NULL)
                && vg_memory_reserve (self->context, &self->entries, room, NULL)))
          || (turn % POLL_STATES == POLL_STATES - 1 && vg_context_is_stopped (self->context, NULL)))
        break;
      take_out (self, chain, turn);
    }
  self->work += self->effort;
  self->error += 6 * self->effort * VG_ROUNDING;
  return turn == count;
}

static gboolean
begin (VgElimination *self, guint32 count)
{
  const VgContext *context = self->context;

  if (!vg_memory_reserve (context, &self->order, count, NULL)
      || !vg_memory_reserve (context, &self->ranks, count, NULL)
      || !vg_memory_reserve (context, &self->pivots, count + 1, NULL)
      || !vg_memory_reserve (context, &self->row, count, NULL)
      || !vg_memory_reserve (context, &self->seen, count, NULL)
      || !vg_memory_reserve (context, &self->earlier, count, NULL)
      || !vg_memory_reserve (context, &self->later, count, NULL))
    return FALSE;
  for (guint32 i = 0; i < count; i++)
    self->order[i] = i;
  self->n_states = count;
  self->effort = 0;
  return TRUE;
}

gboolean
vg_elimination_run (VgElimination *self, const VgChain *chain)
{
  double size = (double) (chain->n_steps + chain->n_states);
  double limit = MAX (MIN (AFFORDED_EFFORT * size, MOST_EFFORT), 2 * QUICK_EFFORT * size);

  if (self->n_states != chain->n_states && !begin (self, chain->n_states))
    return FALSE;
  if (take_all_out (self, chain, MIN (2 * self->effort + QUICK_EFFORT * size, limit))
      || (vg_chain_find_order (chain, limit, self->order, &self->work, self->context)
          && take_all_out (self, chain, limit)))
    return TRUE;
  vg_elimination_forget (self);
  return FALSE;
}

static double
gather (const VgElimination *self, gsize first, gsize end)
{
  double sum = 0;

  for (gsize i = first; i < end; i++)
    sum += self->entries[i] * self->row[self->columns[i]];
  return sum;
}

void
vg_elimination_solve (VgElimination *self, double *gains)
{
  const VgPivot *pivots = self->pivots;

  for (guint32 i = 0; i < self->n_states; i++)
    self->row[i] = pivots[i].total > 0
                       ? (gains[self->order[i]] + gather (self, pivots[i].first, pivots[i].middle))
                             / pivots[i].total
                       : 0;
  for (guint32 i = self->n_states; i-- > 0;)
    gains[self->order[i]] = self->row[i] += gather (self, pivots[i].middle, pivots[i + 1].first);
}

static void
scatter (VgElimination *self, gsize first, gsize end, double mass)
{
  for (gsize i = first; i < end; i++)
    self->row[self->columns[i]] += self->entries[i] * mass;
}

void
vg_elimination_spread (VgElimination *self, double *masses)
{
  const VgPivot *pivots = self->pivots;

  for (guint32 i = 0; i < self->n_states; i++)
    self->row[i] = masses[self->order[i]];
  for (guint32 i = 0; i < self->n_states; i++)
    scatter (self, pivots[i].middle, pivots[i + 1].first, self->row[i]);
  for (guint32 i = self->n_states; i-- > 0;)
    {
      masses[self->order[i]] = pivots[i].total > 0 ? self->row[i] / pivots[i].total : 0;
      scatter (self, pivots[i].first, pivots[i].middle, masses[self->order[i]]);
    }
}
