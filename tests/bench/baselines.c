#include "tests/bench/baselines.h"

#include <glib.h>
#include <stdlib.h>
#include <string.h>

#define MARGIN 32
/* From this column and this row on, both players are strong and no move reaches an axis. */
#define INNER_COLUMN 8
#define INNER_ROW 12

enum
{
  E,
  P
};

typedef struct
{
  int dx, dy;
} Step;

/* By player and band; a step of (0, 0) is no move. */
static const Step steps[2][3][3] = {
  [E] = { { { -2, -1 }, { -1, 2 } },
          { { -4, -2 }, { -3, -1 }, { -2, 2 } },
          { { -5, 0 }, { -4, 1 }, { -3, 2 } } },
  [P] = { { { -1, -2 }, { 1, -1 } },
          { { -1, -5 }, { 0, -2 }, { 1, -1 } },
          { { -1, -5 }, { 0, -3 }, { 1, -2 } } },
};

typedef struct
{
  int x, y, mover, payoff;
} State;

typedef struct
{
  int side;
  int32_t *values;
} Table;

static int
get_band (State s)
{
  return s.mover == E ? MIN (s.y / 4, 2) : MIN (s.x / 3, 2);
}

static int
count_moves (int band)
{
  return band == 0 ? 2 : 3;
}

static gsize
locate (const Table *table, State s)
{
  return (2 * (gsize) s.x + (gsize) s.mover) * (gsize) table->side + (gsize) s.y;
}

static Table
make_table (int n)
{
  return (Table){ n + MARGIN, g_new0 (int32_t, 2 * (gsize) (n + MARGIN) * (gsize) (n + MARGIN)) };
}

static int64_t
finish (Table *table)
{
  int n = table->side - MARGIN;
  int64_t sum = 0;
  for (int row = 2; row < 2 * (n + 1); row++)
    for (int y = 1; y <= n; y++)
      sum += table->values[(gsize) row * (gsize) table->side + (gsize) y];
  g_free (table->values);
  return sum;
}

/* Where a line that starts at @along crosses an axis @distance away, rounded half up. */
static int
cross (int along, int slide, int distance, int approach)
{
  return (2 * (along * approach + distance * slide) + approach) / (2 * approach);
}

static gboolean
ends (State s, Step step, int *payoff)
{
  gboolean left = s.x <= -step.dx, down = s.y <= -step.dy;
  if (left && (!down || s.x * step.dy >= s.y * step.dx))
    *payoff = cross (s.y, step.dy, s.x, -step.dx);
  else if (down)
    *payoff = -cross (s.x, step.dx, s.y, -step.dy);
  return left || down;
}

static int
compare_endings (const State *a, const State *b)
{
  return abs (b->payoff) - abs (a->payoff);
}

typedef struct
{
  Table table;
  guint8 *open_moves;
  State *queue;
  gsize queued;
} Retrograde;

static inline void
offer (Retrograde *retro, State s)
{
  gsize at = locate (&retro->table, s);
  if (retro->table.values[at] != 0
      || (s.mover != (s.payoff > 0 ? E : P) && --retro->open_moves[at] > 0))
    return;
  retro->table.values[at] = s.payoff;
  retro->queue[retro->queued++] = s;
}

static void
spread (Retrograde *retro, State ending)
{
  retro->queued = 0;
  offer (retro, ending);
  for (gsize next = 0; next < retro->queued; next++)
    {
      State s = retro->queue[next];
      for (int band = 0; band < 3; band++)
        for (int m = 0; m < count_moves (band); m++)
          {
            Step step = steps[!s.mover][band][m];
            State before = { s.x - step.dx, s.y - step.dy, !s.mover, s.payoff };
            if (MIN (before.x, before.y) > 0 && MAX (before.x, before.y) < retro->table.side
                && get_band (before) == band)
              offer (retro, before);
          }
    }
}

int64_t
vg_baseline_retrograde (int n)
{
  gsize states = 2 * (gsize) (n + MARGIN) * (gsize) (n + MARGIN);
  g_autofree guint8 *open_moves = g_malloc (states);
  g_autofree State *queue = g_new (State, states);
  g_autoptr (GArray) endings = g_array_new (FALSE, FALSE, sizeof (State));
  Retrograde retro = { make_table (n), open_moves, queue };

  for (State s = { 1 }; s.x < retro.table.side; s.x++)
    for (s.mover = E; s.mover <= P; s.mover++)
      for (s.y = 1; s.y < retro.table.side; s.y++)
        {
          int band = get_band (s);
          open_moves[locate (&retro.table, s)] = (guint8) count_moves (band);
          for (int m = 0; m < count_moves (band); m++)
            {
              State ending = s;
              if (ends (s, steps[s.mover][band][m], &ending.payoff) && ending.payoff != 0)
                g_array_append_val (endings, ending);
            }
        }
  g_array_sort (endings, (GCompareFunc) compare_endings);
  for (guint i = 0; i < endings->len; i++)
    spread (&retro, g_array_index (endings, State, i));
  return finish (&retro.table);
}

/* Returns whether the value changed. */
static gboolean
improve (Table *table, State s)
{
  int band = get_band (s), best = 0;
  for (int m = 0; m < count_moves (band); m++)
    {
      Step step = steps[s.mover][band][m];
      int worth = 0;
      if (!ends (s, step, &worth) && s.y + step.dy < table->side)
        worth = table->values[locate (table, (State){ s.x + step.dx, s.y + step.dy, !s.mover })];
      best = m == 0 ? worth : (s.mover == E ? MAX (best, worth) : MIN (best, worth));
    }
  int32_t *value = &table->values[locate (table, s)];
  gboolean changed = *value != best;
  *value = best;
  return changed;
}

/* The strong player's column, from @first up to the row before @end. */
static inline void
wave_column (Table *table, State first, int end)
{
  const int32_t *sources[3];
  int32_t *restrict values = &table->values[locate (table, first)];

  for (int m = 0; m < 3; m++)
    sources[m] = &table->values[locate (table, (State){ first.x + steps[first.mover][2][m].dx,
                                                        first.y + steps[first.mover][2][m].dy,
                                                        !first.mover })];
  for (int i = 0; i < end - first.y; i++)
    values[i] = first.mover == E ? MAX (sources[0][i], MAX (sources[1][i], sources[2][i]))
                                 : MIN (sources[0][i], MIN (sources[1][i], sources[2][i]));
}

#ifdef __x86_64__
__attribute__ ((target_clones ("avx2", "default")))
#endif
static void
wave_columns (Table *table)
{
  for (int x = 1; x < table->side; x++)
    {
      if (x >= INNER_COLUMN)
        {
          wave_column (table, (State){ x, 8, E }, table->side - 2);
          wave_column (table, (State){ x - 1, INNER_ROW, P }, table->side);
        }
      for (int changes = 1; changes > 0;)
        {
          changes = 0;
          for (int y = (x >= INNER_COLUMN ? INNER_ROW : table->side) - 1; y > 0; y--)
            changes += (x > 1 && improve (table, (State){ x - 1, y, P }))
                       + improve (table, (State){ x, y, E });
        }
    }
}

int64_t
vg_baseline_wave (int n)
{
  Table table = make_table (n);
  wave_columns (&table);
  return finish (&table);
}

int64_t
vg_baseline_fill (int n)
{
  Table table = make_table (n);
  memset (table.values, 1, 2 * (gsize) table.side * (gsize) table.side * sizeof *table.values);
  return finish (&table);
}
