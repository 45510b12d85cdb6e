/* The outcomes of one chance move as a reader counts them, and the roll that picks one. Any thread.
 */
#pragma once

#include "core/solve/solution.h"

/* All the outcomes of a move that come to the same, or else all those that a short list omits. */
typedef struct
{
  VgMove move; /* the first of them */
  double probability;
  VgBounds worth; /* their mean; may be missing */
  guint merged;   /* 0, or how many different ones it stands for */
} VgLot;

/* Whether two outcomes of a move leave the game alike, at the same cost. */
gboolean vg_outcomes_are_alike (const VgMove *a, const VgMove *b);

/* The lots (of VgLot) of the move whose entries begin at @first, in the order of the file. Of more
 * than @most it keeps the likeliest, and a last one stands for the rest. */
GArray *vg_lots_list (const VgOption *first, guint most);

/* The index among @lots of the one that holds @outcome. */
guint vg_lots_find (const GArray *lots, const VgMove *outcome);

/* Takes the chance of @entry out of *@roll, which began between 0 and 1. Taken in order, just one
 * entry of a move is the first to give TRUE, each as often as its chance says. */
static inline gboolean
vg_roll_takes (double *roll, const VgMove *entry)
{
  *roll -= entry->chance.probability;
  return *roll < 0 || entry->chance.index + 1 >= entry->chance.count;
}
