#include "core/solve/optimal.h"
#include "core/base/meter.h"
#include "core/game/legs.h"
#include "core/game/reach.h"
#include "core/game/sheaf.h"
#include "core/solve/solution-private.h"

/* Up to so many moves a state cost less a column at a time than by the index. */
#define MOST_IN_SHEAF 48

/* A multiple whose worth is only looked up costs this many times less than one that is judged. */
#define LOOKS_PER_UNIT 16

/* The nodes of one column and zone that were last looked at, for one player. */
typedef struct
{
  VgLanes lanes;
  int vectogram;
  gboolean has_legs; /* then `sheaf` is not filled */
  VgSheaf *sheaf;
  VgSheet last; /* of the state that was read last */
} Window;

struct VgOptimalReader
{
  const VgSolution *solution;
  /* Mostly it has no error. Work that it stops is left to the solution, which then fails or is
   * brief. */
  VgMeter meter;
  gboolean only_asks; /* with tokens or chance, all is left to the solution */
  Window windows[2];
  GArray *legs, *options;
  GArray *found; /* of VgOptimal; only the first n_found count, because resizing it takes time */
  guint n_found;
  /* The state being read, and what an optimal move leads to and costs. */
  VgState state;
  VgValue wanted;
  GArray *rests; /* where the further multiples of a ray may be left; or NULL */

  gboolean has_repeats;
  gboolean has_long_families;
  VgRayIndex *index; /* NULL if there is nothing for it to do, or memory has run short */
};

VgOptimalReader *
vg_optimal_reader_new (const VgSolution *solution, const VgContext *context)
{
  VgOptimalReader *reader = g_new0 (VgOptimalReader, 1);
  reader->solution = solution;
  reader->meter.context = context;
  reader->windows[VG_E].sheaf = vg_sheaf_new ();
  reader->windows[VG_P].sheaf = vg_sheaf_new ();
  reader->legs = g_array_new (FALSE, FALSE, sizeof (VgLeg));
  reader->options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  reader->found = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (VgOptimal)), 8);
  reader->only_asks =
      vg_game_has_tokens (vg_solution_get_game (solution)) || vg_solution_has_chance (solution);
  reader->has_repeats = !reader->only_asks && vg_board_has_any_repeats (solution->board);
  if (!reader->only_asks && vg_board_has_long_legs (solution->board))
    {
      reader->index = vg_ray_index_new (solution);
      reader->has_long_families =
          !reader->has_repeats
          && vg_board_estimate_moves (solution->board, solution->frame.area) > MOST_IN_SHEAF;
    }
  return reader;
}

void
vg_optimal_reader_share (VgOptimalReader *reader, VgRayIndex *index)
{
  if (reader->index == NULL)
    return;
  vg_ray_index_unref (reader->index);
  reader->index = vg_ray_index_ref (index);
}

void
vg_optimal_reader_free (VgOptimalReader *reader)
{
  g_clear_pointer (&reader->index, vg_ray_index_unref);
  vg_sheaf_free (reader->windows[VG_E].sheaf);
  vg_sheaf_free (reader->windows[VG_P].sheaf);
  g_array_unref (reader->legs);
  g_array_unref (reader->options);
  g_array_unref (reader->found);
  g_free (reader);
}

static inline void
add (VgOptimalReader *reader, VgOptimal move)
{
  if (reader->n_found == reader->found->len)
    g_array_set_size (reader->found, 2 * reader->n_found);
  g_array_index (reader->found, VgOptimal, reader->n_found++) = move;
}

/* These give a worth as an exact cell, or VG_CELL_UNSOLVED if it is not exact. */
static inline VgCell
weigh_state (const VgSolution *solution, VgState state)
{
  const VgCell *cells = vg_solution_get_cells (solution, state.sheet);
  VgCell cell = cells != NULL && vg_rect_contains (solution->frame.area, state.node)
                    ? cells[vg_frame_index (&solution->frame, state)]
                    : VG_CELL_UNSOLVED;
  return vg_cell_is_exact (cell) ? cell : VG_CELL_UNSOLVED;
}

