#pragma once

#include "core/solve/chase/atlas.h"

/* The links of the first token, followed for a word of its nodes at once. Within a tile, one step
 * takes many nodes equally far along the numbering, so a rotation of the word does for them all. */

typedef struct
{
  guint64 mask;  /* the nodes that have such a link */
  guint32 other; /* the word that it leads to */
  guint32 by;
} VgShift;

/* Those of the word w are from starts[w] up to starts[w + 1]. */
typedef struct
{
  gsize *starts;
  VgShift *shifts;
} VgShifts;

/* Start with all zero, and clear it even on failure. */
gboolean vg_shifts_gather (VgShifts *shifts, const VgAtlas *atlas, const VgLinks *links);
void vg_shifts_clear (VgShifts *shifts);

static inline guint64
vg_word_rotate (guint64 bits, guint32 by)
{
  return bits << by % VG_WORD_BITS | bits >> -by % VG_WORD_BITS;
}

/* Adds to @set the nodes to which links lead from the @bits of @word. */
static inline void
vg_shifts_follow (const VgShifts *shifts, guint32 word, guint64 bits, guint64 *set)
{
  const VgShift *end = shifts->shifts + shifts->starts[word + 1];

  for (const VgShift *each = shifts->shifts + shifts->starts[word]; each < end; each++)
    set[each->other] |= vg_word_rotate (bits & each->mask, each->by);
}

/* The nodes of @word from which some link leads out of @set. */
static inline guint64
vg_shifts_find_leaks (const VgShifts *shifts, guint32 word, const guint64 *set)
{
  const VgShift *end = shifts->shifts + shifts->starts[word + 1];
  guint64 leaks = 0;

  for (const VgShift *each = shifts->shifts + shifts->starts[word]; each < end; each++)
    leaks |= vg_word_rotate (~set[each->other], -each->by) & each->mask;
  return leaks;
}
