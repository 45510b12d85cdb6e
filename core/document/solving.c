/* The background solve, and the picture that follows it.
 *
 * A result belongs to the game on show because its job does: an edit supersedes both runners, and a
 * superseded job never reports. */
#include "core/document/document-private.h"

#include "core/view/panels.h"

#include <glib/gi18n.h>

/* How long the last picture may stand, undimmed, while the next is worked out. */
#define GRACE_MS 120

/* A larger solution is not kept past an edit: the next run needs the memory more. */
#define MAX_STALE_NODES 5e6

/* A lattice no larger than this is solved, and a game with no more regions compiled, in a frame. */
#define MAX_NODES_AT_ONCE 1e5
#define MAX_REGIONS_AT_ONCE 1000

static void
clear_result (VgResult *result)
{
  vg_clear_later (&result->workings, g_ptr_array_unref);
  vg_clear_later (&result->memo, vg_memo_free);
  vg_clear_later (&result->cache, vg_cache_unref);
  vg_clear_later (&result->solution, vg_solution_unref);
}

/* ---- The picture ---- */

gboolean
vg_document_is_settled (VgDocument *self)
{
  return self->state != VG_SOLVE_RUNNING && !vg_runner_is_busy (self->layer_runner)
         && !vg_runner_is_busy (self->reference_runner);
}

static gboolean
end_grace (gpointer data)
{
  VgDocument *self = data;
  self->grace = 0;
  self->grace_spent = TRUE;
  vg_document_emit (self, VG_DOCUMENT_PICTURE_CHANGED);
  return G_SOURCE_REMOVE;
}

void
vg_document_announce_picture (VgDocument *self)
{
  gboolean settled = vg_document_is_settled (self);
  if (settled || self->grace_spent)
    {
      g_clear_handle_id (&self->grace, g_source_remove);
      self->grace_spent = !settled;
      vg_document_emit (self, VG_DOCUMENT_PICTURE_CHANGED);
    }
  else if (self->grace == 0 && !self->closed)
    self->grace = g_timeout_add (GRACE_MS, end_grace, self);
}

/* ---- The solve ---- */

typedef struct
{
  VgGame *game;
  gboolean wants_board;
  VgSolution *result;

  gboolean has_complete; /* the worker's own */

  /* Letter boxes: whichever thread swaps a pointer out owns its reference. */
  VgBoard *board;
  VgSolution *so_far;
} SolveJob;

static void
post_solution (const VgSolution *solution, gpointer data)
{
  SolveJob *job = data;
  gboolean complete = vg_solution_is_complete (solution);

  /* While the margin widens, the last complete bounds say more than the new, unfinished ones. */
  if (complete || !job->has_complete)
    {
      VgSolution *unread = g_atomic_pointer_exchange (&job->so_far, vg_solution_ref (solution));
      g_clear_pointer (&unread, vg_solution_unref);
    }
  job->has_complete |= complete;
}

static gboolean
solve_job_run (gpointer data, const VgContext *context, GError **error)
{
  SolveJob *job = data;

  if (job->wants_board)
    {
      g_atomic_pointer_set (&job->board, vg_board_new (job->game));
      vg_context_report (context, 0);
    }
  VgSolveOptions options = { .goal = VG_GOAL_MOVES, .watch = post_solution, .watch_data = job };
  job->result = vg_solve (job->game, &options, context, error);
  return job->result != NULL;
}

/* Takes @solution, which may be NULL. Returns whether it is news. */
static gboolean
take_solution (VgDocument *self, VgSolution *solution)
{
  gboolean is_new = solution != NULL && solution != self->current.solution;
  if (is_new)
    {
      vg_clear_later (&self->current.solution, vg_solution_unref);
      vg_clear_later (&self->current.cache, vg_cache_unref);
      vg_clear_later (&self->current.memo, vg_memo_free);
      self->current.solution = solution;
      self->current.memo = vg_memo_new ();
      self->current.cache = vg_cache_new (solution, NULL);
    }
  else
    vg_clear_later (&solution, vg_solution_unref);
  return is_new;
}

static gboolean
collect_post (VgDocument *self, SolveJob *job)
{
  VgBoard *board = g_atomic_pointer_exchange (&job->board, NULL);
  if (self->board == NULL)
    self->board = g_steal_pointer (&board);
  vg_clear_later (&board, vg_board_unref);
  return take_solution (self, g_atomic_pointer_exchange (&job->so_far, NULL));
}

static void
solve_job_progress (gpointer data, gpointer user_data)
{
  VgDocument *self = user_data;
  gboolean is_new = collect_post (self, data);

  /* Nothing is drawn during the grace, so workings would only take a core from the solver. After
   * it, mere growth does not supersede workings, or a fast stream would never let one finish. */
  if (self->grace_spent && (is_new || !vg_runner_is_busy (self->layer_runner)))
    vg_document_update_workings (self);
  vg_document_announce_picture (self);
}

static void
solve_job_done (gpointer data, const GError *error, gpointer user_data)
{
  SolveJob *job = data;
  VgDocument *self = user_data;
  collect_post (self, job);
  take_solution (self, g_steal_pointer (&job->result));

  if (error == NULL)
    {
      self->state = VG_SOLVE_DONE;
      clear_result (&self->stale);
    }
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->state = VG_SOLVE_CANCELLED;
  else
    {
      self->state = VG_SOLVE_FAILED;
      self->error = g_error_copy (error);
      clear_result (&self->current);
    }
  vg_document_update_workings (self);
  vg_document_emit (self, VG_DOCUMENT_SOLVE_CHANGED);
  vg_document_announce_picture (self);
}

