/* The values of a game over its lattice and a margin, on every sheet.
 *
 * A solution is opaque and reference-counted, and may be read from any thread, even while the
 * solver fills it: a state reads as missing until it is finished, and never changes after
 * that. Dropping the last reference frees memory that grows with the lattice, so keep that off the
 * main thread. */
#pragma once

#include "core/game/filter.h"
#include "core/game/move.h"

typedef struct VgSolution VgSolution;

VG_DECLARE_SHARED (VgSolution, vg_solution)

const VgGame *vg_solution_get_game (const VgSolution *solution);
const VgBoard *vg_solution_get_board (const VgSolution *solution);
int64_t vg_solution_get_margin (const VgSolution *solution);

/* The lattice with the margin on its open sides. */
VgRect vg_solution_get_area (const VgSolution *solution);

/* The ways of solving a state. */
typedef enum
{
  VG_ENGINE_PLAIN,
  VG_ENGINE_FILL,              /* with a whole stretch that needs no solving */
  VG_ENGINE_WAVE_FIXED,        /* by vector instructions */
  VG_ENGINE_WAVE_RAYS,         /* in constant time, though a move repeats */
  VG_ENGINE_WAVE_BORDERS,      /* singly, from the rays or from what like sheets have shown */
  VG_ENGINE_WAVE_FORMULAS,     /* its moves worked out a line at a time */
  VG_ENGINE_BACKWARD_FIXED,    /* backward over all the states, by fixed steps */
  VG_ENGINE_BACKWARD_FORMULAS, /* or by steps that formulas give */
  VG_ENGINE_BACKWARD_BEAMS,    /* or by rays and whole stretches of a line too */
  VG_ENGINE_TOKENS,            /* backward over the tokens' maps */
  VG_N_ENGINES,
} VgEngine;

/* How a complete solution came about, for tests. */
typedef struct
{
  /* A state that the plain solver reached ahead of a wave can count for both. */
  int64_t states[VG_N_ENGINES];
  gboolean turned; /* the lines were not columns */
  gboolean helped; /* a second thread was set to clear pages */
} VgEffort;

VgEffort vg_solution_get_effort (const VgSolution *solution);

/* The part of the area that can be read so far on @sheet. It only grows: by columns, by rows or
 * from a corner, as the play flows. */
VgRect vg_solution_get_finished (const VgSolution *solution, VgSheet sheet);
gboolean vg_solution_is_complete (const VgSolution *solution);

gboolean vg_solution_has_chance (const VgSolution *solution);

/* Within this share of the larger of 1 and their size, values count as equal. 0 without chance. */
double vg_solution_get_tolerance (const VgSolution *solution);

/* Of a solution that shows bounds while they close: how far apart the widest are. Else 0. */
VgValue vg_solution_get_gap (const VgSolution *solution);

/* With chance, a value that is settled within the tolerance reads as exactly the middle of its
 * bounds. A few nanoseconds a call. */
VgBounds vg_solution_get (const VgSolution *solution, VgState state);

/* The same, but always the bounds that are proved. */
VgBounds vg_solution_get_proof (const VgSolution *solution, VgState state);

/* Reads @count states of @first's column and mover, from @first upward and @stride nodes apart. */
void vg_solution_read_column (const VgSolution *solution, VgState first, int64_t stride,
                              gsize count, VgBounds *bounds);

/* TRUE only if optimal play from the playable @state, which may lie past the margin, can go on for
 * ever: it lies in a haven, and is worth what endless play is. */
gboolean vg_solution_never_ends (const VgSolution *solution, VgState state);

/* With tokens, the solver can find the length of every state in which somebody hurries, in about
 * the time and the memory of the solve. This does so once for a complete solution. FALSE if that
 * cannot be done or is cancelled: the lengths must then be found from the moves. */
gboolean vg_solution_prepare_lengths (const VgSolution *solution, const VgContext *context);

/* Of such a state, after that has succeeded. */
VgCount vg_solution_get_length (const VgSolution *solution, VgState state);

/* A move, and what it is worth. A chance move has an entry for each outcome, and they differ only
 * in `move` and `worth`. Settled bounds read as in vg_solution_get(). */
typedef struct
{
  VgMove move;
  VgBounds outcome; /* its cost included; of a chance move, the mean of its entries' worths */
  VgVerdict optimal;
  /* Only in a game with chance: it is the one move of best play. MAYBE if that is followed, but is
   * not proved to earn the value. */
  VgVerdict chosen;
  VgBounds worth; /* what this entry comes to; the outcome, unless it is one of several */
} VgOption;

/* Fills @options (of VgOption) with the moves of vg_board_list_moves(), the area being the horizon.
 * A stuck player's one entry is optimal. The list is empty where the state is missing. It fails
 * only as a meter does, and then too the list is empty: the solver has run the same formulas. */
gboolean vg_solution_list_options (const VgSolution *solution, VgState state, GArray *options,
                                   const VgContext *context, GError **error);

typedef struct
{
  int64_t states;
  int64_t exact;    /* the infinite ones included */
  int64_t infinite; /* exact and infinite */
  int64_t sum;      /* of the exact, finite values */
  double real_sum;  /* in its place, where there is chance */
  /* The least and the greatest exact, finite value; missing if there is none. */
  VgBounds range;
} VgSummary;

/* Counts the finished states in @rect that @filter chooses, or with NULL those of every sheet.
 * Every token must be in @rect. For the whole lattice of a complete solution the answer is at hand;
 * otherwise the time follows the states. */
VgSummary vg_solution_summarize (const VgSolution *solution, VgRect rect, const VgFilter *filter);

/* The same for @rect of one slice, as in slice.h. Without tokens, @token is 0. */
VgSummary vg_solution_summarize_slice (const VgSolution *solution, VgRect rect, int token,
                                       VgSheet sheet);
