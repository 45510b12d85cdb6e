#include "core/base/slice.h"
#include "core/solve/fold.h"
#include "core/solve/kernels.h"
#include "core/solve/margin.h"
#include "core/solve/solution-private.h"
#include "core/text/label.h"

#include <glib/gi18n.h>

/* A wave stores a state's rays too, and stores again a state that the plain solver reached first.
 */
#define STORES_PER_STATE 32

VgSolution *
vg_solution_new (const VgBoard *board, VgFrame frame, const VgContext *context, GError **error)
{
  const VgSheets *sheets = &vg_board_get_game (board)->sheets;
  double states = 2 * vg_rect_size (frame.area) * vg_sheets_size (sheets);
  VgCell *cells = vg_memory_alloc (context, states, sizeof (VgCell), error);
  _Atomic int64_t *lines_done =
      cells != NULL ? vg_memory_alloc (context, vg_sheets_size (sheets), sizeof *lines_done, error)
                    : NULL;
  if (lines_done == NULL)
    {
      vg_memory_free (cells);
      return NULL;
    }

  VgSolution *solution = g_atomic_rc_box_new0 (VgSolution);
  solution->board = vg_board_ref (board);
  solution->objective = vg_board_get_game (board)->objective;
  solution->margin = vg_margin_measure (vg_board_get_game (board), frame.area);
  solution->frame = frame;
  solution->outlook = vg_board_get_outlook (board);
  solution->sheets = *sheets;
  solution->cells = cells;
  solution->lines_done = lines_done;
  solution->most_intervals =
      (gsize) MIN (STORES_PER_STATE * states, VG_CELL_VISITED - VG_CELL_INTERVAL);
  solution->interval_pages = g_new0 (VgBounds *, solution->most_intervals / VG_INTERVAL_PAGE + 1);
  solution->nearest_interval = VG_UNBOUNDED;
  solution->summary = VG_SUMMARY_EMPTY;
  return solution;
}

static void
solution_clear (VgSolution *solution)
{
  for (gsize i = 0; i < solution->n_intervals; i += VG_INTERVAL_PAGE)
    vg_memory_free (solution->interval_pages[i / VG_INTERVAL_PAGE]);
  g_free (solution->interval_pages);
  vg_memory_free (solution->cells);
  vg_memory_free (solution->proofs);
  vg_memory_free (solution->lines_done);
  g_free (atomic_load (&solution->stop_reason));
  vg_memory_free (atomic_load (&solution->lengths));
  vg_fold_free (atomic_load (&solution->fold));
  g_clear_pointer (&solution->earlier, vg_solution_unref);
  vg_board_unref (solution->board);
}

VG_DEFINE_SHARED (VgSolution, vg_solution, solution_clear)

VgSolution *
vg_solution_copy (const VgSolution *solution, const VgContext *context)
{
  gsize count = vg_solution_count_cells (solution);
  g_autoptr (VgSolution) copy = vg_solution_new (solution->board, solution->frame, context, NULL);

  if (copy != NULL)
    copy->proofs = vg_memory_alloc (context, (double) count, sizeof (VgBounds), NULL);
  if (copy == NULL || copy->proofs == NULL)
    return NULL;
  copy->tolerance = solution->tolerance;
  memcpy (copy->cells, solution->cells, count * sizeof (VgCell));
  memcpy (copy->proofs, solution->proofs, count * sizeof (VgBounds));
  for (gsize i = 0; i < (gsize) vg_sheets_size (&copy->sheets); i++)
    atomic_init (&copy->lines_done[i], copy->frame.rows);
  return g_steal_pointer (&copy);
}

static gboolean
add_interval (VgSolution *solution, VgBounds bounds, VgCell *cell, const VgContext *context,
              GError **error)
{
  if (solution->n_intervals == solution->most_intervals)
    return vg_fail (error, VG_ERROR_MEMORY, 0,
                    _ ("there are more unsettled values than a solution can hold"));

  VgBounds **page = &solution->interval_pages[solution->n_intervals / VG_INTERVAL_PAGE];
  if (*page == NULL)
    {
      gsize entries = MIN (VG_INTERVAL_PAGE, solution->most_intervals);
      *page = vg_memory_alloc (context, (double) entries, sizeof (VgBounds), error);
      if (*page == NULL)
        return FALSE;
    }
  (*page)[solution->n_intervals % VG_INTERVAL_PAGE] = bounds;
  *cell = VG_CELL_INTERVAL + (VgCell) solution->n_intervals++;
  return TRUE;
}

