/* Seeded random games for property tests. The same seed and options always give the same game, and
 * no formula of it fails at any node. Any thread. */
#pragma once

#include "core/game/game.h"

/* What a game may have. Each game uses a random part of what it is allowed. With none of these it
 * is a closed lattice with paying edges and banded moves that all flow one way. */
typedef enum
{
  VG_RANDOM_OPEN = 1 << 0,     /* open sides */
  VG_RANDOM_CYCLES = 1 << 1,   /* moves in any direction, opposite ones and (0, 0) included */
  VG_RANDOM_PAINT = 1 << 2,    /* terminals, walls, holes and zones anywhere; nodes with no zone */
  VG_RANDOM_WHERE = 1 << 3,    /* regions given by a formula */
  VG_RANDOM_FORMULAS = 1 << 4, /* moves that depend on the node and the mover */
  VG_RANDOM_REPEATS = 1 << 5,
  VG_RANDOM_FAMILIES = 1 << 6,
  VG_RANDOM_RULES = 1 << 7,     /* ending="land", and stuck players who lose or win */
  VG_RANDOM_TIME = 1 << 8,      /* objective="time" */
  VG_RANDOM_ALL = (1 << 9) - 1, /* all that version 1 of the format has */

  VG_RANDOM_SHEETS = 1 << 9, /* up to four more coordinates, some of which wrap */
  VG_RANDOM_AGAIN = 1 << 10,
  VG_RANDOM_COSTS = 1 << 11,
  VG_RANDOM_REFUNDS = 1 << 12, /* negative costs, on cycles too: the game may have no values */
  VG_RANDOM_NAMES = 1 << 13,   /* definitions, tables, powers and the like; ranges as formulas */
  VG_RANDOM_WIDER = (1 << 14) - 1,

  /* In every game: a heap game under normal play. It rules out `again`, time and costs. */
  VG_RANDOM_HEAP = 1 << 14,
  /* In every game too: about half the moves are chance moves. It rules out open sides. */
  VG_RANDOM_CHANCE = 1 << 15,
} VgRandomFeatures;

/* Each side of the lattice has between @size / 2 and @size nodes. */
VgGame *vg_random_game_new (guint32 seed, VgRandomFeatures features, int size);

/* The same game as a file, to show when a test fails. The caller frees it. */
char *vg_random_game_dup_text (guint32 seed, VgRandomFeatures features, int size);
