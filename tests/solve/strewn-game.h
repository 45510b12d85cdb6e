/* Seeded random games with no flow: walls and terminals strewn about, and moves that go every way.
 */
#pragma once

#include <glib.h>

typedef enum
{
  VG_STREWN_STEPS = 0,
  VG_STREWN_RAYS = 1 << 0,
  VG_STREWN_FAMILIES = 1 << 1, /* long ones, most of them stretches of a ray */
  VG_STREWN_COSTS = 1 << 2,    /* none is negative */
  VG_STREWN_SHEETS = 1 << 3,   /* one more coordinate, which wraps */
  VG_STREWN_CROWD = 1 << 4,    /* scores of moves, some of them very long */
  VG_STREWN_LEAPS = 1 << 5,    /* steps as long as the lattice is wide */
} VgStrewnKind;

/* The children of a <game>, with sides of up to @size nodes. The caller frees it. */
char *vg_strewn_game_dup_text (guint32 seed, VgStrewnKind kind, int size);
