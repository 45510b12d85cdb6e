#include "core/solve/fast/backward.h"
#include "core/game/reach.h"
#include "core/game/sheaf.h"
#include "core/solve/fast/prefault.h"
#include "core/solve/fast/scanner.h"
#include "core/solve/graph.h"

/* The shares of the time that building and spreading take, roughly; storing has the rest. */
#define BUILT 0.5
#define SPREAD 0.9

/* A vertex has the index of its state's cell. */
typedef struct
{
  VgSolver *solver;
  VgSolution *solution;
  VgGraph graph;
  VgSheaf *sheaf;
  GArray *moves;
} Builder;

static guint32
begin_vertex (Builder *builder, VgState state)
{
  guint32 vertex = (guint32) vg_frame_index (&builder->solution->frame, state);
  vg_graph_set_mover (&builder->graph, vertex, state.mover,
                      vg_score_counts_turn (builder->solution->objective, state.mover));
  return vertex;
}

static gboolean
add_landing (Builder *builder, guint32 vertex, VgState next)
{
  const VgFrame *frame = &builder->solution->frame;
  if (!vg_rect_contains (frame->area, next.node))
    return vg_graph_add_exit (&builder->graph, vertex,
                              vg_solution_weigh_exit (builder->solution,
                                                      &(VgMove){ .node = next.node },
                                                      vg_player_other (next.mover)));
  vg_graph_add_edge (&builder->graph, vertex, (guint32) vg_frame_index (frame, next));
  return TRUE;
}

static gboolean
add_by_rule (Builder *builder, VgState state)
{
  VgSolution *solution = builder->solution;
  guint32 vertex = begin_vertex (builder, state);
  gboolean added =
      vg_board_list_moves (solution->board, state, solution->frame.area, builder->moves,
                           builder->solver->context, builder->solver->error)
      && vg_solver_goes_on (builder->solver);

  solution->effort.states[VG_ENGINE_GRAPH_RULE]++;
  if (builder->moves->len == 0)
    solution->cells[vertex] = VG_CELL_BLOCKED;
  for (guint i = 0; added && i < builder->moves->len; i++)
    {
      const VgMove *move = &g_array_index (builder->moves, VgMove, i);
      added = vg_solution_follows (solution, move)
                  ? add_landing (builder, vertex, vg_move_get_next (move, state.mover))
                  : vg_graph_add_exit (&builder->graph, vertex,
                                       vg_solution_weigh_exit (solution, move, state.mover));
    }
  return added;
}

static gboolean
add_formula (Builder *builder, const VgPattern *pattern, const VgLanes *lanes)
{
  const VgSheaf *sheaf = builder->sheaf;
  gboolean added = TRUE;

  vg_sheaf_fill (builder->sheaf, builder->solution->board, pattern->vectogram, lanes);
  for (guint i = 0; added && i < lanes->count; i++)
    {
      if (!sheaf->simple[i])
        {
          added = add_by_rule (builder, vg_lanes_get_state (lanes, i));
          continue;
        }
      guint32 vertex = begin_vertex (builder, vg_lanes_get_state (lanes, i));
      builder->solution->effort.states[VG_ENGINE_GRAPH_FORMULAS]++;
      for (guint m = 0; added && m < sheaf->moves->len; m++)
        if (vg_sheaf_get_move (sheaf, m)->lands[i])
          added = add_landing (builder, vertex,
                               vg_lanes_follow (lanes, i, vg_sheaf_get_move (sheaf, m)));
    }
  return added && vg_solver_goes_on (builder->solver);
}

static gboolean
add_fixed (Builder *builder, const VgPattern *pattern, const VgLanes *lanes)
{
  VgGraph graph = builder->graph;
  VgPlayer mover = lanes->first.mover;
  guint32 first = (guint32) vg_frame_index (&builder->solution->frame, lanes->first);

  for (guint i = 0; i < lanes->count; i++)
    vg_graph_set_mover (&graph, first + i, mover,
                        vg_score_counts_turn (builder->solution->objective, mover));
  VG_FOR_EACH (const VgOffer, offer, pattern->offers)
    {
      VgState next = vg_state_make (vg_vec_add (lanes->first.node, vg_step_get_vec (offer->step)),
                                    lanes->first.sheet, vg_step_get_next (offer->step, mover));
      guint32 target = (guint32) vg_frame_index (&builder->solution->frame, next);
      for (guint i = 0; i < lanes->count; i++)
        vg_graph_add_edge (&graph, first + i, target + i);
    }
  builder->graph.n_edges = graph.n_edges;
  builder->solution->effort.states[VG_ENGINE_GRAPH_FIXED] += lanes->count;
  return vg_solver_goes_on (builder->solver);
}

