/* The moves at a line of nodes, worked out together where the fence plays no part.
 *
 * A node is simple if no arrow from it comes near the fence of its sheet, no move repeats, every
 * formula works and the mover is not stuck. Its moves are then just those of the sheaf that it has,
 * though equal ones may stand twice, and the tip of one that changes sheet may not be playable. All
 * outcomes there are allowed. Any other node is a matter for the move rule. */
#pragma once

#include "core/formula/program.h"
#include "core/game/move.h"

/* One move rule, one member of a family or one outcome, at each node. */
typedef struct
{
  int32_t dx[VG_LANES], dy[VG_LANES];
  int32_t costs[VG_LANES]; /* filled only if it has_cost */
  gboolean has_cost;
  VgStep rest;            /* the rest of the step, the same at each; its x and y are 0 */
  VgSheet target;         /* the sheet that it leads to */
  guint8 lands[VG_LANES]; /* the move exists there, and its tip is in the world */

  /* The first outcome of a chance move speaks for them all; any other move has no outcomes. */
  guint n_outcomes;
  float error;                 /* of the chances, as in VgChance */
  guint16 likeliest[VG_LANES]; /* among them; it lands unless the move does not exist */
  double chances[VG_LANES];    /* of any outcome, where it lands */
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

/* The same for its one rule of index @rule, whatever the fence and the world: a node is simple if
 * the formulas work, and there a move lands if it exists. Of a repeating move it has the first
 * multiple. */
void vg_sheaf_fill_rule (VgSheaf *sheaf, const VgBoard *board, int vectogram, guint rule,
                         const VgLanes *lanes);

/* Whether the sheaves of @vectogram are the same for both players. */
gboolean vg_board_moves_alike (const VgBoard *board, int vectogram);

/* What @offer costs at each of @lanes. FALSE if its formula may fail at one of them. */
gboolean vg_board_price_lanes (const VgBoard *board, const VgOffer *offer, const VgLanes *lanes,
                               int32_t *costs);

/* Whether @offer costs the same all along a line of @stride. */
gboolean vg_board_price_is_level (const VgBoard *board, const VgOffer *offer, VgVec stride);

/* Sets the @paid of those of @lanes that are terminals whose formula works, and their @payoffs when
 * the lanes' mover ends there. */
void vg_board_pay_lanes (const VgBoard *board, const VgLanes *lanes, guint8 *paid,
                         int64_t *payoffs);

static inline const VgSheafMove *
vg_sheaf_get_move (const VgSheaf *sheaf, guint index)
{
  return &g_array_index (sheaf->moves, VgSheafMove, index);
}

/* The state to which @move leads from @lane. */
static inline VgState
vg_lanes_follow (const VgLanes *lanes, guint lane, const VgSheafMove *move)
{
  return vg_state_make (
      vg_vec_add (vg_lanes_get_state (lanes, lane).node, (VgVec){ move->dx[lane], move->dy[lane] }),
      move->target, vg_step_get_next (move->rest, lanes->first.mover));
}
