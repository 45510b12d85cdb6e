/* An entry for each state of a solution. Room is taken a page at a time, so work that visits few
 * states of a large lattice pays for few. Entries never move. */
#pragma once

#include "core/base/memory.h"
#include "core/solve/solution.h"

typedef struct
{
  guint32 mark; /* 0 until the state is visited; otherwise the user's own */
  VgCountBounds result;
} VgEntry;

typedef struct
{
  VgRect area;
  VgSheets sheets;
  VgEntry **pages;
  gsize n_pages;
} VgStateMap;

#define VG_PAGE_ENTRIES 512

gboolean vg_state_map_init (VgStateMap *map, const VgSolution *solution, const VgContext *context,
                            GError **error);
void vg_state_map_clear (VgStateMap *map);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgStateMap, vg_state_map_clear)

/* A map that numbers the states of @solution, and has no entries. */
static inline VgStateMap
vg_state_map_make (const VgSolution *solution)
{
  return (VgStateMap){ vg_solution_get_area (solution), vg_solution_get_game (solution)->sheets };
}

static inline double
vg_state_map_count (const VgStateMap *map)
{
  return 2 * vg_rect_size (map->area) * vg_sheets_size (&map->sheets);
}

/* The number of @state, or -1 outside the area. */
static inline int64_t
vg_state_map_number (const VgStateMap *map, VgState state)
{
  int64_t sheet = vg_sheets_find (&map->sheets, state.sheet);
  if (sheet < 0 || !vg_rect_contains (map->area, state.node))
    return -1;
  int64_t column = sheet * vg_rect_width (map->area) + state.node.x - map->area.x0;
  return (column * vg_rect_height (map->area) + state.node.y - map->area.y0) * 2 + state.mover;
}

static inline VgState
vg_state_map_get_state (const VgStateMap *map, int64_t number)
{
  int64_t height = vg_rect_height (map->area), column = number / 2 / height;
  int64_t sheet = map->sheets.count > 0 ? column / vg_rect_width (map->area) : 0;
  return vg_state_make ((VgVec){ map->area.x0 + column - sheet * vg_rect_width (map->area),
                                 map->area.y0 + number / 2 % height },
                        vg_sheets_get (&map->sheets, sheet), (VgPlayer) (number % 2));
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
