#include "core/solve/optimal.h"
#include "core/base/meter.h"
#include "core/game/reach.h"
#include "core/game/sheaf.h"
#include "core/solve/score.h"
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
} Window;

struct VgOptimalReader
{
  const VgSolution *solution;
  /* It has no error. Work that it stops is left to the solution, which then fails or is brief. */
  VgMeter meter;
  Window windows[2];
  GArray *runs, *steps, *options;
  GArray *found; /* of VgOptimal; only the first n_found count, because resizing it takes time */
  guint n_found;
  /* The state being read, and the cell that an optimal move leads to. */
  VgState state;
  VgCell wanted;

  /* By direction. An entry has the best of the ray from its node, and as its mark the first
   * multiple to lead to that. */
  gboolean has_repeats, lacks_memory;
  guint n_rays;
  VgVec directions[MOST_RAYS];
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
  reader->runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  reader->steps = g_array_new (FALSE, FALSE, sizeof (VgStep));
  reader->options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  reader->found = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (VgOptimal)), 8);
  for (guint i = 0; i < vg_solution_get_game (solution)->vectograms->len; i++)
    reader->has_repeats |= vg_board_has_repeats (solution->board, (int) i);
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
  g_array_unref (reader->runs);
  g_array_unref (reader->steps);
  g_array_unref (reader->options);
  g_array_unref (reader->found);
  g_free (reader);
}

static inline void
add (VgOptimalReader *reader, VgVec step, gboolean proved)
{
  if (reader->n_found == reader->found->len)
    g_array_set_size (reader->found, 2 * reader->n_found);
  g_array_index (reader->found, VgOptimal, reader->n_found++) = (VgOptimal){ step, proved };
}

/* These give a worth as an exact cell, or VG_CELL_UNSOLVED if it is not exact. */
static inline VgCell
weigh_state (const VgSolution *solution, VgState state)
{
  VgCell cell = vg_rect_contains (solution->frame.area, state.node)
                    ? solution->cells[vg_frame_index (&solution->frame, state)]
                    : VG_CELL_UNSOLVED;
  return vg_cell_is_exact (cell) ? cell : VG_CELL_UNSOLVED;
}

/* VG_CELL_BLOCKED if the arrow is not allowed. *@lands tells whether play goes on from its tip. */
static inline VgCell
weigh_arrow (const VgSolution *solution, VgState from, VgVec step, gboolean is_clear,
             gboolean *lands)
{
  VgMove move = { .node = vg_vec_add (from.node, step), .kind = VG_MOVE_LANDS };
  gboolean judged = is_clear || vg_board_judge (solution->board, from, step, &move, NULL);

  *lands = judged && move.kind == VG_MOVE_LANDS;
  if (!judged)
    return VG_CELL_UNSOLVED;
  if (move.kind == VG_MOVE_ENDS)
    return vg_cell_from_value (vg_score_ending (solution->objective, move.payoff).low);
  return *lands ? weigh_state (solution, vg_move_get_next (&move, from.mover)) : VG_CELL_BLOCKED;
}

/* Adds the optimal ones of the first @last multiples of @d. FALSE if a worth is not exact. It
 * strides where there is no fence. */
static gboolean
walk_ray (VgOptimalReader *reader, VgVec d, int64_t last)
{
  const VgSolution *solution = reader->solution;
  VgState at = reader->state;
  gboolean lands = TRUE;

  for (int64_t k = 1, stride = 1, clear = 0; lands && k <= last; k++, clear--)
    {
      if (clear <= 0)
        {
          VgVec far = { at.node.x + stride * d.x, at.node.y + stride * d.y };
          clear = vg_rect_contains (solution->frame.area, far)
                          && vg_board_is_clear (solution->board, vg_rect_spanning (at.node, far))
                      ? stride
                      : 0;
          stride = clear > 0 ? 2 * stride : MAX (stride / 2, 1);
        }
      VgCell worth = weigh_arrow (solution, at, d, clear > 0, &lands);
      if (worth == VG_CELL_UNSOLVED
          || ((clear <= 0 || k % LOOKS_PER_UNIT == 0)
              && !vg_meter_tick (&reader->meter, 1, reader->n_found)))
        return FALSE;
      if (worth == reader->wanted)
        add (reader, (VgVec){ k * d.x, k * d.y }, TRUE);
      at.node = vg_vec_add (at.node, d);
    }
  return TRUE;
}

/* Goes out along the ray to a node that knows the rest of it, or to its end, noting each node's
 * first multiple; and takes the better of that and the rest on the way back. */
static gboolean
learn_ray (VgOptimalReader *reader, VgStateMap *map, VgVec d)
{
  VgState at = reader->state;
  const VgEntry *rest;

  while ((rest = vg_state_map_look_up (map, at)) == NULL)
    {
      VgEntry *entry =
          vg_state_map_touch (map, vg_state_map_number (map, at), reader->meter.context, NULL);
      gboolean lands;
      if (entry == NULL || !vg_meter_tick (&reader->meter, 1, 0))
        return FALSE;
      *entry = (VgEntry){ 1, .cell = weigh_arrow (reader->solution, at, d, FALSE, &lands) };
      /* Where the ray ends, `at` stays, and the loop stops at the entry just made. */
      if (lands && entry->cell != VG_CELL_UNSOLVED)
        at.node = vg_vec_add (at.node, d);
    }
  while (!vg_state_equal (at, reader->state))
    {
      at.node = (VgVec){ at.node.x - d.x, at.node.y - d.y };
      VgEntry *entry = vg_state_map_look_up (map, at);
      gboolean better = at.mover == VG_E ? rest->cell > entry->cell : rest->cell < entry->cell;
      if (rest->cell == VG_CELL_UNSOLVED || (vg_cell_is_exact (rest->cell) && better))
        *entry = (VgEntry){ rest->mark + 1, .cell = rest->cell };
      rest = entry;
    }
  return TRUE;
}

