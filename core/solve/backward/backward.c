#include "core/solve/backward/backward.h"
#include "core/solve/backward/builder.h"

/* The shares of the time that building and spreading take, roughly; storing has the rest. */
#define BUILT 0.4
#define SPREAD 0.9

/* The solver counts progress by the sheet. */
static void
report (VgSolver *solver, double fraction)
{
  vg_solver_report (solver, fraction * (double) solver->order.count - (double) solver->position);
}

static void
lay_vertices (VgMesh *mesh, const VgGround *ground)
{
  VgSolution *solution = mesh->solver->solution;
  VgCell *cells = vg_solution_get_cells (solution, ground->sheet);
  gsize height = mesh->height;
  guint32 absent = 0;

  for (gsize line = 0; line < 2 * (gsize) mesh->width; line++, cells += height)
    {
      const guint8 *restrict fence = ground->fence + line / 2 * height;
      VgCell flags = vg_vertex_make ((VgPlayer) (line % 2),
                                     vg_score_counts_turn (solution->objective, line % 2));

      for (gsize i = 0; i < height; i++)
        {
          cells[i] = fence[i] != 0 ? VG_VERTEX_ABSENT : flags;
          absent += fence[i] != 0;
        }
    }
  solution->effort.states[VG_ENGINE_FILL] += absent;
}

static gboolean
build (VgMesh *mesh)
{
  VgSolver *solver = mesh->solver;
  g_auto (VgBuilder) builder;

  vg_builder_init (&builder, mesh);
  /* A move to another sheet has to know the fence there. */
  VG_FOR_SHEETS (sheet, &solver->solution->sheets)
    {
      if (!vg_ground_load (&builder.ground, sheet))
        return FALSE;
      lay_vertices (mesh, &builder.ground);
    }
  VG_FOR_SHEETS (sheet, &solver->solution->sheets)
    for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
      {
        if (!vg_ground_load (&builder.ground, sheet) || !vg_builder_add_steps (&builder, mover)
            || !vg_builder_add_beams (&builder) || !vg_builder_add_stuck (&builder))
          return FALSE;
        report (solver, BUILT * builder.stamp / (double) mesh->n_planes);
      }
  return TRUE;
}

/* FALSE if a value is past the limit. */
static gboolean
close_cells (VgCell *cells, gsize count, VgCell endless)
{
  gboolean misfits = FALSE;

  for (gsize i = 0; i < count; i++)
    {
      VgCell cell = cells[i];

      misfits |=
          (cell == VG_CELL_ZERO + VG_MAX_PAYOFF + 1) | (cell == VG_CELL_ZERO - VG_MAX_PAYOFF - 1);
      cells[i] = vg_cell_is_exact (cell)    ? cell
                 : cell == VG_VERTEX_ABSENT ? VG_CELL_BLOCKED
                                            : endless;
    }
  return !misfits;
}

static gboolean
store_column (VgMesh *mesh, int64_t line)
{
  const VgSolver *solver = mesh->solver;
  VgSolution *solution = solver->solution;
  const VgGraph *graph = &mesh->graph;
  gsize first = (gsize) (solver->cells - solution->cells)
                + vg_frame_index_line (&solution->frame, line, VG_E);
  gsize count = 2 * (gsize) mesh->height;

  for (int bound = 0; bound <= graph->has_intervals; bound++)
    if (!close_cells (graph->cells[bound] + first, count, vg_cell_from_value (graph->endless)))
      return FALSE;
  for (gsize i = first; graph->has_intervals && i < first + count; i++)
    if (graph->cells[0][i] != graph->cells[1][i]
        && !vg_solution_store_at (solution, i, vg_graph_get (graph, (guint32) i), solver->context,
                                  solver->error))
      return FALSE;
  return vg_solver_goes_on (solver);
}

gboolean
vg_backward_run (VgSolver *solver)
{
  g_auto (VgMesh) mesh;

  if (!vg_mesh_init (&mesh, solver) || !build (&mesh) || !vg_graph_solve (&mesh.graph))
    return FALSE;
  /* Readers of a state read its successors too, so nothing is shown before the end. */
  for (int64_t position = 0; vg_solver_turn (solver, position); position++)
    {
      report (solver, SPREAD + (1 - SPREAD) * (double) position / (double) solver->order.count);
      for (int64_t line = 0; line < mesh.width; line++)
        {
          if (!store_column (&mesh, line))
            return FALSE;
          vg_solver_tally (solver, line);
        }
    }
  return TRUE;
}
