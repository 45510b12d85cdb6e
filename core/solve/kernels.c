#include "core/solve/kernels.h"

/* Each loop is inlined into a function for each instruction set, with its flags as constants. */
#define LOOP static inline __attribute__ ((always_inline))

/* Sources are read this many at a time. */
#define GROUP 4
/* find_inexact() tests this many cells at once. */
#define STRIDE 64

LOOP VgCell
better (VgCell a, VgCell b, VgPlayer mover)
{
  return mover == VG_E ? MAX (a, b) : MIN (a, b);
}

LOOP void
choose_group (VgCell *restrict cells, const VgCell *const group[GROUP], gsize count, VgPlayer mover,
              gboolean first)
{
  const VgCell *restrict a = group[0], *restrict b = group[1], *restrict c = group[2],
                         *restrict d = group[3];
  for (gsize i = 0; i < count; i++)
    {
      VgCell so_far = first ? a[i] : cells[i];
      VgCell best = better (better (better (a[i], b[i], mover), better (c[i], d[i], mover), mover),
                            so_far, mover);
      cells[i] = (so_far & a[i] & b[i] & c[i] & d[i]) < 0 ? best : VG_CELL_UNSOLVED;
    }
}

LOOP void
choose (VgCell *cells, const VgCell *const *sources, guint n_sources, gsize count, VgPlayer mover,
        gboolean counts_turn)
{
  for (guint done = 0; done < n_sources; done += GROUP)
    {
      const VgCell *group[GROUP];
      for (guint i = 0; i < GROUP; i++)
        group[i] = sources[MIN (done + i, n_sources - 1)];
      if (mover == VG_E && done == 0)
        choose_group (cells, group, count, VG_E, TRUE);
      else if (mover == VG_E)
        choose_group (cells, group, count, VG_E, FALSE);
      else if (done == 0)
        choose_group (cells, group, count, VG_P, TRUE);
      else
        choose_group (cells, group, count, VG_P, FALSE);
    }
  if (counts_turn)
    for (gsize i = 0; i < count; i++)
      cells[i] += cells[i] < VG_CELL_HIGHEST;
}

LOOP VgCell
charge (VgCell cell, int32_t cost)
{
  /* Unsigned, because the sum means nothing, and may overflow, where the cell is not exact. */
  guint32 sum = (guint32) cell + (guint32) cost;
  VgCell fitting = sum - (guint32) (VG_CELL_ZERO - VG_MAX_PAYOFF) <= 2U * VG_MAX_PAYOFF
                       ? (VgCell) sum
                       : VG_CELL_UNSOLVED;
  return (cell > VG_CELL_LOWEST) & (cell < VG_CELL_HIGHEST) ? fitting : cell;
}

LOOP void
choose_charged (VgCell *restrict cells, const VgCell *restrict source, int32_t cost,
                const int32_t *restrict costs, gsize count, VgPlayer mover, gboolean first)
{
  VgCell worst = mover == VG_E ? VG_CELL_LOWEST : VG_CELL_HIGHEST;
  for (gsize i = 0; i < count; i++)
    {
      VgCell held = cells[i], so_far = first ? worst : held;
      VgCell charged = charge (source[i], costs != NULL ? costs[i] : cost);
      cells[i] = (so_far & charged) < 0 ? better (so_far, charged, mover) : VG_CELL_UNSOLVED;
    }
}

LOOP void
choose_priced (VgCell *cells, const VgCell *source, int32_t cost, const int32_t *costs, gsize count,
               VgPlayer mover, gboolean first)
{
  if (costs == NULL && mover == VG_E)
    choose_charged (cells, source, cost, NULL, count, VG_E, first);
  else if (costs == NULL)
    choose_charged (cells, source, cost, NULL, count, VG_P, first);
  else if (mover == VG_E)
    choose_charged (cells, source, 0, costs, count, VG_E, first);
  else
    choose_charged (cells, source, 0, costs, count, VG_P, first);
}

