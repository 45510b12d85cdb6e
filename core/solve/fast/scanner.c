#include "core/solve/fast/scanner.h"

#include "core/base/memory.h"

typedef struct
{
  const VgBlock *block;
  VgSpan turns; /* its lines, times the frame's direction, so that they are met rising */
  VgSpan span;  /* on the line at hand */
} Entry;

struct VgScanner
{
  const VgFrame *frame;
  Entry *waiting; /* by their first turn */
  guint next, count;
  GArray *active; /* of Entry: those that the line at hand may meet */
  GArray *stretches;
};

static int
compare_turns (const void *left, const void *right)
{
  const Entry *a = left, *b = right;
  return (a->turns.first > b->turns.first) - (a->turns.first < b->turns.first);
}

static int
compare_spans (const Entry *a, const Entry *b)
{
  return (a->span.first > b->span.first) - (a->span.first < b->span.first);
}

VgScanner *
vg_scanner_new (const VgBlocks *blocks, const VgFrame *frame, const VgContext *context,
                GError **error)
{
  Entry *waiting = vg_memory_alloc (context, blocks->n_blocks, sizeof (Entry), error);
  if (waiting == NULL)
    return NULL;

  VgScanner *scanner = g_new (VgScanner, 1);
  *scanner = (VgScanner){ frame, waiting, 0, blocks->n_blocks };
  scanner->active = g_array_new (FALSE, FALSE, sizeof (Entry));
  scanner->stretches = g_array_new (FALSE, FALSE, sizeof (VgStretch));

  for (guint i = 0; i < blocks->n_blocks; i++)
    {
      const VgBlock *block = &blocks->blocks[i];
      VgSpan lines = vg_frame_get_lines (frame, block->rect);
      waiting[i] =
          (Entry){ block, frame->direction > 0 ? lines : (VgSpan){ -lines.last, -lines.first } };
    }
  qsort (waiting, blocks->n_blocks, sizeof (Entry), compare_turns);
  return scanner;
}

void
vg_scanner_free (VgScanner *scanner)
{
  vg_memory_free (scanner->waiting);
  g_array_unref (scanner->active);
  g_array_unref (scanner->stretches);
  g_free (scanner);
}

void
vg_scanner_rewind (VgScanner *scanner)
{
  scanner->next = 0;
  g_array_set_size (scanner->active, 0);
}

static void
update_active (VgScanner *scanner, int64_t line)
{
  int64_t turn = line * scanner->frame->direction;
  GArray *active = scanner->active;
  gboolean in_order = TRUE;
  guint kept = 0;

  for (; scanner->next < scanner->count && scanner->waiting[scanner->next].turns.first <= turn;
       scanner->next++)
    g_array_append_val (active, scanner->waiting[scanner->next]);
  for (guint i = 0; i < active->len; i++)
    {
      Entry entry = g_array_index (active, Entry, i);
      if (entry.turns.last < turn)
        continue;
      entry.span = vg_frame_clip (scanner->frame, line, entry.block->rect);
      in_order &=
          kept == 0 || compare_spans (&g_array_index (active, Entry, kept - 1), &entry) <= 0;
      g_array_index (active, Entry, kept++) = entry;
    }
  g_array_set_size (active, kept);
  if (!in_order)
    g_array_sort (active, (GCompareFunc) compare_spans);
}

static void
add_stretch (GArray *stretches, VgSpan span, const VgPattern *pattern)
{
  VgStretch *last =
      stretches->len > 0 ? &g_array_index (stretches, VgStretch, stretches->len - 1) : NULL;
  if (span.first > span.last)
    return;
  if (last != NULL && last->pattern == pattern)
    last->span.last = span.last;
  else
    g_array_append_vals (stretches, &(VgStretch){ span, pattern }, 1);
}

const GArray *
vg_scanner_scan (VgScanner *scanner, int64_t line)
{
  VgSpan rest = vg_frame_clip (scanner->frame, line, scanner->frame->area);

  update_active (scanner, line);
  g_array_set_size (scanner->stretches, 0);
  VG_FOR_EACH (const Entry, entry, scanner->active)
    {
      if (entry->span.first > entry->span.last)
        continue;
      add_stretch (scanner->stretches, (VgSpan){ rest.first, entry->span.first - 1 }, NULL);
      add_stretch (scanner->stretches, entry->span, entry->block->pattern);
      rest.first = entry->span.last + 1;
    }
  add_stretch (scanner->stretches, rest, NULL);
  return scanner->stretches;
}
