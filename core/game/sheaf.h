/* The moves at a line of nodes, worked out together where the fence plays no part.
 *
 * A node is simple if no arrow from it comes near the fence, no move repeats, every formula works
 * and the mover is not stuck. Its moves are then just those of the sheaf that it has, though equal
 * ones may stand twice. Any other node is a matter for the move rule. */
#pragma once

#include "core/formula/program.h"
#include "core/game/board.h"

/* One move rule, or one member of a family, at each node. */
typedef struct
{
  int32_t dx[VG_LANES], dy[VG_LANES];
  guint8 lands[VG_LANES]; /* the move exists there, and its tip is in the world */
} VgSheafMove;

typedef struct
{
  GArray *moves; /* of VgSheafMove */
  guint8 simple[VG_LANES];
} VgSheaf;

VgSheaf *vg_sheaf_new (void);
void vg_sheaf_free (VgSheaf *sheaf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgSheaf, vg_sheaf_free)

/* For playable nodes at which the mover has the vectogram of index @vectogram. */
void vg_sheaf_fill (VgSheaf *sheaf, const VgBoard *board, int vectogram, const VgLanes *lanes);

static inline const VgSheafMove *
vg_sheaf_get_move (const VgSheaf *sheaf, guint index)
{
  return &g_array_index (sheaf->moves, VgSheafMove, index);
}

static inline VgState
vg_lanes_get_state (const VgLanes *lanes, guint lane)
{
  return vg_state_make ((VgVec){ lanes->first.node.x + lane * lanes->stride.x,
                                 lanes->first.node.y + lane * lanes->stride.y },
                        lanes->first.mover);
}

/* The state to which @move leads from @lane. */
static inline VgState
vg_lanes_follow (const VgLanes *lanes, guint lane, const VgSheafMove *move)
{
  return vg_state_make (
      vg_vec_add (vg_lanes_get_state (lanes, lane).node, (VgVec){ move->dx[lane], move->dy[lane] }),
      vg_player_other (lanes->first.mover));
}