/* What is remembered along @d, the present state included; NULL if it cannot be. */
static const VgStateMap *
recall_ray (VgOptimalReader *reader, VgVec d)
{
  guint i = 0;

  while (i < reader->n_rays && !vg_vec_equal (reader->directions[i], d))
    i++;
  if (i == MOST_RAYS || reader->lacks_memory)
    return NULL;
  if (i == reader->n_rays
      && vg_state_map_init (&reader->rays[i], reader->solution->frame.area, reader->meter.context,
                            NULL))
    reader->directions[reader->n_rays++] = d;
  if (i < reader->n_rays && learn_ray (reader, &reader->rays[i], d))
    return &reader->rays[i];
  forget_rays (reader);
  return NULL;
}

/* As walk_ray(), but from one optimal multiple straight to the next. */
static gboolean
hop_ray (VgOptimalReader *reader, const VgStateMap *map, VgVec d)
{
  const VgEntry *entry = vg_state_map_look_up (map, reader->state);

  if (entry->cell == VG_CELL_UNSOLVED)
    return FALSE;
  for (int64_t k = 0; entry->cell == reader->wanted;)
    {
      k += entry->mark;
      VgVec step = { k * d.x, k * d.y };
      gboolean lands;
      add (reader, step, TRUE);
      if (!vg_meter_tick (&reader->meter, 1, reader->n_found))
        return FALSE;
      weigh_arrow (reader->solution, reader->state, step, FALSE, &lands);
      if (!lands)
        break;
      entry = vg_state_map_look_up (
          map, vg_state_make (vg_vec_add (reader->state.node, step), reader->state.mover));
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
  reader->wanted = cell
                   - (vg_score_counts_turn (reader->solution->objective, state.mover)
                      && cell != VG_CELL_HIGHEST);
  return cell != VG_CELL_UNSOLVED;
}

static gboolean
match_steps (VgOptimalReader *reader, int vectogram, gboolean remember)
{
  gboolean exact = vg_board_list_steps (reader->solution->board, vectogram, reader->state,
                                        reader->steps, reader->meter.context, NULL);

  for (guint i = 0; exact && i < reader->steps->len; i++)
    {
      VgStep step = g_array_index (reader->steps, VgStep, i);
      gboolean is_ray = step.repeat && !vg_vec_equal (step.step, (VgVec){ 0 });
      const VgStateMap *map = is_ray && remember ? recall_ray (reader, step.step) : NULL;
      exact = map != NULL ? hop_ray (reader, map, step.step)
                          : walk_ray (reader, step.step, is_ray ? VG_UNBOUNDED : 1);
    }
  return exact;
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
      if (worth == reader->wanted)
        add (reader, (VgVec){ move->dx[lane], move->dy[lane] }, TRUE);
      exact = worth != VG_CELL_UNSOLVED;
    }
  return exact;
}

static void
move_window (VgOptimalReader *reader, Window *window, VgState state)
{
  const VgBoard *board = reader->solution->board;
  VgRect finished = vg_solution_get_finished (reader->solution);

  window->lanes.count = 0;
  if (!vg_rect_contains (finished, state.node)
      || !vg_board_list_runs (board, state.node.x, state.node.y,
                              MIN (state.node.y + VG_LANES - 1, finished.y1), reader->runs, NULL,
                              NULL))
    return;
  const VgRun *run = &g_array_index (reader->runs, VgRun, 0);
  window->lanes = (VgLanes){ state, { 0, 1 }, (guint) (run->y1 - run->y0 + 1) };
  window->vectogram = run->vectogram[state.mover];
  window->repeats = vg_board_has_repeats (board, window->vectogram);
  if (!window->repeats)
    vg_sheaf_fill (window->sheaf, board, window->vectogram, &window->lanes);
}

static int
compare_steps (const void *a, const void *b)
{
  return vg_vec_compare (((const VgOptimal *) a)->step, ((const VgOptimal *) b)->step);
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
      add (reader, option->move.step, option->optimal == VG_VERDICT_YES);
  return TRUE;
}

const VgOptimal *
vg_optimal_reader_read (VgOptimalReader *reader, VgState state, guint *count, GError **error)
{
  Window *window = &reader->windows[state.mover];
  VgVec first = window->lanes.first.node;

  if (state.node.x != first.x || state.node.y < first.y
      || state.node.y >= first.y + window->lanes.count)
    move_window (reader, window, state);
  if (window->lanes.count > 0 && begin_matching (reader, state)
      && (window->repeats
              ? match_steps (reader, window->vectogram, FALSE)
              : match_sheaf (reader, window, (guint) (state.node.y - window->lanes.first.node.y))))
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
  VgRun run;

  /* Where none is found, the player is stuck. */
  if (!reader->has_repeats || !begin_matching (reader, state)
      || !vg_board_get_node (solution->board, state.node, &run, NULL)
      || !match_steps (reader, run.vectogram[state.mover], remember) || reader->n_found == 0)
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
      vg_board_judge (solution->board, state, g_array_index (reader->found, VgOptimal, i).step,
                      &option->move, NULL);
    }
  return reader->options;
}
