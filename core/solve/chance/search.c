#include "core/solve/chance/search.h"
#include "core/solve/chance/closing.h"

#include <glib/gi18n.h>

#define NO_CELL G_MAXSIZE
#define NO_PLACE G_MAXUINT32

/* An entry of the list of moves. */
typedef struct
{
  gsize target; /* a cell; NO_CELL if the game ends */
  double probability;
  double cost; /* with the mover's turn; if the game ends, with what that is worth too */
  float error;
  guint32 count; /* of the entries of its move */
} Branch;

typedef struct
{
  gsize cell;
  gsize first, next, end; /* its branches */
  guint32 parent, oldest; /* places on the stack */
  VgPlayer mover;
} Visit;

struct VgSearch
{
  VgClosing closing;
  VgSolver *solver;
  VgSolution *solution;
  GArray *moves;
  Visit *visits;
  Branch *branches;
  guint32 *finished; /* the places of the open visits that have no more to follow, in turn */
  guint32 depth, n_finished;
  guint32 *members; /* among those: the places of the states of the knot */
};

static const Visit *
get_member (const VgSearch *search, guint32 index)
{
  return &search->visits[search->members[index]];
}

/* Readers may be looking at a solution, so the bounds of the moment go into a copy. */
static void
show (VgClosing *closing)
{
  VgSearch *search = (VgSearch *) closing;
  const VgSolveOptions *options = search->solver->options;
  g_autoptr (VgSolution) copy =
      options->watch != NULL ? vg_solution_copy (search->solution, search->solver->context) : NULL;

  for (guint32 i = 0; copy != NULL && i < closing->knot.n_states; i++)
    {
      VgBounds bounds = closing->knot.states[i].bounds;

      vg_solution_prove (copy, get_member (search, i)->cell, bounds,
                         VG_ANY_CHOICE | VG_DOUBTED_CHOICE);
      copy->gap = fmax (copy->gap, bounds.high - bounds.low);
    }
  if (copy == NULL)
    return;
  options->watch (copy, options->watch_data);
  vg_context_report (search->solver->context, search->solver->reported);
}

VgSearch *
vg_search_new (VgSolver *solver)
{
  VgSearch *search = g_new0 (VgSearch, 1);
  VgSolution *solution = solver->solution;

  search->solver = solver;
  search->solution = solution;
  search->moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  search->closing = (VgClosing){
    show,
    solver->options->work_budget,
    (double) vg_solution_count_cells (solution),
    { solver->context, solver->error, solution->objective, solution->tolerance,
      solver->options->method == VG_METHOD_PLAIN },
    .share = 1,
  };
  return search;
}

void
vg_search_free (VgSearch *search)
{
  vg_closing_clear (&search->closing);
  g_array_unref (search->moves);
  vg_memory_free (search->visits);
  vg_memory_free (search->branches);
  vg_memory_free (search->finished);
  g_free (search);
}

void
vg_search_allot (VgSearch *search, double share)
{
  search->closing.share = share;
  search->closing.knot.work = search->closing.granted = search->closing.shown_at = 0;
}

const char *
vg_search_explain (const VgSearch *search)
{
  if (search->closing.ran_out)
    return _ ("the budget of work ran out before their bounds met; use a smaller lattice");
  return search->closing.was_blind
             ? _ ("play can go round for so long that rounding hides which moves are best; use a "
                  "smaller lattice, or make the way out likelier")
             : NULL;
}

static gboolean
list_moves (VgSearch *search, VgState state)
{
  return vg_board_list_moves (search->solution->board, state, search->solution->frame.area,
                              search->moves, search->solver->context, search->solver->error);
}

static Branch
make_branch (const VgSolution *solution, const VgMove *move, VgPlayer mover)
{
  Branch branch = { NO_CELL, vg_move_is_outcome (move) ? move->chance.probability : 1,
                    (double) (move->cost + vg_score_counts_turn (solution->objective, mover)),
                    move->chance.error, vg_move_count_entries (move) };

  if (vg_move_goes_on (move))
    branch.target = vg_solution_index (solution, vg_move_get_next (move, mover));
  else
    branch.cost += vg_score_ending (solution->objective, move->payoff).low;
  return branch;
}

