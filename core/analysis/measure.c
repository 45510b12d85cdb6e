#include "core/analysis/measure.h"
#include "core/analysis/choices.h"

/* What a move that may or may not be optimal does to the length. In a pursuit the value counts P's
 * turns, which fixes the length to within one move. */
static VgBounds
get_doubtful_cost (const VgObjective *objective, VgValue value, gboolean in_a_hurry)
{
  if (!objective->counts_turns || value >= VG_INFINITY / 2)
    return (VgBounds){ in_a_hurry ? 1 : 0, VG_INFINITY };
  return in_a_hurry ? (VgBounds){ 2 * value - 1, VG_INFINITY } : (VgBounds){ 0, 2 * value + 1 };
}

static gboolean
expand (VgWalk *walk, VgState state, VgVertex *vertex, GError **error)
{
  VgCandidates *candidates = &((VgMeasure *) walk)->candidates;
  const VgObjective *objective = vg_solution_get_game (candidates->solution)->objective;
  VgBounds value = vg_solution_get (candidates->solution, state);

  if (!vg_bounds_are_exact (value))
    return vg_walk_add_edge (walk, (VgArc){ -1, VG_LENGTH_OPEN }, error);

  vertex->takes_least = vg_player_hurries (state.mover, value, objective);
  vg_candidates_list (candidates, state);
  for (guint i = 0; i < candidates->options->len; i++)
    {
      const VgOption *option = &g_array_index (candidates->options, VgOption, i);
      VgArc edge = { -1, VG_LENGTH_OPEN };
      if (option->optimal == VG_VERDICT_NO)
        continue;
      if (option->optimal == VG_VERDICT_MAYBE)
        edge.cost = get_doubtful_cost (objective, value.low, vertex->takes_least);
      else if (vg_move_goes_on (&option->move))
        edge.target =
            vg_state_map_number (walk->map, vg_move_get_next (&option->move, state.mover));
      else
        edge.cost.low = edge.cost.high = option->move.kind == VG_MOVE_STUCK ? 0 : 1;
      if (!vg_walk_add_edge (walk, edge, error))
        return FALSE;
    }
  return vg_walk_poll (walk, candidates->options->len, error);
}

/* The length of the vertex at @place if it had only the moves that leave its set. */
static VgBounds
measure_exits (const VgWalk *walk, gsize place)
{
  const VgVertex *vertex = &walk->vertices[place];
  VgValue none = vertex->takes_least ? VG_INFINITY : 0;
  VgBounds length = { none, none };

  for (gsize e = vg_walk_get_first_edge (walk, place); e < vertex->end_edge; e++)
    {
      const VgEntry *entry = vg_state_map_find (walk->map, walk->edges[e].target);
      VgBounds cost = walk->edges[e].cost;
      if (entry != NULL && !vg_entry_is_settled (entry))
        continue;
      if (entry != NULL)
        cost = (VgBounds){ vg_length_add_move (entry->result.low),
                           vg_length_add_move (entry->result.high) };
      if (vertex->takes_least)
        length = (VgBounds){ MIN (length.low, cost.low), MIN (length.high, cost.high) };
      else
        length = (VgBounds){ MAX (length.low, cost.low), MAX (length.high, cost.high) };
    }
  return length;
}

/* A set with cycles is settled backward from its exits, shortest length first, as in Dijkstra's
 * method: a player who hurries takes the first move to be settled, and one who delays the last. */

typedef struct
{
  gsize end_source; /* the members with a move to it begin where the last member's end */
  VgBounds exits;
  guint32 n_inner, waiting; /* its moves within the set, and those of them not settled yet */
  VgCount length;           /* VG_INFINITY until it is settled */
} Member;

typedef struct
{
  VgCount length;
  guint32 member;
} Offer;

typedef struct
{
  VgWalk *walk;
  gsize first, count;
  Member *members;
  guint32 *sources;
  Offer *heap; /* each member is offered twice at most */
  gsize n_offers;
} Set;

static void
offer (Set *set, gsize member, VgCount length)
{
  if (length == VG_COUNT_INFINITE)
    return;
  gsize at = set->n_offers++;
  for (; at > 0 && set->heap[(at - 1) / 2].length > length; at = (at - 1) / 2)
    set->heap[at] = set->heap[(at - 1) / 2];
  set->heap[at] = (Offer){ length, (guint32) member };
}

static Offer
take_least (Set *set)
{
  Offer least = set->heap[0], last = set->heap[--set->n_offers];
  gsize at = 0;

  for (gsize child = 1; child < set->n_offers; child = 2 * at + 1)
    {
      if (child + 1 < set->n_offers && set->heap[child + 1].length < set->heap[child].length)
        child++;
      if (set->heap[child].length >= last.length)
        break;
      set->heap[at] = set->heap[child];
      at = child;
    }
  set->heap[at] = last;
  return least;
}

