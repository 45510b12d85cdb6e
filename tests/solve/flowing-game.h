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
} VgFlowingKind;

/* The children of a <game>, with sides of up to @size nodes. The caller frees it. */
char *vg_flowing_game_dup_text (guint32 seed, VgFlowingKind kind, int size);
