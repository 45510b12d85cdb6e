#include "core/solve/plain.h"
#include "core/solve/graph.h"

#include <glib/gi18n.h>
#include <math.h>

/* A state that has been visited and is not yet solved. Its cell holds its place on the stack. */
typedef struct
{
  gsize cell;
  gsize first, next; /* in `successors`: its own start there, and the next to follow */
  guint32 lowest;    /* the lowest place on the stack that it is known to reach */
  guint32 parent;
  VgBounds known; /* the mover's choice among the moves whose worth was known at the visit */
  VgPlayer mover;
} Visit;

struct VgPlain
{
  VgSolver *solver;
  VgSolution *solution;
  GArray *moves;
  Visit *stack;
  gsize depth;
  gsize *successors; /* the cells that were unsolved when their predecessor was visited */
  int64_t *costs;    /* of the moves to them, if the game has costs */
  gsize n_successors;
  VgGraph graph;
  double allowance;
  VgSpan lines;
};

VgPlain *
vg_plain_new (VgSolver *solver)
{
  VgPlain *plain = g_new0 (VgPlain, 1);
  plain->solver = solver;
  plain->graph = (VgGraph){ solver->context, solver->error, solver->solution->objective->endless,
                            solver->solution->objective->has_costs };
  plain->solution = solver->solution;
  plain->moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  plain->allowance = INFINITY;
  return plain;
}

void
vg_plain_free (VgPlain *plain)
{
  vg_graph_clear (&plain->graph);
  g_array_unref (plain->moves);
  vg_memory_free (plain->stack);
  vg_memory_free (plain->successors);
  vg_memory_free (plain->costs);
  g_free (plain);
}

void
vg_plain_begin_sheet (VgPlain *plain, double states)
{
  plain->lines = (VgSpan){ VG_UNBOUNDED, -VG_UNBOUNDED };
  plain->allowance = states;
}

VgSpan
vg_plain_get_lines (const VgPlain *plain)
{
  return plain->lines;
}

static gboolean
make_room (VgPlain *plain)
{
  VgSolver *solver = plain->solver;

  if (plain->depth == VG_CELL_VISITED)
    return vg_fail (solver->error, VG_ERROR_MEMORY, 0,
                    _ ("play in this game runs through more states than the solver can "
                       "follow; use a smaller lattice"));
  gsize most = plain->n_successors + plain->moves->len;
  return vg_memory_reserve (solver->context, &plain->stack, plain->depth + 1, solver->error)
         && vg_memory_reserve (solver->context, &plain->successors, most, solver->error)
         && (!plain->graph.has_costs
             || vg_memory_reserve (solver->context, &plain->costs, most, solver->error));
}

/* Weighs @move if its worth is known, and otherwise notes where it leads. */
static void
take_move (VgPlain *plain, Visit *visit, const VgMove *move)
{
  const VgSolution *solution = plain->solution;
  VgBounds worth;

  if (!vg_solution_follows (solution, move))
    worth = vg_solution_weigh_exit (solution, move, visit->mover);
  else
    {
      gsize cell = vg_solution_index (solution, vg_move_get_next (move, visit->mover));
      if (!vg_cell_is_solved (solution->cells[cell]))
        {
          if (plain->graph.has_costs)
            plain->costs[plain->n_successors] = move->cost;
          plain->successors[plain->n_successors++] = cell;
          return;
        }
      worth = vg_solution_decode (solution, solution->cells[cell]);
    }
  visit->known = vg_score_choose (visit->mover, visit->known, vg_score_charge (worth, move->cost));
}

/* Puts @state on the stack, unless its node is not playable. */
static gboolean
begin_visit (VgPlain *plain, VgState state, gsize parent)
{
  VgSolution *solution = plain->solution;
  gsize cell = vg_solution_index (solution, state);
  int64_t line = vg_frame_locate (&solution->frame, state.node).x;

  if (!vg_board_list_moves (solution->board, state, solution->frame.area, plain->moves,
                            plain->solver->context, plain->solver->error)
      || !vg_solver_goes_on (plain->solver))
    return FALSE;
  plain->lines = (VgSpan){ MIN (plain->lines.first, line), MAX (plain->lines.last, line) };
  solution->effort.states[VG_ENGINE_PLAIN]++;
  if (plain->moves->len == 0)
    {
      solution->cells[cell] = VG_CELL_BLOCKED;
      return TRUE;
    }
  if (!make_room (plain))
    return FALSE;

  Visit *visit = &plain->stack[plain->depth];
  *visit = (Visit){ cell,
                    plain->n_successors,
                    plain->n_successors,
                    (guint32) plain->depth,
                    (guint32) parent,
                    vg_score_worst (state.mover),
                    state.mover };
  solution->cells[cell] = VG_CELL_VISITED + (VgCell) plain->depth++;
  for (guint i = 0; i < plain->moves->len; i++)
    take_move (plain, visit, &g_array_index (plain->moves, VgMove, i));
  return TRUE;
}

