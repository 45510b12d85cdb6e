/* The order in which to solve the sheets, so that as far as can be each reads only those before it.
 *
 * A coordinate that no move raises, or none lowers, can be taken from its far end. The moves that
 * always change it are then taken care of, which may let another coordinate follow. The rest change
 * fastest, and tie their sheets into bundles. */
#pragma once

#include "core/game/board.h"

typedef struct
{
  VgSheets sheets;
  int64_t strides[VG_MAX_MORE]; /* how much later a sheet comes for one more of each coordinate */
  int64_t count;
  int64_t bundle; /* so many sheets in a row may depend on one another */
} VgOrder;

/* For the moves from @area. */
VgOrder vg_order_find (const VgBoard *board, VgRect area);

VgSheet vg_order_get (const VgOrder *order, int64_t position);

/* How much later the sheet comes that a step of @more leads to, if nothing wraps. */
int64_t vg_order_measure (const VgOrder *order, VgSheet more);
