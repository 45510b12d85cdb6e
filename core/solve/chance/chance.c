/* The states are taken against the flow of play, as far as there is one, so that most lead only to
 * solved states. Any order would give the same values.
 *
 * Where no move leads to a later column or row, several threads take the columns in turn.
 * Each keeps behind the one that has the column before, and so meets no unsolved state but its own.
 */
#include "core/solve/chance/chance.h"
#include "core/base/crew.h"
#include "core/game/reach.h"
#include "core/solve/chance/strips.h"

#include <glib/gi18n.h>

#define MOST_HANDS 8
#define FEWEST_SHARED_NODES 16384

/* The rows that a thread takes at once where it takes them on many sheets. */
#define BUNDLE_BAND 16

/* In place of the rows that are done in a column. */
#define COLUMN_DONE G_MAXINT64
#define COLUMN_FAILED (G_MAXINT64 - 1)

/* What one thread works with. */
typedef struct
{
  VgSolver solver;
  VgStrips strips;
  GArray *runs;
  GError *error;
  int64_t failed_at; /* the turn of that column */
} Hand;

typedef struct
{
  VgSolver *solver;
  int direction;      /* along the columns */
  gboolean is_shared; /* among threads, or would be if there were several */
  int64_t band;       /* rows at a time */
  int64_t first;      /* the position of the bundle at hand */
  _Atomic int64_t next_turn;
  _Atomic int64_t *rows_done; /* by turn */
  Hand hands[MOST_HANDS];
} Crew;

/* FALSE if the column before has failed. */
static gboolean
wait_for (Crew *crew, int64_t turn, int64_t rows)
{
  int64_t done = COLUMN_DONE;

  while (turn > 0 && (done = atomic_load (&crew->rows_done[turn - 1])) < rows
         && done != COLUMN_FAILED)
    g_thread_yield ();
  return done != COLUMN_FAILED;
}

static void
block (const VgSolver *solver, int64_t x, const VgRun *run)
{
  const VgFrame *frame = &solver->solution->frame;

  for (VgPlayer mover = VG_E; mover <= VG_P; mover++)
    {
      VgCell *cells = solver->cells + vg_frame_index_line (frame, x - frame->area.x0, mover);

      for (int64_t y = run->y0; y <= run->y1; y++)
        cells[y - frame->area.y0] = VG_CELL_BLOCKED;
    }
}

/* The @rows of column @x on the sheet at hand. */
static gboolean
solve_band (Hand *hand, int64_t x, VgRange rows)
{
  VgSolver *solver = &hand->solver;
  GArray *runs = hand->runs;

  if (!vg_board_list_runs (solver->solution->board, x, rows.low, rows.high, solver->sheet, runs,
                           solver->context, solver->error))
    return FALSE;
  for (guint i = 0; i < runs->len; i++)
    {
      const VgRun *run =
          &g_array_index (runs, VgRun, hand->strips.direction > 0 ? i : runs->len - 1 - i);

      if (run->kind != VG_NODE_PLAYABLE)
        block (solver, x, run);
      else if (!vg_strips_solve (&hand->strips, x, solver->sheet, run))
        return FALSE;
    }
  return vg_solver_goes_on (solver);
}

/* The sheets of a bundle depend on one another, and so are taken together. */
static gboolean
solve_column (Crew *crew, Hand *hand, int64_t turn, int64_t x)
{
  const VgFrame *frame = &hand->solver.solution->frame;

  for (int64_t done = 0, count; done < frame->places; done += count)
    {
      count = MIN (frame->places - done, crew->band);

      int64_t low = crew->direction > 0 ? frame->area.y0 + done : frame->area.y1 - done - count + 1;
      if (!wait_for (crew, turn, done + count))
        return FALSE;
      for (int64_t i = 0; i < hand->solver.order.bundle; i++)
        if (!vg_solver_turn (&hand->solver, crew->first + i)
            || !solve_band (hand, x, (VgRange){ low, low + count - 1 }))
          return FALSE;
      atomic_store_explicit (&crew->rows_done[turn], done + count, memory_order_release);
    }
  return wait_for (crew, turn, COLUMN_DONE);
}

/* One thread at a time gets past the end of a column, in the order of the turns. */
static gboolean
take_turn (Crew *crew, Hand *hand, int64_t turn)
{
  VgSolver *solver = crew->solver;
  const VgFrame *frame = &solver->solution->frame;
  int64_t line = frame->direction > 0 ? turn : frame->rows - 1 - turn;
  double bundle = (double) solver->order.bundle;

  /* No result may depend on which thread has had which columns. */
  if (crew->is_shared)
    {
      hand->strips.rest = hand->strips.next_rest = 0;
      vg_search_allot (hand->strips.search, bundle / (double) (frame->rows * solver->order.count));
    }
  if (!solve_column (crew, hand, turn, frame->area.x0 + line))
    return FALSE;
  for (int64_t i = 0; i < solver->order.bundle; i++)
    {
      vg_solver_turn (solver, crew->first + i);
      vg_solver_tally (solver, line);
      vg_solver_publish (solver, turn + 1);
    }
  vg_solver_report (solver, bundle * ((double) (turn + 1) / (double) frame->rows - 1) + 1);
  hand->solver.reported = solver->reported;
  return TRUE;
}