gboolean
vg_solution_store (VgSolution *solution, VgCell *cell, VgVec node, VgBounds bounds,
                   const VgContext *context, GError **error)
{
  if (vg_bounds_are_exact (bounds))
    {
      *cell = vg_cell_from_value (bounds.low);
      return TRUE;
    }

  VgRect lattice = vg_solution_get_game (solution)->lattice;
  int64_t distance = MAX (MAX (lattice.x0 - node.x, node.x - lattice.x1),
                          MAX (lattice.y0 - node.y, node.y - lattice.y1));
  solution->nearest_interval = MIN (solution->nearest_interval, distance);

  guint hash =
      (guint) vg_cell_from_value (bounds.low) * 17 + (guint) vg_cell_from_value (bounds.high);
  VgCell *recent = &solution->recent[hash % VG_RECENT_INTERVALS];
  VgBounds known = vg_solution_decode (solution, *recent);
  if ((known.low != bounds.low || known.high != bounds.high)
      && !add_interval (solution, bounds, recent, context, error))
    return FALSE;
  *cell = *recent;
  return TRUE;
}

VgState
vg_solution_get_state (const VgSolution *solution, gsize index)
{
  gsize cells = vg_frame_count_cells (&solution->frame);

  if (solution->sheets.count == 0)
    return vg_frame_get_state (&solution->frame, index, VG_FLAT);
  return vg_frame_get_state (&solution->frame, index % cells,
                             vg_sheets_get (&solution->sheets, (int64_t) (index / cells)));
}

gboolean
vg_solution_refuse_value (const VgSolution *solution, gsize index, GError **error)
{
  VgState state = vg_solution_get_state (solution, index);

  vg_fail (error, VG_ERROR_LIMIT, vg_solution_get_game (solution)->rules_line,
           _ ("from %s, with %s to move, the costs add up to a value past the limit of ±%d; use "
              "larger units"),
           vg_label_ascii_node (state.node, state.sheet, VG_FORM_PAIR).text,
           vg_player_name (state.mover), VG_MAX_PAYOFF);
  vg_error_set_node (error, state.node, state.sheet);
  return FALSE;
}

gboolean
vg_solution_refuse_refund (const VgSolution *solution, VgState state, const VgMove *move,
                           GError **error)
{
  g_autofree char *name =
      g_strconcat (vg_move_is_outcome (move) ? vg_label_chance (&move->chance).text : "",
                   vg_move_is_outcome (move) ? " " : "",
                   vg_label_ascii_step (move->step, VG_FORM_PAIR).text, NULL);

  vg_fail (error, VG_ERROR_INVALID, vg_board_find_line (solution->board, state, move),
           _ ("%s’s move %s from %s has the negative cost %" PRId64
              " and lies on a cycle; make it cost 0 or more, or keep play from coming back"),
           vg_player_name (state.mover), name,
           vg_label_ascii_node (state.node, state.sheet, VG_FORM_PAIR).text, move->cost);
  vg_error_set_node (error, state.node, state.sheet);
  return FALSE;
}

const VgGame *
vg_solution_get_game (const VgSolution *solution)
{
  return vg_board_get_game (solution->board);
}

const VgBoard *
vg_solution_get_board (const VgSolution *solution)
{
  return solution->board;
}

int64_t
vg_solution_get_margin (const VgSolution *solution)
{
  return solution->margin;
}

VgRect
vg_solution_get_area (const VgSolution *solution)
{
  return solution->frame.area;
}

VgEffort
vg_solution_get_effort (const VgSolution *solution)
{
  return solution->effort;
}

gboolean
vg_solution_is_complete (const VgSolution *solution)
{
  return atomic_load (&solution->complete);
}

VgRect
vg_solution_get_finished (const VgSolution *solution, VgSheet sheet)
{
  int64_t number = vg_sheets_find (&solution->sheets, sheet);

  if (number < 0 || sheet.count != solution->sheets.count)
    return VG_RECT_EMPTY;
  if (vg_solution_is_complete (solution))
    return solution->frame.area;
  return vg_frame_get_covered (&solution->frame, atomic_load (&solution->lines_done[number]));
}

VgValue
vg_solution_get_gap (const VgSolution *solution)
{
  return solution->gap;
}

gboolean
vg_solution_has_chance (const VgSolution *solution)
{
  return solution->proofs != NULL;
}

double
vg_solution_get_tolerance (const VgSolution *solution)
{
  return solution->tolerance;
}

static inline VgBounds
read_cell (const VgSolution *solution, gsize index)
{
  if (solution->proofs == NULL)
    return vg_solution_decode (solution, solution->cells[index]);
  return solution->cells[index] < 0 ? vg_solution_settle (solution, solution->proofs[index])
                                    : VG_BOUNDS_MISSING;
}

VgBounds
vg_solution_get (const VgSolution *solution, VgState state)
{
  if (!vg_rect_contains (vg_solution_get_finished (solution, state.sheet), state.node))
    return VG_BOUNDS_MISSING;
  return read_cell (solution, vg_solution_index (solution, state));
}

VgBounds
vg_solution_get_proof (const VgSolution *solution, VgState state)
{
  VgBounds bounds = vg_solution_get (solution, state);

  if (solution->proofs == NULL || vg_bounds_are_missing (bounds))
    return bounds;
  return vg_solution_even_out (solution, solution->proofs[vg_solution_index (solution, state)]);
}