static void
solve_job_free (gpointer data)
{
  SolveJob *job = data;
  g_clear_pointer (&job->board, vg_board_unref);
  g_clear_pointer (&job->so_far, vg_solution_unref);
  g_clear_pointer (&job->result, vg_solution_unref);
  vg_game_unref (job->game);
  g_free (job);
}

static void
retire_result (VgDocument *self)
{
  const VgSolution *solution = self->current.solution;
  if (solution != NULL && vg_solution_is_complete (solution))
    {
      clear_result (&self->stale);
      if (vg_rect_size (vg_solution_get_area (solution))
              * vg_sheets_size (&vg_solution_get_game (solution)->sheets)
          <= MAX_STALE_NODES)
        {
          vg_clear_later (&self->current.cache, vg_cache_unref);
          self->stale = self->current;
          self->current = (VgResult){ 0 };
        }
    }
  clear_result (&self->current);
  if (self->stale.solution != NULL
      && vg_coordinates_have_changed (vg_solution_get_game (self->stale.solution), self->shown))
    clear_result (&self->stale);
}

static void
retire_board (VgDocument *self)
{
  if (self->board != NULL)
    {
      vg_clear_later (&self->stand_in, vg_board_unref);
      self->stand_in = g_steal_pointer (&self->board);
    }

  /* A board cannot stand in for one with other sheets. */
  VgSheets had =
      self->stand_in != NULL ? vg_board_get_game (self->stand_in)->sheets : (VgSheets){ 0 };
  if (self->shown->regions->len <= MAX_REGIONS_AT_ONCE || had.count != self->shown->sheets.count
      || !vg_sheets_equal (&had, &self->shown->sheets))
    self->board = vg_board_new (self->shown);
  else if (self->stand_in == NULL)
    {
      g_autoptr (VgGame) blank = vg_game_new (self->shown->lattice);
      self->stand_in = vg_board_new (blank);
    }
}

void
vg_document_begin_solving (VgDocument *self)
{
  static const VgJobFuncs funcs = { solve_job_run, solve_job_done, solve_job_free, TRUE,
                                    solve_job_progress };

  /* The last picture is not worth holding if the next is of a far larger lattice. */
  double nodes = vg_game_count_nodes (self->shown);
  double before = self->board != NULL ? vg_game_count_nodes (vg_board_get_game (self->board)) : 0;
  self->grace_spent |= nodes > MAX (2 * before, MAX_NODES_AT_ONCE);

  retire_result (self);
  retire_board (self);
  g_clear_error (&self->error);
  self->state = VG_SOLVE_RUNNING;
  vg_runner_abandon (self->layer_runner);
  if (self->closed)
    return;

  SolveJob *job = g_new0 (SolveJob, 1);
  job->game = vg_game_ref (self->shown);
  job->wants_board = self->board == NULL;
  vg_runner_start (self->solver, _ ("Solving…"), &funcs, job, self);
}

void
vg_document_forget_results (VgDocument *self)
{
  clear_result (&self->current);
  clear_result (&self->stale);
  vg_clear_later (&self->board, vg_board_unref);
  vg_clear_later (&self->stand_in, vg_board_unref);
  vg_clear_later (&self->overlays, g_array_unref);
  g_clear_error (&self->error);
  g_clear_handle_id (&self->grace, g_source_remove);
}

void
vg_document_solve (VgDocument *self)
{
  vg_document_begin_solving (self);
  vg_document_emit (self, VG_DOCUMENT_SOLVE_CHANGED);
  vg_document_announce_picture (self);
}

VgSolveState
vg_document_get_solve_state (VgDocument *self)
{
  return self->state;
}

const VgSolution *
vg_document_get_solution (VgDocument *self)
{
  return self->state == VG_SOLVE_DONE ? self->current.solution : NULL;
}

VgCache *
vg_document_get_cache (VgDocument *self)
{
  return self->state == VG_SOLVE_DONE ? self->current.cache : NULL;
}

const VgSolution *
vg_document_get_solution_so_far (VgDocument *self)
{
  return self->current.solution;
}

const GError *
vg_document_get_solve_error (VgDocument *self)
{
  return self->error;
}

const VgBoard *
vg_document_get_board (VgDocument *self)
{
  if (self->board == NULL)
    self->board = vg_board_new (self->shown);
  return self->board;
}

VgFigure
vg_document_get_figure_on (VgDocument *self, VgSheet sheet)
{
  gboolean stale =
      self->current.solution == NULL && self->stale.solution != NULL
      && vg_sheets_contain (&vg_solution_get_game (self->stale.solution)->sheets, sheet);
  const VgResult *result = stale ? &self->stale : &self->current;

  return (VgFigure){
    .board = self->board != NULL ? self->board : self->stand_in,
    .view = &self->view,
    .sheet = sheet,
    .is_panel = self->sheets->len > 1,
    .solution = result->solution,
    .memo = result->memo,
    .workings = vg_workings_find (result->workings, sheet),
    .stale = stale,
    .notes = self->notes,
    .curves = self->curves,
    .playing = self->playing,
    .has_position = self->is_posed,
    .position = self->pose,
    .is_film = vg_document_get_film_moves (self) > 0,
    .film_moves = self->film_moves,
  };
}

VgFigure
vg_document_get_figure (VgDocument *self)
{
  return vg_document_get_figure_on (self, vg_document_get_sheet (self));
}
