/* The states are taken against the flow of play, as far as there is one, so that most lead only to
 * solved states. Any order would give the same values. */
#include "core/solve/chance/chance.h"
#include "core/game/reach.h"
#include "core/solve/chance/strips.h"

#include <glib/gi18n.h>

static gboolean
solve_column (VgStrips *strips, int64_t x, GArray *runs)
{
  VgSolver *solver = strips->solver;
  VgSolution *solution = solver->solution;
  VgRect area = solution->frame.area;

  if (!vg_board_list_runs (solution->board, x, area.y0, area.y1, solver->sheet, runs,
                           solver->context, solver->error))
    return FALSE;
  for (guint i = 0; i < runs->len; i++)
    {
      const VgRun *run =
          &g_array_index (runs, VgRun, strips->direction > 0 ? i : runs->len - 1 - i);

      if (run->kind == VG_NODE_PLAYABLE && !vg_strips_solve (strips, x, solver->sheet, run))
        return FALSE;
      for (VgPlayer mover = VG_E; run->kind != VG_NODE_PLAYABLE && mover <= VG_P; mover++)
        {
          VgCell *cells =
              solver->cells + vg_frame_index_line (&solution->frame, x - area.x0, mover);

          for (int64_t y = run->y0; y <= run->y1; y++)
            cells[y - area.y0] = VG_CELL_BLOCKED;
        }
    }
  vg_solver_tally (solver, x - area.x0);
  return vg_solver_goes_on (solver);
}

/* The sheets of a bundle depend on one another, and so are taken together, column by column. */
static gboolean
solve_bundle (VgStrips *strips, int64_t first, GArray *runs)
{
  VgSolver *solver = strips->solver;
  const VgFrame *frame = &solver->solution->frame;
  int64_t bundle = solver->order.bundle;

  for (int64_t done = 0; done < frame->rows; done++)
    {
      for (int64_t position = first; position < first + bundle; position++)
        {
          vg_solver_turn (solver, position);
          if (!solve_column (strips,
                             frame->direction > 0 ? frame->area.x0 + done : frame->area.x1 - done,
                             runs))
            return FALSE;
          vg_solver_publish (solver, done + 1);
        }
      vg_solver_report (solver,
                        (double) bundle * ((double) (done + 1) / (double) frame->rows - 1) + 1);
    }
  return TRUE;
}

gboolean
vg_chance_run (VgSolver *solver, const VgBoard *board, int64_t margin)
{
  VgRect area = vg_board_get_game (board)->lattice, reach = vg_board_estimate_reach (board, area);

  if (!vg_solver_begin (solver, board, margin,
                        vg_frame_make (area, FALSE, 0, reach.x1 > -reach.x0 ? -1 : 1)))
    return FALSE;

  VgSolution *solution = solver->solution;
  solution->tolerance = solver->options->tolerance > 0 ? solver->options->tolerance : VG_TOLERANCE;
  solution->proofs = vg_memory_alloc (solver->context, (double) vg_solution_count_cells (solution),
                                      sizeof (VgBounds), solver->error);
  if (solution->proofs == NULL)
    return FALSE;

  g_autoptr (VgSearch) search = vg_search_new (solver);
  g_auto (VgStrips) strips = { solver, search, reach.y1 > -reach.y0 ? -1 : 1 };
  g_autoptr (GArray) runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  for (int64_t first = 0; first < solver->order.count; first += solver->order.bundle)
    if (!solve_bundle (&strips, first, runs))
      return FALSE;
  if (solution->summary.exact < solution->summary.states || vg_search_ran_out (search))
    atomic_store (&solution->stop_reason,
                  g_strdup (vg_search_ran_out (search)
                                ? _ ("the budget of work ran out before their bounds met; use a "
                                     "larger tolerance or a smaller lattice")
                                : _ ("rounding keeps their bounds further apart than the "
                                     "tolerance; use a larger one")));
  return TRUE;
}