/* Where @k times @step leads from @from, if nothing is in the way. */
static inline VgState
get_tip (const VgSolution *solution, const VgState *from, const VgStep *step, int64_t k)
{
  VgState tip = vg_state_make ((VgVec){ from->node.x + k * step->x, from->node.y + k * step->y },
                               from->sheet, vg_step_get_next (*step, from->mover));
  if (tip.sheet.count > 0)
    vg_sheets_move (&solution->sheets, &tip.sheet, vg_step_multiply (*step, k).more);
  return tip;
}

/* Of the multiple @k, after smaller ones that land; VG_CELL_BLOCKED if it is not allowed. If the
 * way there @is_clear, a value at the tip says all. */
static inline VgCell
weigh_arrow (const VgSolution *solution, const VgState *from, const VgStep *step, int64_t k,
             gboolean is_clear, VgMoveKind *kind)
{
  VgCell worth = weigh_state (solution, get_tip (solution, from, step, k));
  VgMove move;

  *kind = VG_MOVE_LANDS;
  if (is_clear && worth != VG_CELL_UNSOLVED)
    return worth;
  if (!vg_board_judge_multiple (solution->board, from, step, k, &move, NULL))
    return VG_CELL_UNSOLVED;
  *kind = move.kind;
  if (move.kind == VG_MOVE_ENDS)
    return vg_cell_from_value (vg_score_ending (solution->objective, move.payoff).low);
  return move.kind == VG_MOVE_LANDS ? worth : VG_CELL_BLOCKED;
}

static inline gboolean
matches (const VgOptimalReader *reader, VgCell worth, int64_t cost)
{
  return vg_cell_is_exact (worth) && vg_cell_to_value (worth) + (VgValue) cost == reader->wanted;
}

/* Adds the optimal ones of the multiples of @d up to @last, each a further @cost. FALSE if a worth
 * is not exact. It strides where there is no fence. */
static gboolean
walk_ray (VgOptimalReader *reader, const VgStep *d, int64_t last, int64_t cost)
{
  const VgSolution *solution = reader->solution;
  const VgState *from = &reader->state;
  gboolean flies = vg_solution_get_game (solution)->ending == VG_ENDING_LAND;
  VgMoveKind kind = VG_MOVE_LANDS;

  for (int64_t k = 1, stride = 1, clear = flies ? VG_UNBOUNDED : 0;
       kind == VG_MOVE_LANDS && k <= last; k++, clear--)
    {
      if (clear <= 0)
        {
          VgVec at = { from->node.x + (k - 1) * d->x, from->node.y + (k - 1) * d->y };
          VgVec far = { at.x + stride * d->x, at.y + stride * d->y };
          clear = vg_rect_contains (solution->frame.area, far)
                          && vg_board_is_clear (solution->board, vg_rect_spanning (at, far),
                                                from->sheet)
                      ? stride
                      : 0;
          stride = clear > 0 ? 2 * stride : MAX (stride / 2, 1);
        }
      VgCell worth = weigh_arrow (solution, from, d, k, clear > 0, &kind);
      if (worth == VG_CELL_UNSOLVED
          || ((clear <= 0 || k % LOOKS_PER_UNIT == 0)
              && !vg_meter_tick (&reader->meter, 1, reader->n_found)))
        return FALSE;
      if (matches (reader, worth, k * cost))
        add (reader, (VgOptimal){ vg_step_multiply (*d, k), TRUE });
    }
  return TRUE;
}

static gboolean
walk_leg (VgOptimalReader *reader, const VgLeg *leg)
{
  if (leg->last == VG_UNBOUNDED)
    return walk_ray (reader, &leg->step, VG_UNBOUNDED, leg->cost);
  for (int64_t k = leg->first; k <= leg->last; k++)
    {
      VgStep step = vg_step_multiply (leg->step, k);

      if (!walk_ray (reader, &step, 1, leg->cost))
        return FALSE;
    }
  return TRUE;
}

/* Whether the index can stand for the ray of @step, which is so if the fence of the present sheet
 * treats it as that of every other does. */
static gboolean
suits_index (const VgOptimalReader *reader, const VgStep *step)
{
  const VgSolution *solution = reader->solution;
  VgVec at = reader->state.node;
  VgRect ahead = { step->x < 0 ? -VG_UNBOUNDED : at.x, step->x > 0 ? VG_UNBOUNDED : at.x,
                   step->y < 0 ? -VG_UNBOUNDED : at.y, step->y > 0 ? VG_UNBOUNDED : at.y };

  return vg_board_chains (solution->board, *step)
         || vg_board_is_clear (solution->board, vg_rect_intersect (ahead, solution->frame.area),
                               reader->state.sheet);
}

