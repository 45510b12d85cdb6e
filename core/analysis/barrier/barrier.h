/* The game of kind: the barrier between the nodes that are safe for the first player and the rest.
 * See cache.h for widening, ownership and threads. */
#pragma once

#include "core/analysis/cache.h"

typedef struct VgBarrier VgBarrier;

typedef enum
{
  VG_COLUMN_PENDING,   /* the solver has not finished it */
  VG_COLUMN_FOUND,     /* it has a barrier node; all the other kinds are left out */
  VG_COLUMN_EMPTY,     /* none of its nodes is playable */
  VG_COLUMN_UNSAFE,    /* none of its nodes is safe */
  VG_COLUMN_BEYOND,    /* the barrier lies past the open bottom (E first) or top (P first) */
  VG_COLUMN_UNDECIDED, /* the bounds leave it open */
  VG_N_COLUMN_KINDS,
} VgColumnKind;

/* vg_board_judge() tells where its arrow stops. */
typedef struct
{
  VgStep step;
  VgVerdict safe;  /* never VG_VERDICT_NO */
  VgChance chance; /* a chance move has an entry for each outcome */
} VgSafeMove;

typedef struct
{
  VgColumnKind kind;
  int64_t y;               /* of the barrier node, if it was found */
  const VgSafeMove *moves; /* there, in the order of their steps; a stuck player has none */
  guint n_moves;
  int64_t n_wrong; /* nodes on the safe side of the barrier that are proved unsafe */
} VgColumn;

/* Nodes of the lattice, by the first player's state. A direct barrier counts none. */
typedef struct
{
  int64_t won, drawn, lost, unsettled;
  int64_t wrong; /* lost, yet on the safe side of the barrier */
} VgRegionCounts;

/* Whether @outcome is safe for @player: not negative for E, not positive for P. */
VgVerdict vg_bounds_are_safe (VgBounds outcome, VgPlayer player);

/* Fails with VG_ERROR_REQUEST unless @game's objective has a barrier. */
gboolean vg_barrier_check_game (const VgGame *game, GError **error);

/* The exact barrier of @sheet. Its columns are those of @area, each searched over the whole
 * height of the lattice. */
VgBarrier *vg_barrier_find (VgCache *cache, const VgRect *area, VgSheet sheet, VgPlayer first,
                            const VgContext *context, GError **error);

/* The same for each sheet that @filter, which may be NULL, chooses, in order. The array (of
 * VgBarrier) drops them. */
GPtrArray *vg_barriers_find (VgCache *cache, const VgRect *area, const VgFilter *filter,
                             VgPlayer first, const VgContext *context, GError **error);

/* The exact barrier as far as @solution, finished or not, shows it, with no widening and no
 * warnings. Columns are taken over from @previous, which may be NULL, if it came from the same
 * solution, sheet and player, so following the solver costs one pass in all. */
VgBarrier *vg_barrier_peek (const VgSolution *solution, VgSheet sheet, VgPlayer first,
                            const VgBarrier *previous, const VgContext *context, GError **error);

VG_DECLARE_SHARED (VgBarrier, vg_barrier)

VgPlayer vg_barrier_get_first (const VgBarrier *barrier);
VgSheet vg_barrier_get_sheet (const VgBarrier *barrier);

/* The columns that it has, by the height of the lattice. */
VgRect vg_barrier_get_area (const VgBarrier *barrier);

/* Constant time; pending outside the area. The moves are lent. */
VgColumn vg_barrier_get_column (const VgBarrier *barrier, int64_t x);
int64_t vg_barrier_count_columns (const VgBarrier *barrier, VgColumnKind kind);
VgRegionCounts vg_barrier_count_regions (const VgBarrier *barrier);

/* Whether @node, where the first player's value is @value, is on the wrong side. Constant time. */
gboolean vg_barrier_is_wrong_side (const VgBarrier *barrier, VgVec node, VgBounds value);

/* Whether so many nodes are on the wrong side that no curve divides the regions: more than a tenth
 * of the lost nodes, or of the nodes on the safe side. */
gboolean vg_barrier_is_scattered (const VgBarrier *barrier);

/* What a reader must be told: columns left out, scattered regions, unproved moves, and the direct
 * method's assumptions. NULL-terminated, and never NULL. */
const char *const *vg_barrier_get_warnings (const VgBarrier *barrier);
