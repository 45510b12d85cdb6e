/* The solver's best play against itself, with seeded dice. */
#pragma once

#include "core/solve/solution.h"

typedef struct
{
  double mean;
  double error;    /* the standard error of that */
  gboolean is_cut; /* a play was too long, and so there is no sample */
} VgSample;

VgSample vg_self_play (const VgSolution *solution, VgState start, guint32 seed, int n_plays);