static void
take_turns (gpointer data, guint member)
{
  Crew *crew = data;
  Hand *hand = &crew->hands[member];

  for (int64_t turn; (turn = crew->next_turn++) < hand->solver.solution->frame.rows;)
    {
      gboolean solved = take_turn (crew, hand, turn);

      atomic_store (&crew->rows_done[turn], solved ? COLUMN_DONE : COLUMN_FAILED);
      hand->failed_at = turn;
      if (!solved)
        return;
    }
}

/* The error is that of the earliest column, as with one thread. */
static gboolean
solve_bundle (Crew *crew, guint n_hands)
{
  Hand *blamed = NULL;

  crew->next_turn = 0;
  for (int64_t turn = 0; turn < crew->solver->solution->frame.rows; turn++)
    atomic_init (&crew->rows_done[turn], 0);
  vg_crew_run (n_hands, take_turns, crew);
  for (Hand *hand = crew->hands; hand < crew->hands + n_hands; hand++)
    if (hand->error != NULL && (blamed == NULL || hand->failed_at < blamed->failed_at))
      blamed = hand;
  if (blamed != NULL)
    g_propagate_error (crew->solver->error, g_steal_pointer (&blamed->error));
  return blamed == NULL;
}

/* Returns the number of threads. */
static guint
plan (Crew *crew, VgRect reach)
{
  const VgSolver *solver = crew->solver;
  const VgFrame *frame = &solver->solution->frame;

  crew->is_shared =
      (reach.x0 == 0 || reach.x1 == 0) && (reach.y0 == 0 || reach.y1 == 0)
      && vg_rect_size (frame->area) * (double) solver->order.bundle >= FEWEST_SHARED_NODES
      && MIN (frame->rows, frame->places) > BUNDLE_BAND;
  crew->band = crew->is_shared && solver->order.bundle > 1 ? BUNDLE_BAND : VG_LANES;
  if (!crew->is_shared)
    return 1;
  return (guint) MIN (MIN (vg_context_count_threads (solver->context), MOST_HANDS),
                      (frame->places - 1) / crew->band + 1);
}

static gboolean
solve_all (Crew *crew, guint n_hands)
{
  VgSolver *solver = crew->solver;
  VgSolution *solution = solver->solution;
  VgSolveOptions unwatched = *solver->options;
  const char *reason = NULL;
  gboolean solved = TRUE;

  unwatched.watch = NULL;
  for (Hand *hand = crew->hands; hand < crew->hands + n_hands; hand++)
    {
      *hand = (Hand){ *solver, .runs = g_array_new (FALSE, FALSE, sizeof (VgRun)) };
      hand->solver.error = &hand->error;
      hand->solver.options = n_hands > 1 ? &unwatched : solver->options;
      hand->strips = (VgStrips){ &hand->solver, vg_search_new (&hand->solver), crew->direction };
    }
  for (; solved && crew->first < solver->order.count; crew->first += solver->order.bundle)
    solved = solve_bundle (crew, n_hands);
  for (Hand *hand = crew->hands; hand < crew->hands + n_hands; hand++)
    {
      reason = reason != NULL ? reason : vg_search_explain (hand->strips.search);
      solution->effort.states[VG_ENGINE_WAVE_FORMULAS] += hand->strips.n_quick;
      vg_search_free (hand->strips.search);
      vg_strips_clear (&hand->strips);
      g_array_unref (hand->runs);
      g_clear_error (&hand->error);
    }
  if (reason == NULL && solution->summary.exact < solution->summary.states)
    reason = _ ("rounding keeps their bounds further apart than the tolerance");
  atomic_store (&solution->stop_reason, g_strdup (reason));
  return solved;
}

gboolean
vg_chance_run (VgSolver *solver, const VgBoard *board)
{
  VgRect area = vg_board_get_game (board)->lattice, reach = vg_board_estimate_reach (board, area);
  Crew crew = { solver, reach.y1 > -reach.y0 ? -1 : 1 };

  if (!vg_solver_begin (solver, board,
                        vg_frame_make (area, FALSE, 0, reach.x1 > -reach.x0 ? -1 : 1)))
    return FALSE;

  VgSolution *solution = solver->solution;
  solution->tolerance = solver->options->tolerance > 0 ? solver->options->tolerance : VG_TOLERANCE;
  solution->proofs = vg_memory_alloc (solver->context, (double) vg_solution_count_cells (solution),
                                      sizeof (VgBounds), solver->error);
  if (solution->proofs != NULL)
    crew.rows_done = vg_memory_alloc (solver->context, (double) solution->frame.rows,
                                      sizeof *crew.rows_done, solver->error);

  gboolean solved = crew.rows_done != NULL && solve_all (&crew, plan (&crew, reach));
  vg_memory_free (crew.rows_done);
  return solved;
}
