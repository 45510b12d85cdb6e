#include "tests/bench/baselines.h"

#include <glib.h>
#include <math.h>

int64_t
vg_baseline_duel (int n)
{
  size_t side = (size_t) n + 1;
  g_autofree double (*values)[2] = g_malloc_n (side * side, sizeof *values);
  double sum = 0;

  for (size_t x = 0; x < side; x++)
    for (size_t y = 0; y < side; y++)
      for (int mover = 0; mover < 2; mover++)
        {
          double on_p = 3 * (double) y, on_e = 2 * (double) x,
                 *value = &values[x * side + y][mover];

          if (x == 0 || y == 0)
            *value = (double) y - (double) x;
          else
            sum += *value = (on_p * values[(x - 1) * side + y][1 - mover]
                             + on_e * values[x * side + y - 1][1 - mover])
                            / (on_p + on_e);
        }
  return llround (sum);
}

/* @turn has the mover's chances by the total of his turn, which wins once it comes to @lacks.
 * @replies are those of the other, by what the mover has banked besides. */
static double
improve_turn (double *turn, int lacks, const double *replies, size_t stride)
{
  double most = 0;

  for (int total = lacks; total-- > 0;)
    {
      double rolls = 1 - replies[0];

      for (int face = 2; face <= 6; face++)
        rolls += total + face < lacks ? turn[total + face] : 1;

      double chance =
          total == 0 ? rolls / 6 : fmax (rolls / 6, 1 - replies[(size_t) total * stride]);
      most = fmax (most, fabs (chance - turn[total]));
      turn[total] = chance;
    }
  return most;
}

int64_t
vg_baseline_pig (int n)
{
  size_t goal = (size_t) n;
  g_autofree double *chances = g_new0 (double, goal *goal *goal);
  double change;

  do
    {
      change = 0;
      for (size_t own = goal; own-- > 0;)
        for (size_t other = goal; other-- > 0;)
          change =
              fmax (change, improve_turn (chances + (own * goal + other) * goal, (int) (goal - own),
                                          chances + (other * goal + own) * goal, goal));
    }
  while (change > 1e-11);
  return llround (chances[0] * 1e9);
}
