#pragma once

#include "core/base/memory.h"

/* Vertices that wait to be settled, least key first, where no key is ever less than the last one
 * taken. It is a radix heap: an entry lies in the bucket of the highest bit in which it differs
 * from that last key, and so is moved only a few times, always in the order of memory. */

typedef struct
{
  guint64 key;
  guint64 vertex;
} VgWaiting;

#define VG_QUEUE_BUCKETS 65

/* Start with all zero but the first two. */
typedef struct
{
  const VgContext *context;
  GError **error; /* set by every call that fails */
  guint64 last;
  gsize count, taken;
  struct
  {
    VgWaiting *entries;
    gsize count, room;
  } buckets[VG_QUEUE_BUCKETS];
} VgQueue;

void vg_queue_clear (VgQueue *queue);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgQueue, vg_queue_clear)

gboolean vg_queue_push (VgQueue *queue, guint64 key, guint64 vertex);

/* From a queue that is not empty. It also fails when the work is cancelled. */
gboolean vg_queue_pop (VgQueue *queue, VgWaiting *least);
