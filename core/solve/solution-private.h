/* A solution from the inside, for the solvers that fill it. */
#pragma once

#include "core/base/memory.h"
#include "core/game/outlook.h"
#include "core/solve/cell.h"
#include "core/solve/frame.h"
#include "core/solve/score.h"
#include "core/solve/solution.h"

#include <stdatomic.h>

/* Intervals lie in pages that never move, so that readers can go on while the table grows. */
#define VG_INTERVAL_PAGE 4096
#define VG_RECENT_INTERVALS 256

struct VgSolution
{
  VgBoard *board;
  const VgObjective *objective;
  int64_t margin;
  const VgOutlook *outlook; /* the board's */
  /* NULL, or a solution whose area sticks out of this one, and so knows some states past it. Once
   * there is one, the margins are even. */
  VgSolution *earlier;
  VgFrame frame; /* of every sheet */
  VgSheets sheets;
  VgCell *cells; /* sheet after sheet */
  /* With chance, the bounds stand here, beside the cells. The cell of a solved state is then
   * negative, and tells the move of best play. */
  VgBounds *proofs;
  double tolerance;
  VgValue gap;
  VgBounds **interval_pages;
  gsize n_intervals, most_intervals;
  VgCell recent[VG_RECENT_INTERVALS]; /* by hash, so that equal intervals mostly share an entry */
  VgEffort effort;

  /* Every state nearer to the lattice than this is exact. */
  int64_t nearest_interval;
  VgSummary summary; /* of the lattice, once complete */

  /* These hand the cells over to the readers: those of a finished state and of its successors are
   * never written again. */
  _Atomic int64_t *lines_done; /* by sheet */
  atomic_bool complete;
  _Atomic (char *) stop_reason;
  atomic_bool lacked_memory;
  _Atomic (VgCount *) lengths; /* beside the cells, once they have been asked for */
  _Atomic (struct VgFold *) fold;
};

/* All unsolved. NULL with VG_ERROR_MEMORY if it does not fit in the budget. */
VgSolution *vg_solution_new (const VgBoard *board, VgFrame frame, const VgContext *context,
                             GError **error);

/* With chance: a copy in which every state that has been solved can be read. NULL for lack of
 * memory. */
VgSolution *vg_solution_copy (const VgSolution *solution, const VgContext *context);

static inline gsize
vg_solution_count_cells (const VgSolution *solution)
{
  return vg_frame_count_cells (&solution->frame) * (gsize) vg_sheets_size (&solution->sheets);
}

/* The cells of @sheet, or NULL if the game has no such sheet. */
static inline VgCell *
vg_solution_get_cells (const VgSolution *solution, VgSheet sheet)
{
  int64_t number = vg_sheets_find (&solution->sheets, sheet);
  return number >= 0 ? solution->cells + (gsize) number * vg_frame_count_cells (&solution->frame)
                     : NULL;
}

/* The index of the cell of @state, which is in the area and on one of the sheets. */
static inline gsize
vg_solution_index (const VgSolution *solution, VgState state)
{
  return (gsize) vg_sheets_find (&solution->sheets, state.sheet)
             * vg_frame_count_cells (&solution->frame)
         + vg_frame_index (&solution->frame, state);
}

VgState vg_solution_get_state (const VgSolution *solution, gsize index);

/* Whether @move leads to a state that has a cell. */
static inline gboolean
vg_solution_follows (const VgSolution *solution, const VgMove *move)
{
  return vg_move_goes_on (move) && vg_rect_contains (solution->frame.area, move->node);
}

VgBounds vg_solution_look_beyond (const VgSolution *solution, const VgMove *move, VgPlayer mover);

/* What any other move of @mover leads to, before its cost. Past the margin that depends on the
 * node and sheet, on who moves next, and on the direction of a step that stands for more; it may be
 * exact. */
static inline VgBounds
vg_solution_weigh_exit (const VgSolution *solution, const VgMove *move, VgPlayer mover)
{
  return vg_move_goes_on (move) ? vg_solution_look_beyond (solution, move, mover)
                                : vg_score_ending (solution->objective, move->payoff);
}

