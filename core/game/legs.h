/* The moves of a vectogram with their rays and straight families left whole, so that the list is
 * short however many moves there are. Threads and errors are as for the board. */
#pragma once

#include "core/game/move.h"

/* The multiples first..last of `step`, before the fence has had its say. */
typedef struct
{
  VgStep step;
  int64_t first, last; /* from 1; `last` is VG_UNBOUNDED if the move repeats */
  int64_t cost;        /* of each move; of a repeating one, of each step */
  int rule;            /* the index of its VgMoveRule in the vectogram */
  gboolean has_fixed_cost;
} VgLeg;

/* Fills @legs (of VgLeg) with what vg_board_list_offers() would give, in a game without chance. The
 * step of a family's leg is one that vg_board_chains(), and changes no coordinate that wraps. A
 * cost that cannot be worked out is 0: in a solved game, that move is not allowed. */
gboolean vg_board_list_legs (const VgBoard *board, int vectogram, VgState state, GArray *legs,
                             const VgContext *context, GError **error);

/* Whether a leg can have more than one move. */
gboolean vg_board_has_long_legs (const VgBoard *board);
