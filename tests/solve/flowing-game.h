/* Seeded random games whose play flows in a random direction, slanting ones too, over zones large
 * enough for the fast solver. */
#pragma once

#include <glib.h>

typedef enum
{
  VG_FLOWING_BANDED = 0,
  VG_FLOWING_RAYS = 1 << 0,
  VG_FLOWING_FORMULAS = 1 << 1,
  VG_FLOWING_CYCLES = 1 << 2, /* each player can undo a move of the other */
  VG_FLOWING_CLOCK = 1 << 3,  /* one or two more coordinates, and every move uses up the first */
  VG_FLOWING_SHEETS = 1 << 4, /* up to four more, which some moves change and some regions heed */
  VG_FLOWING_COSTS = 1 << 5,  /* negative ones too, if there is a clock */
  VG_FLOWING_AGAIN = 1 << 6,
} VgFlowingKind;

/* The children of a <game>, with sides of up to @size nodes. The caller frees it. */
char *vg_flowing_game_dup_text (guint32 seed, VgFlowingKind kind, int size);
