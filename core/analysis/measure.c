#include "core/analysis/measure.h"
#include "core/analysis/heap.h"
#include "core/formula/program.h"
#include "core/game/legs.h"
#include "core/game/reach.h"

/* The fold is called in after one unit of work for so many of the states that it would take. */
#define STATES_PER_UNIT 64
#define LEAST_PATIENCE 64

/* Without tokens, the steps that may be spent on lines that do not come round: at first, and for
 * each state. One that does is charged a share. */
#define FIRST_CREDIT 4096
#define CREDIT_PER_STATE 2
#define SHARE_IF_ROUND 16

/* What a move that may or may not be optimal does to the length. A value that counts every other
 * move fixes the length to within one move. */
static VgCountBounds
get_doubtful_cost (const VgMeasure *measure, VgValue value, gboolean in_a_hurry)
{
  if (!measure->is_timed || 2 * value >= VG_MAX_PAYOFF)
    return (VgCountBounds){ in_a_hurry ? 1 : 0, VG_COUNT_INFINITE };
  return in_a_hurry ? (VgCountBounds){ 2 * (VgCount) value - 1, VG_COUNT_INFINITE }
                    : (VgCountBounds){ 0, 2 * (VgCount) value + 1 };
}

/* The optimal turn at @state that is likeliest to keep play going: waiting, or else the first. */
static gboolean
dawdle_with_tokens (const VgMeasure *measure, VgState *state)
{
  const GArray *options = vg_optimal_reader_list (measure->reader, *state, TRUE, NULL);
  const VgMove *chosen = NULL;

  if (options == NULL)
    return FALSE;
  VG_FOR_EACH (const VgOption, option, options)
    if (option->optimal == VG_VERDICT_YES && vg_move_goes_on (&option->move)
        && (chosen == NULL || vg_step_is_zero (option->move.step)))
      chosen = &option->move;
  if (chosen != NULL)
    *state = vg_move_get_next (chosen, state->mover);
  return chosen != NULL;
}

/* Where both delay, every move to a state of the same value is optimal. This takes the one that
 * ends nearest to @home, and tries only the first multiple of a ray. */
static gboolean
dawdle (const VgMeasure *measure, VgVec home, VgState *state)
{
  VgState from = *state;
  VgValue value = vg_solution_get (measure->solution, from).low;
  int64_t nearest = INT64_MAX;

  if (vg_game_has_tokens (vg_solution_get_game (measure->solution)))
    return dawdle_with_tokens (measure, state);
  if (!vg_board_list_moves (vg_solution_get_board (measure->solution), from, VG_RECT_EMPTY,
                            measure->moves, measure->walk.context, NULL))
    return FALSE;
  VG_FOR_EACH (const VgMove, move, measure->moves)
    {
      VgState next = vg_move_get_next (move, from.mover);
      VgBounds worth = vg_solution_get (measure->solution, next);
      int64_t distance = ABS (next.node.x - home.x) + ABS (next.node.y - home.y);

      if (vg_move_goes_on (move) && worth.low == value && worth.high == value && distance < nearest)
        {
          nearest = distance;
          *state = next;
        }
    }
  return nearest < INT64_MAX;
}

/* Where both players delay, one optimal line that comes round proves the length infinite. This
 * tries one, by Brent's method, and stops at a state that the walk has met, or after @most steps.
 */
static gboolean
comes_round (const VgMeasure *measure, VgState state, int64_t most, int64_t *steps)
{
  VgState watched = state;
  VgVec home = state.node;

  for (*steps = 1; *steps < most && dawdle (measure, home, &state)
                   && !vg_context_is_stopped (measure->walk.context, NULL);
       ++*steps)
    {
      const VgEntry *entry = vg_state_map_look_up (measure->walk.map, state);

      /* From a state that is still open, optimal play leads back here. */
      if (entry != NULL)
        return !vg_entry_is_settled (entry) || entry->result.low == VG_COUNT_INFINITE;
      if (vg_state_equal (state, watched))
        return TRUE;
      watched = (*steps & (*steps - 1)) == 0 ? state : watched;
    }
  return FALSE;
}

