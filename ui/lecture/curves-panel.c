#include "ui/lecture/curves-panel.h"

#include "ui/common/widgets.h"
#include "ui/lecture/curve-row.h"

#define VG_TYPE_CURVES_PANEL (vg_curves_panel_get_type ())
G_DECLARE_FINAL_TYPE (VgCurvesPanel, vg_curves_panel, VG, CURVES_PANEL, GtkBox)

struct _VgCurvesPanel
{
  GtkBox parent_instance;
  GtkCheckButton *shown;

  VgWindow *window;
  VgDocument *document;
  /* The game's, a scene's, and a new one. They are kept, so that none takes the focus with it. */
  VgCurveRow *rows[2 * VG_MAX_CURVES + 1];
};

VG_DEFINE_TEMPLATE_TYPE (VgCurvesPanel, vg_curves_panel, GTK_TYPE_BOX)

static void
make_rows (VgCurvesPanel *self, guint count)
{
  for (guint i = 0; i < count; i++)
    if (self->rows[i] == NULL)
      {
        self->rows[i] = vg_curve_row_new (self->window, i);
        gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows[i]));
      }
}

static void
update (VgCurvesPanel *self)
{
  guint count = vg_document_get_curves (self->document)->len;

  make_rows (self, count);
  gtk_widget_set_visible (GTK_WIDGET (self->shown), count > 0);
  gtk_check_button_set_active (self->shown, !vg_document_get_view (self->document)->hides_curves);
}

static void
shown_cb (VgCurvesPanel *self)
{
  VgView view = *vg_document_get_view (self->document);
  gboolean hidden = !gtk_check_button_get_active (self->shown);

  if (view.hides_curves == hidden)
    return;
  view.hides_curves = hidden;
  vg_document_set_view (self->document, &view);
}

static void
add_cb (VgCurvesPanel *self)
{
  guint count = vg_document_get_curves (self->document)->len;

  gtk_check_button_set_active (self->shown, TRUE);
  make_rows (self, count + 1);
  vg_curve_row_begin (self->rows[count]);
}

void
vg_curves_panel_attach (VgWindow *window)
{
  VgCurvesPanel *self = g_object_new (VG_TYPE_CURVES_PANEL, NULL);

  self->window = window;
  self->document = vg_window_get_document (window);
  vg_window_add_layers_section (window, GTK_WIDGET (self));
  vg_follow (self->document, "lecture-changed", update, self);
  vg_follow (self->document, "view-changed", update, self);
  update (self);
}

static void
vg_curves_panel_class_init (VgCurvesPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/ui/lecture/curves-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, VgCurvesPanel, shown);
  gtk_widget_class_bind_template_callback (widget_class, shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, add_cb);
}