/* Writes @bounds to @cell, which belongs to @node. It fails only for lack of memory. */
gboolean vg_solution_store (VgSolution *solution, VgCell *cell, VgVec node, VgBounds bounds,
                            const VgContext *context, GError **error);

/* The same for the cell at @index. */
static inline gboolean
vg_solution_store_at (VgSolution *solution, gsize index, VgBounds bounds, const VgContext *context,
                      GError **error)
{
  if (!vg_bounds_are_exact (bounds))
    return vg_solution_store (solution, &solution->cells[index],
                              vg_solution_get_state (solution, index).node, bounds, context, error);
  solution->cells[index] = vg_cell_from_value (bounds.low);
  return TRUE;
}

/* Sets the error for a value past the limit, in the cell at @index. Returns FALSE. */
gboolean vg_solution_refuse_value (const VgSolution *solution, gsize index, GError **error);

/* The same for @move at @state, which has a negative cost and lies on a cycle. */
gboolean vg_solution_refuse_refund (const VgSolution *solution, VgState state, const VgMove *move,
                                    GError **error);

/* A choice that leaves best play to the move whose bounds are surest. */
#define VG_ANY_CHOICE ((1U << 30) - 1)

/* Added to a choice that is not proved to earn the value. */
#define VG_DOUBTED_CHOICE (1U << 30)

/* With chance: solves the cell at @index. @choice is the place of a move in the list of its state.
 */
static inline void
vg_solution_prove (VgSolution *solution, gsize index, VgBounds bounds, guint32 choice)
{
  solution->proofs[index] = bounds;
  solution->cells[index] = VG_CELL_LOWEST + (VgCell) choice;
}

static inline guint32
vg_solution_get_choice (const VgSolution *solution, gsize index)
{
  return (guint32) (solution->cells[index] - VG_CELL_LOWEST);
}

/* FALSE if costs have surely carried a value with chance past the limit. */
static inline gboolean
vg_solution_can_hold (const VgSolution *solution, VgBounds bounds)
{
  return !solution->objective->has_costs
         || (bounds.high >= -VG_MAX_PAYOFF
             && (bounds.low <= VG_MAX_PAYOFF || bounds.low == VG_INFINITY));
}

/* What the @proof of a value with chance reads as. Close bounds that hold 0 are widened
 * until it is their middle, so that no sign is claimed that is not proved. */
static inline VgBounds
vg_solution_even_out (const VgSolution *solution, VgBounds proof)
{
  VgValue size = MAX (-proof.low, proof.high);
  return proof.low <= 0 && proof.high >= 0 && 2 * size <= solution->tolerance
             ? (VgBounds){ -size, size }
             : proof;
}

static inline VgBounds
vg_solution_settle (const VgSolution *solution, VgBounds proof)
{
  proof = vg_solution_even_out (solution, proof);

  VgValue width = proof.high - proof.low, size = MIN (fabs (proof.low), fabs (proof.high));
  return width <= solution->tolerance * MAX (1, size) ? vg_bounds_exactly (proof.low + width / 2)
                                                      : proof;
}

/* For a solved cell of a game without chance. */
static inline VgBounds
vg_solution_decode (const VgSolution *solution, VgCell cell)
{
  if (G_LIKELY (cell > VG_CELL_LOWEST && cell < VG_CELL_HIGHEST))
    return (VgBounds){ cell - VG_CELL_ZERO, cell - VG_CELL_ZERO };
  if (vg_cell_is_exact (cell))
    return (VgBounds){ vg_cell_to_value (cell), vg_cell_to_value (cell) };
  if (cell < VG_CELL_INTERVAL)
    return VG_BOUNDS_MISSING;
  cell -= VG_CELL_INTERVAL;
  return solution->interval_pages[cell / VG_INTERVAL_PAGE][cell % VG_INTERVAL_PAGE];
}

#define VG_SUMMARY_EMPTY ((VgSummary){ .range = VG_BOUNDS_MISSING })

/* Adds the solved states of @line of @sheet that lie in @rect to @summary. */
void vg_solution_tally (const VgSolution *solution, VgSheet sheet, int64_t line, VgRect rect,
                        VgSummary *summary);