/* Narrows @whole to where @own can be taken by steps that lie in @steps. */
static VgRange
spread_range (VgRange whole, VgRange own, VgRange steps)
{
  return (VgRange){ steps.low < 0 ? whole.low : own.low, steps.high > 0 ? whole.high : own.high };
}

/* Holds the states that play can reach from those of @attempt. */
static VgDomain
find_scope (const VgAttempt *attempt)
{
  const VgBoard *board = vg_solution_get_board (attempt->solution);
  const VgSheets *all = &vg_board_get_game (board)->sheets;
  VgRect area = vg_solution_get_area (attempt->solution), own = attempt->area;
  VgRect reach = vg_board_estimate_reach (board, area);
  g_autoptr (GArray) shifts = vg_board_estimate_shifts (board, area);
  VgDomain scope = { { reach.x0 < 0 ? area.x0 : own.x0, reach.x1 > 0 ? area.x1 : own.x1,
                       reach.y0 < 0 ? area.y0 : own.y0, reach.y1 > 0 ? area.y1 : own.y1 },
                     attempt->sheets };

  VG_FOR_EACH (const VgSheets, shift, shifts)
    for (int i = 0; i < all->count; i++)
      scope.sheets.ranges[i] =
          (all->wraps & 1U << i) != 0
              ? all->ranges[i]
              : spread_range (all->ranges[i], scope.sheets.ranges[i], shift->ranges[i]);
  return scope;
}

/* Where it fails, the walk goes on alone, or meets the same fault. */
static void
call_fold (VgMeasure *measure)
{
  const VgContext *context = measure->walk.context;
  gboolean is_heap = vg_heap_check_game (vg_solution_get_game (measure->solution), NULL);
  VgFold *fold = vg_solution_make_fold (measure->solution, is_heap, context);
  VgDomain scope = find_scope (measure->attempt);

  measure->has_folded = TRUE;
  measure->fold = fold;
  if (fold != NULL)
    vg_fold_settle (fold, measure->solution, scope.rect, &scope.sheets, context, NULL);
}

static VgCount
ask_fold (const VgMeasure *measure, VgState state)
{
  return measure->fold != NULL ? MAX (vg_fold_get (measure->fold, state), VG_COUNT_UNKNOWN)
                               : VG_COUNT_UNKNOWN;
}

/* Optimal play can lead to most of the states, so it pays not to follow it. */
static VgCount
find_shortcut (VgMeasure *measure, VgState state, VgBounds value)
{
  const VgGame *game = vg_solution_get_game (measure->solution);
  gboolean has_tokens = vg_game_has_tokens (game);
  gboolean both_delay = !vg_player_hurries (VG_E, value, game->objective)
                        && !vg_player_hurries (VG_P, value, game->objective);

  if (vg_solution_never_ends (measure->solution, state))
    return VG_COUNT_INFINITE;
  if (both_delay && ask_fold (measure, state) == VG_COUNT_UNKNOWN)
    {
      int64_t steps;
      gboolean is_endless =
          comes_round (measure, state, has_tokens ? INT64_MAX : measure->credit, &steps);

      measure->credit += CREDIT_PER_STATE - (is_endless ? steps / SHARE_IF_ROUND : steps);
      if (is_endless || has_tokens)
        return is_endless ? VG_COUNT_INFINITE : VG_COUNT_UNKNOWN;
    }
  if (!has_tokens)
    {
      if (!measure->has_folded && measure->patience < 0)
        call_fold (measure);
      return ask_fold (measure, state);
    }
  measure->lacks_lengths =
      measure->lacks_lengths
      || !vg_solution_prepare_lengths (measure->solution, measure->walk.context);
  return measure->lacks_lengths ? VG_COUNT_UNKNOWN
                                : vg_solution_get_length (measure->solution, state);
}

