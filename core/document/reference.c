/* The game that the document is compared with, and its solution. */
#include "core/document/document-private.h"

#include <glib/gi18n.h>

typedef struct
{
  VgGame *game;
  VgSolution *solution;
} Job;

static gboolean
run_job (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;
  job->solution = vg_solve (job->game, &(VgSolveOptions){ .goal = VG_GOAL_MOVES }, context, error);
  return job->solution != NULL;
}

static void
finish_job (gpointer data, const GError *error, gpointer user_data)
{
  VgDocument *self = user_data;
  self->reference = g_steal_pointer (&((Job *) data)->solution);
  self->reference_error = error != NULL ? g_error_copy (error) : NULL;
  vg_document_emit (self, VG_DOCUMENT_REFERENCE_CHANGED);
  vg_document_update_picture (self);
}

static void
free_job (gpointer data)
{
  Job *job = data;
  vg_game_unref (job->game);
  vg_solution_unref (job->solution);
  g_free (job);
}

/* Takes both. */
static void
put_reference (VgDocument *self, VgGame *game, VgSolution *solution)
{
  vg_runner_abandon (self->reference_runner);
  vg_clear_later (&self->reference_game, vg_game_unref);
  vg_clear_later (&self->reference, vg_solution_unref);
  g_clear_error (&self->reference_error);
  self->reference_game = game;
  self->reference = solution;
}

void
vg_document_begin_reference (VgDocument *self, const VgGame *game)
{
  static const VgJobFuncs funcs = { run_job, finish_job, free_job };

  put_reference (self, vg_game_ref (game), NULL);
  if (game == NULL || self->closed)
    return;

  Job *job = g_new0 (Job, 1);
  job->game = vg_game_ref (game);
  vg_runner_start (self->reference_runner, _ ("Solving the reference…"), &funcs, job, self);
}

void
vg_document_set_reference (VgDocument *self, const VgSolution *reference)
{
  put_reference (self, reference != NULL ? vg_game_ref (vg_solution_get_game (reference)) : NULL,
                 vg_solution_ref (reference));
  vg_document_emit (self, VG_DOCUMENT_REFERENCE_CHANGED);
  vg_document_emit (self, VG_DOCUMENT_HISTORY_CHANGED);
  vg_document_update_picture (self);
}

const VgSolution *
vg_document_get_reference (VgDocument *self)
{
  return self->reference;
}

const VgGame *
vg_document_get_reference_game (VgDocument *self)
{
  return self->reference_game;
}

const GError *
vg_document_get_reference_error (VgDocument *self)
{
  return self->reference_error;
}
