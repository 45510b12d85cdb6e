#include "core/solve/chase/shifts.h"

/* @places has, by other word and rotation, 1 + the index of the last such shift, or 0. */
static gboolean
gather_word (VgShifts *shifts, const VgAtlas *atlas, const VgLinks *links, guint32 word,
             gsize *places)
{
  guint32 first = word * VG_WORD_BITS, last = MIN (first + VG_WORD_BITS, atlas->inner->count);
  gsize start = shifts->starts[word], end = start;

  if (!vg_memory_reserve (atlas->context, &shifts->shifts,
                          start + links->starts[last] - links->starts[first] + 1, atlas->error))
    return FALSE;
  for (guint32 node = first; node < last; node++)
    VG_FOR_LINKS (link, links, node)
      {
        VgShift shift = { 0, link->node / VG_WORD_BITS, (link->node - node) % VG_WORD_BITS };
        gsize *place = &places[(gsize) shift.other * VG_WORD_BITS + shift.by];

        if (*place <= start)
          {
            shifts->shifts[end++] = shift;
            *place = end;
          }
        shifts->shifts[*place - 1].mask |= vg_node_get_bit (node);
      }
  shifts->starts[word + 1] = end;
  return TRUE;
}

gboolean
vg_shifts_gather (VgShifts *shifts, const VgAtlas *atlas, const VgLinks *links)
{
  g_autofree gsize *places = g_new0 (gsize, atlas->words * VG_WORD_BITS);

  shifts->starts =
      vg_memory_alloc (atlas->context, (double) atlas->words + 1, sizeof (gsize), atlas->error);
  for (guint32 word = 0; shifts->starts != NULL && word < atlas->words; word++)
    if (!gather_word (shifts, atlas, links, word, places))
      return FALSE;
  return shifts->starts != NULL;
}

void
vg_shifts_clear (VgShifts *shifts)
{
  vg_memory_free (shifts->starts);
  vg_memory_free (shifts->shifts);
}
