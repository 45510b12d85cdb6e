#include "core/base/memory.h"

#include "core/base/system.h"

#include <glib/gi18n.h>

/* From this size up, page faults cost more than solving, unless the pages are huge. */
#define HUGE_PAGES_FROM (4 << 20)

#define PATIENCE_US 1000

/* It stands before every block. */
typedef struct
{
  _Alignas(max_align_t) VgBudget *budget;
  gsize bytes;
} Header;

VgBudget *
vg_budget_get_shared (void)
{
  static VgBudget shared;
  return &shared;
}

static VgBudget *
get_budget (const VgContext *context)
{
  return context != NULL && context->budget != NULL ? context->budget : vg_budget_get_shared ();
}

static double
get_limit (const VgBudget *budget)
{
  guint64 limit = budget->limit > 0 ? budget->limit : vg_system_get_memory () / 2;
  return limit > 0 ? MIN ((double) limit, (double) (G_MAXSSIZE / 2)) : 0x1p31;
}

/* g_format_size() stops at 64 bits, and the largest lattices need more. */
char *
vg_memory_format_size (double bytes)
{
  if (bytes < 1e19)
    return g_format_size_full ((guint64) bytes, G_FORMAT_SIZE_IEC_UNITS);
  return g_strdup_printf (_ ("%.0f EiB"), bytes / 0x1p60);
}

static gboolean
take (const VgContext *context, VgBudget *budget, double bytes, GError **error)
{
  double limit = get_limit (budget);
  guint64 used;

  for (;;)
    {
      /* Asked first, so that what the last of them gives back is seen. */
      gboolean may_come = atomic_load (&budget->abandoned) > 0 && bytes <= limit;

      used = atomic_load (&budget->used);
      if ((double) used + bytes <= limit)
        {
          if (atomic_compare_exchange_weak (&budget->used, &used, used + (guint64) bytes))
            return TRUE;
        }
      else if (may_come && context != NULL && context->patient
               && !vg_context_is_stopped (context, NULL))
        g_usleep (PATIENCE_US);
      else
        break;
    }

  g_autofree char *needed = vg_memory_format_size ((double) used + bytes);
  g_autofree char *most = vg_memory_format_size (limit);
  return vg_fail (error, VG_ERROR_MEMORY, 0,
                  _ ("this would need at least %s of memory, and the budget is %s; use a smaller "
                     "lattice or a larger budget"),
                  needed, most);
}

/* The room after @header, which the system has just given, or with NULL refused, once @taken bytes
 * were counted. */
static gpointer
receive (Header *header, Header contents, gsize taken, GError **error)
{
  if (header == NULL)
    {
      g_autofree char *needed =
          vg_memory_format_size ((double) atomic_fetch_sub (&contents.budget->used, taken));
      vg_fail (error, VG_ERROR_MEMORY, 0,
               _ ("this would need at least %s of memory, and the system will not give that "
                  "much; use a smaller lattice"),
               needed);
      return NULL;
    }
  if (contents.bytes >= HUGE_PAGES_FROM)
    vg_system_prefer_huge_pages (header + 1, contents.bytes);
  *header = contents;
  return header + 1;
}

gpointer
vg_memory_alloc (const VgContext *context, double count, gsize size, GError **error)
{
  VgBudget *budget = get_budget (context);

  if (!take (context, budget, count * (double) size, error))
    return NULL;
  gsize bytes = (gsize) (count * (double) size);
  return receive (g_try_malloc0 (sizeof (Header) + bytes), (Header){ budget, bytes }, bytes, error);
}

gboolean
vg_memory_check (const VgContext *context, double bytes, GError **error)
{
  VgBudget *budget = get_budget (context);

  if (!take (context, budget, bytes, error))
    return FALSE;
  g_autofree Header *header = g_try_malloc (sizeof (Header) + (gsize) bytes);
  if (receive (header, (Header){ budget }, (gsize) bytes, error) != NULL)
    atomic_fetch_sub (&budget->used, (guint64) bytes);
  return header != NULL;
}

gboolean
vg_memory_reserve_bytes (const VgContext *context, gpointer items, gsize bytes, GError **error)
{
  gpointer block;

  memcpy (&block, items, sizeof block);
  Header *header = block != NULL ? (Header *) block - 1 : NULL;
  Header had = header != NULL ? *header : (Header){ get_budget (context) };
  if (bytes <= had.bytes)
    return TRUE;

  Header wanted = { had.budget, MAX (bytes, had.bytes + had.bytes / 2 + 256) };
  if (!take (context, had.budget, (double) (wanted.bytes - had.bytes), error))
    return FALSE;
  block = receive (g_try_realloc (header, sizeof (Header) + wanted.bytes), wanted,
                   wanted.bytes - had.bytes, error);
  if (block != NULL)
    memcpy (items, &block, sizeof block);
  return block != NULL;
}

void
vg_memory_free (gpointer items)
{
  if (items == NULL)
    return;
  Header *header = (Header *) items - 1, had = *header;
  g_free (header);
  atomic_fetch_sub (&had.budget->used, had.bytes);
}
