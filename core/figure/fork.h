/* The shape of a chance move: a stem from its node to a small hexagon, and from there a curved
 * branch to each outcome, as heavy as its chance. Any thread. */
#pragma once

#include "core/draw/draw.h"

/* A fork keeps so many of its likeliest branches. */
#define VG_MOST_BRANCHES 16
#define VG_BRANCH_POINTS 17

typedef struct
{
  VgStep step;
  double probability;
  VgPoint end;      /* in nodes from the start, y upward: the tip, or where the fence stops it */
  gboolean blocked; /* it leaves the token where it is */
  int64_t cost;
  VgBounds worth; /* missing if it is not told */
} VgOutcome;

/* An outcome that nothing stops, at no cost and of no known worth. */
VgOutcome vg_outcome_make (VgStep step, double probability);

typedef enum
{
  VG_BRANCH_GOES,
  VG_BRANCH_BLOCKED, /* it ends in a bar, short of what is in its way */
  VG_BRANCH_STAYS,   /* it turns back to the node */
  VG_BRANCH_HOPS,    /* it changes only the sheet, and is a short prong */
} VgBranchKind;

typedef struct
{
  VgBranchKind kind;
  double probability;
  guint first, count; /* the outcomes that it stands for */
  gboolean is_straight;
  VgPoint points[VG_BRANCH_POINTS]; /* from the hub to its end */
  double width;
} VgBranch;

typedef struct
{
  VgPoint node, hub;
  VgPen pen;                           /* of the stem */
  VgBranch branches[VG_MOST_BRANCHES]; /* the likeliest first */
  guint count;
} VgFork;

/* Where and how a fork is drawn. */
typedef struct
{
  VgPoint node;
  double pitch;
  VgPen pen; /* of an ordinary arrow */
  /* To which side of its branches the stem leans, 1 or -1: E's one way and P's the other. */
  int side;
  gboolean leans; /* always a little, as the other player may have the same fork there */
  /* A miniature keeps near its node, and has one straight prong for each direction. */
  gboolean small;
  /* If the outcomes have other numbers than chances, it turns a branch's sum into a share of the
   * full weight. */
  double (*weigh) (double sum);
} VgForkStyle;

/* Sorts @outcomes (of VgOutcome), which are those of one move, and merges the equal ones. */
void vg_outcomes_merge (GArray *outcomes);

/* Whether all of @outcomes have one cost. */
gboolean vg_outcomes_cost_alike (const GArray *outcomes);

/* Lays out the merged @outcomes, of which there is at least one. */
void vg_fork_lay (VgFork *fork, const GArray *outcomes, VgForkStyle style);

static inline VgPoint
vg_branch_get_end (const VgBranch *branch)
{
  return branch->points[VG_BRANCH_POINTS - 1];
}

/* How wide a branch of @probability is, where an ordinary arrow has @pen. */
double vg_fork_get_width (VgPen pen, double probability);

/* Where its label belongs: at its end, or at the turn of one that stays. */
static inline VgPoint
vg_branch_get_anchor (const VgBranch *branch)
{
  return branch->points[(VG_BRANCH_POINTS - 1) / (branch->kind == VG_BRANCH_STAYS ? 2 : 1)];
}

VgBox vg_fork_get_box (const VgFork *fork);
gboolean vg_branch_touches (const VgBranch *branch, VgBox box);

/* Whether @box touches the stem, the hub or a branch. */
gboolean vg_fork_touches (const VgFork *fork, VgBox box);

/* Says where a fork must leave the page alone. */
typedef struct VgForkScreen VgForkScreen;
struct VgForkScreen
{
  gboolean (*hides) (const VgForkScreen *screen, VgPoint point, double margin);
};

/* The branches stop @short_by before their ends. @screen may be NULL. */
void vg_draw_fork (VgDraw *draw, const VgFork *fork, double short_by, const VgForkScreen *screen);

/* The mark of chance, to go with lines of @pen. */
void vg_draw_hub (VgDraw *draw, VgPoint centre, VgPen pen);
