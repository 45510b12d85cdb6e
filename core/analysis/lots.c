#include "core/analysis/lots.h"

static int
compare_results (const VgMove *a, const VgMove *b)
{
  const double own[] = { a->kind, a->chance.blocked, a->payoff, (double) a->cost,
                         vg_move_goes_on (a) && a->step.again };
  const double other[] = { b->kind, b->chance.blocked, b->payoff, (double) b->cost,
                           vg_move_goes_on (b) && b->step.again };

  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    if (own[i] != other[i])
      return own[i] < other[i] ? -1 : 1;
  return vg_state_compare (vg_state_make (a->node, a->sheet, VG_E),
                           vg_state_make (b->node, b->sheet, VG_E));
}

gboolean
vg_outcomes_are_alike (const VgMove *a, const VgMove *b)
{
  return compare_results (a, b) == 0;
}

static int
by_result (gconstpointer a, gconstpointer b)
{
  return compare_results (&((const VgLot *) a)->move, &((const VgLot *) b)->move);
}

static int
by_index (gconstpointer a, gconstpointer b)
{
  return (int) ((const VgLot *) a)->move.chance.index
         - (int) ((const VgLot *) b)->move.chance.index;
}

static int
by_likelihood (gconstpointer a, gconstpointer b)
{
  double first = ((const VgLot *) a)->probability, second = ((const VgLot *) b)->probability;

  return first != second ? (first < second) - (first > second) : by_index (a, b);
}

/* g_array_sort() is stable, so the first of each kind stays. */
static void
merge_alike (GArray *lots)
{
  guint kept = 0;

  g_array_sort (lots, by_result);
  VG_FOR_EACH (const VgLot, lot, lots)
    if (kept > 0 && by_result (lot, &g_array_index (lots, VgLot, kept - 1)) == 0)
      g_array_index (lots, VgLot, kept - 1).probability += lot->probability;
    else
      g_array_index (lots, VgLot, kept++) = *lot;
  g_array_set_size (lots, kept);
}

/* An infinite worth stays so, however small its chance. */
static VgValue
weigh (VgValue worth, double share)
{
  return isinf (worth) ? worth : share * worth;
}

/* Takes the lots from @first on out of @lots, as one. */
static VgLot
take_rest (GArray *lots, guint first)
{
  VgLot rest = { g_array_index (lots, VgLot, first).move, .merged = lots->len - first };

  for (guint i = first; i < lots->len; i++)
    rest.probability += g_array_index (lots, VgLot, i).probability;
  for (guint i = first; i < lots->len; i++)
    {
      const VgLot *lot = &g_array_index (lots, VgLot, i);
      double share = rest.probability > 0 ? lot->probability / rest.probability : 1.0 / rest.merged;

      rest.worth.low += weigh (lot->worth.low, share);
      rest.worth.high += weigh (lot->worth.high, share);
    }
  g_array_set_size (lots, first);
  return rest;
}

GArray *
vg_lots_list (const VgOption *first, guint most)
{
  guint count = vg_move_count_entries (&first->move);
  GArray *lots = g_array_sized_new (FALSE, FALSE, sizeof (VgLot), count);

  for (const VgOption *entry = first; entry < first + count; entry++)
    g_array_append_vals (
        lots, &(VgLot){ entry->move, count > 1 ? entry->move.chance.probability : 1, entry->worth },
        1);
  merge_alike (lots);
  if (lots->len <= most)
    {
      g_array_sort (lots, by_index);
      return lots;
    }
  g_array_sort (lots, by_likelihood);

  VgLot rest = take_rest (lots, most - 1);
  g_array_sort (lots, by_index);
  return g_array_append_val (lots, rest);
}

guint
vg_lots_find (const GArray *lots, const VgMove *outcome)
{
  guint index = 0;

  while (index + 1 < lots->len
         && !vg_outcomes_are_alike (&g_array_index (lots, VgLot, index).move, outcome))
    index++;
  return index;
}
