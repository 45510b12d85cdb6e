#include "ui/edit/pad-steps.h"

#define MAX_TIPS_OF_A_FAMILY 60
#define MAX_FORKS_OF_A_FAMILY 12
#define MAX_TIPS 1000

static gboolean
have_one_rule (const VgOffer *a, const VgOffer *b)
{
  return a->rule == b->rule;
}

/* Whether they are one plain move, or outcomes of one chance move. */
static gboolean
have_one_move (const VgOffer *a, const VgOffer *b)
{
  return a->rule == b->rule && a->k == b->k;
}

static gboolean
have_one_outcome (const VgOffer *a, const VgOffer *b)
{
  return have_one_move (a, b) && a->outcome == b->outcome;
}

/* Where the stretch of offers that are like the one at @first ends. */
static guint
find_end (const GArray *steps, guint first, gboolean (*alike) (const VgOffer *, const VgOffer *))
{
  guint end = first + 1;

  while (end < steps->len
         && alike (&g_array_index (steps, VgOffer, first), &g_array_index (steps, VgOffer, end)))
    end++;
  return end;
}

static guint
count_moves (const GArray *steps, guint first, guint end)
{
  guint count = 0;

  for (; first < end; first = find_end (steps, first, have_one_move))
    count++;
  return count;
}

/* What the members of a move give to one of its outcomes. */
typedef struct
{
  double least, most;
  guint count;
} Tally;

static void
add_shares (GArray *shares, const GArray *steps, guint first, guint end)
{
  g_autoptr (GArray) tallies = g_array_new (FALSE, TRUE, sizeof (Tally));
  guint members = count_moves (steps, first, end);

  for (guint i = first, next; i < end; i = next)
    {
      const VgOffer *offer = &g_array_index (steps, VgOffer, i);
      double sum = 0;

      next = find_end (steps, i, have_one_outcome);
      for (guint j = 0; j < next - i; j++)
        sum += offer[j].chance.probability;
      /* Rounding must not make a certainty look less. */
      sum = next - i == offer->chance.count ? 1 : sum;
      g_array_set_size (tallies, MAX (tallies->len, (guint) offer->outcome + 1));

      Tally *tally = &g_array_index (tallies, Tally, offer->outcome);
      *tally = (Tally){ tally->count > 0 ? MIN (tally->least, sum) : sum, MAX (tally->most, sum),
                        tally->count + 1 };
    }
  for (guint i = 0; i < tallies->len; i++)
    {
      Tally tally = g_array_index (tallies, Tally, i);
      VgPadShare share = { g_array_index (steps, VgOffer, first).rule, (int) i,
                           tally.count == members ? tally.least : 0, tally.most };

      g_array_append_val (shares, share);
    }
}

GArray *
vg_pad_list_shares (const GArray *steps)
{
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (VgPadShare));

  for (guint first = 0, end; first < steps->len; first = end)
    {
      end = find_end (steps, first, have_one_rule);
      if (g_array_index (steps, VgOffer, first).chance.name != NULL)
        add_shares (shares, steps, first, end);
    }
  return shares;
}

/* The place of the member @index in an even sample of @size among @count. */
static guint
get_sample (guint index, guint size, guint count)
{
  return (guint) ((guint64) index * (count - 1) / MAX (size - 1, 1));
}

/* Adds the move at @first to @kept. */
static void
keep_move (GArray *kept, const GArray *steps, guint first)
{
  guint start = kept->len, last = find_end (steps, first, have_one_move);

  for (guint end; first < last && kept->len - start < MAX_TIPS; first = end)
    {
      end = find_end (steps, first, have_one_outcome);
      guint size = MIN (end - first, MAX_TIPS_OF_A_FAMILY);
      for (guint i = 0; i < size; i++)
        g_array_append_val (
            kept, g_array_index (steps, VgOffer, first + get_sample (i, size, end - first)));
    }
  for (guint i = start; i < kept->len; i++)
    {
      VgChance *chance = &g_array_index (kept, VgOffer, i).chance;

      chance->index = i - start;
      chance->count = chance->name != NULL ? kept->len - start : 0;
    }
}

void
vg_pad_thin_out (GArray *steps, int selected)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (VgOffer));

  for (guint first = 0, end; first < steps->len; first = end)
    {
      const VgOffer *offer = &g_array_index (steps, VgOffer, first);

      end = find_end (steps, first, have_one_rule);
      if (kept->len >= MAX_TIPS && offer->rule != selected)
        continue;

      guint count = count_moves (steps, first, end);
      guint size =
          MIN (count, offer->chance.name != NULL ? MAX_FORKS_OF_A_FAMILY : MAX_TIPS_OF_A_FAMILY);
      for (guint member = 0, taken = 0; taken < size;
           member++, first = find_end (steps, first, have_one_move))
        if (member == get_sample (taken, size, count))
          {
            keep_move (kept, steps, first);
            taken++;
          }
    }
  g_array_set_size (steps, 0);
  g_array_append_vals (steps, kept->data, kept->len);
}
