#include "ui/window/layers-popover.h"

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

#include <glib/gi18n.h>

struct _VgLayersPopover
{
  GtkPopover parent_instance;
  GtkBox *left, *right;
  VgDocument *document;
  GtkWidget *switches[VG_N_LAYERS];
  GtkLabel *reasons[VG_N_LAYERS];
};

G_DEFINE_FINAL_TYPE (VgLayersPopover, vg_layers_popover, GTK_TYPE_POPOVER)

/* Why @layer would show nothing now, or NULL. */
static char *
explain (VgDocument *document, VgLayer layer)
{
  g_autoptr (GError) error = NULL;
  if (!vg_layer_check (layer, vg_document_get_game (document), &error))
    return vg_make_sentence (error->message);
  if (layer == VG_LAYER_COMPARE && vg_document_get_reference_game (document) == NULL)
    return g_strdup (_ ("Keep a reference first, in the Study tab."));
  if (layer == VG_LAYER_OVERLAY && vg_document_get_game (document)->parameters->len == 0)
    return g_strdup (_ ("Add a parameter first, in the Game tab."));
  return NULL;
}

static void
vg_layers_popover_show (GtkWidget *widget)
{
  VgLayersPopover *self = VG_LAYERS_POPOVER (widget);
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    {
      g_autofree char *reason = explain (self->document, layer);
      const char *about = reason != NULL ? reason : vg_layer_get_description (layer);
      vg_label_show_text (self->reasons[layer], reason);
      vg_widget_set_css_class (self->switches[layer], "dim-label", reason != NULL);
      vg_widget_describe (self->switches[layer], vg_layer_get_title (layer), about);
    }
  GTK_WIDGET_CLASS (vg_layers_popover_parent_class)->show (widget);
}

static void
add_layer (VgLayersPopover *self, GtkBox *column, VgLayer layer)
{
  g_autofree char *action = g_strconcat ("win.layer-", vg_layer_get_name (layer), NULL);
  self->switches[layer] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", vg_layer_get_title (layer),
                                        "action-name", action, NULL);
  self->reasons[layer] = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "width-chars",
                                       32, "max-width-chars", 32, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->reasons[layer]), "reason");
  gtk_box_append (column, self->switches[layer]);
  gtk_box_append (column, GTK_WIDGET (self->reasons[layer]));
}

static void
vg_layers_popover_class_init (VgLayersPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  widget_class->show = vg_layers_popover_show;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_RESOURCE_PATH "/window/layers-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, VgLayersPopover, left);
  gtk_widget_class_bind_template_child (widget_class, VgLayersPopover, right);
}

static void
vg_layers_popover_init (VgLayersPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (VgLayer layer = 0; layer < VG_N_LAYERS; layer++)
    add_layer (self, layer <= VG_LAYER_VECTOGRAMS ? self->left : self->right, layer);
}

GtkWidget *
vg_layers_popover_new (VgDocument *document)
{
  VgLayersPopover *self = g_object_new (VG_TYPE_LAYERS_POPOVER, NULL);
  self->document = document;
  return GTK_WIDGET (self);
}