static gboolean
begin_visit (VgSearch *search, VgState state, guint32 parent)
{
  const VgContext *context = search->solver->context;
  GError **error = search->solver->error;
  gsize first = search->depth > 0 ? search->visits[search->depth - 1].end : 0;
  guint32 place = search->depth;

  if (place == VG_CELL_VISITED)
    return vg_fail (error, VG_ERROR_MEMORY, 0,
                    _ ("play in this game runs through more states than the solver can "
                       "follow; use a smaller lattice"));
  if (!list_moves (search, state) || !vg_solver_goes_on (search->solver)
      || !vg_memory_reserve (context, &search->visits, place + 1, error)
      || !vg_memory_reserve (context, &search->finished, place + 1, error)
      || !vg_memory_reserve (context, &search->branches, first + search->moves->len, error))
    return FALSE;

  Visit *visit = &search->visits[search->depth++];
  *visit = (Visit){
    vg_solution_index (search->solution, state), first, first, first, parent, place, state.mover
  };
  VG_FOR_EACH (const VgMove, move, search->moves)
    search->branches[visit->end++] = make_branch (search->solution, move, state.mover);
  search->solution->cells[visit->cell] = VG_CELL_VISITED + (VgCell) place;
  return TRUE;
}

static gboolean
is_open (const VgSearch *search, const Branch *branch)
{
  return branch->target != NO_CELL && search->solution->cells[branch->target] >= VG_CELL_VISITED;
}

static VgBounds
weigh_branch (const VgSearch *search, const Branch *branch)
{
  return branch->target == NO_CELL
             ? vg_bounds_exactly (branch->cost)
             : vg_bounds_add (search->solution->proofs[branch->target], branch->cost);
}

/* Of the outcomes of the move from @first on that are not open: their probability and mean worth.
 */
static VgBounds
weigh_exits (const VgSearch *search, const Branch *first, double *leak)
{
  const Branch *end = first + first->count, *heaviest = NULL;
  guint count = 0;

  *leak = 0;
  for (const Branch *branch = first; branch < end; branch++)
    if (!is_open (search, branch))
      {
        *leak += branch->probability;
        heaviest =
            heaviest == NULL || branch->probability > heaviest->probability ? branch : heaviest;
        count++;
      }
  if (count <= 1)
    return heaviest != NULL ? weigh_branch (search, heaviest) : vg_bounds_exactly (0);

  VgMean mean = vg_mean_begin (vg_both_from_bounds (weigh_branch (search, heaviest)));
  gboolean is_whole = count == first->count;
  for (const Branch *branch = first; branch < end; branch++)
    if (!is_open (search, branch))
      vg_mean_add (&mean, is_whole ? branch->probability : branch->probability / *leak,
                   vg_both_from_bounds (weigh_branch (search, branch)));
  return vg_both_to_bounds (vg_mean_end (&mean, is_whole ? first->error
                                                         : first->error * (2.0 + first->error)
                                                               + (count + 1) * VG_ROUNDING));
}

static gboolean
store (VgSearch *search, const Visit *visit, VgBounds bounds, guint32 choice)
{
  vg_solution_prove (search->solution, visit->cell, bounds, choice);
  return vg_solution_can_hold (search->solution, bounds)
         || vg_solution_refuse_value (search->solution, visit->cell, search->solver->error);
}

/* FALSE, with nothing done, if the state leads to itself. */
static gboolean
weigh_visit (const VgSearch *search, const Visit *visit, VgBounds *best)
{
  double leak;

  *best = vg_score_worst (visit->mover);
  for (gsize i = visit->first; i < visit->end; i++)
    if (search->branches[i].target == visit->cell)
      return FALSE;
  for (gsize i = visit->first; i < visit->end; i += search->branches[i].count)
    *best =
        vg_score_choose (visit->mover, *best, weigh_exits (search, &search->branches[i], &leak));
  return TRUE;
}

static gboolean
check_costs (VgSearch *search, const Visit *visit)
{
  for (gsize i = visit->first; i < visit->end; i++)
    if (search->branches[i].cost < 0 && is_open (search, &search->branches[i]))
      {
        VgState state = vg_solution_get_state (search->solution, visit->cell);

        return list_moves (search, state)
               && vg_solution_refuse_refund (
                   search->solution, state,
                   &g_array_index (search->moves, VgMove, i - visit->first), search->solver->error);
      }
  return TRUE;
}

/* P has no use for a move that risks an infinite state. */
static void
add_action (VgSearch *search, const Visit *visit, const Branch *first)
{
  VgKnot *knot = &search->closing.knot;
  VgAction action = { knot->n_states, (guint32) (first - &search->branches[visit->first]),
                      knot->n_ties };

  action.exit = weigh_exits (search, first, &action.leak);
  if (visit->mover == VG_P && action.exit.low == VG_INFINITY)
    return;
  for (const Branch *branch = first; branch < first + first->count; branch++)
    if (is_open (search, branch))
      knot->ties[knot->n_ties++] =
          (VgTie){ (guint32) (search->solution->cells[branch->target] - VG_CELL_VISITED),
                   branch->probability, branch->cost };
  action.end_tie = knot->n_ties;
  action.error =
      (float) (1.01 * (first->error + (action.leak > 0 ? first->count - 1 : 0) * VG_ROUNDING));
  knot->actions[knot->n_actions++] = action;
}

