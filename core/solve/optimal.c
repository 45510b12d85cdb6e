#include "core/solve/optimal.h"
#include "core/base/meter.h"
#include "core/game/reach.h"
#include "core/game/sheaf.h"
#include "core/solve/solution-private.h"
#include "core/solve/state-map.h"

#define MOST_RAYS 16

/* A multiple whose worth is only looked up costs this many times less than one that is judged. */
#define LOOKS_PER_UNIT 16

/* The nodes of one column and zone that were last looked at, for one player. */
typedef struct
{
  VgLanes lanes;
  int vectogram;
  gboolean repeats; /* then `sheaf` is not filled */
  VgSheaf *sheaf;
  VgSheet last; /* of the state that was read last */
} Window;

struct VgOptimalReader
{
  const VgSolution *solution;
  /* It has no error. Work that it stops is left to the solution, which then fails or is brief. */
  VgMeter meter;
  gboolean only_asks; /* with tokens or chance, all is left to the solution */
  Window windows[2];
  GArray *offers, *options;
  GArray *found; /* of VgOptimal; only the first n_found count, because resizing it takes time */
  guint n_found;
  /* The state being read, and what an optimal move leads to and costs. */
  VgState state;
  VgValue wanted;

  /* By direction. An entry has the best of the ray from its node, and as its mark the first
   * multiple to lead to that. */
  gboolean has_repeats, lacks_memory;
  guint n_rays;
  VgStep directions[MOST_RAYS];
  VgStateMap rays[MOST_RAYS];
};

VgOptimalReader *
vg_optimal_reader_new (const VgSolution *solution, const VgContext *context)
{
  VgOptimalReader *reader = g_new0 (VgOptimalReader, 1);
  reader->solution = solution;
  reader->meter.context = context;
  reader->windows[VG_E].sheaf = vg_sheaf_new ();
  reader->windows[VG_P].sheaf = vg_sheaf_new ();
  reader->offers = g_array_new (FALSE, FALSE, sizeof (VgOffer));
  reader->options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  reader->found = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (VgOptimal)), 8);
  reader->only_asks =
      vg_game_has_tokens (vg_solution_get_game (solution)) || vg_solution_has_chance (solution);
  reader->has_repeats = !reader->only_asks && vg_board_has_any_repeats (solution->board);
  return reader;
}

static void
forget_rays (VgOptimalReader *reader)
{
  while (reader->n_rays > 0)
    vg_state_map_clear (&reader->rays[--reader->n_rays]);
  reader->lacks_memory = TRUE;
}

void
vg_optimal_reader_free (VgOptimalReader *reader)
{
  forget_rays (reader);
  vg_sheaf_free (reader->windows[VG_E].sheaf);
  vg_sheaf_free (reader->windows[VG_P].sheaf);
  g_array_unref (reader->offers);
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

/* Of the multiple @k, after smaller ones that land; VG_CELL_BLOCKED if it is not allowed. *@lands
 * tells whether play goes on from its tip. If the way there @is_clear, a value at the tip says all.
 */
static inline VgCell
weigh_arrow (const VgSolution *solution, const VgState *from, const VgStep *step, int64_t k,
             gboolean is_clear, gboolean *lands)
{
  VgCell worth = weigh_state (solution, get_tip (solution, from, step, k));
  VgMove move;

  *lands = is_clear && worth != VG_CELL_UNSOLVED;
  if (*lands)
    return worth;
  if (!vg_board_judge_multiple (solution->board, from, step, k, &move, NULL))
    return VG_CELL_UNSOLVED;
  if (move.kind == VG_MOVE_ENDS)
    return vg_cell_from_value (vg_score_ending (solution->objective, move.payoff).low);
  *lands = move.kind == VG_MOVE_LANDS;
  return *lands ? worth : VG_CELL_BLOCKED;
}

static inline gboolean
matches (const VgOptimalReader *reader, VgCell worth, int64_t cost)
{
  return vg_cell_is_exact (worth) && vg_cell_to_value (worth) + (VgValue) cost == reader->wanted;
}

/* Adds the optimal ones of the multiples of @offer, each a further @cost. FALSE if a worth is not
 * exact. It strides where there is no fence. */
static gboolean
walk_ray (VgOptimalReader *reader, const VgOffer *offer, int64_t cost)
{
  const VgSolution *solution = reader->solution;
  const VgState *from = &reader->state;
  const VgStep *d = &offer->step;
  gboolean flies = vg_solution_get_game (solution)->ending == VG_ENDING_LAND, lands = TRUE;

  for (int64_t k = 1, stride = 1, clear = flies ? VG_UNBOUNDED : 0;
       lands && (k == 1 || offer->repeat); k++, clear--)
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
      VgCell worth = weigh_arrow (solution, from, d, k, clear > 0, &lands);
      if (worth == VG_CELL_UNSOLVED
          || ((clear <= 0 || k % LOOKS_PER_UNIT == 0)
              && !vg_meter_tick (&reader->meter, 1, reader->n_found)))
        return FALSE;
      if (matches (reader, worth, k * cost))
        add (reader, (VgOptimal){ vg_step_multiply (*d, k), TRUE });
    }
  return TRUE;
}

/* The state of the present mover that lies @k times @d from the present one. */
static VgState
go_along (const VgOptimalReader *reader, const VgStep *d, int64_t k)
{
  VgState state = get_tip (reader->solution, &reader->state, d, k);
  state.mover = reader->state.mover;
  return state;
}

/* Goes out along the ray to a node that knows the rest of it, or to its end, noting each node's
 * first multiple; and takes the better of that and the rest on the way back. */
