/* An entry for each state of an area. Room is taken a page at a time, so work that visits few
 * states of a large lattice pays for few. Entries never move. */
#pragma once

#include "core/base/memory.h"
#include "core/solve/cell.h"

typedef struct
{
  guint32 mark; /* 0 until the state is visited; otherwise the user's own */
  union
  {
    VgCountBounds result;
    VgCell cell;
  };
} VgEntry;

typedef struct
{
  VgRect area;
  VgEntry **pages;
  gsize n_pages;
} VgStateMap;

#define VG_PAGE_ENTRIES 512

gboolean vg_state_map_init (VgStateMap *map, VgRect area, const VgContext *context, GError **error);
void vg_state_map_clear (VgStateMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgStateMap, vg_state_map_clear)

/* The number of @state, or -1 outside the area. */
static inline int64_t
vg_state_map_number (const VgStateMap *map, VgState state)
{
  if (!vg_rect_contains (map->area, state.node))
    return -1;
  return ((state.node.x - map->area.x0) * vg_rect_height (map->area) + state.node.y - map->area.y0)
             * 2
         + state.mover;
}

static inline VgState
vg_state_map_get_state (const VgStateMap *map, int64_t number)
{
  int64_t height = vg_rect_height (map->area), node = number / 2;
  return vg_state_make ((VgVec){ map->area.x0 + node / height, map->area.y0 + node % height },
                        (VgPlayer) (number % 2));
}

/* The entry of a state that was visited; NULL for any other @number, -1 included. */
static inline VgEntry *
vg_state_map_find (const VgStateMap *map, int64_t number)
{
  VgEntry *page = number >= 0 ? map->pages[number / VG_PAGE_ENTRIES] : NULL;
  return page != NULL && page[number % VG_PAGE_ENTRIES].mark != 0 ? &page[number % VG_PAGE_ENTRIES]
                                                                  : NULL;
}

static inline VgEntry *
vg_state_map_look_up (const VgStateMap *map, VgState state)
{
  return vg_state_map_find (map, vg_state_map_number (map, state));
}

/* The entry of the state @number, made if need be. */
VgEntry *vg_state_map_touch (VgStateMap *map, int64_t number, const VgContext *context,
                             GError **error);