static gboolean
tie_knot (VgSearch *search, guint32 count)
{
  VgKnot *knot = &search->closing.knot;
  gsize actions = 0, ties = 0;

  for (guint32 i = 0; i < count; i++)
    {
      const Visit *visit = get_member (search, i);

      search->solution->cells[visit->cell] = VG_CELL_VISITED + (VgCell) i;
      ties += visit->end - visit->first;
      for (gsize n = visit->first; n < visit->end; n += search->branches[n].count)
        actions++;
    }
  if (!vg_knot_reset (knot, count, actions, ties))
    return FALSE;
  for (; knot->n_states < count; knot->n_states++)
    {
      const Visit *visit = get_member (search, knot->n_states);

      knot->states[knot->n_states] = (VgKnotState){ visit->mover, knot->n_actions };
      for (gsize i = visit->first; i < visit->end; i += search->branches[i].count)
        add_action (search, visit, &search->branches[i]);
    }
  vg_knot_close (knot);
  return TRUE;
}

static gboolean
store_member (VgSearch *search, guint32 index)
{
  const VgKnot *knot = &search->closing.knot;
  const VgKnotState *state = &knot->states[index];
  VgBounds sure = state->mover == VG_E ? (VgBounds){ state->earned.low, state->bounds.high }
                                       : (VgBounds){ state->bounds.low, state->earned.high };
  guint32 choice =
      state->choice < knot->n_actions ? knot->actions[state->choice].place : VG_ANY_CHOICE;

  return store (search, get_member (search, index), state->bounds,
                vg_bounds_are_exact (vg_solution_settle (search->solution, sure))
                    ? choice
                    : choice | VG_DOUBTED_CHOICE);
}

/* The infinite states are stored first, and the rest are then tied anew. */
static gboolean
solve_knot (VgSearch *search, guint32 count)
{
  VgKnot *knot = &search->closing.knot;

  for (guint32 i = 0; knot->objective->has_costs && i < count; i++)
    if (!check_costs (search, get_member (search, i)))
      return FALSE;
  if (!tie_knot (search, count))
    return FALSE;
  while (knot->objective->endless == VG_INFINITY && vg_knot_find_infinite (knot) && !knot->failed)
    {
      count = 0;
      for (guint32 i = 0; i < knot->n_states; i++)
        if (knot->states[i].bounds.low == VG_INFINITY)
          store_member (search, i);
        else
          search->members[count++] = search->members[i];
      if (count == 0)
        return TRUE;
      if (!tie_knot (search, count))
        return FALSE;
    }
  if (knot->failed || !vg_closing_run (&search->closing))
    return FALSE;
  for (guint32 i = 0; i < count; i++)
    if (!store_member (search, i))
      return FALSE;
  return TRUE;
}

/* The visits from @root up are a strongly connected set. */
static gboolean
close_set (VgSearch *search, guint32 root)
{
  guint32 count = search->depth - root;
  VgBounds best;

  search->depth = root;
  search->n_finished -= count;
  search->members = search->finished + search->n_finished;
  if (count == 1 && weigh_visit (search, &search->visits[root], &best))
    return store (search, &search->visits[root], best, VG_ANY_CHOICE);
  return solve_knot (search, count);
}

/* The next cell that @visit leads to and that has not been visited, or NO_CELL. */
static gsize
find_next (VgSearch *search, Visit *visit)
{
  for (; visit->next < visit->end; visit->next++)
    {
      gsize target = search->branches[visit->next].target;
      VgCell cell = target != NO_CELL ? search->solution->cells[target] : VG_CELL_BLOCKED;

      if (cell == VG_CELL_UNSOLVED)
        return target;
      if (cell >= VG_CELL_VISITED)
        visit->oldest = MIN (visit->oldest, search->visits[cell - VG_CELL_VISITED].oldest);
    }
  return NO_CELL;
}

gboolean
vg_search_solve (VgSearch *search, VgState root)
{
  if (!begin_visit (search, root, NO_PLACE))
    return FALSE;
  for (guint32 place = 0; place != NO_PLACE;)
    {
      Visit *visit = &search->visits[place];
      gsize next = find_next (search, visit);

      if (next != NO_CELL)
        {
          if (!begin_visit (search, vg_solution_get_state (search->solution, next), place))
            return FALSE;
          place = search->depth - 1;
          continue;
        }
      search->finished[search->n_finished++] = place;
      if (visit->oldest == place && !close_set (search, place))
        return FALSE;
      place = visit->parent;
    }
  return TRUE;
}
