#include "ui/export/content-form.h"

#include "core/base/parse.h"
#include "core/figure/preset.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/export/source.h"

#include <glib/gi18n.h>

/* The rows of the list of presets: this one, the presets themselves, and the last. */
#define ROW_ON_SCREEN 0
#define ROW_CUSTOM (VG_N_PRESETS + 1)

typedef enum
{
  AREA_ALL,
  AREA_VISIBLE,
  AREA_RECTANGLE,
} AreaChoice;

struct _VgContentForm
{
  GtkBox parent_instance;
  GtkDropDown *preset, *area, *first, *axes;
  GtkStringList *preset_titles;
  GtkGrid *layer_grid;
  GtkCheckButton *layers[VG_N_LAYERS], *blanks, *selection;
  GtkEditable *columns, *rows, *starts, *stage;

  VgGame *game;
  VgView on_screen;
  VgLayers offered;
  VgRect visible;
  VgDiagramOptions options;
  GError *fault;    /* of the first field that cannot be read */
  gboolean filling; /* the form itself is changing them */
};

G_DEFINE_FINAL_TYPE (VgContentForm, vg_content_form, GTK_TYPE_BOX)

static guint changed_signal;

static gboolean
read_attribute (GtkEditable *field, const char *name, const char *if_empty, VgView *view,
                GError **error)
{
  g_autofree char *text = vg_parse_strip (gtk_editable_get_text (field));
  gboolean sound = !gtk_widget_get_sensitive (GTK_WIDGET (field))
                   || vg_view_set_attribute (view, name, *text != '\0' ? text : if_empty, error);

  vg_widget_set_css_class (GTK_WIDGET (field), "error", !sound);
  return sound;
}

/* An end that is left out stays as it is, as far as the other end allows. */
static gboolean
read_range (GtkEditable *field, int64_t *low, int64_t *high, GError **error)
{
  int64_t first = *low, last = *high;
  gboolean sound = vg_parse_range (gtk_editable_get_text (field), low, high, error);

  *low = *low == -VG_UNBOUNDED ? MIN (first, *high) : *low;
  *high = *high == VG_UNBOUNDED ? MAX (last, *low) : *high;
  vg_widget_set_css_class (GTK_WIDGET (field), "error", !sound);
  return sound;
}

static void
read_fields (VgContentForm *self)
{
  VgDiagramOptions *options = &self->options;
  VgView *view = &options->view;

  g_clear_error (&self->fault);
  options->area = self->game->lattice;
  *view = self->on_screen;
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    vg_view_set_layer (view, layer, gtk_check_button_get_active (self->layers[layer]));
  view->first = (VgPlayer) gtk_drop_down_get_selected (self->first);
  view->axes = (VgAxes) gtk_drop_down_get_selected (self->axes);
  view->has_selection = gtk_check_button_get_active (self->selection);
  options->blanks =
      gtk_check_button_get_active (self->blanks) && !vg_view_shows (view, VG_LAYER_VALUES);

  gtk_widget_set_sensitive (GTK_WIDGET (self->blanks), !vg_view_shows (view, VG_LAYER_VALUES));
  gtk_widget_set_sensitive (GTK_WIDGET (self->starts), vg_view_shows (view, VG_LAYER_PATHS));
  gtk_widget_set_sensitive (GTK_WIDGET (self->stage), vg_view_shows (view, VG_LAYER_STAGES));

  if (read_range (self->columns, &options->area.x0, &options->area.x1, &self->fault)
      && read_range (self->rows, &options->area.y0, &options->area.y1, &self->fault)
      && read_attribute (self->starts, "pins", "", view, &self->fault))
    read_attribute (self->stage, "stage", "all", view, &self->fault);
}