static gboolean
add_multiples (VgOptimalReader *reader, const VgLeg *leg, VgRange multiples)
{
  for (int64_t k = multiples.low; k <= multiples.high; k++)
    {
      add (reader, (VgOptimal){ vg_step_multiply (leg->step, k), TRUE });
      if (!vg_meter_tick (&reader->meter, 1, reader->n_found))
        return FALSE;
    }
  return TRUE;
}

/* Adds the optimal ones of the multiples @among, which all land. */
static gboolean
add_landings (VgOptimalReader *reader, const VgLeg *leg, const VgRayView *view, VgRange among)
{
  VgValue wanted = reader->wanted - (VgValue) (leg->cost - view->cost);

  for (VgRange found; vg_ray_view_find (view, wanted, among, &found); among.low = found.high + 1)
    if (!add_multiples (reader, leg, found))
      return FALSE;
  return TRUE;
}

/* Adds the first optimal multiple of a ray that lands short of @stop, and a rest for the others.
 * FALSE, with nothing added, unless there are several such. */
static gboolean
leave_rest (VgOptimalReader *reader, const VgLeg *leg, const VgRayView *view, int64_t stop)
{
  VgRange head, next;

  if (reader->rests == NULL || leg->last != VG_UNBOUNDED || leg->cost < 0
      || !vg_board_chains (reader->solution->board, leg->step)
      || !vg_ray_view_find (view, reader->wanted, (VgRange){ 1, stop - 1 }, &head)
      || !vg_ray_view_find (view, reader->wanted, (VgRange){ head.low + 1, stop - 1 }, &next))
    return FALSE;

  VgRay rest = { get_tip (reader->solution, &reader->state, &leg->step, head.low), leg->step,
                 leg->cost,
                 reader->wanted - (VgValue) (head.low * leg->cost)
                     + vg_score_counts_turn (reader->solution->objective, reader->state.mover) };
  rest.from.mover = reader->state.mover;
  add (reader, (VgOptimal){ vg_step_multiply (leg->step, head.low), TRUE });
  g_array_append_val (reader->rests, rest);
  return TRUE;
}

/* As walk_leg(), but it judges only the multiples that do not simply land. A family that flies goes
 * on past such a stop; the later members of one that does not all share its fate. */
static gboolean
look_up_leg (VgOptimalReader *reader, const VgLeg *leg, const VgRayView *view)
{
  gboolean repeats = leg->last == VG_UNBOUNDED;
  gboolean passes = !repeats
                    && (vg_solution_get_game (reader->solution)->ending == VG_ENDING_LAND
                        || vg_step_is_hop (leg->step));

  for (int64_t k = passes ? leg->first : 1; k <= leg->last;)
    {
      int64_t stop = vg_ray_view_find_stop (view, k);
      VgMoveKind kind = VG_MOVE_OUTSIDE;
      VgCell worth = stop > leg->last ? VG_CELL_BLOCKED
                                      : weigh_arrow (reader->solution, &reader->state, &leg->step,
                                                     stop, FALSE, &kind);

      if (worth == VG_CELL_UNSOLVED || !vg_meter_tick (&reader->meter, 1, reader->n_found))
        return FALSE;
      if (leave_rest (reader, leg, view, stop))
        return TRUE;
      if (!add_landings (reader, leg, view,
                         (VgRange){ MAX (k, leg->first), MIN (stop - 1, leg->last) })
          || (matches (reader, worth, repeats ? stop * leg->cost : leg->cost)
              && !add_multiples (
                  reader, leg,
                  (VgRange){ MAX (stop, leg->first), repeats || passes ? stop : leg->last })))
        return FALSE;
      if (!passes || kind == VG_MOVE_OUTSIDE)
        break;
      k = stop + 1;
    }
  return TRUE;
}

/* Where the value and all the outcomes are exact, the optimal moves are those that match it. These
 * return FALSE elsewhere. */
static gboolean
begin_matching (VgOptimalReader *reader, VgState state)
{
  VgCell cell = weigh_state (reader->solution, state);

  reader->state = state;
  reader->n_found = 0;
  if (cell != VG_CELL_UNSOLVED)
    reader->wanted =
        vg_cell_to_value (cell) - vg_score_counts_turn (reader->solution->objective, state.mover);
  return cell != VG_CELL_UNSOLVED;
}

