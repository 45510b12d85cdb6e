/* The rule for one move, written once: the solvers, the inspector, play and the direct barrier all
 * ask it. Threads and errors are as for the board. A node can have any number of moves, so the
 * functions that list them keep to their context, and fail as a meter does. */
#pragma once

#include "core/game/board.h"

typedef enum
{
  VG_MOVE_LANDS,   /* the token goes to `node`, and play goes on */
  VG_MOVE_ENDS,    /* the terminal `node` ends the game with `payoff` */
  VG_MOVE_PASS,    /* a stuck player passes: `node` is where the token stands */
  VG_MOVE_STUCK,   /* a stuck player loses or wins, with `payoff` */
  VG_MOVE_WALL,    /* not allowed: the wall `node` is in the way */
  VG_MOVE_OUTSIDE, /* not allowed: the tip `node` is outside the world */
} VgMoveKind;

typedef struct
{
  VgStep step; /* 0 for a stuck player */
  VgVec node;
  VgSheet sheet; /* of `node` */
  VgMoveKind kind;
  VgValue payoff; /* as written, under any objective */
  /* The first multiple of a repeating move to land past the horizon: it stands for the rest. */
  gboolean stands_for_more;
  int64_t cost; /* what P pays E for it */
  /* The arrow stops at reach / whole of its length: short of the tip if it meets the fence. */
  int64_t reach, whole;
  /* An outcome that is blocked lands where it started, but has the step and reach of its arrow. */
  VgChance chance;
} VgMove;

/* Whether @move is one outcome of a chance move. */
static inline gboolean
vg_move_is_outcome (const VgMove *move)
{
  return move->chance.name != NULL;
}

/* The entries of a list that make up the move which starts with @move. */
static inline guint
vg_move_count_entries (const VgMove *move)
{
  return MAX (move->chance.count, 1);
}

/* The `error` of the chances of @count outcomes, none of whose weights is out by more than @error
 * roundings. The last factor covers the products of errors, and the rounding of this one. */
static inline float
vg_chance_bound_error (double error, guint count)
{
  double share = count > 1 ? (2 * error + count) * 0x1p-53 : 0;
  return (float) (share < 0.001 ? share * 1.01 : MIN (expm1 (2 * share), 1e6));
}

/* Whether two entries at one state belong to the same move. */
static inline gboolean
vg_move_is_same (const VgMove *a, const VgMove *b)
{
  return a->chance.name == b->chance.name
         && (vg_move_is_outcome (a) ? a->chance.k == b->chance.k
                                    : vg_step_equal (a->step, b->step));
}

/* Whether play goes on after @move, from vg_move_get_next(). */
static inline gboolean
vg_move_goes_on (const VgMove *move)
{
  return move->kind == VG_MOVE_LANDS || move->kind == VG_MOVE_PASS;
}

static inline VgState
vg_move_get_next (const VgMove *move, VgPlayer mover)
{
  return vg_state_make (move->node, move->sheet, vg_step_get_next (move->step, mover));
}

/* Whether @move stands in for a stuck player's lack of one. */
static inline gboolean
vg_move_is_stuck (const VgMove *move)
{
  return move->kind == VG_MOVE_PASS || move->kind == VG_MOVE_STUCK;
}

static inline gboolean
vg_move_is_forbidden (const VgMove *move)
{
  return move->kind == VG_MOVE_WALL || move->kind == VG_MOVE_OUTSIDE;
}

/* The one entry of a player who is stuck at @state. */
VgMove vg_move_make_stuck (VgStuck rule, VgState state);

/* A move of a vectogram as it is at one node, before the fence has had its say. */
typedef struct
{
  VgStep step;
  gboolean repeat; /* never of a step that is 0 */
  int vectogram;   /* -1 if it stands for a pass */
  int rule;        /* the index of its VgMoveRule in the vectogram */
  int64_t k;       /* in a family */
  int outcome;     /* of a chance move: the index of its VgMoveRule in that of the move */
  int64_t j;       /* in a family of outcomes */
  VgChance chance;
} VgOffer;

/* -1 unless @offer is an outcome. */
static inline int
vg_offer_get_outcome (const VgOffer *offer)
{
  return offer->chance.name != NULL ? offer->outcome : -1;
}

/* Fills @offers (of VgOffer) with what the vectogram of index @vectogram comes to at @state,
 * whatever the zones say: formulas worked out and families spelt out, in the order written, equal
 * ones kept. A chance move gives one for each outcome. */
gboolean vg_board_list_offers (const VgBoard *board, int vectogram, VgState state, GArray *offers,
                               const VgContext *context, GError **error);

/* What the first multiple of @offer costs at @state. */
gboolean vg_board_price (const VgBoard *board, const VgOffer *offer, VgState state, int64_t *cost,
                         GError **error);

/* Whether it costs that at every node of every sheet. */
gboolean vg_board_has_fixed_cost (const VgBoard *board, const VgOffer *offer);

/* Whether the vectogram comes to the same steps and chances at every node of a sheet; and on every
 * sheet. */
gboolean vg_board_has_fixed_steps (const VgBoard *board, int vectogram);
gboolean vg_board_has_constant_steps (const VgBoard *board, int vectogram);

/* Judges the arrow of @k times @step from the playable @state, given that the smaller multiples
 * land, and that it then meets no fence for @clear units of its longer side. It leaves the cost at
 * 0. */
gboolean vg_board_judge_rest (const VgBoard *board, const VgState *state, const VgStep *step,
                              int64_t k, int64_t clear, VgMove *move, GError **error);

static inline gboolean
vg_board_judge_multiple (const VgBoard *board, const VgState *state, const VgStep *step, int64_t k,
                         VgMove *move, GError **error)
{
  return vg_board_judge_rest (board, state, step, k, 0, move, error);
}

static inline gboolean
vg_board_judge (const VgBoard *board, VgState state, VgStep step, VgMove *move, GError **error)
{
  return vg_board_judge_multiple (board, &state, &step, 1, move, error);
}

/* Two nodes, counted from the start of an arrow. Under `cross` it meets the fence if both are of
 * it. The second is the further in x and in y. */
typedef struct
{
  VgVec a, b;
} VgGate;

/* Fills @gates with all that the arrow @step has, at most twice its longer side, and counts them.
 */
guint vg_arrow_list_gates (VgVec step, VgGate *gates);

/* Whether the further multiples of @step fare as the multiples from the tip of the first do. A step
 * across the plane and the sheets at once need not, as it meets the fence of its first sheet. */
gboolean vg_board_chains (const VgBoard *board, VgStep step);

/* The line of the element that gives @move at @state, or 0. */
int vg_board_find_line (const VgBoard *board, VgState state, const VgMove *move);

/* Fills @moves (of VgMove) with the allowed moves at @state, each once, in the order of their
 * steps, and then the outcomes of the chance moves. A stuck player gets one VG_MOVE_PASS or
 * VG_MOVE_STUCK, so the list is empty only if the node is not playable. A repeating move is
 * followed until it lands outside @horizon, which must be finite. With tokens, the moves are turns:
 * see turn.h. */
gboolean vg_board_list_moves (const VgBoard *board, VgState state, VgRect horizon, GArray *moves,
                              const VgContext *context, GError **error);

/* Fills @moves (of VgMove) with the moves at @state that are not allowed, in the same order. Of a
 * repeating move only the first multiple is tried. A chance move is always allowed. */
gboolean vg_board_list_forbidden (const VgBoard *board, VgState state, GArray *moves,
                                  const VgContext *context, GError **error);
