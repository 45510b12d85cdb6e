#include "ui/study/overlay-panel.h"

#include "core/analysis/barrier/barrier.h"
#include "core/figure/layers.h"
#include "core/study/overlay.h"
#include "ui/common/widgets.h"
#include "ui/study/settings-field.h"

#include <glib/gi18n.h>

struct _VgOverlayPanel
{
  GtkBox parent_instance;

  VgSettingsField *field;
  GtkToggleButton *toggle;
  GtkLabel *heading, *message;
  GtkWidget *export_button;

  VgDocument *document;
  VgRunner *runner;
  /* What the last job that was started is of; `game` is NULL if there is none. */
  VgGame *game;
  VgSheet sheet;
  VgPlayer first;
};

VG_DEFINE_TEMPLATE_TYPE (VgOverlayPanel, vg_overlay_panel, GTK_TYPE_BOX)

typedef struct
{
  VgGame *game;
  VgSettings *settings;
  VgSheet sheet;
  VgPlayer first;
  GArray *curves;
  GString *warnings;
} Job;

static gboolean
run_job (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;

  job->curves = vg_overlay_find (job->game, job->settings, job->sheet, job->first, NULL,
                                 job->warnings, context, error);
  return job->curves != NULL;
}

static void
free_job (gpointer data)
{
  Job *job = data;

  vg_game_unref (job->game);
  vg_settings_unref (job->settings);
  g_clear_pointer (&job->curves, g_array_unref);
  g_string_free (job->warnings, TRUE);
  g_free (job);
}

static void
finish_job (gpointer data, const GError *error, gpointer user_data)
{
  VgOverlayPanel *self = user_data;
  Job *job = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    vg_document_set_layer (self->document, VG_LAYER_OVERLAY, FALSE);
  else if (error != NULL)
    vg_message_show_error (self->message, error);
  else
    {
      vg_message_show (self->message, g_strchomp (job->warnings->str), "warning");
      gtk_widget_set_visible (self->export_button, TRUE);
      vg_document_set_overlays (self->document, job->curves);
    }
}

/* The curves of another game or sheet are never left on the canvas. */
static void
forget_curves (VgOverlayPanel *self)
{
  if (self->game == NULL)
    return;

  vg_runner_abandon (self->runner);
  g_clear_pointer (&self->game, vg_game_unref);
  vg_message_show (self->message, NULL, NULL);
  gtk_widget_set_visible (self->export_button, FALSE);
  vg_document_set_overlays (self->document, NULL);
}

static void
update (VgOverlayPanel *self)
{
  static const VgJobFuncs funcs = { run_job, finish_job, free_job };
  const VgGame *game = vg_document_get_game (self->document);
  const VgView *view = vg_document_get_view (self->document);
  VgSettings *settings = vg_settings_field_get (self->field);
  gboolean applies = game->parameters->len > 0 && vg_barrier_check_game (game, NULL);
  gboolean shown = vg_view_shows (view, VG_LAYER_OVERLAY);
  gboolean wanted = applies && shown && settings != NULL;
  VgPlayer first = view->first;

  gtk_widget_set_visible (GTK_WIDGET (self), applies);
  gtk_toggle_button_set_active (self->toggle, shown);
  if (wanted && first == self->first && vg_sheet_equal (view->sheet, self->sheet)
      && vg_settings_give_same (settings, self->game, game))
    return;

  forget_curves (self);
  if (!wanted || vg_document_get_solve_state (self->document) == VG_SOLVE_RUNNING)
    return;

  Job *job = g_new (Job, 1);
  *job = (Job){ vg_game_ref (game), vg_settings_ref (settings), view->sheet, first, NULL,
                g_string_new (NULL) };
  self->game = vg_game_ref (game);
  self->sheet = view->sheet;
  self->first = first;
  vg_runner_start (self->runner, _ ("Finding the barriers…"), &funcs, job, self);
}

/* The view is given the settings, so that they are saved and exported with it. */
static void
restart (VgOverlayPanel *self)
{
  VgView view = *vg_document_get_view (self->document);
  const VgSettings *settings = vg_settings_field_get (self->field);

  forget_curves (self);
  if (settings != NULL)
    vg_view_set_overlay (&view, settings);
  vg_document_set_view (self->document, &view);
  update (self);
}

static void
turn_on (VgOverlayPanel *self)
{
  vg_document_set_layer (self->document, VG_LAYER_OVERLAY, TRUE);
}

/* The button mirrors the layer, which a file or an action may switch too. */
static void
on_clicked (VgOverlayPanel *self)
{
  gboolean shown = vg_view_shows (vg_document_get_view (self->document), VG_LAYER_OVERLAY);

  vg_document_set_layer (self->document, VG_LAYER_OVERLAY,
                         !shown && vg_settings_field_apply (self->field));
  update (self);
}

GtkWidget *
vg_overlay_panel_new (VgWindow *window)
{
  VgOverlayPanel *self = g_object_new (VG_TYPE_OVERLAY_PANEL, NULL);
  VgDocument *document = vg_window_get_document (window);
  VgSettingsUse use = { _ ("Parameter of the barriers"), _ ("Values of the barriers"),
                        VG_USUAL_OVERLAY_CURVES,         vg_overlay_check,
                        GTK_WIDGET (self->toggle),       vg_view_dup_overlay };

  self->document = document;
  gtk_label_set_text (self->heading, vg_layer_get_title (VG_LAYER_OVERLAY));
  self->runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (document));
  vg_settings_field_bind (self->field, document, &use);
  vg_follow (self->field, "changed", restart, self);
  vg_follow (self->field, "activated", turn_on, self);
  g_signal_connect_object (self->toggle, "clicked", G_CALLBACK (on_clicked), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  vg_follow (document, "game-changed", update, self);
  vg_follow (document, "solve-changed", update, self);
  vg_follow (document, "view-changed", update, self);
  restart (self);
  return GTK_WIDGET (self);
}

static void
vg_overlay_panel_dispose (GObject *object)
{
  VgOverlayPanel *self = VG_OVERLAY_PANEL (object);

  g_clear_pointer (&self->game, vg_game_unref);
  G_OBJECT_CLASS (vg_overlay_panel_parent_class)->dispose (object);
}

static void
vg_overlay_panel_class_init (VgOverlayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_overlay_panel_dispose;
  g_type_ensure (VG_TYPE_SETTINGS_FIELD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/study/overlay-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VgOverlayPanel, heading);
  gtk_widget_class_bind_template_child (widget_class, VgOverlayPanel, field);
  gtk_widget_class_bind_template_child (widget_class, VgOverlayPanel, toggle);
  gtk_widget_class_bind_template_child (widget_class, VgOverlayPanel, message);
  gtk_widget_class_bind_template_child (widget_class, VgOverlayPanel, export_button);
}
