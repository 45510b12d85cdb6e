#include "ui/export/tables.h"

#include "core/analysis/barrier/direct.h"
#include "core/format/csv.h"
#include "core/format/tables.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/export/state.h"

#include <glib/gi18n.h>

#define REQUEST_KEY "vg-table-request"

typedef struct
{
  VgTableKind table;
  VgState start; /* of paths; for a barrier, only the mover counts */
  gboolean one_play;
} Request;

typedef struct
{
  Request request;
  char *path;
  VgGame *game;
  VgSolution *solution; /* both NULL if the window had none yet */
  VgCache *cache;
  char *warning;
} Job;

static gboolean
write_values (Job *job, VgOutput *output, const VgContext *context, GError **error)
{
  VgCsvUnsettled unsettled;

  if (!vg_csv_write_values (output, job->solution, NULL, &unsettled, context, error))
    return FALSE;
  if (unsettled.values > 0 || unsettled.moves > 0)
    job->warning = g_strdup (_ ("Some values or moves are not settled. The table gives their "
                                "bounds, and marks such moves with a question mark."));
  return TRUE;
}

static gboolean
write_line (Job *job, const VgPaths *paths, VgOutput *output, const VgContext *context,
            GError **error)
{
  g_autoptr (VgLine) line = vg_line_find (paths, context, error);

  if (line == NULL)
    return FALSE;

  g_autofree char *cycle = vg_line_describe_cycle (line);
  g_autofree char *sentence = cycle != NULL ? vg_make_sentence (cycle) : NULL;
  job->warning =
      sentence != NULL ? g_strjoin ("\n", sentence, line->warning, NULL) : g_strdup (line->warning);
  return vg_lines_write_csv ((const VgLine *[]){ line }, 1,
                             &(VgCsvTable){ vg_cache_get_game (job->cache), NULL, output, context },
                             error);
}

static gboolean
write_paths (Job *job, VgOutput *output, const VgContext *context, GError **error)
{
  g_autoptr (VgPaths) paths = vg_paths_find (job->cache, job->request.start, NULL, context, error);

  if (paths == NULL)
    return FALSE;
  if (job->request.one_play)
    return write_line (job, paths, output, context, error);
  job->warning = g_strdup (vg_paths_get_warning (paths));
  return vg_paths_write_csv (
      paths, &(VgCsvTable){ vg_cache_get_game (job->cache), NULL, output, context }, error);
}

static gboolean
write_barrier (Job *job, VgOutput *output, const VgContext *context, GError **error)
{
  VgPlayer first = job->request.start.mover;
  g_autoptr (VgBoard) board = job->cache == NULL ? vg_board_new (job->game) : NULL;
  g_autoptr (VgBarrier) barrier =
      board != NULL ? vg_direct_build (board, first, NULL, context, error)
      : job->request.table == VG_TABLE_DIRECT
          ? vg_direct_find (job->cache, NULL, first, context, error)
          : vg_barrier_find (job->cache, NULL, VG_FLAT, first, context, error);

  if (barrier == NULL)
    return FALSE;
  job->warning = g_strjoinv ("\n", (char **) vg_barrier_get_warnings (barrier));
  g_autoptr (GPtrArray) barriers = g_ptr_array_new ();
  g_ptr_array_add (barriers, barrier);
  return vg_barriers_write_csv (
      barriers, VG_RECT_ALL,
      &(VgCsvTable){ board != NULL ? job->game : vg_cache_get_game (job->cache), NULL, output,
                     context },
      error);
}

static const struct
{
  const char *ending;
  gboolean (*write) (Job *job, VgOutput *output, const VgContext *context, GError **error);
} tables[VG_N_TABLES] = {
  [VG_TABLE_VALUES] = { "-values.csv", write_values },
  [VG_TABLE_PATHS] = { "-paths.csv", write_paths },
  [VG_TABLE_BARRIER] = { "-barrier.csv", write_barrier },
  [VG_TABLE_DIRECT] = { "-direct-barrier.csv", write_barrier },
};

static gboolean
run_job (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;
  g_autoptr (VgOutput) output = vg_output_open (job->path, error);

  if (output == NULL)
    return FALSE;
  if (job->solution == NULL && job->request.table != VG_TABLE_DIRECT)
    {
      job->solution =
          vg_solve (job->game, &(VgSolveOptions){ .goal = VG_GOAL_MOVES }, context, error);
      if (job->solution == NULL)
        return FALSE;
      job->cache = vg_cache_new (job->solution, NULL);
    }
  return tables[job->request.table].write (job, output, context, error)
         && vg_output_commit (output, error);
}

static void
finish_job (gpointer data, const GError *error, gpointer window)
{
  Job *job = data;

  vg_export_report (window, job->path, job->warning, error);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->cache, vg_cache_unref);
  g_clear_pointer (&job->solution, vg_solution_unref);
  vg_game_unref (job->game);
  g_free (job->path);
  g_free (job->warning);
  g_free (job);
}

static void
file_chosen (GFile *file, gpointer window)
{
  static const VgJobFuncs funcs = { run_job, finish_job, free_job, TRUE };
  g_autofree Request *request = g_object_steal_data (window, REQUEST_KEY);

  if (file == NULL || request == NULL)
    return;

  VgDocument *document = vg_window_get_document (window);
  const VgSolution *solution = vg_document_get_solution (document);
  Job *job = g_new (Job, 1);
  *job = (Job){ *request, g_file_get_path (file), vg_game_ref (vg_document_get_game (document)),
                vg_solution_ref (solution), vg_cache_ref (vg_document_get_cache (document)) };
  vg_runner_start (vg_export_get_idle_runner (window), _ ("Exporting…"), &funcs, job, window);
}

static gboolean
make_request (VgDocument *document, VgTableKind table, Request *request, GError **error)
{
  const VgView *view = vg_document_get_view (document);

  *request = (Request){ table, { view->selection, VG_FLAT, view->first }, view->one_play };
  if (table != VG_TABLE_PATHS)
    return table == VG_TABLE_VALUES
           || vg_barrier_check_game (vg_document_get_game (document), error);
  if (!view->has_selection && view->n_pins == 0)
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    _ ("Select the node where the trajectories start."));
  if (!view->has_selection)
    request->start = view->pins[0];
  return vg_board_check_start (vg_document_get_board (document), request->start.node,
                               request->start.sheet, error);
}

void
vg_export_table (VgWindow *window, VgTableKind table)
{
  g_autoptr (GError) error = NULL;
  Request request;

  if (!make_request (vg_window_get_document (window), table, &request, &error))
    {
      vg_window_show_error (window, _ ("There is no such table"), error);
      return;
    }

  g_autofree char *name = vg_window_suggest_name (window, tables[table].ending);
  g_autoptr (GFile) folder = vg_window_dup_folder (window);
  g_object_set_data_full (G_OBJECT (window), REQUEST_KEY, g_memdup2 (&request, sizeof request),
                          g_free);
  vg_choose_file (GTK_WINDOW (window),
                  &(VgFileRequest){ .title = _ ("Save Table"),
                                    .name = name,
                                    .folder = folder,
                                    .filter_name = "CSV",
                                    .filter_suffix = "csv" },
                  file_chosen, window);
}