static gboolean
learn_ray (VgOptimalReader *reader, VgStateMap *map, const VgStep *d)
{
  VgState at = reader->state;
  const VgEntry *rest;
  int64_t k = 0;

  while ((rest = vg_state_map_look_up (map, at)) == NULL)
    {
      VgEntry *entry =
          vg_state_map_touch (map, vg_state_map_number (map, at), reader->meter.context, NULL);
      gboolean lands;
      if (entry == NULL || !vg_meter_tick (&reader->meter, 1, 0))
        return FALSE;
      *entry = (VgEntry){ 1, .cell = weigh_arrow (reader->solution, &at, d, 1, FALSE, &lands) };
      /* Where the ray ends, `at` stays, and the loop stops at the entry just made. */
      if (lands && entry->cell != VG_CELL_UNSOLVED)
        at = go_along (reader, d, ++k);
    }
  while (k > 0)
    {
      VgEntry *entry = vg_state_map_look_up (map, go_along (reader, d, --k));
      gboolean better = at.mover == VG_E ? rest->cell > entry->cell : rest->cell < entry->cell;
      if (rest->cell == VG_CELL_UNSOLVED || (vg_cell_is_exact (rest->cell) && better))
        *entry = (VgEntry){ rest->mark + 1, .cell = rest->cell };
      rest = entry;
    }
  return TRUE;
}

/* What is remembered along @d, the present state included; NULL if it cannot be. */
static const VgStateMap *
recall_ray (VgOptimalReader *reader, const VgStep *d)
{
  guint i = 0;

  while (i < reader->n_rays && !vg_step_equal (reader->directions[i], *d))
    i++;
  if (i == MOST_RAYS || reader->lacks_memory || !vg_board_chains (reader->solution->board, *d))
    return NULL;
  if (i == reader->n_rays
      && vg_state_map_init (&reader->rays[i], reader->solution, reader->meter.context, NULL))
    reader->directions[reader->n_rays++] = *d;
  if (i < reader->n_rays && learn_ray (reader, &reader->rays[i], d))
    return &reader->rays[i];
  forget_rays (reader);
  return NULL;
}

/* As walk_ray() in a game with no costs, but from one optimal multiple straight to the next. */
static gboolean
hop_ray (VgOptimalReader *reader, const VgStateMap *map, const VgStep *d)
{
  const VgEntry *entry = vg_state_map_look_up (map, reader->state);

  if (entry->cell == VG_CELL_UNSOLVED)
    return FALSE;
  for (int64_t k = 0; matches (reader, entry->cell, 0);)
    {
      gboolean lands;
      k += entry->mark;
      add (reader, (VgOptimal){ vg_step_multiply (*d, k), TRUE });
      if (!vg_meter_tick (&reader->meter, 1, reader->n_found))
        return FALSE;
      weigh_arrow (reader->solution, &reader->state, d, k, FALSE, &lands);
      if (!lands)
        break;
      entry = vg_state_map_look_up (map, go_along (reader, d, k));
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
match_offers (VgOptimalReader *reader, int vectogram, gboolean remember)
{
  const VgBoard *board = reader->solution->board;

  if (!vg_board_list_offers (board, vectogram, reader->state, reader->offers, reader->meter.context,
                             NULL))
    return FALSE;
  VG_FOR_EACH (const VgOffer, offer, reader->offers)
    {
      int64_t cost;
      if (!vg_board_price (board, offer, reader->state, &cost, NULL))
        return FALSE;
      const VgStateMap *map = offer->repeat && remember ? recall_ray (reader, &offer->step) : NULL;
      if (!(map != NULL ? hop_ray (reader, map, &offer->step) : walk_ray (reader, offer, cost)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
match_node (VgOptimalReader *reader, gboolean remember)
{
  VgRun run;
  return vg_board_get_node (reader->solution->board, reader->state.node, reader->state.sheet, &run,
                            NULL)
         && match_offers (reader, run.vectogram[reader->state.mover], remember);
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
  window->repeats = vg_board_has_repeats (board, window->vectogram);
  if (!window->repeats)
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
           && begin_matching (reader, state) && match_node (reader, FALSE);
  if (state.node.x != first->node.x || state.node.y < first->node.y
      || state.node.y >= first->node.y + window->lanes.count
      || !vg_sheet_equal (state.sheet, first->sheet))
    move_window (reader, window, state);
  return window->lanes.count > 0 && begin_matching (reader, state)
         && (window->repeats
                 ? match_offers (reader, window->vectogram, FALSE)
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
  if (!reader->only_asks && match_state (reader, state))
    sort_and_merge (reader);
  else if (!ask_solution (reader, state, error))
    return NULL;
  *count = reader->n_found;
  return &g_array_index (reader->found, VgOptimal, 0);
}

const GArray *
vg_optimal_reader_list (VgOptimalReader *reader, VgState state, gboolean remember, GError **error)
{
  const VgSolution *solution = reader->solution;

  /* Where none is found, the player is stuck. Only the move rule tells which cost a move keeps. */
  if (!reader->has_repeats || solution->objective->has_costs || !begin_matching (reader, state)
      || !match_node (reader, remember) || reader->n_found == 0)
    return vg_solution_list_options (solution, state, reader->options, reader->meter.context, error)
               ? reader->options
               : NULL;
  sort_and_merge (reader);
  g_array_set_size (reader->options, reader->n_found);
  for (guint i = 0; i < reader->n_found; i++)
    {
      VgOption *option = &g_array_index (reader->options, VgOption, i);
      *option =
          (VgOption){ .outcome = vg_solution_get (solution, state), .optimal = VG_VERDICT_YES };
      option->worth = option->outcome;
      vg_board_judge (solution->board, state, g_array_index (reader->found, VgOptimal, i).step,
                      &option->move, NULL);
    }
  return reader->options;
}
