#include "ui/edit/coordinate-row.h"

#include "core/document/edit/coordinates.h"
#include "core/document/edit/game.h"
#include "core/document/edit/moves.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/edit/field.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

struct _VgCoordinateRow
{
  GtkBox parent_instance;
  VgField *name, *range, *step;
  GtkCheckButton *wrap;
  VgProblem *problem;

  VgEditor *editor;
  int index;
  int64_t kept; /* the value whose sheets the question about deleting has promised to keep */
};

VG_DEFINE_TEMPLATE_TYPE (VgCoordinateRow, vg_coordinate_row, GTK_TYPE_BOX)

static gboolean
stands_for_one (VgCoordinateRow *self)
{
  return self->index < vg_game_count_coordinates (vg_editor_get_base (self->editor));
}

static VgGame *
edit_text (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  VgCoordinateRow *self = VG_COORDINATE_ROW (owner);
  g_autoptr (VgFormula) step = NULL;

  if (!stands_for_one (self))
    return vg_game_ref (game);
  if (field == self->name)
    return vg_edit_rename_coordinate (game, self->index, text, error);
  if (field == self->range)
    return vg_edit_set_range (game, 2 + self->index, text, error);
  if (!vg_field_read_formula (game, text, VG_SCOPE_MOVER, &step, error))
    return NULL;
  return vg_edit_set_every_step (game, self->index, step, error);
}

static void
wrap_cb (VgCoordinateRow *self)
{
  g_autoptr (GError) error = NULL;

  if (!vg_editor_is_refreshing (self->editor) && stands_for_one (self))
    vg_editor_commit (self->editor,
                      vg_edit_set_wrap (vg_editor_get_base (self->editor), self->index,
                                        gtk_check_button_get_active (self->wrap), &error),
                      &error, _ ("Change coordinate"));
}

static void
answered_cb (VgAnswer answer, gpointer data)
{
  VgCoordinateRow *self = data;
  g_autoptr (GError) error = NULL;

  if (answer == VG_ANSWER_DESTROY && stands_for_one (self))
    vg_editor_commit (self->editor,
                      vg_edit_remove_coordinate (vg_editor_get_base (self->editor), self->index,
                                                 self->kept, &error),
                      &error, _ ("Delete coordinate"));
}

static void
delete_cb (VgCoordinateRow *self)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  const VgCoordinate *coordinate = &game->coordinates[self->index];

  self->kept = vg_editor_get_sheet (self->editor).at[self->index];
  if (!vg_edit_is_coordinate_used (game, self->index))
    {
      answered_cb (VG_ANSWER_DESTROY, self);
      return;
    }

  g_autofree char *heading = g_strdup_printf (_ ("Delete the Coordinate “%s”?"), coordinate->name);
  g_autofree char *body = g_strdup_printf (
      _ ("The game stays as it is at %s = %s. Formulas get that value, regions that lie only at "
         "other values go, and moves lose their %s. Undo brings it all back."),
      coordinate->name, vg_label_number (self->kept).text, coordinate->step_name);
  vg_ask (GTK_WINDOW (vg_editor_get_window (self->editor)),
          &(VgQuestion){ heading, body, _ ("_Cancel"), _ ("_Delete") }, answered_cb, self);
}

static void
vg_coordinate_row_class_init (VgCoordinateRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               VG_EDIT_RESOURCE ("coordinate-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgCoordinateRow, name);
  gtk_widget_class_bind_template_child (widget_class, VgCoordinateRow, range);
  gtk_widget_class_bind_template_child (widget_class, VgCoordinateRow, step);
  gtk_widget_class_bind_template_child (widget_class, VgCoordinateRow, wrap);
  gtk_widget_class_bind_template_child (widget_class, VgCoordinateRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, wrap_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static GtkWidget *
new_row (VgEditor *editor)
{
  VgCoordinateRow *self = g_object_new (VG_TYPE_COORDINATE_ROW, NULL);
  VgFieldUse use = { editor,    GTK_WIDGET (self),  self->problem,
                     edit_text, VG_FIELD_WHEN_DONE, _ ("Change coordinate") };

  self->editor = editor;
  vg_field_bind (self->name, use);
  vg_field_bind (self->range, use);
  use.label = _ ("Change every move");
  vg_field_bind (self->step, use);
  return GTK_WIDGET (self);
}

void
vg_coordinate_rows_show (GtkBox *box, VgEditor *editor)
{
  const VgGame *game = vg_editor_get_game (editor);
  GtkWidget *row = NULL;

  for (int i = 0; i < vg_game_count_coordinates (game); i++)
    {
      const VgFormula *step = NULL;
      gboolean shared = vg_edit_find_shared (game, -1, VG_RULE_MORE + i, &step);

      row = vg_box_next_row (box, row, new_row, editor);
      VgCoordinateRow *self = VG_COORDINATE_ROW (row);
      self->index = i;
      vg_field_show (self->name, game->coordinates[i].name);
      vg_field_show_extent (self->range, vg_game_get_extent (game, 2 + i));
      vg_field_show_formula (self->step, step, shared ? "0" : "");
      gtk_widget_set_sensitive (GTK_WIDGET (self->step), vg_edit_count_moves (game) > 0);
      gtk_check_button_set_active (self->wrap, (game->sheets.wraps & 1U << i) != 0);
    }
  vg_box_hide_rest (box, row);
  gtk_widget_set_visible (GTK_WIDGET (box), row != NULL);
}

void
vg_coordinate_rows_focus (GtkBox *box, int index, gboolean step)
{
  VgCoordinateRow *self = VG_COORDINATE_ROW (vg_box_get_row (box, index));
  gtk_widget_grab_focus (GTK_WIDGET (step ? self->step : self->name));
}
