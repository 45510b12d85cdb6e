#include "ui/export/tables.h"

#include "core/analysis/barrier/direct.h"
#include "core/analysis/grundy.h"
#include "core/format/csv.h"
#include "core/format/tables.h"
#include "core/view/panels.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/export/state.h"

#include <glib/gi18n.h>

#define REQUEST_KEY "vg-table-request"

/* The message gives the warnings of no more. */
#define MAX_WARNED_SHEETS 4

typedef struct
{
  VgTableKind table;
  VgState start; /* of paths; for a barrier, only the mover counts */
  VgView view;
} Request;

typedef struct
{
  Request request;
  char *path;
  VgGame *game;
  VgSolution *solution; /* both NULL if the window had none yet */
  VgCache *cache;
  VgFilter *filter; /* NULL: every sheet */
  char *warning;
} Job;

/* Does nothing if @text is NULL or empty. */
static void
warn (Job *job, const char *text)
{
  g_autofree char *earlier = g_steal_pointer (&job->warning);

  job->warning = text == NULL || *text == '\0' ? g_steal_pointer (&earlier)
                 : earlier != NULL             ? g_strconcat (earlier, "\n", text, NULL)
                                               : g_strdup (text);
}

static gboolean
write_states (Job *job, const VgSolution *solution, const VgCsvColumn *column, VgOutput *output,
              const VgContext *context, GError **error)
{
  VgCsvUnsettled unsettled;

  if (!vg_csv_write_values (output, solution,
                            &(VgCsvOptions){ NULL, column, column != NULL, job->filter },
                            &unsettled, context, error))
    return FALSE;
  if (unsettled.values > 0 || unsettled.moves > 0)
    warn (job, _ ("Some values or moves are not settled. The table gives their "
                  "bounds, and marks such moves with a question mark."));
  return TRUE;
}

static gboolean
write_values (Job *job, VgOutput *output, const VgContext *context, GError **error)
{
  return write_states (job, job->solution, NULL, output, context, error);
}

static void
append_grundy (GString *row, VgState state, gconstpointer grundy)
{
  vg_csv_append_count (row, vg_grundy_get (grundy, state.node, state.sheet));
}

static gboolean
write_grundy (Job *job, VgOutput *output, const VgContext *context, GError **error)
{
  VgSheets sheets = vg_filter_clip_sheets (job->filter, &job->game->sheets);
  g_autoptr (VgGrundy) grundy = vg_grundy_find (job->cache, NULL, &sheets, context, error);

  if (grundy == NULL)
    return FALSE;
  warn (job, vg_grundy_get_warning (grundy));

  /* The search may have widened the margin. */
  g_autoptr (VgSolution) solution = vg_cache_dup_widest (job->cache);
  return write_states (job, solution, &(VgCsvColumn){ "grundy", append_grundy, grundy }, output,
                       context, error);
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
  warn (job, sentence);
  warn (job, line->warning);
  return vg_lines_write_csv ((const VgLine *[]){ line }, 1,
                             &(VgCsvTable){ job->game, job->filter, output, context }, error);
}

static gboolean
write_paths (Job *job, VgOutput *output, const VgContext *context, GError **error)
{
  gboolean is_line = job->request.view.one_play || vg_game_has_tokens (job->game);
  g_autoptr (VgPaths) paths =
      vg_paths_find (job->cache, job->request.start, is_line ? VG_BREADTH_LINE : VG_BREADTH_ALL,
                     NULL, context, error);

  if (paths == NULL)
    return FALSE;
  if (is_line)
    return write_line (job, paths, output, context, error);
  warn (job, vg_paths_get_warning (paths));
  return vg_paths_write_csv (paths, &(VgCsvTable){ job->game, job->filter, output, context },
                             error);
}

