#include "core/base/memory.h"

#include "core/base/system.h"

#include <glib/gi18n.h>

/* From this size up, page faults cost more than solving, unless the pages are huge. */
#define HUGE_PAGES_FROM (4 << 20)

guint64
vg_memory_get_default_budget (void)
{
  guint64 memory = vg_system_get_memory ();
  return memory > 0 ? memory / 2 : (guint64) 1 << 31;
}

/* g_format_size() stops at 64 bits, and the largest lattices need more. */
static char *
format_size (double bytes)
{
  if (bytes < 1e19)
    return g_format_size_full ((guint64) bytes, G_FORMAT_SIZE_IEC_UNITS);
  return g_strdup_printf (_ ("%.0f EiB"), bytes / 0x1p60);
}

gboolean
vg_budget_take (VgBudget *budget, double bytes, GError **error)
{
  if (budget->limit == 0)
    budget->limit = vg_memory_get_default_budget ();
  if (budget->used + bytes <= (double) budget->limit)
    {
      budget->used += bytes;
      return TRUE;
    }

  g_autofree char *needed = format_size (budget->used + bytes);
  g_autofree char *limit = format_size ((double) budget->limit);
  g_set_error (error, VG_ERROR, VG_ERROR_MEMORY,
               _ ("this would need at least %s of memory, and the budget is %s; use a smaller "
                  "lattice or a larger budget"),
               needed, limit);
  return FALSE;
}

void
vg_budget_give_back (VgBudget *budget, double bytes)
{
  budget->used -= bytes;
}

/* Finishes an attempt to get @bytes at @memory, for which @taken were counted. */
static gpointer
receive (VgBudget *budget, gpointer memory, double bytes, double taken, GError **error)
{
  if (memory == NULL)
    {
      g_autofree char *needed = format_size (budget->used);
      vg_budget_give_back (budget, taken);
      g_set_error (error, VG_ERROR, VG_ERROR_MEMORY,
                   _ ("this would need at least %s of memory, and the system will not give that "
                      "much; use a smaller lattice"),
                   needed);
    }
  else if (bytes >= HUGE_PAGES_FROM)
    vg_system_prefer_huge_pages (memory, (gsize) bytes);
  return memory;
}

gboolean
vg_budget_try (VgBudget *budget, double bytes, GError **error)
{
  if (!vg_budget_take (budget, bytes, error))
    return FALSE;
  g_autofree char *memory =
      receive (budget, bytes < (double) G_MAXSSIZE ? g_try_malloc (MAX ((gsize) bytes, 1)) : NULL,
               0, bytes, error);
  if (memory != NULL)
    vg_budget_give_back (budget, bytes);
  return memory != NULL;
}

gpointer
vg_budget_alloc (VgBudget *budget, double count, gsize size, GError **error)
{
  double bytes = count * (double) size;
  if (!vg_budget_take (budget, bytes, error))
    return NULL;
  return receive (budget,
                  bytes < (double) G_MAXSSIZE ? g_try_malloc0 (MAX ((gsize) bytes, 1)) : NULL,
                  bytes, bytes, error);
}

gpointer
vg_budget_grow (VgBudget *budget, gpointer items, gsize *capacity, gsize needed, gsize size,
                GError **error)
{
  if (needed <= *capacity)
    return items;

  gsize wanted = MAX (needed, *capacity + *capacity / 2 + 16);
  double more = (double) (wanted - *capacity) * (double) size;
  if (!vg_budget_take (budget, more, error))
    return NULL;
  gpointer grown = receive (budget, g_try_realloc_n (items, wanted, size),
                            (double) wanted * (double) size, more, error);
  if (grown != NULL)
    *capacity = wanted;
  return grown;
}
