/* The test of the direct method, for one node and for many alike.
 *
 * Both players' searches are seen as one: a node's rank is y with E first and -y with P first, the
 * search goes up the ranks, and the safe side of the barrier is the higher. */
#pragma once

#include "core/analysis/barrier/barrier-private.h"
#include "core/analysis/barrier/direct.h"

/* Higher than any node's rank. */
#define VG_RANK_NONE (4 * VG_UNBOUNDED)

/* A proof about many nodes gives up rather than look at more kinds of column than this. */
#define VG_MAX_UNLIKE_COLUMNS 64

/* The rank of the barrier in the built column @x, on the lattice or past it. */
static inline int64_t
vg_direct_get_rank (const VgBarrier *direct, int64_t x)
{
  const VgColumnEntry *column = &direct->columns[x - direct->area.x0];
  if (column->kind != VG_COLUMN_FOUND && column->kind != VG_COLUMN_BEYOND)
    return VG_RANK_NONE;
  return column->y * vg_player_sign (direct->first);
}

static inline gboolean
vg_move_ends_safely (const VgMove *move, VgPlayer player)
{
  return vg_bounds_are_safe (vg_bounds_exactly (move->payoff), player) == VG_VERDICT_YES;
}

typedef struct
{
  const VgBarrier *direct;
  const VgBoard *board;
  const VgContext *context;
  GArray *moves, *replies; /* of VgMove */
  GArray *steps, *endings; /* scratch for pieces */
  gboolean met_unbuilt;    /* some reply has landed in a column that is not built */
} VgCourt;

VgCourt vg_court_make (const VgBarrier *direct, const VgBoard *board, const VgContext *context);
void vg_court_clear (VgCourt *court);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (VgCourt, vg_court_clear)

/* As vg_direct_try(). */
gboolean vg_court_try (VgCourt *court, VgVec node, GArray *tests, GError **error);

/* A rectangle of nodes at which the moves and their replies are the same but for a shift, endings
 * being alike in whether they are safe. The first of them to pass in a column then follows from the
 * barrier by arithmetic, and those before it provably fail. */
typedef struct
{
  int64_t last_x, first_rank, last_rank;
  gboolean playable;
  gboolean alike;            /* if not, it is one node, for vg_court_try() */
  int64_t least_dx, most_dx; /* from a node to where its replies land */
  GArray *moves, *landings;
} VgPiece;

typedef struct
{
  VgStep step;
  gboolean stuck;
  guint end_landing; /* its replies' landings begin where the last move's end */
} VgPieceMove;

/* An ending that has to stay as safe or unsafe as it is at the piece's first node. */
typedef struct
{
  VgVec node; /* the terminal */
  int region;
  VgVerdict safe;
} VgPieceEnding;

/* Makes @piece, which is all zero or was used before, start at @node and reach as far as it can
 * within @limits. */
gboolean vg_piece_build (VgPiece *piece, VgCourt *court, VgVec node, VgRect limits, GError **error);
void vg_piece_clear (VgPiece *piece);

/* The rank of the first node of @piece that passes in column @x, or VG_RANK_NONE. Adds the moves
 * that pass there to @passing (of VgSafeMove). */
int64_t vg_piece_try (const VgPiece *piece, VgCourt *court, int64_t x, GArray *passing);
