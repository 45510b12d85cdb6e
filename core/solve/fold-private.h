/* A fold at work: fold.c decides in which order, and fold-state.c works out one state. */
#pragma once

#include "core/base/meter.h"
#include "core/game/legs.h"
#include "core/solve/fold-lines.h"
#include "core/solve/fold.h"
#include "core/solve/solution-private.h"

/* Its node is on the path of the search. */
#define VG_FOLD_ON_PATH (-3)

#define VG_MOST_COURSES 64

struct VgFold
{
  VgFoldKind kind;
  VgRect area;
  VgSheets sheets;
  int n_movers;
  atomic_bool is_busy;
  _Atomic VgCount *counts; /* by node and mover, less VG_FOLD_UNSEEN */
};

/* A node in the area. They are numbered by sheet, column and row. */
typedef struct
{
  VgVec node;
  VgSheet sheet;
  int64_t number;
  const VgCell *cells; /* of its sheet */
} VgSpot;

/* Evenly spaced nodes to be seen to, the last first. With a count of 0, one that is on the path. */
typedef struct
{
  int64_t first, stride, count;
} VgErrand;

/* The legs that share trails. */
typedef struct
{
  VgStep step;
  VgPlayer mover;
  int64_t slope;       /* what each step adds to the gain */
  int vectogram, rule; /* of a family; else -1 */
  VgTrails trails;
} VgCourse;

/* A leg made ready for one mover. */
typedef struct
{
  VgLeg leg;
  VgPlayer next;
  int64_t stride; /* in the numbers of nodes, unless a coordinate wraps */
  gboolean keeps_sheet;
  gboolean is_short; /* it lands if its tip is playable, and the last multiple has landed */
  gboolean chains;
  gboolean passes; /* a multiple that does not land cuts off no others */
  VgCourse *course;
} VgReadyLeg;

typedef struct
{
  VgReadyLeg *legs;
  guint n_legs;
  guint circler;    /* the one that last met a cycle */
  gboolean is_kept; /* they are the same at every node */
} VgReadyLegs;

/* Start with all zero but the first three. */
typedef struct
{
  VgFold *fold;
  const VgSolution *solution;
  VgMeter meter;

  VgErrand *errands;
  gsize n_errands;

  /* Of the node in hand. */
  VgSpot at;
  gboolean is_clear; /* no move can meet the fence of its sheet */

  int64_t hurries_above[2]; /* by player, as a gain */
  GArray *listed;           /* of VgLeg */
  VgReadyLegs *ready;       /* by vectogram and mover */
  VgCourse courses[VG_MOST_COURSES];
  guint n_courses;
  VgYield *scanned;
  gsize scanned_room;
  VgRankSet loose; /* the ranks of the moves that have no trail */
  VgRankSet **sets;
} VgFolding;

gboolean vg_folding_init (VgFolding *folding);
void vg_folding_clear (VgFolding *folding);

/* Sets *@count for @mover at the node in hand, where he has @vectogram. It is VG_FOLD_UNSEEN if
 * errands were added that must be run first. */
gboolean vg_folding_try (VgFolding *folding, VgPlayer mover, int vectogram, VgCount *count);

static inline gboolean
vg_folding_add_errand (VgFolding *folding, VgErrand errand)
{
  if (!vg_memory_reserve (folding->meter.context, &folding->errands, folding->n_errands + 1,
                          folding->meter.error))
    return FALSE;
  folding->errands[folding->n_errands++] = errand;
  return TRUE;
}

static inline _Atomic VgCount *
vg_fold_locate (const VgFold *fold, int64_t number, VgPlayer mover)
{
  return &fold->counts[fold->n_movers == 2 ? 2 * number + mover : number];
}

static inline VgCount
vg_fold_read (const VgFold *fold, int64_t number, VgPlayer mover)
{
  return atomic_load_explicit (vg_fold_locate (fold, number, mover), memory_order_relaxed)
         + VG_FOLD_UNSEEN;
}

/* Of @node on the sheet of number @sheet. */
static inline int64_t
vg_fold_number (const VgFold *fold, VgVec node, int64_t sheet)
{
  return (sheet * vg_rect_width (fold->area) + node.x - fold->area.x0) * vg_rect_height (fold->area)
         + node.y - fold->area.y0;
}

static inline VgCell
vg_spot_get_cell (const VgSpot *spot, const VgSolution *solution, VgPlayer mover)
{
  return spot->cells[vg_frame_index (&solution->frame, (VgState){ spot->node, .mover = mover })];
}
