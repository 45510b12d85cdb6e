#include "ui/edit/token-row.h"

#include "core/document/edit/tokens.h"
#include "ui/common/dialogs.h"
#include "ui/common/widgets.h"
#include "ui/edit/field.h"
#include "ui/edit/widgets.h"

#include <glib/gi18n.h>

struct _VgTokenRow
{
  GtkBox parent_instance;
  VgField *name;
  GtkDropDown *side;
  VgProblem *problem;

  VgEditor *editor;
  int index;
};

VG_DEFINE_TEMPLATE_TYPE (VgTokenRow, vg_token_row, GTK_TYPE_BOX)

static gboolean
stands_for_one (VgTokenRow *self)
{
  return self->editor != NULL && self->index < vg_editor_get_base (self->editor)->n_tokens;
}

static VgGame *
edit_name (GtkWidget *owner, VgField *field, const VgGame *game, const char *text, GError **error)
{
  VgTokenRow *self = VG_TOKEN_ROW (owner);

  return stands_for_one (self) ? vg_edit_rename_token (game, self->index, text, error)
                               : vg_game_ref (game);
}

static void
side_cb (VgTokenRow *self)
{
  g_autoptr (GError) error = NULL;

  if (stands_for_one (self) && !vg_editor_is_refreshing (self->editor))
    vg_editor_commit (self->editor,
                      vg_edit_set_token_player (vg_editor_get_base (self->editor), self->index,
                                                gtk_drop_down_get_selected (self->side), &error),
                      &error, _ ("Change token"));
}

static void
answered_cb (VgAnswer answer, gpointer data)
{
  VgTokenRow *self = data;
  g_autoptr (GError) error = NULL;

  if (answer == VG_ANSWER_DESTROY && stands_for_one (self))
    vg_editor_commit (self->editor,
                      vg_edit_remove_token (vg_editor_get_base (self->editor), self->index, &error),
                      &error, _ ("Delete token"));
}

/* What goes with the token, or NULL if nothing does. */
static char *
describe_loss (const VgGame *game, int index)
{
  guint count = vg_edit_count_own_regions (game, index);

  if (game->n_tokens == 2)
    return g_strdup_printf (
        _ ("Both players will then move one token, on the map of “%s”. The capture goes, and so "
           "does all that is drawn only for “%s”. Undo brings it all back."),
        game->tokens[1 - index].name, game->tokens[index].name);
  if (count == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%u region is only for this token, and goes with it.",
                                    "%u regions are only for this token, and go with it.", count),
                          count);
}

static void
delete_cb (VgTokenRow *self)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  g_autoptr (VgGame) without = vg_edit_remove_token (game, self->index, NULL);
  g_autofree char *loss = describe_loss (game, self->index);
  g_autofree char *heading =
      g_strdup_printf (_ ("Delete the Token “%s”?"), game->tokens[self->index].name);

  /* Nobody is asked about an edit that would then be refused. */
  if (without == NULL || loss == NULL)
    answered_cb (VG_ANSWER_DESTROY, self);
  else
    vg_ask (GTK_WINDOW (vg_editor_get_window (self->editor)),
            &(VgQuestion){ heading, loss, _ ("_Cancel"), _ ("_Delete") }, answered_cb, self);
}

static void
vg_token_row_class_init (VgTokenRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("token-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgTokenRow, name);
  gtk_widget_class_bind_template_child (widget_class, VgTokenRow, side);
  gtk_widget_class_bind_template_child (widget_class, VgTokenRow, problem);
  gtk_widget_class_bind_template_callback (widget_class, side_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static GtkWidget *
new_row (VgEditor *editor)
{
  VgTokenRow *self = g_object_new (VG_TYPE_TOKEN_ROW, NULL);

  self->editor = editor;
  vg_field_bind (self->name, (VgFieldUse){ editor, GTK_WIDGET (self), self->problem, edit_name,
                                           VG_FIELD_WHEN_DONE, _ ("Rename token") });
  return GTK_WIDGET (self);
}

void
vg_token_rows_show (GtkBox *box, VgEditor *editor)
{
  const VgGame *game = vg_editor_get_game (editor);
  GtkWidget *row = NULL;

  for (int i = 0; i < game->n_tokens; i++)
    {
      row = vg_box_next_row (box, row, new_row, editor);
      VgTokenRow *self = VG_TOKEN_ROW (row);
      self->index = i;
      vg_field_show (self->name, game->tokens[i].name);
      gtk_drop_down_set_selected (self->side, game->tokens[i].player);
    }
  vg_box_hide_rest (box, row);
}

void
vg_token_rows_focus (GtkBox *box, int index)
{
  gtk_widget_grab_focus (GTK_WIDGET (VG_TOKEN_ROW (vg_box_get_row (box, index))->name));
}
