/* The workings of the sheets on show, which follow the solution and the view on a worker. */
#include "core/document/document-private.h"
#include "core/view/pieces.h"

#include <glib/gi18n.h>

typedef struct
{
  VgView view;
  GArray *sheets; /* of VgSheet */
  VgSolution *solution, *reference;
  VgCache *cache;
  GArray *overlays;
  GPtrArray *previous, *workings; /* of VgWorkings */
} Job;

const VgWorkings *
vg_workings_find (const GPtrArray *list, VgSheet sheet)
{
  for (guint i = 0; list != NULL && i < list->len; i++)
    {
      const VgWorkings *workings = list->pdata[i];

      if (vg_sheet_equal (workings->sheet, sheet)
          || vg_game_has_tokens (vg_solution_get_game (workings->solution)))
        return workings;
    }
  return NULL;
}

/* The request borrows from @job and from *@view. */
static VgWorkingsRequest
make_request (const Job *job, VgSheet sheet, VgView *view)
{
  gboolean own =
      vg_sheet_equal (sheet, vg_view_get_sheet (&job->view, vg_solution_get_game (job->solution)));

  *view = job->view;
  if (!own)
    vg_view_set_layer (view, VG_LAYER_OVERLAY, FALSE);
  return (VgWorkingsRequest){
    .solution = job->solution,
    .cache = job->cache,
    .view = view,
    .sheet = sheet,
    .on_screen = TRUE,
    .reference = job->reference,
    .overlays = own ? job->overlays : NULL,
    .previous = vg_workings_find (job->previous, sheet),
  };
}

static gboolean
run_job (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;

  job->workings = g_ptr_array_new_with_free_func ((GDestroyNotify) vg_workings_unref);
  VG_FOR_EACH (const VgSheet, sheet, job->sheets)
    {
      VgView view;
      VgWorkingsRequest request = make_request (job, *sheet, &view);
      gboolean is_known = vg_workings_satisfies (request.previous, &request);

      /* Lines of play are the same on every sheet, so another's workings save finding them. */
      const GPtrArray *others = job->workings->len > 0 ? job->workings : job->previous;
      if (request.previous == NULL && others != NULL && vg_solution_is_complete (job->solution))
        request.previous = others->pdata[0];

      VgWorkings *workings = is_known ? vg_workings_ref (request.previous)
                                      : vg_workings_compute (&request, context, error);

      if (workings == NULL)
        return FALSE;
      g_ptr_array_add (job->workings, workings);
    }
  return TRUE;
}

static void
finish_job (gpointer data, const GError *error, gpointer user_data)
{
  Job *job = data;
  VgDocument *self = user_data;

  if (error == NULL)
    {
      vg_clear_later (&self->current.workings, g_ptr_array_unref);
      self->current.workings = g_steal_pointer (&job->workings);
    }
  vg_document_announce_picture (self);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_array_unref (job->sheets);
  vg_solution_unref (job->solution);
  vg_cache_unref (job->cache);
  vg_solution_unref (job->reference);
  g_clear_pointer (&job->overlays, g_array_unref);
  g_clear_pointer (&job->previous, g_ptr_array_unref);
  g_clear_pointer (&job->workings, g_ptr_array_unref);
  g_free (job);
}

static gboolean
is_needless (const Job *job)
{
  VG_FOR_EACH (const VgSheet, sheet, job->sheets)
    {
      VgView view;
      VgWorkingsRequest request = make_request (job, *sheet, &view);

      if (!vg_workings_satisfies (request.previous, &request))
        return FALSE;
    }
  return TRUE;
}

void
vg_document_update_workings (VgDocument *self)
{
  static const VgJobFuncs funcs = { run_job, finish_job, free_job };
  Job job = { self->view,          self->sheets,   self->current.solution, self->reference,
              self->current.cache, self->overlays, self->current.workings };

  /* A reference that is on its way is not to be reported as missing. */
  if (vg_runner_is_busy (self->reference_runner))
    vg_view_set_layer (&job.view, VG_LAYER_COMPARE, FALSE);
  if (self->closed || job.solution == NULL || is_needless (&job))
    {
      vg_runner_abandon (self->layer_runner);
      return;
    }

  job.sheets = g_array_ref (job.sheets);
  job.solution = vg_solution_ref (job.solution);
  job.reference = vg_solution_ref (job.reference);
  job.cache = vg_cache_ref (job.cache);
  job.overlays = job.overlays != NULL ? g_array_ref (job.overlays) : NULL;
  job.previous = job.previous != NULL ? g_ptr_array_ref (job.previous) : NULL;

  const char *label = self->state == VG_SOLVE_RUNNING ? NULL : _ ("Working out the layers…");
  vg_runner_start (self->layer_runner, label, &funcs, g_memdup2 (&job, sizeof job), self);
}

void
vg_document_update_picture (VgDocument *self)
{
  vg_document_update_workings (self);
  vg_document_announce_picture (self);
}

const VgWorkings *
vg_document_get_workings (VgDocument *self)
{
  const GPtrArray *list = self->current.workings;
  const VgWorkings *own = vg_workings_find (list, vg_document_get_sheet (self));

  return own != NULL || list == NULL ? own : list->pdata[0];
}

void
vg_document_set_overlays (VgDocument *self, GArray *overlays)
{
  GArray *kept = overlays != NULL ? g_array_ref (overlays) : NULL;

  vg_clear_later (&self->overlays, g_array_unref);
  self->overlays = kept;
  vg_document_update_picture (self);
}

GArray *
vg_document_get_overlays (VgDocument *self)
{
  return self->overlays;
}
