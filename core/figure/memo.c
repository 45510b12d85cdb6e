#include "core/figure/memo.h"

#include "core/base/meter.h"

/* About 40 MB, and as much as a frame may list. */
#define MOST_OPTIONS VG_FRAME_WORK

typedef struct
{
  VgState state;
  gint64 work;
  GArray *options;
} Entry;

struct VgMemo
{
  GHashTable *entries; /* a set of Entry */
  gsize size;          /* in options, and one more for each entry */
};

static guint
hash_entry (gconstpointer data)
{
  const VgState *state = &((const Entry *) data)->state;
  guint64 hash = ((guint64) state->node.x * 8191 + (guint64) state->node.y) * 2 + state->mover;

  for (int i = 0; i < state->sheet.count; i++)
    hash = hash * 8191 + (guint64) state->sheet.at[i];
  return (guint) hash;
}

static gboolean
are_one_entry (gconstpointer a, gconstpointer b)
{
  return vg_state_equal (((const Entry *) a)->state, ((const Entry *) b)->state);
}

static void
free_entry (gpointer data)
{
  Entry *entry = data;

  g_array_unref (entry->options);
  g_free (entry);
}

VgMemo *
vg_memo_new (void)
{
  VgMemo *self = g_new0 (VgMemo, 1);

  self->entries = g_hash_table_new_full (hash_entry, are_one_entry, free_entry, NULL);
  return self;
}

void
vg_memo_free (VgMemo *self)
{
  g_hash_table_unref (self->entries);
  g_free (self);
}

const GArray *
vg_memo_find (VgMemo *self, VgState state, gint64 *work)
{
  const Entry *entry = g_hash_table_lookup (self->entries, &(Entry){ state });

  if (entry == NULL)
    return NULL;
  *work = entry->work;
  return entry->options;
}

const GArray *
vg_memo_keep (VgMemo *self, VgState state, const GArray *options, gint64 work)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ state, work, g_array_new (FALSE, FALSE, sizeof (VgOption)) };
  VG_FOR_EACH (const VgOption, option, options)
    if (option->optimal != VG_VERDICT_NO || vg_move_is_stuck (&option->move))
      g_array_append_vals (entry->options, option, 1);
  if (self->size > MOST_OPTIONS)
    {
      g_hash_table_remove_all (self->entries);
      self->size = 0;
    }
  self->size += entry->options->len + 1;
  g_hash_table_add (self->entries, entry);
  return entry->options;
}
