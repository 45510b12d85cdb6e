/* Solves the states of a stretch of one column, whose moves are worked out together. Those that
 * lead only to solved states take a few nanoseconds each, and the others are left to the search. */
#pragma once

#include "core/game/sheaf.h"
#include "core/solve/chance/search.h"

/* Start with all zero but the first three. */
typedef struct
{
  VgSolver *solver;
  VgSearch *search;
  int direction; /* 1 to go up the column, and -1 to go down */
  VgSheaf *sheaves[2];
  GArray *offsets[2];  /* of gssize, by move: from a cell to where it leads, but for dx and dy */
  int rest, next_rest; /* strips to go without sheaves, after those that gained nothing by them */
  int64_t n_quick;     /* states that needed no search */
} VgStrips;

void vg_strips_clear (VgStrips *strips);

/* The playable nodes of @run, which are no more than VG_LANES, in column @x of @sheet. */
gboolean vg_strips_solve (VgStrips *strips, int64_t x, VgSheet sheet, const VgRun *run);