LOOP gsize
find_inexact (const VgCell *cells, gsize count)
{
  gsize at = 0;
  for (; at + STRIDE <= count; at += STRIDE)
    {
      VgCell all = -1;
      for (const VgCell *cell = cells + at; cell < cells + at + STRIDE; cell++)
        all &= *cell;
      if (!vg_cell_is_exact (all))
        break;
    }
  while (at < count && vg_cell_is_exact (cells[at]))
    at++;
  return at;
}

/* For fewer than 65,536 cells, so that the halves of each sum fit in 32 bits. */
LOOP void
tally_some (const VgCell *cells, guint32 count, VgSummary *summary)
{
  guint32 blocked = 0, exact = 0, finite = 0, upper = 0, lower = 0;
  VgCell least = VG_CELL_HIGHEST, greatest = VG_CELL_LOWEST;

  for (guint32 i = 0; i < count; i++)
    {
      VgCell cell = cells[i];
      VgCell is_finite = -(cell < VG_CELL_HIGHEST);
      guint32 above_lowest = (guint32) (cell & is_finite) & INT32_MAX;
      blocked += cell == VG_CELL_BLOCKED;
      exact += cell < 0;
      finite -= (guint32) is_finite;
      upper += above_lowest >> 16;
      lower += above_lowest & 0xFFFF;
      least = MIN (least, cell);
      greatest = MAX (greatest, (VgCell) above_lowest | VG_CELL_LOWEST);
    }
  summary->states += count - blocked;
  summary->exact += exact;
  summary->infinite += exact - finite;
  summary->sum +=
      ((int64_t) upper << 16) + lower - (int64_t) finite * (VG_CELL_ZERO - VG_CELL_LOWEST);
  if (finite > 0)
    summary->range = (VgBounds){ MIN (summary->range.low, vg_cell_to_value (least)),
                                 MAX (summary->range.high, vg_cell_to_value (greatest)) };
}

#define DEFINE_KERNELS(name, ...)                                                                  \
  __attribute__ ((__VA_ARGS__)) static void name##_choose (                                        \
      VgCell *cells, const VgCell *const *sources, guint n_sources, gsize count, VgPlayer mover,   \
      gboolean counts_turn)                                                                        \
  {                                                                                                \
    choose (cells, sources, n_sources, count, mover, counts_turn);                                 \
  }                                                                                                \
  __attribute__ ((__VA_ARGS__)) static void name##_choose_priced (                                 \
      VgCell *cells, const VgCell *source, int32_t cost, const int32_t *costs, gsize count,        \
      VgPlayer mover, gboolean first)                                                              \
  {                                                                                                \
    choose_priced (cells, source, cost, costs, count, mover, first);                               \
  }                                                                                                \
  __attribute__ ((__VA_ARGS__)) static gsize name##_find_inexact (const VgCell *cells,             \
                                                                  gsize count)                     \
  {                                                                                                \
    return find_inexact (cells, count);                                                            \
  }                                                                                                \
  __attribute__ ((__VA_ARGS__)) static void name##_tally (const VgCell *cells, gsize count,        \
                                                          VgSummary *summary)                      \
  {                                                                                                \
    for (gsize done = 0; done < count; done += G_MAXUINT16)                                        \
      tally_some (cells + done, (guint32) MIN (count - done, G_MAXUINT16), summary);               \
  }                                                                                                \
  static const VgKernels name = { name##_choose, name##_choose_priced, name##_find_inexact,        \
                                  name##_tally };

DEFINE_KERNELS (portable, hot)
#ifdef __x86_64__
DEFINE_KERNELS (avx2, hot, target ("avx2"))
#endif

const VgKernels *
vg_kernels_get (VgMethod method)
{
#ifdef __x86_64__
  if (method == VG_METHOD_FASTEST && __builtin_cpu_supports ("avx2"))
    return &avx2;
#endif
  return &portable;
}
