/* Havens: half-planes and wedges in which one player can keep play for ever, on any sheet.
 * docs/rules.md gives the proof. */
#pragma once

#include "core/game/board.h"

/* A state lies in it if, for both faces, the dot product of its node with the normal is no less
 * than `least`. A half-plane has the same face twice. */
typedef struct
{
  VgPlayer keeper;
  /* He meets no ending there. Otherwise he meets none that is worse for him than endless play. */
  gboolean is_endless;
  VgVec normals[2];
  VgValue least[2][2];   /* by mover, and then by face; may be infinite */
  VgValue clear_from[2]; /* the same for a part that has no wall, nor any ending that he shuns */
} VgHaven;

/* A new list (of VgHaven) of those that can be proved with a fixed allowance of work, for the
 * players to whom endless play can be of use. */
GArray *vg_havens_find (const VgBoard *board);

static inline gboolean
vg_world_goes_on (VgRect world, VgVec way)
{
  return (way.x == 0 || ABS (way.x < 0 ? world.x0 : world.x1) == VG_UNBOUNDED)
         && (way.y == 0 || ABS (way.y < 0 ? world.y0 : world.y1) == VG_UNBOUNDED);
}

static inline VgValue
vg_haven_measure (const VgHaven *haven, int face, VgVec vec)
{
  return (VgValue) (haven->normals[face].x * vec.x + haven->normals[face].y * vec.y);
}

static inline gboolean
vg_haven_holds (const VgHaven *haven, VgVec node, VgPlayer mover)
{
  return vg_haven_measure (haven, 0, node) >= haven->least[mover][0]
         && vg_haven_measure (haven, 1, node) >= haven->least[mover][1];
}
