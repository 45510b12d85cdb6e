#include "ui/export/dialog.h"

#include "core/figure/flags.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/export/content-form.h"
#include "ui/export/drawing.h"
#include "ui/export/job.h"
#include "ui/export/page-form.h"
#include "ui/export/state.h"

#include <glib/gi18n.h>
#include <math.h>

/* Pixels between the preview and its frame. */
#define PREVIEW_PADDING 12

struct _VgExportDialog
{
  GtkWindow parent_instance;
  VgContentForm *content_form;
  VgPageForm *page_form;
  GtkWidget *content_pane, *save, *copy_command, *preview, *spinner;
  GtkLabel *status, *notes;

  VgWindow *window;
  VgRunner *runner;
  VgSource *source;        /* NULL while the document is being solved */
  char *ending;            /* of an artwork's file name; NULL for the diagram */
  const VgScene *scene;    /* that the source and the page are of; the content form holds it */
  VgPageChoices last_page; /* before the present change */
  gboolean exporting;      /* the runner is saving or copying */
  cairo_surface_t *picture;
  gboolean picture_is_current;
};

G_DEFINE_FINAL_TYPE (VgExportDialog, vg_export_dialog, GTK_TYPE_WINDOW)

/* FALSE if there is nothing to export as things stand. */
static gboolean
fill_order (VgExportDialog *self, VgExportPurpose purpose, VgExportOrder *order)
{
  *order = (VgExportOrder){ purpose, vg_content_form_get_choices (self->content_form)->options,
                            vg_page_form_get_options (self->page_form) };
  return self->source != NULL && vg_content_form_get_fault (self->content_form) == NULL;
}

static void
update_controls (VgExportDialog *self)
{
  VgExportOrder order;
  gboolean ready = !self->exporting && fill_order (self, VG_EXPORT_SAVE, &order);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.save", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.copy", ready);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "export.copy-command",
                                 ready && self->ending == NULL);
  gtk_widget_set_sensitive (self->content_pane, !self->exporting);
  gtk_widget_set_sensitive (GTK_WIDGET (self->page_form), !self->exporting);
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner),
                            self->source == NULL || vg_runner_is_busy (self->runner));
}

static void
show_notes (VgExportDialog *self, const char *warnings, const GError *error)
{
  g_autofree char *text = error != NULL ? vg_make_sentence (error->message) : g_strdup (warnings);

  vg_label_show_text (self->notes, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->notes), text);
  vg_widget_set_css_class (GTK_WIDGET (self->notes), "error", error != NULL);
  vg_widget_set_css_class (GTK_WIDGET (self->notes), "warning", error == NULL);
}

static char *
describe_size (VgExportDialog *self, const VgExportResult *result)
{
  double width = result->width, height = result->height, scale = result->dpi / VG_POINTS_PER_INCH;

  if (result->order->page.format == VG_FORMAT_PNG)
    return g_strdup_printf (_ ("%.0f × %.0f pixels"), round (width * scale),
                            round (height * scale));
  if (vg_page_form_get_choices (self->page_form).inches)
    return g_strdup_printf (_ ("%.2f × %.2f in"), width / VG_POINTS_PER_INCH,
                            height / VG_POINTS_PER_INCH);
  return g_strdup_printf (_ ("%.0f × %.0f mm"), width / VG_POINTS_PER_MM,
                          height / VG_POINTS_PER_MM);
}

static void
preview_done (const VgExportResult *result, gpointer user_data)
{
  VgExportDialog *self = user_data;
  g_autofree char *size = result->error == NULL ? describe_size (self, result) : NULL;

  g_clear_pointer (&self->picture, cairo_surface_destroy);
  if (result->error == NULL)
    {
      self->picture = cairo_surface_reference (result->preview);
      vg_page_form_show_outcome (self->page_form, result->width, result->dpi);
    }
  gtk_label_set_text (self->status, size != NULL ? size : "");
  show_notes (self, result->warnings, result->error);
  update_controls (self);
  gtk_widget_queue_draw (self->preview);
}

