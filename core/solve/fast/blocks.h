/* An area of one sheet, cut into blocks: rectangles in which a player moves in one way all over, so
 * that whole stretches of a line can be solved at once. What lies between the blocks (the nodes
 * whose arrows may meet the fence or leave the area) is left to the move rule. */
#pragma once

#include "core/solve/solver.h"

typedef enum
{
  VG_PATTERN_NONE,    /* only the move rule can tell */
  VG_PATTERN_FILL,    /* every state has the cell `fill` */
  VG_PATTERN_FIXED,   /* every state has the `offers`, whose arrows end in the area */
  VG_PATTERN_FORMULA, /* every state has the `vectogram`, to be worked out in sheaves */
} VgPatternKind;

typedef struct
{
  VgPatternKind kind;
  VgCell fill;
  int vectogram;
  GArray *offers; /* of VgOffer, where they are fixed; else NULL */
  VgRect reach;   /* holds (0, 0) and the fixed steps */
  VgRect extent;  /* of its blocks */
  double nodes;   /* in its blocks */
} VgPattern;

typedef struct
{
  VgRect rect;
  const VgPattern *pattern;
} VgBlock;

/* Of one player. */
typedef struct
{
  GPtrArray *patterns; /* of VgPattern: for the blocked nodes, for those with no zone, and then by
                          vectogram; NULL where not met */
  VgBlock *blocks;
  guint n_blocks;
} VgBlocks;

/* NULL with @error set on a formula error, or as a meter fails. */
VgBlocks *vg_blocks_find (const VgBoard *board, VgPlayer mover, VgRect area, VgSheet sheet,
                          const VgContext *context, GError **error);
void vg_blocks_free (VgBlocks *blocks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgBlocks, vg_blocks_free)

/* The index of the pattern that the nodes of @run have where they lie in a block. */
static inline int
vg_blocks_index_pattern (const VgRun *run, VgPlayer mover)
{
  return run->kind == VG_NODE_PLAYABLE ? run->vectogram[mover] + 2 : 0;
}
