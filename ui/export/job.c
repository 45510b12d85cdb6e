#include "ui/export/job.h"

#include <glib/gi18n.h>

typedef struct
{
  VgSource *source;
  VgExportOrder order;
  char *title, *path;
  VgExportFunc done;
  VgExportResult result;
  GBytes *copies[VG_N_FORMATS];
} Job;

static GBytes *
write_bytes (const VgPage *page, const VgContext *context, GError **error)
{
  g_autoptr (GString) string = g_string_new (NULL);
  g_autoptr (VgOutput) output = vg_output_new_for_string (string);

  if (!vg_page_write (page, output, context, error) || !vg_output_commit (output, error))
    return NULL;
  g_clear_pointer (&output, vg_output_free);
  return g_string_free_to_bytes (g_steal_pointer (&string));
}

/* Few programs take SVG or PDF from the clipboard, and nearly all take PNG. */
static gboolean
make_copies (Job *job, const VgPage *page, const VgContext *context, GError **error)
{
  VgPageOptions options = job->order.page;

  job->copies[options.format] = write_bytes (page, context, error);
  if (job->copies[options.format] == NULL)
    return FALSE;
  if (options.format == VG_FORMAT_PNG || options.format == VG_FORMAT_TIKZ)
    return TRUE;

  options.format = VG_FORMAT_PNG;
  options.dpi = 0;
  g_autoptr (VgPage) bitmap =
      vg_source_lay_out (job->source, &job->order.diagram, &options, context, error);
  job->copies[VG_FORMAT_PNG] = bitmap != NULL ? write_bytes (bitmap, context, error) : NULL;
  return job->copies[VG_FORMAT_PNG] != NULL;
}

static gboolean
run_job (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;
  const VgExportOrder *order = &job->order;
  VgExportResult *result = &job->result;
  g_autoptr (VgPage) page =
      vg_source_lay_out (job->source, &order->diagram, &order->page, context, error);

  if (page == NULL)
    return FALSE;
  result->width = vg_page_get_width (page);
  result->height = vg_page_get_height (page);
  result->dpi = vg_page_get_options (page)->dpi;
  result->warnings = g_strjoinv ("\n", (char **) vg_page_get_warnings (page));

  if (order->purpose == VG_EXPORT_SAVE)
    return vg_page_save (page, order->path, context, error);
  if (order->purpose == VG_EXPORT_COPY)
    return make_copies (job, page, context, error);
  result->preview = vg_page_render (
      page, MIN (order->max_width / result->width, order->max_height / result->height), context,
      error);
  return result->preview != NULL;
}

static void
fill_clipboard (const Job *job)
{
  static const char *const mime_types[VG_N_FORMATS] = {
    [VG_FORMAT_SVG] = "image/svg+xml",
    [VG_FORMAT_PDF] = "application/pdf",
    [VG_FORMAT_PNG] = "image/png",
  };
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());
  GdkContentProvider *providers[VG_N_FORMATS];
  gsize count = 0;

  if (job->copies[VG_FORMAT_TIKZ] != NULL)
    {
      g_autofree char *text = g_strndup (g_bytes_get_data (job->copies[VG_FORMAT_TIKZ], NULL),
                                         g_bytes_get_size (job->copies[VG_FORMAT_TIKZ]));
      gdk_clipboard_set_text (clipboard, text);
      return;
    }
  for (VgFormat format = 0; format < VG_N_FORMATS; format++)
    if (job->copies[format] != NULL)
      providers[count++] =
          gdk_content_provider_new_for_bytes (mime_types[format], job->copies[format]);

  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_union (providers, count);
  gdk_clipboard_set_content (clipboard, content);
}

static void
finish_job (gpointer data, const GError *error, gpointer user_data)
{
  Job *job = data;

  if (error == NULL && job->order.purpose == VG_EXPORT_COPY)
    fill_clipboard (job);
  job->result.order = &job->order;
  job->done (error == NULL ? &job->result : &(VgExportResult){ &job->order, error }, user_data);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  for (VgFormat format = 0; format < VG_N_FORMATS; format++)
    g_clear_pointer (&job->copies[format], g_bytes_unref);
  g_clear_pointer (&job->result.preview, cairo_surface_destroy);
  g_free (job->result.warnings);
  vg_source_unref (job->source);
  g_free (job->title);
  g_free (job->path);
  g_free (job);
}

void
vg_export_start (VgRunner *runner, VgSource *source, const VgExportOrder *order, VgExportFunc done,
                 gpointer user_data)
{
  static const VgJobFuncs funcs = { run_job, finish_job, free_job };
  Job *job = g_new (Job, 1);

  *job = (Job){ vg_source_ref (source), *order, g_strdup (order->page.title),
                g_strdup (order->path), done };
  job->order.page.title = job->title;
  job->order.path = job->path;
  vg_runner_start (runner, order->purpose == VG_EXPORT_PREVIEW ? NULL : _ ("Exporting…"), &funcs,
                   job, user_data);
}