static gsize
end_of_successors (const VgPlain *plain, gsize place)
{
  return place + 1 < plain->depth ? plain->stack[place + 1].first : plain->n_successors;
}

static int64_t
get_cost (const VgPlain *plain, gsize successor)
{
  return plain->graph.has_costs ? plain->costs[successor] : 0;
}

/* The mover's choice among the moves that leave the set from @root up. The others become edges of
 * the graph. */
static VgBounds
sort_moves (VgPlain *plain, gsize root, gsize place)
{
  const Visit *visit = &plain->stack[place];
  VgBounds best = visit->known;

  for (gsize i = visit->first; i < end_of_successors (plain, place); i++)
    {
      VgCell cell = plain->solution->cells[plain->successors[i]];
      if (vg_cell_is_solved (cell))
        {
          VgBounds worth = vg_solution_decode (plain->solution, cell);
          best = vg_score_choose (visit->mover, best, vg_score_charge (worth, get_cost (plain, i)));
          continue;
        }
      vg_graph_add_edge (&plain->graph, (guint32) (place - root),
                         (guint32) ((gsize) (cell - VG_CELL_VISITED) - root));
      if (plain->graph.has_costs)
        vg_graph_set_cost (&plain->graph, plain->costs[i]);
    }
  return best;
}

/* Names the move from @visit to its @successor. */
static gboolean
refuse_refund (VgPlain *plain, const Visit *visit, gsize successor)
{
  const VgSolution *solution = plain->solution;
  VgState state = vg_solution_get_state (solution, visit->cell);
  GError **error = plain->solver->error;

  if (!vg_board_list_moves (solution->board, state, solution->frame.area, plain->moves,
                            plain->solver->context, error))
    return FALSE;
  const VgMove *move = &g_array_index (plain->moves, VgMove, 0);
  while (move->cost != plain->costs[successor] || !vg_solution_follows (solution, move)
         || vg_solution_index (solution, vg_move_get_next (move, state.mover))
                != plain->successors[successor])
    move++;
  return vg_solution_refuse_refund (solution, state, move, error);
}

/* Within a set, a move to a state that is not solved lies on a cycle. */
static gboolean
check_costs (VgPlain *plain, gsize place)
{
  const Visit *visit = &plain->stack[place];

  for (gsize i = visit->first; plain->graph.has_costs && i < end_of_successors (plain, place); i++)
    if (plain->costs[i] < 0 && !vg_cell_is_solved (plain->solution->cells[plain->successors[i]]))
      return refuse_refund (plain, visit, i);
  return TRUE;
}

/* A bound alone that is past the limit is no fault: the value may be within it, or infinite. */
static gboolean
is_past_limit (VgBounds bounds)
{
  return bounds.high < -VG_MAX_PAYOFF || (bounds.low > VG_MAX_PAYOFF && bounds.high != VG_INFINITY);
}

/* Sums past the limit are not kept exactly. */
static VgBounds
loosen (VgBounds bounds)
{
  if (vg_bounds_are_exact (bounds))
    return bounds;
  return (VgBounds){ bounds.low < -VG_MAX_PAYOFF ? -VG_INFINITY
                                                 : MIN (bounds.low, VG_MAX_PAYOFF + 1),
                     bounds.high > VG_MAX_PAYOFF ? VG_INFINITY : bounds.high };
}

static gboolean
store (VgPlain *plain, const Visit *visit, VgBounds bounds)
{
  GError **error = plain->solver->error;

  if (vg_score_fits (bounds) || !is_past_limit (bounds))
    return vg_solution_store_at (plain->solution, visit->cell, loosen (bounds),
                                 plain->solver->context, error);
  return vg_solution_refuse_value (plain->solution, visit->cell, error);
}

/* One state alone is a cycle only if its player can move again without going anywhere. */
static gboolean
has_cycle (const VgPlain *plain, gsize root)
{
  for (gsize i = plain->stack[root].first; root + 1 == plain->depth && i < plain->n_successors; i++)
    if (plain->successors[i] == plain->stack[root].cell)
      return TRUE;
  return root + 1 < plain->depth;
}

