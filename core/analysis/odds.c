/* Best play makes a Markov chain. The probability flows through its strongly connected sets in
 * turn, and within one it is worked out by elimination, or passed round until next to none is left.
 */
#include "core/analysis/odds.h"
#include "core/analysis/cache-private.h"
#include "core/analysis/line.h"
#include "core/solve/chance/elimination.h"
#include "core/solve/state-map.h"
#include "core/text/label.h"

#include <float.h>
#include <glib/gi18n.h>

/* Passing round stops at this share of what came in, or after so many steps. */
#define LEFT_OVER 0x1p-50
#define MOST_STEPS 0x1p34

/* A loss of more than this is warned of. */
#define NOTABLE_LOSS 1e-10

typedef struct
{
  guint32 from;
  VgOddsVisit at; /* its visits are the probability of the outcome */
  VgValue payoff;
} Ending;

typedef struct
{
  const VgAttempt *attempt;
  GError **error;
  VgOdds *odds;
  VgStateMap map; /* an entry's mark is the state's place in the chain, plus 1 */
  int64_t *numbers;
  guint32 n_found;
  VgChain chain;
  Ending *endings;
  gsize n_endings;
  gulong n_doubtful;

  guint32 *members, *sets, *places; /* a state's place among the members of its set */
  double *visits;                   /* by state: what flows in, until its set has been taken */
  VgChain inner;                    /* the set at hand */
  double *masses;
  VgElimination elimination;
  double steps;
} Flow;

static void
flow_clear (Flow *flow)
{
  vg_state_map_clear (&flow->map);
  vg_memory_free (flow->numbers);
  vg_chain_clear (&flow->chain);
  vg_memory_free (flow->endings);
  vg_memory_free (flow->members);
  vg_memory_free (flow->sets);
  vg_memory_free (flow->places);
  vg_memory_free (flow->visits);
  vg_chain_clear (&flow->inner);
  vg_memory_free (flow->masses);
  vg_elimination_clear (&flow->elimination);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flow, flow_clear)

static void
odds_clear (VgOdds *odds)
{
  vg_memory_free (odds->endings);
  vg_memory_free (odds->visits);
  g_free (odds->warning);
}

VG_DEFINE_SHARED (VgOdds, vg_odds, odds_clear)

static gboolean
find_place (Flow *flow, VgState state, guint32 *place)
{
  int64_t number = vg_state_map_number (&flow->map, state);
  VgEntry *entry = vg_state_map_touch (&flow->map, number, flow->attempt->context, flow->error);

  if (entry == NULL)
    return FALSE;
  if (entry->mark == 0)
    {
      if (flow->n_found == G_MAXINT32)
        return vg_fail (flow->error, VG_ERROR_MEMORY, 0,
                        _ ("play in this game runs through more states than the solver can "
                           "follow; use a smaller lattice"));
      if (!vg_memory_reserve (flow->attempt->context, &flow->numbers, flow->n_found + 1,
                              flow->error))
        return FALSE;
      flow->numbers[flow->n_found++] = number;
      entry->mark = flow->n_found;
    }
  *place = entry->mark - 1;
  return TRUE;
}

/* Adds the next state that has been found to the chain. */
static gboolean
add_state (Flow *flow, GArray *options)
{
  const VgContext *context = flow->attempt->context;
  VgChain *chain = &flow->chain;
  VgState state = vg_state_map_get_state (&flow->map, flow->numbers[chain->n_states]);
  double leak = 0;

  if (!vg_solution_list_options (flow->attempt->solution, state, options, context, flow->error)
      || !vg_chain_reserve (chain, chain->n_states + 1, chain->n_steps + options->len, context,
                            flow->error)
      || !vg_memory_reserve (context, &flow->endings, flow->n_endings + options->len, flow->error))
    return FALSE;
  VG_FOR_EACH (const VgOption, option, options)
    {
      const VgMove *move = &option->move;
      double chance = vg_move_is_outcome (move) ? move->chance.probability : 1;
      guint32 next = 0;

      if (!option->chosen)
        continue;
      flow->n_doubtful += option->chosen != VG_VERDICT_YES && move->chance.index == 0;
      if (!vg_move_goes_on (move))
        {
          flow->endings[flow->n_endings++] =
              (Ending){ chain->n_states, { move->node, move->sheet, chance }, move->payoff };
          leak += chance;
        }
      else if (find_place (flow, vg_move_get_next (move, state.mover), &next))
        vg_chain_add_step (chain, next, chance);
      else
        return FALSE;
    }
  vg_chain_add_state (chain, leak);
  return !vg_context_is_stopped (context, flow->error);
}

