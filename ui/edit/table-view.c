#include "ui/edit/table-view.h"

#include "core/document/edit/definitions.h"
#include "ui/common/widgets.h"
#include "ui/edit/problem.h"

#include <glib/gi18n.h>

/* A larger table would be slow to lay out and to check at every key. It can still be replaced. */
#define MAX_SHOWN_CELLS 10000

/* The height of the box. Of a longer table, the margin shows part of one more row. */
#define FEWEST_ROWS 3
#define MOST_ROWS 8

struct _VgTableView
{
  GtkBox parent_instance;
  GtkWidget *scroller, *view;
  GtkTextBuffer *buffer;
  GtkLabel *caption;
  VgProblem *problem;

  VgEditor *editor;
  guint index;
  VgTable *shown;   /* what the text stands for, or did before it went wrong */
  GError *fault;    /* of the text */
  gboolean writing; /* the text or the game is being set from here */
  gboolean noted;   /* the window knows of the typing */
};

VG_DEFINE_TEMPLATE_TYPE (VgTableView, vg_table_view, GTK_TYPE_BOX)

static void tell_window (VgTableView *self);

static void
set_fault (VgTableView *self, const GError *fault)
{
  g_clear_error (&self->fault);
  self->fault = fault != NULL ? g_error_copy (fault) : NULL;
  if (fault != NULL)
    vg_problem_show (self->problem, self->view, fault);
  else
    vg_problem_clear (self->problem, self->view);
  tell_window (self);
}

static const VgTable *
get_table (VgTableView *self)
{
  const VgGame *game = vg_editor_get_base (self->editor);
  return self->index < game->definitions->len ? vg_game_get_definition (game, self->index)->table
                                              : NULL;
}

static gboolean
is_too_large (const VgTable *table)
{
  return table->rows * table->columns > MAX_SHOWN_CELLS;
}

static void
note_shown (VgTableView *self)
{
  vg_table_unref (self->shown);
  self->shown = vg_table_ref (get_table (self));
}

static void
write_table (VgTableView *self)
{
  note_shown (self);
  set_fault (self, NULL);

  g_autofree char *text =
      self->shown != NULL && !is_too_large (self->shown) ? vg_table_dup_cells (self->shown) : NULL;
  self->writing = TRUE;
  gtk_text_buffer_set_text (self->buffer, text != NULL ? text : "", -1);
  self->writing = FALSE;
}

static void
fit_height (VgTableView *self, const VgTable *table)
{
  GtkTextView *view = GTK_TEXT_VIEW (self->view);
  g_autoptr (PangoLayout) line = gtk_widget_create_pango_layout (self->view, "0");
  int height;

  pango_layout_get_pixel_size (line, NULL, &height);
  gtk_scrolled_window_set_min_content_height (
      GTK_SCROLLED_WINDOW (self->scroller),
      height * (int) CLAMP (table->rows, FEWEST_ROWS, MOST_ROWS)
          + gtk_text_view_get_top_margin (view) + gtk_text_view_get_bottom_margin (view) + 2);
}

void
vg_table_view_show (VgTableView *self, guint index)
{
  const VgDefinition *definition =
      vg_game_get_definition (vg_editor_get_game (self->editor), index);
  const VgTable *table = definition->table;
  g_autofree char *form =
      vg_meaning_dup_form (&(VgMeaning){ VG_NAME_TABLE, .table = table }, definition->name);
  g_autofree char *caption =
      g_strdup_printf (is_too_large (table) ? _ ("%d × %d, too large to show. %s counts from 0.")
                                            : _ ("%d × %d. %s counts from 0."),
                       (int) table->rows, (int) table->columns, form);

  self->index = index;
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_visible (self->scroller, !is_too_large (table));
  fit_height (self, table);
  /* The text outlasts its own step being taken back, so that it can be mended. */
  if (self->writing || vg_editor_is_author (self->editor, G_OBJECT (self)))
    note_shown (self);
  else if (table != self->shown)
    write_table (self);
  tell_window (self);
}

static void
give_up (gpointer data)
{
  VgTableView *self = data;

  vg_editor_take_back (self->editor, data);
  write_table (self);
}

static void
finish (gpointer data)
{
  VgTableView *self = data;

  vg_editor_seal (self->editor, data);
  tell_window (self);
}

