/* A set of places in which the next member, either way, is found in a few steps however far off it
 * is: above the bits stand levels that say which words of the level below have any. The first and
 * the last place are always members, so that every search ends. */
#pragma once

#include "core/base/memory.h"

#define VG_BITS_LEVELS 6

typedef struct
{
  guint64 *levels[VG_BITS_LEVELS];
  int depth;
  gsize n_places, n_words; /* the words of all the levels, after which their first state is kept */
} VgBits;

gboolean vg_bits_init (VgBits *bits, gsize n_places, const VgContext *context, GError **error);
void vg_bits_clear (VgBits *bits);

/* Before it is sealed. */
static inline void
vg_bits_add (VgBits *bits, gsize place)
{
  bits->levels[0][place / 64] |= (guint64) 1 << place % 64;
}

/* Likewise, the places from @first up to @end. */
void vg_bits_add_range (VgBits *bits, gsize first, gsize end);

/* Makes it ready for what follows. */
void vg_bits_seal (VgBits *bits);

/* Brings back the members that it had when it was sealed. */
void vg_bits_rewind (VgBits *bits);

static inline gboolean
vg_bits_has (const VgBits *bits, gsize place)
{
  return (bits->levels[0][place / 64] >> place % 64 & 1) != 0;
}

static inline void
vg_bits_remove (VgBits *bits, gsize place)
{
  for (int level = 0; (bits->levels[level][place / 64] &= ~((guint64) 1 << place % 64)) == 0;
       level++)
    place /= 64;
}

/* The first member after @place, which is not the last. */
static inline gsize
vg_bits_find_next (const VgBits *bits, gsize place)
{
  int level = 0;
  guint64 word;

  for (; (word = bits->levels[level][place / 64] & ~(guint64) 1 << place % 64) == 0; level++)
    place /= 64;
  place = place / 64 * 64 + (gsize) __builtin_ctzll (word);
  while (level-- > 0)
    place = place * 64 + (gsize) __builtin_ctzll (bits->levels[level][place]);
  return place;
}

/* The last member before @place, which is not the first. */
static inline gsize
vg_bits_find_previous (const VgBits *bits, gsize place)
{
  int level = 0;
  guint64 word;

  for (; (word = bits->levels[level][place / 64] & ~(~(guint64) 0 << place % 64)) == 0; level++)
    place /= 64;
  place = place / 64 * 64 + 63 - (gsize) __builtin_clzll (word);
  while (level-- > 0)
    place = place * 64 + 63 - (gsize) __builtin_clzll (bits->levels[level][place]);
  return place;
}
