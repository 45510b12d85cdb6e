#include "core/solve/optimal.h"
#include "core/game/reach.h"
#include "core/game/sheaf.h"
#include "core/solve/score.h"
#include "core/solve/solution-private.h"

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
  Window windows[2];
  GArray *runs, *steps, *options;
  GArray *found; /* of VgOptimal; only the first n_found count, because resizing it takes time */
  guint n_found;
  /* The state being read, and the cell that an optimal move leads to. */
  VgState state;
  VgCell wanted;
};

VgOptimalReader *
vg_optimal_reader_new (const VgSolution *solution)
{
  VgOptimalReader *reader = g_new0 (VgOptimalReader, 1);
  reader->solution = solution;
  reader->windows[VG_E].sheaf = vg_sheaf_new ();
  reader->windows[VG_P].sheaf = vg_sheaf_new ();
  reader->runs = g_array_new (FALSE, FALSE, sizeof (VgRun));
  reader->steps = g_array_new (FALSE, FALSE, sizeof (VgStep));
  reader->options = g_array_new (FALSE, FALSE, sizeof (VgOption));
  reader->found = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (VgOptimal)), 8);
  return reader;
}

void
vg_optimal_reader_free (VgOptimalReader *reader)
{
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

/* Adds the move @step to @next if it is optimal. FALSE if the worth of @next is not exact. */
static inline gboolean
try_landing (VgOptimalReader *reader, VgVec step, VgState next)
{
  const VgSolution *solution = reader->solution;
  if (!vg_rect_contains (solution->frame.area, next.node))
    return FALSE;
  VgCell cell = solution->cells[vg_frame_index (&solution->frame, next)];
  if (cell == reader->wanted)
    add (reader, step, TRUE);
  return vg_cell_is_exact (cell);
}

/* The same for every multiple of @step, or only the first. It strides where there is no fence. */
static gboolean
try_multiples (VgOptimalReader *reader, VgStep step)
{
  const VgSolution *solution = reader->solution;
  VgVec d = step.step;
  VgState at = reader->state;
  int64_t last = step.repeat && !vg_vec_equal (d, (VgVec){ 0 }) ? VG_UNBOUNDED : 1;

  for (int64_t k = 1, stride = 1, clear = 0; k <= last; k++, clear--)
    {
      VgMove move = { .node = vg_vec_add (at.node, d), .kind = VG_MOVE_LANDS };
      if (clear <= 0)
        {
          VgVec far = { at.node.x + stride * d.x, at.node.y + stride * d.y };
          clear = vg_rect_contains (solution->frame.area, far)
                          && vg_board_is_clear (solution->board, vg_rect_spanning (at.node, far))
                      ? stride
                      : 0;
          stride = clear > 0 ? 2 * stride : MAX (stride / 2, 1);
          if (clear == 0 && !vg_board_judge (solution->board, at, d, &move, NULL))
            return FALSE;
        }
      if (move.kind == VG_MOVE_ENDS
          && vg_cell_from_value (vg_score_ending (solution->objective, move.payoff).low)
                 == reader->wanted)
        add (reader, (VgVec){ k * d.x, k * d.y }, TRUE);
      if (move.kind != VG_MOVE_LANDS)
        break;
      if (!try_landing (reader, (VgVec){ k * d.x, k * d.y }, vg_move_get_next (&move, at.mover)))
        return FALSE;
      at.node = move.node;
    }
  return TRUE;
}

static void
move_window (VgOptimalReader *reader, Window *window, VgState state)
{
  const VgBoard *board = reader->solution->board;
  VgRect finished = vg_solution_get_finished (reader->solution);

  window->lanes.count = 0;
  if (!vg_rect_contains (finished, state.node)
      || !vg_board_list_runs (board, state.node.x, state.node.y,
                              MIN (state.node.y + VG_LANES - 1, finished.y1), reader->runs, NULL))
    return;
  const VgRun *run = &g_array_index (reader->runs, VgRun, 0);
  window->lanes = (VgLanes){ state, { 0, 1 }, (guint) (run->y1 - run->y0 + 1) };
  window->vectogram = run->vectogram[state.mover];
  window->repeats = vg_board_has_repeats (board, window->vectogram);
  if (!window->repeats)
    vg_sheaf_fill (window->sheaf, board, window->vectogram, &window->lanes);
}

/* Where the value and all the outcomes are exact, the optimal moves are those that match it. */
static gboolean
try_matching (VgOptimalReader *reader, const Window *window, guint lane)
{
  const VgSolution *solution = reader->solution;
  VgCell cell = solution->cells[vg_frame_index (&solution->frame, reader->state)];
  gboolean exact = vg_cell_is_exact (cell);

  reader->wanted = cell
                   - (vg_score_counts_turn (solution->objective, reader->state.mover)
                      && cell != VG_CELL_HIGHEST);
  if (window->repeats)
    {
      exact = exact
              && vg_board_list_steps (solution->board, window->vectogram, reader->state,
                                      reader->steps, NULL);
      for (guint i = 0; exact && i < reader->steps->len; i++)
        exact = try_multiples (reader, g_array_index (reader->steps, VgStep, i));
      return exact;
    }

  exact = exact && window->sheaf->simple[lane];
  for (guint m = 0; exact && m < window->sheaf->moves->len; m++)
    {
      const VgSheafMove *move = vg_sheaf_get_move (window->sheaf, m);
      exact = !move->lands[lane]
              || try_landing (reader, (VgVec){ move->dx[lane], move->dy[lane] },
                              vg_lanes_follow (&window->lanes, lane, move));
    }
  return exact;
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

static void
ask_solution (VgOptimalReader *reader)
{
  reader->n_found = 0;
  vg_solution_list_options (reader->solution, reader->state, reader->options);
  for (guint i = 0; i < reader->options->len; i++)
    {
      const VgOption *option = &g_array_index (reader->options, VgOption, i);
      if (option->optimal != VG_VERDICT_NO && !vg_move_is_stuck (&option->move))
        add (reader, option->move.step, option->optimal == VG_VERDICT_YES);
    }
}

const VgOptimal *
vg_optimal_reader_read (VgOptimalReader *reader, VgState state, guint *count)
{
  Window *window = &reader->windows[state.mover];
  VgVec first = window->lanes.first.node;

  if (state.node.x != first.x || state.node.y < first.y
      || state.node.y >= first.y + window->lanes.count)
    move_window (reader, window, state);
  reader->state = state;
  reader->n_found = 0;
  if (window->lanes.count > 0
      && try_matching (reader, window, (guint) (state.node.y - window->lanes.first.node.y)))
    sort_and_merge (reader);
  else
    ask_solution (reader);
  *count = reader->n_found;
  return &g_array_index (reader->found, VgOptimal, 0);
}
