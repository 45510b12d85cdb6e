/* Memory that grows with the lattice. It is counted against a budget before it is taken, and
 * running out is an ordinary error. */
#pragma once

#include "core/base/error.h"

/* Half the machine's memory, in bytes. */
guint64 vg_memory_get_default_budget (void);

/* A running account. Start with { .limit = bytes }; a limit of 0 is the default budget. */
typedef struct
{
  guint64 limit;
  double used;
} VgBudget;

/* Counts @bytes as used, or fails with VG_ERROR_MEMORY and says how much the job would need. */
gboolean vg_budget_take (VgBudget *budget, double bytes, GError **error);
void vg_budget_give_back (VgBudget *budget, double bytes);

/* Whether @bytes more could be had now, from @budget and from the system. It keeps nothing. */
gboolean vg_budget_try (VgBudget *budget, double bytes, GError **error);

/* Zeroed room for @count items of @size bytes, counted against @budget; free it with g_free(). NULL
 * with VG_ERROR_MEMORY if the budget or the system refuses. */
gpointer vg_budget_alloc (VgBudget *budget, double count, gsize size, GError **error);

/* Returns @items, an array of *@capacity items of @size bytes, moved if need be to hold at least
 * @needed (above 0). On NULL, with VG_ERROR_MEMORY, @items is still the caller's. */
gpointer vg_budget_grow (VgBudget *budget, gpointer items, gsize *capacity, gsize needed,
                         gsize size, GError **error);