static void
refresh (VgExportDialog *self)
{
  VgExportOrder order;

  if (self->runner == NULL || self->exporting)
    return;
  self->picture_is_current = fill_order (self, VG_EXPORT_PREVIEW, &order);

  int scale = gtk_widget_get_scale_factor (self->preview);
  order.max_width = (gtk_widget_get_width (self->preview) - 2 * PREVIEW_PADDING) * scale;
  order.max_height = (gtk_widget_get_height (self->preview) - 2 * PREVIEW_PADDING) * scale;
  if (self->picture_is_current && order.max_width > 0 && order.max_height > 0)
    vg_export_start (self->runner, self->source, &order, preview_done, self);
  else
    vg_runner_abandon (self->runner);
  if (vg_content_form_get_fault (self->content_form) != NULL)
    show_notes (self, NULL, vg_content_form_get_fault (self->content_form));
  update_controls (self);
  gtk_widget_queue_draw (self->preview);
}

/* Widgets must not change while GTK is laying them out. */
static gboolean
refresh_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  refresh (VG_EXPORT_DIALOG (widget));
  return G_SOURCE_REMOVE;
}

static void
preview_resized_cb (VgExportDialog *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), refresh_on_tick, NULL, NULL);
}

static void
draw_preview (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  VgExportDialog *self = user_data;

  cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.3);
  cairo_paint (cr);
  if (self->picture == NULL)
    return;

  double across = cairo_image_surface_get_width (self->picture),
         down = cairo_image_surface_get_height (self->picture);
  double scale = MIN (1.0 / gtk_widget_get_scale_factor (GTK_WIDGET (area)),
                      MIN (width / across, height / down));
  cairo_translate (cr, round ((width - across * scale) / 2), round ((height - down * scale) / 2));
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, self->picture, 0, 0);
  cairo_paint_with_alpha (cr, self->picture_is_current ? 1 : 0.3);
}

/* Waiting for the window's solution spares a second solve beside it. */
static gboolean
take_source_when_ready (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  VgExportDialog *self = VG_EXPORT_DIALOG (widget);
  VgDocument *document = vg_window_get_document (self->window);

  if (vg_document_get_solve_state (document) == VG_SOLVE_RUNNING
      || vg_source_awaits_overlay (document))
    return G_SOURCE_CONTINUE;
  self->source = vg_source_new_for_document (document, self->scene);
  refresh (self);
  return G_SOURCE_REMOVE;
}

/* The page that a picked scene brings is not the window's, and the title of an artwork is not the
 * game's. */
static void
page_changed_cb (VgExportDialog *self)
{
  VgPageChoices choices = vg_page_form_get_choices (self->page_form);
  VgPageChoices *kept = vg_export_get_choices (self->window);
  const char *title = self->ending != NULL ? kept->options.title : choices.options.title;

  vg_page_choices_store (&choices, &self->last_page);
  self->last_page = choices;
  kept->options.format = choices.options.format;
  kept->options.fragment = choices.options.fragment;
  if (self->scene == NULL)
    {
      *kept = choices;
      kept->options.title = title;
    }
  refresh (self);
}

static void
show_page (VgExportDialog *self, const char *title)
{
  VgPageChoices *choices = &self->last_page;

  *choices = *vg_export_get_choices (self->window);
  if (self->ending != NULL)
    choices->options.title = NULL;
  if (self->scene != NULL)
    {
      VgPageOptions page = self->scene->page;

      page.format = choices->options.format;
      page.fragment = choices->options.fragment;
      vg_page_choices_set_page (choices, &page);
    }
  vg_page_form_show (self->page_form, choices, title);
}

static void
content_changed_cb (VgExportDialog *self)
{
  VgDocument *document = vg_window_get_document (self->window);
  const VgScene *scene = vg_content_form_get_scene (self->content_form);

  if (vg_content_form_get_fault (self->content_form) == NULL)
    vg_export_set_content (self->window, vg_content_form_get_choices (self->content_form));
  if (scene != self->scene)
    {
      self->scene = scene;
      show_page (self, vg_document_get_game (document)->title);
      if (self->source != NULL)
        {
          vg_clear_later (&self->source, vg_source_unref);
          self->source = vg_source_new_for_document (document, scene);
        }
    }
  refresh (self);
}

