#include "ui/analysis/levels-panel.h"

#include "core/view/levels.h"
#include "ui/analysis/panel.h"
#include "ui/window/checked-entry.h"

#define VG_TYPE_LEVELS_PANEL (vg_levels_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgLevelsPanel, vg_levels_panel, VG, LEVELS_PANEL, GtkBox)

struct _VgLevelsPanel
{
  GtkBox parent_instance;
  VgCheckedEntry *entry;
  GtkLabel *problem;

  VgDocument *document;
};

VG_DEFINE_TEMPLATE_TYPE (VgLevelsPanel, vg_levels_panel, GTK_TYPE_BOX)

static gboolean
check_levels (GtkWidget *owner, const char *text, GError **error)
{
  VgLevels levels;

  return vg_levels_parse (text, &levels, error);
}

static void
take_levels (GtkWidget *owner)
{
  VgLevelsPanel *self = VG_LEVELS_PANEL (owner);
  VgView view = *vg_document_get_view (self->document);

  vg_view_set_attribute (&view, "levels", vg_checked_entry_get (self->entry), NULL);
  vg_document_set_view (self->document, &view);
}

/* Wrong text in a field that is out of sight would stand in the way of saving. */
static void
update (VgLevelsPanel *self)
{
  const VgView *view = vg_document_get_view (self->document);
  const char *levels = view->levels != NULL ? view->levels : "";

  if (vg_view_shows (view, VG_LAYER_CONTOURS))
    vg_checked_entry_show (self->entry, levels);
  else
    vg_checked_entry_reset (self->entry, levels);
}

void
vg_levels_panel_attach (VgWindow *window)
{
  VgLevelsPanel *self = g_object_new (VG_TYPE_LEVELS_PANEL, NULL);

  self->document = vg_window_get_document (window);
  vg_checked_entry_bind (self->entry, (VgCheckedEntryUse){ window, GTK_WIDGET (self), self->problem,
                                                           check_levels, take_levels });
  vg_window_add_layer_details (window, VG_LAYER_CONTOURS, GTK_WIDGET (self));
  vg_follow (self->document, "view-changed", update, self);
  update (self);
}

static void
vg_levels_panel_class_init (VgLevelsPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VG_TYPE_CHECKED_ENTRY);
  gtk_widget_class_set_template_from_resource (widget_class, VG_ANALYSIS_UI ("levels-panel"));
  gtk_widget_class_bind_template_child (widget_class, VgLevelsPanel, entry);
  gtk_widget_class_bind_template_child (widget_class, VgLevelsPanel, problem);
}
