#include "ui/study/sweep-panel.h"

#include "core/figure/plot.h"
#include "core/format/tables.h"
#include "core/view/pieces.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/export/drawing.h"
#include "ui/study/plot-area.h"
#include "ui/study/settings-field.h"

#include <glib/gi18n.h>

#define SUGGESTED_POINTS 41
#define MOST_POINTS 10000

struct _VgSweepPanel
{
  GtkBox parent_instance;

  GtkWidget *hint, *controls, *exports;
  VgSettingsField *field;
  GtkToggleButton *toggle;
  GtkLabel *message;
  VgPlotArea *plot;

  VgWindow *window;
  VgDocument *document;
  VgRunner *runner, *saver;
  GAction *awaited; /* an export that waits for the sweep under way */
  /* What the last sweep that was started is of; `game` is NULL if there is none. */
  VgGame *game;
  VgVec node;
  VgSheet sheet;
};

VG_DEFINE_TEMPLATE_TYPE (VgSweepPanel, vg_sweep_panel, GTK_TYPE_BOX)

typedef struct
{
  VgGame *game;
  VgSettings *settings;
  gboolean as_book;
  VgVec node;
  VgSheet sheet;
  VgSweep *sweep;
  char *path; /* to save the sweep to */
} Job;

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->game, vg_game_unref);
  g_clear_pointer (&job->settings, vg_settings_unref);
  g_clear_pointer (&job->sweep, vg_sweep_unref);
  g_free (job->path);
  g_free (job);
}

/* A plot of some other game or node stays in sight, dimmed, and cannot be exported. */
static void
set_current (VgSweepPanel *self, gboolean current)
{
  vg_widget_set_outdated (GTK_WIDGET (self->plot), !current);
  vg_widget_set_outdated (GTK_WIDGET (self->message), !current);
  gtk_widget_set_visible (self->exports, vg_plot_area_get_sweep (self->plot) != NULL);
  vg_window_enable_action (self->window, "export-plot", current);
  vg_window_enable_action (self->window, "export-sweep", current);
}

static gboolean
run_sweep (gpointer data, const VgContext *context, GError **error)
{
  Job *job = data;
  VgSweepRequest request = { .game = job->game,
                             .varied = &job->settings,
                             .n_varied = 1,
                             .node = job->node,
                             .sheet = job->sheet,
                             .as_book = job->as_book };

  job->sweep = vg_sweep_solve (&request, context, error);
  return job->sweep != NULL;
}

static void
finish_sweep (gpointer data, const GError *error, gpointer user_data)
{
  VgSweepPanel *self = user_data;
  const Job *job = data;
  GAction *awaited = g_steal_pointer (&self->awaited);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    gtk_toggle_button_set_active (self->toggle, FALSE);
  else if (error != NULL)
    vg_message_show_error (self->message, error);
  else
    {
      vg_message_show (self->message,
                       vg_sweep_count_unsettled (job->sweep) > 0
                           ? _ ("A bar stands for a value that is only bounded.")
                           : NULL,
                       "dim-label");
      if (vg_plot_area_get_sweep (self->plot) == NULL)
        vg_widget_reveal (GTK_WIDGET (self), GTK_WIDGET (self->plot));
      vg_plot_area_set_sweep (self->plot, job->sweep);
      set_current (self, TRUE);
      if (awaited != NULL)
        g_action_activate (awaited, NULL);
    }
}

static void
forget_sweep (VgSweepPanel *self)
{
  vg_runner_abandon (self->runner);
  g_clear_pointer (&self->game, vg_game_unref);
  set_current (self, FALSE);
}

/* Where the pieces stand, the selected node, or else the start of the first pinned trajectory. */
static gboolean
find_node (const VgView *view, const VgGame *game, VgVec *node, VgSheet *sheet)
{
  gboolean is_placed = view->has_selection || vg_game_has_tokens (game);
  VgState state = is_placed ? vg_view_get_state (view, game, VG_E) : view->pins[0];

  *node = state.node;
  *sheet = state.sheet;
  return is_placed || view->n_pins > 0;
}

