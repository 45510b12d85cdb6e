#include "core/analysis/state-map.h"

gboolean
vg_state_map_init (VgStateMap *map, VgRect area, VgBudget *budget, GError **error)
{
  gsize n_pages = (gsize) (vg_rect_size (area) * 2 / VG_PAGE_ENTRIES) + 1;

  *map =
      (VgStateMap){ area, vg_budget_alloc (budget, (double) n_pages, sizeof (VgEntry *), error) };
  map->n_pages = map->pages != NULL ? n_pages : 0;
  return map->pages != NULL;
}

void
vg_state_map_clear (VgStateMap *map)
{
  for (gsize i = 0; i < map->n_pages; i++)
    g_free (map->pages[i]);
  g_free (map->pages);
  *map = (VgStateMap){ VG_RECT_EMPTY };
}

double
vg_state_map_get_size (const VgStateMap *map)
{
  gsize bytes = map->n_pages * sizeof (VgEntry *);
  for (gsize i = 0; i < map->n_pages; i++)
    bytes += map->pages[i] != NULL ? VG_PAGE_ENTRIES * sizeof (VgEntry) : 0;
  return (double) bytes;
}

VgEntry *
vg_state_map_touch (VgStateMap *map, int64_t number, VgBudget *budget, GError **error)
{
  VgEntry **page = &map->pages[number / VG_PAGE_ENTRIES];
  if (*page == NULL)
    *page = vg_budget_alloc (budget, VG_PAGE_ENTRIES, sizeof (VgEntry), error);
  return *page != NULL ? &(*page)[number % VG_PAGE_ENTRIES] : NULL;
}
