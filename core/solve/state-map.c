#include "core/solve/state-map.h"

gboolean
vg_state_map_init (VgStateMap *map, const VgSolution *solution, const VgContext *context,
                   GError **error)
{
  *map = vg_state_map_make (solution);
  gsize n_pages = (gsize) (vg_state_map_count (map) / VG_PAGE_ENTRIES) + 1;
  map->pages = vg_memory_alloc (context, (double) n_pages, sizeof (VgEntry *), error);
  map->n_pages = map->pages != NULL ? n_pages : 0;
  return map->pages != NULL;
}

void
vg_state_map_clear (VgStateMap *map)
{
  for (gsize i = 0; i < map->n_pages; i++)
    vg_memory_free (map->pages[i]);
  vg_memory_free (map->pages);
  *map = (VgStateMap){ VG_RECT_EMPTY };
}

VgEntry *
vg_state_map_touch (VgStateMap *map, int64_t number, const VgContext *context, GError **error)
{
  VgEntry **page = &map->pages[number / VG_PAGE_ENTRIES];
  if (*page == NULL)
    *page = vg_memory_alloc (context, VG_PAGE_ENTRIES, sizeof (VgEntry), error);
  return *page != NULL ? &(*page)[number % VG_PAGE_ENTRIES] : NULL;
}
