#include "core/solve/fold-lines.h"

static gboolean
widen_set (VgRankSet *set, guint32 n_words, gboolean is_counted, const VgContext *context,
           GError **error)
{
  gsize added = n_words - set->n_words;

  if (!vg_memory_reserve (context, &set->words, n_words, error)
      || (is_counted && !vg_memory_reserve (context, &set->counts, 64 * (gsize) n_words, error)))
    return FALSE;
  memset (set->words + set->n_words, 0, added * sizeof *set->words);
  if (is_counted)
    memset (set->counts + 64 * (gsize) set->n_words, 0, 64 * added * sizeof *set->counts);
  set->n_words = n_words;
  return TRUE;
}

gboolean
vg_rank_set_add (VgRankSet *set, int32_t rank, gboolean is_counted, const VgContext *context,
                 GError **error)
{
  guint32 word = (guint32) rank / 64;

  if (rank >= VG_RANK_OPEN)
    {
      set->n_open++;
      return TRUE;
    }
  if (word >= set->n_words && !widen_set (set, word + 1, is_counted, context, error))
    return FALSE;
  set->words[word] |= (guint64) 1 << rank % 64;
  if (is_counted)
    set->counts[rank]++;
  while (set->n_full < set->n_words && set->words[set->n_full] == G_MAXUINT64)
    set->n_full++;
  return TRUE;
}

static void
remove_rank (VgRankSet *set, int32_t rank)
{
  if (rank >= VG_RANK_OPEN)
    set->n_open--;
  else if (--set->counts[rank] == 0)
    {
      set->words[rank / 64] &= ~((guint64) 1 << rank % 64);
      set->n_full = MIN (set->n_full, (guint32) rank / 64);
    }
}

void
vg_rank_set_empty (VgRankSet *set)
{
  set->n_words = set->n_full = set->n_open = 0;
}

void
vg_rank_set_clear (VgRankSet *set)
{
  vg_memory_free (set->words);
  vg_memory_free (set->counts);
}

int32_t
vg_rank_sets_find_missing (VgRankSet *const *sets, guint count)
{
  guint32 word = 0;

  for (guint i = 0; i < count; i++)
    {
      if (sets[i]->n_open > 0)
        return VG_RANK_OPEN;
      word = MAX (word, sets[i]->n_full);
    }
  for (;; word++)
    {
      guint64 taken = 0;

      for (guint i = 0; i < count; i++)
        taken |= word < sets[i]->n_words ? sets[i]->words[word] : 0;
      if (taken != G_MAXUINT64)
        return (int32_t) (64 * word) + __builtin_ctzll (~taken);
    }
}

void
vg_trails_init (VgTrails *trails, VgRect area, const VgSheets *sheets, VgStep step,
                const VgContext *context)
{
  if (vg_lines_init (&trails->lines, area, sheets, step))
    trails->trails =
        vg_memory_alloc (context, (double) trails->lines.count, sizeof (VgTrail), NULL);
}

void
vg_trails_clear (VgTrails *trails)
{
  gboolean has_stores = trails->trails != NULL && (trails->is_bounded || trails->keeps_ranks);

  for (gsize i = 0; has_stores && i < trails->lines.count; i++)
    {
      VgTrailStore *store = trails->trails[i].store;

      if (store == NULL)
        continue;
      vg_memory_free (store->queue);
      vg_rank_set_clear (&store->ranks);
      vg_memory_free (store);
    }
  vg_memory_free (trails->trails);
}

void
vg_trail_reset (VgTrail *trail)
{
  *trail = (VgTrail){ .best = VG_NO_YIELD, .store = trail->store };
  if (trail->store != NULL)
    {
      trail->store->start = trail->store->end = 0;
      vg_rank_set_empty (&trail->store->ranks);
    }
}

gboolean
vg_trail_add (const VgTrails *trails, VgTrail *trail, VgYield yield, const VgContext *context,
              GError **error)
{
  if (trail->store == NULL)
    trail->store = vg_memory_alloc (context, 1, sizeof (VgTrailStore), error);

  VgTrailStore *store = trail->store;
  if (store == NULL
      || (trails->keeps_ranks
          && !vg_rank_set_add (&store->ranks, yield.rank, trails->is_bounded, context, error)))
    return FALSE;
  if (!trails->is_bounded)
    return TRUE;

  while (!trails->keeps_ranks && store->end > store->start
         && !vg_yield_beats (store->queue[store->end - 1], yield))
    store->end--;
  if (store->start > store->end / 2)
    {
      store->end -= store->start;
      memmove (store->queue, store->queue + store->start, store->end * sizeof (VgYield));
      store->start = 0;
    }
  if (!vg_memory_reserve (context, &store->queue, store->end + 1, error))
    return FALSE;
  store->queue[store->end++] = yield;
  return TRUE;
}

void
vg_trail_trim (const VgTrails *trails, VgTrail *trail, int64_t count)
{
  VgTrailStore *store = trail->store;

  if (trail->span != INT32_MAX || trail->place > count)
    trail->span = (int32_t) MIN (trail->span, count);
  if (store == NULL)
    return;
  for (; store->start < store->end && store->queue[store->start].place <= trail->place - count;
       store->start++)
    if (trails->keeps_ranks)
      remove_rank (&store->ranks, store->queue[store->start].rank);
  trail->best = store->start < store->end ? store->queue[store->start] : VG_NO_YIELD;
}
