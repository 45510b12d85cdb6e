/* The 32 bits that a solution keeps for a state.
 *
 * An exact value is a negative cell, and such cells are in the order of their values. So the best
 * of several is a plain min or max, and the AND of their sign bits says whether all were exact:
 * both work a vector at a time. Zeroed memory reads as unsolved. */
#pragma once

#include "core/base/types.h"

typedef int32_t VgCell;

#define VG_CELL_UNSOLVED 0
#define VG_CELL_BLOCKED 1         /* the node is not playable */
#define VG_CELL_INTERVAL 2        /* plus an index into the solution's table of intervals */
#define VG_CELL_VISITED (1 << 30) /* plus a place on the plain solver's stack */
#define VG_CELL_LOWEST INT32_MIN  /* minus infinity */
#define VG_CELL_ZERO (-(1 << 30))
#define VG_CELL_HIGHEST (-1) /* infinity */

G_STATIC_ASSERT (VG_MAX_PAYOFF < VG_CELL_HIGHEST - VG_CELL_ZERO);

static inline gboolean
vg_cell_is_exact (VgCell cell)
{
  return cell < 0;
}

static inline gboolean
vg_cell_is_solved (VgCell cell)
{
  return cell < VG_CELL_VISITED && cell != VG_CELL_UNSOLVED;
}

/* Solved, and of a playable node. */
static inline gboolean
vg_cell_has_value (VgCell cell)
{
  return vg_cell_is_solved (cell) && cell != VG_CELL_BLOCKED;
}

static inline VgCell
vg_cell_from_value (VgValue value)
{
  if (value == VG_INFINITY || value == -VG_INFINITY)
    return value > 0 ? VG_CELL_HIGHEST : VG_CELL_LOWEST;
  return (VgCell) value + VG_CELL_ZERO;
}

static inline VgValue
vg_cell_to_value (VgCell cell)
{
  if (cell == VG_CELL_HIGHEST || cell == VG_CELL_LOWEST)
    return cell == VG_CELL_HIGHEST ? VG_INFINITY : -VG_INFINITY;
  return cell - VG_CELL_ZERO;
}