static gboolean
make_chain (Flow *flow)
{
  g_autoptr (GArray) options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  guint32 first;
  gboolean going =
      vg_state_map_init (&flow->map, flow->attempt->solution, flow->attempt->context, flow->error)
      && find_place (flow, flow->odds->start, &first);

  while (going && flow->chain.n_states < flow->n_found)
    going = add_state (flow, options);
  vg_state_map_clear (&flow->map);
  flow->map = vg_state_map_make (flow->attempt->solution);
  return going;
}

/* Returns whether play can leave the set of the @count @members. */
static gboolean
make_inner (Flow *flow, const guint32 *members, guint32 count)
{
  const VgChain *chain = &flow->chain;
  gboolean leaks = FALSE;

  vg_chain_empty (&flow->inner);
  for (guint32 i = 0; i < count; i++)
    flow->places[members[i]] = i;
  for (guint32 i = 0; i < count; i++)
    {
      double leak = chain->leaks[members[i]];

      for (gsize n = vg_chain_get_first (chain, members[i]); n < chain->ends[members[i]]; n++)
        if (flow->sets[chain->targets[n]] == flow->sets[members[i]])
          vg_chain_add_step (&flow->inner, flow->places[chain->targets[n]], chain->chances[n]);
        else
          leak += chain->chances[n];
      vg_chain_add_state (&flow->inner, leak);
      flow->masses[i] = flow->visits[members[i]];
      leaks |= leak > 0;
    }
  return leaks;
}

static gboolean
pass_round (Flow *flow, const guint32 *members, double mass)
{
  const VgChain *inner = &flow->inner;

  for (guint32 i = 0; i < inner->n_states; i++)
    flow->visits[members[i]] = 0;
  for (double left = mass; left > LEFT_OVER * mass && flow->steps < MOST_STEPS;)
    {
      for (guint32 i = inner->n_states; i-- > 0;)
        {
          double held = flow->masses[i];

          flow->masses[i] = 0;
          flow->visits[members[i]] += held;
          for (gsize n = vg_chain_get_first (inner, i); held > DBL_MIN && n < inner->ends[i]; n++)
            flow->masses[inner->targets[n]] += held * inner->chances[n];
        }
      left = 0;
      for (guint32 i = 0; i < inner->n_states; i++)
        left += flow->masses[i];
      flow->steps += (double) (inner->n_steps + inner->n_states);
      if (vg_context_is_stopped (flow->attempt->context, flow->error))
        return FALSE;
    }
  return TRUE;
}

/* Turns what flows into the set into its visits. */
static gboolean
take_set (Flow *flow, const guint32 *members, guint32 count)
{
  const VgSolveOptions *options = flow->attempt->options;
  gboolean leaks = make_inner (flow, members, count);
  double mass = 0;

  if (flow->inner.n_steps == 0)
    return TRUE;
  for (guint32 i = 0; i < count; i++)
    mass += flow->masses[i];
  if (!leaks)
    flow->odds->never += mass;
  vg_elimination_forget (&flow->elimination);
  if (leaks
      && (options->method == VG_METHOD_PLAIN
          || !vg_elimination_run (&flow->elimination, &flow->inner)))
    return pass_round (flow, members, mass);
  if (leaks)
    vg_elimination_spread (&flow->elimination, flow->masses);
  for (guint32 i = 0; i < count; i++)
    flow->visits[members[i]] = !leaks ? mass : isfinite (flow->masses[i]) ? flow->masses[i] : 0;
  return TRUE;
}

