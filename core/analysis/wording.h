/* The inspector's words for nodes, values and moves, in the terms of each kind of game. Any
 * thread. The caller frees every string. */
#pragma once

#include "core/solve/solution.h"
#include "core/text/label.h"

VgWording vg_wording_of_game (const VgGame *game);

/* "E to move: value 4". Missing @bounds give only "E to move". */
char *vg_wording_state (VgWording wording, VgPlayer mover, VgBounds bounds);

/* Its step, or the name of the chance move that it is an outcome of. */
VgLabel vg_wording_name (const VgMove *move);

/* "(−3, 2) → (11, 13)": the move, and where it lands, crosses or is stopped; then any cost. A
 * chance move has just its name. */
char *vg_wording_move (VgWording wording, VgAxes axes, const VgMove *move);

/* A row in a list of moves. */
typedef struct
{
  VgOption option;
  char *text;   /* NULL where vg_wording_move() will do */
  GArray *lots; /* of VgLot; NULL unless it is a chance move */
} VgMoveRow;

/* An array of those, which owns their texts and lots. */
GArray *vg_move_rows_new (void);

/* What a move is worth to @mover: "4", "≥ 37" or "wins". Empty for missing bounds. */
char *vg_wording_outcome (VgWording wording, VgPlayer mover, VgBounds outcome);

/* What @node is, if it is not playable or a formula fails there; else NULL. */
char *vg_wording_node (VgWording wording, const VgBoard *board, VgVec node, VgSheet sheet);