/* Solves the strongly connected set that lies on the stack from @root up. */
static gboolean
solve_set (VgPlain *plain, gsize root)
{
  const VgObjective *objective = plain->solution->objective;
  VgGraph *graph = &plain->graph;
  const Visit *first = &plain->stack[root];

  if (!has_cycle (plain, root))
    return store (plain, first,
                  vg_score_outcome (objective, first->mover, sort_moves (plain, root, root)));

  if (!vg_graph_reset (graph, (double) (plain->depth - root),
                       (double) (plain->n_successors - first->first)))
    return FALSE;
  for (gsize place = root; place < plain->depth; place++)
    {
      VgPlayer mover = plain->stack[place].mover;
      VgBounds worst = vg_score_worst (mover);
      vg_graph_set_mover (graph, (guint32) (place - root), mover,
                          vg_score_counts_turn (objective, mover));
      VgBounds best = sort_moves (plain, root, place);
      gboolean has_exit = best.low != worst.low || best.high != worst.high;
      if (!check_costs (plain, place)
          || (has_exit && !vg_graph_add_exit (graph, (guint32) (place - root), best))
          || !vg_solver_goes_on (plain->solver))
        return FALSE;
    }
  if (!vg_graph_solve (graph))
    return FALSE;
  for (gsize place = root; place < plain->depth; place++)
    if (!store (plain, &plain->stack[place], vg_graph_get (graph, (guint32) (place - root)))
        || !vg_solver_goes_on (plain->solver))
      return FALSE;
  return TRUE;
}

static gboolean
has_overspent (const VgPlain *plain)
{
  return (double) plain->solution->effort.states[VG_ENGINE_PLAIN] > plain->allowance;
}

VgPlainResult
vg_plain_solve (VgPlain *plain, VgState state)
{
  const VgSolution *solution = plain->solution;

  if (!begin_visit (plain, state, 0))
    return VG_PLAIN_FAILED;
  for (gsize at = 0; plain->depth > 0 && !has_overspent (plain);)
    {
      Visit *visit = &plain->stack[at];
      if (visit->next < end_of_successors (plain, at))
        {
          gsize next = plain->successors[visit->next++];
          VgCell cell = solution->cells[next];
          if (cell >= VG_CELL_VISITED)
            visit->lowest = MIN (visit->lowest, (guint32) (cell - VG_CELL_VISITED));
          else if (cell == VG_CELL_UNSOLVED)
            {
              if (!begin_visit (plain, vg_solution_get_state (solution, next), at))
                return VG_PLAIN_FAILED;
              at = plain->depth - 1;
            }
          continue;
        }

      if (visit->lowest == at)
        {
          if (!solve_set (plain, at))
            return VG_PLAIN_FAILED;
          plain->depth = at;
          plain->n_successors = visit->first;
        }
      at = visit->parent;
      plain->stack[at].lowest = MIN (plain->stack[at].lowest, visit->lowest);
    }
  return has_overspent (plain) ? VG_PLAIN_GAVE_UP : VG_PLAIN_SOLVED;
}

static gboolean
solve_sheet (VgPlain *plain)
{
  VgSolver *solver = plain->solver;
  const VgFrame *frame = &solver->solution->frame;
  VgSpan lines = vg_frame_get_lines (frame, frame->area);

  for (int64_t done = 0; done <= lines.last - lines.first; done++)
    {
      int64_t line = frame->direction > 0 ? lines.first + done : lines.last - done;
      VgSpan span = vg_frame_clip (frame, line, frame->area);
      for (int64_t place = span.first; place <= span.last; place++)
        for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
          {
            VgState state =
                vg_state_make (vg_frame_get_node (frame, line, place), solver->sheet, mover);
            if (solver->cells[vg_frame_index (frame, state)] == VG_CELL_UNSOLVED
                && vg_plain_solve (plain, state) != VG_PLAIN_SOLVED)
              return FALSE;
          }
      vg_solver_tally (solver, line);
      vg_solver_publish (solver, done + 1);
      vg_solver_report (solver, (double) (done + 1) / (double) (lines.last - lines.first + 1));
    }
  return TRUE;
}

gboolean
vg_plain_run (VgSolver *solver)
{
  g_autoptr (VgPlain) plain = vg_plain_new (solver);

  for (int64_t position = 0; vg_solver_turn (solver, position); position++)
    if (!solve_sheet (plain))
      return FALSE;
  return TRUE;
}
