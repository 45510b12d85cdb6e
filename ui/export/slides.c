#include "ui/export/slides.h"

#include "core/document/slides.h"
#include "ui/common/dialogs.h"
#include "ui/export/state.h"

#include <glib/gi18n.h>

/* The message lists no more. */
#define MAX_WARNINGS 6

typedef struct
{
  VgContents contents;
  VgSolution *reference;
  char *path, *warnings;
} Job;

static gboolean
add_slide (Job *job, VgSlides *slides, const VgScene *scene, const VgContext *context,
           GError **error)
{
  const VgContents *contents = &job->contents;
  g_autoptr (VgGame) game = vg_scene_dup_game (scene, contents->game, error);

  if (game == NULL)
    {
      g_prefix_error (error, _ ("in the scene “%s”, "), scene->name);
      return FALSE;
    }

  g_autoptr (GPtrArray) notes = vg_lecture_dup_notes (contents->lecture, scene);
  g_autoptr (GPtrArray) curves = vg_lecture_dup_curves (contents->lecture, scene);
  VgDiagramOptions options = vg_scene_get_diagram (scene, game, &contents->view);
  VgPageOptions page = vg_scene_get_slide (scene);

  if (vg_view_shows (&options.view, VG_LAYER_COMPARE) && contents->reference != NULL
      && job->reference == NULL)
    {
      job->reference = vg_solve (contents->reference, &(VgSolveOptions){ .goal = VG_GOAL_MOVES },
                                 context, error);
      if (job->reference == NULL)
        return FALSE;
    }

  VgDiagramRequest request = { game, &options, .reference = job->reference, .notes = notes,
                               .curves = curves };
  return vg_slides_add (slides, scene->name, &request, &page, context, error);
}

static char *
join_warnings (const char *const *warnings)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; warnings[i] != NULL && i <= MAX_WARNINGS; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", i < MAX_WARNINGS ? warnings[i] : "…");
  return g_string_free (text, FALSE);
}

static gboolean
run_job (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;
  const VgLecture *lecture = job->contents.lecture;
  g_autoptr (VgOutput) output = vg_output_open (job->path, error);
  g_autoptr (VgSlides) slides = vg_slides_new (job->contents.game->title);

  if (output == NULL)
    return FALSE;
  for (guint i = 0; i < lecture->scenes->len; i++)
    if (!add_slide (job, slides, vg_lecture_get_scene (lecture, i), context, error))
      return FALSE;
  job->warnings = join_warnings (vg_slides_get_warnings (slides));
  return vg_slides_write (slides, output, error) && !vg_context_is_stopped (context, error)
         && vg_output_commit (output, error);
}

static void
finish_job (gpointer data, const GError *error, gpointer window)
{
  Job *job = data;

  vg_export_report (window, job->path, job->warnings, error);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  vg_contents_clear (&job->contents);
  g_clear_pointer (&job->reference, vg_solution_unref);
  g_free (job->path);
  g_free (job->warnings);
  g_free (job);
}

static void
file_chosen (GFile *file, gpointer window)
{
  static const VgJobFuncs funcs = { run_job, finish_job, free_job };

  if (file == NULL)
    return;

  VgDocument *document = vg_window_get_document (window);
  if (vg_document_get_lecture (document)->scenes->len == 0)
    return;

  Job *job = g_new (Job, 1);
  *job = (Job){ vg_document_dup_contents (document),
                vg_solution_ref (vg_document_get_reference (document)), g_file_get_path (file) };
  vg_runner_start (vg_export_get_idle_runner (window), _ ("Exporting…"), &funcs, job, window);
}

void
vg_export_slides (VgWindow *window)
{
  g_autofree char *name = vg_window_suggest_name (window, "-slides.pdf");
  g_autoptr (GFile) folder = vg_window_dup_folder (window);

  vg_choose_file (GTK_WINDOW (window),
                  &(VgFileRequest){ .title = _ ("Save Slides"),
                                    .name = name,
                                    .folder = folder,
                                    .filter_name = vg_format_get_title (VG_FORMAT_PDF),
                                    .filter_suffix = vg_format_get_suffix (VG_FORMAT_PDF) },
                  file_chosen, window);
}
