#include "ui/edit/definition-row.h"

#include "core/document/edit/definitions.h"
#include "ui/common/widgets.h"
#include "ui/edit/field.h"
#include "ui/edit/table-view.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

/* The rest can be changed in the file. */
#define MAX_ROWS 100

struct _VgDefinitionRow
{
  GtkBox parent_instance;
  VgField *heading, *formula;
  GtkWidget *formula_line, *paste, *raise;
  VgTableView *table;
  VgProblem *problem;

  VgEditor *editor;
  guint index;
};

VG_DEFINE_TEMPLATE_TYPE (VgDefinitionRow, vg_definition_row, GTK_TYPE_BOX)

static VgGame *
edit_text (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  VgDefinitionRow *self = VG_DEFINITION_ROW (owner);

  if (self->index >= game->definitions->len)
    return vg_game_ref (game);

  if (field == self->formula)
    return vg_edit_set_definition (game, self->index, text, error);

  VgGame *edited = vg_edit_set_heading (game, self->index, text, error);
  /* An offset is that in some formula, and not in the heading. */
  if (edited == NULL)
    vg_error_set_offset (error, -1);
  return edited;
}

static void
paste_cb (VgDefinitionRow *self)
{
  vg_table_view_paste (self->table);
}

static void
raise_cb (VgDefinitionRow *self)
{
  g_autoptr (GError) error = NULL;
  vg_editor_commit (self->editor,
                    vg_edit_reorder_definition (vg_editor_get_base (self->editor), self->index,
                                                self->index - 1, &error),
                    &error, _ ("Reorder definitions"));
}

static void
delete_cb (VgDefinitionRow *self)
{
  g_autoptr (GError) error = NULL;
  vg_editor_commit (
      self->editor,
      vg_edit_remove_definition (vg_editor_get_base (self->editor), self->index, &error), &error,
      _ ("Delete definition"));
}

static void
vg_definition_row_class_init (VgDefinitionRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (VG_TYPE_TABLE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_EDIT_RESOURCE ("definition-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgDefinitionRow, heading);
  gtk_widget_class_bind_template_child (widget_class, VgDefinitionRow, formula);
  gtk_widget_class_bind_template_child (widget_class, VgDefinitionRow, formula_line);
  gtk_widget_class_bind_template_child (widget_class, VgDefinitionRow, paste);
  gtk_widget_class_bind_template_child (widget_class, VgDefinitionRow, raise);
  gtk_widget_class_bind_template_child (widget_class, VgDefinitionRow, table);
  gtk_widget_class_bind_template_child (widget_class, VgDefinitionRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, paste_cb);
  gtk_widget_class_bind_template_callback (widget_class, raise_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static GtkWidget *
new_row (VgEditor *editor)
{
  VgDefinitionRow *self = g_object_new (VG_TYPE_DEFINITION_ROW, NULL);
  VgFieldUse use = { editor,    GTK_WIDGET (self),  self->problem,
                     edit_text, VG_FIELD_WHEN_DONE, _ ("Change definition") };

  self->editor = editor;
  vg_field_bind (self->heading, use);
  use.mode = VG_FIELD_LIVE;
  vg_field_bind (self->formula, use);
  vg_table_view_bind (self->table, editor);
  return GTK_WIDGET (self);
}

static void
show_definition (VgDefinitionRow *self, const VgDefinition *definition)
{
  g_autofree char *heading = vg_definition_dup_heading (definition);
  gboolean is_table = definition->table != NULL;

  vg_field_show (self->heading, heading);
  vg_field_show_formula (self->formula, definition->formula, "");
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->heading),
      is_table ? _ ("The name that formulas use. Renaming updates them.")
               : _ ("The name and any arguments, such as near(a, b). Renaming updates formulas."));
  gtk_widget_set_visible (self->formula_line, !is_table);
  gtk_widget_set_visible (self->paste, is_table);
  gtk_widget_set_visible (self->raise, !is_table && self->index > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->table), is_table);
  if (is_table)
    vg_table_view_show (self->table, self->index);
}

void
vg_definition_rows_show (GtkBox *box, VgEditor *editor)
{
  const VgGame *game = vg_editor_get_game (editor);
  GtkWidget *row = NULL;

  for (guint i = 0; i < MIN (game->definitions->len, MAX_ROWS); i++)
    {
      row = vg_box_next_row (box, row, new_row, editor);
      VG_DEFINITION_ROW (row)->index = i;
      show_definition (VG_DEFINITION_ROW (row), vg_game_get_definition (game, i));
    }
  vg_box_hide_rest (box, row);
  gtk_widget_set_visible (GTK_WIDGET (box), row != NULL);
}

void
vg_definition_rows_focus (GtkBox *box, int index)
{
  if (index < MAX_ROWS)
    gtk_widget_grab_focus (GTK_WIDGET (VG_DEFINITION_ROW (vg_box_get_row (box, index))->heading));
}
