/* A game with tokens, solved and analysed by the core, against the reference. Each check returns
 * what differs, or NULL. */
#pragma once

#include "core/analysis/cache.h"
#include "tests/reference/reference.h"

typedef struct
{
  const VgGame *game;
  VgReference *reference;
  GArray *states; /* of VgState: all, whether they exist or not, in the order of a table's rows */
  const VgSolution *solution;
  VgCache *cache;
  VgState at; /* where the last check failed */
} MapTrial;

typedef const char *(*MapCheck) (MapTrial *trial);

const char *map_check_values (MapTrial *trial);
const char *map_check_turns (MapTrial *trial);
const char *map_check_table (MapTrial *trial);
const char *map_check_lengths_and_stages (MapTrial *trial);
const char *map_check_placements (MapTrial *trial);

/* The paths and the solver's line from `at`, which exists. */
const char *map_check_paths (MapTrial *trial);
