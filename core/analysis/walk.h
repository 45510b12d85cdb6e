/* Visits the states that can be reached from given ones, and hands over their strongly connected
 * sets, each after all those that it leads to. This is Tarjan's method with a stack of its own. The
 * graph is never stored: only the moves of the states still open are.
 *
 * The further multiples of a repeating move can be left to a helper, a vertex that stands for a
 * player's ray from one node. Each leads to the next, and all who look along a line share them. */
#pragma once

#include "core/analysis/cache-private.h"
#include "core/solve/optimal.h"
#include "core/solve/state-map.h"

/* The marks of a settled entry. An analysis may turn the first into the second for its own ends. An
 * open state is marked with its place on the stack, plus 1. */
#define VG_MARK_SETTLED (G_MAXUINT32 - 1)
#define VG_MARK_TAKEN G_MAXUINT32

#define VG_WALK_MOST_RAYS VG_RAY_INDEX_MOST_COURSES

/* The number of a helper is that of its state, plus this times 1 + the index of its kind of ray. */
#define VG_WALK_RAY ((int64_t) 1 << 56)

typedef struct
{
  int64_t target; /* the number of a state in the map or of a helper, or -1 */
  union
  {
    VgCountBounds cost; /* the analysis's own, for an edge with no target */
    VgValue value;      /* of the ray, for an edge to a helper */
  };
} VgArc;

typedef struct
{
  int64_t number;
  gsize next_edge, end_edge; /* its edges begin where those of the vertex below it end */
  guint32 parent, oldest;    /* places on the stack */
  gboolean takes_least;      /* the analysis's own */
} VgVertex;

typedef struct VgWalk VgWalk;

/* An analysis puts this first in a structure of its own, and sets the fields down to `solution`. */
struct VgWalk
{
  /* Calls vg_walk_add_edge() for the moves at @state; of a helper, for those along @ray. */
  gboolean (*expand) (VgWalk *walk, VgState state, const VgRay *ray, VgVertex *vertex,
                      GError **error);
  /* Sets the results of the vertices from @first to the top of the stack, which form one set. */
  gboolean (*settle) (VgWalk *walk, gsize first, GError **error);
  VgStateMap *map;

  const VgContext *context;
  const VgSolution *solution;

  VgVertex *vertices;
  VgArc *edges;
  gsize n_vertices, n_edges;
  gsize work; /* since cancellation was last polled */
  guint n_rays;
  VgRay rays[VG_WALK_MOST_RAYS]; /* only their steps and costs count */
  VgStateMap helpers[VG_WALK_MOST_RAYS];
};

void vg_walk_clear (VgWalk *walk);

/* Settles @root, which must lie in the map, and returns its entry. After an error the walk can only
 * be cleared. */
VgEntry *vg_walk_visit (VgWalk *walk, VgState root, GError **error);

/* Calls @take for each state of @attempt that has a value, and tells how far it has come. */
gboolean vg_walk_take_all (VgWalk *walk, const VgAttempt *attempt,
                           gboolean (*take) (VgWalk *walk, VgState state, GError **error),
                           GError **error);

/* Within `settle`: whether the set has a cycle. One state can be its own, by moving again. */
gboolean vg_walk_has_cycle (const VgWalk *walk, gsize first);

gboolean vg_walk_add_edge (VgWalk *walk, VgArc edge, GError **error);

/* Whether the multiples of @ray can be left to helpers. */
gboolean vg_walk_has_helpers (VgWalk *walk, const VgRay *ray);

/* Adds an edge to the one for @ray, which starts in the map. */
gboolean vg_walk_add_ray (VgWalk *walk, const VgRay *ray, GError **error);

/* Counts @amount of work, and fails now and then if the work is cancelled. */
gboolean vg_walk_poll (VgWalk *walk, gsize amount, GError **error);

static inline gsize
vg_walk_get_first_edge (const VgWalk *walk, gsize place)
{
  return place > 0 ? walk->vertices[place - 1].end_edge : 0;
}

static inline gboolean
vg_vertex_is_helper (const VgVertex *vertex)
{
  return vertex->number >= VG_WALK_RAY;
}

/* As vg_state_map_find(), for helpers too. */
static inline VgEntry *
vg_walk_find (const VgWalk *walk, int64_t number)
{
  return number < VG_WALK_RAY
             ? vg_state_map_find (walk->map, number)
             : vg_state_map_find (&walk->helpers[number / VG_WALK_RAY - 1], number % VG_WALK_RAY);
}

static inline VgEntry *
vg_walk_get_entry (const VgWalk *walk, gsize place)
{
  return vg_walk_find (walk, walk->vertices[place].number);
}

/* Within `settle`, an entry that is not settled belongs to the set in hand. */
static inline gboolean
vg_entry_is_settled (const VgEntry *entry)
{
  return entry->mark >= VG_MARK_SETTLED;
}