static void
announce (VgContentForm *self)
{
  self->filling = FALSE;
  read_fields (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
show_attribute (GtkEditable *field, const VgView *view, const char *name)
{
  g_auto (GStrv) attributes = vg_view_to_attributes (view);
  const char *text = "";

  for (char **pair = attributes; *pair != NULL; pair += 2)
    if (g_str_equal (pair[0], name))
      text = pair[1];
  gtk_editable_set_text (field, text);
}

static void
show_options (VgContentForm *self, const VgDiagramOptions *options)
{
  const VgView *view = &options->view;

  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    gtk_check_button_set_active (self->layers[layer],
                                 (view->layers & self->offered & VG_LAYER_BIT (layer)) != 0);
  gtk_check_button_set_active (self->blanks, options->blanks);
  gtk_check_button_set_active (self->selection, view->has_selection);
  gtk_drop_down_set_selected (self->first, view->first);
  gtk_drop_down_set_selected (self->axes, view->axes);
  show_attribute (self->starts, view, "pins");
  show_attribute (self->stage, view, "stage");
}

static void
show_area (VgContentForm *self, VgRect area)
{
  g_autofree char *columns = vg_format_range (area.x0, area.x1);
  g_autofree char *rows = vg_format_range (area.y0, area.y1);

  gtk_editable_set_text (self->columns, columns);
  gtk_editable_set_text (self->rows, rows);
}

/* Whether it is the user who changed a field. If so, announce() must follow. */
static gboolean
begin_change (VgContentForm *self)
{
  if (self->filling)
    return FALSE;
  self->filling = TRUE;
  return TRUE;
}

static void
preset_changed_cb (VgContentForm *self)
{
  guint row = gtk_drop_down_get_selected (self->preset);
  VgDiagramOptions options = { .view = self->on_screen };

  if (row == ROW_CUSTOM || !begin_change (self))
    return;
  if (row != ROW_ON_SCREEN)
    {
      options.view.first = self->options.view.first;
      options.view.axes = self->options.view.axes;
      vg_preset_apply ((VgPreset) (row - 1), self->game, &options);
    }
  show_options (self, &options);
  announce (self);
}

static void
layer_toggled_cb (VgContentForm *self)
{
  if (!begin_change (self))
    return;
  gtk_drop_down_set_selected (self->preset, ROW_CUSTOM);
  announce (self);
}

static void
area_changed_cb (VgContentForm *self)
{
  AreaChoice choice = (AreaChoice) gtk_drop_down_get_selected (self->area);

  if (!begin_change (self))
    return;
  if (choice != AREA_RECTANGLE)
    show_area (self, choice == AREA_VISIBLE ? self->visible : self->game->lattice);
  announce (self);
}

static void
range_changed_cb (VgContentForm *self)
{
  if (!begin_change (self))
    return;
  gtk_drop_down_set_selected (self->area, AREA_RECTANGLE);
  announce (self);
}

static void
field_changed_cb (VgContentForm *self)
{
  if (begin_change (self))
    announce (self);
}

/* A layer that does not apply is greyed out, and its tooltip says why. */
static void
add_layer (VgContentForm *self, VgLayer layer, VgDocument *document)
{
  GtkWidget *check = gtk_check_button_new_with_label (vg_layer_get_title (layer));
  g_autoptr (GError) reason = NULL;
  gboolean offered = vg_layer_check (layer, self->game, &reason)
                     && (layer != VG_LAYER_COMPARE || vg_document_get_reference (document) != NULL)
                     && (layer != VG_LAYER_OVERLAY || vg_document_get_overlays (document) != NULL
                         || vg_source_awaits_overlay (document));
  int rows = (VG_N_LAYERS + 1) / 2;

  self->layers[layer] = GTK_CHECK_BUTTON (check);
  self->offered |= offered ? VG_LAYER_BIT (layer) : 0;
  gtk_widget_set_sensitive (check, offered);
  gtk_widget_set_tooltip_text (check,
                               reason != NULL ? reason->message : vg_layer_get_description (layer));
  vg_follow (check, "toggled", layer_toggled_cb, self);
  gtk_grid_attach (self->layer_grid, check, (int) layer / rows, (int) layer % rows, 1, 1);
}

void
vg_content_form_start (VgContentForm *self, VgWindow *window)
{
  VgDocument *document = vg_window_get_document (window);

  self->game = vg_game_ref (vg_document_get_game (document));
  self->on_screen = *vg_document_get_view (document);
  self->visible = vg_rect_intersect (vg_canvas_get_visible (vg_window_get_canvas (window)),
                                     self->game->lattice);
  if (vg_rect_is_empty (self->visible))
    self->visible = self->game->lattice;

  for (VgPreset preset = 0; preset < VG_N_PRESETS; preset++)
    gtk_string_list_append (self->preset_titles, vg_preset_get_title (preset));
  gtk_string_list_append (self->preset_titles, _ ("Your own choice"));
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    add_layer (self, layer, document);
  gtk_widget_set_sensitive (GTK_WIDGET (self->selection), self->on_screen.has_selection);
  show_options (self, &(VgDiagramOptions){ .view = self->on_screen });
  show_area (self, self->game->lattice);
  announce (self);
}

const GError *
vg_content_form_get_fault (VgContentForm *self)
{
  return self->fault;
}

VgDiagramOptions
vg_content_form_get_options (VgContentForm *self)
{
  return self->options;
}

static void
vg_content_form_finalize (GObject *object)
{
  g_clear_pointer (&VG_CONTENT_FORM (object)->game, vg_game_unref);
  g_clear_error (&VG_CONTENT_FORM (object)->fault);
  G_OBJECT_CLASS (vg_content_form_parent_class)->finalize (object);
}

static void
vg_content_form_class_init (VgContentFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_content_form_finalize;
  changed_signal = g_signal_new ("changed", VG_TYPE_CONTENT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/export/content-form.ui");
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, preset);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, preset_titles);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, layer_grid);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, blanks);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, selection);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, area);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, columns);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, rows);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, starts);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, stage);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, first);
  gtk_widget_class_bind_template_child (widget_class, VgContentForm, axes);
  gtk_widget_class_bind_template_callback (widget_class, preset_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, layer_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, area_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, range_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, field_changed_cb);
}

static void
vg_content_form_init (VgContentForm *self)
{
  self->filling = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}
