/* What a fold remembers along the lines of the lattice. */
#pragma once

#include "core/base/memory.h"
#include "core/solve/lines.h"

/* A gain that no cost changes. */
#define VG_GAIN_INFINITE ((int64_t) 1 << 62)

/* Ranks above those of all counts. */
#define VG_RANK_OPEN (INT32_MAX - 1)
#define VG_RANK_CYCLE INT32_MAX

/* What one move comes to. The mover takes the greatest gain, and among those the greatest rank. */
typedef struct
{
  int64_t gain;
  int32_t rank;
  int32_t place; /* on its line, rising toward the head */
} VgYield;

#define VG_NO_YIELD ((VgYield){ INT64_MIN })

static inline gboolean
vg_yield_beats (VgYield a, VgYield b)
{
  return a.gain != b.gain ? a.gain > b.gain : a.rank > b.rank;
}

static inline VgYield
vg_yield_add (VgYield yield, int64_t gain)
{
  yield.gain += yield.gain > -VG_GAIN_INFINITE && yield.gain < VG_GAIN_INFINITE ? gain : 0;
  return yield;
}

/* The ranks that some moves have, for the least that is missing. */
typedef struct
{
  guint64 *words;
  guint32 *counts; /* by rank, if moves can be taken out again */
  guint32 n_words;
  guint32 n_full; /* the first so many words have no gap */
  guint32 n_open;
} VgRankSet;

gboolean vg_rank_set_add (VgRankSet *set, int32_t rank, gboolean is_counted,
                          const VgContext *context, GError **error);
void vg_rank_set_empty (VgRankSet *set);
void vg_rank_set_clear (VgRankSet *set);

/* The least rank that is in none of @count @sets; VG_RANK_OPEN if one has that. */
int32_t vg_rank_sets_find_missing (VgRankSet *const *sets, guint count);

/* The moves along a line from one node, its head. */
typedef struct
{
  int64_t head;  /* 1 + the number of the node; 0 if there is none */
  int32_t place; /* of the first multiple */
  int32_t span;  /* how many multiples it holds; INT32_MAX once that is all there are */
  VgYield best;
  struct VgTrailStore *store; /* NULL if `best` is all that is needed */
} VgTrail;

typedef struct VgTrailStore
{
  /* Of a family: the yields, the furthest first, but for those that can never be the best. */
  VgYield *queue;
  gsize start, end;
  VgRankSet ranks;
} VgTrailStore;

/* The trails of all the lines that run along one step. */
typedef struct
{
  gboolean is_bounded; /* of a family, whose far end moves too */
  gboolean keeps_ranks;
  VgLines lines;
  VgTrail *trails;
} VgTrails;

/* Start with all zero but the first two. It leaves no trails if the lines are too short to be worth
 * it or memory is short. */
void vg_trails_init (VgTrails *trails, VgRect area, const VgSheets *sheets, VgStep step,
                     const VgContext *context);
void vg_trails_clear (VgTrails *trails);

static inline VgTrail *
vg_trails_find (const VgTrails *trails, const VgVec *node, const VgSheet *sheet)
{
  return &trails->trails[vg_lines_find (&trails->lines, node, sheet)];
}

void vg_trail_reset (VgTrail *trail);

/* Takes in a move that is nearer than all that it has. */
gboolean vg_trail_add (const VgTrails *trails, VgTrail *trail, VgYield yield,
                       const VgContext *context, GError **error);

/* Lets go of the moves past the first @count multiples. */
void vg_trail_trim (const VgTrails *trails, VgTrail *trail, int64_t count);
