#include "core/analysis/measure.h"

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

/* The optimal move at @state that is likeliest to keep play going: waiting, or else the first. */
static gboolean
dawdle (const VgMeasure *measure, VgState *state)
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

/* Where both players delay, one optimal line that comes round proves the length infinite. This
 * tries one, by Brent's method, and stops at a state that the walk has met. */
static gboolean
comes_round (const VgMeasure *measure, VgState state)
{
  VgState watched = state;

  for (gsize steps = 1;
       dawdle (measure, &state) && !vg_context_is_stopped (measure->walk.context, NULL); steps++)
    {
      const VgEntry *entry = vg_state_map_look_up (measure->walk.map, state);

      /* From a state that is still open, optimal play leads back here. */
      if (entry != NULL)
        return !vg_entry_is_settled (entry) || entry->result.low == VG_COUNT_INFINITE;
      if (vg_state_equal (state, watched))
        return TRUE;
      watched = (steps & (steps - 1)) == 0 ? state : watched;
    }
  return FALSE;
}

/* Optimal turns lead to most of the states of a game with tokens, so it pays not to follow them. */
static VgCount
find_shortcut (VgMeasure *measure, VgState state, VgBounds value)
{
  const VgGame *game = vg_solution_get_game (measure->solution);

  if (!vg_game_has_tokens (game))
    return VG_COUNT_UNKNOWN;
  if (!vg_player_hurries (VG_E, value, game->objective)
      && !vg_player_hurries (VG_P, value, game->objective))
    return comes_round (measure, state) ? VG_COUNT_INFINITE : VG_COUNT_UNKNOWN;
  measure->lacks_lengths =
      measure->lacks_lengths
      || !vg_solution_prepare_lengths (measure->solution, measure->walk.context);
  return measure->lacks_lengths ? VG_COUNT_UNKNOWN
                                : vg_solution_get_length (measure->solution, state);
}

static gboolean
expand (VgWalk *walk, VgState state, VgVertex *vertex, GError **error)
{
  VgMeasure *measure = (VgMeasure *) walk;
  const VgObjective *objective = vg_solution_get_game (measure->solution)->objective;
  VgBounds value = vg_solution_get (measure->solution, state);

  if (!vg_bounds_are_exact (value))
    return vg_walk_add_edge (walk, (VgArc){ -1, VG_LENGTH_OPEN }, error);

  vertex->takes_least = vg_player_hurries (state.mover, value, objective);

  VgCount known = find_shortcut (measure, state, value);
  if (known != VG_COUNT_UNKNOWN)
    return vg_walk_add_edge (walk, (VgArc){ -1, { known, known } }, error)
           && vg_walk_poll (walk, 1, error);

  const GArray *options = vg_optimal_reader_list (measure->reader, state, TRUE, error);
  if (options == NULL)
    return FALSE;
  VG_FOR_EACH (const VgOption, option, options)
    {
      VgArc edge = { -1, VG_LENGTH_OPEN };
      if (option->optimal == VG_VERDICT_NO)
        continue;
      if (option->optimal == VG_VERDICT_MAYBE)
        edge.cost = get_doubtful_cost (measure, value.low, vertex->takes_least);
      else if (vg_move_goes_on (&option->move))
        edge.target =
            vg_state_map_number (walk->map, vg_move_get_next (&option->move, state.mover));
      else
        edge.cost.low = edge.cost.high = option->move.kind == VG_MOVE_STUCK ? 0 : 1;
      if (!vg_walk_add_edge (walk, edge, error))
        return FALSE;
    }
  return vg_walk_poll (walk, options->len, error);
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
      const VgEntry *entry = vg_state_map_find (walk->map, walk->edges[e].target);
      VgCountBounds cost = walk->edges[e].cost;
      if (entry != NULL && !vg_entry_is_settled (entry))
        continue;
      if (entry != NULL)
        cost = (VgCountBounds){ vg_length_add_move (entry->result.low),
                                vg_length_add_move (entry->result.high) };
      if (vertex->takes_least)
        length = (VgCountBounds){ MIN (length.low, cost.low), MIN (length.high, cost.high) };
      else
        length = (VgCountBounds){ MAX (length.low, cost.low), MAX (length.high, cost.high) };
    }
  return length;
}

static VgValue
get_exit_worth (VgCount length)
{
  return length == VG_COUNT_INFINITE ? VG_INFINITY : length - 1;
}

static VgCount
to_count (VgValue length)
{
  return length == VG_INFINITY ? VG_COUNT_INFINITE : (VgCount) length;
}

/* A set with cycles is a pursuit in which whoever hurries pursues, and every move counts: so an
 * exit is worth one less than its length. */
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

      vg_graph_set_mover (graph, v, vertex->takes_least ? VG_P : VG_E, TRUE);
      for (; e < vertex->end_edge; e++)
        {
          const VgEntry *target = vg_state_map_find (walk->map, walk->edges[e].target);
          if (target != NULL && !vg_entry_is_settled (target))
            vg_graph_add_edge (graph, v, (guint32) (target->mark - 1 - first));
        }
      /* The worst there is for the mover is as good as no exit. */
      if (!(vertex->takes_least ? exits.low == VG_COUNT_INFINITE : exits.high == 0)
          && !vg_graph_add_exit (
              graph, v, (VgBounds){ get_exit_worth (exits.low), get_exit_worth (exits.high) }))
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

  measure->walk = (VgWalk){ expand, settle, map, attempt->context };
  measure->solution = attempt->solution;
  measure->is_timed = game->objective->counts_turns && !vg_game_has_again (game);
  measure->reader = vg_optimal_reader_new (attempt->solution, attempt->context);
  measure->graph = (VgGraph){ attempt->context, .endless = VG_INFINITY };
  return vg_state_map_init (map, attempt->solution, attempt->context, error);
}

void
vg_measure_clear (VgMeasure *measure)
{
  vg_walk_clear (&measure->walk);
  vg_optimal_reader_free (measure->reader);
  vg_graph_clear (&measure->graph);
}