/* A helper makes no move of its own: its result is the length that is left after one. */
static gboolean
add_options (VgMeasure *measure, VgState state, VgValue value, const VgVertex *vertex,
             const GArray *options, GError **error)
{
  VgWalk *walk = &measure->walk;
  VgCount own = !vg_vertex_is_helper (vertex);

  if (options == NULL)
    return FALSE;
  VG_FOR_EACH (const VgOption, option, options)
    {
      VgArc edge = { -1, .cost = VG_LENGTH_OPEN };
      VgState next = vg_move_get_next (&option->move, state.mover);

      if (option->optimal == VG_VERDICT_NO)
        continue;
      if (option->optimal == VG_VERDICT_MAYBE)
        edge.cost = get_doubtful_cost (measure, value, vertex->takes_least);
      else if (!vg_move_goes_on (&option->move))
        edge.cost.low = edge.cost.high = option->move.kind == VG_MOVE_STUCK ? 0 : own;
      else if (vg_solution_never_ends (measure->solution, next))
        edge.cost.low = VG_COUNT_INFINITE;
      else if (ask_fold (measure, next) != VG_COUNT_UNKNOWN)
        edge.cost.low = edge.cost.high = ask_fold (measure, next) + own;
      else
        edge.target = vg_state_map_number (walk->map, next);
      if (!vg_walk_add_edge (walk, edge, error))
        return FALSE;
    }
  VG_FOR_EACH (const VgRay, rest, measure->rests)
    if (!vg_walk_add_ray (walk, rest, error))
      return FALSE;
  measure->patience -= MAX (measure->toll, options->len);
  return vg_walk_poll (walk, options->len, error);
}

static gboolean
expand (VgWalk *walk, VgState state, const VgRay *ray, VgVertex *vertex, GError **error)
{
  VgMeasure *measure = (VgMeasure *) walk;
  const VgObjective *objective = vg_solution_get_game (measure->solution)->objective;
  VgBounds value =
      ray != NULL ? vg_bounds_exactly (ray->value) : vg_solution_get (measure->solution, state);

  if (!vg_bounds_are_exact (value))
    return vg_walk_add_edge (walk, (VgArc){ -1, .cost = VG_LENGTH_OPEN }, error);

  vertex->takes_least = vg_player_hurries (state.mover, value, objective);
  if (ray != NULL)
    return add_options (measure, state, value.low, vertex,
                        vg_optimal_reader_list_rest (measure->reader, ray, measure->rests, error),
                        error);

  VgCount known = find_shortcut (measure, state, value);
  if (known != VG_COUNT_UNKNOWN)
    return vg_walk_add_edge (walk, (VgArc){ -1, .cost = { known, known } }, error)
           && vg_walk_poll (walk, 1, error);
  return add_options (measure, state, value.low, vertex,
                      vg_optimal_reader_list_heads (measure->reader, state, measure->rests, error),
                      error);
}

/* The length of the vertex at @place if it had only the moves that leave its set. */
static VgCountBounds
measure_exits (const VgWalk *walk, gsize place)
{
  const VgVertex *vertex = &walk->vertices[place];
  VgCount none = vertex->takes_least ? VG_COUNT_INFINITE : 0;
  VgCountBounds length = { none, none };

  for (gsize e = vg_walk_get_first_edge (walk, place); e < vertex->end_edge; e++)
    {
      const VgEntry *entry = vg_walk_find (walk, walk->edges[e].target);
      VgCountBounds cost = entry != NULL ? entry->result : walk->edges[e].cost;
      if (entry != NULL && !vg_entry_is_settled (entry))
        continue;
      if (entry != NULL && !vg_vertex_is_helper (vertex))
        cost = (VgCountBounds){ vg_length_add_move (cost.low), vg_length_add_move (cost.high) };
      if (vertex->takes_least)
        length = (VgCountBounds){ MIN (length.low, cost.low), MIN (length.high, cost.high) };
      else
        length = (VgCountBounds){ MAX (length.low, cost.low), MAX (length.high, cost.high) };
    }
  return length;
}

static VgValue
get_exit_worth (VgCount length, gboolean counts)
{
  return length == VG_COUNT_INFINITE ? VG_INFINITY : length - counts;
}

static VgCount
to_count (VgValue length)
{
  return length == VG_INFINITY ? VG_COUNT_INFINITE : (VgCount) length;
}

/* A set with cycles is a pursuit in which whoever hurries pursues, and every move counts: so a
 * state's exit is worth one less than its length. */