static gboolean
match_leg (VgOptimalReader *reader, const VgLeg *leg, gboolean remember)
{
  gboolean repeats = leg->last == VG_UNBOUNDED;
  VgRayView view = { NULL };

  if (remember && reader->index != NULL && leg->first < leg->last
      && (leg->has_fixed_cost || !repeats) && suits_index (reader, &leg->step)
      && !vg_ray_index_look (reader->index, &reader->state, &leg->step, repeats ? leg->cost : 0,
                             reader->meter.context, &view))
    g_clear_pointer (&reader->index, vg_ray_index_unref);
  return view.line != NULL ? look_up_leg (reader, leg, &view) : walk_leg (reader, leg);
}

static gboolean
match_legs (VgOptimalReader *reader, int vectogram, gboolean remember)
{
  if (!vg_board_list_legs (reader->solution->board, vectogram, reader->state, reader->legs,
                           reader->meter.context, NULL))
    return FALSE;
  VG_FOR_EACH (const VgLeg, leg, reader->legs)
    if (!match_leg (reader, leg, remember))
      return FALSE;
  return TRUE;
}

static gboolean
match_node (VgOptimalReader *reader, gboolean remember)
{
  VgRun run;
  return vg_board_get_node (reader->solution->board, reader->state.node, reader->state.sheet, &run,
                            NULL)
         && match_legs (reader, run.vectogram[reader->state.mover], remember);
}

static gboolean
match_sheaf (VgOptimalReader *reader, const Window *window, guint lane)
{
  gboolean exact = window->sheaf->simple[lane];

  for (guint m = 0; exact && m < window->sheaf->moves->len; m++)
    {
      const VgSheafMove *move = vg_sheaf_get_move (window->sheaf, m);
      if (!move->lands[lane])
        continue;
      VgCell worth = weigh_state (reader->solution, vg_lanes_follow (&window->lanes, lane, move));
      if (matches (reader, worth, move->has_cost ? move->costs[lane] : 0))
        add (reader,
             (VgOptimal){ { move->dx[lane], move->dy[lane], move->rest.more, move->rest.again },
                          TRUE });
      exact = worth != VG_CELL_UNSOLVED;
    }
  return exact;
}

static void
move_window (VgOptimalReader *reader, Window *window, VgState state)
{
  const VgBoard *board = reader->solution->board;
  VgRect finished = vg_solution_get_finished (reader->solution, state.sheet);
  VgRun run;

  window->lanes.count = 0;
  if (!vg_rect_contains (finished, state.node)
      || !vg_board_get_run (board, state.node, state.sheet,
                            MIN (state.node.y + VG_LANES - 1, finished.y1), &run, NULL, NULL))
    return;
  window->lanes = (VgLanes){ state, { 0, 1 }, (guint) (run.y1 - run.y0 + 1) };
  window->vectogram = run.vectogram[state.mover];
  window->has_legs = reader->has_long_families || vg_board_has_repeats (board, window->vectogram);
  if (!window->has_legs)
    vg_sheaf_fill (window->sheaf, board, window->vectogram, &window->lanes);
}

/* A window pays only where the states come up a column of one sheet. */
static gboolean
match_state (VgOptimalReader *reader, VgState state)
{
  Window *window = &reader->windows[state.mover];
  const VgState *first = &window->lanes.first;
  gboolean has_turned = !vg_sheet_equal (state.sheet, window->last);

  window->last = state.sheet;
  if (has_turned)
    return !vg_bounds_are_missing (vg_solution_get (reader->solution, state))
           && begin_matching (reader, state) && match_node (reader, TRUE);
  if (state.node.x != first->node.x || state.node.y < first->node.y
      || state.node.y >= first->node.y + window->lanes.count
      || !vg_sheet_equal (state.sheet, first->sheet))
    move_window (reader, window, state);
  return window->lanes.count > 0 && begin_matching (reader, state)
         && (window->has_legs
                 ? match_legs (reader, window->vectogram, TRUE)
                 : match_sheaf (reader, window, (guint) (state.node.y - first->node.y)));
}

static int
compare_steps (const void *a, const void *b)
{
  return vg_step_compare (((const VgOptimal *) a)->step, ((const VgOptimal *) b)->step);
}