static void
export_done (const VgExportResult *result, gpointer user_data)
{
  VgExportDialog *self = user_data;
  gboolean cancelled = g_error_matches (result->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);

  self->exporting = FALSE;
  if (result->error == NULL && result->order->purpose == VG_EXPORT_SAVE)
    {
      vg_export_report (self->window, result->order->path, NULL, NULL);
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  if (result->error != NULL && !cancelled)
    {
      g_autofree char *cause = vg_make_sentence (result->error->message);

      vg_tell (GTK_WINDOW (self), _ ("Nothing was exported"), cause);
    }
  gtk_label_set_text (self->status, result->error == NULL ? _ ("The figure is on the clipboard")
                                                          : _ ("Nothing was exported"));
  update_controls (self);
  gtk_window_set_focus (GTK_WINDOW (self), self->save);
}

static void
start_export (VgExportDialog *self, VgExportPurpose purpose, const char *path)
{
  VgExportOrder order;

  vg_page_form_commit (self->page_form);
  if (!fill_order (self, purpose, &order))
    return;
  order.path = path;
  self->exporting = TRUE;
  /* A field that is switched off while it has the focus is never told that it lost it. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_label_set_text (self->status, _ ("Exporting…"));
  vg_export_start (self->runner, self->source, &order, export_done, self);
  update_controls (self);
}

static char *
suggest_name (VgExportDialog *self, VgFormat format)
{
  g_autofree char *ending = g_strconcat (self->ending != NULL ? self->ending : "", ".",
                                         vg_format_get_suffix (format), NULL);

  return vg_window_suggest_name (self->window, ending);
}

/* A name that ends in another format's suffix gets that format, as it does from the command. */
static void
file_chosen (GFile *file, gpointer user_data)
{
  VgExportDialog *self = user_data;
  VgFormat format;

  if (file == NULL)
    return;
  if (vg_format_from_path (g_file_peek_path (file), &format, NULL))
    vg_page_form_set_format (self->page_form, format);
  start_export (self, VG_EXPORT_SAVE, g_file_peek_path (file));
}

static gboolean
names_format (const char *name)
{
  VgFormat format;

  return vg_format_from_path (name, &format, NULL);
}

static void
save_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  VgExportDialog *self = VG_EXPORT_DIALOG (widget);
  VgFormat format = vg_page_form_get_options (self->page_form).format;
  g_autofree char *name = suggest_name (self, format);
  g_autoptr (GFile) folder = vg_window_dup_folder (self->window);
  VgFileRequest request = {
    .title = _ ("Save Figure"),
    .name = name,
    .folder = folder,
    .filter_name = vg_format_get_title (format),
    .filter_suffix = vg_format_get_suffix (format),
    .has_ending = names_format,
  };

  vg_choose_file (GTK_WINDOW (self), &request, file_chosen, self);
}

static void
copy_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  start_export (VG_EXPORT_DIALOG (widget), VG_EXPORT_COPY, NULL);
}

static void
copy_command_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  VgExportDialog *self = VG_EXPORT_DIALOG (widget);
  VgDocument *document = vg_window_get_document (self->window);
  VgExportOrder order;

  vg_page_form_commit (self->page_form);
  if (!fill_order (self, VG_EXPORT_SAVE, &order))
    return;

  g_autofree char *game_name = vg_window_suggest_name (self->window, ".vgame");
  g_autofree char *figure_name = suggest_name (self, order.page.format);
  g_auto (VgContents) contents = vg_document_dup_contents (document);
  VgExportCall call = {
    .input = game_name,
    .output = figure_name,
    .saved = contents.game,
    .game = vg_source_get_game (self->source),
    .diagram = &order.diagram,
    .page = &order.page,
    .scene = self->scene != NULL ? self->scene : vg_document_get_scene (document),
  };
  g_autofree char *command = vg_export_call_spell (&call);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), command);
  gtk_label_set_text (self->status,
                      vg_document_is_modified (document)
                          ? _ ("The command is on the clipboard. Save the game before you run it.")
                          : _ ("The command is on the clipboard"));
}

