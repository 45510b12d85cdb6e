/* Heap games: both players have the same moves, and the game is decided by being stuck or by
 * reaching a terminal that pays according to `mover`. The two values of a node are then opposite,
 * so one mark says it all. Any thread. */
#pragma once

#include "core/analysis/cache.h"

/* Whether @game is a heap game. The time follows the number of its elements. */
gboolean vg_game_is_heap_game (const VgGame *game);

/* Fails with VG_ERROR_REQUEST, which says what is amiss, unless it is one. */
gboolean vg_heap_check_game (const VgGame *game, GError **error);

/* Whether @terminal pays whoever reaches it the same *@stake. A payoff that names the node is not
 * taken on trust, since only visiting every node could tell. */
gboolean vg_heap_get_stake (const VgRegion *terminal, VgNames *names, int64_t *stake);

/* How a node stands for the player who is to move there. */
typedef enum
{
  VG_POSITION_NONE, /* a wall, a node outside the solution, or one that is not finished */
  VG_POSITION_LOSING,
  VG_POSITION_WINNING,
  VG_POSITION_DRAWN,
  VG_POSITION_UNSETTLED, /* the bounds do not decide it */
} VgPosition;

/* The position whose value with E to move has @bounds. */
static inline VgPosition
vg_position_from_bounds (VgBounds bounds)
{
  static const VgPosition positions[VG_N_AHEAD] = { VG_POSITION_WINNING, VG_POSITION_LOSING,
                                                    VG_POSITION_DRAWN, VG_POSITION_UNSETTLED };
  return vg_bounds_are_missing (bounds)
             ? VG_POSITION_NONE
             : positions[vg_bounds_get_ahead (bounds, VG_OBJECTIVE_PAYOFF)];
}

/* The position at @node of a heap game. As in the literature, a terminal at which the player who
 * arrives wins counts as losing, and one at which he loses as winning. */
VgPosition vg_heap_get_position (const VgSolution *solution, VgVec node, VgSheet sheet);

typedef struct
{
  VgState *states; /* with E to move, in order */
  gsize count;
  int64_t unsettled; /* nodes that the bounds do not decide */
  gboolean has_draws;
} VgLosingPositions;

/* Those of a heap game; the time follows the area. See cache.h, but it never widens.
 */
VgLosingPositions *vg_losing_positions_find (VgCache *cache, const VgRect *area,
                                             const VgSheets *sheets, const VgContext *context,
                                             GError **error);
VG_DECLARE_SHARED (VgLosingPositions, vg_losing_positions)
