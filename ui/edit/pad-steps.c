#include "ui/edit/pad-steps.h"

#include <float.h>

#define MAX_TIPS_OF_A_FAMILY 60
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

/* For the outcomes of one chance move, which start at @first. */
static void
add_shares (GArray *shares, const GArray *steps, guint first)
{
  for (guint last = find_end (steps, first, have_one_move), end; first < last; first = end)
    {
      const VgOffer *offer = &g_array_index (steps, VgOffer, first);
      VgPadShare share = { offer->rule, offer->outcome };

      end = find_end (steps, first, have_one_outcome);
      for (guint i = 0; i < end - first; i++)
        share.probability += offer[i].chance.probability;
      /* Rounding must neither make a certainty nor spoil one. */
      share.probability =
          end - first == offer->chance.count ? 1 : MIN (share.probability, 1 - DBL_EPSILON);
      g_array_append_val (shares, share);
    }
}

/* The place of the member @index in an even sample of @size among @count. */
static guint
get_sample (guint index, guint size, guint count)
{
  return size > 1 ? (guint) ((guint64) index * (count - 1) / (size - 1)) : count / 2;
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

GArray *
vg_pad_thin_out (GArray *steps, int selected)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  GArray *shares = g_array_new (FALSE, FALSE, sizeof (VgPadShare));

  for (guint first = 0, end; first < steps->len; first = end)
    {
      const VgOffer *offer = &g_array_index (steps, VgOffer, first);

      end = find_end (steps, first, have_one_rule);
      if (kept->len >= MAX_TIPS && offer->rule != selected)
        continue;

      guint count = count_moves (steps, first, end);
      guint size = MIN (count, offer->chance.name != NULL ? 1 : MAX_TIPS_OF_A_FAMILY);
      for (guint member = 0, taken = 0; taken < size;
           member++, first = find_end (steps, first, have_one_move))
        if (member == get_sample (taken, size, count))
          {
            keep_move (kept, steps, first);
            if (offer->chance.name != NULL)
              add_shares (shares, steps, first);
            taken++;
          }
    }
  g_array_set_size (steps, 0);
  g_array_append_vals (steps, kept->data, kept->len);
  return shares;
}