void
vg_solution_read_column (const VgSolution *solution, VgState first, int64_t stride, gsize count,
                         VgBounds *bounds)
{
  const VgFrame *frame = &solution->frame;
  VgRect finished = vg_solution_get_finished (solution, first.sheet);
  gsize done = 0;

  for (; done < count && !vg_rect_contains (finished, first.node); first.node.y += stride)
    bounds[done++] = VG_BOUNDS_MISSING;
  if (done == count)
    return;

  /* The cells of a column are evenly spaced, once the rows of memory are seen as a ring. */
  gsize end = MIN (count, done + 1 + (gsize) ((finished.y1 - first.node.y) / stride));
  int64_t sheet = vg_solution_get_cells (solution, first.sheet) - solution->cells;
  VgVec turned = vg_frame_turn (frame, (VgVec){ 0, stride });
  int64_t ring = (int64_t) vg_frame_count_cells (frame);
  int64_t spacing = 2 * vg_wrap (turned.x, frame->rows) * frame->places + turned.y;
  for (int64_t at = (int64_t) vg_frame_index (frame, first); done < end;
       at += at + spacing < ring ? spacing : spacing - ring)
    bounds[done++] = read_cell (solution, (gsize) (sheet + at));
  while (done < count)
    bounds[done++] = VG_BOUNDS_MISSING;
}

static void
tally_proofs (const VgSolution *solution, gsize first, gsize count, VgSummary *summary)
{
  VgSummary own = { .range = summary->range };

  for (gsize i = first; i < first + count; i++)
    {
      if (solution->cells[i] >= 0)
        continue;
      VgBounds value = vg_solution_settle (solution, solution->proofs[i]);
      own.states++;
      if (!vg_bounds_are_exact (value))
        continue;
      own.exact++;
      if (value.low == VG_INFINITY)
        own.infinite++;
      else
        {
          own.real_sum += value.low;
          own.range = (VgBounds){ MIN (own.range.low, value.low), MAX (own.range.high, value.low) };
        }
    }
  *summary = (VgSummary){ summary->states + own.states, summary->exact + own.exact,
                          summary->infinite + own.infinite,
                          .real_sum = summary->real_sum + own.real_sum, .range = own.range };
}

void
vg_solution_tally (const VgSolution *solution, VgSheet sheet, int64_t line, VgRect rect,
                   VgSummary *summary)
{
  const VgCell *cells = vg_solution_get_cells (solution, sheet);
  VgSpan span = vg_frame_clip (&solution->frame, line, rect);

  for (VgPlayer mover = VG_E; mover <= VG_P && span.first <= span.last; mover++)
    {
      const VgCell *first =
          cells + vg_frame_index_line (&solution->frame, line, mover) + span.first;
      gsize count = (gsize) (span.last - span.first + 1);

      if (solution->proofs != NULL)
        tally_proofs (solution, (gsize) (first - solution->cells), count, summary);
      else
        vg_kernels_get (VG_METHOD_FASTEST)->tally (first, count, summary);
    }
}

static void
tally_rect (const VgSolution *solution, VgSheet sheet, VgRect rect, VgSummary *summary)
{
  rect = vg_rect_intersect (rect, vg_solution_get_finished (solution, sheet));
  if (vg_rect_is_empty (rect))
    return;
  VgSpan lines = vg_frame_get_lines (&solution->frame, rect);
  for (int64_t line = lines.first; line <= lines.last; line++)
    vg_solution_tally (solution, sheet, line, rect, summary);
}

VgSummary
vg_solution_summarize (const VgSolution *solution, VgRect rect, const VgFilter *filter)
{
  VgSummary summary = VG_SUMMARY_EMPTY;

  if (vg_solution_is_complete (solution) && filter == NULL
      && vg_rect_equal (rect, vg_solution_get_game (solution)->lattice))
    return solution->summary;

  g_autoptr (GArray) rects = vg_filter_dup_rects (filter, rect);
  VgSheets sheets = vg_filter_get_sheets (filter, vg_solution_get_game (solution), rect);
  VG_FOR_SHEETS (sheet, &sheets)
    for (guint i = 0; i < rects->len && vg_filter_has_sheet (filter, sheet); i++)
      tally_rect (solution, sheet, g_array_index (rects, VgRect, i), &summary);
  return summary;
}

VgSummary
vg_solution_summarize_slice (const VgSolution *solution, VgRect rect, int token, VgSheet sheet)
{
  VgSummary summary = VG_SUMMARY_EMPTY;
  VgRect nodes = vg_rect_intersect (rect, solution->frame.area);

  if (sheet.count == 0)
    return vg_solution_summarize (solution, rect, NULL);
  if (token == 0)
    tally_rect (solution, sheet, rect, &summary);
  else
    VG_FOR_NODES (node, nodes)
      {
        VgState state = vg_slice_get_state (sheet, token, node, VG_E);

        tally_rect (solution, state.sheet, vg_rect_spanning (state.node, state.node), &summary);
      }
  return summary;
}