static gboolean
let_flow (Flow *flow)
{
  const VgContext *context = flow->attempt->context;
  const VgChain *chain = &flow->chain;
  guint32 count = chain->n_states;

  if (!vg_memory_reserve (context, &flow->members, count, flow->error)
      || !vg_memory_reserve (context, &flow->sets, count, flow->error)
      || !vg_memory_reserve (context, &flow->places, count, flow->error)
      || !vg_memory_reserve (context, &flow->masses, count, flow->error)
      || !vg_chain_reserve (&flow->inner, count, chain->n_steps, context, flow->error)
      || (flow->visits = vg_memory_alloc (context, count, sizeof (double), flow->error)) == NULL
      || !vg_chain_find_sets (chain, flow->members, flow->sets, context, flow->error))
    return FALSE;

  flow->visits[0] = 1;
  for (guint32 end = count, first = count; end > 0; end = first)
    {
      guint32 set = flow->sets[flow->members[end - 1]];

      while (first > 0 && flow->sets[flow->members[first - 1]] == set)
        first--;
      if (!take_set (flow, flow->members + first, end - first)
          || vg_context_is_stopped (context, flow->error))
        return FALSE;
      for (const guint32 *each = flow->members + first; each < flow->members + end; each++)
        for (gsize n = vg_chain_get_first (chain, *each); n < chain->ends[*each]; n++)
          if (flow->sets[chain->targets[n]] != set)
            flow->visits[chain->targets[n]] += flow->visits[*each] * chain->chances[n];
    }
  return TRUE;
}

static int
compare_endings (const void *first, const void *second)
{
  const VgOddsEnding *a = first, *b = second;
  return (a->payoff > b->payoff) - (a->payoff < b->payoff);
}

static int
compare_visits (const void *first, const void *second)
{
  const VgOddsVisit *a = first, *b = second;
  int order = vg_sheet_compare (a->sheet, b->sheet);
  return order != 0 ? order : vg_vec_compare (a->node, b->node);
}

static gboolean
make_room (VgOdds *odds, gsize endings, gsize visits, const VgContext *context, GError **error)
{
  return vg_memory_reserve (context, &odds->endings, endings + 1, error)
         && vg_memory_reserve (context, &odds->visits, visits + 1, error);
}

static VgOddsVisit
make_visit (VgState state, double visits)
{
  VgOddsVisit visit = { state.node, state.sheet, visits };

  visit.turns[state.mover] = visits;
  return visit;
}

static void
add_visits (VgOddsVisit *sum, const VgOddsVisit *more)
{
  sum->visits += more->visits;
  sum->turns[VG_E] += more->turns[VG_E];
  sum->turns[VG_P] += more->turns[VG_P];
}

/* Sorts both lists, and adds up the entries that are alike. */
static void
merge (VgOdds *odds)
{
  gsize endings = odds->n_endings, visits = odds->n_visits;

  qsort (odds->endings, endings, sizeof (VgOddsEnding), compare_endings);
  qsort (odds->visits, visits, sizeof (VgOddsVisit), compare_visits);
  odds->n_endings = MIN (endings, 1);
  odds->n_visits = MIN (visits, 1);
  for (gsize i = 1; i < endings; i++)
    if (compare_endings (&odds->endings[i], &odds->endings[odds->n_endings - 1]) == 0)
      odds->endings[odds->n_endings - 1].probability += odds->endings[i].probability;
    else
      odds->endings[odds->n_endings++] = odds->endings[i];
  for (gsize i = 1; i < visits; i++)
    if (compare_visits (&odds->visits[i], &odds->visits[odds->n_visits - 1]) == 0)
      add_visits (&odds->visits[odds->n_visits - 1], &odds->visits[i]);
    else
      odds->visits[odds->n_visits++] = odds->visits[i];
}

static gboolean
collect (Flow *flow)
{
  VgOdds *odds = flow->odds;

  if (!make_room (odds, flow->n_endings, flow->n_endings + flow->n_found, flow->attempt->context,
                  flow->error))
    return FALSE;
  for (guint32 i = 0; i < flow->n_found; i++)
    {
      VgState state = vg_state_map_get_state (&flow->map, flow->numbers[i]);
      odds->visits[odds->n_visits++] = make_visit (state, flow->visits[i]);
    }
  for (Ending *ending = flow->endings; ending < flow->endings + flow->n_endings; ending++)
    {
      ending->at.visits *= flow->visits[ending->from];
      odds->visits[odds->n_visits++] = ending->at;
      odds->endings[odds->n_endings++] = (VgOddsEnding){ ending->payoff, ending->at.visits };
    }
  merge (odds);
  return TRUE;
}

