/* Memory that grows with the lattice. It is counted against a budget from before it is taken until
 * it is freed, whichever job frees it, and running out is an ordinary error. Any thread. */
#pragma once

#include "core/base/context.h"
#include "core/base/error.h"

#include <stdatomic.h>

/* Start with all zero but the limit. It must outlive what is taken from it. */
struct VgBudget
{
  guint64 limit; /* in bytes; 0: half of what the process may use. Set it before any work. */
  _Atomic guint64 used;
  atomic_int abandoned; /* jobs that were given up, and may still hold some of it */
};

/* The budget of the process. */
VgBudget *vg_budget_get_shared (void);

/* Whether @bytes more could be had now, from the budget and from the system. It keeps nothing. */
gboolean vg_memory_check (const VgContext *context, double bytes, GError **error);

/* Zeroed room for @count items of @size bytes. NULL with VG_ERROR_MEMORY, which says how much would
 * be needed, if the budget or the system refuses. */
gpointer vg_memory_alloc (const VgContext *context, double count, gsize size, GError **error);

/* "1.5 GiB". The caller frees it. */
char *vg_memory_format_size (double bytes);

/* Accepts NULL. */
void vg_memory_free (gpointer items);

/* Moves the array *@items, which may be NULL, if need be to hold @count items. The new ones are not
 * zeroed. On FALSE it is left as it was. */
#define vg_memory_reserve(context, items, count, error)                                            \
  vg_memory_reserve_bytes (context, items, (gsize) (count) * sizeof **(items), error)
gboolean vg_memory_reserve_bytes (const VgContext *context, gpointer items, gsize bytes,
                                  GError **error);
