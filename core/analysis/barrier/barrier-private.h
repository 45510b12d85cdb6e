/* A barrier from the inside, for the two methods that build one. */
#pragma once

#include "core/analysis/barrier/barrier.h"
#include "core/base/memory.h"

typedef struct
{
  int64_t y;
  gsize first_move;
  guint32 n_moves;
  guint8 kind;
  guint8 counted; /* its nodes are in `regions` */
  int64_t n_wrong;
} VgColumnEntry;

#define VG_BARRIER_RECENT 64

struct VgBarrier
{
  VgPlayer first;
  VgRect area;
  VgSheet sheet;
  VgColumnEntry *columns;
  VgSafeMove *moves;
  gsize n_moves;
  gsize recent[VG_BARRIER_RECENT]; /* where lists of moves begin, by hash: columns share them */
  int64_t counts[VG_N_COLUMN_KINDS];
  VgRegionCounts regions;
  int64_t safe_side;  /* playable nodes from the barrier on */
  int64_t n_doubtful; /* columns with a move that may or may not be safe */
  VgSolution *source; /* if it was read off an unfinished solution */
  GPtrArray *warnings;
};

/* Every column is pending. */
VgBarrier *vg_barrier_new (VgPlayer first, VgRect area, VgSheet sheet, const VgContext *context,
                           GError **error);

/* Fills in the pending column @x, and copies its moves. */
gboolean vg_barrier_set_column (VgBarrier *barrier, int64_t x, VgColumn column,
                                const VgContext *context, GError **error);

/* Takes @sentence. */
void vg_barrier_add_warning (VgBarrier *barrier, char *sentence);

/* Names the first few columns of @kind, as "x = 3, 14..16". */
char *vg_barrier_name_columns (const VgBarrier *barrier, VgColumnKind kind);

/* Warns of the columns that are left out for want of a node in the lattice. */
void vg_barrier_warn_of_gaps (VgBarrier *barrier, gboolean direct);

/* The side of the lattice from which the search for @first's barrier starts. */
static inline gboolean
vg_barrier_starts_open (const VgGame *game, VgPlayer first)
{
  return (game->open & (first == VG_E ? VG_SIDE_BOTTOM : VG_SIDE_TOP)) != 0;
}

static inline int64_t
vg_barrier_get_start (VgRect lattice, VgPlayer first)
{
  return first == VG_E ? lattice.y0 : lattice.y1;
}