static char *
describe_doubt (const Flow *flow)
{
  g_autofree char *reason = vg_solution_dup_stop_reason (flow->attempt->solution), *what = NULL;
  double lost = 1 - flow->odds->never;

  for (gsize i = 0; i < flow->odds->n_endings; i++)
    lost -= flow->odds->endings[i].probability;
  if (lost > NOTABLE_LOSS)
    return g_strdup_printf (
        _ ("With probability %s, play lasts too long to be followed to its end."),
        vg_label_rounded (lost, 3, VG_ROUND_UP).text);
  if (flow->n_doubtful == 0)
    return NULL;
  what = g_strdup_printf (ngettext ("In %lu place the move that is followed is not proved best",
                                    "In %lu places the move that is followed is not proved best",
                                    flow->n_doubtful),
                          flow->n_doubtful);
  return vg_explain (what, reason);
}

static gpointer
follow_chance (const VgAttempt *attempt, GError **error)
{
  g_autoptr (VgOdds) odds = g_atomic_rc_box_new0 (VgOdds);
  g_auto (Flow) flow = { attempt, error, odds, .elimination = { attempt->context } };

  odds->start = vg_state_make ((VgVec){ attempt->area.x0, attempt->area.y0 },
                               vg_sheets_get_first (&attempt->sheets), (VgPlayer) attempt->variant);
  if (!make_chain (&flow) || !let_flow (&flow) || !collect (&flow))
    return NULL;
  odds->warning = describe_doubt (&flow);
  return g_steal_pointer (&odds);
}

static VgOdds *
follow_line (VgCache *cache, VgState start, const VgContext *context, GError **error)
{
  g_autoptr (VgPaths) paths = vg_paths_find (cache, start, VG_BREADTH_LINE, NULL, context, error);
  g_autoptr (VgLine) line = paths != NULL ? vg_line_find (paths, context, error) : NULL;
  g_autoptr (VgOdds) odds = g_atomic_rc_box_new0 (VgOdds);

  if (line == NULL || !make_room (odds, 1, line->n_moves + 1, context, error))
    return NULL;
  odds->start = start;
  odds->never = line->cycle > 0;
  odds->warning = g_strdup (line->warning);
  for (const VgPathMove *made = line->moves; made < line->moves + line->n_moves; made++)
    {
      odds->visits[odds->n_visits++] = make_visit (made->from, 1);
      if (vg_move_goes_on (&made->move))
        continue;
      odds->visits[odds->n_visits++] = (VgOddsVisit){ made->move.node, made->move.sheet, 1 };
      odds->endings[odds->n_endings++] = (VgOddsEnding){ made->move.payoff, 1 };
    }
  merge (odds);
  return g_steal_pointer (&odds);
}

VgOdds *
vg_odds_find (VgCache *cache, VgState start, const VgContext *context, GError **error)
{
  static const VgAnalysis analysis = { follow_chance, (GDestroyNotify) vg_odds_unref };
  VgQuestion question = { vg_rect_spanning (start.node, start.node),
                          vg_sheets_make_single (start.sheet), (int) start.mover };

  if (!vg_game_has_chance (vg_cache_get_game (cache)))
    return follow_line (cache, start, context, error);
  if (!vg_board_check_start (vg_cache_get_board (cache), start.node, start.sheet, error))
    return NULL;
  return vg_cache_ask (cache, &analysis, question, context, error);
}

double
vg_odds_add_up (const VgOdds *odds, int sign)
{
  double sum = 0;

  for (const VgOddsEnding *ending = odds->endings; ending < odds->endings + odds->n_endings;
       ending++)
    sum += (ending->payoff > 0) - (ending->payoff < 0) == sign ? ending->probability : 0;
  return MIN (sum, 1);
}