static gboolean
write_barriers (Job *job, const GPtrArray *barriers, VgOutput *output, const VgContext *context,
                GError **error)
{
  guint told = 0;

  for (guint i = 0; i < barriers->len && told < MAX_WARNED_SHEETS; i++)
    {
      g_autofree char *text =
          g_strjoinv ("\n", (char **) vg_barrier_get_warnings (barriers->pdata[i]));
      g_autofree char *sheet =
          vg_game_dup_sheet_name (job->game, vg_barrier_get_sheet (barriers->pdata[i]));
      g_autofree char *named = g_strconcat (sheet, *sheet != '\0' ? ": " : "", text, NULL);

      told += *text != '\0';
      warn (job, *text != '\0' ? named : NULL);
    }
  return vg_barriers_write_csv (barriers, VG_RECT_ALL,
                                &(VgCsvTable){ job->game, job->filter, output, context }, error);
}

static gboolean
write_barrier (Job *job, VgOutput *output, const VgContext *context, GError **error)
{
  g_autoptr (GPtrArray) barriers =
      vg_barriers_find (job->cache, NULL, job->filter, job->request.start.mover, context, error);

  return barriers != NULL && write_barriers (job, barriers, output, context, error);
}

static gboolean
write_direct (Job *job, VgOutput *output, const VgContext *context, GError **error)
{
  VgPlayer first = job->request.start.mover;
  g_autoptr (VgBoard) board = job->cache == NULL ? vg_board_new (job->game) : NULL;
  g_autoptr (VgBarrier) barrier = board != NULL
                                      ? vg_direct_build (board, first, NULL, context, error)
                                      : vg_direct_find (job->cache, NULL, first, context, error);
  g_autoptr (GPtrArray) barriers = g_ptr_array_new ();

  g_ptr_array_add (barriers, barrier);
  return barrier != NULL && write_barriers (job, barriers, output, context, error);
}

static const struct
{
  const char *ending;
  gboolean (*write) (Job *job, VgOutput *output, const VgContext *context, GError **error);
  gboolean (*applies) (const VgGame *game, GError **error); /* may be NULL */
} tables[VG_N_TABLES] = {
  [VG_TABLE_VALUES] = { "-values.csv", write_values },
  [VG_TABLE_PATHS] = { "-paths.csv", write_paths },
  [VG_TABLE_BARRIER] = { "-barrier.csv", write_barrier, vg_barrier_check_game },
  [VG_TABLE_DIRECT] = { "-direct-barrier.csv", write_direct, vg_direct_check_game },
  [VG_TABLE_GRUNDY] = { "-grundy.csv", write_grundy, vg_grundy_check_game },
  [VG_TABLE_SLICE] = { "-picture.csv", write_values },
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
  if (job->request.table == VG_TABLE_SLICE)
    job->filter = vg_view_dup_sheets (&job->request.view, job->game);
  else if (job->request.view.panels != NULL && !vg_game_has_tokens (job->game))
    {
      job->filter = vg_view_dup_sheets (&job->request.view, job->game);

      g_autofree char *sheets = vg_filter_to_string (job->filter, job->game);
      g_autofree char *text =
          sheets != NULL
              ? g_strdup_printf (_ ("The table has only the sheets of the figure: %s."), sheets)
              : NULL;
      warn (job, text);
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
  g_clear_pointer (&job->filter, vg_filter_free);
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
make_request (VgWindow *window, VgTableKind table, Request *request, GError **error)
{
  VgDocument *document = vg_window_get_document (window);
  const VgGame *game = vg_document_get_game (document);
  const VgView *view = vg_document_get_view (document);
  gboolean has_start = view->has_selection || vg_game_has_tokens (game);

  *request = (Request){ table, vg_view_get_state (view, game, view->first), *view };
  if (!vg_game_has_tokens (game))
    request->view.panels = vg_export_get_content (window).options.view.panels;
  if (table != VG_TABLE_PATHS)
    return tables[table].applies == NULL || tables[table].applies (game, error);
  if (!has_start && view->n_pins == 0)
    return vg_fail (error, VG_ERROR_REQUEST, 0,
                    _ ("Select the node where the trajectories start."));
  if (!has_start)
    request->start = view->pins[0];
  return vg_board_check_start (vg_document_get_board (document), request->start.node,
                               request->start.sheet, error);
}

void
vg_export_table (VgWindow *window, VgTableKind table)
{
  g_autoptr (GError) error = NULL;
  Request request;

  if (!make_request (window, table, &request, &error))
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