/* The member that the edge @e leads to, or NULL if it leaves the set. */
static Member *
find_target (const Set *set, gsize e)
{
  const VgEntry *entry = vg_state_map_find (set->walk->map, set->walk->edges[e].target);
  return entry != NULL && !vg_entry_is_settled (entry) ? &set->members[entry->mark - 1 - set->first]
                                                       : NULL;
}

static gboolean
link_backward (Set *set, GError **error)
{
  VgWalk *walk = set->walk;
  gsize first_edge = vg_walk_get_first_edge (walk, set->first), total = 0;

  for (gsize e = first_edge; e < walk->n_edges; e++)
    {
      Member *target = find_target (set, e);
      if (target != NULL)
        target->end_source++;
    }
  for (gsize m = 0; m < set->count; m++)
    {
      gsize count = set->members[m].end_source;
      set->members[m].end_source = total;
      total += count;
    }
  for (gsize m = 0, e = first_edge; m < set->count; m++)
    {
      set->members[m].exits = measure_exits (walk, set->first + m);
      for (; e < walk->vertices[set->first + m].end_edge; e++)
        {
          Member *target = find_target (set, e);
          if (target == NULL)
            continue;
          set->sources[target->end_source++] = (guint32) m;
          set->members[m].n_inner++;
        }
      if (!vg_walk_poll (walk, 1, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
spread (Set *set, gboolean upper, GError **error)
{
  const VgVertex *vertices = &set->walk->vertices[set->first];

  for (gsize m = 0; m < set->count; m++)
    {
      Member *member = &set->members[m];
      member->length = VG_INFINITY;
      member->waiting = vertices[m].takes_least ? 1 : member->n_inner;
      if (vertices[m].takes_least)
        offer (set, m, upper ? member->exits.high : member->exits.low);
    }
  while (set->n_offers > 0)
    {
      Offer next = take_least (set);
      Member *member = &set->members[next.member];
      if (member->length != VG_COUNT_INFINITE)
        continue;
      member->length = next.length;
      for (gsize s = next.member > 0 ? member[-1].end_source : 0; s < member->end_source; s++)
        {
          Member *source = &set->members[set->sources[s]];
          VgValue exit = upper ? source->exits.high : source->exits.low;
          if (source->waiting > 0 && --source->waiting == 0)
            offer (set, set->sources[s],
                   vertices[set->sources[s]].takes_least ? next.length + 1
                                                         : MAX (exit, next.length + 1));
        }
      if (!vg_walk_poll (set->walk, 1, error))
        return FALSE;
    }
  for (gsize m = 0; m < set->count; m++)
    {
      VgBounds *result = &vg_walk_get_entry (set->walk, set->first + m)->result;
      *(upper ? &result->high : &result->low) = set->members[m].length;
    }
  return TRUE;
}

static gboolean
settle (VgWalk *walk, gsize first, GError **error)
{
  Set set = { walk, first, walk->n_vertices - first };

  /* Turns alternate, so a set of one has no cycle. */
  if (set.count == 1)
    {
      vg_walk_get_entry (walk, first)->result = measure_exits (walk, first);
      return TRUE;
    }

  VgBudget scratch = *walk->budget;
  double n_edges = (double) (walk->n_edges - vg_walk_get_first_edge (walk, first));
  set.members = vg_budget_alloc (&scratch, (double) set.count, sizeof (Member), error);
  if (set.members != NULL)
    set.sources = vg_budget_alloc (&scratch, n_edges, sizeof (guint32), error);
  if (set.sources != NULL)
    set.heap = vg_budget_alloc (&scratch, 2 * (double) set.count, sizeof (Offer), error);

  gboolean done = set.heap != NULL && link_backward (&set, error) && spread (&set, FALSE, error)
                  && spread (&set, TRUE, error);
  g_free (set.members);
  g_free (set.sources);
  g_free (set.heap);
  return done;
}

gboolean
vg_measure_init (VgMeasure *measure, VgStateMap *map, VgWidener *widener, GError **error)
{
  measure->walk = (VgWalk){ expand, settle, map, &widener->budget, widener->cancellable };
  vg_candidates_init (&measure->candidates, *widener->solution, &widener->budget);
  return vg_state_map_init (map, vg_solution_get_area (*widener->solution), &widener->budget,
                            error);
}

void
vg_measure_clear (VgMeasure *measure)
{
  vg_walk_clear (&measure->walk);
  vg_candidates_clear (&measure->candidates);
}