static gboolean
settle (VgWalk *walk, gsize first, GError **error)
{
  VgGraph *graph = &((VgMeasure *) walk)->graph;
  guint32 count = (guint32) (walk->n_vertices - first);
  gsize e = vg_walk_get_first_edge (walk, first);

  if (!vg_walk_has_cycle (walk, first))
    {
      vg_walk_get_entry (walk, first)->result = measure_exits (walk, first);
      return TRUE;
    }
  graph->error = error;
  if (!vg_graph_reset (graph, count, (double) (walk->n_edges - e)))
    return FALSE;
  for (guint32 v = 0; v < count; v++)
    {
      const VgVertex *vertex = &walk->vertices[first + v];
      VgCountBounds exits = measure_exits (walk, first + v);
      gboolean counts = !vg_vertex_is_helper (vertex);

      vg_graph_set_mover (graph, v, vertex->takes_least ? VG_P : VG_E, counts);
      for (; e < vertex->end_edge; e++)
        {
          const VgEntry *target = vg_walk_find (walk, walk->edges[e].target);
          if (target != NULL && !vg_entry_is_settled (target))
            vg_graph_add_edge (graph, v, (guint32) (target->mark - 1 - first));
        }
      /* The worst there is for the mover is as good as no exit. */
      if (!(vertex->takes_least ? exits.low == VG_COUNT_INFINITE : exits.high == 0)
          && !vg_graph_add_exit (graph, v,
                                 (VgBounds){ get_exit_worth (exits.low, counts),
                                             get_exit_worth (exits.high, counts) }))
        return FALSE;
      if (!vg_walk_poll (walk, 1, error))
        return FALSE;
    }
  if (!vg_graph_solve (graph))
    return FALSE;
  for (guint32 v = 0; v < count; v++)
    {
      VgBounds length = vg_graph_get (graph, v);
      vg_walk_get_entry (walk, first + v)->result =
          (VgCountBounds){ to_count (length.low), to_count (length.high) };
    }
  return TRUE;
}

gboolean
vg_measure_init (VgMeasure *measure, VgStateMap *map, const VgAttempt *attempt, GError **error)
{
  const VgGame *game = vg_solution_get_game (attempt->solution);

  measure->walk = (VgWalk){ expand, settle, map, attempt->context, attempt->solution };
  measure->attempt = attempt;
  measure->moves = g_array_new (FALSE, FALSE, sizeof (VgMove));
  measure->rests = g_array_new (FALSE, FALSE, sizeof (VgRay));
  measure->credit = FIRST_CREDIT;
  if (!vg_game_has_tokens (game))
    {
      VgDomain scope = find_scope (attempt);

      measure->fold = vg_solution_get_fold (attempt->solution);
      measure->patience =
          LEAST_PATIENCE
          + 2 * vg_rect_size (scope.rect) * vg_sheets_size (&scope.sheets) / STATES_PER_UNIT;
      if (vg_board_has_long_legs (vg_solution_get_board (attempt->solution)))
        measure->toll = (double) (vg_rect_width (scope.rect) + vg_rect_height (scope.rect)) / 2;
    }
  measure->solution = attempt->solution;
  measure->is_timed = game->objective->counts_turns && !vg_game_has_again (game);
  measure->reader = vg_optimal_reader_new (attempt->solution, attempt->context);
  measure->graph = (VgGraph){ attempt->context, .endless = VG_INFINITY };
  return vg_state_map_init (map, attempt->solution, attempt->context, error);
}

gboolean
vg_measure_take (VgMeasure *measure, VgState state, VgCountBounds *length, GError **error)
{
  VgCount known = ask_fold (measure, state);
  const VgEntry *entry =
      known == VG_COUNT_UNKNOWN ? vg_walk_visit (&measure->walk, state, error) : NULL;

  *length = entry != NULL ? entry->result : (VgCountBounds){ known, known };
  return entry != NULL || known != VG_COUNT_UNKNOWN;
}

void
vg_measure_clear (VgMeasure *measure)
{
  g_clear_pointer (&measure->moves, g_array_unref);
  g_clear_pointer (&measure->rests, g_array_unref);
  vg_walk_clear (&measure->walk);
  vg_optimal_reader_free (measure->reader);
  vg_graph_clear (&measure->graph);
}
