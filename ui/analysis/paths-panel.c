#include "ui/analysis/paths-panel.h"

#include "core/analysis/sentences.h"
#include "ui/analysis/panel.h"

struct _VgPathsPanel
{
  GtkBox parent_instance;
  GtkBox *pins;
  GtkWidget *one;

  VgWindow *window;
  VgDocument *document;
  /* Rows are made as they are first needed, and hidden when their pin goes. */
  GtkWidget *rows[VG_MAX_PINS];
  GtkLabel *texts[VG_MAX_PINS];
};

VG_DEFINE_TEMPLATE_TYPE (VgPathsPanel, vg_paths_panel, GTK_TYPE_BOX)

static void
pin (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  VgPathsPanel *self = data;
  VgView view = *vg_document_get_view (self->document);
  g_autoptr (GError) error = NULL;

  if (!vg_board_check_start (vg_document_get_board (self->document), view.selection, view.sheet,
                             &error)
      || !vg_view_add_pin (&view, vg_state_make (view.selection, view.sheet, view.first), &error))
    {
      g_autofree char *text = vg_make_sentence (error->message);
      vg_window_show_toast (self->window, text);
      return;
    }
  vg_view_set_layer (&view, VG_LAYER_PATHS, TRUE);
  vg_document_set_view (self->document, &view);
}

static void
unpin (GSimpleAction *action, GVariant *index, gpointer data)
{
  VgPathsPanel *self = data;
  VgView view = *vg_document_get_view (self->document);

  if (index == NULL)
    view.n_pins = 0;
  else if (g_variant_get_uint32 (index) < view.n_pins)
    vg_view_remove_pin (&view, view.pins[g_variant_get_uint32 (index)]);
  vg_document_set_view (self->document, &view);
}

static void
select_pin (GSimpleAction *action, GVariant *index, gpointer data)
{
  VgPathsPanel *self = data;
  VgView view = *vg_document_get_view (self->document);

  if (g_variant_get_uint32 (index) < view.n_pins)
    vg_window_select_on (self->window, view.pins[g_variant_get_uint32 (index)].node,
                         view.pins[g_variant_get_uint32 (index)].sheet);
}

static void
make_row (VgPathsPanel *self, guint index)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (VG_ANALYSIS_UI ("pin-row"));

  self->rows[index] = GTK_WIDGET (gtk_builder_get_object (builder, "row"));
  self->texts[index] = GTK_LABEL (gtk_builder_get_object (builder, "text"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_builder_get_object (builder, "select")),
                                    "u", index);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (gtk_builder_get_object (builder, "remove")),
                                    "u", index);
  gtk_box_append (self->pins, self->rows[index]);
}

static const VgPaths *
find_paths (VgPathsPanel *self, VgState start)
{
  const VgWorkings *workings = vg_document_get_workings_for (self->document, VG_LAYER_PATHS);

  for (guint i = 0; workings != NULL && i < workings->n_tracks; i++)
    if (vg_state_equal (vg_paths_get_start (workings->tracks[i]->paths), start))
      return workings->tracks[i]->paths;
  return NULL;
}

static void
update (VgPathsPanel *self)
{
  const VgView *view = vg_document_get_view (self->document);

  /* With tokens the trajectories are always one play. */
  gtk_widget_set_visible (self->one, !view->has_pieces);
  vg_window_enable_action (
      self->window, "pin",
      (view->has_selection || view->has_pieces)
          && vg_view_find_pin (view, vg_state_make (view->selection, view->sheet, view->first))
                 < 0);
  vg_window_enable_action (self->window, "unpin-all", view->n_pins > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->pins), view->n_pins > 0);
  for (guint i = 0; i < view->n_pins; i++)
    {
      g_autofree char *text =
          vg_say_start (view->pins[i], vg_document_get_axes (self->document),
                        find_paths (self, view->pins[i]), vg_document_get_game (self->document));
      if (self->rows[i] == NULL)
        make_row (self, i);
      gtk_label_set_text (self->texts[i], text);
      gtk_accessible_update_property (
          GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self->texts[i]))),
          GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
    }
  for (guint i = 0; i < VG_MAX_PINS && self->rows[i] != NULL; i++)
    gtk_widget_set_visible (self->rows[i], i < view->n_pins);
}

void
vg_paths_panel_attach (VgWindow *window)
{
  static const GActionEntry actions[] = {
    { "pin", pin },
    { "unpin", unpin, "u" },
    { "unpin-all", unpin },
    { "select-pin", select_pin, "u" },
  };
  VgPathsPanel *self = g_object_new (VG_TYPE_PATHS_PANEL, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  vg_window_add_layer_details (window, VG_LAYER_PATHS, GTK_WIDGET (self));
  vg_follow (self->document, "view-changed", update, self);
  vg_follow (self->document, "picture-changed", update, self);
  update (self);
}

static void
vg_paths_panel_class_init (VgPathsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("paths-panel"));
  gtk_widget_class_bind_template_child (widget_class, VgPathsPanel, pins);
  gtk_widget_class_bind_template_child (widget_class, VgPathsPanel, one);
}