static gboolean
add_lanes (Builder *builder, const VgPattern *pattern, const VgLanes *lanes)
{
  VgPatternKind kind = pattern != NULL ? pattern->kind : VG_PATTERN_NONE;

  if (kind == VG_PATTERN_FIXED)
    return add_fixed (builder, pattern, lanes);
  if (kind == VG_PATTERN_FORMULA)
    return add_formula (builder, pattern, lanes);
  gboolean blocked = kind == VG_PATTERN_FILL && pattern->fill == VG_CELL_BLOCKED;
  builder->solution->effort.states[VG_ENGINE_FILL] += blocked ? lanes->count : 0;
  for (guint i = 0; i < lanes->count; i++)
    if (blocked)
      builder->solution->cells[begin_vertex (builder, vg_lanes_get_state (lanes, i))] =
          VG_CELL_BLOCKED;
    else if (!add_by_rule (builder, vg_lanes_get_state (lanes, i)))
      return FALSE;
  return vg_solver_goes_on (builder->solver);
}

static gboolean
add_line (Builder *builder, VgScanner *scanner, int64_t line, VgPlayer mover)
{
  const GArray *stretches = vg_scanner_scan (scanner, line);
  VG_FOR_EACH (const VgStretch, stretch, stretches)
    for (VgSpan rest = stretch->span; rest.first <= rest.last; rest.first += VG_LANES)
      {
        VgLanes lanes = vg_frame_get_lanes (&builder->solution->frame, line, rest,
                                            builder->solver->sheet, mover);
        if (!add_lanes (builder, stretch->pattern, &lanes))
          return FALSE;
      }
  return TRUE;
}

static gboolean
build (Builder *builder, VgBlocks *const blocks[2])
{
  const VgFrame *frame = &builder->solution->frame;
  const VgSolver *solver = builder->solver;
  g_autoptr (VgScanner) e_scanner =
      vg_scanner_new (blocks[VG_E], frame, solver->context, solver->error);
  g_autoptr (VgScanner) p_scanner =
      e_scanner != NULL ? vg_scanner_new (blocks[VG_P], frame, solver->context, solver->error)
                        : NULL;
  double states = 2 * vg_rect_size (frame->area);

  /* There is room for as many edges as there can be, so none has to ask for it. */
  if (p_scanner == NULL
      || !vg_graph_reset (&builder->graph, states,
                          states * vg_board_estimate_moves (builder->solution->board, frame->area)))
    return FALSE;
  for (int64_t line = 0; line < frame->rows; line++)
    {
      if (!add_line (builder, e_scanner, line, VG_E) || !add_line (builder, p_scanner, line, VG_P))
        return FALSE;
      vg_solver_report (builder->solver, BUILT * (double) line / (double) frame->rows);
    }
  return TRUE;
}

static gboolean
store_values (Builder *builder)
{
  VgSolver *solver = builder->solver;
  VgSolution *solution = builder->solution;
  const VgFrame *frame = &solution->frame;
  /* A line is finished once its successors are stored too. */
  int64_t delay = vg_board_estimate_reach (solution->board, frame->area).x1;

  for (int64_t line = 0; line < frame->rows; line++)
    {
      for (gsize cell = vg_frame_index_line (frame, line, VG_E),
                 end = cell + 2 * (gsize) frame->places;
           cell < end; cell++)
        {
          VgBounds value = vg_graph_get (&builder->graph, (guint32) cell);
          if (solution->cells[cell] != VG_CELL_BLOCKED
              && !vg_solution_store_at (solution, cell, value, solver->context, solver->error))
            return FALSE;
        }
      if (!vg_solver_goes_on (solver))
        return FALSE;
      vg_solver_tally (solver, line);
      vg_solver_publish (solver, MAX (0, line + 1 - delay));
      vg_solver_report (solver, SPREAD + (1 - SPREAD) * (double) line / (double) frame->rows);
    }
  return TRUE;
}

gboolean
vg_backward_run (VgSolver *solver, VgBlocks *const blocks[2])
{
  g_autoptr (VgPrefault) prefault = vg_prefault_start (solver);
  g_autoptr (VgSheaf) sheaf = vg_sheaf_new ();
  g_autoptr (GArray) moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  Builder builder = { solver,
                      solver->solution,
                      { solver->context, solver->error, solver->solution->objective->endless },
                      sheaf,
                      moves };

  gboolean solved =
      build (&builder, blocks) && vg_graph_solve (&builder.graph) && store_values (&builder);
  vg_graph_clear (&builder.graph);
  return solved;
}
