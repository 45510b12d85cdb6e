#include "ui/edit/field-cell.h"

#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"

struct _VgFieldCell
{
  GtkBox parent_instance;
  GtkLabel *label;
  VgField *field;
  const char *tooltip; /* compared, never followed */
};

VG_DEFINE_TEMPLATE_TYPE (VgFieldCell, vg_field_cell, GTK_TYPE_BOX)

VgField *
vg_field_cell_get_field (VgFieldCell *self)
{
  return self->field;
}

void
vg_field_cell_show (VgFieldCell *self, const char *label, const char *name, const char *tooltip)
{
  gtk_widget_set_visible (GTK_WIDGET (self), label != NULL);
  if (label == NULL)
    vg_field_reset (self->field);
  else if (!g_str_equal (label, gtk_label_get_text (self->label)) || tooltip != self->tooltip)
    {
      self->tooltip = tooltip;
      gtk_label_set_text (self->label, label);
      vg_widget_describe (GTK_WIDGET (self->field), name, tooltip);
    }
}

void
vg_field_cells_pack (GtkGrid *grid, guint wide)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (grid));
  int place = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (grid)); child != NULL;
       child = gtk_widget_get_next_sibling (child), wide >>= 1)
    {
      int span = 1 + (int) (wide & 1);
      if (!gtk_widget_get_visible (child))
        continue;
      place += place % span;
      g_object_set (gtk_layout_manager_get_layout_child (layout, child), "column", place % 2, "row",
                    place / 2, "column-span", span, NULL);
      place += span;
    }
  gtk_widget_set_visible (GTK_WIDGET (grid), place > 0);
}

static void
vg_field_cell_class_init (VgFieldCellClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("field-cell.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgFieldCell, label);
  gtk_widget_class_bind_template_child (widget_class, VgFieldCell, field);
}

VgFieldCell *
vg_field_cell_new (VgFieldUse use)
{
  VgFieldCell *self = g_object_new (VG_TYPE_FIELD_CELL, NULL);
  vg_field_bind (self->field, use);
  return self;
}
