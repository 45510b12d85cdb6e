#include "core/solve/backward/bits.h"

#include <string.h>

static gsize
count_words (gsize places)
{
  return (places + 63) / 64;
}

gboolean
vg_bits_init (VgBits *bits, gsize n_places, const VgContext *context, GError **error)
{
  gsize starts[VG_BITS_LEVELS] = { 0 };

  *bits = (VgBits){ .n_places = n_places };
  for (gsize places = n_places; places > 1; places = count_words (places))
    {
      starts[bits->depth++] = bits->n_words;
      bits->n_words += count_words (places);
    }
  bits->levels[0] = vg_memory_alloc (context, 2 * (double) bits->n_words, sizeof (guint64), error);
  for (int level = 1; bits->levels[0] != NULL && level < bits->depth; level++)
    bits->levels[level] = bits->levels[0] + starts[level];
  return bits->levels[0] != NULL;
}

void
vg_bits_clear (VgBits *bits)
{
  vg_memory_free (bits->levels[0]);
}

void
vg_bits_add_range (VgBits *bits, gsize first, gsize end)
{
  for (gsize count; first < end; first += count)
    {
      count = MIN (end - first, 64 - first % 64);
      bits->levels[0][first / 64] |= G_MAXUINT64 >> (64 - count) << first % 64;
    }
}

void
vg_bits_seal (VgBits *bits)
{
  vg_bits_add (bits, 0);
  vg_bits_add (bits, bits->n_places - 1);
  for (int level = 1; level < bits->depth; level++)
    for (gsize i = 0; bits->levels[level - 1] + i < bits->levels[level]; i++)
      bits->levels[level][i / 64] |= (guint64) (bits->levels[level - 1][i] != 0) << i % 64;
  memcpy (bits->levels[0] + bits->n_words, bits->levels[0], bits->n_words * sizeof (guint64));
}

void
vg_bits_rewind (VgBits *bits)
{
  memcpy (bits->levels[0], bits->levels[0] + bits->n_words, bits->n_words * sizeof (guint64));
}