static void
update (VgSweepPanel *self)
{
  static const VgJobFuncs funcs = { run_sweep, finish_sweep, free_job, TRUE };
  const VgGame *game = vg_document_get_game (self->document);
  VgSettings *settings = vg_settings_field_get (self->field);
  gboolean wanted = settings != NULL && gtk_toggle_button_get_active (self->toggle);
  VgVec node;
  VgSheet sheet;

  gtk_widget_set_visible (self->hint, game->parameters->len == 0);
  gtk_widget_set_visible (self->controls, game->parameters->len > 0);
  if (!wanted || !find_node (vg_document_get_view (self->document), game, &node, &sheet))
    {
      self->awaited = NULL;
      vg_plot_area_set_sweep (self->plot, NULL);
      forget_sweep (self);
      vg_message_show (self->message, wanted ? _ ("Click a node to plot its values.") : NULL,
                       "dim-label");
      return;
    }
  if (vg_settings_give_same (settings, self->game, game) && vg_vec_equal (node, self->node)
      && sheet.count == self->sheet.count && vg_sheet_equal (sheet, self->sheet))
    return;

  /* The picture on the canvas comes first, and a plot that nobody sees can wait. */
  forget_sweep (self);
  if (vg_document_get_solve_state (self->document) == VG_SOLVE_RUNNING
      || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  Job *job = g_new0 (Job, 1);
  job->game = vg_game_ref (game);
  job->settings = vg_settings_ref (settings);
  job->node = node;
  job->sheet = sheet;
  job->as_book = vg_document_get_axes (self->document) == VG_AXES_BOOK;
  self->game = vg_game_ref (game);
  self->node = node;
  self->sheet = sheet;
  vg_runner_start (self->runner, _ ("Sweeping…"), &funcs, job, self);
}

static void
restart (VgSweepPanel *self)
{
  forget_sweep (self);
  update (self);
}

static void
turn_on (VgSweepPanel *self)
{
  gtk_toggle_button_set_active (self->toggle, TRUE);
}

static void
turn_off (VgSweepPanel *self)
{
  gtk_toggle_button_set_active (self->toggle, FALSE);
}

static void
on_toggled (VgSweepPanel *self)
{
  if (gtk_toggle_button_get_active (self->toggle) && !vg_settings_field_apply (self->field))
    turn_off (self);
  update (self);
}

/* What was typed may start another sweep, which then activates @action again. */
static gboolean
is_ready_for (VgSweepPanel *self, GAction *action)
{
  if (!vg_window_take_typing (self->window, _ ("Nothing was exported")))
    return FALSE;
  self->awaited = g_action_get_enabled (action) ? NULL : action;
  return self->awaited == NULL;
}

static void
export_plot (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgSweepPanel *self = data;

  if (!is_ready_for (self, G_ACTION (action)))
    return;

  VgArtwork artwork = vg_plot_area_make_artwork (self->plot);

  vg_export_drawing (self->window, &artwork, (GDestroyNotify) vg_plot_free, artwork.name, "-sweep");
}

static gboolean
write_table (gpointer data, const VgContext *context, GError **error)
{
  const Job *job = data;

  return vg_sweep_save_csv (job->sweep, job->path, error);
}

static void
finish_table (gpointer data, const GError *error, gpointer user_data)
{
  VgSweepPanel *self = user_data;

  if (error != NULL)
    vg_window_show_error (self->window, _ ("Could not export the table"), error);
  else
    vg_window_show_toast (self->window, _ ("The table of the sweep is saved"));
}

static void
save_table (GFile *file, gpointer data)
{
  static const VgJobFuncs funcs = { write_table, finish_table, free_job };
  VgSweepPanel *self = data;
  const VgSweep *sweep = vg_plot_area_get_sweep (self->plot);

  if (file == NULL || sweep == NULL)
    return;

  Job *job = g_new0 (Job, 1);
  job->sweep = vg_sweep_ref (sweep);
  job->path = g_file_get_path (file);
  vg_runner_start (self->saver, _ ("Exporting…"), &funcs, job, self);
}

static void
export_table (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgSweepPanel *self = data;

  if (!is_ready_for (self, G_ACTION (action)))
    return;

  g_autofree char *name = vg_window_suggest_name (self->window, "-sweep.csv");
  VgFileRequest request = { .title = _ ("Export the Sweep"),
                            .accept = _ ("_Export"),
                            .name = name,
                            .filter_name = _ ("CSV tables"),
                            .filter_suffix = "csv" };

  vg_choose_file (GTK_WINDOW (self->window), &request, save_table, self);
}

static gboolean
check_settings (const VgGame *game, const VgSettings *settings, GError **error)
{
  VgSettings *varied = (VgSettings *) settings;
  VgSweepRequest request = { .game = game,
                             .varied = &varied,
                             .n_varied = 1,
                             .node = { game->lattice.x0, game->lattice.y0 },
                             .sheet = vg_sheets_get_first (&game->sheets) };
  guint64 runs = vg_settings_count (settings);

  if (runs <= MOST_POINTS)
    return vg_sweep_check (&request, error);
  return vg_fail (
      error, VG_ERROR_LIMIT, 0,
      ngettext (
          "this sweep is %" PRIu64
          " run, and a plot has room for %d: use a shorter range, or a step as in 0..1000:50",
          "this sweep is %" PRIu64
          " runs, and a plot has room for %d: use a shorter range, or a step as in 0..1000:50",
          runs),
      runs, MOST_POINTS);
}

GtkWidget *
vg_sweep_panel_new (VgWindow *window)
{
  static const GActionEntry actions[] = {
    { "export-plot", export_plot },
    { "export-sweep", export_table },
  };
  VgSweepPanel *self = g_object_new (VG_TYPE_SWEEP_PANEL, NULL);
  VgDocument *document = vg_window_get_document (window);
  VgSettingsUse use = { _ ("Parameter to sweep"), _ ("Values to sweep"), SUGGESTED_POINTS,
                        check_settings, GTK_WIDGET (self->toggle) };

  self->window = window;
  self->document = document;
  self->runner = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (document));
  self->saver = vg_keep_runner (G_OBJECT (self), vg_document_new_runner (document));
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  vg_plot_area_bind (self->plot, window);
  vg_settings_field_bind (self->field, document, &use);
  vg_follow (self->field, "changed", restart, self);
  vg_follow (self->field, "activated", turn_on, self);
  vg_follow (self->toggle, "toggled", on_toggled, self);
  vg_follow (document, "replaced", turn_off, self);
  vg_follow (document, "game-changed", update, self);
  vg_follow (document, "solve-changed", update, self);
  vg_follow (document, "view-changed", update, self);
  vg_follow (document, "axes-changed", restart, self);
  g_signal_connect (self, "map", G_CALLBACK (update), NULL);
  update (self);
  return GTK_WIDGET (self);
}

static void
vg_sweep_panel_dispose (GObject *object)
{
  VgSweepPanel *self = VG_SWEEP_PANEL (object);

  g_clear_pointer (&self->game, vg_game_unref);
  G_OBJECT_CLASS (vg_sweep_panel_parent_class)->dispose (object);
}

static void
vg_sweep_panel_class_init (VgSweepPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = vg_sweep_panel_dispose;
  g_type_ensure (VG_TYPE_SETTINGS_FIELD);
  g_type_ensure (VG_TYPE_PLOT_AREA);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/study/sweep-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VgSweepPanel, hint);
  gtk_widget_class_bind_template_child (widget_class, VgSweepPanel, controls);
  gtk_widget_class_bind_template_child (widget_class, VgSweepPanel, exports);
  gtk_widget_class_bind_template_child (widget_class, VgSweepPanel, field);
  gtk_widget_class_bind_template_child (widget_class, VgSweepPanel, toggle);
  gtk_widget_class_bind_template_child (widget_class, VgSweepPanel, message);
  gtk_widget_class_bind_template_child (widget_class, VgSweepPanel, plot);
}