static void
sort_and_merge (VgOptimalReader *reader)
{
  VgOptimal *found = &g_array_index (reader->found, VgOptimal, 0);
  guint in_order = 1, kept = 1;

  while (in_order < reader->n_found && compare_steps (&found[in_order - 1], &found[in_order]) < 0)
    in_order++;
  if (in_order >= reader->n_found)
    return;
  qsort (found, reader->n_found, sizeof *found, compare_steps);
  for (guint i = 1; i < reader->n_found; i++)
    if (compare_steps (&found[i], &found[kept - 1]) != 0)
      found[kept++] = found[i];
  reader->n_found = kept;
}

static gboolean
ask_solution (VgOptimalReader *reader, VgState state, GError **error)
{
  reader->n_found = 0;
  if (!vg_solution_list_options (reader->solution, state, reader->options, reader->meter.context,
                                 error))
    return FALSE;
  VG_FOR_EACH (const VgOption, option, reader->options)
    if (option->optimal != VG_VERDICT_NO && !vg_move_is_stuck (&option->move))
      add (reader, (VgOptimal){ option->move.step, option->optimal == VG_VERDICT_YES,
                                vg_move_is_outcome (&option->move) ? &option->move.chance : NULL });
  return TRUE;
}

const VgOptimal *
vg_optimal_reader_read (VgOptimalReader *reader, VgState state, guint *count, GError **error)
{
  reader->rests = NULL;
  if (!reader->only_asks && match_state (reader, state))
    sort_and_merge (reader);
  else if (!ask_solution (reader, state, error))
    return NULL;
  *count = reader->n_found;
  return &g_array_index (reader->found, VgOptimal, 0);
}

/* What was found, as options that have the exact @value. */
static const GArray *
list_found (VgOptimalReader *reader, VgValue value)
{
  sort_and_merge (reader);
  g_array_set_size (reader->options, reader->n_found);
  for (guint i = 0; i < reader->n_found; i++)
    {
      VgOption *option = &g_array_index (reader->options, VgOption, i);
      *option = (VgOption){ .outcome = vg_bounds_exactly (value), .optimal = VG_VERDICT_YES };
      option->worth = option->outcome;
      vg_board_judge (reader->solution->board, reader->state,
                      g_array_index (reader->found, VgOptimal, i).step, &option->move, NULL);
    }
  return reader->options;
}

static const GArray *
list (VgOptimalReader *reader, VgState state, gboolean remember, GArray *rests, GError **error)
{
  const VgSolution *solution = reader->solution;

  reader->rests = rests;
  /* Where none is found, the player is stuck. Only the move rule tells which cost a move keeps. */
  if ((reader->has_repeats || (remember && reader->has_long_families))
      && (rests != NULL || !solution->objective->has_costs) && begin_matching (reader, state)
      && match_node (reader, remember) && reader->n_found > 0)
    return list_found (reader, vg_solution_get (solution, state).low);
  if (rests != NULL)
    g_array_set_size (rests, 0);
  return vg_solution_list_options (solution, state, reader->options, reader->meter.context, error)
             ? reader->options
             : NULL;
}

const GArray *
vg_optimal_reader_list (VgOptimalReader *reader, VgState state, gboolean remember, GError **error)
{
  return list (reader, state, remember, NULL, error);
}

const GArray *
vg_optimal_reader_list_heads (VgOptimalReader *reader, VgState state, GArray *rests, GError **error)
{
  return list (reader, state, TRUE, g_array_set_size (rests, 0), error);
}

const GArray *
vg_optimal_reader_list_rest (VgOptimalReader *reader, const VgRay *rest, GArray *rests,
                             GError **error)
{
  VgLeg leg = { rest->step, 1, VG_UNBOUNDED, rest->cost, .has_fixed_cost = TRUE };

  reader->state = rest->from;
  reader->wanted =
      rest->value - vg_score_counts_turn (reader->solution->objective, rest->from.mover);
  reader->n_found = 0;
  reader->rests = g_array_set_size (rests, 0);

  /* Every worth on it is exact, so only the meter can stop this. */
  reader->meter.error = error;
  gboolean matched = match_leg (reader, &leg, TRUE);
  reader->meter.error = NULL;
  return matched ? list_found (reader, rest->value) : NULL;
}