static gboolean
check_typing (gpointer data, GError **error)
{
  VgTableView *self = data;

  if (self->fault != NULL)
    g_propagate_error (error, g_error_copy (self->fault));
  return self->fault == NULL;
}

/* Good text is a step already, and Redo brings it back. */
static void
undo_typing (gpointer data)
{
  VgTableView *self = data;

  if (self->fault == NULL)
    vg_document_undo (vg_editor_get_document (self->editor));
  else
    give_up (self);
}

static gboolean
is_typing (VgTableView *self)
{
  return self->fault != NULL || vg_editor_is_amending (self->editor, G_OBJECT (self));
}

static void
tell_window (VgTableView *self)
{
  static const VgTypingFuncs funcs = { check_typing, finish, undo_typing, TRUE };

  if (self->noted == is_typing (self))
    return;
  self->noted = is_typing (self);
  vg_window_note_typing (vg_editor_get_window (self->editor), GTK_WIDGET (self),
                         self->noted ? &funcs : NULL, self);
}

static void
changed_cb (VgTableView *self)
{
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  if (self->writing || get_table (self) == NULL)
    return;
  g_object_get (self->buffer, "text", &text, NULL);

  g_autoptr (VgGame) game =
      vg_edit_set_definition (vg_editor_get_base (self->editor), self->index, text, &error);
  set_fault (self, error);
  self->writing = TRUE;
  if (game != NULL)
    vg_editor_amend (self->editor, G_OBJECT (self), game, _ ("Change table"));
  else
    vg_editor_take_back (self->editor, G_OBJECT (self));
  self->writing = FALSE;
  tell_window (self);
}

static void
refused_cb (VgTableView *self, GObject *author, const GError *error)
{
  if (author == G_OBJECT (self))
    set_fault (self, error);
}

static gboolean
key_cb (VgTableView *self, guint keyval)
{
  if (keyval != GDK_KEY_Escape || !is_typing (self))
    return FALSE;
  give_up (self);
  return TRUE;
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (VgTableView) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GError) error = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || get_table (self) == NULL)
    return;
  write_table (self);
  if (text == NULL)
    {
      vg_window_show_toast (
          vg_editor_get_window (self->editor),
          _ ("The clipboard has no text. Copy the cells in a spreadsheet first."));
      return;
    }

  VgGame *game =
      vg_edit_set_definition (vg_editor_get_base (self->editor), self->index, text, &error);
  if (game != NULL)
    vg_editor_commit (self->editor, game, &error, _ ("Paste table"));
  else
    vg_problem_show (self->problem, self->view, error);
}

void
vg_table_view_paste (VgTableView *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self->view), NULL, pasted_cb,
                                 g_object_ref (self));
}

static void
forget (VgTableView *self)
{
  g_clear_pointer (&self->shown, vg_table_unref);
  set_fault (self, NULL);
}

void
vg_table_view_bind (VgTableView *self, VgEditor *editor)
{
  self->editor = editor;
  vg_follow (editor, "refused", refused_cb, self);
  /* A row that is put away, or that has turned to a formula, stands for no table. */
  vg_follow (self, "hide", forget, self);
  vg_follow (gtk_widget_get_parent (GTK_WIDGET (self)), "hide", forget, self);
}

static gboolean
vg_table_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (VG_TABLE_VIEW (widget)->view);
}

static void
vg_table_view_finalize (GObject *object)
{
  VgTableView *self = VG_TABLE_VIEW (object);

  vg_table_unref (self->shown);
  g_clear_error (&self->fault);
  G_OBJECT_CLASS (vg_table_view_parent_class)->finalize (object);
}

static void
vg_table_view_class_init (VgTableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = vg_table_view_finalize;
  widget_class->grab_focus = vg_table_view_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, VG_EDIT_RESOURCE ("table-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, VgTableView, scroller);
  gtk_widget_class_bind_template_child (widget_class, VgTableView, view);
  gtk_widget_class_bind_template_child (widget_class, VgTableView, buffer);
  gtk_widget_class_bind_template_child (widget_class, VgTableView, caption);
  gtk_widget_class_bind_template_child (widget_class, VgTableView, problem);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, finish);
  gtk_widget_class_bind_template_callback (widget_class, key_cb);
}
