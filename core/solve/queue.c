#include "core/solve/queue.h"

#define POLL_INTERVAL 4096

/* An emptied bucket keeps room for so many entries, and gives back any more. */
#define KEPT_ROOM 65536

void
vg_queue_clear (VgQueue *queue)
{
  for (int i = 0; i < VG_QUEUE_BUCKETS; i++)
    vg_memory_free (queue->buckets[i].entries);
}

static inline gboolean
file (VgQueue *queue, VgWaiting entry)
{
  int i = entry.key == queue->last ? 0 : 64 - __builtin_clzll (entry.key ^ queue->last);

  if (queue->buckets[i].count == queue->buckets[i].room)
    {
      gsize room = queue->buckets[i].room + queue->buckets[i].room / 2 + 16;

      if (!vg_memory_reserve (queue->context, &queue->buckets[i].entries, room, queue->error))
        return FALSE;
      queue->buckets[i].room = room;
    }
  queue->buckets[i].entries[queue->buckets[i].count++] = entry;
  return TRUE;
}

gboolean
vg_queue_push (VgQueue *queue, guint64 key, guint64 vertex)
{
  queue->count++;
  return file (queue, (VgWaiting){ key, vertex });
}

/* Spreads the first bucket that has any entries over those before it. */
static gboolean
refill (VgQueue *queue)
{
  int i = 1;

  while (queue->buckets[i].count == 0)
    i++;

  VgWaiting *first = queue->buckets[i].entries, *end = first + queue->buckets[i].count;
  queue->last = G_MAXUINT64;
  for (const VgWaiting *entry = first; entry < end; entry++)
    queue->last = MIN (queue->last, entry->key);
  for (const VgWaiting *entry = first; entry < end; entry++)
    if (!file (queue, *entry))
      return FALSE;
  queue->buckets[i].count = 0;
  if (queue->buckets[i].room > KEPT_ROOM)
    {
      g_clear_pointer (&queue->buckets[i].entries, vg_memory_free);
      queue->buckets[i].room = 0;
    }
  return TRUE;
}

gboolean
vg_queue_pop (VgQueue *queue, VgWaiting *least)
{
  if ((++queue->taken % POLL_INTERVAL == 0 && vg_context_is_stopped (queue->context, queue->error))
      || (queue->buckets[0].count == 0 && !refill (queue)))
    return FALSE;
  queue->count--;
  *least = queue->buckets[0].entries[--queue->buckets[0].count];
  return TRUE;
}
