/* A slow solver that follows the rules word for word, to hold the real ones against.
 *
 * It takes from the core only the game as its file states it: it reads the formulas' text, finds
 * regions, judges arrows and solves by itself. It suits a few hundred nodes, and games whose
 * formulas never fail. One thread at a time. */
#pragma once

#include "core/solve/solution.h"

typedef struct VgReference VgReference;

/* How a turn of a game with tokens came about. */
typedef enum
{
  VG_TURN_IDLE_TOKEN = 1 << 0,    /* one of the tokens has no arrow */
  VG_TURN_REFUND = 1 << 1,        /* one of the arrows has a negative cost */
  VG_TURN_RIVAL_ENDINGS = 1 << 2, /* two of them end the game, with different payoffs */
  VG_TURN_CAPTURE = 1 << 3,
  VG_TURN_RIVAL_CAPTURES = 1 << 4, /* two captures hold, with different payoffs */
} VgTurnTraits;

/* What makes an arrow an outcome of a chance move. All zero for any other. */
typedef struct
{
  const char *name;
  gboolean in_family;
  int64_t k;
  int index; /* among the outcomes, which stand together */
  long double probability;
  gboolean is_blocked;
} VgReferenceChance;

typedef struct
{
  VgStep step;     /* 0 for a stuck player */
  VgVec node;      /* where the token goes, or the terminal that decides */
  VgSheet sheet;   /* of `node` */
  VgMoveKind kind; /* never a forbidden one */
  VgValue payoff;  /* as written */
  int64_t cost;
  gboolean stands_for_more;
  VgBounds outcome;
  VgVerdict optimal;
  VgTurnTraits traits;
  VgReferenceChance chance;
} VgReferenceMove;

#define VG_REFERENCE_UNKNOWN (-1)
#define VG_REFERENCE_ENDLESS VG_COUNT_INFINITE

/* With tokens, the columns are x and y for each in turn. */
static inline int64_t
vg_reference_get_column (VgState state, int column)
{
  if (column < 2)
    return column == 0 ? state.node.x : state.node.y;
  g_assert (column - 2 < VG_MAX_MORE);
  return state.sheet.at[column - 2];
}

typedef enum
{
  VG_IN_INTEGERS,
  VG_IN_REALS,
  /* Each step is rounded to a double, or to a half that is very near, and large ones more coarsely.
     That shows whether a result hangs on rounding. */
  VG_IN_ROUGH,
} VgArithmetic;

/* The value of @formula's text, or NaN if that is an error. NULL counts as 0. */
long double vg_reference_work_out (const VgGame *game, const VgFormula *formula, VgState state,
                                   int64_t k, int64_t j, VgArithmetic arithmetic);

/* Solves @game over its lattice and @margin. With chance it only works out the moves: see arena.h.
 */
VgReference *vg_reference_new (const VgGame *game, int64_t margin);

/* The same, taking the outlook of @board on trust past the margin. test-outlook.c checks that. */
VgReference *vg_reference_new_trusting (const VgBoard *board, int64_t margin);

void vg_reference_free (VgReference *reference);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (VgReference, vg_reference_free)

/* Why a game with costs has no values. */
typedef enum
{
  VG_REFERENCE_SOUND,
  VG_REFERENCE_NEGATIVE_CYCLE, /* only the moves have been worked out */
  VG_REFERENCE_HUGE_VALUE,
  VG_REFERENCE_HUGE_BOUND, /* of a value that is not exact; it may hide a huge value */
  VG_REFERENCE_N_FAULTS,
} VgReferenceFault;

VgReferenceFault vg_reference_get_fault (const VgReference *reference);

/* Whether a move of negative cost leads from @state round to itself. */
gboolean vg_reference_has_negative_cycle (const VgReference *reference, VgState state);

/* The lattice with the margin on its open sides. */
VgRect vg_reference_get_area (const VgReference *reference);

/* VG_BOUNDS_MISSING if @state is not playable or not in the area. */
VgBounds vg_reference_get_bounds (const VgReference *reference, VgState state);

/* Lends the moves (of VgReferenceMove) at @state, in the order of their steps; a stuck player has
 * one entry. NULL where the bounds are missing. */
const GArray *vg_reference_get_moves (const VgReference *reference, VgState state);

/* The cell `optimal` of a settled @state in the table of values. The caller frees it. */
char *vg_reference_dup_optimal (const VgReference *reference, VgState state);

/* Whether the token @index can stand on @node. */
gboolean vg_reference_can_stand (const VgReference *reference, int index, VgVec node);

/* Whether a capture holds where the tokens of @state stand. If so, @turn, which the mover of @state
 * has made, ends the game. */
gboolean vg_reference_find_capture (const VgGame *game, VgState state, VgReferenceMove *turn);

/* A number of moves or VG_REFERENCE_ENDLESS. It is VG_REFERENCE_UNKNOWN if optimal play might reach
 * anything that this margin leaves open. */
int vg_reference_get_length (VgReference *reference, VgState state);

/* From 1 up, or VG_REFERENCE_UNKNOWN if any play from @state can leave the margin. */
int vg_reference_get_stage (VgReference *reference, VgState state);

/* Whether @state belongs to a critical set within the area. */
gboolean vg_reference_is_critical (VgReference *reference, VgState state);

/* In a heap game under normal play. VG_REFERENCE_UNKNOWN if play from @state can reach a cycle or
 * leave the margin. */
int vg_reference_get_grundy (VgReference *reference, VgState state);

/* Whether @bounds are at least 0 for E, or at most 0 for P. */
VgVerdict vg_reference_is_safe (VgBounds bounds, VgPlayer player);

/* Whether the lattice's column @x on @sheet has a barrier node, and if it has, its @y. */
VgVerdict vg_reference_find_barrier (const VgReference *reference, VgSheet sheet, VgPlayer first,
                                     int64_t x, int64_t *y);