static void
cancel_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  VgExportDialog *self = VG_EXPORT_DIALOG (widget);

  if (self->exporting)
    vg_runner_cancel (self->runner);
  else
    gtk_window_close (GTK_WINDOW (self));
}

/* A closed window can live on while something holds it, and must hear no more from its jobs. */
static void
stop_work (VgExportDialog *self)
{
  if (self->runner != NULL)
    vg_runner_abandon (self->runner);
  g_clear_object (&self->runner);
  vg_clear_later (&self->source, vg_source_unref);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
}

static void
vg_export_dialog_unrealize (GtkWidget *widget)
{
  stop_work (VG_EXPORT_DIALOG (widget));
  GTK_WIDGET_CLASS (vg_export_dialog_parent_class)->unrealize (widget);
}

static void
vg_export_dialog_finalize (GObject *object)
{
  g_free (VG_EXPORT_DIALOG (object)->ending);
  G_OBJECT_CLASS (vg_export_dialog_parent_class)->finalize (object);
}

static void
vg_export_dialog_class_init (VgExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_export_dialog_finalize;
  widget_class->unrealize = vg_export_dialog_unrealize;
  g_type_ensure (VG_TYPE_CONTENT_FORM);
  g_type_ensure (VG_TYPE_PAGE_FORM);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_set_template_from_resource (widget_class, VG_RESOURCE_PATH "/export/dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, content_form);
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, page_form);
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, content_pane);
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, save);
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, copy_command);
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, status);
  gtk_widget_class_bind_template_child (widget_class, VgExportDialog, notes);
  gtk_widget_class_bind_template_callback (widget_class, content_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, page_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, preview_resized_cb);
  gtk_widget_class_install_action (widget_class, "export.save", NULL, save_action);
  gtk_widget_class_install_action (widget_class, "export.copy", NULL, copy_action);
  gtk_widget_class_install_action (widget_class, "export.copy-command", NULL, copy_command_action);
  gtk_widget_class_install_action (widget_class, "export.cancel", NULL, cancel_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "export.cancel", NULL);
}

static void
vg_export_dialog_init (VgExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->preview), draw_preview, self, NULL);
}

static VgExportDialog *
new_dialog (VgWindow *window)
{
  VgExportDialog *self = g_object_new (VG_TYPE_EXPORT_DIALOG, "transient-for", window, NULL);

  self->window = window;
  gtk_window_set_default_size (GTK_WINDOW (self),
                               CLAMP (gtk_widget_get_width (GTK_WIDGET (window)) - 40, 900, 1200),
                               CLAMP (gtk_widget_get_height (GTK_WIDGET (window)) - 40, 620, 860));
  self->runner = vg_document_new_runner (vg_window_get_document (window));
  return self;
}

static void
present (VgExportDialog *self)
{
  gtk_window_set_focus (GTK_WINDOW (self), self->save);
  gtk_window_present (GTK_WINDOW (self));
}

void
vg_export_diagram (VgWindow *window)
{
  VgDocument *document = vg_window_get_document (window);
  VgExportDialog *self = new_dialog (window);
  VgContentChoices content = vg_export_get_content (window);

  vg_content_form_start (self->content_form, window, &content);
  self->scene = vg_content_form_get_scene (self->content_form);
  show_page (self, vg_document_get_game (document)->title);
  if (take_source_when_ready (GTK_WIDGET (self), NULL, NULL) == G_SOURCE_CONTINUE)
    {
      gtk_label_set_text (self->status, _ ("Solving the game…"));
      gtk_widget_add_tick_callback (GTK_WIDGET (self), take_source_when_ready, NULL, NULL);
      refresh (self);
    }
  present (self);
}

void
vg_export_drawing (VgWindow *window, const VgArtwork *artwork, GDestroyNotify free,
                   const char *title, const char *ending)
{
  VgExportDialog *self = new_dialog (window);

  self->source = vg_source_new_for_artwork (artwork, free);
  self->ending = g_strdup (ending != NULL ? ending : "");
  show_page (self, title != NULL ? title : "");
  gtk_widget_set_visible (self->content_pane, FALSE);
  gtk_widget_set_visible (self->copy_command, FALSE);
  present (self);
}
